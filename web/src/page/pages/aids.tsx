// What a game and a puzzle share: their keys, and the links beside the board.

import { hint, why } from "../actions";
import { withRowKeys } from "../board/editing";
import { Button } from "../controls";
import { activeRow, check } from "../guessing";
import type { Keys } from "../keys";
import { openDialog } from "../navigation";
import { notedPlace, noteKeys, switchNoting } from "../notes";
import { label } from "../options";
import { isLoaded, offers, screen, view } from "../state";

export function guessingKeys(restart: () => unknown): Keys {
  if (notedPlace.value !== null) return noteKeys();
  const [h, w] = [offers("hint") ? hint : undefined, offers("why") ? why : undefined];
  const letters = isLoaded.value ? { r: restart, h, w, n: switchNoting } : {};
  return activeRow.value === null ? letters : withRowKeys({ ...letters, enter: check });
}

export function guessingLegend(): [string, string][] {
  const editing: [string, string][] = [
    [view.value.palette.keys, label("PLACE_PEG")],
    ["← →", label("MOVE_ALONG")],
    [label("ENTER"), label("CHECK_ROW")],
    [label("BACKSPACE"), label("REMOVE_PEG")],
    ["D", label("REPEAT_ROW")],
    ["F", label("FILL_HOLES")],
    ["H", label("GET_HINT")],
  ];
  return [...(screen.value.ending ? [] : editing), ["R", label("RESTART")]];
}

/** A phone has these in its menu. */
export function Aids() {
  if (!offers("give_up") || !screen.value.rows.length || !isLoaded.value) return null;
  return (
    <div class="links if-wide">
      <Button press={why}>{label("WHY")}</Button>
      <Button press={() => openDialog("give_up")}>{label("GIVE_UP")}</Button>
    </div>
  );
}
