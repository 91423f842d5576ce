import { isFields, isHeader, parseJson } from "./fields.ts";

const HOW_TO_EXPORT = "In SillyTavern, export the chat as JSONL.";

/** What the file is, when its first and last characters show that it cannot be a chat. */
export function describeWrongFormat(text: string): string | undefined {
  const start = text.slice(0, 64);
  if (/^.PNG\r?\n/s.test(start)) return `This is a PNG picture or character card. ${HOW_TO_EXPORT}`;
  if (start.startsWith("PK\x03\x04")) return "This is a zip archive. Unpack it and pick a .jsonl file.";
  if (/(?:[^\0]\0){4}/.test(start)) return "This file is saved as UTF-16. Save it as UTF-8.";
  const body = text.trim();
  if (!body) return "This file is empty.";
  const isIndented = /^[[{][ \t]*[\r\n]/.test(body) && /[\r\n][ \t]*[\]}]$/.test(body.slice(-64));
  return isIndented || /^\[\s*\{/.test(start.trim()) ? describeContent(body) : undefined;
}

/** What a text with no message line holds instead. */
export function describeContent(text: string): string {
  const body = text.trim();
  const value = parseJson(body);
  if (isFields(value) && ["spec", "first_mes", "char_name"].some((key) => key in value)) {
    return `This is a character card or a lorebook, and not a chat. ${HOW_TO_EXPORT}`;
  }
  if (isHeader(value)) return "This chat has a header and no messages.";
  if (/"mes"\s*:/.test(body) && /^(?:\[|\{\s*[\r\n])/.test(body)) {
    return `This is pretty-printed JSON or a JSON list, and a chat has one message a line. ${HOW_TO_EXPORT}`;
  }
  if (value !== undefined || parseJson(/^.*/.exec(body)?.[0] ?? "") !== undefined) {
    return `This is JSON with no SillyTavern message in it, perhaps another program's. ${HOW_TO_EXPORT}`;
  }
  return `This file is not JSON lines. ${HOW_TO_EXPORT}`;
}
