import { isLoopback } from "../../config/loopback.ts";
import type { Environment } from "../../config/model-settings.ts";
import { readSettings, type Settings } from "../../config/settings.ts";
import { StartError } from "../../config/start-error.ts";
import { fail, ok, type Verdict, warn } from "./finding.ts";

const READ_ELSEWHERE = ["PERTO_ENV_FILE", "PERTO_BUILD_ID"];

const isSet = (env: Environment, name: string): boolean => Boolean(env[name]?.trim());

/** A start stops at the first wrong setting. This takes that one away and reads again, to find them all. */
function findFaults(env: Environment): Verdict[] {
  try {
    readSettings(env);
    return [];
  } catch (error) {
    if (!(error instanceof StartError)) throw error;
    const blamed = error.message.match(/\b[A-Z][A-Z\d_]+\b/g)?.find((name) => isSet(env, name));
    if (!blamed) return [fail(error.message)];
    // A server's model means nothing without the server, and would be blamed next.
    const model = blamed === "OPENAI_BASE_URL" ? "PERTO_CHAT_MODEL" : blamed.replace(/BASE_URL$/, "MODEL");
    return [fail(error.message), ...findFaults({ ...env, [blamed]: undefined, [model]: undefined })];
  }
}

function findRisks({ url, host, trustProxy, rateLimits, clockOffsetMs }: Settings): string[] {
  const { protocol, hostname } = new URL(url);
  const isPublic = !isLoopback(host) || !isLoopback(hostname);
  return [
    isPublic &&
      protocol === "http:" &&
      "Others can reach Perto, and its address is not https. Put a proxy with HTTPS in front, and set PERTO_URL.",
    protocol === "https:" &&
      !trustProxy &&
      "Behind a proxy, all visitors share one address and its sign-in limit. Set PERTO_TRUST_PROXY=on.",
    !rateLimits && "PERTO_RATE_LIMITS is off. Unset it, unless this is a load test.",
    clockOffsetMs > 0 && "PERTO_CLOCK_OFFSET_HOURS moves the clock. Unset it, unless this is a test.",
  ].filter((risk) => risk !== false);
}

/** `settings` is null if one is wrong. Only names are told, and never values. */
export function checkSettings(env: Environment): { settings: Settings | null; verdicts: Verdict[] } {
  const faults = findFaults(env);
  if (faults.length > 0) return { settings: null, verdicts: faults };

  const asked = new Set<string>();
  const settings = readSettings(
    new Proxy(env, {
      get(target, name: string) {
        asked.add(name);
        return target[name];
      },
    }),
  );
  const given = Object.keys(env).filter((name) => isSet(env, name));
  const used = given.filter((name) => asked.has(name)).sort();
  const unused = given.filter(
    (name) => name.startsWith("PERTO_") && !asked.has(name) && !READ_ELSEWHERE.includes(name),
  );
  const verdicts = [
    ok(used.length > 0 ? used.join(", ") : "None is set, so the defaults apply."),
    ...unused.map((name) =>
      warn(`${name} has no effect. Check its spelling, and the settings it goes with.`),
    ),
    ...findRisks(settings).map(warn),
  ];
  return { settings, verdicts };
}
