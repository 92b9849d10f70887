// Break my code: the computer guesses and the player answers.

import { computed, effect } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { listCodes, why } from "../actions";
import { Board } from "../board/Board";
import { withRowKeys } from "../board/editing";
import { Button } from "../controls";
import { draft } from "../guessing";
import { type Keys, useKeys } from "../keys";
import { goBack, openDialog } from "../navigation";
import { label } from "../options";
import { command } from "../requests";
import { isBusy, offers, screen, view } from "../state";
import { addPin, AnswerPicker, pins } from "./AnswerPicker";
import { Page } from "./Page";

const WATCH_PAUSE = 900; // Milliseconds for which a guess stands before it is answered.

const turn = computed(() => `${view.value.page} ${screen.value.turn}`);
effect(() => {
  if (!turn.value.startsWith("assist")) return;
  const { rows, active_row } = screen.peek();
  pins.value = rows[active_row ?? -1]?.answer.pins.replace(/\?/g, "") ?? "";
});

function submit(): void {
  if (draft.text || !isBusy.value) void command("assist", "answer", draft.text, pins.value);
}

const undo = () => command("assist", "undo");
const reset = () => command("assist", "reset");
const edit = (index: number) =>
  command("assist", "edit", index < screen.value.rows.length ? index + 1 : null);

function keys(): Keys {
  const { rows, active_row } = screen.value;
  const current = active_row ?? rows.length;
  const always = { u: undo, r: reset, e: () => edit(current ? current - 1 : rows.length) };
  if (!offers("answer")) return always;
  const [black, white] = [() => addPin("+"), () => addPin("-")];
  return withRowKeys({
    ...always,
    ...{ b: black, "+": black, "=": black, w: white, "-": white },
    ...(current < rows.length && { escape: () => edit(rows.length) }),
    c: () => (pins.value = ""),
    enter: submit,
  });
}

export function Assist() {
  useKeys(keys);
  const isWatching = offers("answer_truly");
  useEffect(() => {
    if (!isWatching) return undefined;
    const timer = setTimeout(() => void command("assist", "answer_truly"), WATCH_PAUSE);
    return () => clearTimeout(timer);
  }, [isWatching, turn.value]);
  const white: [string, string] = ["W, -", label("WHITE_PEG")];
  const takesAnswer = offers("answer");
  return (
    <Page
      board={<Board takesPegs={takesAnswer} pins={pins.value} edit={(row) => void edit(row)} />}
      advice={
        takesAnswer &&
        !screen.value.rows.length &&
        `${label("THINK_OF_A_CODE")} ${view.value.palette.way_notice}`
      }
      extra={screen.value.rows.some((row) => row.lit) && !takesAnswer && <Corrections />}
      controls={
        <>
          {screen.value.rows.length > 0 && (
            <div class="links if-wide">
              {offers("why") && <Button press={why}>{label("WHY")}</Button>}
              {offers("list_codes") && <Button press={listCodes}>{label("LIST_CODES")}</Button>}
            </div>
          )}
          {takesAnswer && (
            <div class="buttons answering">
              <AnswerPicker />
              <Button press={submit} class="primary">
                {label("ANSWER")}
              </Button>
            </div>
          )}
          <div class="buttons small">
            <Button press={goBack}>{label("BACK")}</Button>
            <Button press={undo} disabled={!offers("undo")}>
              {label("UNDO")}
            </Button>
            <Button press={() => openDialog("paste")}>{label("PASTE")}</Button>
            <Button press={() => openDialog("watch")}>{label("WATCH")}</Button>
            <Button press={reset}>{label("RESET")}</Button>
          </div>
        </>
      }
      legend={[
        ["B, +", label("BLACK_PEG")],
        ...(view.value.palette.pins.includes("-") ? [white] : []),
        [label("ENTER"), label("GIVE_ANSWER")],
        ["C", label("CLEAR_ANSWER")],
        ["E", label("EDIT_ROW")],
        ["U", label("UNDO_ROW")],
      ]}
    />
  );
}

function Corrections() {
  return (
    <ul class="corrections">
      {screen.value.offers.map((offer, index) => (
        <li>
          <span>{offer}</span>
          <Button press={() => command("assist", "apply", index + 1)}>{label("APPLY")}</Button>
        </li>
      ))}
      <li>
        <span class="muted">{label("CHANGE_ANSWER")}</span>
        <Button press={() => command("assist", "allow_lie")} disabled={!offers("allow_lie")}>
          {label("ALLOW_LIE")}
        </Button>
      </li>
    </ul>
  );
}
