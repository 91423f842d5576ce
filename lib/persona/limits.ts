const MB = 1024 * 1024;

export const MAX_PERSONAS_PER_USER = 100;
/** These two count texts in both languages and a card's unknown fields, and leave out avatars. */
export const MAX_BYTES_PER_USER = 50 * MB;
export const MAX_PERSONA_BYTES = 8 * MB;

export const MAX_LEVELS = 100;
export const MAX_PAGES = 2000;
export const MAX_SUBJECTS = 200;
export const MAX_GREETINGS = 200;
/** Tags, secondary keys or links of one page. */
export const MAX_KEYS = 200;
/** Any list of texts in a card, such as its tags. */
export const MAX_LIST_LENGTH = 2000;
/** A name, a tagline, a title or a key. */
export const MAX_LABEL_LENGTH = 500;
export const MAX_TEXT_LENGTH = 100_000;

/** An upload: a card, a lorebook or a picture. */
export const MAX_CARD_FILE_BYTES = 32 * MB;
/** The JSON inside it, unpacked. */
export const MAX_CARD_JSON_BYTES = 16 * MB;
export const MAX_CARD_DEPTH = 64;
export const MAX_PICTURE_PIXELS = 40_000_000;
