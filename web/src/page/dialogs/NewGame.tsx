// Choosing the board, the rows and the opponent.

import { useState } from "preact/hooks";
import { limits } from "../../../generated/texts.json";
import type { Choice } from "../../protocol";
import { showNewGame } from "../actions";
import { Select, Switch } from "../controls";
import { closeDialog } from "../navigation";
import { label, texts } from "../options";
import { ask } from "../requests";
import { view } from "../state";
import { FormDialog } from "./Dialog";

const BOARD = ["pegs", "colors", "repeats", "blanks"] as const;

export function NewGame() {
  const [changes, setChanges] = useState<Partial<Choice>>({});
  const choice = { ...view.value.choice, ...changes };
  const change = (more: Partial<Choice>) => setChanges({ ...changes, ...more });
  const { presets, opponents, ways } = texts.value;
  const opponent = opponents.find(({ name }) => name === choice.rules);
  const way = ways.find(({ name }) => name === choice.answers);
  const friend = choice.friend && Boolean(opponent?.takes_secret);
  const hasOpponent = !["assist", "puzzle"].includes(view.value.page);

  const number = (
    name: string,
    key: "pegs" | "colors" | "max_rows",
    least: number,
    most: number,
  ) => (
    <Select
      name={name}
      value={choice[key]}
      among={Array.from({ length: most - least + 1 }, (_, n) => [least + n, String(least + n)])}
      change={(value) => change({ [key]: value })}
    />
  );
  const done = view.value.page === "assist" ? closeDialog : showNewGame;
  return (
    <FormDialog
      title={label("NEW_GAME")}
      submit={() => ask("new_game", { ...choice, friend })}
      done={done}
    >
      <Select
        name={label("BOARD")}
        value={presets.findIndex((preset) =>
          BOARD.every((key) => preset.choice[key] === choice[key]),
        )}
        among={[
          ...presets.map(({ title }, index): [number, string] => [index, title]),
          [-1, label("CUSTOM")],
        ]}
        change={(index) =>
          change({
            ...presets[index]?.choice,
            rules: choice.rules,
            answers: choice.answers,
            friend,
          })
        }
      />
      <div class="numbers">
        {number(label("PEGS"), "pegs", 2, limits.pegs)}
        {number(label("COLORS"), "colors", 2, limits.colors)}
        {number(label("ROWS"), "max_rows", 1, limits.rows)}
      </div>
      <Switch
        name={label("NO_REPEATS")}
        on={!choice.repeats}
        change={(on) => change({ repeats: !on })}
      />
      <Switch name={label("BLANKS")} on={choice.blanks} change={(blanks) => change({ blanks })} />
      <Select
        name={label("WAY")}
        value={choice.answers}
        among={ways
          .filter((way) => way.is_played || !hasOpponent)
          .map(({ name, title }) => [name, title])}
        change={(answers) => change({ answers })}
      />
      {way?.notice && <p class="muted">{way.notice}</p>}
      {hasOpponent && (
        <>
          <Select
            name={label("OPPONENT")}
            value={choice.rules}
            among={opponents.map(({ name, title }) => [name, title])}
            change={(rules) => change({ rules })}
          />
          <p class="muted remark">{opponent?.notice}</p>
          <Switch
            name={label("FRIEND")}
            on={friend}
            disabled={!opponent?.takes_secret}
            change={(on) => change({ friend: on })}
          />
        </>
      )}
    </FormDialog>
  );
}
