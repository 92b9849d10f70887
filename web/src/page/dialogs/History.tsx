// The list of games. A finished one opens in review, and any other entry is taken up.

import { useEffect, useState } from "preact/hooks";
import type { PastGame, PastGames } from "../../../generated/shapes";
import { Button } from "../controls";
import { closeDialog } from "../navigation";
import { actionLabel, label } from "../options";
import { Progress } from "../parts/Progress";
import { ask, send } from "../requests";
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
    <Dialog title={actionLabel("history")}>
      {!past && <Progress name={actionLabel("history")} />}
      {past?.games.length === 0 && <p class="muted">{refusal || label("NO_HISTORY")}</p>}
      <ul class="past" aria-label={label("PAST_GAMES")}>
        {past?.games.map((game) => (
          <Entry key={game.key} game={game} />
        ))}
      </ul>
      {past?.has_more && <Button press={loadOlder}>{label("OLDER_GAMES")}</Button>}
    </Dialog>
  );
}

function Entry({ game }: { game: PastGame }) {
  const review = () => {
    closeDialog();
    void send("review_game", game.key);
  };
  const takeUp = () => {
    closeDialog();
    void send("take_up", game.screen, game.key);
  };
  return (
    <li>
      <Button press={game.opens_in_review ? review : takeUp}>
        {game.columns.map(([heading, value]) => (
          <span>
            <small>{heading && value && `${heading}: `}</small>
            {value}{" "}
          </span>
        ))}
      </Button>
      {!game.opens_in_review && (
        <div class="links">
          <Button press={takeUp}>{actionLabel("take_up_reviewed")}</Button>
          {game.has_review && <Button press={review}>{actionLabel("review")}</Button>}
        </div>
      )}
    </li>
  );
}
