// Telling the second half of a double tap, which was aimed at the screen that the first half saw.

const DOUBLE_TAP = { milliseconds: 350, pixels: 16 };

let lastTap: MouseEvent | undefined;
let firstHalf: Element | undefined;

export function startWatchingTaps(): void {
  addEventListener("click", noteTap, { capture: true });
}

/** If the click in hand is the second half of a double tap: what the first half has hit. */
export function firstHalfOfTap(): Element | undefined {
  return firstHalf;
}

function noteTap(tap: MouseEvent): void {
  const isSecond =
    lastTap !== undefined &&
    tap.timeStamp - lastTap.timeStamp < DOUBLE_TAP.milliseconds &&
    Math.hypot(tap.x - lastTap.x, tap.y - lastTap.y) < DOUBLE_TAP.pixels;
  firstHalf = isSecond ? (lastTap?.target as Element) : undefined;
  lastTap = tap.detail && !isSecond ? tap : undefined; // A key's click has no detail.
}
