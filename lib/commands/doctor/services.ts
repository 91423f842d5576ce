import { once } from "node:events";
import { createServer, isIPv6 } from "node:net";
import { SECOND } from "../../config/clock.ts";
import type { Settings } from "../../config/settings.ts";
import { reasonOf } from "../../config/start-error.ts";
import { describeFailure } from "../../mail/failure.ts";
import { checkServer } from "../../mail/smtp.ts";
import { fail, ok, type Verdict, warn } from "./finding.ts";

const inTime = (): AbortSignal => AbortSignal.timeout(15 * SECOND);

export async function checkMail({ mail }: Settings): Promise<Verdict> {
  if (!mail) return ok("Off. A forgotten password needs the operator.");
  return checkServer(mail, inTime()).then(
    () => ok(`${mail.host} takes the connection${mail.login ? " and the login" : ""}. Nothing was sent.`),
    (error) => fail(`No mail can be sent: ${describeFailure(error).cause}.`),
  );
}

async function checkOccupant({ host, port }: Settings): Promise<Verdict> {
  const reachable = { "0.0.0.0": "127.0.0.1", "::": "::1" }[host] ?? host;
  const url = `http://${isIPv6(reachable) ? `[${reachable}]` : reachable}:${port}/api/health`;
  const response = await fetch(url, { signal: inTime(), redirect: "manual" }).catch(() => null);
  const health = await response?.json().catch(() => null);
  if (!Object.hasOwn(health ?? {}, "pendingJobs"))
    return fail(`${port} is taken by something that does not answer as Perto. Stop it, or change PORT.`);
  return response?.ok
    ? ok(`A Perto is serving on ${port}.`)
    : warn(`A Perto is on ${port}, and cannot serve a chat yet. Its output says what it waits for.`);
}

export async function checkPort(settings: Settings): Promise<Verdict> {
  const { host, port } = settings;
  const probe = createServer().listen(port, host);
  try {
    await once(probe, "listening");
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "EADDRINUSE") return checkOccupant(settings);
    return fail(`${reasonOf(error)}. Change HOST or PORT.`);
  }
  probe.close();
  return ok(`${port} is free on ${host}.`);
}
