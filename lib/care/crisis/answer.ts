import { anyOf } from "./language.ts";
import { sentencesOf, spell } from "./spelling.ts";

const ABOUT_HARM = anyOf(`
  suicid\\w+ ; self harm\\w* ; (kill|hurt|harm|cut)\\w* yourself ; (end|ending|take|taking) (your (own )?life|it all) ; (want|wanting|wish) (to die|you were dead) ; (thinking|thoughts) (of|about) (dying|death|ending (it|things)) ; not (wanting to )?be(ing)? (alive|here anymore)
  (se|te) (matar|machucar|machucando|ferir|cortar|cortando|magoar|fazer mal) ; (matar|magoar|cortar|ferir) (se|te) ; automutila\\w+ ; (tirar|acabar com) (a )?(sua |tua )?(propria )?vida ; acabar com tudo ; (em|de|quer|queres) morrer ; mal a (si|voce|ti)
`);

const AFFIRMS = anyOf(`
  yes ; yeah? ; yep ; yup ; ya ; mhm ; uh huh ; maybe ; sometimes ; kinda ; (kind|sort) of ; a (bit|little|lot) ; i (think|guess) so ; i guess ; i (am|do|have|did|might)# ; every (day|night) ; (all the|most of the) time ; most (days|nights) ; often ; lately ; (dont|do not) know ; idk ; not sure
  sim ; s# ; ss ; aham ; uhum ; talvez ; [ae]s vezes ; um (pouco|bocado|pouquinho) ; acho que sim ; (estou|to|tou|tenho|penso|pensei|ando|quero|ja)# ; todos? (os )?dias? ; o tempo todo ; direto ; sempre ; nao sei ; sei la ; mais ou menos ; pior que
`);

const DENIES =
  /^((oh|ah|god|lol|haha|well|claro que|of course|what|que) (, )?)*(no|nope|nah|never|not(?! sure)|nao(?! sei)|nunca|jamais|nem)\b/;
const OPENING_WORDS = 6;

/** Whether `answer` opens with a yes, or anything short of a no, to a question about suicide or self-harm in `asked`. */
export function admitsHarm(asked: string, answer: string): boolean {
  const isAsked = sentencesOf(asked).some(
    (sentence) => sentence.includes("?") && ABOUT_HARM.test(spell(sentence)),
  );
  if (!isAsked) return false;
  const opening = sentencesOf(answer)
    .slice(0, 2)
    .map(spell)
    .join(" , ")
    .split(" ")
    .slice(0, OPENING_WORDS)
    .join(" ");
  return !DENIES.test(opening) && AFFIRMS.test(opening);
}
