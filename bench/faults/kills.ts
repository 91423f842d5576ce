import type { Injected } from "./audit.ts";
import { type Install, startAll } from "./install.ts";
import { Traffic } from "./traffic.ts";
import { between, oneOf, type Trial } from "./trial.ts";

const AGAIN_WHILE_STARTING = 0.15;

/** SIGKILL under load. On top of those come kills in the very first start, and in some of the restarts. */
export async function killRepeatedly(trial: Trial, install: Install): Promise<Injected> {
  const { kills } = trial.options;
  const { processes, milestones, chat } = install;
  const random = trial.dice("kills");
  for (const isReached of milestones) {
    processes[0].start();
    await trial.until("the first start gets further", isReached, 5);
    await trial.sleep(random() ** 3 * 500);
    await processes[0].stop("SIGKILL");
  }
  await startAll(install);
  const traffic = await Traffic.signUp(trial, install);
  traffic.start();
  await traffic.flows();

  let inStarts = milestones.length;
  for (let count = 1; count <= kills; count++) {
    const victim = oneOf(random, processes);
    await victim.ready();
    // Or it would be a kill of a server that nobody has reached yet.
    await traffic.flows(1);
    await trial.sleep(between(random, 0, 1000));
    await trial.until("a reply is being written", () => chat.streaming > 0, 5);
    await victim.stop("SIGKILL");
    victim.start();
    if (random() < AGAIN_WHILE_STARTING) {
      await trial.sleep(random() * victim.startMs);
      await victim.stop("SIGKILL");
      victim.start();
      inStarts++;
    }
    if (count % 10 === 0) trial.say(`${count} kills`);
  }
  await Promise.all(processes.map((each) => each.ready()));
  return {
    install,
    traffic,
    faults: `${kills} kills that cut ${chat.hungUpOn} replies, ${inStarts} more in a start`,
    // A reply that is cut off three times is left for its user to retry.
    expected: ["model_interrupted"],
  };
}
