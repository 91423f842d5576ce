import type { Client } from "./client.ts";
import type { Install } from "./install.ts";
import { checkRefusal, checkTranscript, type Said } from "./ledger.ts";
import { checkDatabase } from "./left-undone.ts";
import { tagsIn } from "./script.ts";
import type { Traffic } from "./traffic.ts";
import type { Trial } from "./trial.ts";

/** What a scenario did, and the codes of the errors that this explains. */
export type Injected = { install: Install; traffic: Traffic; faults: string; expected: string[] };

export type Result = {
  acknowledged: number;
  lost: number;
  doubled: number;
  cutOff: number;
  errors: Map<string, number>;
  /** Conversations that were left with a failed reply, for their user to retry. */
  retried: number;
  /** From the end of the last fault until nothing was pending. */
  settledMs: number;
};

function settle(trial: Trial, { urls }: Install): Promise<void> {
  const isSettled = async (url: string): Promise<boolean> => {
    const response = await fetch(`${url}/api/health`, { signal: trial.signal }).catch(() => null);
    return (await response?.json())?.pendingJobs === 0;
  };
  return trial.until(
    "no job is pending",
    async () => (await Promise.all(urls.map(isSettled))).every(Boolean),
    250,
  );
}

/** Presses Retry once if her reply has failed, which it tells, and then writes once more. */
async function carryOn(trial: Trial, client: Client): Promise<boolean> {
  const unanswered = await client.unanswered();
  const failed = client.ledger.find(({ id }) => id === unanswered?.messageId);
  if (failed && !(unanswered?.failure && (await client.send(failed, "json"))))
    trial.violations.push("a conversation is stuck: a retry did not clear it");
  if (!(await client.send(client.write(), "json")))
    trial.violations.push("a conversation is stuck: a new message got no reply");
  return failed !== undefined;
}

/** Leaves the servers to recover by themselves, and then holds the clients' ledgers against the API and the database. */
export async function audit(trial: Trial, { install, traffic, expected }: Injected): Promise<Result> {
  const { violations } = trial;
  const { clients } = traffic;
  const began = performance.now();
  await traffic.stop();
  await settle(trial, install);
  const settledMs = performance.now() - began;
  const retried = (await Promise.all(clients.map((client) => carryOn(trial, client)))).filter(Boolean).length;
  await settle(trial, install);

  const acknowledged = clients.flatMap(({ ledger }) => ledger).filter((entry) => entry.isAcknowledged).length;
  const result = { acknowledged, lost: 0, doubled: 0, cutOff: 0, errors: new Map(), retried, settledMs };
  const listed: Said[] = [];
  for (const client of clients) {
    const transcript = await client.transcript();
    const tally = checkTranscript(client.ledger, transcript);
    listed.push(...transcript.filter(({ role }) => role === "user"));
    violations.push(
      ...tally.violations,
      ...client.refusals.flatMap((each) => checkRefusal(each, expected) ?? []),
    );
    result.lost += tally.lost;
    result.doubled += tally.doubled;
    result.cutOff += client.cutOff;
    for (const { code } of client.refusals) result.errors.set(code, (result.errors.get(code) ?? 0) + 1);
  }
  const unread = listed.filter(({ text }) => !tagsIn(text).every((tag) => install.chat.read.has(tag)));
  if (unread.length > 0)
    violations.push(`${unread.length} messages never reached the model to be read for facts`);

  for (const each of install.processes) {
    if ((await each.stop("SIGTERM")) !== 0) violations.push(`${each.name} did not shut down cleanly`);
    // Only a start may fail, and it has to say why.
    for (const words of each.exits)
      if (!/Perto cannot start\. .*(No space left|ENOSPC).*$/.test(words))
        violations.push(`${each.name} died: ${words}`);
  }
  const database = await install.openDatabase();
  violations.push(...(await checkDatabase(database.db, listed).finally(() => database.close())));
  return result;
}
