// A game beside its review.

import { useState } from "preact/hooks";
import { Board } from "../board/Board";
import { Button, Select } from "../controls";
import { label } from "../options";
import { Page } from "../parts/Page";
import { send } from "../requests";
import { isOpen, screen, view } from "../state";

export function View() {
  return (
    <Page
      board={<Board />}
      extra={screen.value.chart.length > 1 && <Chart />}
      controls={isOpen("retry") && <Retry />}
    />
  );
}

function Retry() {
  const [row, setRow] = useState(1);
  return (
    <div class="choices">
      <Button once press={() => send("retry", row)}>
        {label("RETRY")}
      </Button>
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
