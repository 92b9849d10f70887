import { useLayoutEffect, useRef } from "preact/hooks";

/** A ref for a part of the text panel. The panel scrolls to that part when it gets a new `text`. */
export function useReveal(text: string) {
  const part = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (text) part.current?.scrollIntoView({ block: "start" });
  }, [text]);
  return part;
}
