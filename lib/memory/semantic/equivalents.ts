import { LRUCache } from "lru-cache";
import { words } from "../../i18n/words.ts";
import { Glossary } from "./rules/glossary.ts";
import { GLOSSARIES } from "./rules/lists/glossaries.ts";

// People say a thing in one language and again in the other, and that is no change.

const STATES = new Glossary(`
  married=casad@/casad engaged=noivad@/noiv single=solteir@/solteir divorced=divorciad@/divorciad divorcing=divorciando
  separated=separad@/separad widowed=viúv@/viuv dating=namorando unemployed=desempregad@ retired=aposentad@/reformad@
  vegetarian=vegetarian@ vegan=vegan@`);

const PLACES = new Glossary(`
  lisbon=lisboa porto/oporto=porto london=londres rome=roma milan=milão berlin=berlim munich=munique madrid=madri seville=sevilha
  amsterdam=amsterdã/amesterdão brussels=bruxelas geneva=genebra zurich=zurique vienna=viena prague=praga warsaw=varsóvia athens=atenas
  edinburgh=edimburgo stockholm=estocolmo copenhagen=copenhague moscow=moscou tokyo=tóquio seoul=seul beijing=pequim new=nova york=iorque
  brazil=brasil spain=espanha france=frança italy=itália germany=alemanha england=inglaterra ireland=irlanda scotland=escócia
  switzerland=suíça japan=japão mozambique=moçambique`);

const ALL = [STATES, PLACES, ...GLOSSARIES];

/** A folded word, and what the glossaries call it in each language. */
export function translationsOf(word: string): string[] {
  const terms = ALL.flatMap((glossary) => glossary.find(word) ?? []);
  return [
    ...new Set([word, ...terms.flatMap(({ en, pt }) => [en, pt].map((term) => words(term).join(" ")))]),
  ];
}

// Folding facts asks for the same few words over and over.
const ENGLISH = new LRUCache<string, string[]>({
  max: 5000,
  memoMethod: (word) => words(ALL.flatMap((glossary) => glossary.find(word) ?? [])[0]?.en ?? word),
});

/** The words of a text, with those that a glossary has put in English. */
export const inEnglish = (text: string): Set<string> =>
  new Set(words(text).flatMap((word) => ENGLISH.memo(word)));
