// Returns what is wrong with the layout of the open dialog, or else of the page, as sentences.
async () => {
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  const top = document.querySelector("dialog[open]") ?? document.querySelector("main");
  const faults = [];
  const report = (part, fault) =>
    faults.push(`${(part.ariaLabel || part.innerText || part.className).slice(0, 30)}: ${fault}`);
  const box = (part) => part.getBoundingClientRect();
  const isUnseen = (part) =>
    part !== top && (getComputedStyle(part).clipPath !== "none" || isUnseen(part.parentElement));
  const isShown = (part) => part.getClientRects().length && !isUnseen(part);
  const shown = (selector) => [...top.querySelectorAll(selector)].filter(isShown);
  const isHit = (part, x, y) => part.contains(document.elementFromPoint(x, y));
  const isWhollyHit = (part) => {
    const { left, right, top, bottom } = box(part);
    const [x, y] = [(left + right) / 2, (top + bottom) / 2];
    const points = [
      [x, y],
      [left + 3, y],
      [right - 3, y],
      [x, top + 3],
      [x, bottom - 3],
    ];
    return points.every((point) => isHit(part, ...point));
  };

  const { scrollWidth, scrollHeight } = document.documentElement;
  if (scrollWidth > innerWidth || scrollHeight > innerHeight) faults.push("the page scrolls");

  const scrollers = shown("div:not(.row), section, ul").filter(
    (part) => getComputedStyle(part).overflowY === "auto",
  );
  const positions = scrollers.map((part) => part.scrollTop);
  for (const part of scrollers) {
    if (part.scrollWidth > part.clientWidth) report(part, "scrolls sideways");
    const isCramped = part.clientHeight < Math.min(part.scrollHeight, 50);
    if (isCramped) report(part, "is too low to read");
  }

  const AT_HAND = "header button, .controls button, .palette button, .notes button, [data-place]";
  for (const part of shown(AT_HAND)) if (!isWhollyHit(part)) report(part, "cannot be hit");

  for (const part of shown("button, select, input")) {
    if (box(part).height < 43.5 || box(part).width < 18) report(part, "is too small");
    if (part.innerText && part.matches("button") && part.scrollWidth > part.clientWidth)
      report(part, "spills its words");
    const { left, right } = box(part);
    const canBeReached = ["center", "end", "start"].some((block) => {
      part.scrollIntoView({ block });
      const { x, y, width, height } = box(part);
      return isHit(part, x + width / 2, y + height / 2);
    });
    if (!canBeReached || left < 0 || right > innerWidth) report(part, "cannot be scrolled to");
  }

  for (const part of shown("h1, h2, p, dd").filter((part) => part.innerText)) {
    for (const [block, edge, inward] of [
      ["start", "top", 5],
      ["end", "bottom", -5],
    ]) {
      part.scrollIntoView({ block });
      if (!isHit(part, box(part).x + box(part).width / 2, box(part)[edge] + inward))
        report(part, `has its ${edge} hidden`);
    }
  }
  scrollers.forEach((part, index) => (part.scrollTop = positions[index]));

  const middle = (part) => box(part).x + box(part).width / 2;
  const notes = shown(".notes button").slice(1);
  for (const row of notes.length ? shown(".row:is(.played, .active) .code") : []) {
    if (notes.some((note, place) => Math.abs(middle(note) - middle(row.children[place])) > 1))
      faults.push("the notes are not under their holes");
  }
  return [...new Set(faults)];
};
