// What the player has noted: for each place, the colours that are left.

import { Button } from "../controls";
import { notedPlace } from "../notes";
import { actionLabel, label } from "../options";
import { screen, view } from "../state";
import { Peg } from "./pieces";

export function Notes() {
  const { palette, places, notes } = view.value;
  const { marks } = screen.value;
  if (notedPlace.value === null && !marks.flat().some(Boolean)) return null;
  const name = (line: string[], place: number) =>
    [places[place], ...(notes[place] ?? []).filter((_, color) => line[color])].join("; ");
  return (
    <div class="notes" role="group" aria-label={actionLabel("notes")}>
      {marks.map((line, place) => (
        <Button
          aria-label={name(line, place)}
          aria-pressed={place === notedPlace.value}
          press={() => (notedPlace.value = place === notedPlace.value ? null : place)}
        >
          {place === 0 ? (
            <span data-mark={label("ALL")} />
          ) : line.includes("held") ? (
            <Peg palette={palette} color={line.indexOf("held")} />
          ) : (
            <span class="left" style={{ "--half": Math.ceil(line.length / 2) }}>
              {line.map((mark, color) => (
                <Peg palette={palette} color={color} mark={mark} />
              ))}
            </span>
          )}
        </Button>
      ))}
    </div>
  );
}
