import type { Localized } from "../../../i18n/locale.ts";
import type { Claim } from "../claim.ts";
import { ANIMALS } from "./lists/animals.ts";
import { NUMBER } from "./lists/numbers.ts";
import { looksLikeName, namesAfter } from "./names.ts";
import { anyOf, plain } from "./plain.ts";
import { claim, EU, type Hit, I, I_HAVE, type Rules, rule, START, WORD } from "./rule.ts";
import { capitalised, listed, withArticle } from "./wording.ts";

const TAGS = "pet animal estimação";
const LOOKS = `(?:${anyOf(`
  very little old new baby pet rescue tiny big fat huge elderly senior black white orange ginger grey gray brown golden stray indoor stupid silly dumb sweet poor
  crazy lazy grumpy beautiful cute other second french cocker chocolate leopard ball mini miniature tuxedo calico \\d+[_-](?:year|month|week)[_-]old`)} ){0,3}`;
const JEITO = `(?: ${anyOf(`
  (?:pret|branc|velh|velhinh|idos|gord|nov|pequen|rajad|malhad|resgatad|adotad)[oa]s? laranja cinza caramelo frajola siamesa? persa filhote vira.lata srd`)}){0,2}`;
const PET = {
  en: `${LOOKS}(?<a>${ANIMALS.any("en")})`,
  pt: `(?:(?:filhotes?|casal) de )?(?<a>${ANIMALS.any("pt")})${JEITO}`,
};

/** "My dog walker", "a cat allergy": the animal only describes the next word. */
const COMPOUND =
  /^ (?:allerg|walker|sitter|person|food|tattoo|coat|report|partner|work|result|test|class|tank|costume|sandwich|salad|soup|curry|dinner|recipe|breast|nugget|wing|taco|pie|script|code|and chips|for (?:dinner|lunch)|in the (?:oven|fridge)|of a |de (?:luz|pelucia)|no forno|assad|frit)/;
/** Also food or a figure of speech, so that "got a chicken" is not a pet. */
const DOUBTFUL =
  /^(?:chicken|fish|duck|lab|python|rat|frog|goat|bird|shepherd|doodle|peixe|galinha|pat[oa]|cobra|ra)$/;
const GONE: Localized<RegExp> = {
  en: /^(?: \w+)?,? (?:has |had )?(?:died|passed(?! out| the| his| her)|was put (?:down|to sleep)|is dead)\b|^(?: \w+)? (?:down|to sleep)\b/,
  pt: /^(?:,? (?:[oa] )?\w+,?)? (?:morreu(?! de (?:medo|susto|ciume))|faleceu|partiu|virou estrelinha|se foi)\b/,
};
/** Talk of a pet that may be long gone must not bring it back. */
const MISSED = /\b(?:miss(?:ing)?|saudades? d[eoa]|falta d[eoa]) $/;
const BYGONE = /^(?: \w+)? (?:used to|growing up|as a kid|costumava|de infancia|da infancia)\b/;
const isFeminine = (animal: string): boolean =>
  /^\S*(?:as?|rã)(?: |$)/.test(animal) && !/^(vira|lhasa|betta)/.test(animal);

function describe(animal: string, count: string, names: string[], { language, said }: Hit): string {
  const isFemale = isFeminine(animal) || /\b(?:minha|nossa|uma) /.test(said);
  const isPlural = count !== "";
  if (language === "en")
    return `Has ${isPlural ? `${count} ${animal}` : withArticle(animal)} ${names.length > 0 ? `named ${listed(names, language)}` : ""}`;
  const called = `chamad${isFemale ? "a" : "o"}${isPlural ? "s" : ""} ${listed(names, language)}`;
  return `Tem ${isPlural ? count : isFemale ? "uma" : "um"} ${animal} ${names.length > 0 ? called : ""}`;
}

function pet(hit: Hit, known: string[] = []): Claim | null {
  const { a, b, after, language } = hit;
  const animal = ANIMALS.spell(a);
  const kind = ANIMALS.find(a)?.en;
  const counted = /^(?:an?|one|uma?|)$/i.test(b) ? "" : b.toLowerCase();
  const isPlural = counted !== "" || (/s$/.test(animal) && !/ês$|esa$/.test(animal));
  const names = known.length > 0 ? known : namesAfter(after, language, isPlural);
  if (
    COMPOUND.test(plain(after)) ||
    (DOUBTFUL.test(animal) && names.length === 0 && !/\b(pet|adot|adopt)/.test(hit.said))
  )
    return null;
  const details = { slot: `pet:${kind}`, value: names.join(" "), tags: TAGS };
  const isPutDown = /\b(?:put|lost|buried|perdi|sacrificar|enterrei) (?:[oa] )?$/i.test(hit.before);
  const gone = GONE[language].exec(plain(after))?.[0];
  if (gone ? isPutDown || !/(down|sleep)$/.test(gone) : isPutDown && !/put $/i.test(hit.before)) {
    const who = `${animal} ${listed(names, language)}`;
    const text = language === "en" ? `Lost their ${who}` : `Perdeu ${isFeminine(animal) ? "a" : "o"} ${who}`;
    const died = language === "en" ? `Their ${who} died` : `${isFeminine(animal) ? "A" : "O"} ${who} morreu`;
    return claim("pets", gone ? died : text, { ...details, ends: true });
  }
  if (MISSED.test(plain(hit.before)) || BYGONE.test(plain(after))) return null;
  return claim("pets", describe(animal, isPlural ? counted || " " : "", names, hit), details);
}

