export const LINE_NOTES = [
  "free",
  "callOrText",
  "allDay",
  "counselling",
  "medical",
  "police",
  "patchy",
] as const;

/** `contact` is a number as it is dialled, or for a directory its web address. */
export type CareLine = {
  kind: "crisis" | "emergency" | "directory";
  name: string | null;
  contact: string;
  note: (typeof LINE_NOTES)[number] | null;
};

const crisis = (contact: string, note: CareLine["note"], name: string | null = null): CareLine => ({
  kind: "crisis",
  name,
  contact,
  note,
});
const emergency = (contact: string, note: CareLine["note"] = null): CareLine => ({
  kind: "emergency",
  name: null,
  contact,
  note,
});

// Recheck each number with its provider before a release. Mozambique's published numbers disagree, so it has none.
const BY_COUNTRY: Record<string, CareLine[]> = {
  AO: [emergency("111", "patchy")],
  AU: [crisis("13 11 14", "allDay", "Lifeline"), emergency("000")],
  BR: [crisis("188", "free", "CVV"), { ...emergency("192"), name: "SAMU" }],
  CA: [crisis("988", "callOrText"), emergency("911")],
  CV: [emergency("130", "medical"), emergency("132", "police")],
  ES: [crisis("024", "free"), emergency("112")],
  GB: [crisis("116 123", "free", "Samaritans"), emergency("999"), emergency("112")],
  IE: [crisis("116 123", "free", "Samaritans"), emergency("112"), emergency("999")],
  PT: [crisis("1411", "free"), crisis("808 24 24 24", "counselling", "SNS 24"), emergency("112")],
  US: [crisis("988", "callOrText"), emergency("911")],
};

const DIRECTORY: CareLine = {
  kind: "directory",
  name: "Find A Helpline",
  contact: "findahelpline.com",
  note: null,
};

/** The country picks the numbers, and the language never does. */
export function careLines(country: string | null): CareLine[] {
  return [...(BY_COUNTRY[country ?? ""] ?? []), DIRECTORY];
}

export const linkTo = ({ kind, contact }: CareLine): string =>
  kind === "directory" ? `https://${contact}` : `tel:${contact.replaceAll(" ", "")}`;

/** `kindName` is the line's kind in the reader's language. */
export const labelOf = ({ kind, name }: CareLine, kindName: string): string =>
  name && kind !== "directory" ? `${name} · ${kindName}` : kindName;
