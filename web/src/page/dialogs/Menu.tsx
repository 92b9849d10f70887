import { languages } from "../../../generated/texts.json";
import { Select, Switch } from "../controls";
import { label, options } from "../options";
import { Actions } from "../parts/Actions";
import { setOption } from "../requests";
import { Dialog } from "./Dialog";

const SWITCHES = { coach: "COACH", shapes: "SHAPES", timer: "TIMER" } as const;

export function Menu() {
  return (
    <Dialog title={label("MENU")}>
      <div class="links">
        <Actions place="link" />
      </div>
      <nav class="menu">
        <Actions place="menu" />
      </nav>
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
