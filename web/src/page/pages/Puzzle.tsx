// A puzzle: its rows are given, and the player finds the code.

import type { Wish } from "../../protocol";
import { hint, share, why } from "../actions";
import { Board } from "../board/Board";
import { Button, Select } from "../controls";
import { check } from "../guessing";
import { type Keys, useKeys } from "../keys";
import { goBack, rewrite } from "../navigation";
import { notedPlace } from "../notes";
import { label, texts } from "../options";
import { command } from "../requests";
import { offers, screen, wish } from "../state";
import { Aids, guessingKeys, guessingLegend } from "./aids";
import { Page } from "./Page";

async function choose(...wanted: Wish): Promise<void> {
  await command("play", "choose", ...wanted);
  rewrite({}, "puzzle"); // A link in the address was the last puzzle's.
}

const next = () => choose(...wish.value);
const nameRow = (index: number) => () => command("play", "name_row", index + 1);

function keys(): Keys {
  const all = guessingKeys(next);
  if (offers("name_row") && notedPlace.value === null) {
    screen.value.rows.forEach((_, index) => (all[index + 1] = nameRow(index)));
  }
  return all;
}

export function Puzzle() {
  useKeys(keys);
  const { rows, ending } = screen.value;
  return (
    <Page
      board={<Board takesPegs={offers("guess")} />}
      extra={<Choices />}
      legend={guessingLegend()}
      controls={
        <>
          <Aids />
          {offers("name_row") && (
            <div class="buttons false-rows">
              {rows.map((_, index) => (
                <Button press={nameRow(index)} class="primary" aria-label={label("ROW", index + 1)}>
                  {index + 1}
                </Button>
              ))}
            </div>
          )}
          <div class="buttons" key={ending}>
            <Button press={goBack}>{label("BACK")}</Button>
            {offers("hint") && <Button press={hint}>{label("HINT")}</Button>}
            {ending && <Button press={why}>{label("WHY")}</Button>}
            {ending && <Button press={share}>{label("SHARE")}</Button>}
            <Button press={next} class={ending && "primary"}>
              {label("NEXT")}
            </Button>
            {offers("guess") && (
              <Button press={check} class="primary">
                {label("CHECK")}
              </Button>
            )}
          </div>
        </>
      }
    />
  );
}

function Choices() {
  const [kind, level] = wish.value;
  const [kinds, levels] = texts.value.puzzle_choices as [
    [string, string][],
    [number | null, string][],
  ];
  return (
    <div class="choices extra">
      <Select
        name={label("KIND")}
        value={kind}
        among={kinds}
        change={(one) => choose(one, level)}
      />
      <Select
        name={label("LEVEL")}
        value={level ?? 0}
        among={levels.map(([number, title]) => [number ?? 0, title])}
        change={(number) => choose(kind, number || null)}
      />
    </div>
  );
}
