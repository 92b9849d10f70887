// Dialogs that ask for one thing.

import { useMemo, useState } from "preact/hooks";
import type { Palette as Colors, Reply } from "../../protocol";
import { showNewGame, textToCopy } from "../actions";
import { Palette } from "../board/Palette";
import { Button } from "../controls";
import { Draft } from "../draft";
import { colorKeys, keyName, type Keys } from "../keys";
import { closeDialog } from "../navigation";
import { label } from "../options";
import { ask, command } from "../requests";
import { offers, view } from "../state";
import { Dialog, FormDialog } from "./Dialog";

const PLAIN = {
  autocomplete: "off",
  autocapitalize: "off",
  spellcheck: false,
  autofocus: true,
} as const;

export function AskId() {
  const [text, setText] = useState("");
  return (
    <FormDialog title={label("PLAY_ID")} submit={() => ask("open_id", text)} done={showNewGame}>
      <label class="question">
        {label("ID_QUESTION")}
        <input required {...PLAIN} onInput={(event) => setText(event.currentTarget.value)} />
      </label>
    </FormDialog>
  );
}

export function AskToGiveUp() {
  const giveUp = () => ask("play", "give_up");
  return (
    <FormDialog title={label("GIVE_UP")} submit={giveUp} yes={label("GIVE_UP")}>
      <p>{label("GIVE_UP_QUESTION")}</p>
    </FormDialog>
  );
}

export function AskRows() {
  const [text, setText] = useState("");
  const takeProposal = async () => {
    if (await command("assist", "take_proposal")) closeDialog();
  };
  return (
    <FormDialog
      title={label("PASTE_TITLE")}
      submit={() => ask("assist", "paste", text)}
      remedy={offers("take_proposal") && <Button press={takeProposal}>{label("USE_BOARD")}</Button>}
    >
      <label class="question">
        {label("PASTE_QUESTION")}
        <textarea
          required
          rows={6}
          placeholder={view.value.palette.example_rows}
          {...PLAIN}
          onInput={(event) => setText(event.currentTarget.value)}
        />
      </label>
      <p class="muted">{view.value.palette.in_words}</p>
    </FormDialog>
  );
}

interface SecretProps {
  palette: Colors;
  question: string;
  submit: (secret: string) => Promise<Reply>;
  close?: () => unknown;
  done?: () => unknown;
}

/** The secret is typed or tapped, and the page holds only how many pegs it has. */
export function AskSecret({ palette, question, submit, ...ends }: SecretProps) {
  const secret = useMemo(() => new Draft(palette), [palette.in_words]);
  const [add, remove] = [(color: number) => void secret.add(color), () => secret.backspace()];
  const keys: Keys = { ...colorKeys(palette, add), backspace: remove };
  const press = (event: KeyboardEvent) => {
    const action = keys[keyName(event, keys) ?? ""];
    action?.();
    // The next Enter is to start the game.
    if (action) document.querySelector<HTMLElement>("dialog .primary")?.focus();
  };
  const placed = secret.pegs.value.filter((peg) => peg !== null).length;
  return (
    <FormDialog
      title={label("SECRET")}
      submit={() => submit(secret.text)}
      onKeyDown={press}
      {...ends}
    >
      <p>{question}</p>
      <p class="muted">{palette.in_words}</p>
      <div class="wood">
        <div class="hidden-code" role="status">
          <span class="unseen">{label("SECRET_PEGS", placed, palette.pegs)}</span>
          {secret.pegs.value.map((peg) => (
            <span class={peg === null ? "socket" : "peg covered"} />
          ))}
        </div>
        <Palette palette={palette} add={add} remove={remove} />
      </div>
    </FormDialog>
  );
}

export function CopyByHand() {
  return (
    <Dialog title={label("SHARE")} close={() => (textToCopy.value = "")}>
      <label class="question">
        {label("COPY_BY_HAND")}
        <textarea
          readOnly
          rows={5}
          {...PLAIN}
          value={textToCopy.value}
          onFocus={(event) => event.currentTarget.select()}
        />
      </label>
    </Dialog>
  );
}
