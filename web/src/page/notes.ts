// Taking notes: the palette then crosses out and holds colours, and places no peg.

import { computed, signal } from "@preact/signals";
import { colorKeys, type Keys } from "./keys";
import { send } from "./requests";
import { announcement, isOpen, screen, view } from "./state";

/** The place that the notes are about, from 1; 0 for all places; null while none are taken. */
export const notedPlace = signal<number | null>(null);

export function startNoting(): void {
  computed(() => screen.value.name + screen.value.turn).subscribe(stopNoting);
}

export function stopNoting(): void {
  notedPlace.value = null;
}

export function switchNoting(): void {
  notedPlace.value = notedPlace.value === null && isOpen("notes") ? 0 : null;
}

export async function stepNote(color: number): Promise<void> {
  const place = notedPlace.value ?? 0;
  await send("step_note", view.value.palette.colors[color]?.symbol ?? "", place);
  announcement.value = view.value.notes[place]?.[color] ?? "";
}

export function noteKeys(): Keys {
  const { palette, places } = view.value;
  const move = (step: number) => () => {
    notedPlace.value = ((notedPlace.value ?? 0) + step + places.length) % places.length;
    announcement.value = places[notedPlace.value] ?? "";
  };
  const leaving = { n: stopNoting, escape: stopNoting, enter: stopNoting };
  return { ...leaving, arrowleft: move(-1), arrowright: move(1), ...colorKeys(palette, stepNote) };
}
