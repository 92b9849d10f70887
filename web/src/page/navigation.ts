// Back and Forward. Each page, each game opened by a link and each dialog is an entry.

import { effect, signal } from "@preact/signals";
import { currentEntry, type DialogName, type Entry } from "./entry";
import { command } from "./requests";
import { isLoaded, view } from "./state";

export const dialog = signal<DialogName | null>(null);
const journeys = signal(0);
let shownPlace: string | undefined;

const fragment = () => location.hash.slice(1);
const address = (to: string) => location.pathname + location.search + (to && `#${to}`);
const placeOf = (entry: Entry) => JSON.stringify([fragment(), entry.game, entry.reviewed]);

export function startNavigation(): void {
  addEventListener("popstate", () => {
    if (view.value.secret_palette) void command("play", "cancel_secret");
    void arrive();
  });
  void arrive();
  effect(() => {
    const { page, game, choice } = view.value;
    const entry = currentEntry();
    if (isLoaded.value && !journeys.value && entry.game !== game) {
      rewrite({ game, choice: page === "play" ? choice : entry.choice });
    }
  });
}

async function arrive(): Promise<void> {
  const entry = currentEntry();
  dialog.value = entry.dialog;
  if (placeOf(entry) === shownPlace) return;
  shownPlace = placeOf(entry);
  journeys.value++;
  const isThere = await command("go", fragment(), entry.game, entry.choice, entry.reviewed);
  if (--journeys.value === 0 && !isThere) rewrite({}, "");
}

/** Changes the entry, to say what is shown already. */
export function rewrite(changes: Partial<Entry>, to = fragment()): void {
  const entry = { ...currentEntry(), ...changes };
  history.replaceState(entry, "", address(to));
  shownPlace = placeOf(entry);
  dialog.value = entry.dialog;
}

/** What is chosen in a dialog takes that dialog's entry, unless it is worth coming back to. */
export function visit(to: string, changes: Partial<Entry> = {}): void {
  const entry = { ...currentEntry(), dialog: null, follows: true, ...changes };
  const replaces = dialog.value && dialog.value !== "history";
  history[replaces ? "replaceState" : "pushState"](entry, "", address(to));
  void arrive();
}

export function openDialog(name: DialogName): void {
  if (dialog.value) rewrite({ dialog: name });
  else visit(fragment(), { dialog: name });
}

export function closeDialog(): void {
  if (!dialog.value) return;
  dialog.value = null;
  history.back();
}

export function goBack(): void {
  if (currentEntry().follows) history.back();
  else visit("");
}
