import type { Localized } from "../../../i18n/locale.ts";
import { ANIMALS } from "./lists/animals.ts";
import { JOBS } from "./lists/jobs.ts";
import { KIN } from "./lists/kin.ts";

// The questions that she may ask about the user.

/** Her question, and how the sentence opens. `$1` is the question's group. */
type Prompt = [question: RegExp, lead: string | ((answer: string) => string)];

const prompt = (source: string, lead: Prompt[1]): Prompt => [new RegExp(`\\b(?:${source})\\b`, "d"), lead];
const BEING = {
  en: `(${ANIMALS.any("en")}|${KIN.any("en")})`,
  pt: `(${ANIMALS.any("pt")}|${KIN.any("pt")})`,
};
const HAS_JOB = {
  en: new RegExp(`^(?:\\S+ ){0,3}${JOBS.one("en")}\\b`),
  pt: new RegExp(`^${JOBS.one("pt")}\\b`),
};
const PREPOSITION = /^(?:in|at|for|near|from|with|em|n[oa]s?|numa?|d[eoa]s?|com|perto) /;

/** The verb, with the preposition unless the answer brings its own. */
const verb = (lead: string, preposition: string) => (answer: string) =>
  PREPOSITION.test(answer) ? lead : `${lead} ${preposition}`;

export const PROMPTS: Localized<Prompt[]> = {
  en: [
    prompt(`your ${BEING.en}(?:'?s?'? names?| called| named)`, "my $1 is called"),
    prompt(`(?:name of|call|name) your ${BEING.en}`, "my $1 is called"),
    prompt(
      `${BEING.en}\\b.{0,60}\\b(?:(?:his|her|its|their) names?|(?:he|she|it|they) (?:called|named))`,
      "my $1 is called",
    ),
    prompt("your (?:first )?name|who am i (?:talking|speaking) (?:to|with)", "my name is"),
    prompt("(?:i|to) call you|like to be called|you go by", "call me"),
    prompt("who do you live with|live (?:alone|with anyone)", (answer) =>
      /^(alone|on my|by my|with)/.test(answer) ? "I live" : "I live with",
    ),
    prompt(
      "where (?:\\w+ )?(?:do you live|are you (?:living|based))|where(?:'?s| is) home|wh(?:at|ich) (?:city|town|part of \\w+) (?:do you live|are you)|where did you move",
      verb("I live", "in"),
    ),
    prompt("where(?:abouts)? are you (?:originally )?from", verb("I am", "from")),
    prompt("where did you grow up", verb("I grew up", "in")),
    prompt("where do you work|who do you work for", verb("I work", "at")),
    prompt(
      "what do you do(?=$| for (?:a living|work))|your (?:job|profession|line of work)(?=$)|(?:kind|sort|line) of work",
      (answer) =>
        HAS_JOB.en.test(answer)
          ? /^an? /.test(answer)
            ? "I am"
            : "I am a"
          : /^(retired|unemployed|self.employed|(a )?student)/.test(answer)
            ? "I am"
            : verb("I work", "in")(answer),
    ),
    prompt("what (?:are you studying|do you study)|your major", "I study"),
    prompt("your favou?rite (\\w+(?: (?!to|and|right|these|ever|of)\\w+)?)", "my favourite $1 is"),
    prompt(
      "do for fun|your hobbies|any hobbies|(?:free|spare) time|what (?:(?:kind|sort|type) of )?\\w+ (?:do you (?:like|enjoy|listen to)|are you into)",
      "I like",
    ),
    prompt("play (?:any|an) (?:instruments?|sports?)", "I play"),
    prompt("(?:have|got) (?:any |a )?(?:pets?|animals|kids|children|siblings|brothers|sisters)", "I have"),
    prompt("any plans|anything planned|your plans", "my plan is"),
    prompt("how old are you", "I am"),
    prompt("when(?:'?s| is) your (birthday|\\w+)", "my $1 is"),
  ],
  pt: [
    prompt(
      `(?:nome d[oa]s?|se chamam?|chamam?)(?: [oa]s?)? (?:seus?|suas?|teus?|tuas?) ${BEING.pt}`,
      "meu $1 se chama",
    ),
    prompt(`(?:seu|sua|teu|tua) ${BEING.pt} (?:se )?chama`, "meu $1 se chama"),
    prompt(
      `${BEING.pt}\\b.{0,60}\\b(?:nome del[ea]s?|el[ea]s? (?:se )?chamam?|como se chama(?=$))`,
      "meu $1 se chama",
    ),
    prompt("(?:seu|teu) nome|como (?:e que )?(?:(?:voce|vc|tu) )?(?:se chama|te chamas)", "meu nome é"),
    prompt("te chamar|te chamo|chamar (?:voce|vc)|ser chamad[oa]|te trat[oe]", "pode me chamar de"),
    prompt("(?:moras?|vives?) (?:com quem|sozinh[oa])|com quem (?:\\w+ ){0,3}(?:moras?|vives?)", (answer) =>
      /^(sozinh|com )/.test(answer) ? "moro" : "moro com",
    ),
    prompt(
      "(?:onde|que cidade|qual cidade) (?:\\w+ ){0,3}(?:moras?|vives?)|(?:moras?|vives?) (?:onde|aonde|em que|em qual)",
      verb("moro", "em"),
    ),
    prompt("de onde (?:e que )?(?:(?:voce|vc|tu) )?(?:e|es)|(?:e|es) de onde", verb("sou", "de")),
    prompt("onde (?:\\w+ ){0,3}trabalhas?|trabalhas? onde", verb("trabalho", "em")),
    prompt(
      "trabalhas? (?:com|em|de) (?:o )?que|(?:com o|em|com) que (?:\\w+ ){0,3}trabalhas?|faz(?:es)? (?:o que )?[dn]a vida|(?:sua|tua) profissao",
      (answer) =>
        HAS_JOB.pt.test(answer) || /^(aposentad|reformad|estudante)/.test(answer)
          ? "sou"
          : verb("trabalho", "com")(answer),
    ),
    prompt(
      "que (?:\\w+ ){0,4}(?:estudas?|estudando|estudar)|estudas? o que|(?:qual|que) (?:\\w+ ){0,3}(?:curso|faculdade)",
      "estudo",
    ),
    prompt("(?:seu|sua|teu|tua) (\\w+ (?:favorit|preferid)[oa])", "meu $1 é"),
    prompt(
      "gostas? de fazer|tempos? livres?|algum hobby|tipo de \\w+ (?:\\w+ ){0,3}(?:gostas?|curte|ouves?)",
      verb("gosto", "de"),
    ),
    prompt("(?:algum|tem|tens) planos?|(?:seus|teus) planos", "meu plano é"),
    prompt("tocas? algum", "toco"),
    prompt("(?:praticas?|faz) algum (?:esporte|desporto)", "pratico"),
    prompt("(?:tem|tens) (?:algum |alguns )?(?:pets?|bich\\w+|anima(?:l|is)|filhos?|irmaos?)", "tenho"),
    prompt(
      "quantos anos (?:e que )?(?:(?:voce|vc|tu) )?te(?:m|ns)(?=$)|(?:sua|tua) idade|que idade tens",
      "tenho",
    ),
    prompt("quando e (?:[oa] )?(?:seu|sua|teu|tua) (\\w+)", "meu $1 é"),
  ],
};
