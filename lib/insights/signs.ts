import { type Key, seal, unseal } from "../vault/cipher.ts";

/** What a day showed of a user's wellbeing. */
export type Signs = { longSitting: boolean; lateNight: boolean; referral: boolean };

export const NO_SIGNS: Signs = { longSitting: false, lateNight: false, referral: false };

type Row = { conversationId: string; day: number };

const rowId = ({ conversationId, day }: Row): string => `signs/${conversationId}/${day}`;

export function eitherSigns(a: Signs, b: Signs): Signs {
  return {
    longSitting: a.longSitting || b.longSitting,
    lateNight: a.lateNight || b.lateNight,
    referral: a.referral || b.referral,
  };
}

/** A byte each, so that all signs seal to the same length. */
export function sealSigns(key: Key, row: Row, { longSitting, lateNight, referral }: Signs): Buffer {
  return seal(key, rowId(row), Buffer.from([longSitting, lateNight, referral].map(Number)));
}

export function unsealSigns(key: Key, row: Row, sealed: Uint8Array): Signs {
  const [longSitting, lateNight, referral] = unseal(key, rowId(row), sealed);
  return { longSitting: longSitting === 1, lateNight: lateNight === 1, referral: referral === 1 };
}
