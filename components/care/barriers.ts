import type { FailureCode } from "../ui/use-submit.tsx";

/** The refusals that close the whole chat. The first page says why. */
export const BARRIERS: readonly string[] = [
  "adult_required",
  "age_locked",
  "consent_withdrawn",
  "age_check_required",
  "age_check_failed",
  "age_check_unavailable",
] satisfies FailureCode[];
