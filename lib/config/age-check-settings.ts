import { apiKey, type Environment, readSetting, serverUrl } from "./model-settings.ts";
import { StartError } from "./start-error.ts";

export type AgeCheck = { url: string; secret: string };

/** Half of the pair stops the start, since the operator would believe that the check was on. */
export function readAgeCheck(env: Environment): AgeCheck | null {
  const url = readSetting(env, "PERTO_AGE_CHECK_URL", serverUrl.optional());
  const secret = readSetting(env, "PERTO_AGE_CHECK_SECRET", apiKey.optional());
  if (url && secret) return { url, secret };
  if (url) throw new StartError("PERTO_AGE_CHECK_URL needs PERTO_AGE_CHECK_SECRET too.");
  if (secret) throw new StartError("PERTO_AGE_CHECK_SECRET needs PERTO_AGE_CHECK_URL too.");
  return null;
}
