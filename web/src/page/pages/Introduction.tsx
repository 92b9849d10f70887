// For a first visit. It lies over rows that are still empty, so that play can start at once.

import { effect, signal } from "@preact/signals";
import type { VNode } from "preact";
import { Button } from "../controls";
import { Examples } from "../dialogs/Help";
import { waiting } from "../guessing";
import { keep, recall } from "../memory";
import { label } from "../options";
import { screen } from "../state";

const isDone = signal(Boolean(recall("localStorage", "introduced")));
effect(() => {
  if (screen.value.rows.length || screen.value.ending || waiting.value.length) isDone.value = true;
});
effect(() => keep("localStorage", "introduced", isDone.value));

export function Introduction({ otherwise }: { otherwise: VNode }) {
  if (isDone.value) return otherwise;
  return (
    <section class="introduction card" aria-label={label("HOW_TO_PLAY")}>
      <h2>{label("BREAK_THE_CODE")}</h2>
      <p>{label("INTRODUCTION")}</p>
      <Examples count={2} />
      {screen.value.may_cheat && <p>{label("INTRODUCTION_CHEAT")}</p>}
      <Button press={() => (isDone.value = true)}>{label("PLAY")}</Button>
    </section>
  );
}
