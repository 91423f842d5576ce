import { z } from "zod";
import { type Environment, readSetting } from "./model-settings.ts";
import { StartError } from "./start-error.ts";

/** Days without use until the warning, or null for never. Erasure comes `warningDays` after the warning. */
export type Retention = {
  guestDays: number | null;
  accountDays: number | null;
  warningDays: number;
  /** Set when someone with an e-mail gets their warning there. */
  isMailed?: true;
};

/** Days between rotations, or null for only on demand. */
export type KeyRotation = { masterDays: number | null; userDays: number | null };

/** A guest's cookie is their only way back, so it lasts as long as browsers allow. */
export const SESSION_DAYS = 400;

const MAX_DAYS = 36_500;

function days(min: number, orElse = ""): z.ZodType<number> {
  const message = `must be a whole number of days from ${min} to ${MAX_DAYS}${orElse}`;
  return z.coerce.number(message).int(message).min(min, message).max(MAX_DAYS, message);
}

function readDaysOrOff(env: Environment, name: string, fallback: number | null): number | null {
  if (env[name]?.trim().toLowerCase() === "off") return null;
  return readSetting(env, name, days(1, ', or "off"').optional()) ?? fallback;
}

export function readRetention(env: Environment): Retention {
  return {
    // By default a guest is not even warned while their cookie could still bring them back.
    guestDays: readDaysOrOff(env, "PERTO_RETENTION_GUEST_DAYS", SESSION_DAYS),
    accountDays: readDaysOrOff(env, "PERTO_RETENTION_ACCOUNT_DAYS", null),
    warningDays: readSetting(env, "PERTO_RETENTION_WARNING_DAYS", days(7).optional()) ?? 30,
  };
}

export function readKeyRotation(env: Environment): KeyRotation {
  const masterDays = readDaysOrOff(env, "PERTO_ROTATE_MASTER_KEY_DAYS", null);
  if (masterDays && env.PERTO_MASTER_KEY?.trim()) {
    throw new StartError(
      "PERTO_ROTATE_MASTER_KEY_DAYS needs the key file, since Perto cannot add a key to PERTO_MASTER_KEY. Unset one of the two.",
    );
  }
  return { masterDays, userDays: readDaysOrOff(env, "PERTO_ROTATE_USER_KEYS_DAYS", null) };
}
