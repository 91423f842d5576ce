import { mkdtemp, rm } from "node:fs/promises";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { reasonOf } from "../../lib/config/start-error.ts";
import { type Chat, DEPTHS } from "../recall/data.ts";

export const MEM0_PACKAGES = "mem0ai@3.3.1 better-sqlite3 compromise natural @langchain/core";

type Store = {
  add(text: string, options: object): Promise<unknown>;
  search(query: string, options: object): Promise<{ results: { metadata: { turn: string } }[] }>;
};

export type Mem0 = {
  /** Stores a conversation apart from the others, and gives its search: the turns found, best first. */
  bringIn(chat: Chat): Promise<(question: string) => Promise<string[]>>;
  close(): Promise<void>;
};

/** mem0's retrieval with no language model, on its in-memory store. `folder` is where it was installed. */
export async function openMem0(folder: string, embed: (text: string) => Promise<number[]>): Promise<Mem0> {
  const home = await mkdtemp(join(tmpdir(), "perto-mem0-"));
  const close = (): Promise<void> => rm(home, { recursive: true });
  Object.assign(process.env, { MEM0_TELEMETRY: "false", MEM0_DIR: home });
  let Memory: new (settings: object) => Store;
  try {
    // Its ES module build falls back to a cruder stemmer.
    ({ Memory } = createRequire(join(resolve(folder), "package.json"))("mem0ai/oss"));
  } catch (error) {
    await close();
    throw new Error(`mem0 is not in ${folder}: run "npm install ${MEM0_PACKAGES}" there. ${reasonOf(error)}`);
  }
  const embedder = { embedQuery: embed, embedDocuments: (texts: string[]) => Promise.all(texts.map(embed)) };
  const noModel = { invoke: () => Promise.reject(new Error("mem0 asked for a language model.")) };
  const dimension = (await embed("hello")).length;

  return {
    async bringIn(chat) {
      const store = new Memory({
        embedder: { provider: "langchain", config: { model: embedder } },
        llm: { provider: "langchain", config: { model: noModel } },
        vectorStore: { provider: "memory", config: { dimension, dbPath: ":memory:" } },
        disableHistory: true,
      });
      for (const { id, speaker, text } of chat.turns)
        await store.add(`${speaker}: ${text}`, { userId: "user", infer: false, metadata: { turn: id } });
      const options = { filters: { user_id: "user" }, topK: Math.max(...DEPTHS), threshold: 0 };
      return async (question) =>
        (await store.search(question, options)).results.map(({ metadata }) => metadata.turn);
    },
    close,
  };
}
