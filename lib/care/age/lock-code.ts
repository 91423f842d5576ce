import { randomInt } from "node:crypto";

// Nothing that reads like another sign. Their number is prime, so the last sign shows any one slip or swap.
const SIGNS = "23456789ABCDEFGHJKMNPQRSTUVWXYZ";
const RANDOM_SIGNS = 7;

function withCheckSign(start: string): string {
  const sum = [...start].reduce((total, sign, index) => total + (index + 1) * SIGNS.indexOf(sign), 0);
  return `${start.slice(0, 4)}-${start.slice(4)}${SIGNS[sum % SIGNS.length]}`;
}

/** Short enough to read out to an admin, like K7QM-4XPD. */
export function newLockCode(): string {
  return withCheckSign(Array.from({ length: RANDOM_SIGNS }, () => SIGNS[randomInt(SIGNS.length)]).join(""));
}

/** Forgives letter case, spaces and the hyphen. Null for a mistyped code. */
export function readLockCode(typed: string): string | null {
  const signs = typed.toUpperCase().replace(/[\s-]/g, "");
  if (signs.length !== RANDOM_SIGNS + 1 || [...signs].some((sign) => !SIGNS.includes(sign))) return null;
  const code = withCheckSign(signs.slice(0, RANDOM_SIGNS));
  return code.at(-1) === signs.at(-1) ? code : null;
}
