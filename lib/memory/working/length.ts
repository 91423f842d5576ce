import type { ReplyLength } from "../../db/tables.ts";

export const REPLY_LENGTHS: readonly ReplyLength[] = ["short", "natural", "long"];

/** `tokens` bound a model that runs here. After `characters`, any model may only finish its sentence. */
export const REPLY_LIMITS: Record<ReplyLength, { tokens: number; characters: number }> = {
  short: { tokens: 70, characters: 160 },
  natural: { tokens: 120, characters: 1500 },
  long: { tokens: 400, characters: 2000 },
};

export const REPLY_ROOM = 300;
const LONG_REPLY_ROOM = 600;
const LONG_REPLY_SHARE = 1 / 8;

/** A long reply gets more of the window only if there is enough: a small one, or a long message, comes first. */
export function roomForReply(usual: ReplyLength, contextTokens: number, freeTokens: number): number {
  if (usual !== "long") return REPLY_ROOM;
  return Math.max(
    REPLY_ROOM,
    Math.min(LONG_REPLY_ROOM, Math.floor(LONG_REPLY_SHARE * contextTokens), freeTokens),
  );
}

/** Their choice, unless it would cut help short or have her go on while she keeps her distance. */
export function lengthNow(
  usual: ReplyLength,
  { crisis, isGuarded }: { crisis: boolean; isGuarded: boolean },
): ReplyLength {
  return crisis || (isGuarded && usual === "long") ? "natural" : usual;
}
