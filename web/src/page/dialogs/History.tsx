// The list of past games, each of which opens in review.

import { useEffect, useState } from "preact/hooks";
import type { PastGames } from "../../protocol";
import { takeUp } from "../actions";
import { Button } from "../controls";
import { visit } from "../navigation";
import { label } from "../options";
import { Progress } from "../pages/Page";
import { ask } from "../requests";
import { Dialog } from "./Dialog";

export function History() {
  const [past, setPast] = useState<PastGames>();
  const [refusal, setRefusal] = useState("");
  const loadOlder = async () => {
    const games = past?.games ?? [];
    const { result, refusal } = await ask("past_games", games.length);
    setPast({ games: [...games, ...(result?.games ?? [])], has_more: Boolean(result?.has_more) });
    setRefusal(refusal);
  };
  useEffect(() => void loadOlder(), []);
  return (
    <Dialog title={label("HISTORY")}>
      {!past && <Progress name={label("HISTORY")} />}
      {past?.games.length === 0 && <p class="muted">{refusal || label("NO_HISTORY")}</p>}
      <ul class="past" aria-label={label("PAST_GAMES")}>
        {past?.games.map(([game, columns, isOver]) => (
          <li key={game}>
            <Button press={() => visit("review", { reviewed: game })}>
              {columns.map(([heading, value]) => (
                <span>
                  <small>{heading && `${heading}: `}</small>
                  {value}{" "}
                </span>
              ))}
            </Button>
            {!isOver && (
              <div class="links">
                <Button press={() => takeUp(game)}>{label("TAKE_UP")}</Button>
              </div>
            )}
          </li>
        ))}
      </ul>
      {past?.has_more && <Button press={loadOlder}>{label("OLDER_GAMES")}</Button>}
    </Dialog>
  );
}
