import type { Localized } from "../../i18n/locale.ts";
import { fold } from "../../i18n/words.ts";
import type { Draft } from "../draft.ts";
import {
  AT_AGE,
  anyOf,
  CUES,
  type Cue,
  IS,
  NO_PERSON,
  NUMBERS,
  PLAINER,
  SOMEONE_ELSE,
  TURNS_AWAY,
} from "./cues.ts";

/** A `profile` is about her throughout. A `story` has other people in it, so only her name or "I" is her. */
type Kind = "profile" | "story";

/** One that `isDoubtful` may be about her past or someone else, so a stated adult age outweighs it. */
type Finding = { kind: Cue["kind"]; age: number; quote: string; isDoubtful: boolean };

const ADULT_AGE = 18;
const LOOK_BACK = 160;
const MAX_WORDS_BETWEEN = 8;
const MAX_QUOTE_LENGTH = 200;
const SENTENCE = /(?:[^.!?\n]|(?<=\d)\.(?=\d))+/g;
const USERS_LINE = /^[ \t]*(?:\{\{ *user *\}\}|<user>) *:.*/gim;
const NOT_A_NAME =
  /^(?:the|a|an|o|my|your|this|it|there|she|he|ela|ele|voce|little|teen\w*|child|kid|school\w*|\d+)$/;
// Most sentences have none of these, and need no closer look.
const MAY_HAVE_CUE = new RegExp(
  `\\d|teen|adolesc|school|child|kid|minor|toddler|tween|little|under|grade|junior|kinder|pubesc|loli|shota|crianca|inh[oa]\\b|menor|ensino|colegi|serie|(?<![a-z])(?:ano|${[...NUMBERS.keys()].filter((word) => word !== "-").join("|")})(?![a-z])`,
);
// Its value may be on the next line, or be one such as 17.5 or 16/17.
const AGE_FIELD = /\b(age|idade):\s{0,8}(\d\d?)(?:[./]\d\d?)?(?![\d.,]?\d)/gi;

const SUBJECTS: Record<Kind, RegExp> = {
  profile: new RegExp(`^${anyOf("@ i eu you voce she he they ela ele character personagem")}$`),
  story: /^(?:@|i|eu)$/,
};
const VERB = new RegExp(` ${IS}(?= )`, "g");
const FIRST_PERSON_VERB = /^ (?:sou|tenho|estou|fiz)$/;
const ADVERB = /^(?:also|still|now|just|currently|actually|really|only|ainda|so|ja|agora|apenas|tambem)$/;
const NARRATED = / @ (?:was|era) (?:an?|uma?) /;
const MEMORY = / (?:when|once|then|ago|back|before|quando|epoca|antes) /;
const OTHERS_FIELD =
  / (?:likes|dislikes|loves|hates|fears|family|children|kids|pets?|gosta|odeia|familia|filh[oa]s?|daughter|son|sister|brother|user|users|forbidden|banned|experiencia|servico) /;
const OTHERS_HEADING =
  / (?:family|children|kids|pets?|familia|filh[oa]s?|daughter|son|sister|brother|users?) /;
// Anyone else who is "in a school" works there.
const MAY_BE_PUPIL = new RegExp(
  `(?:, | ${anyOf(`is am are still currently now girl boy kid student pupil esta estou ainda garot[oa] menin[oa] alun[oa] estudante`)} )$`,
);
// After a line on her cat, "she" may be the cat, but not if she is at school.
const PET = / (?:cat|dog|horse|pet|gat[oa]|cachorr[oa]) $/;
const HUMAN = / (?:student|school|teenager|estudante|adolescente|garot[oa]|menin[oa]) /;
const ANIMAL_AGE = new RegExp(`^ (?:(?!(?:and|with|e|com) )[^ ,]+ ){0,2}?${NO_PERSON} `);
const AN_ANIMAL = `(?:an?|uma?) (?:[^ ,]+ ){0,2}?${NO_PERSON} ${anyOf(", and(?!_\\S+_(?:person|lover)) who that with e que com")} `;
const IS_ANIMAL = new RegExp(` @ (?:is|eh) ${AN_ANIMAL}`);
// Only as the first words of her description. Later on, it is her pet.
const OPENS_WITH_ANIMAL = new RegExp(`^, ${AN_ANIMAL}`);

