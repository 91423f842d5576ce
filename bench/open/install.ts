import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "@playwright/test";
import { readSettings } from "../../lib/config/settings.ts";
import { catchUpEverywhere, countPendingWork } from "../../lib/conversation/reflect.ts";
import { openRuntime } from "../../lib/runtime.ts";
import { type Seeded, seedChat } from "./seed.ts";

export type Install = { messages: number; url: string; env: Record<string, string>; chat: Seeded };

export const CHROMIUM =
  (process.env.PATH ?? "")
    .split(delimiter)
    .map((each) => join(each, "chromium"))
    .find((path) => existsSync(path)) ?? chromium.executablePath();

/** A data folder with one conversation of so many messages, and nothing left to reflect on. */
export async function install(dataDir: string, port: number, messages: number): Promise<Install> {
  const env = {
    PERTO_DATA_DIR: dataDir,
    PERTO_ENV_FILE: "",
    PORT: String(port),
    // Named so that none is downloaded, and never called.
    OPENAI_BASE_URL: "http://model.invalid/v1",
    PERTO_CHAT_MODEL: "unused",
    PERTO_MODEL_REFLECTION: "off",
    PERTO_EMBEDDING_MODEL: "off",
  };
  console.error(`Writing ${messages} messages, and reflecting on them…`);
  const runtime = await openRuntime(readSettings(env));
  try {
    const chat = await seedChat(runtime, messages);
    await catchUpEverywhere(runtime);
    while ((await countPendingWork(runtime)) > 0) await sleep(500);
    return { messages, url: `http://127.0.0.1:${port}`, env, chat };
  } finally {
    await runtime.close();
  }
}

/** Starts the production server on an install for as long as `work` takes. */
export async function whileServing({ env }: Install, work: () => Promise<void>): Promise<void> {
  const server = spawn(process.execPath, ["bin/serve.ts"], {
    env: { PATH: process.env.PATH, NODE_ENV: "production", ...env },
    stdio: ["ignore", "pipe", "inherit"],
  });
  const closed = once(server, "close");
  try {
    await new Promise((resolve, reject) => {
      server.stdout.on("data", (chunk) => String(chunk).includes("Perto is at") && resolve(undefined));
      closed.then(() => reject(new Error("The server did not start.")), reject);
    });
    await work();
  } finally {
    server.kill();
    await closed;
  }
}
