// What more than one button or key can ask for.

import { signal } from "@preact/signals";
import { rewrite, visit } from "./navigation";
import { label } from "./options";
import { ask, command } from "./requests";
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
  if (view.value.page === "play") rewrite({ dialog: null }, "");
  else visit("");
}

export async function share(): Promise<void> {
  const text = (await ask("share")).result ?? "";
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
