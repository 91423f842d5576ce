import type { Environment } from "../../config/model-settings.ts";

/** A failure stops Perto, or loses something. Each warning and failure ends with what to do. */
export type Verdict = { level: "ok" | "warn" | "fail"; text: string };

export type Finding = Verdict & { subject: string };

export const ok = (text: string): Verdict => ({ level: "ok", text });
export const warn = (text: string): Verdict => ({ level: "warn", text });
export const fail = (text: string): Verdict => ({ level: "fail", text });

// A shorter one would blot out ordinary words, and so give itself away.
const SHORTEST_SECRET = 12;

function secretsIn(env: Environment): string[] {
  return Object.entries(env)
    .flatMap(([name, value = ""]) =>
      /KEY|SECRET|TOKEN|PASSWORD/.test(name) ? value.split(/[\s,]+/) : (URL.parse(value)?.password ?? []),
    )
    .filter((secret) => secret.length >= SHORTEST_SECRET);
}

/** No check words a secret, but another server's error may quote what it was sent. */
export function describeFinding({ level, subject, text }: Finding, env: Environment): string {
  const safe = secretsIn(env).reduce((line, secret) => line.replaceAll(secret, "[secret]"), text);
  return `${level.padEnd(4)}  ${subject.padEnd(14)}  ${safe.replace(/\p{Cc}+/gu, " ")}`;
}

export function describeTotals(findings: Finding[]): string {
  const count = (level: Verdict["level"], noun: string): string => {
    const { length } = findings.filter((finding) => finding.level === level);
    return `${length} ${noun}${length === 1 ? "" : "s"}`;
  };
  return `${count("fail", "failure")}, ${count("warn", "warning")}.`;
}
