import { recordAudit } from "../accounts/audit.ts";
import type { Services } from "../conversation/services.ts";
import { advanceRotation, type KeyParts, type Rotation, requestRotation } from "../vault/rotate-keys.ts";

/** Records that a rotation is wanted, and by whom. `actorId` is null for the command line. */
export async function orderRotation(
  parts: KeyParts,
  rotation: Rotation,
  actorId: string | null,
): Promise<void> {
  const order = async ({ db }: Pick<KeyParts, "db">): Promise<void> => {
    await requestRotation({ ...parts, db }, rotation);
    await recordAudit(db, { actorId, action: "keys_rotated", detail: { rotation } }, parts.clock.now());
  };
  // A new master key goes into a file, which no transaction could take back.
  await (rotation === "master" ? order(parts) : parts.db.transaction().execute((db) => order({ db })));
}

/** Returns once the request is recorded. The work goes on in the background. */
export async function startRotation(
  services: Services,
  rotation: Rotation,
  actorId: string | null,
): Promise<void> {
  const { activity } = services;
  await orderRotation(services, rotation, actorId);
  activity.inBackground("rotating keys", () => advanceRotation(services, activity.closing));
}
