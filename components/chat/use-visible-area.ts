import { type RefObject, useEffect, useRef } from "react";

/**
 * Sets `--visible-top` and `--visible-height` on an element while a keyboard covers part of the page. Android
 * resizes the page for its keyboard, as the viewport asks, but iOS only slides it.
 */
export function useVisibleArea(): RefObject<HTMLDivElement | null> {
  const element = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const viewport = visualViewport;
    if (!viewport) return;
    const fit = (): void => {
      // Pinching shrinks the visible area too, and must not reflow the chat.
      const isCovered = viewport.scale < 1.01 && viewport.height < document.documentElement.clientHeight - 1;
      const style = element.current?.style;
      style?.setProperty("--visible-top", isCovered ? `${viewport.offsetTop}px` : null);
      style?.setProperty("--visible-height", isCovered ? `${viewport.height}px` : null);
      style?.setProperty("--safe-bottom", isCovered ? "0px" : null);
    };
    const listening = new AbortController();
    for (const event of ["resize", "scroll"]) viewport.addEventListener(event, fit, listening);
    return () => listening.abort();
  }, []);
  return element;
}
