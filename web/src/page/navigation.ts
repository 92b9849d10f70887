// Back and Forward. The navigator's place is kept in the browser's history, where each address
// that a screen has, and each open dialog, is an entry.

import { effect, signal } from "@preact/signals";
import { currentEntry, type Entry } from "./memory";
import { ask, showRefusal } from "./requests";
import { place, screen } from "./state";

export const dialog = signal(currentEntry().dialog);
/** The moves through the history that have yet to be answered, by the browser or by the engine. */
const journeys = signal(0);
let isClosingDialog = false;

const fragment = () => location.hash.slice(1);

export function startNavigation(): void {
  addEventListener("popstate", arrive);
  void openEntry();
  effect(record);
}

function arrive(): void {
  const entry = currentEntry();
  // A dialog's entry and the one before it show the same screen, which may have changed meanwhile.
  const isSameScreen = entry.place && (isClosingDialog || (dialog.value ?? entry.dialog));
  dialog.value = entry.dialog;
  if (!isSameScreen) void openEntry();
  if (isClosingDialog) journeys.value--;
  isClosingDialog = false;
}

async function openEntry(): Promise<void> {
  journeys.value++;
  showRefusal(await ask("open", currentEntry().place ?? null, fragment()));
  journeys.value--;
}

function record(): void {
  const [now, { link }] = [place.value, screen.value];
  if (!now || journeys.value) return;
  const before = currentEntry();
  const entry: Entry = { place: now, dialog: dialog.value };
  const address = location.pathname + location.search + (link && `#${link}`);
  const isElsewhere = link !== fragment();
  if (before.place && !before.dialog && isElsewhere) history.pushState(entry, "", address);
  // Safari refuses to have an entry replaced a hundred times in a few seconds.
  else if (isElsewhere || JSON.stringify(entry) !== JSON.stringify(before))
    history.replaceState(entry, "", address);
}

export function openDialog(name: string): void {
  history[dialog.value ? "replaceState" : "pushState"]({ ...currentEntry(), dialog: name }, "");
  dialog.value = name;
}

export function closeDialog(): void {
  if (!dialog.value) return;
  isClosingDialog = true;
  journeys.value++;
  dialog.value = undefined;
  history.back();
}
