import type { PointerEvent } from "react";

const BEGINS_AT_PX = 10;
const COUNTS_AT_PX = 56;
const MAX_SIDEWAYS_PX = 72;

/**
 * From a finger's `pointerdown`: `element` follows it in one direction, and `onSwiped` is called if it is let go
 * far enough. The element's `touch-action` must leave that direction to the page.
 */
export function swipe(
  start: PointerEvent<HTMLElement>,
  direction: "right" | "down",
  onSwiped: () => void,
  element: HTMLElement | null = start.currentTarget,
): void {
  if (start.pointerType !== "touch" || !start.isPrimary || !element) return;
  const { clientX, clientY, pointerId } = start;
  const gesture = new AbortController();
  let distance = 0;

  const follow = (event: globalThis.PointerEvent): void => {
    if (event.pointerId !== pointerId) return;
    distance = direction === "right" ? event.clientX - clientX : event.clientY - clientY;
    const shift = Math.max(0, distance - BEGINS_AT_PX);
    element.style.translate =
      direction === "right" ? `${Math.min(shift, MAX_SIDEWAYS_PX)}px` : `0 ${shift}px`;
  };
  const end = ({ type }: Event): void => {
    gesture.abort();
    element.style.translate = "";
    if (type === "pointerup" && distance >= COUNTS_AT_PX) onSwiped();
  };
  addEventListener("pointermove", follow, gesture);
  for (const event of ["pointerup", "pointercancel"]) addEventListener(event, end, gesture);
}
