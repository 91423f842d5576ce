import { anyOf, entries } from "../plain.ts";

const COUNTING = [
  "one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen",
  "um dois tres quatro cinco seis sete oito nove dez onze doze treze catorze quinze",
  "uma duas",
  "a a_couple_of",
  "an a_couple",
];
const TENS = [
  "ten twenty thirty forty fifty sixty seventy eighty ninety",
  "dez vinte trinta quarenta cinquenta sessenta setenta oitenta noventa",
];

const VALUES = new Map([
  ...COUNTING.flatMap((list) => entries(list).map((word, index) => [word, index + 1] as const)),
  ...TENS.flatMap((list) => entries(list).map((word, index) => [word, 10 * (index + 1)] as const)),
]);

/** A number under a hundred, in digits or in words of either language. */
export const NUMBER = `(?:\\d{1,2}|${anyOf(TENS.join(" "))}(?:[- ]| e )${anyOf(COUNTING.slice(0, 3).join(" "))}|${anyOf([...COUNTING, ...TENS].join(" "))})`;

export function numberOf(said: string): number {
  return (
    VALUES.get(said) ??
    said.split(/[- ]/).reduce((sum, part) => sum + (VALUES.get(part) ?? (Number(part) || 0)), 0)
  );
}
