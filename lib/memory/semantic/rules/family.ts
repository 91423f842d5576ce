import type { Locale, Localized } from "../../../i18n/locale.ts";
import type { Claim } from "../claim.ts";
import { KIN } from "./lists/kin.ts";
import { NUMBER } from "./lists/numbers.ts";
import { looksLikeName, namesAfter } from "./names.ts";
import { newsOf } from "./news.ts";
import { anyOf, plain } from "./plain.ts";
import { claim, EU, type Hit, I_HAVE, type Rules, rule, WORD } from "./rule.ts";
import { capitalised, listed, withArticle } from "./wording.ts";

const TAGS = "family família";
export const PARTNER = /^(?:wife|husband|girlfriend|boyfriend|partner|fiancé)$/;
/** Having one goes without saying, so that it takes a name or some news to make a fact. */
const TAKEN_FOR_GRANTED =
  /^(?:mother|father|parents|grand(?:mother|father|parents)|aunt|uncle|cousin|ex|best friend|.*-in-law)$/;
/** Also said of friends, pets and things. */
const LOOSE = /^(?:boy|girl|baby|youngest|eldest|oldest|menin[oa]|parceir[oa]|crianca)$/;
const RELATIVE: Localized<string> = {
  en: `(?<c>(?:${anyOf("little big older younger baby oldest eldest youngest middle twin half late teenage grown adult new only lovely \\w+[_-]year[_-]old \\d+yo")} ){0,2})(?<a>${KIN.any("en")})`,
  pt: `(?<a>${KIN.any("pt")})(?<c> (?:mais (?:velh|nov)[oa]s?|do meio|cacula|geme[oa]s?|pequen[oa]s?|adolescentes?|de \\d+ (?:anos?|meses)))?`,
};

const isFeminine = (relative: string): boolean => /(?:as?|ãs?|mãe|mulher|vó)$/.test(relative);

function having(who: string, count: string, names: string[], isFemale: boolean, language: Locale): string {
  if (language === "en")
    return `Has ${count ? `${count} ${who}` : withArticle(who)} ${names.length > 0 ? `named ${listed(names, language)}` : ""}`;
  const called = `chamad${isFemale ? "a" : "o"}${count ? "s" : ""} ${listed(names, language)}`;
  return `Tem ${count || (isFemale ? "uma" : "um")} ${who} ${names.length > 0 ? called : ""}`;
}

function relative(hit: Hit, known: string[] = []): (Claim | false)[] {
  const { a, b, c, after, language } = hit;
  const word = KIN.spell(a);
  const kind = KIN.find(a)?.en ?? "";
  const noun = /^(?:young|eld|old)est$/.test(word) ? `${word} child` : word;
  const who = (language === "en" ? `${c} ${noun}` : `${word} ${c}`).toLowerCase().trim();
  const counted = /^(?:an?|one|uma?|)$/i.test(b) ? "" : b.toLowerCase();
  const isPlural = counted !== "" || /(?:s|children)$/.test(word);
  const names = known.length > 0 ? known : namesAfter(after, language, isPlural);
  const article = language === "en" ? "Their" : `${isFeminine(word) ? "A" : "O"}${isPlural ? "s" : ""}`;
  const subject = `${article} ${who} ${listed(names, language)}`;
  const isLost =
    /\b(?:i lost|perdi(?: [oa])?) $/i.test(hit.before) && !/^ (?:in the|at the|no \w+ do)/.test(after);
  const news = isLost
    ? { text: language === "en" ? "has died" : "faleceu", isDeath: true }
    : newsOf(hit, names);
  const isPartner = PARTNER.test(kind);
  const tags = isPartner ? `${TAGS} partner relationship relacionamento` : TAGS;
  const slot = isPartner ? "partner" : `kin:${kind}`;
  // A boyfriend who becomes a husband is a change, but either may be called a partner.
  const value = isPartner ? `${kind.replace("partner", "")} ${names.join(" ")}` : names.join(" ") || counted;
  if (LOOSE.test(plain(word)) && !b && !c && names.length === 0 && !news) return [];
  if (news?.isDeath || /\blate\b/.test(c))
    return [
      claim("family", `${subject.replace("late ", "")} ${news?.isDeath ? news.text : "has died"}`, {
        slot,
        value,
        ends: true,
        tags,
      }),
    ];

  const isGiven = TAKEN_FOR_GRANTED.test(kind);
  const text = isGiven
    ? `${article} ${who} ${language === "en" ? (isPlural ? "are called" : "is called") : "chama-se"} ${listed(names, language)}`
    : having(who, isPlural ? counted || " " : "", names, isFeminine(word), language);
  // The news already names them, but only a slot lets a break-up end a partner.
  const isWorthNoting = news ? isPartner && names.length > 0 : !isGiven || names.length > 0;
  return [
    isWorthNoting && claim("family", text, { slot, value, single: isPartner, tags }),
    news !== null && claim("family", `${subject} ${news.text}`, { tags }),
  ];
}

const namedFirst = (hit: Hit): (Claim | false)[] => {
  const name = /\p{L}+(?=(?:,| is| é| e) (?:[oa] )?$)/u.exec(hit.before)?.[0] ?? "";
  const isOpening = hit.before.endsWith(", ") && hit.language === "en" && !/\w \p{L}+, $/u.test(hit.before);
  return relative(hit, looksLikeName(name) && !isOpening ? [capitalised(name)] : []);
};

