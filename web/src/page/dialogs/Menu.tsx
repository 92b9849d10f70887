import { useRef } from "preact/hooks";
import { languages } from "../../../generated/texts.json";
import { listCodes, share, why } from "../actions";
import { Button, Select, Switch } from "../controls";
import { closeDialog, openDialog, visit } from "../navigation";
import { type Label, label, options } from "../options";
import { setOption } from "../requests";
import { offers } from "../state";
import { Dialog } from "./Dialog";
import { exportGames, importGames } from "./Transfer";

const SWITCHES = { coach: "COACH", shapes: "SHAPES", timer: "TIMER" } as const;

export function Menu() {
  const picker = useRef<HTMLInputElement>(null);
  const closing = (action: () => unknown) => () => {
    closeDialog();
    action();
  };
  const moves: [string, Label, () => unknown][] = [
    ["why", "WHY", closing(why)],
    ["list_codes", "LIST_CODES", closing(listCodes)],
    ["give_up", "GIVE_UP", () => openDialog("give_up")],
  ];
  const items: [Label, () => unknown][] = [
    ["NEW_GAME", () => openDialog("new")],
    ["PUZZLES", () => visit("puzzle")],
    ["DAILY", () => visit("daily")],
    ["CALENDAR", () => openDialog("calendar")],
    ["PLAY_ID", () => openDialog("id")],
    ["SHARE_PUZZLE", closing(share)],
    ["BREAK_MY_CODE", () => visit("assist")],
    ["HOW_TO_PLAY", () => openDialog("help")],
    ["STATISTICS", () => openDialog("statistics")],
    ["HISTORY", () => openDialog("history")],
    ["EXPORT", closing(exportGames)],
    ["IMPORT", () => picker.current?.click()],
  ];
  const importChosen = () => {
    const file = picker.current?.files?.[0];
    if (file) closing(() => importGames(file))();
  };
  return (
    <Dialog title={label("MENU")}>
      <div class="links">
        {moves.map(
          ([action, name, press]) => offers(action) && <Button press={press}>{label(name)}</Button>,
        )}
      </div>
      <nav class="menu">
        {items.map(([name, press]) => (
          <Button press={press}>{label(name)}</Button>
        ))}
      </nav>
      <input
        type="file"
        accept=".json,application/json"
        hidden
        ref={picker}
        onChange={importChosen}
      />
      <h3 class="unseen">{label("OPTIONS")}</h3>
      {(["coach", "shapes", "timer"] as const).map((name) => (
        <Switch
          name={label(SWITCHES[name])}
          on={options.value[name]}
          change={(on) => setOption(name, on)}
        />
      ))}
      <Select
        name={label("THEME")}
        value={options.value.theme}
        among={[
          ["system", label("SYSTEM")],
          ["light", label("LIGHT")],
          ["dark", label("DARK")],
        ]}
        change={(theme) => setOption("theme", theme)}
      />
      <Select
        name={label("LANGUAGE")}
        value={options.value.language}
        among={Object.entries(languages).map(([code, { labels }]) => [code, labels.OWN_LANGUAGE])}
        change={(language) => setOption("language", language)}
      />
    </Dialog>
  );
}
