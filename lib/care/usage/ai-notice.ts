import { HOUR, MINUTE } from "../../config/clock.ts";

const VISIT_ENDS_AFTER = 30 * MINUTE;
// A visit's messages may be that far apart, and the notice must still come within three hours.
const REPEAT_AFTER = 3 * HOUR - VISIT_ENDS_AFTER;

/** Why it is time to say again that she is an AI, if it is. The page and the API go by this one rule. */
export function aiNoticeDue(
  { shownAt, lastMessageAt }: { shownAt: number; lastMessageAt: number },
  now: number,
): "visit" | "reminder" | null {
  if (now - lastMessageAt > VISIT_ENDS_AFTER) return "visit";
  return now - shownAt >= REPEAT_AFTER ? "reminder" : null;
}
