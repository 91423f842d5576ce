import { generateRandomString } from "better-auth/crypto";

const BACKUP_CODES = 10;

/** As apps show them, people type them and pages paste them: with spaces, dashes, capitals or invisible marks. */
const bare = (typed: string): string =>
  typed
    .normalize("NFKC")
    .replace(/[\s\p{Pd}\p{Cf}\p{Cc}]/gu, "")
    .toLowerCase();

const inHalves = (code: string): string => `${code.slice(0, 5)}-${code.slice(5)}`;

export const readAppCode = bare;

export const readBackupCode = (typed: string): string => inHalves(bare(typed));

/** Ten letters each, which is 47 bits. With no digits and no capitals, none looks like another on paper. */
export function newBackupCodes(): string[] {
  return Array.from({ length: BACKUP_CODES }, () => inHalves(generateRandomString(10, "a-z")));
}
