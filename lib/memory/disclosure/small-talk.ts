import { anywhere, wordSet } from "../../i18n/lists.ts";
import { type Clause, isSubject, type Word } from "../thread/clauses.ts";

// What a stranger may ask, and what only a friend may. No persona's tags or pages come into it.

const EVERYDAY_FIELDS = wordSet(`
  study languages party pets food travel garden cars sport fitness outdoors music screen books games crafts science weather clothes
`);
const PRIVATE_FIELDS = wordSet("health mind money love grief baby family");

const EVERYDAY = anywhere(`
  hobby, hobbies, habits?, collect\\w*, interests?, sea, seaside, pool, water, bus, style, outfits?, wear\\w*, tall, height, lessons?, showers?
  sleep\\w*, asleep, naps?, bed, awake, midnight, xmas, groceries, supermarket, plans?, career, dreams?, lottery, adventures?, famous, countryside
  manias?, habitos?, colec\\w+, piscina, agua, onibus, estilo, vestir, veste, altura, feriados?, passeios?, litoral, compras, (super)?mercado
  dorm\\w+, durmo, sono, cama, acord\\w+, madrugada, planos?, carreira, formar, formatura, sonhos?, loteria, aventuras?, famos[oa]s?, roca, ferias, exterior, banho
`);

const FEARS = anywhere(
  "afraid, scared, scares?, fears?, frighten\\w*, terrified, phobias?, medos?, fobias?, pavor, assusta\\w*",
);
const COMMON_FEARS = anywhere(`
  (of|de|d[oa]s?) (the )?(spiders?|snakes?|bugs?|insects?|\\w*roach(es)?|rats?|mice|bees?|wasps?|sharks?|frogs?|dogs?|cats?|birds?|heights|dark|thunder\\w*|storms?|lightning|clowns?|ghosts?|needles?|flying|planes?|horror)
  (de|d[oa]s?) (andar de |filmes? de )?(aranha|cobra|inseto|barata|rato|abelha|tubarao|sapo|lagartixa|cachorro|gato|bicho|altura|escuro|trovao|tempestade|raio|palhaco|fantasma|agulha|injecao|aviao|voar|terror)s?
`);

const PRIVATE = anywhere(`
  secrets?, regret\\w*, a?shame\\w*, embarrass\\w+, guilt\\w*, insecur\\w+, trauma\\w*, anxious, nervous, confess\\w*, lies?, lied, lying, forg[ia]ve\\w*
  flaws?, weakness\\w*, overthink\\w*, fail\\w*, fights?, argu\\w+, angry, hiding, deepest, darkest, believe in, religio\\w+, gambl\\w+, addict\\w*
  in love, love life, romance, flirt\\w*, tinder, (anyone|anybody|someone|somebody), about yourself, why (dont|cant|wont|didnt|did), (you|u) never
  segredos?, arrepend\\w+, vergonha, culpa\\w*, insegur\\w+, ansios[oa], nervos[oa], mentir\\w*, mentiu, perdo\\w+, perdao, defeitos?, fraquezas?
  fracass\\w+, brig\\w+, raiva, escond\\w+, acreditas? em, religia\\w+, vicios?, apaixon\\w+, amor\\w*, paquer\\w+, alguem, em (voce|vc|si|ti)$
  (por que|porque|pq) (voce |vc |tu )?(nao|nunca)
`);

/** What she likes, or what she does on any day. */
const TASTE_OR_HABIT = anywhere(`
  favou?rites?, fave?, (?<!would )(you|u) (really |still |also |even |usually )?(like|love|enjoy|prefer|hate|dislike), (you|u) (into|a (big )?fan)
  (do|can) (you|u) (ever |usually |often |still )?(watch|read|play|cook|bake|eat|wear|listen|follow|support|collect|ride|sing|dance|speak)
  favorit[oa]s?, preferid[oa]s?, gostas?, curtes?, adoras?, preferes?, odeias?, fa de
  (voce|vc|tu) (costumas? )?(assist|jog|cozinh|ouv|escut|torc|colecion|pratic)[ae]r?
`);

export const isEveryday = ({ folded, fields }: Pick<Word, "folded" | "fields">): boolean =>
  EVERYDAY.test(folded) ||
  (fields.some((field) => EVERYDAY_FIELDS.has(field)) && !fields.some((field) => PRIVATE_FIELDS.has(field)));

function isPrivateWord(word: Word): boolean {
  if (isEveryday(word)) return false;
  return word.kind === "person" || word.fields.some((field) => PRIVATE_FIELDS.has(field));
}

/** It names love, family, a fear, a secret, health or money. */
export function isPersonal({ plain, words }: Clause): boolean {
  return PRIVATE.test(plain) || (FEARS.test(plain) && !COMMON_FEARS.test(plain)) || words.some(isPrivateWord);
}

/** A question of taste or habit, or of a fear that half the world has, with nothing personal in it. */
export function asksOfTaste(clause: Clause): boolean {
  const { plain } = clause;
  return (
    (TASTE_OR_HABIT.test(plain) || (FEARS.test(plain) && COMMON_FEARS.test(plain))) && !isPersonal(clause)
  );
}

export function isSmallTalk(clause: Clause): boolean {
  const subjects = clause.words.filter(isSubject);
  return asksOfTaste(clause) || (subjects.length > 0 && subjects.every(isEveryday) && !isPersonal(clause));
}
