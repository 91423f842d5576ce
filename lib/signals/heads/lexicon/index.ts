// A bilingual lexicon. An English word and its Portuguese fellows share a group, so what the English
// training sets teach about the group holds in Portuguese too. A group is named "family.kind". Its entries are
// folded: `_` joins the words of a phrase, a final `*` takes any ending, and `[oa]` is either letter.
import { ADDRESS } from "./address.ts";
import { FEELINGS } from "./feelings.ts";
import { SUBJECTS } from "./subjects.ts";

const LONGEST_PHRASE = 4;
const SHORTEST_STEM = 3;

function spellings(entry: string): string[] {
  const choice = /\[(\w+)\]/.exec(entry);
  if (!choice) return [entry];
  return [...(choice[1] ?? "")].flatMap((letter) => spellings(entry.replace(choice[0], letter)));
}

const GROUPS = new Map<string, string[]>();
for (const [group, entries] of Object.entries({ ...ADDRESS, ...FEELINGS, ...SUBJECTS })) {
  for (const entry of entries.split(/\s+/).flatMap(spellings))
    GROUPS.set(entry, [...(GROUPS.get(entry) ?? []), group]);
}

function lookUp(phrase: string, lastWordAt: number): string[] {
  let groups = GROUPS.get(phrase);
  for (let end = phrase.length; !groups && end >= lastWordAt + SHORTEST_STEM; end--)
    groups = GROUPS.get(`${phrase.slice(0, end)}*`);
  return groups ?? [];
}

/** The groups of the word at `start`, and of every phrase that begins with it. */
export function groupsAt(tokens: string[], start: number): string[] {
  const groups: string[] = [];
  let lead = "";
  for (const token of tokens.slice(start, start + LONGEST_PHRASE)) {
    groups.push(...lookUp(lead + token, lead.length));
    lead += `${token}_`;
  }
  return groups;
}
