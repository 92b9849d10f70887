// What the page shows. It all comes from the engine, but for the view that stands in until then.

import { batch, computed, signal } from "@preact/signals";
import type { Reply, Text, View, Wish } from "../protocol";
import { BUILD } from "./engine";
import { currentEntry } from "./entry";
import { keep, recall } from "./memory";
import { label, texts } from "./options";

const SILENCE: Text = { text: "", tone: "" };

export const view = signal(likelyView());
export const screen = computed(() => view.value.screen);
export const wish = signal<Wish>(["code", null]);
export const isLoaded = signal(false);
export const isBusy = signal(false);
export const warning = signal("");
/** For a screen reader alone. */
export const announcement = signal("");

/** A refusal, or the page's own word. It stands in front of the screen's message for a while. */
const aside = signal<Text | null>(null);
export const message = computed(() => aside.value ?? screen.value.message);
let hasWarnedOfStorage = false;

export function say(text: string, tone = ""): void {
  aside.value = text ? { text, tone } : null;
}

export function offers(action: string): boolean {
  return screen.value.actions.includes(action);
}

export function show(reply: Reply): void {
  const said = ({ page, screen }: View) => JSON.stringify([page, screen.turn, screen.message]);
  const warnings = [...reply.warnings];
  if (reply.is_unsaved && !hasWarnedOfStorage) {
    hasWarnedOfStorage = true;
    warnings.push(label("NOT_SAVING"));
  }
  batch(() => {
    if (said(reply.view) !== said(view.value)) say("");
    if (warnings.length) warning.value = warnings.join(" ");
    view.value = reply.view;
    wish.value = reply.wish;
    isBusy.value = reply.busy;
    isLoaded.value = true;
  });
  if (reply.view.page === "play") keep("localStorage", "view", { build: BUILD, ...reply.view });
}

/** The game as it was last seen, if the engine is going to open it, and else a new classic one. */
function likelyView(): View {
  const last = recall("localStorage", "view") as (View & { build: string }) | null;
  const { game } = currentEntry();
  if (last?.build === BUILD) {
    const isUnfinished = last.screen.rows.length > 0 && !last.screen.ending;
    if (game ? game === last.game : isUnfinished && !location.hash) {
      const screen = { ...last.screen, game_number: 0, suggestion: null, message: SILENCE };
      return { ...last, screen, secret_palette: null };
    }
  }
  return texts.value.opening;
}
