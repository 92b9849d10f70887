import { useEffect, useState } from "preact/hooks";
import type { StatisticsReport as Found } from "../../../generated/shapes";
import type { Reply } from "../../protocol";
import { Select } from "../controls";
import { actionLabel, label } from "../options";
import { Progress } from "../parts/Progress";
import { ask, askInBackground } from "../requests";
import { Dialog } from "./Dialog";

type Figures<Value> = [name: string, value: Value][];

export function Statistics() {
  const [reply, setReply] = useState<Reply<Found>>();
  const [skills, setSkills] = useState<Figures<number> | null>(null);
  useEffect(() => {
    void ask("statistics").then(setReply);
    void askInBackground("skills").then(({ result }) => setSkills(result));
  }, []);
  const found = reply?.result;
  return (
    <Dialog title={actionLabel("statistics")}>
      {!reply && <Progress name={actionLabel("statistics")} />}
      {found && <Numbers kind="totals" figures={found.standing} />}
      {found?.groups.length ? (
        <Groups {...found} />
      ) : (
        reply && <p class="muted">{reply.refusal || label("NO_STATISTICS")}</p>
      )}
      {skills && skills.length > 0 && (
        <>
          <h3>{label("SKILL_TREND")}</h3>
          <Bars figures={skills} mark={null} />
        </>
      )}
      {found && found.techniques.length > 0 && (
        <>
          <h3>{actionLabel("puzzle")}</h3>
          <Numbers kind="lines" figures={found.levels} />
          <h3>{label("TECHNIQUES")}</h3>
          <Numbers kind="lines" figures={found.techniques} />
        </>
      )}
    </Dialog>
  );
}

function Groups({ overall, groups }: Found) {
  const [chosen, choose] = useState(0);
  const group = groups[chosen];
  return (
    <div class="statistics">
      <p class="muted">{overall}</p>
      <Select
        name={label("BOARD_AND_RULES")}
        value={chosen}
        among={groups.map(({ title }, index) => [index, title])}
        change={choose}
      />
      {group && (
        <>
          <Numbers kind="totals" figures={group.totals} />
          <h3>{label("GUESSES_NEEDED")}</h3>
          <Bars figures={group.guesses_needed} mark={group.perfect_guesses} />
          <Numbers kind="lines" figures={group.guesses} />
          <h3>{label("ACCUSATIONS")}</h3>
          <Numbers kind="lines" figures={group.accusations} />
        </>
      )}
    </div>
  );
}

function Numbers({ kind, figures }: { kind: string; figures: Figures<string | number> }) {
  return (
    <dl class={kind}>
      {figures.map(([name, value]) => (
        <div>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

/** `mark` is a line, at a position that counts the bars from 1. */
function Bars({ figures, mark }: { figures: Figures<number>; mark: number | null }) {
  const most = Math.max(1, ...figures.map(([, count]) => count));
  const inWords = figures.map((figure) => figure.join(": ")).join(", ");
  return (
    <div class="bars card" role="img" aria-label={inWords}>
      {figures.map(([name, count]) => (
        <div>
          <b>{count || ""}</b>
          <i class={count ? "" : "none"} style={{ "--share": count / most }} />
          <span class="muted">{name}</span>
        </div>
      ))}
      {mark && (
        <span class="mark" style={{ "--at": (mark - 0.5) / figures.length }}>
          {label("PERFECT_PLAY")}
        </span>
      )}
    </div>
  );
}
