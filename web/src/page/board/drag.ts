// Dragging a peg, by finger or mouse.

const SLACK = 10; // Pixels that a tap may wander.

/** `drop` gets the hole of the active row on which the peg was let go, if any. */
export function startDrag(down: PointerEvent, drop: (place: number | null) => void): void {
  const source = down.currentTarget as HTMLElement;
  const peg = source.querySelector<HTMLElement>(".peg");
  if (!peg || !down.isPrimary || down.button !== 0) return;
  const { width } = peg.getBoundingClientRect();
  const ghost = peg.cloneNode() as HTMLElement;
  ghost.classList.add("dragged");
  ghost.style.setProperty("--size", `${width}px`);
  const listening = new AbortController();
  const { signal } = listening;

  const move = ({ clientX: x, clientY: y }: PointerEvent) => {
    if (!ghost.isConnected && Math.hypot(x - down.clientX, y - down.clientY) < SLACK) return;
    Object.assign(ghost.style, { left: `${x}px`, top: `${y}px` });
    if (!ghost.isConnected) document.body.append(ghost);
  };
  const end = (event: PointerEvent) => {
    const target = document.elementFromPoint(event.clientX, event.clientY)?.closest("button");
    // Let go where it was taken up, it is a tap, which the click that follows deals with.
    if (ghost.isConnected && event.type === "pointerup" && target !== source) {
      const place = target?.dataset.place;
      drop(place === undefined ? null : Number(place));
    }
    ghost.remove();
    listening.abort();
  };
  addEventListener("pointermove", move, { signal });
  addEventListener("pointerup", end, { signal });
  addEventListener("pointercancel", end, { signal });
}
