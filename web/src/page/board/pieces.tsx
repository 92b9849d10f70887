// Pegs and the tray of answer pegs. They are pictures: their words stand elsewhere.

import type { Palette } from "../../../generated/shapes";
import type { Pegs } from "../draft";
import { options } from "../options";

const AS_TEXT = "\ufe0e"; // Or a phone would draw some shapes as emoji.

/** `mark` is a note on it, or that a reason cites it. */
export function Peg(props: {
  palette: Palette;
  color: number | null;
  mark?: string;
  pin?: string | undefined;
}) {
  const { palette, color, mark = "" } = props;
  const look = palette.colors[color ?? -1];
  const pin = palette.pins_by_place && pinKind(props.pin);
  const badge = pin && <i class={pin} />;
  if (color === null) return <span class="socket" />;
  if (!look) return <span class="peg open" data-mark="?" aria-hidden="true" />;
  if (palette.blanks && color === palette.colors.length - 1)
    return <span class={`peg blank ${mark}`}>{badge}</span>;
  return (
    <span
      class={`peg ${look.is_light ? "light" : ""} ${mark}`}
      style={{ "--rgb": look.rgb }}
      data-mark={options.value.shapes ? look.shape + AS_TEXT : look.symbol}
      aria-hidden="true"
      key={color}
    >
      {options.value.shapes && <small data-mark={look.symbol} />}
      {badge}
    </span>
  );
}

export function Code(props: { palette: Palette; pegs: Pegs; cited?: number[]; pins?: string }) {
  const { palette, pegs, cited, pins } = props;
  return (
    <span class="code" style={{ "--pegs": pegs.length }}>
      {pegs.map((color, place) => (
        <Peg
          palette={palette}
          color={color}
          mark={cited?.includes(place) ? "cited" : ""}
          pin={pins?.[place]}
        />
      ))}
    </span>
  );
}

export function pinKind(pin = ""): string {
  return { "+": "black", "-": "white", "?": "unknown" }[pin] ?? "";
}

export function Tray(props: { holes: number; pins?: string; class?: string }) {
  return (
    <span class={`tray ${props.class ?? ""}`} style={{ "--columns": Math.ceil(props.holes / 2) }}>
      {Array.from({ length: props.holes }, (_, hole) => (
        <i class={pinKind(props.pins?.[hole])} style={{ "--order": hole }} />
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
