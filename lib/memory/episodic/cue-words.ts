import type { Localized } from "../../i18n/locale.ts";

// All without accents or apostrophes.

const set = (words: string): ReadonlySet<string> => new Set(words.trim().split(/\s+/));

export const TIME_WORDS: Localized<ReadonlySet<string>> = {
  en: set(`
    yesterday today tonight tomorrow tmrw ago last next since recently week weeks weekend month months year years
    monday tuesday wednesday thursday friday saturday sunday fri summer winter spring autumn january february
    march april june july august september october november december
  `),
  pt: set(`
    ontem anteontem hoje hj amanha atras passado passada proximo proxima desde semana semanas fds mes meses ano
    anos segunda terca quarta quinta sexta sabado domingo verao inverno janeiro fevereiro marco abril maio junho
    julho agosto setembro outubro novembro dezembro
  `),
};

export const NUMBER_WORDS: Localized<ReadonlySet<string>> = {
  en: set(`
    two three four five six seven eight nine ten twelve twenty hundred thousand twice first second third fourth
  `),
  pt: set(
    "dois duas tres quatro cinco seis sete oito nove dez doze vinte cem mil primeira primeiro terceira",
  ),
};

/** The frame of a question, which its answer does not repeat. */
export const FRAME_WORDS: Localized<ReadonlySet<string>> = {
  en: set(`
    kind kinds type types sort thing things many often long likely both according describe described specific
    during ever wat wut whens whered whatd hows again
  `),
  pt: set("coisa coisas quantos quantas quanta qnt qnts qto oq qnd qd qdo msm aonde vezes"),
};

/** Over folded words with single spaces. */
export const ASKS =
  /\b(whats?|when|where|who|which|why|how|(did|was|have) i|remember|remind|oq|(o|em|de|pra) (que|q)|qual|quais|quando|qnd|onde|quem|como|pq|quant[oa]s?|qnt|lembra)\b|^(que|q)\b/;
export const ASKS_WHEN =
  /\b(when|how long|(what|which) (day|date|month|year|time)|quando|qnd|qdo|(que|q|qual) (dia|mes|ano|data)|(quanto|qnt|qto) tempo)\b/;
export const ASKS_NUMBER = /\b(how (many|much|old|often|long)|quant[oa]s?|qnts?|qto|idade)\b/;
export const ASKS_NAME =
  /\b(who|where|which|names?|called|city|cities|country|countries|state|books?|movies?|quem|onde|aonde|nome|chama|cidade)\b/;

export const ASKS_OF_USER = /\b(i|im|ive|my|mine|eu|meu|minha|meus|minhas|falei|contei|fui|fiz)\b/;
export const ASKS_WHAT_SHE_SAID =
  /\b((you|u) (say|said|tell|told|mention(ed)?|recommend(ed)?|suggest(ed)?)|(voce|vc|ce|tu) (me |tinha )?(disse|falou|contou|indicou|recomendou|sugeriu))\b/;
export const ASKS_OF_HER = /\b(your|ur|you|u|voce|vc|seus?|suas?|teus?|tuas?)\b/;
