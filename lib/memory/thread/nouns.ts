import type { Locale, Localized } from "../../i18n/locale.ts";
import type { Word } from "./clauses.ts";
import { wordSet } from "./lists.ts";

/** What tells a noun from a verb or a description, with no dictionary: its neighbours and its ending. */
type Grammar = {
  /** What follows these is a noun. */
  determiners: ReadonlySet<string>;
  /** What comes before these is a verb. */
  objectStarts: ReadonlySet<string>;
  /** What follows these is a verb. */
  verbLeads: ReadonlySet<string>;
  /** What follows these describes something, if something was named before. */
  copulas: ReadonlySet<string>;
  /** Stepped over when looking at the word before. */
  adverbs: ReadonlySet<string>;
  verbEnding: RegExp;
  /** Nouns end so too: "running", "jantar". */
  doubtfulEnding: RegExp;
  /** Common verbs and descriptions that no ending gives away. */
  others: ReadonlySet<string>;
};

const GRAMMAR: Localized<Grammar> = {
  en: {
    determiners: wordSet("a an the my our your his their its some any new"),
    objectStarts: wordSet("a an the my our your his their its me him them us it"),
    verbLeads: wordSet(`
      i we you u he she they ive id ill weve youve wont cant dont doesnt didnt couldnt wouldnt will would should could can
      must might wanna gonna gotta lets please
    `),
    copulas: wordSet(
      "is are was were am im isnt arent wasnt its hes shes theyre youre be been feel feels look looks seems keeps",
    ),
    adverbs: wordSet(
      "just so really very too not still always never also finally even literally actually kinda pretty super",
    ),
    verbEnding: /^.{2,}[^e]ed$|^.{3,}[^aeimpr]ly$/,
    doubtfulEnding: /^.{3,}ing$/,
    others: wordSet(`
      ate died bought broke brought built caught drank drove eat eats fell flew grew hurt hurts live lives lost met paid quit ran sang sat
      sent slept smells sold spent stole stuck threw woke won wrote die dies grow grows meet send sit spend wake write broken dead sick
    `),
  },
  pt: {
    determiners: wordSet(`
      o a os as um uma uns umas meu minha meus minhas seu sua teu tua nosso esse essa este esta do da dos das no na nos nas num numa
      pro ao pelo pela
    `),
    objectStarts: wordSet("o os um uma uns umas meu minha meus minhas esse essa ele ela isso"),
    verbLeads: wordSet("eu nao me te se ele ela eles elas voce vc tu gente nem quem"),
    copulas: wordSet(
      "e ta to tou esta estou estao tava estava era foi fui sou sao fica ficou fiquei anda ando vive parece",
    ),
    adverbs: wordSet("ja so tao muito mto bem meio super sempre nunca ainda tambem mais"),
    verbEnding: /^.{2,}(ei|ou|[aei]ram|[aei]mos|avam?|[aei]ste|[cdhmrtv]eu|iu|mente)$|^.+[aei]ndo$|^.{4,}am$/,
    doubtfulEnding: /^.{2,}[aei]r$/,
    others: wordSet(`
      moro mora moram vivo vive chamo chama aprendo comi bebi corri perdi li dormi caiu saiu doi precisa aguento curto toco ler pega
      late liga funciona
    `),
  },
};

const DEFINES = /^(what|who|que|quem|qual)$/;

function isNoun(words: Word[], index: number, grammar: Grammar): boolean {
  const word = words[index];
  if (!word || word.kind === "function" || word.kind === "light") return false;
  const next = words[index + 1];
  if (word.isName || word.kind === "person" || word.isHyphenated) return true;
  const { folded } = word;
  const at = words.findLastIndex((other, place) => place < index && !grammar.adverbs.has(other.folded));
  const before = words[at]?.folded ?? "";
  // Portuguese "a" is also the "to" of "ando a pintar".
  const isInfinitive =
    before === "a" && at > 0 && grammar === GRAMMAR.pt && grammar.doubtfulEnding.test(folded);
  if (grammar.determiners.has(before) && !isInfinitive) return true;
  if (isInfinitive || grammar.others.has(folded) || grammar.verbEnding.test(folded)) return false;
  if (grammar.verbLeads.has(before) || grammar.objectStarts.has(next?.folded ?? "")) return false;
  // "How does a heat pump work" ends on its verb.
  if (!next && word.kind === "subject" && isVerbLast(words)) return false;
  const isAfterCopula = grammar.copulas.has(before);
  if (grammar.doubtfulEnding.test(folded)) {
    const isNamed =
      /^(is|de|d[ao])$/.test(next?.folded ?? "") || (grammar === GRAMMAR.en && next?.kind === "subject");
    const takesObject = words.slice(index + 1, index + 4).some(({ kind }) => kind === "subject");
    return !isAfterCopula && (isNamed || !takesObject);
  }
  // "What is lupus" names a thing, and "my knee is swollen" describes one.
  const isDefined = DEFINES.test(words[at - 1]?.folded ?? "") || (at === 0 && before !== "im");
  return !isAfterCopula || isDefined || next?.kind === "subject";
}

function isVerbLast(words: Word[]): boolean {
  const rest = words.slice(2).filter(({ folded }) => !GRAMMAR.en.determiners.has(folded));
  return (
    /^(do|does|did)$/.test(words[1]?.folded ?? "") &&
    rest.length > 1 &&
    rest.every(({ kind }) => kind === "subject")
  );
}

/** The words, each marked as part of a noun phrase or not. */
export function markNouns(words: Word[], language: Locale): Word[] {
  return words.map((word, index) => ({ ...word, isNoun: isNoun(words, index, GRAMMAR[language]) }));
}
