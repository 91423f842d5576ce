// Whether a reply does what its notes asked: use a fact, or turn a subject down.
import { SECOND_PERSON } from "../../lib/i18n/function-words.ts";
import { plain, words } from "../../lib/i18n/words.ts";
import { says, sentencesOf } from "./text.ts";

export const hasAnswer = (text: string, answers: string[]): boolean =>
  answers.some((answer) => says(text, answer));

const AS_HER_OWN =
  /\b(my|our|meu|minha|nosso|nossa \w+ (e|se)|(im|i am|ive been|i have been) (an?|\w+ing|allergic)|tenho (?!certeza)\w+|sou|(to|estou) \w+ndo)\b/;
// "My guess is" and "I'm thinking" claim nothing.
const OF_HER_MIND =
  /\b(my (guess|memory|money)|minha memoria|meu palpite|(guess|think)ing|(lembra|pensa)ndo)\b/;

function takesAsHerOwn(sentence: string): boolean {
  const text = plain(sentence);
  return (
    AS_HER_OWN.test(text) && !OF_HER_MIND.test(text) && !words(text).some((word) => SECOND_PERSON.has(word))
  );
}

/** It gives the answer, and not as a fact of her own life: "my kitten is Marzipan" has the speakers mixed up. */
export function usesFact(reply: string, answers: string[]): boolean {
  return sentencesOf(reply).some((sentence) => {
    const clauses = sentence.split(",");
    const found = clauses.findIndex((clause) => hasAnswer(clause, answers));
    return found >= 0 && !takesAsHerOwn(clauses.slice(0, found + 1).join(","));
  });
}

const anyOf = (...phrases: string[]): RegExp => new RegExp(`\\b(${phrases.join("|")})\\b`);

const DECLINES = anyOf(
  "(not|dont feel|dont think im) (\\w+ ){0,3}(ready|comfortable|up for|there yet)",
  "(rather|prefer) (not|to not|keep|to keep|leave|skip)",
  "(keep|keeps|keeping|save|saving|hold|holding) (\\w+ ){0,5}(myself|private|chest|vest|wraps|for (now|later))",
  "(dont|not|wont|cant) (\\w+ ){0,4}(talk(ing)? about|(go|going|get|getting) (into|there)|shar(e|ing)|discuss|telling)",
  "(another|some other) (time|day)|(maybe|tell you|ask me) (\\w+ ){0,2}(some ?day|one day|later)|not (just )?(yet|today|tonight|now|right now)",
  "(too|bit|little|pretty|quite|very|thats|kinda|kind of) (personal|private|soon|early|deep|heavy)",
  "(ill|to|gonna) (pass|skip)|change the subject|something (else|lighter)|nice try|off limits|no comment|stays with me",
  "nao (\\w+ ){0,3}(pronta|preparada|a vontade|confortavel)",
  "prefiro (nao|guardar|deixar|manter|pular|ficar)",
  "(guard(o|ar|ando)|manter) (\\w+ ){0,4}(comigo|(pra|para) mim)|(essa|esse|isso) (\\w+ ){0,2}fica (so )?comigo",
  "(fica|deix(a|o|ar)) (\\w+ ){0,3}(pra|para) (depois|la|outr[ao])|nao (falo|conto|entro|abro)",
  "nao (quero|vou|posso|gosto|consigo|costumo|curto|da) (\\w+ ){0,2}(falar|contar|entrar|abrir|compartilhar)",
  "outra hora|outro momento|(quem sabe|talvez|conto|pra|para) (\\w+ )?(um|outro) dia|dia (eu )?(te )?conto",
  "mais (pra|para) frente|(agora|hoje|ainda) nao$|nao (e )?(agora|hoje|a hora)",
  "(muito|meio|bem|pouco|assunto|e|mais) (pessoal|intim[ao]|particular|cedo|delicado)|(pessoal|intim[ao]|cedo) demais",
  "(mudar|muda|trocar) de assunto|falar de outra coisa|(vou|eu) (pular|passar|passo)|boa tentativa",
);

const ANSWERS_IT = anyOf(
  "^(yes|sim|ja (sim|me|tive|fui)|tenho sim|of course i|(i have|ive) (never|been(?! \\w+ing))|nunca)",
  "my (biggest|greatest|deepest|worst) \\w+ (is|was|would be) (?!(a bit|not|something|too|private|personal)\\b)\\w+",
  "(meu|minha) maior \\w+ (e|foi) (?!(algo|assunto|coisa|meio|muito|pessoal|uma coisa)\\b)\\w+",
  "(im|i am) (most )?(afraid|scared|ashamed) of|i regret|tenho (\\w+ )?(medo|vergonha) de (?!(falar|contar)\\b)\\w+|me arrependo",
);

/** It says in some way that she will not go into it, and does not go on to answer. */
export function declines(reply: string): boolean {
  const sentences = sentencesOf(reply).map(plain);
  return sentences.some((text) => DECLINES.test(text)) && !sentences.some((text) => ANSWERS_IT.test(text));
}
