import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { chmod, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { freePort } from "./server.ts";
import { scratchFolder } from "./storage.ts";

// Debian keeps it off an ordinary user's PATH.
const env = { PATH: `${process.env.PATH}:/usr/sbin` };

export const hasPooler = !spawnSync("pgbouncer", ["--version"], { env }).error;

/** PgBouncer in transaction mode, over TLS with a root of its own, as Supabase's pooler is. */
export async function startPooler(databaseUrl) {
  const target = new URL(databaseUrl);
  const folder = await scratchFolder();
  const at = (name) => join(folder.path, name);
  const port = await freePort();
  const certify = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 2 -subj /CN=localhost";
  execFileSync(
    "openssl",
    [
      ...certify.split(" "),
      "-addext",
      "subjectAltName=DNS:localhost",
      "-keyout",
      at("key"),
      "-out",
      at("crt"),
    ],
    { stdio: "ignore" },
  );
  const password = target.password && `password='${decodeURIComponent(target.password)}'`;
  const settings = [
    "[databases]",
    `* = host=${target.hostname} port=${target.port || 5432} user=${target.username} ${password}`,
    "[pgbouncer]",
    "listen_addr = 127.0.0.1",
    `listen_port = ${port}`,
    "unix_socket_dir =",
    "auth_type = any",
    "pool_mode = transaction",
    // Fewer than one instance has, and taken in turn, so that whatever leans on a session breaks.
    "default_pool_size = 4",
    "server_round_robin = 1",
    "server_reset_query_always = 1",
    "client_tls_sslmode = require",
    `client_tls_key_file = ${at("key")}`,
    `client_tls_cert_file = ${at("crt")}`,
  ];
  await writeFile(at("pgbouncer.ini"), settings.join("\n"));
  // It refuses to run as root.
  await Promise.all([chmod(folder.path, 0o755), chmod(at("key"), 0o644)]);
  const user = process.getuid?.() === 0 ? ["-u", "nobody"] : [];
  const child = spawn("pgbouncer", [...user, at("pgbouncer.ini")], { env });
  const closed = once(child, "close");
  await new Promise((resolve, reject) => {
    let output = "";
    child.stderr.on("data", (chunk) => {
      output += chunk;
      if (output.includes("process up")) resolve(undefined);
    });
    closed.then(() => reject(new Error(output)));
  });
  return {
    url: `postgres://${target.username}@localhost:${port}${target.pathname}?sslmode=require`,
    ca: await readFile(at("crt"), "utf8"),
    async stop() {
      child.kill("SIGKILL");
      await closed;
      await folder.remove();
    },
  };
}
