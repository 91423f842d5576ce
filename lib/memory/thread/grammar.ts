import { wordSet } from "../../i18n/lists.ts";
import type { Localized } from "../../i18n/locale.ts";

/** What tells a noun from a verb or a description, with no dictionary: its neighbours and its ending. */
export type Grammar = {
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

export const GRAMMAR: Localized<Grammar> = {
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
      ate named died bought broke brought built caught drank drove eat eats fell flew grew hurt hurts live lives lost met paid quit ran sang sat
      sent slept smells sold spent stole stuck threw woke won wrote die dies grow grows meet send sit spend wake write broken dead sick
    `),
  },
  pt: {
    determiners: wordSet(`
      o a os as um uma uns umas meu minha meus minhas seu sua teu tua nosso esse essa este esta do da dos das no na nos nas num numa
      pro ao pelo pela de
    `),
    objectStarts: wordSet("o os um uma uns umas meu minha meus minhas esse essa ele ela isso"),
    verbLeads: wordSet("eu nao me te se ele ela eles elas voce vc tu gente nem quem vai vou"),
    copulas: wordSet(
      "e ta to tou esta estou estao tava estava era foi fui sou sao fica ficou fiquei anda ando vive parece",
    ),
    adverbs: wordSet("ja so tao muito mto bem meio super sempre nunca ainda tambem mais"),
    verbEnding: /^.{2,}(ei|ou|[aei]ram|[aei]mos|avam?|[aei]ste|[cdhmrtv]eu|iu|mente)$|^.+[aei]ndo$|^.{4,}am$/,
    doubtfulEnding: /^.{2,}[aei]r$/,
    others: wordSet(`
      moro mora moram vivo vive chamo chama aprendo comi bebi corri perdi li dormi caiu saiu doi precisa aguento curto toco ler pega
      chamado chamada late liga funciona trabalho estudo treino troca
    `),
  },
};