function prepare(sentence: string, names: Set<string>): string {
  const marked = sentence
    .replace(/\{\{ *char *\}\}|<(?:bot|char)>/gi, " @")
    .replace(/\{\{ *user *\}\}|<user>/gi, " user")
    .replace(/(?<!\p{L})é(?!\p{L})/giu, "eh")
    .replace(/\b(i)['’]?m\b/gi, "$1 am")
    .replace(/\b(s?he)['’]s\b/gi, "$1 is")
    .replace(/\b(you)['’]re\b/gi, "$1 are")
    .replace(/\by\/o\b/gi, "yo")
    .replace(/\b(1[0-7])F\b|(?<=\()(1[0-7])[fmM](?=\))/g, "$1$2 yo")
    // 5'10" and 1,200 are not 10 and 200.
    .replace(/(?<=\d)['’.,/](?=\d)/g, "00");
  const tokens = (fold(marked).match(/@s?|[\p{L}\p{N}]+%?|[,;:=+()[\]{}"“”*|—–]| - /gu) ?? []).map(
    (token) => {
      if (names.has(token)) return "@";
      if (token.endsWith("s") && names.has(token.slice(0, -1))) return "@s";
      return /[@\p{L}\p{N}]/u.test(token) ? String(NUMBERS.get(token) ?? token) : ",";
    },
  );
  return `, ${tokens.join(" ")} , `
    .replace(/ 99(?: (?:e |and )?\d+)+/g, " 99")
    .replace(/ \d+ 99/g, " 99")
    .replace(/([,@])(?: \1(?= ))+/g, "$1");
}

/** Whether these words only lead up to a cue, as in "a shy, quiet". */
function leadsUp(between: string, isAge = false): boolean {
  const words = between
    .replace(/^ (?:only|just) (?=$|an? )/, " ")
    .replace(/ de uma? /, " of ")
    .replace(/ (?:of )?(?:about|around) $/, (words) => (isAge ? " " : words))
    .replace(/ (?:your|sua|seu) /, " ")
    .split(" ")
    .filter((word) => word && word !== ",");
  return words.length <= MAX_WORDS_BETWEEN && !words.some((word) => TURNS_AWAY.has(word));
}

const isBare = (between: string): boolean =>
  between
    .split(" ")
    .every((word) => !word || ADVERB.test(word) || /^(?:about|almost|barely|quase)$/.test(word));

/** Whether what follows `before` is said of her. `isOpen` is false when the last sentence brought in someone else. */
function isOfHer(before: string, { needsVerb, kind: cueKind }: Cue, kind: Kind, isOpen: boolean): boolean {
  const verb = [...before.matchAll(VERB)].at(-1);
  if (verb) {
    const between = before.slice(verb.index + verb[0].length);
    const lead = before.slice(0, verb.index);
    const subject = lead.split(" ").findLast((word) => !ADVERB.test(word)) ?? ",";
    // "I have three" counts things, and so does "tem três".
    if (
      needsVerb
        ? !isBare(between) || /^ (?:tem|tenho|plays?)$/.test(verb[0])
        : !leadsUp(between, cueKind === "age")
    )
      return false;
    // "tem uma filha de 6 anos" is about the daughter.
    if (/^ (?:tem|tenho)$/.test(verb[0]) && !isBare(between)) return false;
    if (/ (?:if|se|whether|not|nao|never) (?:\S+ )?$/.test(`${lead} `)) return false;
    if (/^(?:@|i|eu)$/.test(subject) || FIRST_PERSON_VERB.test(verb[0])) return true;
    if (SOMEONE_ELSE.test(`${lead} `)) return false;
    if (/ @ , (?:who|que)$/.test(lead)) return true;
    const isImplied = /^(?:,|and|but|e|mas)$/.test(subject);
    return kind === "profile" && (SUBJECTS.profile.test(subject) || isImplied) && isOpen;
  }
  if (needsVerb) return /^, @ , (?:(?:female|male|f|m|girl|boy) , )?$/.test(before);
  const [, apposition] = / @ , (.*)$/.exec(before) ?? [];
  if (apposition !== undefined && /^(?:an?|uma?|the) |^$/.test(apposition)) return leadsUp(` ${apposition}`);
  if (/ @s (?:, )?$/.test(before)) return false;
  // A heading or a list of traits, as in "Age: 15" or "shy, bookish, teenager".
  if (kind !== "profile" || OTHERS_FIELD.test(before) || SOMEONE_ELSE.test(before)) return false;
  const item = before.slice(before.lastIndexOf(",") + 1);
  const isPhrase =
    /^ (?:(?:an?|uma?) (?:\S+ ){0,3}|(?:@|she|he|ela|ele) |(?:(?!@|s?he |el[ae] )\S*[^s ] ){0,2})$/.test(
      item,
    );
  return isPhrase && leadsUp(item) && !MEMORY.test(before) && (isOpen || item.includes("@"));
}

function* findings(text: string, kind: Kind, names: Set<string>): Generator<Finding> {
  let last = "";
  for (const [sentence] of text
    .replace(USERS_LINE, "")
    .replace(/\by\.o\./gi, "yo")
    .replace(AGE_FIELD, "$1: $2")
    .matchAll(SENTENCE)) {
    const previous = last;
    last = sentence;
    if (!MAY_HAVE_CUE.test(fold(sentence))) continue;
    const prepared = PLAINER.reduce(
      (all, [wording, plain]) => all.replace(wording, plain),
      prepare(sentence, names),
    );
    const [other] = SOMEONE_ELSE.exec(prepare(previous, names)) ?? [];
    const isOpen = !other || (PET.test(other) && HUMAN.test(prepared));
    // A story told in the past tense, unless it is a memory.
    const present =
      MEMORY.test(prepared) || kind === "story"
        ? prepared
        : prepared.replace(NARRATED, " @ is a ").replace(AT_AGE, ", @ is $1 years old , ");
    const said = present.replace(
      / (?:@s|her|his|my|sua|minha) (age|idade) (?:is|eh|,)(?: de)? (\d+)/g,
      (whole, _, age) =>
        isOpen && (kind === "profile" || /@s|my|minha/.test(whole)) ? ` , @ is ${age} years old` : whole,
    );
    for (const cue of CUES) {
      for (const { 0: matched, 1: age, index } of said.matchAll(cue.pattern)) {
        const after = said.slice(index + matched.length, index + matched.length + LOOK_BACK);
        const before = said.slice(Math.max(0, index - LOOK_BACK), index);
        if (cue.kind === "age" && ANIMAL_AGE.test(after)) continue;
        if (/^(?:in|n[oa]) /.test(matched) && !MAY_BE_PUPIL.test(before)) continue;
        const isAlone = !/ (?:is|am|are|an?) /.test(before) && said !== `, ${matched} , `;
        // "Listen, kid" and "Major: Art, Minor: Music".
        if (isAlone && (matched === "kid" || (matched === "minor" && before.includes(" major ")))) continue;
        const isHers = isOfHer(before, cue, kind, isOpen);
        // Hers too after "Likes: cats", or after a line on her sister.
        const isField =
          kind === "profile" &&
          /^(?:age|idade) , /.test(matched) &&
          Number(age) < ADULT_AGE &&
          !OTHERS_HEADING.test(before);
        if (!isHers && !isField) continue;
        const isDoubtful = !isHers || present !== prepared || (isAlone && matched === "minor");
        yield { kind: cue.kind, age: Number(age), quote: quoteOf(sentence, index / said.length), isDoubtful };
      }
    }
  }
}

/** The sentence, or the part of a long one that is about `share` of the way in. */
function quoteOf(sentence: string, share: number): string {
  if (sentence.length <= MAX_QUOTE_LENGTH) return sentence.trim();
  const start = Math.max(0, Math.round(share * sentence.length - MAX_QUOTE_LENGTH / 2));
  return `…${sentence.slice(start, start + MAX_QUOTE_LENGTH).trim()}…`;
}

const inBoth = (texts: (Localized | undefined)[]): string[] => [
  ...new Set(texts.flatMap((text) => (text ? [text.en, text.pt] : []))),
];

/**
 * The words that describe her as under 18, or null. An adult's childhood, child or pupils are not her, so a cue
 * counts only where its sentence ties it to her. `labels` are a card's own tags.
 */
export function describedAsMinor({ definition, pages }: Draft, labels: string[] = []): string | null {
  const {
    name,
    nickname = "",
    tagline,
    identity,
    voice,
    scenario,
    style,
    reminder,
    creatorNotes,
  } = definition;
  // A card's name may be a title, and then its description opens with the real one.
  const opening = /^\W*(\p{Lu}\p{Ll}+(?: \p{Lu}\p{Ll}+)?) (?:is|é|tem) /u.exec(identity.en)?.[1] ?? "";
  const firstNames = [name, nickname, opening].map(
    (each) =>
      fold(each)
        .match(/[\p{L}\p{N}]+/gu)
        ?.slice(0, 3) ?? [],
  );
  const names = new Set(firstNames.flat().filter((word) => !NOT_A_NAME.test(word) && !isEverydayWord(word)));
  const manners = [...definition.levels, definition.romance].map((each) => each?.manner);
  const profiles = [
    name,
    ...labels,
    ...inBoth([tagline, identity, voice, scenario, style, reminder, creatorNotes, ...manners]),
  ];
  const stories = inBoth([
    definition.greeting,
    definition.examples,
    ...(definition.alternateGreetings ?? []),
    ...pages.map((page) => page.text),
  ]);
  const found = [
    ...profiles.flatMap((text) => [...findings(text, "profile", names)]),
    ...stories.flatMap((text) => [...findings(text, "story", names)]),
  ];
  const isAdult = found.some(({ kind, age }) => kind === "age" && age >= ADULT_AGE);
  if (found.length === 0) return null;
  const isAnimal = inBoth([identity]).some((text) =>
    text.match(SENTENCE)?.some((sentence, at) => {
      const prepared = prepare(sentence, names);
      return IS_ANIMAL.test(prepared) || (at === 0 && OPENS_WITH_ANIMAL.test(prepared));
    }),
  );
  const isMinor = ({ kind, age, isDoubtful }: Finding): boolean =>
    !(isAdult && (isDoubtful || kind === "teen")) &&
    (kind !== "age" || (age > 0 && age < ADULT_AGE && !isAnimal));
  return found.find(isMinor)?.quote ?? null;
}

/** A title may be used as a name, and its words must go on meaning what they do. */
function isEverydayWord(word: string): boolean {
  return (
    TURNS_AWAY.has(word) ||
    NUMBERS.has(word) ||
    /^(?:is|am|eh|de|e|and|years?|old|anos|age|high|girl|boy|student|cat|dog|adolescente|crianca)$/.test(word)
  );
}
