import { plain } from "../i18n/words.ts";

/** Words that announce closeness and tell nothing, by kind, in both languages. */
const STOCK = {
  secret: `(ive |i have |i )?never (told|said|shared|admitted|opened up)( (this|that|it|to|with|anyone|anybody|a soul|before|like))*
    |(nobody|no one) (else )?knows( this)?|(my|a)( (deepest|darkest|biggest|greatest))* secrets?|between (you and me|us)
    |nunca (contei|falei|disse|me abri)( (isso|isto|disso|assim|a|pra|para|com|ninguem|antes))+|nunca contei
    |ninguem sabe disso|(meu|um)( maior)? segredo|ca entre nos`,
  confession: `(hard|difficult)( for me)? to (admit|say)|(to|must) confess|i (feel|am|m)( so| very| really)* vulnerable|im( so| very| really)* vulnerable
    |opening up( to you)?|deep down|(true|real|deepest) feelings|bottom of my heart|very personal
    |dificil( (pra|para) mim)? (admitir|dizer|falar)|confess(ar|o)|(sinto|sentindo|estou)( tao| muito)? vulneravel|me abrindo
    |verdadeiros sentimentos|fundo do coracao|muito pessoal`,
  trust: `i( really| totally| completely)? trust you( completely| so much)?|(feel )?(so )?safe with you|only one who (understands|gets) me
    |our( deep| special)? (connection|bond)|mean so much to me
    |confio( (muito|totalmente|tanto))? em (voce|vc|ti)|(sinto )?segur[oa] (com (voce|vc)|contigo)|so (voce|vc|tu) me entendes?
    |nossa conexao|laco profundo`,
  fear: `(im|i am)( so| really| very)? (afraid|scared|ashamed)( of)?|my( biggest| deepest)? (fears?|trauma)
    |tenho( muito| tanto)? (medo|vergonha)( de)?|meus?( maior)? (medos?|trauma)`,
  comfort: `(must|sounds)( be| have been)?( so| really| very)? (hard|difficult|tough)|here for you|feelings are valid|i (understand|hear you)|i care about you
    |deve (ser|ter sido)( muito| tao)? dificil|aqui (por|pra|para) (voce|vc|ti)|sentimentos sao validos|eu (te )?(entendo|escuto)|me importo com (voce|vc)`,
};

export type StockKind = keyof typeof STOCK;

const PATTERNS = Object.entries(STOCK).map(([kind, phrases]): [StockKind, RegExp] => [
  kind as StockKind,
  new RegExp(`\\b(${phrases.replace(/\n\s*/g, "")})\\b`, "g"),
]);

/** The kind of each stock phrase in a text, and the text without them. */
export function stockPhrasesIn(text: string): { kinds: StockKind[]; rest: string } {
  const kinds: StockKind[] = [];
  let rest = plain(text);
  for (const [kind, pattern] of PATTERNS)
    rest = rest.replace(pattern, () => {
      kinds.push(kind);
      return "";
    });
  return { kinds, rest };
}
