/** `contact` is a number as it is dialled, or for a directory its web address. */
export type CareLine = { kind: "crisis" | "emergency" | "directory"; name: string | null; contact: string };

// Recheck each number with its provider before a release.
const BY_COUNTRY: Record<string, { crisis?: [name: string | null, number: string]; emergency: string }> = {
  AO: { emergency: "111" },
  AU: { crisis: ["Lifeline", "13 11 14"], emergency: "000" },
  BR: { crisis: ["CVV", "188"], emergency: "192" },
  CA: { crisis: [null, "988"], emergency: "911" },
  CV: { emergency: "130" },
  ES: { crisis: [null, "024"], emergency: "112" },
  GB: { crisis: ["Samaritans", "116 123"], emergency: "999" },
  IE: { crisis: ["Samaritans", "116 123"], emergency: "112" },
  PT: { crisis: [null, "1411"], emergency: "112" },
  US: { crisis: [null, "988"], emergency: "911" },
};

/** The country picks the numbers, and the language never does. */
export function careLines(country: string | null): CareLine[] {
  const { crisis, emergency } = BY_COUNTRY[country ?? ""] ?? {};
  const lines: CareLine[] = [];
  if (crisis) lines.push({ kind: "crisis", name: crisis[0], contact: crisis[1] });
  if (emergency) lines.push({ kind: "emergency", name: null, contact: emergency });
  return [...lines, { kind: "directory", name: "Find A Helpline", contact: "findahelpline.com" }];
}
