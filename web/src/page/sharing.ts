// Sharing a summary. WebKit allows that only within a second of the tap, and a finished game's
// summary takes a review. So it is asked for as soon as the game ends.

import { computed, effect, signal } from "@preact/signals";
import type { Reply } from "../protocol";
import { label, options } from "./options";
import { askInBackground } from "./requests";
import { isBusy, isLoaded, isOpen, say, screen } from "./state";

/** A summary that the browser would neither share nor copy. */
export const textToCopy = signal("");

const subject = computed(() => `${screen.value.turn} ${options.value.language}`);
const prepared = signal<{ subject: string; reply: Promise<Reply<string>> } | null>(null);

export function startPreparingSummaries(): void {
  effect(() => {
    const isWanted = isLoaded.value && screen.value.ending && isOpen("share") && !isBusy.value;
    if (isWanted) void summary();
  });
}

function summary(): Promise<Reply<string>> {
  if (prepared.value?.subject === subject.value) return prepared.value.reply;
  const reply = askInBackground("summary");
  prepared.value = { subject: subject.value, reply };
  // Work that was broken off is asked for again.
  void reply.then(({ result, refusal }) => result ?? (refusal || (prepared.value = null)));
  return reply;
}

export async function share(): Promise<void> {
  say(label("THINKING"));
  const { result: text, refusal } = await summary();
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
