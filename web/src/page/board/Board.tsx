// The wooden board. Row 1 is at the bottom, beside the palette.

import { useSignalEffect } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "../controls";
import { activeRow, draft, rejections, waiting } from "../row";
import { notedPlace, stepNote } from "../notes";
import { label } from "../options";
import { send } from "../requests";
import { screen, view } from "../state";
import { Confetti } from "./Confetti";
import { startDrag } from "./drag";
import { addPeg, holeName, removePeg } from "./editing";
import { Notes } from "./Notes";
import { Palette } from "./Palette";
import { aloud, Code, Peg, Tray } from "./pieces";

interface Props {
  /** Lets the player change a row's answer. */
  edit?: (index: number) => void;
}

export function Board({ edit }: Props) {
  const takesPegs = "enter" in view.value.keys;
  const { palette } = view.value;
  const { rows, max_rows, marks } = screen.value;
  const noted = notedPlace.value;
  const list = useRef<HTMLDivElement>(null);
  // The styles keep the current row in sight. This shows a cited row too, or else the latest.
  useLayoutEffect(() => {
    const current = activeRow.value ?? rows.length;
    const cited = list.current?.querySelector(".row.cited");
    const wanted = cited ?? list.current?.children[Math.max(0, current - 1)];
    const block = cited || current < rows.length ? "nearest" : "start";
    const observer = new ResizeObserver(() => {
      wanted?.scrollIntoView({ block });
      // WebKit misplaces a sticky row that is far from the rows in sight.
      if (!screen.peek().reasons)
        list.current?.querySelector(".current")?.scrollIntoView({ block: "nearest" });
    });
    if (list.current) observer.observe(list.current);
    return () => observer.disconnect();
  }, [activeRow.value, rows.length, String(rows.map((row) => row.cited))]);
  const hasTruths = rows.some((row) => row.truth);
  const hasCounts = view.value.counts.some(Boolean);
  const kinds = [hasTruths && "truths", hasCounts && "counts", palette.pegs > 6 && "long"];
  return (
    <div
      class={["board", ...kinds.filter(Boolean)].join(" ")}
      style={{
        "--pegs": palette.pegs,
        "--columns": Math.ceil(palette.pegs / 2),
        "--rows": max_rows,
      }}
    >
      <Shield />
      <div class="rows" role="group" aria-label={label("BOARD")} tabIndex={0} ref={list}>
        {Array.from({ length: max_rows }, (_, index) =>
          index === activeRow.value && takesPegs && noted === null ? (
            <ActiveRow index={index} />
          ) : (
            <SetRow index={index} edit={edit} />
          ),
        )}
      </div>
      <Notes />
      {noted !== null ? (
        <Palette
          palette={palette}
          add={(color) => void stepNote(color)}
          remove={removePeg}
          marks={marks[noted]}
          names={view.value.notes[noted]}
        />
      ) : (
        takesPegs && (
          <Palette
            palette={palette}
            add={addPeg}
            remove={removePeg}
            drop={(place, color) => draft.put(place, color)}
            marks={marks[0]}
          />
        )
      )}
      <Confetti />
    </div>
  );
}

function Shield() {
  const { palette } = view.value;
  const { secret } = screen.value;
  const name = label("SECRET_IS", secret ? aloud(palette, secret) : label("HIDDEN"));
  return (
    <div class={secret ? "shield open" : "shield"} role="img" aria-label={name}>
      <div class="recess">
        {secret && <Code palette={palette} pegs={secret} />}
        <span class="cover">
          {Array.from({ length: palette.pegs }, () => (
            <i />
          ))}
        </span>
      </div>
    </div>
  );
}

/** A row that is played, or is yet to be. The list of answers says the same in words. */
function SetRow({ index, edit }: { index: number; edit: Props["edit"] }) {
  const { palette } = view.value;
  const row = screen.value.rows[index];
  const unanswered = waiting.value[index - screen.value.rows.length];
  const isNoting = notedPlace.value !== null;
  const entered = index === activeRow.value ? draft.pegs.value : null;
  const pegs = row?.guess ?? unanswered ?? entered;
  const kinds = [
    pegs && "played",
    index === activeRow.value && "current",
    row?.lit && "lit",
    row?.cited && "cited",
    row?.suspected && "suspected",
  ];
  const tray = (
    <Tray holes={palette.pegs} pins={row?.answer.pins} class={unanswered && "waiting"} />
  );
  return (
    <Row index={index} kind={kinds.filter(Boolean).join(" ")}>
      <Code
        palette={palette}
        pegs={pegs ?? Array<null>(palette.pegs).fill(null)}
        cited={row?.cited_pegs}
        pins={row?.answer.pins}
      />
      {row && isNoting ? (
        <Button
          class="bare"
          aria-label={`${label("SUSPECT")}: ${label("ROW", index + 1)}`}
          aria-pressed={row.suspected}
          press={() => send("suspect", index + 1)}
        >
          {tray}
        </Button>
      ) : row && edit ? (
        <Button
          class="bare"
          aria-label={label("ANSWER_TO_ROW", index + 1)}
          press={() => edit(index)}
        >
          {tray}
        </Button>
      ) : (
        tray
      )}
      {row?.truth && <Tray holes={palette.pegs} pins={row.truth.pins} class="truth" />}
      <span class="count" data-mark={view.value.counts[index]} aria-hidden="true" />
    </Row>
  );
}

function ActiveRow({ index }: { index: number }) {
  const pins = draft.pins.value;
  const holes = useRef<HTMLSpanElement>(null);
  const seen = useRef(rejections.peek());
  useSignalEffect(() => {
    if (rejections.value === seen.current) return;
    seen.current = rejections.value;
    holes.current?.classList.add("shaking");
  });
  const tap = (place: number) => {
    if (place === draft.cursor.value) draft.put(place, null);
    else draft.choose(place);
  };
  const drag = (event: PointerEvent, from: number) =>
    startDrag(event, (to) => (to === null ? draft.put(from, null) : draft.swap(from, to)));
  return (
    <Row index={index} kind="current active">
      <span
        class="code"
        ref={holes}
        onAnimationEnd={() => holes.current?.classList.remove("shaking")}
      >
        {draft.pegs.value.map((color, place) => (
          <button
            type="button"
            data-place={place}
            aria-label={holeName(place)}
            aria-current={place === draft.cursor.value}
            onClick={() => tap(place)}
            onPointerDown={(event) => drag(event, place)}
          >
            <Peg palette={draft.palette} color={color} pin={pins[place]} />
          </button>
        ))}
      </span>
      <Tray holes={draft.palette.pegs} pins={pins} />
    </Row>
  );
}

function Row(props: { index: number; kind: string; children: ComponentChildren }) {
  return (
    <div class={`row ${props.kind}`}>
      <span class="number" data-mark={props.index + 1} aria-hidden="true" />
      {props.children}
    </div>
  );
}
