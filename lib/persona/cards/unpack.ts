import { isProblem } from "../../config/problem.ts";
import type { Catalog } from "../../i18n/catalog.ts";
import { isPicture } from "../avatar.ts";
import { MAX_CARD_DEPTH, MAX_CARD_FILE_BYTES, MAX_CARD_JSON_BYTES } from "../limits.ts";
import { inMegabytes, type Refuse } from "../refusal.ts";
import { findTextChunks, isPng, type TextChunk, textOf } from "./png.ts";

export type Warning = { kind: keyof Catalog["cardWarnings"]; what?: string | number };

/** How a reader stops, and how it remarks on something and goes on. */
export type Reporting = { refuse: Refuse; warn(warning: Warning): void };

// In order of preference.
const KEYWORDS = ["ccv3", "chara"];
const MAX_BASE64_BYTES = Math.ceil((MAX_CARD_JSON_BYTES * 4) / 3);

const tooLarge = (refuse: Refuse): Error => refuse("cardTooLarge", inMegabytes(MAX_CARD_JSON_BYTES));

/** Counted on the text, so that nothing recursive ever meets a value that is too deep. */
function isTooDeep(json: string): boolean {
  let [depth, isQuoted] = [0, false];
  for (let at = 0; at < json.length; at++) {
    const character = json[at];
    if (character === '"') isQuoted = !isQuoted;
    else if (isQuoted) at += character === "\\" ? 1 : 0;
    else if (character === "]" || character === "}") depth--;
    else if ((character === "[" || character === "{") && ++depth > MAX_CARD_DEPTH) return true;
  }
  return false;
}

function decode(bytes: Buffer, refuse: Refuse): string {
  // Windows PowerShell and Notepad's "Unicode" write UTF-16, with its mark.
  const encoding = { fffe: "utf-16le", feff: "utf-16be" }[bytes.toString("hex", 0, 2)] ?? "utf-8";
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    throw refuse("notText");
  }
}

function parse(bytes: Buffer, refuse: Refuse): unknown {
  if (bytes.length > MAX_CARD_JSON_BYTES) throw tooLarge(refuse);
  const json = decode(bytes, refuse).trim();
  if (!json) throw refuse("empty");
  if (isTooDeep(json)) throw refuse("tooDeep", MAX_CARD_DEPTH);
  try {
    return JSON.parse(json);
  } catch (error) {
    const isChat = /^\{.*"(?:chat_metadata|user_name|is_user)"/.test(json.slice(0, 1000));
    throw isChat ? refuse("isChat") : refuse("notJson", (error as Error).message);
  }
}

/** Undefined if the chunk is damaged. */
function parseChunk(chunk: TextChunk, refuse: Refuse): unknown {
  if (!chunk.isIntact) return undefined;
  try {
    const text = textOf(chunk, MAX_BASE64_BYTES);
    if (text.toString("latin1", 0, 5) === "rcc||") throw refuse("encrypted");
    const json = text[0] === "{".charCodeAt(0) ? text : Buffer.from(text.toString("latin1"), "base64");
    return parse(json, (fault, what) => {
      if (["empty", "notJson", "notText"].includes(fault)) throw new SyntaxError(fault);
      return refuse(fault, what);
    });
  } catch (error) {
    if (isProblem(error)) throw error;
    if (error instanceof RangeError) throw tooLarge(refuse);
    return undefined;
  }
}

function parsePng(png: Buffer, { refuse, warn }: Reporting): unknown {
  const chunks = findTextChunks(png, KEYWORDS);
  if (!chunks) throw refuse("damagedPng");
  let damaged: string | undefined;
  for (const keyword of KEYWORDS) {
    const chunk = chunks.get(keyword);
    if (!chunk) continue;
    const json = parseChunk(chunk, refuse);
    if (json !== undefined && damaged) warn({ kind: "fallback", what: damaged });
    if (json !== undefined) return json;
    damaged ??= keyword;
  }
  throw damaged ? refuse("damagedChunk", damaged) : refuse("noCard");
}

/** The JSON in a file, which is told by its content and never by its name. */
export function unpack(bytes: Uint8Array, reporting: Reporting): { json: unknown; picture: Buffer | null } {
  const { refuse } = reporting;
  const file = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  if (file.length > MAX_CARD_FILE_BYTES) throw refuse("fileTooLarge", inMegabytes(MAX_CARD_FILE_BYTES));
  if (isPng(file)) return { json: parsePng(file, reporting), picture: file };
  // RisuAI appends its zip to a JPEG.
  const isZip = file.toString("latin1", 0, 2) === "PK" || (isPicture(file) && file.includes("card.json"));
  if (isZip) throw refuse("zip");
  if (isPicture(file)) throw refuse("otherPicture");
  return { json: parse(file, refuse), picture: null };
}
