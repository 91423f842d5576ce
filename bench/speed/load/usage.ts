import { readFileSync } from "node:fs";
import pg from "pg";

// From Linux's /proc, which counts CPU time in hundredths of a second.
const TICK_MS = 10;

function statOf(pid: number): { name: string; cpuMs: number } | null {
  try {
    const [, name = "", rest = ""] = /\((.*)\) (.*)/.exec(readFileSync(`/proc/${pid}/stat`, "utf8")) ?? [];
    const [user, system] = rest.split(" ").slice(11);
    return { name, cpuMs: (Number(user) + Number(system)) * TICK_MS };
  } catch {
    return null;
  }
}

/** Resident memory, now and at its highest. */
export function memoryOf(pid: number): { nowMb: number; peakMb: number } {
  const status = readFileSync(`/proc/${pid}/status`, "utf8");
  const read = (field: string): number => Number(new RegExp(`${field}:\\s+(\\d+)`).exec(status)?.[1]) / 1024;
  return { nowMb: read("VmRSS"), peakMb: read("VmHWM") };
}

/** Milliseconds so far. Postgres counts the backends of one database, and is 0 when it is on another machine. */
export type Cpu = { app: number; postgres: number; generator: number };

export async function watchCpu(
  appPid: number,
  databaseUrl: string,
): Promise<{ read(): Promise<Cpu>; close(): Promise<void> }> {
  const client = new pg.Client(databaseUrl);
  await client.connect();
  const backends = new Map<number, number>();
  async function read(): Promise<Cpu> {
    const { rows } = await client.query<{ pid: number }>(
      "select pid from pg_stat_activity where datname = current_database() and pid <> pg_backend_pid()",
    );
    for (const { pid } of rows) {
      const stat = statOf(pid);
      if (stat?.name === "postgres") backends.set(pid, stat.cpuMs);
    }
    const { user, system } = process.cpuUsage();
    return {
      app: statOf(appPid)?.cpuMs ?? 0,
      postgres: backends.values().reduce((sum, ms) => sum + ms, 0),
      generator: (user + system) / 1000,
    };
  }
  // A backend that closes takes its count with it.
  const timer = setInterval(read, 2000);
  return {
    read,
    async close() {
      clearInterval(timer);
      await client.end();
    },
  };
}
