import { Info } from "luxon";
import {
  countCharacters,
  MAX_IMPORT_MESSAGES,
  MAX_IMPORTED_MESSAGE_CHARACTERS,
} from "../../config/limits.ts";
import { Problem } from "../../config/problem.ts";
import type { Locale } from "../../i18n/locale.ts";
import { type Fields, isFields, isHeader, parseJson, readFlag, readName, readText } from "./fields.ts";
import { readSendDate } from "./send-date.ts";
import { faultOfContent, faultOfFormat, wrongFile } from "./wrong-file.ts";

/** `line` counts from 1, as an editor does. `speaker` is empty when the file names nobody. */
export type FileMessage = {
  line: number;
  role: "user" | "assistant";
  speaker: string;
  text: string;
  at: Date;
};

export type SkippedLine = {
  line: number;
  reason: "not_json" | "not_a_message" | "bad_date" | "too_long" | "hidden" | "empty";
};

type Line = { line: number; source: string };
/** The latest name that each side went by. */
type Names = Partial<Record<FileMessage["role"], string>>;

// SillyTavern's own voices, which do not always carry `is_system`.
const SYSTEM_TYPES = new Set<unknown>(["narrator", "comment", "generic", "help", "welcome", "system"]);

/** Every line that is not blank or a header ends up in one of the two lists, and `messages` is never empty. */
export function readChatFile(
  text: string,
  timeZone: string,
  locale: Locale = "en",
): { messages: FileMessage[]; skipped: SkippedLine[] } {
  if (!Info.normalizeZone(timeZone).isValid) throw new RangeError(`Unknown time zone: ${timeZone}`);
  const fault = faultOfFormat(text);
  if (fault) throw wrongFile(fault, locale);

  const messages: FileMessage[] = [];
  const skipped: SkippedLine[] = [];
  let names: Names = {};
  for (const { line, source } of filledLines(text)) {
    const value = parseJson(source);
    if (isHeader(value)) {
      names = { user: readName(value.user_name), assistant: readName(value.character_name) };
      continue;
    }
    const message = value === undefined ? "not_json" : readMessage(value, names, timeZone);
    if (typeof message === "string") {
      skipped.push({ line, reason: message });
    } else {
      messages.push({ line, ...message });
      names[message.role] = message.speaker;
    }
  }
  if (messages.length === 0) throw whyNoMessage(text, skipped, locale);
  return { messages, skipped };
}

/** Counts before anything is parsed, so that an oversized file costs little. */
function filledLines(text: string): Line[] {
  const lines: Line[] = [];
  let line = 0;
  let allowed = MAX_IMPORT_MESSAGES;
  for (const [raw] of text.matchAll(/[^\r\n]*(?:\r\n?|\n|$)/g)) {
    line += 1;
    // A crash leaves runs of NUL in a file. Trimming also drops a byte-order mark.
    const source = raw.replaceAll("\0", "").trim();
    if (!source) continue;
    if (lines.length === 0 && isHeader(parseJson(source))) allowed += 1;
    if (lines.push({ line, source }) > allowed) throw new Problem("import_too_large");
  }
  return lines;
}

function readMessage(
  value: unknown,
  names: Names,
  timeZone: string,
): Omit<FileMessage, "line"> | SkippedLine["reason"] {
  if (!isFields(value) || !("mes" in value || "swipes" in value)) return "not_a_message";
  if (readFlag(value.is_system) || (isFields(value.extra) && SYSTEM_TYPES.has(value.extra.type))) {
    return "hidden";
  }
  const text = readText(value.mes ?? chosenSwipe(value) ?? "");
  const role = readRole(value, names);
  if (text === undefined || !role) return "not_a_message";
  if (!text) return "empty";
  if (isTooLong(text)) return "too_long";
  const at = readSendDate(value.send_date, timeZone);
  if (!at) return "bad_date";
  return { role, speaker: readName(value.name) ?? names[role] ?? "", text, at };
}

function chosenSwipe({ swipes, swipe_id: chosen }: Fields): unknown {
  return Array.isArray(swipes) ? swipes[Number(readText(chosen) ?? 0)] : undefined;
}

/** With no `is_user` the line is the character's, as in SillyTavern, unless it bears the user's name. */
function readRole({ is_user: flag, name }: Fields, names: Names): FileMessage["role"] | undefined {
  const isUser = (flag ?? "") === "" ? Boolean(names.user) && readName(name) === names.user : readFlag(flag);
  if (isUser === undefined) return undefined;
  return isUser ? "user" : "assistant";
}

function isTooLong(text: string): boolean {
  const limit = MAX_IMPORTED_MESSAGE_CHARACTERS;
  // A character is one or two units long, so most texts need no counting.
  return text.length > 2 * limit || (text.length > limit && countCharacters(text) > limit);
}

function whyNoMessage(text: string, skipped: readonly SkippedLine[], locale: Locale): Problem {
  for (const { line, reason } of skipped)
    if (reason !== "not_json" && reason !== "not_a_message") return wrongFile(reason, locale, line);
  return wrongFile(faultOfContent(text), locale);
}
