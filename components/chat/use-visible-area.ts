import { useEffect } from "react";

const VARIABLES = ["--visible-top", "--visible-height", "--covered", "--safe-bottom"];

/**
 * Tells the chat and its sheets, in CSS variables, what part of the page a keyboard leaves visible. Android
 * resizes the page for its keyboard, as the viewport asks, but iOS only slides it.
 */
export function useVisibleArea(): void {
  useEffect(() => {
    const viewport = visualViewport;
    const root = document.documentElement;
    if (!viewport) return;
    const show = (pixels: number[]): void => {
      for (const [index, name] of VARIABLES.entries())
        root.style.setProperty(name, index < pixels.length ? `${pixels[index]}px` : null);
    };
    const fit = (): void => {
      const { scale, height, offsetTop } = viewport;
      // Pinching shrinks the visible area too, and must not reflow the chat.
      const isCovered = scale < 1.01 && height < root.clientHeight - 1;
      show(isCovered ? [offsetTop, height, root.clientHeight - height - offsetTop, 0] : []);
    };
    const listening = new AbortController();
    for (const event of ["resize", "scroll"]) viewport.addEventListener(event, fit, listening);
    return () => {
      listening.abort();
      show([]);
    };
  }, []);
}
