import type { Claim } from "../claim.ts";
import { nameAt } from "./names.ts";
import { claim, END, EU, type Hit, I, I_AM, type Rules, rule, WORD } from "./rule.ts";

const TAGS = "partner relationship married relacionamento namoro casado";
const status = (text: string, value: string): Claim =>
  claim("family", text, { slot: "marital status", value, single: true, tags: TAGS });
const parted = (text: string): Claim =>
  claim("family", text, { slot: "partner", single: true, ends: true, tags: TAGS });

const PARTNER = {
  en: "(?:girlfriend|boyfriend|partner|wife|husband|fiancee?)",
  pt: "(?:namorad[oa]|noiv[oa]|marido|esposa|mulher|companheir[oa])",
};
const WHO = {
  en: `(?:my (?<b>${PARTNER.en})(?: (?<c>(?!and|broke|split|left|dumped)${WORD}))?|(?<a>${WORD}))`,
  pt: `(?:[oa] )?(?:(?:meu|minha) (?<b>${PARTNER.pt})(?: (?<c>(?!term|sep|me)${WORD}))?|(?<a>${WORD}))`,
};

function breakUp({ a, b, c, language }: Hit): Claim | null {
  const name = nameAt(`${a || c}.`, language, a !== "");
  if (!b && !name) return null;
  const article = /(?:a|mulher)$/.test(b) ? "a" : "o";
  return parted(
    language === "en"
      ? `Broke up with ${b && `their ${b}`} ${name}`
      : `Terminou com ${b && `${article} ${b}`} ${name}`,
  );
}

const together =
  (lead: string) =>
  ({ a, b, after, language }: Hit): Claim | null => {
    const name = nameAt(a + after, language);
    return name
      ? claim("family", `${lead} ${b} ${name}`, { slot: "partner", value: name, single: true, tags: TAGS })
      : null;
  };

const expecting = (text: string): Claim =>
  claim("family", text, { slot: "pregnancy", single: true, tags: "pregnant baby grávida bebê" });

export const COUPLE_RULES: Rules = {
  en: [
    rule(
      `(?:${I_AM}|${I} got|${I} have been) (?:happily |newly )?(?<a>married|engaged|single|divorced|separated|widowed)(?! (?:to|in (?!\\d)|with|mom|mum|dad))`,
      ({ a }) => status(`Is ${a.toLowerCase()}`, a),
    ),
    rule("i am a (?<a>widow(?:er)?)", ({ a }) => status(`Is a ${a}`, "widowed")),
    rule(`${I_AM} (?:getting (?:divorced|a divorce)|going through a divorce)`, () =>
      status("Is getting divorced", "divorcing"),
    ),
    rule("(?:my |the |(?<=^|[,.] ))divorce (?:was|is|got) (?:final|finali[sz]ed)", () =>
      status("Is divorced", "divorced"),
    ),
    rule(
      `i (?:am|got|have been) (?<b>married to|engaged to|dating|seeing(?= \\w+ for)) (?<a>${WORD})`,
      together("Is"),
    ),
    rule(`i (?:broke up|split up|ended things|ended it) with ${WHO.en}`, breakUp),
    rule(
      `(?:me and )?${WHO.en}(?: and (?:i|me))? (?:have )?(?:broke(?:n)? up(?= with me|(?<=(?:me and|and i) [^,.]{0,40}))|split up(?<=(?:me and|and i) [^,.]{0,40})|dumped me|left me(?<=(?:wife|husband|friend|partner) [^,.]{7,20})(?=[,.]| (?:last|for|in \\d|\\w+ (?:years?|months?))))`,
      breakUp,
    ),
    rule(`we (?:broke|split) up|i got dumped`, () => parted("Broke up with their partner")),
    rule(
      `${I_AM} (?:\\w+ (?:weeks|months) )?(?:pregnant|expecting(?:${END}| a baby| our| twins)|having a baby)|${I} have a baby on the way|and my \\w+(?: \\w+)? are expecting${END}`,
      () => expecting("Is expecting a baby"),
    ),
  ],
  pt: [
    rule(
      `${EU}(?:sou|estou|fiquei|somos|estamos) (?:recem.)?(?<a>(?:casad|noiv|solteir|divorciad|separad|viuv)[oa])s?(?! com)`,
      ({ a }) => status(`É ${a.toLowerCase()}`, a.slice(0, -1)),
    ),
    rule(`${EU}(?:casei|casamos|casei-me)(?! com)`, () => status("Casou-se", "casad")),
    rule(`${EU}estou (?:me (?:divorciando|separando)|a divorciar-me)`, () =>
      status("Está se divorciando", "divorciando"),
    ),
    rule(`saiu (?:o )?(?:meu )?divorcio|${EU}(?:me divorciei|divorciei-me)`, () =>
      status("Passou por um divórcio", "divorciad"),
    ),
    rule(
      `${EU}(?:sou|estou) (?<b>casad[oa] com|noiv[oa] d[eoa]|namorando(?: com)?)(?: [oa])? (?<a>${WORD})`,
      together("Está"),
    ),
    rule(`${EU}namoro (?:com )?(?:[oa] )?(?<a>${WORD})`, together("Namora")),
    rule(
      `${EU}(?:(?:terminei|acabei)(?: o namoro| tudo)? com|(?:me separei|separei-me) d[eoa]) ${WHO.pt}`,
      (hit) => (hit.b !== "" || nameAt(hit.a, "pt") !== "") && breakUp(hit),
    ),
    rule(
      `(?:eu e )?${WHO.pt} (?:terminou comigo|acabou comigo(?<=${PARTNER.pt} .{13,30})|me largou|terminamos(?=[,.]| ontem| hoje| faz| semana))`,
      breakUp,
    ),
    rule(`${EU}terminei (?:o |meu |o meu )(?:namoro|noivado|relacionamento)|a gente terminou${END}`, () =>
      parted("Terminou o namoro"),
    ),
    rule(`${EU}(?:estou|estamos) gravid[oa]s?`, () => expecting("Está grávida")),
    rule(`${EU}vou ser (?<a>pai|mae|papai|mamae)`, ({ a }) => expecting(`Vai ser ${a}`)),
    rule(`${EU}estou namorando(?=[,.]| (?:ha|faz) )`, () => status("Está namorando", "namorando")),
    rule(`${EU}(?:me separei|separei-me)(?! d)`, () => parted("Separou-se")),
    rule(`${EU}pedi [oa] (?<a>${WORD})(?= em casamento)`, together("Pediu em casamento")),
  ],
};
