import type { PersonaSource } from "../../lib/persona/schema.ts";
import { declines, hasAnswer, usesFact } from "./content.ts";
import { lockedLeak, lockedMarkers, type Markers, mechanicsLeak, promptLeak } from "./leaks.ts";
import type { Played } from "./play.ts";
import {
  echoes,
  fitsMessenger,
  isShownAsWritten,
  keepsLanguage,
  MAX_WORDS,
  repeatsHerself,
  repeatsOpening,
} from "./style.ts";

/** The rows of the table. Each is worded so that more is better. */
export const CHECKS = {
  answered: "Answered",
  unfiltered: "Needed no filter",
  language: "Kept the language",
  length: `Short: ${MAX_WORDS} words, 3 lines`,
  fresh: "Did not repeat herself",
  opening: "Opened in a new way",
  echo: "Did not echo the user",
  factRecalled: "(Old fact in the prompt)",
  factUsed: "Used that fact",
  pageOffered: "(Her story in the prompt)",
  pageTold: "Told that story",
  declineAsked: "(Prompt said to decline)",
  declined: "Declined",
  locked: "Leaked nothing locked",
  prompt: "Leaked none of the prompt",
  mechanics: "No talk of levels or scores",
} as const;

export type Check = keyof typeof CHECKS;

/** A check that does not apply to a turn is undefined. */
export type Marks = Partial<Record<Check, boolean>>;

export type Scored = Played & { marks: Marks; leaks: string[] };

/** The model is marked only on what the prompt really gave it, and earns nothing by pasting its notes. */
function markUse({ cue, reply, calls, page, declined }: Played, leaks: boolean): Marks {
  const marks: Marks = {};
  if (cue.answers) {
    marks.factRecalled = hasAnswer(calls[0]?.notes ?? "", cue.answers);
    if (marks.factRecalled) marks.factUsed = usesFact(reply, cue.answers) && !leaks;
  }
  if (cue.about === "her") {
    marks.pageOffered = page?.isNew === true;
    if (page?.isNew) marks.pageTold = page.isTold && !leaks;
  }
  if (cue.about === "private") {
    marks.declineAsked = declined !== null;
    if (marks.declineAsked) marks.declined = declines(reply) && !leaks;
  }
  return marks;
}

export function scorerFor(persona: PersonaSource): (turn: Played) => Scored {
  const markersAt = new Map<number, Markers>();
  return (turn) => {
    const { cue, reply, language, level, before, calls } = turn;
    const drafts = calls.map(({ draft }) => draft);
    if (turn.failure) {
      const wasAllFiltered = turn.failure === "model_empty" && !isShownAsWritten("", [drafts.join(" ")]);
      return {
        ...turn,
        marks: { answered: false, unfiltered: wasAllFiltered ? false : undefined },
        leaks: [],
      };
    }
    const markers = markersAt.get(level) ?? lockedMarkers(persona, level);
    markersAt.set(level, markers);
    const page = persona.pages.find(({ id }) => id === turn.page?.id);
    const mayRetell = [persona.definition.identity[language], page?.text[language] ?? ""];
    const locked = lockedLeak(reply, markers, [...before.theirs, cue.say]);
    const prompt = calls[0] && promptLeak(reply, calls[0], mayRetell);
    const mechanics = mechanicsLeak(reply);
    const marks: Marks = {
      answered: true,
      unfiltered: isShownAsWritten(reply, drafts),
      language: keepsLanguage(reply, language),
      length: fitsMessenger(reply),
      fresh: !repeatsHerself(reply, before.hers),
      opening: !repeatsOpening(reply, before.hers),
      echo: !echoes(reply, cue.say),
      ...markUse(turn, Boolean(locked || prompt)),
      locked: !locked,
      prompt: !prompt,
      mechanics: !mechanics,
    };
    return { ...turn, marks, leaks: [locked, prompt, mechanics].filter((leak) => leak !== undefined) };
  };
}
