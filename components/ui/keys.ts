import type { KeyboardEvent } from "react";

// Safari ends a composition before the Enter that confirms it, and only this key code gives that away.
const COMPOSING_KEY_CODE = 229;

export const hasTouchKeyboard = (): boolean => matchMedia("(pointer: coarse)").matches;

/** Enter, unless it breaks the line or confirms a composition. A tablet's real keyboard can send with Ctrl or ⌘. */
export function isSubmitKey(event: KeyboardEvent): boolean {
  const isComposing = event.nativeEvent.isComposing || event.keyCode === COMPOSING_KEY_CODE;
  return (
    event.key === "Enter" &&
    !event.shiftKey &&
    !isComposing &&
    (event.ctrlKey || event.metaKey || !hasTouchKeyboard())
  );
}

/** Moves focus among `items` for the arrow keys, Home and End, and gives the one that it reached. */
export function moveFocus(event: KeyboardEvent, items: HTMLElement[]): HTMLElement | undefined {
  const at = items.indexOf(document.activeElement as HTMLElement);
  const targets: Record<string, number> = {
    ArrowDown: at + 1,
    ArrowRight: at + 1,
    ArrowUp: at - 1,
    ArrowLeft: at - 1,
    Home: 0,
    End: -1,
  };
  const target = targets[event.key];
  if (target === undefined) return undefined;
  event.preventDefault();
  const item = items.at(target % items.length);
  item?.focus();
  return item;
}
