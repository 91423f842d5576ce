import { spawn } from "node:child_process";
import { randomInt, randomUUID } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:net";
import { hubEnv } from "./storage.ts";

/** Below the range that the system hands out, or any connection could take it before the server does. */
export async function freePort() {
  const port = randomInt(12_000, 32_000);
  const probe = createServer().listen(port, "127.0.0.1");
  if (!(await once(probe, "listening").catch(() => null))) return freePort();
  await new Promise((resolve) => probe.close(resolve));
  return port;
}

export const scriptedEnv = (model) => ({
  OPENAI_BASE_URL: model.url,
  PERTO_CHAT_MODEL: "scripted",
  PERTO_EMBEDDING_MODEL: "off",
  PERTO_SIGNALS: "words",
  PERTO_RATE_LIMITS: "off",
});

// Optimising PGlite's WebAssembly takes seconds of CPU, which a server this short-lived never wins back.
const SERVE = [process.execPath, "--liftoff-only", "bin/serve.ts"];

// A test that leaves its model hanging should not wait out the whole grace.
const QUICK = { PERTO_BACKUP_HOURS: "off", PERTO_SHUTDOWN_GRACE: "8" };

/** Runs the production server in a process of its own. Rejects with what it printed if it will not start. */
export async function startServer(env, [program, ...args] = SERVE, readyText = "Perto is at") {
  const port = env.PORT ?? (await freePort());
  // Only these settings count: none from the shell, and none from a developer's .env.
  const { PATH, HOME, XDG_CACHE_HOME, NODE_EXTRA_CA_CERTS, NODE_COMPILE_CACHE } = process.env;
  const base = { PATH, HOME, XDG_CACHE_HOME, NODE_EXTRA_CA_CERTS, NODE_COMPILE_CACHE, PERTO_ENV_FILE: "" };
  const child = spawn(program, args, { env: { ...base, ...hubEnv, ...QUICK, ...env, PORT: port } });
  const closed = once(child, "close");
  const server = {
    port,
    url: `http://127.0.0.1:${port}`,
    output: "",
    child,
    claimLink: () => /http\S+\/claim\/\S+/.exec(server.output)?.[0],
    async stop(signal = "SIGTERM") {
      child.kill(signal);
      return (await closed)[0];
    },
  };
  await new Promise((resolve, reject) => {
    const collect = (chunk) => {
      server.output += chunk;
      if (server.output.includes(readyText)) resolve(undefined);
    };
    child.stdout.on("data", collect);
    child.stderr.on("data", collect);
    closed.then(([code]) => reject(new Error(`exit ${code}: ${server.output}`)));
  });
  return server;
}

/** Text or bytes, as the multipart field `file`. */
export function asUpload(file) {
  const form = new FormData();
  form.set("file", new Blob([file]), "chat.jsonl");
  return form;
}

/** Someone using the HTTP API, with a cookie jar. */
export function client(url, baseHeaders = {}) {
  const self = {
    cookie: "",
    async fetch(path, { body, headers, ...init } = {}) {
      const isForm = body instanceof FormData;
      const response = await fetch(url + path, {
        ...init,
        redirect: "manual",
        body: body === undefined || typeof body === "string" || isForm ? body : JSON.stringify(body),
        headers: {
          ...(!isForm && { "content-type": "application/json" }),
          ...(self.cookie && { cookie: self.cookie }),
          ...baseHeaders,
          ...headers,
        },
      });
      const session = response.headers.getSetCookie().find((cookie) => cookie.includes("session_token"));
      if (session) self.cookie = session.split(";")[0];
      return response;
    },
    async call(method, path, body = undefined, headers = {}) {
      const response = await self.fetch(path, { method, body, headers });
      const text = await response.text();
      const isZip = response.headers.get("content-type") === "application/zip";
      return {
        status: response.status,
        headers: response.headers,
        body: text && !isZip ? JSON.parse(text) : null,
      };
    },
    watch: (signal = undefined) =>
      self.fetch("/api/v1/relationships/ana/live", { signal, headers: { accept: "text/event-stream" } }),
    get: (path) => self.call("GET", path),
    say: (text, id = undefined) => self.call("POST", "/api/v1/chat", { persona: "ana", text, id }),
    importChat: (file) => self.call("POST", "/api/v1/relationships/ana/import", asUpload(file)),
    transcript: async () =>
      (await self.get("/api/v1/relationships/ana/messages")).body.messages.map(({ text }) => text).reverse(),
    signUp: (email = `${randomUUID()}@example.org`, headers = {}) =>
      self.call(
        "POST",
        "/api/auth/sign-up/email",
        { email, password: "correct horse", name: "Sam" },
        headers,
      ),
  };
  return self;
}

export async function adult(url, profile = {}) {
  const user = client(url);
  await user.signUp();
  await user.call("PUT", "/api/v1/me", { adult: true, ...profile });
  return user;
}

/** What a server has logged, less a line that is still arriving. */
export const logLines = ({ output }) =>
  (output.match(/^\{"level".*\}$/gm) ?? []).map((line) => JSON.parse(line));
