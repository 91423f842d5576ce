import type { Localized } from "../../../../i18n/locale.ts";
import type { Claim } from "../../claim.ts";
import { GLOSSARIES } from "../lists/glossaries.ts";
import { KIN } from "../lists/kin.ts";
import { PASTIMES } from "../lists/things.ts";
import { anyOf, plain } from "../plain.ts";
import { claim, type Hit, THING, WORD } from "../rule.ts";
import { aboutThem } from "../wording.ts";

export const TAGS = {
  like: "like favourite gosto favorito",
  dislike: "dislike hate odeio gosto",
  hobby: "hobby like passatempo gosto",
};

/** A liking for her, for what was just said or for the moment is no taste. */
const NO_TASTE: Localized<RegExp> = {
  en: new RegExp(
    `^(?:your|his|their|those|some|any|everything|everyone|everybody|anything|nothing|something|people|life|myself|yourself|ya|one|both|so|no|lots|being|having|feeling|getting|knowing|seeing|hearing|talking|chatting|saying|asking|thinking|say|admit|think|break|ask|tell|bother|be|see|hear|feel|know|keep|a good|a lot|the (?:way|idea|sound|fact|thought|name|look|vibe|energy|feeling|attitude|enthusiasm|wait|new|other|first|second|last)|(?:my|our) (?:life|job|family|friends|body|brain|self|face|${KIN.any("en")}))\\b`,
  ),
  pt: new RegExp(
    `^(?:[oa]s? )?(?:seus?|suas?|teus?|tuas?|ti|mim|voces|tudo|nada|todos|ninguem|gente|pessoas?|quem|vida|ideia|jeito|forma|nome|ess[ea]s|est[ea]s|aquel[ea]s?|ser|estar|ter|ficar|saber|falar|conversar|pensar|admitir|dizer|sentir|ouvir(?:$| isso)|ver$|incomodar|del[ea]s?|diss?to|disso|dess[ea]|(?:meus?|minhas?) (?:vida|corpo|familia|trabalho|amig[oa]s|${KIN.any("pt")}))\\b`,
  ),
};
export const OBJECT: Localized<string> = {
  en: `(?<a>${THING.en}(?:(?:, ${WORD}(?: ${WORD})?){1,3} and ${THING.en}(?=[,.])| (?:and|in|on|with|at) ${THING.en})?)(?! (?:you|it|that|this|me|him|her|them|when|how|today|tonight|right now)\\b)(?=[,.]| (?:and|or|more|since|for|too|lately|now|anymore|again|much|at all|these|to|from|as|like|by|with|in|on|at|all|i|it is|every)\\b)`,
  pt: `(?<a>${THING.pt}(?:(?:, ${WORD}){1,3} e ${THING.pt}(?=[,.])| (?:e|com(?! (?:tod|forca))|n[oa]|em|ao) ${THING.pt})?)(?! (?:voce|isso|ess[ea]|que|hoje|quando|com voce|contigo)\\b)(?=[,.]| (?:e|ou|desde|demais|muito|mais|de|com|para|por|ha|faz|ultimamente|agora|mesmo|nao|ate|sempre|tod[oa]s?|aos?|n[oa]s?|em)\\b)`,
};

/** The same for "cats" and "gatos". Not for salsa and ballet, which a glossary files together. */
function commonName(thing: string): string {
  const isNamed = (term: Localized<string>): boolean =>
    [term.en, plain(term.pt)].some((name) => thing === name || thing === `${name}s`);
  return GLOSSARIES.flatMap((glossary) => glossary.find(thing) ?? []).find(isNamed)?.en ?? thing;
}

/** One slot for each thing, so that "I hate coffee" supersedes "I love coffee". */
export const taste =
  (lead: string, stance: "like" | "dislike") =>
  ({ a, c, language }: Hit): Claim | null => {
    if (NO_TASTE[language].test(plain(a).replace(/^to /, ""))) return null;
    const thing = plain(a).replace(/^(?:the|to|an?|[oa]s?) /, "");
    const text = aboutThem(`${lead} ${c.toLowerCase()} ${a}`, language);
    return claim("likes", text, {
      slot: `taste:${commonName(thing)}`,
      value: stance,
      single: true,
      tags: TAGS[stance],
    });
  };

export const hobby =
  (lead: string) =>
  ({ a, c, language }: Hit): Claim =>
    claim("likes", aboutThem(`${lead} ${c} ${a}`, language), {
      slot: `hobby:${PASTIMES.find(a)?.en ?? plain(a)}`,
      tags: TAGS.hobby,
    });

export function favourite({ a, b, language }: Hit): Claim | null {
  if (NO_TASTE[language].test(plain(a)) || /^(?:part|bit|person|parte|pessoa)\b/i.test(b)) return null;
  const text = language === "en" ? `Favourite ${b} is ${a}` : `${b}: ${a}`;
  const kind = plain(b).replace(/ (?:favorit|preferid|predilet)[oa]s?$/, "");
  const slot = `favourite:${PASTIMES.find(kind)?.en ?? kind}`;
  return claim("likes", aboutThem(text, language), { slot, value: a, single: kind !== "", tags: TAGS.like });
}

export const diet = (text: string, value: string, ends = false): Claim =>
  claim("likes", text, { slot: "diet", value, single: true, ends, tags: "diet food eat dieta comida" });

export const TITLE = `(?<a>${WORD}(?: (?!and i\\b|e eu\\b|sem\\b|by\\b|for sure|no contest|obviously|because|hands down|com certeza)${WORD}){0,5})`;
export const PASTIME = { en: `(?<a>(?:the )?${PASTIMES.one("en")})`, pt: `(?<a>${PASTIMES.one("pt")})` };
export const FAVORITO = "(?:favorit|preferid|predilet)[oa]s?";
export const SUPPORTER = anyOf(`
  flamenguista corinthian[oa] corintian[oa] palmeirense vascain[oa] sao.paulin[oa] santista gremista colorad[oa] cruzeirense atleticano botafoguense
  benfiquista portista sportinguista`);
