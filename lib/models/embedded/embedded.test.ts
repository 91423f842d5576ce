import { generateText } from "ai";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { z } from "zod";
import { hubEnv } from "../../../test/storage.ts";
import { readSettings } from "../../config/settings.ts";
import { askJson } from "../ask-json.ts";
import { Embedder } from "../embedder.ts";
import { SILENT } from "../status.ts";
import { streamChat } from "../stream-chat.ts";
import { STARTER_CHECKPOINT } from "./catalog.ts";
import { loadChatModel } from "./chat.ts";
import { fetchCheckpoint } from "./download.ts";

const settings = readSettings(hubEnv);

describe.skipIf(!process.env.TEST_HAS_MODELS)("the converted encoder", () => {
  const embedder = new Embedder(settings, SILENT);
  beforeAll(() => embedder.load());
  afterAll(() => embedder.close());

  test("gives the vectors of the original weights", async () => {
    const [question, english, portuguese] = await embedder.embed([
      "cura? tratamento?",
      "I have never told anyone this, but I am afraid of being alone.",
      "Nunca contei para ninguém, mas tenho medo de ficar sozinho.",
    ]);
    expect(question.vector).toHaveLength(384);
    for (const [index, value] of [0.0013, -0.0634, 0.0427, 0.0974].entries())
      expect(question.vector[index]).toBeCloseTo(value, 2);
    expect(
      english.vector.reduce((sum, value, index) => sum + value * portuguese.vector[index], 0),
    ).toBeCloseTo(0.9, 2);
  });

  test("takes text past its window, and text with no letters", async () => {
    expect(await embedder.embed(["palavra ".repeat(1000), "🐢", "\u0000", "\u200b"])).toHaveLength(4);
  });
});

describe.skipIf(!process.env.TEST_HAS_MODELS)("the converted starter", () => {
  let model = null;
  const ask = (content) => ({
    instructions: "You are helpful. ".repeat(40),
    turns: [{ role: "user", content }],
    temperature: 0,
  });
  beforeAll(async () => {
    model = await loadChatModel(
      await fetchCheckpoint(settings, STARTER_CHECKPOINT, () => {}),
      "starter",
      2048,
    );
  });
  afterAll(() => model.dispose());

  test("streams sense, and is free for the next call when the reader leaves early", async () => {
    const pieces = [];
    for await (const event of streamChat(
      { model, timeoutMs: 120_000 },
      ask("What is the capital of France?"),
    )) {
      pieces.push(event.text);
      if (pieces.join("").includes("Paris")) break;
    }
    expect(pieces.length).toBeGreaterThan(1);
    expect(pieces.join("")).toContain("Paris");
    expect(
      (await generateText({ model, prompt: "What is the capital of Italy?", maxOutputTokens: 12 })).text,
    ).toContain("Rome");
  });

  test("answers in the JSON that is asked for", async () => {
    const cities = ["Lisbon", "Paris"];
    const schema = {
      type: "object",
      properties: { city: { type: "string", enum: cities } },
      required: ["city"],
    };
    const prompt = {
      name: "city",
      instructions: "Write a poem.",
      text: "About rain.",
      schema,
      maxTokens: 40,
    };
    const answer = z.object({ city: z.string() });
    const { city } = await askJson(
      { model, timeoutMs: 120_000 },
      prompt,
      answer,
      new AbortController().signal,
    );
    expect(cities).toContain(city);
  });

  test("reads a chat's prefix only once, though another chat comes between its turns", async () => {
    const tokensRead = async (instructions, ...texts) => {
      const messages = texts.map((content, at) => ({ role: at % 2 ? "assistant" : "user", content }));
      const { usage } = await generateText({ model, instructions, messages, maxOutputTokens: 1 });
      return usage.inputTokenDetails.noCacheTokens;
    };
    const [kind, brief] = ["Be kind to all. ".repeat(40), "Keep it brief. ".repeat(40)];
    expect(await tokensRead(kind, "One.")).toBeGreaterThan(150);
    expect(await tokensRead(brief, "Red.")).toBeGreaterThan(150);
    expect(await tokensRead(kind, "One.", "Two.", "Three.")).toBeLessThan(30);
    expect(await tokensRead(brief, "Red.", "Green.", "Blue.")).toBeLessThan(30);
  });
});
