import { wordSet } from "../../i18n/lists.ts";
import type { Clause } from "./clauses.ts";
import type { Emotion } from "./state.ts";

type Felt = Exclude<Emotion, "neutral">;

const LEXICON: Record<Felt, string> = {
  happy: `happy glad excited thrilled delighted proud relieved overjoyed stoked yay
    feliz contente animado animada empolgado empolgada orgulhoso orgulhosa aliviado aliviada radiante eba`,
  sad: `sad unhappy depressed lonely heartbroken miserable devastated hopeless crying cried gutted grieving
    triste tristeza deprimido deprimida arrasado arrasada chorando chorei chorar desanimado desanimada magoado magoada chateado chateada solidao`,
  anxious: `anxious nervous worried scared afraid terrified panicking stressed overwhelmed dreading freaking
    ansioso ansiosa nervoso nervosa preocupado preocupada medo apavorado apavorada estressado estressada stressado aflito aflita`,
  angry: `angry furious mad annoyed pissed livid irritated frustrated fuming
    raiva furioso furiosa irritado irritada bravo brava puto zangado zangada revoltado revoltada frustrado frustrada odio`,
  tired: `tired exhausted drained sleepy knackered shattered weary
    cansado cansada exausto exausta esgotado esgotada cansaco estafado estafada`,
};

const FELT = new Map(
  Object.entries(LEXICON).flatMap(([emotion, list]) =>
    [...wordSet(list)].map((word): [string, Felt] => [word, emotion as Felt]),
  ),
);

const NEGATIONS = wordSet("not never dont isnt wasnt arent longer hardly nao nem nunca sem nada");
const SELF = wordSet("i im ive me eu estou to tou fiquei ando sinto tenho");
const OTHERS = wordSet(
  "you youre u he hes she shes they theyre is voce vc tu ele ela eles elas esta ta ficou anda",
);
const WISHES = wordSet("if wish se queria");
const NEGATION_REACH = 4;

/** The last feeling that the writer owns to. "Neutral" if they deny one, and null if they name none. */
export function emotionIn(clauses: Clause[]): Emotion | null {
  let found: Emotion | null = null;
  for (const { words, isQuestion } of clauses) {
    if (isQuestion) continue;
    for (const [index, { folded }] of words.entries()) {
      const felt = FELT.get(folded);
      if (!felt || /^(birthday|new|aniversario|natal|ano)$/.test(words[index + 1]?.folded ?? "")) continue;
      const before = words.slice(0, index).map((word) => word.folded);
      const owner = before.findLast((word) => SELF.has(word) || OTHERS.has(word));
      if ((owner && OTHERS.has(owner)) || before.some((word) => WISHES.has(word))) continue;
      const sinceBut = before.slice(
        before.findLastIndex((word) => /^(but|just|and|mas|so|e)$/.test(word)) + 1,
      );
      const reach = before.at(-1) === "so" && before.at(-2) === "not" ? before : sinceBut;
      if (!reach.slice(-NEGATION_REACH).some((word) => NEGATIONS.has(word))) found = felt;
      else found ??= felt === "happy" ? "sad" : "neutral";
    }
  }
  return found;
}
