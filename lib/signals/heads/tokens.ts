import { detectLanguage } from "../../i18n/detect-language.ts";
import type { Localized } from "../../i18n/locale.ts";
import { fold } from "../../i18n/words.ts";

const pairs = (list: string): Map<string, string> =>
  new Map(list.split(/\s+/).map((pair) => pair.split("=") as [string, string]));

const SHORTHAND = pairs(`u=you ur=your vc=voce vcs=voces oce=voce pq=porque mt=muito mto=muito tb=tambem
  tbm=tambem hj=hoje ngm=ninguem cmg=comigo ctg=contigo td=tudo nd=nada msm=mesmo dms=demais agr=agora q=que`);

// These mean something else in the other language.
const OWN_SHORTHAND: Localized<Map<string, string>> = {
  en: pairs("r=are y=why"),
  pt: pairs("no=em n=nao to=estou tou=estou ce=voce p=pra c=com"),
};

const TOKEN = /[:;]-?[()]|:d(?!\p{L})|<3|[\p{L}\p{N}]{1,30}|\p{Extended_Pictographic}|[.,;:!?\n]/gu;

function plainSpelling(token: string): string {
  if (/^k{3,}$/.test(token)) return "kkk";
  if (/^a?(ha){2,}h?$/.test(token)) return "haha";
  if (/^(rs){2,}$/.test(token)) return "rsrs";
  if (/^\d+$/.test(token)) return "0";
  return token
    .replace(/(\p{L})\1{2,}/gu, "$1")
    .replace("-", "")
    .replace("\n", ".");
}

/** Folded words, emoji and the marks between clauses, with chat shorthand and stretched words spelled out. */
export function tokenize(text: string): string[] {
  const folded = fold(text);
  const own = OWN_SHORTHAND[detectLanguage(folded, "en", true)];
  return (folded.match(TOKEN) ?? [])
    .map(plainSpelling)
    .map((token) => own.get(token) ?? SHORTHAND.get(token) ?? token);
}

export const endsClause = (token: string): boolean => /^[.,;:!?]$/.test(token);
