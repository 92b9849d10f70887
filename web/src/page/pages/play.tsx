// The game itself: the player guesses and the computer answers.

import { useEffect, useState } from "preact/hooks";
import { Board } from "../board/Board";
import { label, options } from "../options";
import { Actions } from "../parts/Actions";
import { Introduction } from "../parts/Introduction";
import { Page } from "../parts/Page";
import { screen, secondsPlayed } from "../state";

export function View() {
  const invitations = (
    <div class="links extra">
      <Actions place="invitation" />
    </div>
  );
  return (
    <Page
      board={<Board />}
      clock={options.value.timer && <Clock />}
      advice={screen.value.may_cheat && <span class="if-wide">{label("ACCUSE_ADVICE")}</span>}
      extra={<Introduction otherwise={invitations} />}
    />
  );
}

function Clock() {
  const [seconds, setSeconds] = useState(secondsPlayed);
  useEffect(() => {
    const timer = setInterval(() => setSeconds(secondsPlayed()), 250);
    return () => clearInterval(timer);
  }, []);
  return (
    <span class="clock" role="timer">
      {Math.floor(seconds / 60)}:{String(seconds % 60).padStart(2, "0")}
    </span>
  );
}
