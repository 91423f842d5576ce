import type { Message } from "../../messages/log.ts";
import type { RecalledEpisode } from "../recall.ts";
import type { Fact } from "../semantic/fold.ts";
import type { Thread, Topic } from "../thread/state.ts";
import { clip } from "./budget.ts";
import { IN_COMPANY, labelOf, unbracketed } from "./company.ts";
import { wordingFor } from "./gendered.ts";
import { ago, dayFromNow, inline, type Moment, quote, shortName } from "./moment.ts";
import { WORDING } from "./wording.ts";

// How each thing that she recalls reads in her notes.

/** The thread as a prompt needs it. */
export type Bearings = {
  thread: Thread;
  /** What the message is about, when it does not say so itself. */
  leansOn: string | null;
  /** The messages that she is answering now. */
  answering: string[];
  /** The earlier messages that those were written in reply to, latest first. None is withheld. */
  quoted: Message[];
};

const QUOTE_TOKENS = 80;

export function factLine(fact: Fact, moment: Moment): string {
  const wording = WORDING[moment.language];
  const text = fact.byUser ? wording.inTheirWords(quote(fact.text)) : inline(fact.text);
  if (fact.until) return `- ${wording.noLonger(text, ago(fact.until, moment))}`;
  return fact.date ? `- ${text} (${dayFromNow(fact.date, moment)})` : `- ${text}`;
}

function roomEpisodeLine({ at, speaker, text }: RecalledEpisode, moment: Moment): string {
  const wording = IN_COMPANY[moment.language];
  const [when, said] = [ago(at, moment), quote(unbracketed(text))];
  return speaker === null ? wording.youSaid(when, said) : wording.said(when, labelOf(speaker), said);
}

export function episodeLine(episode: RecalledEpisode, moment: Moment): string {
  if (moment.company) return roomEpisodeLine(episode, moment);
  const wording = WORDING[moment.language];
  const when = ago(episode.at, moment);
  const text = episode.isOutdated ? `${quote(episode.text)} ${wording.outdated}` : quote(episode.text);
  const other =
    episode.speaker && shortName(episode.speaker) !== moment.name ? inline(episode.speaker) : null;
  if (episode.role === "assistant")
    return other ? wording.otherSaid(when, other, text) : wording.youSaid(when, text);
  return episode.question
    ? wording.theyAnswered(when, quote(episode.question), text)
    : wording.theySaid(when, text);
}

export function quotedLine({ role, speaker, text }: Message, moment: Moment): string {
  if (moment.company && speaker !== null)
    return IN_COMPANY[moment.language].repliesTo(
      labelOf(speaker),
      quote(clip(unbracketed(text), QUOTE_TOKENS)),
    );
  const isOther = role === "assistant" && speaker && shortName(speaker) !== moment.name;
  return WORDING[moment.language].repliesTo[isOther ? "other" : role](quote(clip(text, QUOTE_TOKENS)));
}

export function topicLine({ leansOn }: Bearings, moment: Moment): string | null {
  return leansOn && WORDING[moment.language].stillAbout(quote(leansOn));
}

/** What else of the thread bears on this reply, most useful first. `shown` are the messages in the prompt. */
export function threadLines(
  { thread, leansOn, answering }: Bearings,
  related: Topic | null,
  shown: Set<string>,
  moment: Moment,
): string[] {
  const wording = wordingFor(moment, moment.language);
  const { topic, emotion, pattern, keyMessage } = thread;
  const lastOfHers = moment.history.findLast(({ role }) => role === "assistant")?.id;
  const open = thread.unanswered.findLast(
    ({ by, messageId }) => by === "user" && !answering.includes(messageId),
  );
  const clash = thread.contradictions.findLast(({ later }) =>
    [...answering, lastOfHers].includes(later.messageId),
  );
  const lines = [
    clash && wording.contradiction[clash.by](quote(clash.earlier.text), quote(clash.later.text)),
    emotion !== "neutral" && wording.emotion[emotion],
    open && wording.unanswered(quote(open.text)),
    topic && !leansOn && !shown.has(topic.id) && wording.topic(quote(topic.label)),
    keyMessage && !shown.has(keyMessage.messageId) && wording.keyMessage(quote(keyMessage.text)),
    pattern && wording.pattern[pattern],
    related && wording.related(ago(new Date(related.at), moment), quote(related.label)),
    thread.knows.length > 0 && wording.knows(thread.knows.slice(-3).map(quote).join(", ")),
  ];
  return lines.filter((line) => typeof line === "string");
}
