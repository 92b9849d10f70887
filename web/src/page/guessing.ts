// The player's row, from its first peg until its answer has come.

import { batch, computed, effect, signal, untracked } from "@preact/signals";
import type { View } from "../protocol";
import { Draft, type Pegs } from "./draft";
import { keep, recall } from "./memory";
import { label } from "./options";
import { command, exchangeAndShow, inTurn } from "./requests";
import { isLoaded, say, screen, view } from "./state";

export const draft = new Draft(view.value.palette);
/** Rows that are checked but not answered yet. The player goes on in the row after them. */
const checked = signal<{ pegs: Pegs; index: number }[]>([]);
export const waiting = computed(() =>
  checked.value.filter((row) => row.index >= screen.value.rows.length).map((row) => row.pegs),
);
export const activeRow = computed(() => {
  const { active_row, max_rows } = screen.value;
  const row = active_row === null ? max_rows : active_row + waiting.value.length;
  return row < max_rows ? row : null;
});
/** Counts the times that a row was not taken, for the board to shake its head. */
export const rejections = signal(0);

/** All that a guess was made in view of. */
function story({ page, screen }: View, later: Pegs[] = []): string {
  return JSON.stringify([page, screen.board, ...screen.rows.map((row) => row.guess), ...later]);
}

export function check(): void {
  if (activeRow.value === null) return;
  if (!draft.isComplete) {
    rejections.value++;
    if (isLoaded.value) void command("play", "guess", draft.text); // For the reason.
    return;
  }
  const { text, palette } = draft;
  const blank = palette.colors.length - 1;
  const row = { pegs: draft.pegs.value.map((peg) => peg ?? blank), index: activeRow.value };
  const expected = story(view.value, waiting.value);
  batch(() => {
    checked.value = [...checked.value, row];
    draft.clear();
  });
  void inTurn(async () => {
    if (!checked.value.includes(row)) return;
    // A guess made before the engine had loaded is not played in a game that the player never saw.
    const isMeant = story(view.value) === expected;
    const reply = isMeant && (await exchangeAndShow({ request: ["play", "guess", text] }, false));
    const isTaken = reply && !reply.refusal;
    checked.value = isTaken && !screen.value.ending ? checked.value.slice(1) : [];
    if (!isTaken && draft.palette.in_words === palette.in_words) draft.hold(row.pegs);
    if (reply && reply.refusal) {
      rejections.value++;
      say(reply.refusal, "refusal");
    }
    if (!reply) say(label("NOT_PLAYED", text), "refusal");
  });
}

export function repeatLastRow(): void {
  const last = [...screen.value.rows.map((row) => row.guess), ...waiting.value].pop();
  if (last) draft.offer(last);
}

export function startGuessing(): void {
  draft.startWith(screen.value.held);
  const early = recall("localStorage", "early") as { place: string; rows: Pegs[] } | null;
  const place = location.hash + story(view.value);
  for (const pegs of early?.place === place ? early.rows : []) {
    draft.hold(pegs);
    check();
  }
  takeUpRow(view.value);

  let before = view.value;
  effect(() => {
    const now = view.value;
    untracked(() => follow(before, now));
    before = now;
  });
  effect(() => {
    const row = { story: story(view.value, waiting.value), pegs: draft.pegs.value };
    if (view.value.page === "play") keep("sessionStorage", "row", row);
  });
  // Until the engine can store them, the guesses that wait for it are kept here.
  effect(() =>
    keep("localStorage", "early", isLoaded.value ? null : { place, rows: waiting.value }),
  );
  draft.pegs.subscribe(() => say(""));
}

/** The half-entered row, as it was before a reload or a look at another page. */
function takeUpRow(now: View): void {
  const left = recall("sessionStorage", "row") as { story: string; pegs: Pegs } | null;
  if (left?.story === story(now, waiting.value)) draft.hold(left.pegs);
}

/** Empties the row when it has lost its meaning, and fills in a new suggestion. */
function follow(before: View, now: View): void {
  const [old, { board, game_number, turn, suggestion }] = [before.screen, now.screen];
  const isOtherGame = old.game_number > 0 && old.game_number !== game_number;
  const isStale =
    now.page !== before.page ||
    JSON.stringify(old.board) !== JSON.stringify(board) ||
    (now.page === "play" ? isOtherGame : old.turn !== turn);
  draft.palette = now.palette;
  batch(() => {
    draft.startWith(now.screen.held);
    if (isStale) draft.clear();
    if (now.page !== before.page) takeUpRow(now);
  });
  if (suggestion && (isStale || String(suggestion) !== String(old.suggestion))) {
    draft.offer(suggestion);
  }
}
