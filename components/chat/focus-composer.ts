import { hasTouchKeyboard } from "../ui/keys.ts";

export const COMPOSER_ID = "composer";

/** On a phone this opens the keyboard, so it is for when the user has asked to write. */
export const focusComposer = (): void => document.getElementById(COMPOSER_ID)?.focus();

/** For when the control that has focus is about to go. It opens no keyboard. */
export function keepFocusNearby(): void {
  if (hasTouchKeyboard()) document.querySelector<HTMLElement>("[role=log]")?.focus({ preventScroll: true });
  else focusComposer();
}
