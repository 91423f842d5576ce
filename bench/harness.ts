import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { changeProfile, type Person } from "../lib/accounts/people.ts";
import type { Environment } from "../lib/config/model-settings.ts";
import { readSettings } from "../lib/config/settings.ts";
import { countPendingWork } from "../lib/conversation/reflect.ts";
import type { Locale } from "../lib/i18n/locale.ts";
import { type Conversation, openConversation } from "../lib/messages/conversations.ts";
import { openRuntime, type Runtime, type RuntimeOptions } from "../lib/runtime.ts";

export type Member = { person: Person; conversation: Conversation };

export type Bench = {
  runtime: Runtime;
  join(locale: Locale, consents?: Partial<Person["consents"]>): Promise<Member>;
  /** Waits until all is embedded and reflected on. */
  settle(): Promise<void>;
  close(): Promise<void>;
};

/** The real runtime on a temporary folder, with the real encoder, and no chat model unless `overrides` name one. */
export async function openBench(overrides: Environment = {}, options: RuntimeOptions = {}): Promise<Bench> {
  const { PERTO_MODELS_DIR, HF_ENDPOINT, PERTO_EMBEDDING_MODEL } = process.env;
  const given = readSettings({
    PERTO_MODELS_DIR,
    HF_ENDPOINT,
    PERTO_EMBEDDING_MODEL,
    // So that a busy machine changes no result.
    PERTO_EMBEDDING_TIMEOUT: "120",
    // Named so that none is downloaded, and never called.
    OPENAI_BASE_URL: "http://model.invalid/v1",
    PERTO_CHAT_MODEL: "unused",
    PERTO_MODEL_REFLECTION: "off",
    ...overrides,
  });
  const dataDir = await mkdtemp(join(tmpdir(), "perto-bench-"));
  const removeData = (): Promise<void> => rm(dataDir, { recursive: true });
  const runtime = await openRuntime({ ...given, dataDir }, options).catch(async (error) => {
    await removeData();
    throw error;
  });
  const { db, clock, auth, settings } = runtime;

  return {
    runtime,
    async join(locale, consents = { progression: false }) {
      const request = { method: "POST", headers: { "content-type": "application/json" }, body: "{}" };
      const { user } = await (
        await auth.handle(`${settings.url}/api/auth/sign-in/anonymous`, request)
      ).json();
      const profile = { adult: true, locale, consents };
      const person = await changeProfile(db, user.id, profile, clock.now());
      return {
        person,
        conversation: await openConversation({ ...runtime, now: clock.now() }, person, "ana"),
      };
    },
    async settle() {
      while ((await countPendingWork(runtime)) > 0) {
        if (runtime.embedder.status.phase === "missing") throw new Error("The encoder could not be had.");
        await sleep(50);
      }
    },
    async close() {
      await runtime.close();
      await removeData();
    },
  };
}
