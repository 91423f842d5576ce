import { existsSync, readFileSync } from "node:fs";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { MAX_IMPORT_MESSAGES, MAX_IMPORTED_MESSAGE_CHARACTERS } from "../../config/limits.ts";
import { isProblem } from "../../config/problem.ts";
import { readChatFile } from "./read-chat.ts";

const ZONE = "America/Sao_Paulo";
const HEADER = { user_name: "Rui", character_name: "Mira", chat_metadata: {} };
const SAMPLE = new URL("../../../../shared/data/cards/legacy-chat.jsonl", import.meta.url);

const said = (fields = {}) => ({ name: "Rui", is_user: true, mes: "olá", send_date: 1.7e12, ...fields });
const file = (...lines: unknown[]) =>
  lines.map((line) => (typeof line === "string" ? line : JSON.stringify(line))).join("\n");
const read = (...lines: unknown[]) => readChatFile(file(...lines), ZONE);

function refusal(text: string) {
  try {
    readChatFile(text, ZONE);
  } catch (error) {
    if (isProblem(error)) return error;
    throw error;
  }
  throw new Error("The file was accepted");
}

test("of forty messages with one malformed, 39 arrive with their dates and the other's line is named", () => {
  const lines: unknown[] = Array.from({ length: 40 }, (_, i) => said({ send_date: 1.7e12 - i * 1000 }));
  lines[16] = '{"name":"Rui","mes":"cut o';
  const { messages, skipped } = read(HEADER, ...lines);
  expect(skipped).toEqual([{ line: 18, reason: "not_json" }]);
  expect(messages).toHaveLength(39);
  for (const { line, at } of messages) expect(at.getTime()).toBe(1.7e12 - (line - 2) * 1000);
});

test("a real file from an early version is read", ({ skip }) => {
  skip(!existsSync(SAMPLE), "../shared/data/cards/legacy-chat.jsonl is absent");
  expect(readChatFile(readFileSync(SAMPLE, "utf8"), ZONE)).toMatchObject({
    messages: [{ line: 2, role: "assistant", at: new Date("2023-01-24T12:29:31.558Z") }],
    skipped: [],
  });
});

describe("dates", () => {
  test.each([
    [1700000000123, "2023-11-14T22:13:20.123Z"],
    ["1700000000123", "2023-11-14T22:13:20.123Z"],
    [1700000000.5, "2023-11-14T22:13:20.500Z"],
    ["2024-03-09t10:00:00.250z", "2024-03-09T10:00:00.250Z"],
    ["2024-03-09T10:00:00+01:00", "2024-03-09T09:00:00.000Z"],
    ["2024-03-09 10:00:00", "2024-03-09T13:00:00.000Z"],
    ["August 3, 2023 4:45pm", "2023-08-03T19:45:00.000Z"],
    ["AUGUST 3, 2023 12:05AM", "2023-08-03T03:05:00.000Z"],
    ["Aug 3, 2023 12:05\u202fPM", "2023-08-03T15:05:00.000Z"],
    ["January 3, 2018 4:45pm", "2018-01-03T18:45:00.000Z"],
    ["2024-2-9@03h04m05s", "2024-02-09T06:04:05.000Z"],
    ["2024-02-09@3H4M5S7MS", "2024-02-09T06:04:05.007Z"],
    ["2024-2-9 @23h 04m 05s 120ms", "2024-02-10T02:04:05.120Z"],
  ])("%s is %s for someone in São Paulo", (date, expected) => {
    expect(read(said({ send_date: date })).messages[0]?.at.toISOString()).toBe(expected);
  });

  test.each([
    ...[undefined, null, "", 0, -1, true, {}, 1e30, "yesterday", "14:20", "2024", "01/02/2024"],
    ...["February 30, 2023 1:00pm", "Smarch 3, 2023 1:00pm", "May 3, 2023 13:00pm"],
    ...["2023-13-1@01h00m00s", "2023-1-1@01h61m00s", "2023-02-29T10:00:00Z", "9999-01-01T00:00:00Z"],
  ])("a message dated %j is skipped and named", (date) => {
    expect(read(said(), said({ send_date: date })).skipped).toEqual([{ line: 2, reason: "bad_date" }]);
  });

  test("a wrong zone is the caller's mistake and not the file's", () => {
    expect(() => readChatFile(file(said()), "Mars/Olympus")).toThrow(RangeError);
  });
});

describe("speakers", () => {
  test("a group chat with no header keeps each name", () => {
    const others = ["Mira", "Téo"].map((name) => said({ name, is_user: false }));
    const speakers = read(...others, said()).messages.map(({ speaker, role }) => `${speaker} ${role}`);
    expect(speakers).toEqual(["Mira assistant", "Téo assistant", "Rui user"]);
  });

  test("a missing name comes from the header or an earlier message, and is never 'unused'", () => {
    const nameless = said({ name: null });
    expect(read(HEADER, nameless).messages[0]?.speaker).toBe("Rui");
    const { messages } = read({ user_name: "unused", character_name: "unused" }, nameless, said(), nameless);
    expect(messages.map(({ speaker }) => speaker)).toEqual(["", "Rui", "Rui"]);
  });

  test.each([
    ...[true, "true", "True", 1, "1"].map((flag) => [flag, "user"]),
    ...[false, "false", "FALSE", 0, "0", null, undefined].map((flag) => [flag, "assistant"]),
  ])("is_user %j means %s", (flag, role) => {
    expect(read(said({ is_user: flag })).messages[0]?.role).toBe(role);
  });

  test("with no is_user, the user's name decides", () => {
    const { messages } = read(HEADER, said({ is_user: null }), said({ is_user: null, name: "Mira" }));
    expect(messages.map(({ role }) => role)).toEqual(["user", "assistant"]);
  });
});

