import type { Person } from "../accounts/people.ts";
import { Problem } from "../config/problem.ts";
import type { Services } from "../conversation/services.ts";
import { eraseMembership } from "../privacy/erase.ts";
import { lockSeat, membersWith, requireHost, requireMayChat, requireSeat } from "./seat.ts";

/** Their own id is leaving, which asks nothing of them. Another's is a removal, by a host who may chat. */
export async function removeMember(
  services: Services,
  person: Person,
  roomId: string,
  memberId: string,
): Promise<void> {
  const seat = await requireSeat(services, person, roomId);
  const id = memberId.toLowerCase();
  if (id === seat.member.id) return eraseMembership(services, id, { revokesLinks: false });

  await requireMayChat(services, person);
  const members = await membersWith(services.db, seat);
  requireHost(members, seat);
  if (!members.some((member) => member.id === id))
    throw new Problem("not_found", { detail: "There is no such member." });
  // The link that they came by would let them straight back in. A host stays one for as long as they are there.
  await eraseMembership(services, id, { revokesLinks: true, check: (trx) => lockSeat(trx, seat) });
}
