// What an entry of the browser's history stands for, beyond its address.

import type { Choice } from "../protocol";

export type DialogName =
  | "menu"
  | "new"
  | "id"
  | "statistics"
  | "history"
  | "help"
  | "watch"
  | "paste"
  | "calendar"
  | "give_up";

export interface Entry {
  game: string;
  /** For drawing another game, if that one had no move and so was not stored. */
  choice: Choice | null;
  reviewed: string;
  dialog: DialogName | null;
  /** Whether Back stays within the game. */
  follows: boolean;
}

export function currentEntry(): Entry {
  const blank: Entry = { game: "", choice: null, reviewed: "", dialog: null, follows: false };
  return { ...blank, ...(history.state as Entry | null) };
}
