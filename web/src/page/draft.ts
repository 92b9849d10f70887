// A row while it is being entered.

import { batch, signal } from "@preact/signals";
import { empty_hole } from "../../generated/texts.json";
import type { Palette } from "../protocol";

export type Pegs = (number | null)[];

export class Draft {
  readonly pegs = signal<Pegs>([]);
  /** The hole that the next peg goes into; null when the row is full and none is chosen. */
  readonly cursor = signal<number | null>(0);
  /** Whether the row was filled for the player, so that a first peg starts it anew. */
  private isOffered = false;
  private lastColor = 0;
  private held: Pegs = [];

  constructor(public palette: Palette) {
    this.clear();
  }

  /** With blanks one peg will do, but not an untouched row. */
  get isComplete(): boolean {
    const pegs = this.pegs.value;
    return this.palette.blanks ? pegs.some((peg) => peg !== null) : !pegs.includes(null);
  }

  get text(): string {
    // A peg of no colour is a hole that a pasted row left open.
    const symbols = this.pegs.value.map((peg) =>
      peg === null ? null : (this.palette.colors[peg]?.symbol ?? "?"),
    );
    while (!this.isComplete && symbols.length && !symbols[symbols.length - 1]) symbols.pop();
    return symbols.map((symbol) => symbol ?? empty_hole).join("");
  }

  clear(): void {
    this.hold(Array.from({ length: this.palette.pegs }, (_, place) => this.held[place] ?? null));
  }

  /** The pegs that the notes hold. Each row starts with them, and this one gets any change. */
  startWith(held: Pegs): void {
    const isSame = (place: number) => (held[place] ?? null) === (this.held[place] ?? null);
    const pegs = this.pegs.value.map((peg, place) => (isSame(place) ? peg : (held[place] ?? null)));
    if (!pegs.every((_, place) => isSame(place))) this.hold(pegs);
    this.held = held;
  }

  hold(pegs: Pegs, cursor = pegs.indexOf(null)): void {
    this.isOffered = false;
    batch(() => {
      this.pegs.value = pegs;
      this.cursor.value = cursor < 0 ? null : cursor;
    });
  }

  offer(pegs: Pegs): void {
    this.hold(pegs);
    this.isOffered = true;
  }

  /** Returns the hole that took the peg, if any did. */
  add(color: number): number | null {
    if (this.isOffered) this.clear();
    const place = this.cursor.value;
    if (place !== null) this.put(place, color);
    return place;
  }

  put(place: number, color: number | null): void {
    const pegs = this.pegs.value.map((peg, index) => (index === place ? color : peg));
    this.lastColor = color ?? this.lastColor;
    this.hold(pegs, pegs.includes(null, place) ? pegs.indexOf(null, place) : undefined);
  }

  choose(place: number): void {
    this.hold(this.pegs.value, (place + this.palette.pegs) % this.palette.pegs);
  }

  move(step: number): void {
    this.choose((this.cursor.value ?? (step > 0 ? -1 : 0)) + step);
  }

  cycle(step: number): void {
    const place = this.cursor.value ?? this.palette.pegs - 1;
    const count = this.palette.colors.length;
    this.put(place, ((this.pegs.value[place] ?? (step > 0 ? -1 : 0)) + step + count) % count);
    this.choose(place);
  }

  swap(one: number, other: number): void {
    const pegs = [...this.pegs.value];
    [pegs[one], pegs[other]] = [pegs[other] ?? null, pegs[one] ?? null];
    this.hold(pegs);
  }

  /** Removes the chosen peg, or else the nearest to its left, or else the last. */
  backspace(): void {
    const filled = this.pegs.value.flatMap((peg, place) => (peg === null ? [] : [place]));
    const place = filled.filter((each) => each <= (this.cursor.value ?? Infinity)).pop();
    const last = place ?? filled.pop();
    if (last !== undefined) this.put(last, null);
  }

  /** Fills the empty holes with the colour placed last; without repeats, with unused ones. */
  fill(): void {
    const pegs = this.pegs.value;
    const unused = [...this.palette.colors.keys()].filter((color) => !pegs.includes(color));
    const filler = () => (this.palette.repeats ? this.lastColor : (unused.shift() ?? null));
    this.hold(pegs.map((peg) => peg ?? filler()));
  }
}
