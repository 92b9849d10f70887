// What every page is made of. The styles arrange the parts for a phone or for a wide screen.

import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { aloud, Code, Tray } from "../board/pieces";
import { Button, IconButton } from "../controls";
import { failure, progress } from "../engine";
import { waiting } from "../guessing";
import { openDialog } from "../navigation";
import { notedPlace, stopNoting, switchNoting } from "../notes";
import { label } from "../options";
import { command } from "../requests";
import {
  announcement,
  isBusy,
  isLoaded,
  message,
  offers,
  say,
  screen,
  view,
  warning,
} from "../state";
import { Reasons } from "./Reasons";
import { useReveal } from "./reveal";

const MOMENT = 400; // Milliseconds. What is over sooner is not worth showing.

interface Props {
  board: ComponentChildren;
  clock?: ComponentChildren;
  /** To follow the screen's notice. */
  advice?: ComponentChildren;
  extra?: ComponentChildren;
  controls: ComponentChildren;
  legend?: [key: string, meaning: string][];
}

export function Page({ board, clock, advice, extra, controls, legend }: Props) {
  const { title, subtitle, notice, ending, rows, reasons } = screen.value;
  const isNoting = notedPlace.value !== null;
  const kinds = [view.value.page, ending && "over", reasons && "reasoning"];
  return (
    <main class={kinds.filter(Boolean).join(" ")} tabIndex={-1}>
      <header>
        <h1 class={title.tone} aria-live="polite">
          {title.text}
        </h1>
        {clock}
        {offers("note") && rows.length > 0 && (
          <IconButton
            icon="pencil"
            name={label("NOTES")}
            aria-pressed={isNoting}
            press={switchNoting}
          />
        )}
        <IconButton icon="help" name={label("HOW_TO_PLAY")} press={() => openDialog("help")} />
        <IconButton icon="menu" name={label("MENU")} press={() => openDialog("menu")} />
      </header>
      <div class="panel" tabIndex={0}>
        <section class="status" aria-live="polite">
          <p class={`subtitle ${subtitle.tone}`}>{subtitle.text}</p>
          {(notice.length > 0 || advice) && (
            <p class="notice card">
              {notice.join(" ")} {advice}
            </p>
          )}
        </section>
        <Messages />
        {extra}
        <Reasons />
        <Answers />
      </div>
      {board}
      <div class="controls">{isNoting ? <NoteButtons /> : controls}</div>
      {legend && (
        <dl class="legend">
          {legend.map(([key, meaning]) => (
            <div>
              <dt>{key}</dt>
              <dd>{meaning}</dd>
            </div>
          ))}
        </dl>
      )}
      <p class="unseen" aria-live="polite">
        {announcement}
      </p>
      <p class="unseen" aria-live="polite">
        {reasons?.title}
      </p>
    </main>
  );
}

function NoteButtons() {
  return (
    <div class="buttons">
      <Button press={() => command("play", "clear_notes")}>{label("CLEAR_NOTES")}</Button>
      <Button press={stopNoting} class="primary">
        {label("DONE")}
      </Button>
    </div>
  );
}

function Messages() {
  const isLoading = useLasting(!isLoaded.value) || (!isLoaded.value && waiting.value.length > 0);
  const isThinking = useLasting(isBusy.value);
  const loading = label(waiting.value.length ? "WAITING" : "LOADING");
  const advice = notedPlace.value === null ? "" : label("NOTES_BY_TAP");
  const trouble = failure.value ? label(failure.value) : warning.value;
  const canClose = message.value.text && !isLoading && !isBusy.value;
  return (
    <>
      <div class="trouble" role="alert" ref={useReveal(trouble)}>
        {trouble && <p>{trouble}</p>}
        {failure.value && failure.value !== "NEEDS_SIMD" && (
          <Button press={() => location.reload()}>{label("RELOAD")}</Button>
        )}
        {trouble && !failure.value && (
          <IconButton icon="close" name={label("CLOSE")} press={() => (warning.value = "")} />
        )}
      </div>
      <div class="message" ref={useReveal(message.value.text)}>
        <p class={message.value.tone} role="status">
          {isLoading && !failure.value ? loading : message.value.text || advice}
        </p>
        {isThinking && <Button press={() => command("cancel")}>{label("CANCEL")}</Button>}
        {canClose && <IconButton icon="close" name={label("CLOSE")} press={() => say("")} />}
        {(isLoading || isThinking) && !failure.value && (
          <Progress name={isLoading ? loading : screen.value.message.text} />
        )}
      </div>
    </>
  );
}

/** After the download, and for work that does not tell, it only shows that something goes on. */
export function Progress({ name }: { name: string }) {
  const share = progress.value;
  return (
    <progress
      aria-label={name}
      {...(share > 0 && share < 1 ? { value: share } : {})}
      key={share > 0 && share < 1}
    />
  );
}

function useLasting(condition: boolean): boolean {
  const [hasLasted, setLasted] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setLasted(condition), condition ? MOMENT : 0);
    return () => clearTimeout(timer);
  }, [condition]);
  return condition && hasLasted;
}

/** Beside the board on a wide screen. On a phone it is for screen readers, but in a review. */
function Answers() {
  const { palette, page } = view.value;
  const { rows } = screen.value;
  const list = useRef<HTMLDivElement>(null);
  useEffect(() => list.current?.scrollTo(0, page === "review" ? 0 : 1e6), [rows.length, page]);
  return (
    <div class="answers card" role="log" aria-label={label("ANSWERS")} tabIndex={0} ref={list}>
      {rows.length === 0 && <p class="muted">{label("NO_ANSWERS")}</p>}
      <ol>
        {rows.map((row, index) => (
          <li class={row.lit ? "lit" : ""}>
            <span class="number">{index + 1}</span>
            <span class="unseen">{`. ${aloud(palette, row.guess)}: `}</span>
            <Code palette={palette} pegs={row.guess} pins={row.answer.pins} />
            <Tray holes={palette.pegs} pins={row.answer.pins} />
            <span class="words">{row.answer.words}</span>
            {row.lit && <span class="unseen">{` (${label("IN_CONFLICT")})`}</span>}
            {row.suspected && <span class="unseen">{` (${label("SUSPECTED")})`}</span>}
            {row.remarks.map(({ text, tone }) => (
              <p class={tone}>{text}</p>
            ))}
          </li>
        ))}
      </ol>
    </div>
  );
}
