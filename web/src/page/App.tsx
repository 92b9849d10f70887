import type { FunctionComponent } from "preact";
import { textToCopy } from "./actions";
import { Calendar } from "./dialogs/Calendar";
import { Help } from "./dialogs/Help";
import { History } from "./dialogs/History";
import { Menu } from "./dialogs/Menu";
import { NewGame } from "./dialogs/NewGame";
import { AskId, AskRows, AskSecret, AskToGiveUp, CopyByHand } from "./dialogs/prompts";
import { Statistics } from "./dialogs/Statistics";
import { Transfer, transfer } from "./dialogs/Transfer";
import { failure } from "./engine";
import { dialog } from "./navigation";
import { label } from "./options";
import { Assist } from "./pages/Assist";
import { Play } from "./pages/Play";
import { Puzzle } from "./pages/Puzzle";
import { Review } from "./pages/Review";
import { ask } from "./requests";
import { view } from "./state";

const PAGES: Record<string, FunctionComponent> = { puzzle: Puzzle, assist: Assist, review: Review };
const DIALOGS = {
  menu: Menu,
  new: NewGame,
  id: AskId,
  statistics: Statistics,
  history: History,
  calendar: Calendar,
  give_up: AskToGiveUp,
  help: Help,
  paste: AskRows,
  watch: AskSecretToWatch,
};

export function App() {
  const Shown = PAGES[view.value.page] ?? Play;
  return (
    <>
      <Shown />
      <OpenDialog />
    </>
  );
}

function OpenDialog() {
  const name = dialog.value;
  // The others would wait for the engine for ever, and hide the reason.
  if (name && (!failure.value || name === "menu" || name === "help")) {
    const Chosen = DIALOGS[name];
    return <Chosen />;
  }
  if (failure.value) return null;
  if (transfer.value) return <Transfer {...transfer.value} />;
  if (textToCopy.value) return <CopyByHand />;
  const palette = view.value.secret_palette;
  return (
    palette && (
      <AskSecret
        palette={palette}
        question={label("FRIEND_QUESTION")}
        submit={(secret) => ask("play", "set_secret", secret)}
        close={() => ask("play", "cancel_secret")}
      />
    )
  );
}

function AskSecretToWatch() {
  return (
    <AskSecret
      palette={view.value.palette}
      question={label("WATCH_QUESTION")}
      submit={(secret) => ask("assist", "watch", secret)}
    />
  );
}
