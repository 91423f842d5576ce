import { anywhere } from "../../i18n/lists.ts";
import { plain } from "../../i18n/words.ts";

const REPORTED = anywhere(`
  (?<!(^| )i )(said|says|yelled|yells|shouted|screamed|wrote|texted|(he|she|they) (goes|went|was like))
  (?<!(^| )(you|u) )(told|tells?|telling|called|calls?|calling) (me|myself) (?!(about|now|what|why)( |$))\\w+, to myself
  (you|u)( must| probably| will)? think (im|i am)
  (?<!(^| )(eu|ja) )(disse|falou|gritou|escreveu|dizia|falava|soltou), (ele|ela) (diz|fala), (?<!(^| )(voce|vc) )me (chamou|chama|xingou|xinga)
  pensei, (comigo|mim) mesm[oa], me (acha|achar)
`);
const OF_WHOEVER = anywhere(
  "^(whoever|anyone who|people who|quem), ^(your|(o |a )?(seu|sua|teu|tua)) (ex|boss|chefe)",
);
const HER = anywhere("you, u, ur, youre, your, yourself, voce, vc, ce, tu, te, ti, es, sua, seu, tua, teu");
const SOMEONE_ELSE = anywhere(
  "he, hes, she, shes, they, theyre, him, them, my, ele, ela, eles, elas, meu, minha, ^what an?, ^que",
);

/** Harsh words that are quoted, said to oneself, or said of someone else. The heads are poor at telling who is meant. */
export function isAimedElsewhere(passage: string): boolean {
  const said = plain(passage);
  return REPORTED.test(said) || OF_WHOEVER.test(said) || (SOMEONE_ELSE.test(said) && !HER.test(said));
}
