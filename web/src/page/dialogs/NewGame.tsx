// Choosing the board, the rows and the opponent.

import { useState } from "preact/hooks";
import { friend_rules, limits } from "../../../generated/texts.json";
import type { Choice } from "../../../generated/shapes";
import { Select, Switch } from "../controls";
import { actionLabel, label, texts } from "../options";
import { attempt } from "../requests";
import { screen } from "../state";
import { FormDialog } from "./Dialog";

const BOARD = ["pegs", "colors", "repeats", "blanks"] as const;

export function NewGame() {
  const [changes, setChanges] = useState<Partial<Choice>>({});
  const choice = { ...screen.value.choice, ...changes } as Choice;
  const change = (more: Partial<Choice>) => setChanges({ ...changes, ...more });
  const { presets, opponents, ways } = texts.value;
  const opponent = opponents.find(({ name }) => name === choice.rules);
  const way = ways.find(({ name }) => name === choice.answers);
  const friend = choice.friend && Boolean(opponent?.takes_secret);
  const hasOpponent = Boolean(choice.rules);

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
  return (
    <FormDialog title={actionLabel("new_game")} submit={() => attempt("new_game", choice)}>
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
        {hasOpponent && number(label("ROWS"), "max_rows", 1, limits.rows)}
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
            change={(on) => change(on ? { friend: on, rules: friend_rules } : { friend: on })}
          />
        </>
      )}
    </FormDialog>
  );
}
