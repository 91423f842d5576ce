import type { Locale, Localized } from "../../i18n/locale.ts";
import { words } from "../../i18n/words.ts";

/** Folded words with one space between them: all of them, and those left without the padding. */
export type Clause = { full: string; core: string; asks: boolean };

const table = (pairs: string): Map<string, string> =>
  new Map(pairs.split(/,\s*/).map((pair) => pair.split("=") as [string, string]));

const SHORTHAND: Localized<Map<string, string>> = {
  en: table(`u=you, ur=your, r=are, pls=please, plz=please, thx=thanks, ty=thanks, tysm=thanks, thanx=thanks,
    wanna=want to, gonna=going to, gotta=got to, idk=i dont know, dunno=dont know, idc=i dont care, rn=now,
    nvm=never mind, nevermind=never mind, abt=about, w=with, ok=okay, k=okay, luv=love, cuz=because,
    bc=because, qs=questions, lemme=let me, gimme=give me, aint=isnt, cannot=cant, smth=something`),
  pt: table(`vc=voce, ce=voce, tu=voce, n=nao, nn=nao, q=que, oq=o que, pq=porque, mt=muito, mto=muito,
    tb=tambem, tbm=tambem, obg=obrigado, obgd=obrigado, brigado=obrigado, brigada=obrigado, vlw=valeu,
    obrigada=obrigado, obrigadao=obrigado, brigadao=obrigado, pra=para, ta=esta, tas=estas, to=estou,
    tou=estou, tava=estava, msm=mesmo, dms=demais, agr=agora, hj=hoje, cmg=comigo, td=tudo, nd=nada,
    pfv=por favor, pf=por favor, qnd=quando, qdo=quando, eh=e, sla=sei la, msg=mensagem, ngm=ninguem`),
};

const CONTRACTIONS: [RegExp, string][] = [
  [/\b(do|does|did|is|was|are|were|would|could|should|have) not\b/g, "$1nt"],
  [/\b(?:that|this) (?:is|was)\b/g, "thats"],
  [/\b(?:that|this) (?:isnt|wasnt)\b/g, "thats not"],
  [/\byou are\b/g, "youre"],
  [/\bi am\b/g, "im"],
  [/\bi will\b/g, "ill"],
  [/\bi would\b/g, "id"],
  [/\bi have\b/g, "ive"],
  [/\bit is\b/g, "its"],
  [/\bthank you\b/g, "thanks"],
];

/** Interjections, forms of address and words of degree, which change no phrase's meaning. */
const PADDING: Localized<RegExp> = {
  en: phrases(`o+h|a+h|aw+|oo+h?|u+m|hm+|ugh|wow|omg|okay|yeah|yes|well|hey|man|dude|bro|girl|please|so|such
    really|actually|very|totally|pretty|quite|kinda|kind of|just|super|literally|honestly|seriously|genuinely
    absolutely|definitely|even|a bit|a little|a lot|tbh|ngl|lol|haha|though|tho|damn|and|now|again`),
  pt: phrases(`a+h|ai|o+h|ui|hu?m+|nossa|uau|aff?|poxa|pa|epa|opa|olha|cara|mano|amiga|menina|okay|ok|sim|eu
    por favor|muito|mesmo|tao|super|bastante|meio|realmente|sinceramente|um pouco|um bocado|ne|viu|hein|agora`),
};

/**
 * A pattern for whole words, from regular expressions written one or more to a line. `~` stands for up to
 * three words, and `^` and `$` for the ends of a clause.
 */
export function phrases(lines: string): RegExp {
  const source = lines
    .trim()
    .replace(/\s*\n\s*/g, "|")
    .replaceAll(" ~", "(?: \\S+){0,3}");
  return new RegExp(`(?<!\\S)(?:${source})(?!\\S)`, "g");
}

function respell(word: string, language: Locale): string {
  if (/^(?:k{3,}|(?:rs){1,}|a?(?:h+[aeiu]+){2,}h*|lo+l+|lmf?a+o+|rofl|[bm]w?a(?:ha)+h?)$/.test(word))
    return "haha";
  const plain = word.replace(/(\p{L})\1{2,}/gu, "$1");
  return SHORTHAND[language].get(plain) ?? plain;
}

export function readClauses(text: string, language: Locale): Clause[] {
  return (text.match(/[^.,;:!?…\n—–()]+[.!]*\??/g) ?? []).flatMap((part) => {
    const spelled = words(part)
      .map((word) => respell(word.slice(0, 40), language))
      .join(" ");
    const full = CONTRACTIONS.reduce((result, [long, short]) => result.replace(long, short), spelled);
    const core = full.replace(PADDING[language], "").replace(/ +/g, " ").trim();
    return full ? [{ full, core, asks: part.endsWith("?") }] : [];
  });
}

export function has({ full, core }: Clause, pattern: RegExp): boolean {
  return full.search(pattern) >= 0 || core.search(pattern) >= 0;
}

/** How many different phrases of the pattern the clauses hold. */
export function countPhrases(clauses: readonly Clause[], pattern: RegExp): number {
  return new Set(clauses.flatMap(({ full, core }) => full.match(pattern) ?? core.match(pattern) ?? [])).size;
}

/** For each place where the pattern is found: true if it is affirmed, and false if it is negated. */
export function affirmations({ full, core }: Clause, pattern: RegExp, negation: RegExp): boolean[] {
  const text = full.search(pattern) >= 0 ? full : core;
  return Array.from(
    text.matchAll(pattern),
    ({ index }) => text.slice(0, index).trimEnd().search(negation) < 0,
  );
}
