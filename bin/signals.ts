// Shows how messages are read: JSON lines of {text} in, and a line of scores out for each.
// Usage: npm run -s signals -- [--all] < messages.jsonl. `--all` adds every other score that an analyser can read.
import { pipeline } from "node:stream/promises";
import { embedMany } from "ai";
import { type Encode, scoreCrisis } from "../lib/care/crisis/score.ts";
import { loadEnvFile } from "../lib/config/env-file.ts";
import { readSettings, type Settings } from "../lib/config/settings.ts";
import { reasonOf } from "../lib/config/start-error.ts";
import { ENCODER_CHECKPOINT, shortName } from "../lib/models/embedded/catalog.ts";
import { fetchCheckpoint } from "../lib/models/embedded/download.ts";
import { type Encoder, loadEncoder } from "../lib/models/embedded/encoder.ts";
import { passagesToScore, scoreText } from "../lib/signals/heads/score-text.ts";

const flags = process.argv.slice(2);
let encoder: Encoder | undefined;

async function openEncoder(settings: Settings): Promise<Encoder> {
  const name = shortName(ENCODER_CHECKPOINT.repository);
  let announced = "";
  try {
    const path = await fetchCheckpoint(settings, ENCODER_CHECKPOINT, ({ phase }) => {
      if (phase !== announced) console.error(`Getting the encoder ${name} (once): ${phase}...`);
      announced = phase;
    });
    return await loadEncoder(path, name);
  } catch (error) {
    throw new Error(
      `Could not get the encoder ${name}: ${reasonOf(error)}. Check HF_ENDPOINT and PERTO_MODELS_DIR, or set PERTO_SIGNALS=words for rougher scores without it.`,
    );
  }
}

async function vectorsOf(values: string[], settings: Settings): Promise<number[][] | null> {
  if (settings.signals === "words" || values.length === 0) return null;
  encoder ??= await openEncoder(settings);
  const { embeddings } = await embedMany({ model: encoder, values, maxRetries: 0 });
  return embeddings.map((vector) => {
    const length = Math.hypot(...vector);
    return vector.map((value) => value / length);
  });
}

/** Not `readline`, which also breaks at U+2028, a character that JSON allows inside a string. */
async function* linesOf(chunks: AsyncIterable<string>): AsyncGenerator<string> {
  let unfinished = "";
  for await (const chunk of chunks) {
    const [first = "", ...others] = chunk.split("\n");
    unfinished += first;
    for (const next of others) {
      yield unfinished;
      unfinished = next;
    }
  }
  yield unfinished;
}

function textOf(line: string, number: number): string {
  let message: { text?: unknown } | null;
  try {
    message = JSON.parse(line);
  } catch (error) {
    throw new Error(`Line ${number} is not JSON: ${reasonOf(error)}`);
  }
  if (typeof message?.text === "string") return message.text;
  throw new Error(`Line ${number} has no "text" string. Each line must be like {"text": "Hello"}.`);
}

async function* answer(lines: AsyncIterable<string>, settings: Settings): AsyncGenerator<string> {
  let number = 0;
  for await (const raw of lines) {
    number++;
    // Trimming also drops a byte order mark and a carriage return.
    const line = raw.trim();
    if (!line) continue;
    const text = textOf(line, number);
    const passages = passagesToScore(text);
    const vectors = await vectorsOf(passages, settings);
    const scores = scoreText(text, vectors);
    // The check asks for those passages first, and then for any sentence that stands out.
    const encode: Encode = async (texts) =>
      vectors && [...vectors, ...((await vectorsOf(texts.slice(passages.length), settings)) ?? [])];
    const { anger, disgust, fear, joy, sadness, surprise, ...others } = scores;
    const reading = {
      emotions: { anger, disgust, fear, joy, sadness, surprise },
      ...(flags.length > 0 && others),
      disclosure: scores.disclosure,
      support: scores.support,
      crisis: await scoreCrisis(text, encode),
    };
    yield `${JSON.stringify(reading, (_, value) => (typeof value === "number" ? Number(value.toFixed(5)) : value))}\n`;
  }
}

try {
  if (flags.some((flag) => flag !== "--all"))
    throw new Error(
      "This command reads standard input. Usage: npm run -s signals -- [--all] < messages.jsonl",
    );
  loadEnvFile();
  const { PERTO_MODELS_DIR, HF_ENDPOINT, PERTO_SIGNALS } = process.env;
  const settings = readSettings({ PERTO_MODELS_DIR, HF_ENDPOINT, PERTO_SIGNALS });
  if (settings.signals === "words") console.error("PERTO_SIGNALS=words: scoring without the encoder.");
  if (process.stdin.isTTY) console.error('Type lines like {"text": "Hello"}. Ctrl+D ends.');
  // `end: false` lets the lines before a bad one reach a slow reader.
  await pipeline(answer(linesOf(process.stdin.setEncoding("utf8")), settings), process.stdout, {
    end: false,
  });
} catch (error) {
  // A reader that has had enough, such as `head`, is no failure.
  if ((error as NodeJS.ErrnoException).code !== "EPIPE") {
    console.error(reasonOf(error));
    process.exitCode = 1;
  }
} finally {
  await encoder?.dispose();
}
