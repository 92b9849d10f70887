// The game itself: the player guesses and the computer answers.

import { useEffect, useState } from "preact/hooks";
import { reset, share } from "../actions";
import { Board } from "../board/Board";
import { withRowKeys } from "../board/editing";
import { Button } from "../controls";
import { activeRow, check } from "../guessing";
import { type Keys, useKeys } from "../keys";
import { visit } from "../navigation";
import { label, options } from "../options";
import { command } from "../requests";
import { isLoaded, offers, screen, view } from "../state";
import { Introduction } from "./Introduction";
import { Page } from "./Page";

const hint = () => command("play", "hint");

function keys(): Keys {
  const letters = isLoaded.value ? { r: reset, h: offers("hint") ? hint : undefined } : {};
  return activeRow.value === null ? letters : withRowKeys({ ...letters, enter: check });
}

export function Play() {
  useKeys(keys);
  const { ending, may_cheat } = screen.value;
  const disabled = !isLoaded.value;
  const review = () => visit("review", { reviewed: view.value.game });
  const editing: [string, string][] = [
    [view.value.palette.keys, label("PLACE_PEG")],
    ["← →", label("MOVE_ALONG")],
    [label("ENTER"), label("CHECK_ROW")],
    [label("BACKSPACE"), label("REMOVE_PEG")],
    ["D", label("REPEAT_ROW")],
    ["F", label("FILL_HOLES")],
    ["H", label("GET_HINT")],
  ];
  return (
    <Page
      board={<Board takesPegs={!ending} />}
      clock={options.value.timer && <Clock />}
      advice={may_cheat && <span class="if-wide">{label("ACCUSE_ADVICE")}</span>}
      extra={<Introduction />}
      legend={[...(ending ? [] : editing), ["R", label("RESTART")]]}
      controls={
        ending ? (
          <div class="buttons" key="over">
            <Button press={review}>{label("REVIEW")}</Button>
            <Button press={share}>{label("SHARE")}</Button>
            <Button press={reset} class="primary" disabled={disabled}>
              {label("RESET")}
            </Button>
          </div>
        ) : (
          <div class="buttons" key="playing">
            <Button
              press={() => command("play", "accuse")}
              title={label("ACCUSE_TIP")}
              disabled={disabled}
            >
              {label("CHEATER")}
            </Button>
            <Button press={hint} disabled={disabled}>
              {label("HINT")}
            </Button>
            <Button press={reset} disabled={disabled}>
              {label("RESET")}
            </Button>
            <Button press={check} class="primary">
              {label("CHECK")}
            </Button>
          </div>
        )
      }
    />
  );
}

/** Counts on from the time that came with the screen. */
function Clock() {
  const shown = screen.value;
  const [passed, setPassed] = useState(0);
  useEffect(() => {
    const start = performance.now();
    setPassed(0);
    const tick = () => setPassed(Math.floor((performance.now() - start) / 1000));
    const timer = shown.ending ? undefined : setInterval(tick, 250);
    return () => clearInterval(timer);
  }, [shown]);
  const seconds = shown.seconds + passed;
  return (
    <span class="clock" role="timer">
      {Math.floor(seconds / 60)}:{String(seconds % 60).padStart(2, "0")}
    </span>
  );
}
