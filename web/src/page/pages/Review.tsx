// A game beside its review.

import { useState } from "preact/hooks";
import { reset, share, takeUp } from "../actions";
import { Board } from "../board/Board";
import { Button, Select } from "../controls";
import { currentEntry } from "../entry";
import { type Keys, useKeys } from "../keys";
import { goBack, visit } from "../navigation";
import { label } from "../options";
import { command } from "../requests";
import { offers, screen, view } from "../state";
import { Page } from "./Page";

const isLatestGame = () => [view.value.game, ""].includes(currentEntry().reviewed);
const keys = (): Keys => ({ escape: goBack, r: isLatestGame() ? reset : undefined });

export function Review() {
  useKeys(keys);
  return (
    <Page
      board={<Board takesPegs={false} />}
      extra={screen.value.chart.length > 1 && <Chart />}
      controls={
        <>
          {offers("retry") && <Retry />}
          <div class="buttons">
            <Button press={goBack}>{label("BACK")}</Button>
            <Button press={share}>{label("SHARE")}</Button>
            {offers("take_up") && (
              <Button press={() => takeUp(currentEntry().reviewed)}>{label("TAKE_UP")}</Button>
            )}
            {isLatestGame() && (
              <Button press={reset} class="primary">
                {label("RESET")}
              </Button>
            )}
          </div>
        </>
      }
    />
  );
}

function Retry() {
  const [row, setRow] = useState(1);
  const retry = async () => {
    if (await command("retry", row)) visit("");
  };
  return (
    <div class="choices">
      <Button press={retry}>{label("RETRY")}</Button>
      <Select
        name={label("RETRY")}
        value={row}
        among={screen.value.rows.map((_, index) => [index + 1, String(index + 1)])}
        change={setRow}
      />
    </div>
  );
}

/** The codes left by row, on a logarithmic scale, where equally good guesses make equal steps. */
function Chart() {
  const counts = screen.value.chart;
  const [left, width, floor, height] = [24, 292, 92, 66];
  const tallest = Math.log(Math.max(...counts) + 1);
  const points = counts.map((count, row) => ({
    x: left + (width * row) / (counts.length - 1),
    y: floor - (height * Math.log(count + 1)) / tallest,
  }));
  const line = points.map(({ x, y }) => `${x},${y}`).join(" ");
  const every = Math.ceil(counts.length / 9);
  const name = `${label("CODES_LEFT")}: ${counts.join(", ")}`;
  return (
    <svg class="chart card" viewBox="0 0 340 114" role="img" aria-label={name}>
      <text x="332" y="14" class="title">
        {label("CODES_LEFT")}
      </text>
      <polygon points={`${left},${floor} ${line} ${left + width},${floor}`} />
      <polyline points={line} />
      {points.map(({ x, y }, row) => (
        <g class={counts[row] ? "" : "bad"}>
          <circle cx={x} cy={y} r="3.2" />
          {row % every === 0 && (
            <>
              <text x={x} y={y - 8}>
                {view.value.chart[row]}
              </text>
              <text x={x} y={floor + 16} class="muted">
                {row || ""}
              </text>
            </>
          )}
        </g>
      ))}
    </svg>
  );
}
