// Changing the active row, in ways that a screen reader hears of.

import { activeRow, check, draft, rejections, repeatLastRow } from "../row";
import { colorKeys, type Keys } from "../keys";
import { label } from "../options";
import { announcement } from "../state";
import { aloud, pegName } from "./pieces";

export function holeName(place: number): string {
  const hole = label("HOLE", (activeRow.value ?? 0) + 1, place + 1);
  return `${hole}: ${pegName(draft.palette, draft.pegs.value[place] ?? null)}`;
}

export function addPeg(color: number): void {
  const place = draft.add(color);
  if (place === null) rejections.value++;
  announce(place);
}

export function removePeg(): void {
  draft.backspace();
  announce(draft.cursor.value);
}

function announce(place: number | null): void {
  announcement.value = place === null ? aloud(draft.palette, draft.pegs.value) : holeName(place);
}

const inRow = (edit: () => void) => () => {
  edit();
  announce(null);
};

export const ROW_ACTIONS = {
  guess: check,
  repeat: inRow(repeatLastRow),
  fill: inRow(() => draft.fill()),
};

export function rowKeys(): Keys {
  const inHole = (edit: () => void) => () => {
    edit();
    announce(draft.cursor.value);
  };
  return {
    arrowleft: inHole(() => draft.move(-1)),
    arrowright: inHole(() => draft.move(1)),
    arrowup: inHole(() => draft.cycle(1)),
    arrowdown: inHole(() => draft.cycle(-1)),
    home: inHole(() => draft.choose(0)),
    end: inHole(() => draft.choose(-1)),
    delete: inHole(() => draft.put(draft.cursor.value ?? draft.palette.pegs - 1, null)),
    escape: inRow(() => draft.clear()),
    backspace: removePeg,
    ...colorKeys(draft.palette, addPeg),
  };
}
