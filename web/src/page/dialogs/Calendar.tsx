// The daily games of a month, each a button.

import { useEffect, useState } from "preact/hooks";
import type { Day, Month } from "../../../generated/shapes";
import type { Reply } from "../../protocol";
import { Button, IconButton } from "../controls";
import { closeDialog } from "../navigation";
import { actionLabel, label } from "../options";
import { Progress } from "../parts/Progress";
import { ask, send } from "../requests";
import { Dialog } from "./Dialog";

export function Calendar() {
  const [back, setBack] = useState(0);
  const [reply, setReply] = useState<Reply<Month>>();
  useEffect(() => void ask("month", back).then(setReply), [back]);
  const month = reply?.result;
  return (
    <Dialog title={actionLabel("calendar")}>
      {!reply && <Progress name={actionLabel("calendar")} />}
      <p class="muted">{reply?.refusal}</p>
      {month && (
        <div class="calendar">
          <IconButton icon="left" name={label("EARLIER")} press={() => setBack(back + 1)} />
          <h3 aria-live="polite">{month.title}</h3>
          <IconButton
            icon="right"
            name={label("LATER")}
            press={() => setBack(back - 1)}
            disabled={!back}
          />
          {month.weekdays.map((name) => (
            <small class="muted">{name}</small>
          ))}
          {month.weeks.flat().map((day) => (day ? <DayButton {...day} /> : <span />))}
        </div>
      )}
    </Dialog>
  );
}

function DayButton({ date, number, state, mark, in_words, is_today }: Day) {
  return (
    <Button
      class={is_today ? "primary" : state}
      aria-label={in_words}
      disabled={state === "future"}
      press={() => {
        closeDialog();
        void send("daily", date);
      }}
    >
      <span data-mark={number} aria-hidden="true" />
      <small data-mark={mark} aria-hidden="true" />
    </Button>
  );
}
