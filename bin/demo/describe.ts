import { TOTP } from "otpauth";
import type { Filled } from "./folder.ts";

const EMAIL_WIDTH = 23;

export const currentCode = (totpKey: string): string => new TOTP({ secret: totpKey }).generate();

export function describeCodes({ staff }: Filled): string[] {
  return staff.map(
    ({ email, totpKey }) => `${email.padEnd(EMAIL_WIDTH)}code ${currentCode(totpKey)}   TOTP key ${totpKey}`,
  );
}

/** What the demo is, and how to get in. */
export function describeDemo(filled: Filled, dir: string): string[] {
  const { recipe, filledAt, password, levels } = filled;
  return [
    `DEMO DATA in ${dir}`,
    `Simulated users: ${recipe.users}. Days: ${recipe.days}, ending on ${filledAt.slice(0, 10)}. The pace is quick.`,
    "The engine is real. The language model is a stand-in, and its delays and failures were simulated.",
    "",
    `Every account's password is ${password}`,
    ...describeCodes(filled),
    ...levels.map(({ email, level }) => `${email.padEnd(EMAIL_WIDTH)}level ${level}`),
  ];
}

export function print(lines: string[]): void {
  console.log(`\n${lines.map((line) => line && `  ${line}`).join("\n")}\n`);
}
