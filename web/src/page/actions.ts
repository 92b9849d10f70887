// What more than one button or key can ask for.

import { signal } from "@preact/signals";
import { rewrite, visit } from "./navigation";
import { label } from "./options";
import { ask, askAtLeisure, command } from "./requests";
import { say, view } from "./state";

/** A summary that the browser would neither share nor copy. */
export const textToCopy = signal("");

export async function reset(): Promise<void> {
  if (view.value.page !== "play") visit("");
  await command("play", "reset");
  rewrite({}, ""); // A link in the address was the last game's.
}

/** Leaves the dialog for the game that it has started. */
export function showNewGame(): void {
  const { page } = view.value;
  if (page === "play") rewrite({ dialog: null }, "");
  else if (page === "puzzle") rewrite({ dialog: null }, "puzzle");
  else visit("");
}

/** That game, or else the one that was left last. */
export async function takeUp(game = ""): Promise<void> {
  const { refusal } = await ask("take_up", game);
  if (refusal) say(refusal, "refusal");
  else if (view.value.page === "play") showNewGame();
  else visit("");
}

export const listCodes = () => command("assist", "list_codes");
export const hint = () => command("play", "hint");
export const why = () =>
  view.value.page === "assist" ? command("assist", "why") : command("play", "why");

export async function share(): Promise<void> {
  say(label("THINKING"));
  const { result: text, refusal } = await askAtLeisure("share");
  say(refusal, "refusal");
  if (!text) return;
  try {
    await navigator.share({ text });
  } catch (error) {
    const isDismissed = error instanceof DOMException && error.name === "AbortError";
    if (!isDismissed) await copy(text);
  }
}

async function copy(text: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    say(label("COPIED", text.slice(text.lastIndexOf("\n") + 1)));
  } catch {
    textToCopy.value = text;
  }
}
