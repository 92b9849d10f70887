// Carrying out the actions of the engine's table.

import type { ActionName } from "../../generated/shapes";
import { DIALOGS } from "./dialogs";
import { exportGames, chooseFileToImport } from "./dialogs/Transfer";
import { closeDialog, openDialog } from "./navigation";
import { ask, showRefusal } from "./requests";
import { share } from "./sharing";
import { screen } from "./state";

/** The actions that the page begins by itself. Any other is the navigator's. */
export type LocalActions = Partial<Record<ActionName, () => unknown>>;

const ON_EVERY_SCREEN: LocalActions = {
  share,
  share_result: share,
  export: exportGames,
  import: chooseFileToImport,
};

export function perform(name: string, local: LocalActions = {}): void {
  if (name in DIALOGS) {
    openDialog(name);
    return;
  }
  closeDialog();
  const begin = { ...ON_EVERY_SCREEN, ...local }[name as ActionName];
  if (begin) begin();
  else void ask("do", name, [], screen.value.turn || null).then(showRefusal);
}
