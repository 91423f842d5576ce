import { isCrisis } from "../conversation/care.ts";
import type { Services } from "../conversation/services.ts";
import { latestMessages } from "../messages/log.ts";
import type { Seat } from "./seat.ts";

const LOOKS_BACK = 20;

/** The crisis check. A bare "yes" answers what she last asked this member, whatever the others have said since. */
export async function checkInRoom(
  services: Services,
  seat: Seat,
  text: string,
  seq?: number,
): Promise<boolean> {
  const recent = await latestMessages(services.db, seat.seen, LOOKS_BACK, seq);
  const theirs = recent.find(({ speaker }) => speaker === seat.member.name);
  return isCrisis(
    services,
    text,
    recent.find(({ id }) => id === theirs?.replyId),
  );
}
