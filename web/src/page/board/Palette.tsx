import type { Palette as Colors } from "../../../generated/shapes";
import { IconButton } from "../controls";
import { label } from "../options";
import { startDrag } from "./drag";
import { Peg } from "./pieces";

interface Props {
  palette: Colors;
  add: (color: number) => void;
  remove: () => void;
  drop?: (place: number, color: number) => void;
  marks?: string[];
  /** For a screen reader, in place of the colours' own. */
  names?: string[];
}

export function Palette({ palette, add, remove, drop, marks, names }: Props) {
  const drag = (event: PointerEvent, color: number) => {
    if (drop) startDrag(event, (place) => place !== null && drop(place, color));
  };
  const keys = palette.colors.length + 1;
  return (
    <div
      class={keys > 7 ? "palette many" : "palette"}
      style={{ "--keys": keys, "--half": Math.ceil(keys / 2) }}
      role="group"
      aria-label={label("PALETTE")}
      // A click leaves the focus where it is, so that Enter still checks the row.
      onMouseDown={(event) => event.preventDefault()}
    >
      {palette.colors.map(({ name }, color) => (
        <button
          type="button"
          aria-label={names?.[color] ?? name}
          onClick={() => add(color)}
          onPointerDown={(event) => drag(event, color)}
        >
          <Peg palette={palette} color={color} mark={marks?.[color]} />
        </button>
      ))}
      <IconButton icon="backspace" name={label("REMOVE_PEG")} press={remove} />
    </div>
  );
}
