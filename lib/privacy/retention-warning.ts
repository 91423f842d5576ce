import { writeLetter } from "../accounts/letters.ts";
import type { Services } from "../conversation/services.ts";
import { isAboutRecipient, isDeadAddress } from "../mail/failure.ts";

/** Gets the earliest date of the erasure. After "later", the warning starts again at the next run. */
export type DeliverWarning = (userId: string, erasedFrom: Date) => Promise<"done" | "later">;

/** For one run of the rule. Null where no mail server is set. */
export function warningsByMail(services: Services): DeliverWarning | null {
  const { mail } = services;
  if (!mail) return null;
  let isServerDown = false;
  return async (userId, erasedFrom) => {
    // Or a server that hangs would be waited for once for each person.
    if (isServerDown) return "later";
    const letter = await writeLetter(services, userId, { kind: "warning", erasedFrom });
    if (!letter) return "done";
    try {
      await mail.send(letter);
      return "done";
    } catch (error) {
      isServerDown = !isAboutRecipient(error);
      // No mail will ever reach a made-up address, and its account must not be kept for ever on that ground.
      return isDeadAddress(error) ? "done" : "later";
    }
  };
}
