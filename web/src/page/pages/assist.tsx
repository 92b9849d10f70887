// Break my code: the computer guesses and the player answers.

import { useEffect } from "preact/hooks";
import { type LocalActions, perform } from "../actions";
import { Board } from "../board/Board";
import { Button } from "../controls";
import { pasted } from "../dialogs/prompts";
import { dialog } from "../navigation";
import { actionLabel, label } from "../options";
import { Actions } from "../parts/Actions";
import { addPin, AnswerPicker } from "../parts/AnswerPicker";
import { Page } from "../parts/Page";
import { send } from "../requests";
import { confirmRow, draft } from "../row";
import { isOpen, screen, view } from "../state";

const WATCH_PAUSE = 900; // Milliseconds for which a guess stands before it is answered.

function answer(): void {
  if (confirmRow()) void send("answer", draft.text, draft.pins.value);
}

const LOCAL: LocalActions = {
  answer,
  add_black: () => addPin("+"),
  add_white: () => addPin("-"),
  clear_answer: () => draft.setPins(""),
};

export function View() {
  useWatching();
  usePasting();
  const { rows } = screen.value;
  const takesAnswer = isOpen("answer");
  const advice = `${label("THINK_OF_A_CODE")} ${view.value.palette.way_notice}`;
  const answering = (
    <div class="buttons answering">
      <AnswerPicker />
      <Button once press={answer} class="primary">
        {actionLabel("answer")}
      </Button>
    </div>
  );
  return (
    <Page
      board={<Board edit={(index) => void send("edit", index + 1)} />}
      advice={takesAnswer && !rows.length && advice}
      extra={rows.some((row) => row.lit) && !takesAnswer && <Corrections />}
      controls={takesAnswer && answering}
      local={LOCAL}
    />
  );
}

function useWatching(): void {
  const isWatching = isOpen("answer_truly");
  useEffect(() => {
    if (!isWatching) return undefined;
    const timer = setTimeout(() => void send("answer_truly"), WATCH_PAUSE);
    return () => clearTimeout(timer);
  }, [isWatching, screen.value.turn]);
}

/** Ctrl+V, or the browser's own Paste, opens the box for rows with the text in it. */
function usePasting(): void {
  useEffect(() => {
    const paste = (event: ClipboardEvent) => {
      if (dialog.value || !isOpen("paste")) return;
      event.preventDefault();
      pasted.value = event.clipboardData?.getData("text") ?? "";
      perform("paste");
    };
    addEventListener("paste", paste);
    return () => removeEventListener("paste", paste);
  }, []);
}

function Corrections() {
  return (
    <ul class="corrections">
      {screen.value.offers.map((offer, index) => (
        <li>
          <span>{offer}</span>
          <Button once press={() => send("apply", index + 1)}>
            {label("APPLY")}
          </Button>
        </li>
      ))}
      <li class="buttons">
        <Actions place="correction" />
      </li>
      <li class="muted">{label("CHANGE_ANSWER")}</li>
    </ul>
  );
}
