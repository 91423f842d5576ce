import { BARRIERS } from "../care/barriers.ts";
import { failureOf } from "../ui/request.ts";
import { fetchLive, streamLive } from "./api.ts";
import type { LiveEvent } from "./store.ts";

export type Watcher = {
  onEvent(event: LiveEvent): void;
  /** After the first event of each connection. */
  onConnected(): void;
  onLost(): void;
  onSignedOut(): void;
  /** Without it, a conversation that is not found is tried again. */
  onMissing?(): void;
};

const FIRST_EVENT_WITHIN_MS = 5000;
// The server sends something at least every 15 seconds.
const MAX_SILENCE_MS = 40_000;
const RETRY_AFTER_MS = [200, 200, 1000, 2000, 4000, 8000];
const POLL_EVERY_MS = 1500;
const POLLS_BETWEEN_STREAMS = 40;

const pause = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));

/** Runs `work` with a signal that also aborts after a silence. `work` says how long the next may be. */
async function untilSilent(
  stop: AbortSignal,
  work: (signal: AbortSignal, allow: (ms: number) => void) => Promise<void>,
): Promise<"ended" | "silent"> {
  const attempt = new AbortController();
  const abort = (): void => attempt.abort();
  let timer: number | undefined;
  stop.addEventListener("abort", abort);
  try {
    await work(attempt.signal, (ms) => {
      clearTimeout(timer);
      timer = window.setTimeout(abort, ms);
    });
    return "ended";
  } catch (error) {
    if (attempt.signal.aborted && !stop.aborted) return "silent";
    throw error;
  } finally {
    clearTimeout(timer);
    stop.removeEventListener("abort", abort);
  }
}

/** For a proxy that holds a stream back whatever it is asked: her reply then comes in larger steps. */
async function poll(path: string, stop: AbortSignal, receive: Watcher["onEvent"]): Promise<void> {
  for (let count = 0; count < POLLS_BETWEEN_STREAMS && !stop.aborted; count++) {
    const ending = await untilSilent(stop, async (signal, allow) => {
      allow(2 * FIRST_EVENT_WITHIN_MS);
      receive({ type: "state", state: await fetchLive(path, signal) });
    });
    if (ending === "silent") throw new Error("The server does not answer.");
    await pause(POLL_EVERY_MS);
  }
}

async function stayConnected(path: string, stop: AbortSignal, watcher: Watcher): Promise<void> {
  let failures = 0;
  while (!stop.aborted) {
    let isConnected = false;
    const receive = (event: LiveEvent): void => {
      if (stop.aborted) return;
      watcher.onEvent(event);
      if (!isConnected) watcher.onConnected();
      isConnected = true;
      failures = 0;
    };
    try {
      await untilSilent(stop, (signal, allow) => {
        allow(FIRST_EVENT_WITHIN_MS);
        return streamLive(path, signal, (event) => {
          allow(MAX_SILENCE_MS);
          receive(event);
        });
      });
      if (!isConnected) await poll(path, stop, receive);
    } catch (error) {
      if (stop.aborted) return;
      if (["sign_in_required", ...BARRIERS].includes(failureOf(error))) return watcher.onSignedOut();
      if (watcher.onMissing && failureOf(error) === "not_found") return watcher.onMissing();
      // One failure is a blip.
      if (++failures > 1) watcher.onLost();
    }
    // Spread out, or every tab would come back to a restarted server in the same instant.
    const spread = 0.5 + Math.random();
    await pause(spread * (RETRY_AFTER_MS[Math.min(failures, RETRY_AFTER_MS.length - 1)] ?? 0));
  }
}

/**
 * Follows a conversation until `signal` aborts. A hidden tab lets go, since a browser has only six connections
 * to a server, and each new connection begins with the whole state.
 */
export function watch(path: string, signal: AbortSignal, watcher: Watcher): void {
  let connection = new AbortController();
  const reconnect = (): void => {
    connection.abort();
    connection = new AbortController();
    if (!document.hidden && !signal.aborted) void stayConnected(path, connection.signal, watcher);
  };
  // "offline" is only a reason to look: a Perto on this very computer is still there.
  for (const event of ["online", "offline"]) addEventListener(event, reconnect, { signal });
  document.addEventListener("visibilitychange", reconnect, { signal });
  signal.addEventListener("abort", reconnect);
  // In a task of its own, since the one that makes the page interactive is long enough.
  setTimeout(reconnect);
}
