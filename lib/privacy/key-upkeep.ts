import { SECOND } from "../config/clock.ts";
import { isProblem } from "../config/problem.ts";
import type { Services } from "../conversation/services.ts";
import { HOLDER_LEASE } from "../vault/holders.ts";
import { readKeyStatus } from "../vault/key-status.ts";
import { answerRequests, type KeyAnswer, type KeyRequest } from "../vault/mailbox.ts";
import {
  advanceRotation,
  announceKeys,
  type Rotation,
  requestDueRotations,
  requestRotation,
} from "../vault/rotate-keys.ts";

const CHECK_EVERY = HOLDER_LEASE / 6;

/** Returns once the request is recorded. The work goes on in the background. */
export async function startRotation(services: Services, rotation: Rotation): Promise<void> {
  const { activity } = services;
  await requestRotation(services, rotation);
  activity.inBackground("rotating keys", () => advanceRotation(services, activity.closing));
}

async function answerCommand(services: Services, request: KeyRequest): Promise<KeyAnswer> {
  try {
    if (request !== "status") await startRotation(services, request);
    return { status: await readKeyStatus(services) };
  } catch (error) {
    if (isProblem(error) && error.detail) return { failure: error.detail };
    services.log.error({ error }, "the keys command failed");
    return { failure: "The server could not do that. Its log has the error." };
  }
}

/** The loops are apart, so that a long rotation does not make this instance pass for gone. */
export function keepKeys(services: Services): void {
  const { activity, settings } = services;
  activity.repeat("reading the master keys", CHECK_EVERY, () => announceKeys(services));
  activity.repeat("rotating keys", CHECK_EVERY, () =>
    requestDueRotations(services).finally(() => advanceRotation(services, activity.closing)),
  );
  if (settings.databaseUrl) return;
  activity.repeat("answering the keys command", SECOND, () =>
    answerRequests(settings.dataDir, (request) => answerCommand(services, request)),
  );
}
