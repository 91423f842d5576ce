export const COMPOSER_ID = "composer";

/** On a phone this opens the keyboard, so it is for when the user has asked to write. */
export const focusComposer = (): void => document.getElementById(COMPOSER_ID)?.focus();
