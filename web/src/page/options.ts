// The player's options, and the texts in the language chosen.

import { computed, effect, signal } from "@preact/signals";
import { languages } from "../../generated/texts.json";
import type { Options } from "../../generated/shapes";
import { keep, recall } from "./memory";

type Language = keyof typeof languages;
export type Label = keyof typeof languages.en.labels;

const isSpoken = (code: string): code is Language => code in languages;
export const browserLanguage =
  navigator.languages.map((tag) => tag.slice(0, 2)).find(isSpoken) ?? "en";

/** The engine has the last word on these. Until it has loaded, they are as last seen. */
export const options = signal<Options>({
  coach: false,
  moves_on: false,
  maximized: false,
  shapes: false,
  timer: false,
  theme: "system",
  language: browserLanguage,
  ...(recall("localStorage", "options") as Options | null),
});

export const texts = computed(() => {
  const { language } = options.value;
  return languages[isSpoken(language) ? language : "en"];
});

/** A label, with `values` in place of its {}. */
export function label(name: Label, ...values: (string | number)[]): string {
  return texts.value.labels[name].replace(/{}/g, () => String(values.shift()));
}

export function actionLabel(name: string): string {
  const labels: Record<string, string> = texts.value.actions;
  return labels[name] ?? "";
}

export function startApplyingOptions(): void {
  effect(() => {
    keep("localStorage", "options", options.value);
    document.documentElement.lang = options.value.language;
    document.documentElement.dataset.theme = options.value.theme;
    colorBrowserBar();
  });
  matchMedia("(prefers-color-scheme: dark)").onchange = colorBrowserBar;
}

function colorBrowserBar(): void {
  const color = getComputedStyle(document.documentElement).getPropertyValue("--window");
  document.querySelector("meta[name=theme-color]")?.setAttribute("content", color);
}
