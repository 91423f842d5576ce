import { isSubject } from "./clauses.ts";
import * as cue from "./cues.ts";
import { clashes, isLinked, sharedStems, sharesField } from "./links.ts";
import { type Features, flag } from "./logistic.ts";
import { type Reading, says } from "./reading.ts";
import type { Cosines, Workings } from "./state.ts";
import { LIFE_EVENTS } from "./vocabulary.ts";

const DEFINITE = /^(the|o|os|as|do|da|no|na|ao|which|qual)$/;
const INDEFINITE = /^(an?|some|any|um|uma|algum|alguma)$/;

function followsArticle({ clauses }: Reading, article: RegExp): boolean {
  const words = clauses.flatMap((clause) => clause.words);
  const first = words.findIndex(isSubject);
  return words.slice(Math.max(0, first - 2), first).some(({ folded }) => article.test(folded));
}

export const isDefinite = (reading: Reading): boolean => followsArticle(reading, DEFINITE);

export const tellsLifeEvent = ({ clauses }: Reading): boolean =>
  clauses.some(({ isQuestion, words }) => !isQuestion && words.some(({ folded }) => LIFE_EVENTS.has(folded)));

/** What speaks for and against a message having left the topic, in either language. */
export function wordFeatures(workings: Workings, reading: Reading): Features {
  const { clauses, subjects, asks, trace } = reading;
  const topic = workings.traces.at(-1);
  const last = workings.recent.at(-1);
  const near = [topic, ...workings.recent];
  const named = clauses.filter(({ words }) => words.some(isSubject));
  const fresh = named.filter(({ words }) => !near.some((other) => isLinked(words.filter(isSubject), other)));
  const freshNouns = fresh.flatMap(({ words }) => words.filter((word) => word.isNoun && isSubject(word)));
  const statements = fresh.filter(({ isQuestion }) => !isQuestion);
  const questions = fresh.filter(({ isQuestion }) => isQuestion);
  const allQuestions = clauses.filter(({ isQuestion }) => isQuestion);
  const unshared = named.filter(({ words }) => sharedStems(words.filter(isSubject), last) === 0);
  const isUnlinked = fresh.length === named.length;
  const isAnswer = workings.awaitsAnswer && !asks;
  return {
    sharesWithLast: Math.min(2, sharedStems(subjects, last)),
    sharesWithTopic: Math.min(2, sharedStems(subjects, topic)),
    sharesWithRecent: flag(workings.recent.some((other) => sharedStems(subjects, other) > 0)),
    fieldOfLast: flag(sharesField(subjects, last)),
    fieldOfTopic: flag(sharesField(subjects, topic)),
    unlinked: flag(isUnlinked),
    clashes: flag(isUnlinked && clashes(trace, topic)),
    endsFresh: flag(fresh.length > 0 && fresh.at(-1) === named.at(-1)),
    freshField: flag(fresh.some(({ words }) => words.some(({ fields }) => fields.length > 0))),
    freshWords: Math.log1p(fresh.flatMap(({ words }) => words.filter(isSubject)).length),
    freshNoun: flag(freshNouns.length > 0),
    freshNounInField: flag(freshNouns.some(({ kind, fields }) => kind === "subject" && fields.length > 0)),
    freshName: flag(fresh.some(({ words }) => words.some(({ isName }) => isName))),
    freshQuestion: flag(questions.length > 0),
    freshQuestionToYou: flag(says(questions, cue.SPEAKS_OF_YOU) && !says(questions, cue.ASKS_ADVICE)),
    freshQuestionOfSelf: flag(says(questions, cue.SPEAKS_OF_SELF)),
    freshOfSelf: flag(says(statements, cue.SPEAKS_OF_SELF)),
    freshOfYou: flag(says(statements, cue.SPEAKS_OF_YOU)),
    presents: flag(says(statements, cue.PRESENTS)),
    namesADay: flag(says(statements, cue.NAMES_A_DAY)),
    lifeEvent: flag(isUnlinked && tellsLifeEvent(reading)),
    introduces: flag(says(fresh, cue.INTRODUCES)),
    hintsChange: flag(reading.hintsChange),
    greets: flag(reading.greets),
    pointsBack: flag(reading.pointsBack),
    carriesOn: flag(says(clauses.slice(0, 1), cue.CARRIES_ON)),
    yesOrNo: flag(says(reading.all.slice(0, 1), cue.YES_OR_NO)),
    echoes: flag(says(named, cue.ECHOES)),
    definite: flag(isDefinite(reading)),
    indefinite: flag(followsArticle(reading, INDEFINITE)),
    hasAspect: flag(named.some(({ words }) => words.some(({ kind }) => kind === "aspect"))),
    asks: flag(asks),
    asksOfOneThing: flag(asks && subjects.length === 1),
    isAsked: flag(workings.awaitsAnswer),
    answers: flag(isAnswer),
    reactsFirst: flag(named[0] !== reading.all[0]),
    length: Math.log1p(clauses.reduce((count, { words }) => count + words.length, 0)) - 2,
    topicIsNew: flag(workings.depth <= 1),
    depth: Math.log1p(workings.depth),
    asksTaste: flag(says(allQuestions, cue.ASKS_TASTE)),
    freshAsksTaste: flag(says(questions, cue.ASKS_TASTE)),
    freshStatesTaste: flag(says(statements, cue.STATES_TASTE)),
    asksDetail: flag(says(allQuestions, cue.ASKS_DETAIL)),
    handsBack: flag(says(allQuestions, cue.HANDS_BACK)),
    unsharedQuestionToYou: flag(
      says(
        unshared.filter(({ isQuestion }) => isQuestion),
        cue.SPEAKS_OF_YOU,
      ),
    ),
    unsharedOfSelf: flag(
      says(
        unshared.filter(({ isQuestion }) => !isQuestion),
        cue.SPEAKS_OF_SELF,
      ),
    ),
    endsUnshared: flag(unshared.length > 0 && unshared.at(-1) === named.at(-1)),
    endsFreshAfterLink: flag(!isUnlinked && fresh.at(-1) === named.at(-1)),
    sharedShare: sharedStems(subjects, last) / Math.max(1, subjects.length),
    clashesWithLast: flag(clashes(trace, last)),
    lastSubjects: Math.log1p(last?.stems.length ?? 0),
    lastWasQuestion: flag(workings.manners.at(-1) === "questioner"),
    clauses: Math.log(reading.all.length),
    opensWithSelf: flag(says(reading.all.slice(0, 1), cue.SPEAKS_OF_SELF)),
    namesEarlier: flag(workings.traces.slice(0, -1).some((other) => sharedStems(subjects, other) >= 1)),
  };
}

/** Null without a cosine to go by. */
export function meaningFeatures(workings: Workings, reading: Reading, cosines: Cosines): Features | null {
  const toRecent = workings.recent.flatMap(({ id }) => cosines.get(id) ?? []);
  const toOpening = cosines.get(workings.traces.at(-1)?.id ?? "");
  const toLast = toRecent.at(-1) ?? toOpening;
  if (toLast === undefined) return null;
  return {
    ...wordFeatures(workings, reading),
    cosineToLast: 4 * toLast,
    cosineToLastTwo: 4 * Math.max(toLast, ...toRecent.slice(-2)),
    cosineToOpening: 4 * (toOpening ?? toLast),
    cosineToNearest: 4 * Math.max(toLast, toOpening ?? toLast, ...toRecent),
  };
}
