import type { FunctionComponent } from "preact";
import { VIEWS } from "../../generated/views";
import { DIALOGS } from "./dialogs";
import { Menu } from "./dialogs/Menu";
import { AskSecret, CopyByHand } from "./dialogs/prompts";
import { FilePicker, Transfer, transfer } from "./dialogs/Transfer";
import { failure } from "./engine";
import { dialog } from "./navigation";
import { label } from "./options";
import { attempt } from "./requests";
import { textToCopy } from "./sharing";
import { screen, view } from "./state";

export function App() {
  const View = VIEWS[screen.value.name as keyof typeof VIEWS];
  return (
    <>
      <View />
      <OpenDialog />
      <FilePicker />
    </>
  );
}

function OpenDialog() {
  const name = dialog.value ?? "";
  const dialogs: Record<string, FunctionComponent> = { ...DIALOGS, menu: Menu };
  const Chosen = dialogs[name];
  // The others would wait for the engine for ever, and hide the reason.
  if (Chosen && (!failure.value || name === "menu" || name === "help")) return <Chosen />;
  if (failure.value) return null;
  if (transfer.value) return <Transfer {...transfer.value} />;
  if (textToCopy.value) return <CopyByHand />;
  const palette = view.value.secret_palette;
  return (
    palette && (
      <AskSecret
        palette={palette}
        question={label("FRIEND_QUESTION")}
        submit={(secret) => attempt("set_secret", secret)}
        close={() => attempt("cancel_secret")}
      />
    )
  );
}
