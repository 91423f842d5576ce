/**
 * All of `/api/auth` that is served. better-auth's `disabledPaths` would not do: it cannot name a path with a
 * parameter, and it leaves open whatever a new version adds.
 */
export const OPEN_PATHS = [
  "api-key/create",
  "api-key/delete",
  "api-key/list",
  "change-password",
  "get-session",
  "request-password-reset",
  "reset-password",
  "sign-in/anonymous",
  "sign-in/email",
  "sign-out",
  "sign-up/email",
  "two-factor/disable",
  "two-factor/enable",
  "two-factor/generate-backup-codes",
  "two-factor/verify-backup-code",
  "two-factor/verify-totp",
] as const;

export type AuthPath = (typeof OPEN_PATHS)[number];

export function isOpenPath(url: string): boolean {
  const { pathname } = new URL(url);
  return OPEN_PATHS.some((path) => pathname === `/api/auth/${path}`);
}
