import type { Locale } from "../../i18n/locale.ts";
import { faultOfFormat, wrongFile } from "./wrong-file.ts";

/** Another encoding is refused, as its accents would be stored as question marks for good. */
export function decodeChatFile(bytes: Uint8Array, locale: Locale): string {
  try {
    // As a stream, so that a file cut off in mid-character loses only its last line.
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes, { stream: true });
  } catch {
    throw wrongFile(faultOfFormat(new TextDecoder().decode(bytes)) ?? "not_utf8", locale);
  }
}
