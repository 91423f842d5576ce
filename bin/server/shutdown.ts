import { setTimeout as sleep } from "node:timers/promises";
import { SECOND } from "../../lib/config/clock.ts";
import type { Runtime } from "../../lib/runtime.ts";
import type { Listener } from "./listener.ts";

// One Ctrl-C arrives up to three times: from the terminal, from npm and from the launcher.
const ECHO = SECOND / 2;
// For requests that were cut off to say so.
const LAST_WORDS = SECOND / 2;
// To hand work back and close the database, which may be hanging.
const TIME_TO_CLOSE = 4 * SECOND;

/** A request can begin a reply, and an open connection can bring a request while a reply ends. */
async function allEnded({ activity }: Runtime, listener: Listener): Promise<void> {
  do {
    await listener.idle();
    await activity.idle();
  } while (listener.openRequests > 0);
}

async function drain(runtime: Runtime, listener?: Listener): Promise<void> {
  const { settings, activity, jobs, log } = runtime;
  // Before it has served, its requests are only waiting for the build.
  const serving = listener?.phase === "serving" ? listener : undefined;
  if (listener) listener.phase = "draining";
  if (serving && settings.shutdownDelayMs > 0) await sleep(settings.shutdownDelayMs);
  // A worker has only its probes, which go on answering.
  if (settings.role !== "worker") listener?.refuseConnections();
  jobs.stopWorking().catch((error) => log.warn({ error }, "the job queue did not stop"));
  await activity.close(settings.shutdownGraceMs, serving && allEnded(runtime, serving));
}

async function shutDown(runtime: Runtime, hurried: Promise<void>, listener?: Listener): Promise<void> {
  const { activity, log } = runtime;
  log.info({ requests: listener?.openRequests, replies: activity.live.size }, "shutting down");
  await Promise.race([drain(runtime, listener), hurried]);
  await activity.close(0);
  await Promise.race([listener?.idle(), sleep(LAST_WORDS)]);
  if (listener?.openRequests) log.warn({ requests: listener.openRequests }, "requests were cut off");
  listener?.server.closeAllConnections();
  await runtime.close();
}

/** The first signal lets work under way finish. A second hands it back at once. */
export function stopOnSignal(runtime: Runtime, listener?: Listener): void {
  const { settings, log } = runtime;
  const hurried = Promise.withResolvers<void>();
  let firstAt: number | undefined;

  const giveUpAfter = (ms: number): void =>
    void setTimeout(() => {
      log.error("could not close in time");
      process.exit(1);
    }, ms);
  const stop = (): void => {
    if (firstAt !== undefined) return;
    firstAt = performance.now();
    giveUpAfter(settings.shutdownDelayMs + settings.shutdownGraceMs + TIME_TO_CLOSE);
    shutDown(runtime, hurried.promise, listener).then(
      () => process.exit(0),
      (error) => {
        log.error({ error }, "could not close");
        process.exit(1);
      },
    );
  };
  const stopOrHurry = (): void => {
    const isSecond = firstAt !== undefined && performance.now() - firstAt >= ECHO;
    stop();
    if (!isSecond) return;
    hurried.resolve();
    giveUpAfter(TIME_TO_CLOSE);
  };

  for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, stopOrHurry);
  // "disconnect" is the launcher dying.
  for (const event of ["SIGHUP", "disconnect"]) process.on(event, stop);
}
