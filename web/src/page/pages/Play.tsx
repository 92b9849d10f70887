// The game itself: the player guesses and the computer answers.

import { useEffect, useState } from "preact/hooks";
import { hint, reset, share, takeUp } from "../actions";
import { Board } from "../board/Board";
import { Button } from "../controls";
import { check } from "../guessing";
import { useKeys } from "../keys";
import { visit } from "../navigation";
import { label, options } from "../options";
import { command } from "../requests";
import { isLoaded, offers, screen, view } from "../state";
import { Aids, guessingKeys, guessingLegend } from "./aids";
import { Introduction } from "./Introduction";
import { Page } from "./Page";

const keys = () => guessingKeys(reset);

export function Play() {
  useKeys(keys);
  const { ending, may_cheat } = screen.value;
  const disabled = !isLoaded.value;
  const review = () => visit("review", { reviewed: view.value.game });
  return (
    <Page
      board={<Board takesPegs={!ending} />}
      clock={options.value.timer && <Clock />}
      advice={may_cheat && <span class="if-wide">{label("ACCUSE_ADVICE")}</span>}
      extra={<Introduction otherwise={<OtherGames />} />}
      legend={guessingLegend()}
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
          <>
            <Aids />
            <div class="buttons" key="playing">
              {offers("accuse") && (
                <Button
                  press={() => command("play", "accuse")}
                  title={label("ACCUSE_TIP")}
                  disabled={disabled}
                >
                  {label("CHEATER")}
                </Button>
              )}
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
          </>
        )
      }
    />
  );
}

function OtherGames() {
  return (
    <div class="links extra">
      {offers("open_daily") && <Button press={() => visit("daily")}>{label("TODAYS")}</Button>}
      {offers("take_up") && <Button press={() => takeUp()}>{label("TAKE_UP_LAST")}</Button>}
    </div>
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