const without = (text: string, slot: string): Claim =>
  claim("family", text, { slot, ends: true, tags: TAGS });

export const FAMILY_RULES: Rules = {
  en: [
    rule(
      `(?:my|our) (?:(?<b>${NUMBER}) )?${RELATIVE.en}(?! (?:friend|in crime|shower|name|cat|dog))(?<!\\bat my \\w+s)`,
      namedFirst,
    ),
    rule(`(?:my|our) ${RELATIVE.en}'?s name is`, (hit) =>
      relative({ ...hit, a: hit.a.replace(/s$/, ""), after: ` named${hit.after}` }),
    ),
    rule(`(?:my|our) ${RELATIVE.en}'s(?! name is)`, (hit) => relative({ ...hit, after: "" })),
    rule(
      `(?<=(?:${I_HAVE}|i am (?:an? |the )?(?:\\w+ )?(?:mom|mum|mother|dad|father) (?:of|to)|(?:i|we) had(?= an? baby)) (?:[^,.]{1,40}(?: and|,) )?)(?<b>${NUMBER}) ${RELATIVE.en}(?! (?:friend|shower|cat|dog|on the way|face))`,
      relative,
    ),
    rule(`${I_HAVE} (?<a>kids|children|twins|grandkids|grandchildren|siblings)`, relative),
    rule(
      `(?:i am (?:an? )?|(?<=^|[,.] ))(?:\\w+ )?(?<a>mom|mum|mother|dad|father) (?:of|to) (?<b>${NUMBER})(?=[,.]| here)`,
      (hit) => relative({ ...hit, a: "children" }),
    ),
    rule(
      "(?:i have|(?<=^|[,.] )) ?no (?:kids|children)|(?:i|we) do not have (?:any )?(?:kids|children)",
      () => without("Has no kids", "kin:child"),
    ),
    rule("i am an only child", () => without("Is an only child", "kin:sibling")),
    rule(`i am the (?<a>(?:youngest|oldest|eldest|middle)(?: child)? of ${NUMBER}|middle child)`, ({ a }) =>
      claim("family", `Is the ${a}`, { tags: `${TAGS} siblings irmãos` }),
    ),
    rule(
      `i am (?<a>an? (?:single|new|twin) (?:mom|mum|mother|dad|father|parent)|an? (?:grandma|grandpa|grandmother|grandfather|twin|aunt|uncle)(?!${WORD}))`,
      ({ a }) => claim("family", `Is ${a}`, { tags: TAGS }),
    ),
    rule(
      `(?:${I_HAVE} an?|my) (?<a>${NUMBER}[ -](?:year|month)[ -]old)(?=[,.]| (?:and|at|who|is|has|keeps|will|\\w+ed)\\b)`,
      ({ a }) => claim("family", `Has a ${a} child`, { tags: TAGS }),
    ),
  ],
  pt: [
    rule(
      `(?<!nome d[oa] )(?:meus?|minhas?|noss[oa]s?) (?:(?<b>${NUMBER}) )?${RELATIVE.pt}(?! do ceu| amado|(?<=(?:^|[,.] )(?:minha filha|meu filho|meu irmao)), (?:voce|tu|nao|que|nem)\\b)`,
      namedFirst,
    ),
    rule(`nome d[oa] (?:meu|minha|noss[oa]) ${RELATIVE.pt} e`, (hit) =>
      relative({ ...hit, after: ` chamado${hit.after}` }),
    ),
    rule(
      `(?<=\\b${EU}(?:tenho|temos|tive|sou (?:mae|pai|avo)(?: solo)? de) (?:[^,.]{1,40}(?: e|,) )?)(?<b>${NUMBER}) ${RELATIVE.pt}`,
      relative,
    ),
    rule(`${EU}(?:tenho|temos) (?<a>filh[oa]s|net[oa]s|gemeos|namorad[oa]|irmaos)`, relative),
    rule(`${EU}sou (?:mae|pai) de (?<b>${NUMBER})(?=[,.])`, (hit) => relative({ ...hit, a: "filhos" })),
    rule("nao (?:tenho|temos) filhos?", () => without("Não tem filhos", "kin:child")),
    rule(`${EU}sou (?<a>filh[oa] unic[oa])`, ({ a }) =>
      without(`É ${a.replace("unic", "únic")}`, "kin:sibling"),
    ),
    rule(
      `${EU}(?:sou|virei) (?<a>(?:mae|pai) (?:solo|solteir[oa])|avo|vovo|ti[oa]|[oa] (?:cacula|mais (?:velh|nov)[oa]) de ${NUMBER}(?: irma[oa]?s)?)`,
      ({ a }) => claim("family", `É ${a}`, { tags: TAGS }),
    ),
    rule(`somos (?<a>${NUMBER} irma[oa]?s)`, ({ a }) =>
      claim("family", `São ${a}`, { tags: `${TAGS} siblings` }),
    ),
    rule(
      `(?<=(?:buscar|levar|levei|busquei|deitar|com) |^|[,.] )[oa]s (?:(?<b>${NUMBER}) )?(?<a>netos|miudos|gemeos|gemeas)`,
      relative,
    ),
  ],
};
