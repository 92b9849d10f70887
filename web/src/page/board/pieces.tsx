// Pegs and the tray of answer pegs. They are pictures: their words stand elsewhere.

import type { Answer, Palette } from "../../protocol";
import type { Pegs } from "../draft";
import { options } from "../options";

const AS_TEXT = "\ufe0e"; // Or a phone would draw some shapes as emoji.

/** `mark` is a note on it, or that a reason cites it. */
export function Peg(props: { palette: Palette; color: number | null; mark?: string }) {
  const { palette, color, mark = "" } = props;
  const look = palette.colors[color ?? -1];
  if (!look) return <span class="socket" />;
  if (palette.blanks && color === palette.colors.length - 1)
    return <span class={`peg blank ${mark}`} />;
  return (
    <span
      class={`peg ${look.is_light ? "light" : ""} ${mark}`}
      style={{ "--rgb": look.rgb }}
      data-mark={options.value.shapes ? look.shape + AS_TEXT : look.symbol}
      aria-hidden="true"
      key={color}
    />
  );
}

export function Code({ palette, pegs, cited }: { palette: Palette; pegs: Pegs; cited?: number[] }) {
  return (
    <span class="code" style={{ "--pegs": pegs.length }}>
      {pegs.map((color, place) => (
        <Peg palette={palette} color={color} mark={cited?.includes(place) ? "cited" : ""} />
      ))}
    </span>
  );
}

export function Tray(props: { holes: number; answer?: Answer | null; class?: string }) {
  const { blacks, whites } = props.answer ?? { blacks: 0, whites: 0 };
  const kind = (hole: number) => (hole < blacks ? "black" : hole < blacks + whites ? "white" : "");
  return (
    <span class={`tray ${props.class ?? ""}`} style={{ "--columns": Math.ceil(props.holes / 2) }}>
      {Array.from({ length: props.holes }, (_, hole) => (
        <i class={kind(hole)} style={{ "--order": hole }} />
      ))}
    </span>
  );
}

export function pegName(palette: Palette, color: number | null): string {
  return palette.colors[color ?? -1]?.name ?? palette.empty;
}

export function aloud(palette: Palette, pegs: Pegs): string {
  return pegs.map((color) => pegName(palette, color)).join(", ");
}
