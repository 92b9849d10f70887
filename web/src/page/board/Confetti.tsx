// A small celebration, for a win that the player has just seen happen.

import { useMemo, useRef } from "preact/hooks";
import { screen, view } from "../state";

const PIECES = 48;

export function Confetti() {
  const { earned, ending, key } = screen.value;
  const seenRunning = useRef("");
  if (!ending) seenRunning.current = key;
  const { colors } = view.value.palette;
  const pieces = useMemo(
    () =>
      Array.from({ length: PIECES }, (_, piece) => ({
        "--rgb": colors[piece % colors.length]?.rgb,
        "--x": Math.random(),
        "--y": Math.random(),
      })),
    [earned],
  );
  if (!earned || seenRunning.current !== key) return null;
  return (
    <div class="confetti" aria-hidden="true">
      {pieces.map((style) => (
        <i style={style} />
      ))}
    </div>
  );
}
