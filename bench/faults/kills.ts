import type { Injected } from "./audit.ts";
import { type Install, startAll } from "./install.ts";
import { Traffic } from "./traffic.ts";
import { between, oneOf, type Trial } from "./trial.ts";

const WHILE_STARTING = 0.3;

/** SIGKILL, first at each milestone of the very first start, and then under load. */
export async function killRepeatedly(trial: Trial, install: Install): Promise<Injected> {
  const { kills } = trial.options;
  const { processes } = install;
  const random = trial.dice("kills");
  const milestones = install.milestones.slice(0, Math.floor(kills / 2));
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

  let whileStarting = milestones.length;
  let victim = processes[0];
  for (let count = milestones.length; count < kills; count++) {
    const [isAgain, next, moment] = [random() < WHILE_STARTING, oneOf(random, processes), random()];
    if (isAgain) {
      await trial.sleep(moment * victim.startMs);
    } else {
      victim = next;
      await victim.ready();
      await trial.sleep(between(() => moment, 300, 2500));
    }
    if (!victim.isReady) whileStarting++;
    await victim.stop("SIGKILL");
    victim.start();
    if (count % 10 === 9) trial.say(`${count + 1} kills`);
  }
  await Promise.all(processes.map((each) => each.ready()));
  // A reply that is cut off three times is left for its user to retry.
  return {
    install,
    traffic,
    faults: `${kills} kills, ${whileStarting} in a start`,
    expected: ["model_interrupted"],
  };
}