const namedFirst = (hit: Hit): Claim | null => (looksLikeName(hit.c) ? pet(hit, [capitalised(hit.c)]) : null);

const noLonger = ({ a, language }: Hit): Claim =>
  claim(
    "pets",
    language === "en" ? `No longer has the ${ANIMALS.spell(a)}` : `Não tem mais ${ANIMALS.spell(a)}`,
    {
      slot: `pet:${ANIMALS.find(a)?.en}`,
      ends: true,
      tags: TAGS,
    },
  );

const OWNS = {
  en: `(?:${I_HAVE}|${I} (?:have )?(?:adopted|rescued|bought|keep|foster|took in|brought home)|i am (?:fostering|(?:an? |the )?(?:proud )?(?:owner|mom|mum|dad) (?:of|to))|${I} (?:live|share \\w+ \\w+) with)`,
  pt: `${EU}(?:tenho|temos|em casa tem|adotei|adotamos|adoptei|adotou-me|resgatei|resgatamos|ganhei|peguei|comprei|arranjei|crio|(?:moro|vivo) com|(?:acabei|acabamos) de adotar|sou (?:mae|pai|tutora?|don[oa]) de)`,
};

export const PET_RULES: Rules = {
  en: [
    rule(
      `(?<!(?:rehomed?|gave away) )(?:my|our) (?:(?<b>${NUMBER}) )?${PET.en}(?='s|\\b)(?:'s(?! name))?`,
      (hit) => pet(hit.said.endsWith("'s") ? { ...hit, after: "" } : hit),
    ),
    rule(`(?:my|our) ${PET.en}'?s name is`, (hit) =>
      pet({ ...hit, a: hit.a.replace(/s$/, ""), after: ` named${hit.after}` }),
    ),
    rule(`(?<=${OWNS.en} (?:[^,.]{1,40}(?: and|,) )?)(?:(?<b>${NUMBER})|another) ${PET.en}`, pet),
    rule(
      `(?:${I} (?:have|keep)|(?<!(?:they|he|she|someone|you)(?: (?:were|was|are|is))? )(?:took|taking|take|walk|walking|walked|feed|fed|feeding|me and) the) ${PET.en}`,
      pet,
    ),
    rule(`(?<c>${WORD})(?:,| is) (?:my|our) ${PET.en}`, namedFirst),
    rule(
      `${I} (?:do not have (?:an?|my|the) (?=[^,.]{1,30} anymore)|no longer have (?:an?|my|the) |(?:had to )?(?:rehomed?|gave away) (?:my|our|the) )${PET.en}`,
      noLonger,
    ),
    rule(`(?:${I_HAVE}|${START})(?: no| ?no) pets|${I} do not have (?:any )?pets`, () =>
      claim("pets", "Has no pets", { tags: TAGS }),
    ),
  ],
  pt: [
    rule(
      `(?<!(?:nome d[oa]|doei(?: [oa])?) )(?:meus?|minhas?|noss[oa]s?) (?:(?<b>${NUMBER}) )?${PET.pt}`,
      pet,
    ),
    rule(`nome d[oa] (?:meu|minha|noss[oa]) ${PET.pt} e`, (hit) =>
      pet({ ...hit, after: ` chamado${hit.after}` }),
    ),
    rule(
      `(?<=\\b${OWNS.pt} (?:[^,.]{1,40}(?: e|,) )?)(?:mais )?(?:(?<b>${NUMBER}) )?${PET.pt}`,
      (hit) => (hit.b !== "" || /(tenho|temos|crio) $/i.test(hit.before)) && pet(hit),
    ),
    rule(`(?:passear com|passeando com|eu e) [oa]s? ${PET.pt}`, pet),
    rule(`[oa] (?<c>${WORD})(?:,| e) (?:[oa] )?(?:meu|minha) ${PET.pt}`, namedFirst),
    rule(`(?:nao tenho mais|ja nao tenho|doei)(?: [oa])?(?: meu| minha)? ${PET.pt}`, noLonger),
    rule("nao tenho (?:nenhum )?(?:pets?|bichos?|animais|animal)", () =>
      claim("pets", "Não tem animais de estimação", { tags: TAGS }),
    ),
  ],
};
