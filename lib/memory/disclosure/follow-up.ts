import { anywhere, atStart, wordSet } from "../../i18n/lists.ts";
import { type Clause, isSubject, type Word } from "../thread/clauses.ts";
import { ME, MY, SOMEONE_ELSE } from "./cues.ts";

/** A clause, with any "tell me" taken out of its `plain`. */
export type Part = { clause: Clause; plain: string; isQuestion: boolean };

const REFERS_BACK = anywhere(`
  that, thats, its, this(?! \\w+), those, (?<!(you|u|hi|hey) )there, [dn]?(isso|isto|aquilo), [dn]?ess[ea]s?$, la, ali, deve (ter|ser)
`);

/** A question that leaves out what it is about: "were you glad?", "how did you feel?", "e vc gosta?". */
const LEAVES_OUT = anywhere(`
  (did|didnt|were|werent) (you|u)(?! ever), (?<!what do )(you|u) (still )?(like|enjoy|mind|miss)$, why( not)?$, how (come|so|long), since when, ^really$
  (?<!que (voce |vc |tu )?(mais )?)(gostas?|gostando|curtes?|curtindo)( muito| mesmo)?$, sentiu, sentiste, gostou, curtiu, achou, ficou, fez, foi, era, tinha
  (por que|porque|pq)( nao)?$, desde quando, quanto tempo, ^serio$, ^e (dificil|facil|legal|bom|chato)$
`);
const REACTIONS = wordSet("sentiu sentiste gostou gostando curte curtes curtiu curtindo");

/** Its last word says what the thing was like, and is no subject. */
const ASKS_HOW_IT_WAS = atStart("((is|was|isnt|wasnt) (it|that)|foi|era) (very |really |so |muito )?\\w+$");

/** These need nothing before them, whatever small words they have. */
const STANDS_ALONE = anywhere("(hows|how is) it going, is it that, where (you|u) are");
const OWN_TIME = anywhere(`
  days?, week\\w*, (mon|tues|wednes|thurs|fri|satur|sun)days?, mornings?, yesterday, night, dias?, semana, sabado, domingo, manha, ontem, noite
`);

export const isTheirs = ({ plain }: Part): boolean => MY.test(plain) || ME.test(plain);

const refersBack = ({ plain }: Part): boolean => REFERS_BACK.test(plain) || SOMEONE_ELSE.test(plain);

const isKnownThing = ({ isName, fields }: Word): boolean => isName || fields.length > 0;

function hasSubject(part: Part): boolean {
  const subjects = part.clause.words.filter((word) => isSubject(word) && !REACTIONS.has(word.folded));
  if (part.isQuestion)
    return ASKS_HOW_IT_WAS.test(part.plain) ? subjects.some(isKnownThing) : subjects.length > 0;
  const isRemark = refersBack(part) && !isTheirs(part);
  return subjects.some((word) => !isRemark || word.isNoun || isKnownThing(word));
}

function leans(part: Part): boolean {
  const { plain, isQuestion } = part;
  if (hasSubject(part) || STANDS_ALONE.test(plain)) return false;
  return refersBack(part) || (isQuestion && LEAVES_OUT.test(plain) && !OWN_TIME.test(plain));
}

/** Whether a message has no subject of its own, and leans on the last one. */
export function followsUp(parts: Part[]): boolean {
  const last = parts.findLast(({ isQuestion }) => isQuestion);
  if (!last) return parts.some(leans) && !parts.some(hasSubject);
  // "That's a tough career. Do you like it?" remarks on her subject. "I keep bees. Do you like them?" brings one.
  const bringsOne = (part: Part): boolean =>
    hasSubject(part) && (part.isQuestion || isTheirs(part) || !refersBack(part));
  return leans(last) && !parts.some(bringsOne);
}
