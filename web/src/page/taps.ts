// The second half of a double tap, which was aimed at the screen that the first half saw.

const DOUBLE_TAP = { milliseconds: 350, pixels: 16 };

let lastTap: { click: MouseEvent; control: Element } | undefined;
let isSecond = false;

export function startWatchingTaps(): void {
  addEventListener("pointerdown", dropIfAstray, { capture: true });
  addEventListener("click", noteClick, { capture: true });
}

/** Whether the click in hand is the second half of a double tap. */
export function isSecondTap(): boolean {
  return isSecond;
}

function followsLastTap(event: MouseEvent): boolean {
  const first = lastTap?.click;
  return (
    first !== undefined &&
    event.timeStamp - first.timeStamp < DOUBLE_TAP.milliseconds &&
    Math.hypot(event.x - first.x, event.y - first.y) < DOUBLE_TAP.pixels
  );
}

/** A second tap does nothing if the first has put something else under the finger. */
function dropIfAstray(event: MouseEvent): void {
  if (!lastTap || !followsLastTap(event)) return;
  const { click, control } = lastTap;
  if (control.contains(document.elementFromPoint(click.x, click.y))) return;
  event.stopPropagation();
  event.preventDefault();
}

function noteClick(click: MouseEvent): void {
  // A key's click has no detail, and a label passes its click on to its box.
  const isTap = click.detail > 0 && click.timeStamp !== lastTap?.click.timeStamp;
  isSecond = isTap && followsLastTap(click);
  if (!isTap) return;
  dropIfAstray(click);
  const target = click.target as Element;
  lastTap = isSecond ? undefined : { click, control: target.closest("button, label") ?? target };
}
