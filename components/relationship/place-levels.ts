import { MINUTE } from "../../lib/config/clock.ts";
import type { MessageView, RelationshipView } from "../../lib/conversation/views.ts";

export type Step = RelationshipView["history"][number];

type Said = Pick<MessageView, "role" | "at" | "crisis">;

const SAME_TURN_WITHIN = 5 * MINUTE;

/** The index of the message that ends the turn of a level reached `at`, or null while her reply is awaited. */
function endOfTurn(messages: Said[], at: number): number | null {
  const start = messages.findLastIndex((message) => Date.parse(message.at) <= at);
  const sent = messages[start];
  // A level is dated by the message that reached it, which may since have been deleted.
  const isThere = sent?.role === "user" && Date.parse(sent.at) === at;
  const isInTurn = (message: Said | undefined): boolean =>
    message?.role === "user" && !message.crisis && Date.parse(message.at) - at < SAME_TURN_WITHIN;

  let end = start;
  while (isThere && isInTurn(messages[end + 1])) end += 1;
  if (isThere && end === messages.length - 1) return null;
  while (messages[end + 1]?.role === "assistant") end += 1;
  return end;
}

/** The new levels, by the index of the message that each follows. -1 is before them all. */
export function placeLevels(messages: Said[], history: Step[], hasOlder: boolean): Map<number, Step[]> {
  const places = new Map<number, Step[]>();
  for (const step of history) {
    const at = Date.parse(step.at);
    const isOnOlderPage = hasOlder && !messages.some((message) => Date.parse(message.at) <= at);
    const place = step.level === 1 || isOnOlderPage ? null : endOfTurn(messages, at);
    if (place !== null) places.set(place, [...(places.get(place) ?? []), step]);
  }
  return places;
}
