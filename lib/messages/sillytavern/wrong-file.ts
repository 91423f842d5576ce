import { Problem } from "../../config/problem.ts";
import { CATALOGS, type Catalog } from "../../i18n/catalog.ts";
import type { Locale } from "../../i18n/locale.ts";
import { isFields, isHeader, parseJson } from "./fields.ts";

export type Fault = keyof Catalog["import"]["wrongFile"];

export function wrongFile(fault: Fault, locale: Locale, line?: number): Problem {
  const detail = CATALOGS[locale].import.wrongFile[fault].replace("{line}", String(line));
  return new Problem("not_a_chat_file", { detail });
}

/** What the file is, when its first and last characters show that it cannot be a chat. */
export function faultOfFormat(text: string): Fault | undefined {
  const start = text.slice(0, 64);
  if (/^.PNG\r?\n/s.test(start)) return "picture";
  if (start.startsWith("PK\x03\x04")) return "zip";
  if (/(?:[^\0]\0){4}/.test(start)) return "utf16";
  const body = text.trim();
  if (!body) return "blank";
  const isIndented = /^[[{][ \t]*[\r\n]/.test(body) && /[\r\n][ \t]*[\]}]$/.test(body.slice(-64));
  return isIndented || /^\[\s*\{/.test(start.trim()) ? faultOfContent(body) : undefined;
}

/** What a text with no message line holds instead. */
export function faultOfContent(text: string): Fault {
  const body = text.trim();
  const value = parseJson(body);
  if (isFields(value) && ["spec", "first_mes", "char_name"].some((key) => key in value)) return "card";
  if (isHeader(value)) return "header_only";
  if (/"mes"\s*:/.test(body) && /^(?:\[|\{\s*[\r\n])/.test(body)) return "not_lines";
  return value !== undefined || parseJson(/^.*/.exec(body)?.[0] ?? "") !== undefined
    ? "other_json"
    : "not_json";
}
