import { mkdir } from "node:fs/promises";
import type { IncomingMessage } from "node:http";
import { json } from "node:stream/consumers";
import { loadEnvFile } from "../lib/config/env-file.ts";
import { isLoopback } from "../lib/config/loopback.ts";
import { apiKey, readSetting } from "../lib/config/model-settings.ts";
import { readSettings } from "../lib/config/settings.ts";
import { StartError } from "../lib/config/start-error.ts";
import { Embedder } from "../lib/models/embedder.ts";
import {
  answerEmbeddings,
  type EmbeddingAnswer,
  MAX_EMBEDDING_BYTES,
  refusal,
  refuseStranger,
} from "../lib/models/embedding-service.ts";
import { createLog } from "../lib/telemetry/log.ts";
import { Listener } from "./server/listener.ts";
import { start } from "./server/start.ts";
import { terminalReporter } from "./terminal.ts";

async function answer(
  embedder: Embedder,
  key: string | undefined,
  request: IncomingMessage,
): Promise<EmbeddingAnswer> {
  const { method, url = "", headers } = request;
  if (method === "GET" && /^\/api\/health\/(live|ready)$/.test(url))
    return { status: 200, body: { status: "ready" } };
  if (method !== "POST" || url !== "/v1/embeddings") return refusal(404, "Use POST /v1/embeddings.");
  const refused = refuseStranger(key, headers.authorization);
  if (refused) return refused;
  // Node reads no more than the declared length.
  if (!headers["content-length"]) return refusal(411, "Send a Content-Length.");
  if (Number(headers["content-length"]) > MAX_EMBEDDING_BYTES)
    return refusal(413, `The body may have at most ${MAX_EMBEDDING_BYTES} bytes.`);
  return json(request).then(
    (body) => answerEmbeddings(embedder, body),
    () => refusal(400, "The body is not JSON."),
  );
}

start(async () => {
  loadEnvFile();
  const settings = readSettings(process.env);
  const key = readSetting(process.env, "PERTO_EMBEDDING_API_KEY", apiKey.optional());
  if (!key && !isLoopback(settings.host))
    throw new StartError("PERTO_EMBEDDING_API_KEY must be set when HOST is not loopback.");
  const log = createLog(settings.logLevel);
  await mkdir(settings.modelsDir, { recursive: true, mode: 0o700 });
  const embedder = new Embedder({ ...settings, embedder: "encoder" }, terminalReporter());
  await embedder.load();
  if (!embedder.isLoaded) throw new StartError("It has no model to serve.");

  const listener = new Listener();
  await listener.listen(settings, async (request, response) => {
    const { status, body } = await answer(embedder, key, request).catch((error) => {
      log.error({ error }, "an embedding failed");
      return refusal(500, "The embedding failed. The log has the cause.");
    });
    response.writeHead(status, { "content-type": "application/json" }).end(JSON.stringify(body));
  });
  for (const event of ["SIGINT", "SIGTERM", "SIGHUP", "disconnect"])
    process.on(event, () => {
      listener.refuseConnections();
      void listener.idle().then(() => process.exit(0));
    });
  console.log(
    `Perto's embedder is listening on port ${settings.port}. Give the instances its address, ending in /v1, as PERTO_EMBEDDING_BASE_URL, and PERTO_EMBEDDING_MODEL=${embedder.name}`,
  );
});