describe("texts", () => {
  test.each([
    [{ mes: "edited", swipes: ["a", "b"], swipe_id: 1 }, "edited"],
    [{ mes: null, swipes: ["a", "b"], swipe_id: 1 }, "b"],
    [{ mes: { message: "wrapped" } }, "wrapped"],
    [{ mes: undefined, swipes: [{ message: "a" }] }, "a"],
    [{ extra: null, swipes: null, is_system: "false" }, "olá"],
    [{ mes: "a\0b \ud83d 😀\nc\u2028d" }, "ab \ufffd 😀\nc\u2028d"],
  ])("%j reads as %j", (fields, text) => {
    expect(read(said(fields)).messages[0]?.text).toBe(text);
  });

  test.each([
    [said({ is_system: true }), "hidden"],
    [said({ is_system: "true" }), "hidden"],
    [said({ extra: { type: "narrator" } }), "hidden"],
    [said({ mes: " \0\n" }), "empty"],
    [said({ mes: null }), "empty"],
    [said({ mes: ["a"] }), "not_a_message"],
    [said({ is_user: "perhaps" }), "not_a_message"],
    [{ note: 1 }, "not_a_message"],
    [null, "not_a_message"],
  ])("%j is skipped as %s", (line, reason) => {
    expect(read(said(), line)).toMatchObject({ messages: [{ line: 1 }], skipped: [{ line: 2, reason }] });
  });

  test("the length limit counts an emoji once", () => {
    const longest = "😀".repeat(MAX_IMPORTED_MESSAGE_CHARACTERS);
    const over = "a".repeat(MAX_IMPORTED_MESSAGE_CHARACTERS + 1);
    expect(read(said({ mes: longest }), said({ mes: over })).skipped).toEqual([
      { line: 2, reason: "too_long" },
    ]);
  });
});

describe("files", () => {
  test.each(["\n", "\r\n", "\r"])("a mark, blank lines and %j endings keep an editor's numbers", (end) => {
    const text = `\ufeff${file(HEADER, "", said(), "  ", said(), "\0\0\0", "")}`.replaceAll("\n", end);
    expect(readChatFile(text, ZONE)).toMatchObject({ messages: [{ line: 3 }, { line: 5 }], skipped: [] });
  });

  const secret = said({ mes: "segredo" });
  test.each([
    ["empty", " \n"],
    ["PNG", "\ufffdPNG\r\n\x1a\n\0\0\0\rIHDR"],
    ["zip", "PK\x03\x04\x14\0"],
    ["UTF-16", new TextDecoder().decode(Buffer.from(`\ufeff${file(HEADER, secret)}`, "utf16le"))],
    ["character card", file({ spec: "chara_card_v2", data: { name: "segredo" } })],
    ["character card", JSON.stringify({ name: "Mira", first_mes: "segredo" }, null, 2)],
    ["another program", file([{ title: "segredo", mapping: {} }])],
    ["another program", file({ role: "user", content: "segredo" }, { role: "user", content: "b" })],
    ["pretty-printed", [HEADER, secret].map((line) => JSON.stringify(line, null, 2)).join("\n")],
    ["JSON list", `[\n${file(secret)},\n${file(secret)}\n]`],
    ["no messages", file(HEADER)],
    ["line 2, has no readable date", file(HEADER, { ...secret, send_date: "segredo" })],
    ["not JSON", "Rui: segredo"],
  ])("a refusal says '%s' and quotes nothing", (cause, text) => {
    const { code, detail } = refusal(text);
    expect(code).toBe("not_a_chat_file");
    expect(detail).toContain(cause);
    expect(detail).not.toContain("segredo");
  });

  test("the limit on lines leaves out the header and blank lines", () => {
    const full = `${file(HEADER)}\n${`${file(said())}\n\n`.repeat(MAX_IMPORT_MESSAGES)}`;
    expect(readChatFile(full, ZONE).messages).toHaveLength(MAX_IMPORT_MESSAGES);
    expect(refusal(full + file(said())).code).toBe("import_too_large");
  });

  test("whatever its fields hold, each line is either imported or named", async () => {
    const keys = ["name", "is_user", "is_system", "mes", "send_date", "swipes", "swipe_id", "extra"];
    const odd = fc.dictionary(fc.constantFrom(...keys), fc.jsonValue({ maxDepth: 2 }));
    await fc.assert(
      fc.property(fc.array(odd), (changes) => {
        const { messages, skipped } = read(said(), ...changes.map(said));
        expect(messages.length + skipped.length).toBe(changes.length + 1);
      }),
      { seed: 27 },
    );
  });
});
