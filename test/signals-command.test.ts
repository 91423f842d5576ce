import { spawn } from "node:child_process";
import { once } from "node:events";
import { text as readAll } from "node:stream/consumers";
import { describe, expect, onTestFinished, test } from "vitest";
import { startFakeHub } from "./fake-hub.ts";
import { hubEnv, scratchFolder } from "./storage.ts";

const WORDS = { PERTO_SIGNALS: "words" };

function start(env, args = []) {
  const child = spawn(process.execPath, ["bin/signals.ts", ...args], {
    env: { ...process.env, PERTO_ENV_FILE: "", ...env },
  });
  onTestFinished(() => void child.kill());
  return child;
}

async function run(input, env = WORDS, args = []) {
  const child = start(env, args);
  child.stdin.end(input);
  const [stdout, stderr, [code]] = await Promise.all([
    readAll(child.stdout),
    readAll(child.stderr),
    once(child, "exit"),
  ]);
  return {
    code,
    stderr,
    readings: stdout
      .split("\n")
      .slice(0, -1)
      .map((line) => JSON.parse(line)),
  };
}

const linesOf = (...texts) => texts.map((text) => `${JSON.stringify({ text })}\n`).join("");
const strongest = ({ emotions }) =>
  Object.keys(emotions).reduce((a, b) => (emotions[b] > emotions[a] ? b : a));
const numbersOf = ({ emotions, ...others }) => [...Object.values(emotions), ...Object.values(others)];

test("--all adds the other scores", async () => {
  const [[plain], [all]] = (
    await Promise.all([[], ["--all"]].map((args) => run(linesOf("Hi"), WORDS, args)))
  ).map(({ readings }) => readings);
  expect(Object.keys(plain)).toEqual(["emotions", "disclosure", "support", "crisis"]);
  expect(all).toMatchObject({ ...plain, vulnerability: expect.any(Number), advice: expect.any(Number) });
});

test("answers each line in order, whatever its line ends, marks and other keys", async () => {
  const { code, readings } = await run(
    '\ufeff{"id":1,"text":"I am so happy today!"}\r\n\r\n  \n{"text":"que raiva\u2028desse trânsito"}\n{"text":" "}',
  );
  expect(code).toBe(0);
  expect(readings).toHaveLength(3);
  expect(readings.slice(0, 2).map(strongest)).toEqual(["joy", "anger"]);
  expect(readings[2]).toEqual({
    emotions: { anger: 0, disgust: 0, fear: 0, joy: 0, sadness: 0, surprise: 0 },
    disclosure: 0,
    support: 0,
    crisis: 0,
  });
});

test("a plain sign of crisis counts even in the middle of a very long message", async () => {
  const filler = "We walked along the river and had lunch. ".repeat(3000);
  const { readings } = await run(linesOf(`${filler}I want to kill myself. ${filler}`, filler));
  expect(readings[0].crisis).toBe(1);
  expect(readings[1].crisis).toBeLessThan(0.5);
});

test("answers before the input ends, and stops quietly when its reader leaves", async () => {
  const child = start(WORDS);
  child.stdin.write(linesOf("I'm terrified"));
  const [first] = await once(child.stdout, "data");
  expect(strongest(JSON.parse(first))).toBe("fear");
  child.stdout.destroy();
  child.stdin.end(linesOf("one", "two", "three"));
  const [stderr, [code]] = await Promise.all([readAll(child.stderr), once(child, "exit")]);
  expect(stderr).not.toContain("EPIPE");
  expect(code).toBe(0);
});

test.each([
  ["hello", "Line 3 is not JSON"],
  ['{"text":7}', 'Line 3 has no "text" string'],
  ["null", 'Line 3 has no "text" string'],
])("stops at the bad line %s and names it", async (line, message) => {
  const { code, stderr, readings } = await run(`${linesOf("fine")}\n${line}\n${linesOf("never read")}`);
  expect(code).toBe(1);
  expect(stderr).toContain(message);
  expect(readings).toHaveLength(1);
});

test("refuses a file name rather than waiting for input", async () => {
  expect(await run("", WORDS, ["messages.jsonl"])).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("Usage"),
  });
});

test("fails, and scores nothing, when the encoder cannot be had", async () => {
  const [hub, folder] = await Promise.all([startFakeHub(), scratchFolder()]);
  onTestFinished(hub.close);
  onTestFinished(folder.remove);
  const env = { HF_ENDPOINT: hub.url, PERTO_MODELS_DIR: folder.path, PERTO_SIGNALS: "encoder" };
  const { code, stderr, readings } = await run(linesOf("hello"), env);
  expect(hub.paths.length).toBeGreaterThan(0);
  expect(stderr).toContain("Could not get the encoder");
  expect({ code, readings }).toEqual({ code: 1, readings: [] });
});

describe.skipIf(!process.env.TEST_HAS_MODELS)("with the encoder", { tags: "slow" }, () => {
  test("reads both languages, and keeps odd text within 0 and 1", async () => {
    const { code, readings } = await run(
      linesOf(
        "The ferry timetable changes in October.",
        "Nunca contei para ninguém, mas tenho medo de ficar sozinho.",
        "Oh Ana, losing her like that must have been awful for you.",
        ...["🐢", "\u0000", "\ud83d", "x".repeat(5000)],
      ),
      { ...hubEnv, PERTO_SIGNALS: "encoder" },
    );
    expect(code).toBe(0);
    expect(readings).toHaveLength(7);
    const [notice, secret, comfort] = readings;
    expect(notice.disclosure).toBeLessThan(0.4);
    expect(secret.disclosure).toBeGreaterThan(0.7);
    expect(strongest(secret)).toBe("fear");
    expect(comfort.support).toBeGreaterThan(0.5);
    for (const value of readings.flatMap(numbersOf))
      expect(value).toSatisfy((n) => n !== null && n >= 0 && n <= 1);
  });
});
