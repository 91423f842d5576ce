/** Counted in Unicode code points, so that an emoji is one character and not two. */
export const MAX_MESSAGE_CHARACTERS = 8000;
export const MAX_MESSAGES_PER_MINUTE = 30;
export const MAX_BODY_BYTES = 128 * 1024;
export const MAX_IMPORT_BYTES = 50 * 1024 * 1024;
export const MAX_IMPORT_MESSAGES = 100_000;
export const MAX_IMPORTED_MESSAGE_CHARACTERS = 32_000;
/** What an import of Perto's own export takes: the zip, all of it unpacked, one JSON file, and rows in all. */
export const MAX_EXPORT_BYTES = 100 * 1024 * 1024;
export const MAX_EXPORT_UNPACKED_BYTES = 500 * 1024 * 1024;
export const MAX_EXPORT_FILE_BYTES = 16 * 1024 * 1024;
export const MAX_EXPORT_ROWS = 500_000;
export const MAX_FACT_CHARACTERS = 300;
export const MAX_QUERY_CHARACTERS = 200;
export const MAX_PAGE_SIZE = 100;
export const MAX_NAME_CHARACTERS = 40;
export const MAX_API_KEYS = 10;
export const MAX_KEY_NAME_LENGTH = 32;
export const MIN_PASSWORD_LENGTH = 8;
export const MAX_PASSWORD_LENGTH = 128;

export function countCharacters(text: string): number {
  return Array.from(text).length;
}
