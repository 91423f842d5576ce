import { anywhere } from "../../i18n/lists.ts";
import { plain, terms } from "../../i18n/words.ts";
import type { Analyser } from "../analyser.ts";
import { linesBy, questionsIn } from "../talk.ts";

const ASKED_WITHIN = 2;

const DIGS = anywhere(`
  why, how, what (if|about|happens|does), when (do|does|would|should), where (does|did|do), always, difference, (an)?other way, same as, work (for|with)
  por que, porque, pq, como, e se, o que (acontece|significa|quer dizer), quando, de onde, sempre, diferenca, outro (jeito|caminho), mesma coisa, (funciona|vale|serve) (com|pra|para)
`);
const OF_THE_WORK = anywhere(`
  (that|this|it) (\\w+ )?works?, method, steps?, rule, formula, answer, result, numbers?, sum, mistake, wrong, check, divide, multiply, subtract, \\d+
  funciona, metodo, passos?, regra, resposta, resultado, numeros?, (a|essa|dessa|na) conta, erro, errei, conferir, confiro, divid\\w+, multiplic\\w+, subtra\\w+
`);
const WONDERS = anywhere(
  "(dont|do not) (get|see|understand) (why|how), nao (entendi|entendo) (por que|porque|pq|como)",
);
const SMALL_TALK = anywhere(
  "your, how (are|r|have) (you|u), seus?, suas?, como (voce|vc) (esta|ta), como vai",
);

/** It asks why, how or what if, about material that she has just set. */
export const analyser: Analyser = {
  effect: "earns",
  read(heard) {
    const taught = linesBy("assistant", heard)
      .slice(-ASKED_WITHIN)
      .filter(({ material }) => material && material.use !== "volunteered");
    const digs =
      WONDERS.test(plain(heard.text)) ||
      questionsIn(heard).some((question) => DIGS.test(question) && !SMALL_TALK.test(question));
    if (taught.length === 0 || !digs) return 0;
    const hers = new Set(taught.flatMap(({ text, language }) => terms(text, language)));
    return Number(OF_THE_WORK.test(plain(heard.text)) || heard.terms.some((term) => hers.has(term)));
  },
};
