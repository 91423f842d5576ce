import type { Db } from "../../db/tables.ts";
import type { Sealable } from "../../messages/sealed-text.ts";
import type { Cue } from "../cue.ts";
import type { Known } from "../known.ts";
import type { Said } from "./episode.ts";
import type { EpisodicMemory } from "./episodic-memory.ts";
import { excerpt } from "./excerpt.ts";
import { isAsking } from "./question.ts";
import type { RankedEpisode } from "./rank-episodes.ts";
import { readEpisodes } from "./store.ts";

/** An episode as her notes quote it. `question` is what she had asked, when it is a short answer to that. */
export type Quoted = Omit<Said, "language"> & {
  question: string | null;
  /** The messages that `text` is made of. */
  messageIds: string[];
};

const MAX_WHEN_ASKED = 8;
// Small models take every note seriously, so she brings up little of her own accord.
const MAX_UNASKED = 3;
const SPARE = 2;
const MIN_SHARE_OF_BEST = 0.4;
const SHORT_CHARACTERS = 80;

const isShort = ({ text }: Said): boolean => text.length < SHORT_CHARACTERS;

/** Null when it is gone, or says only what `seen` has. Adds its texts to those. */
function quote(
  { id, burst, answers, passage }: RankedEpisode,
  messages: Map<string, Said>,
  cue: Cue,
  seen: Set<string>,
): Quoted | null {
  const message = messages.get(id);
  if (!message || seen.has(message.text)) return null;
  const sent = isShort(message) ? burst.flatMap((each) => messages.get(each) ?? []) : [message];
  const parts = sent.filter((part) => part === message || (isShort(part) && !seen.has(part.text)));
  const asked = answers && isShort(message) && parts[0]?.id === burst[0] ? messages.get(answers) : undefined;
  for (const { text } of parts) seen.add(text);
  return {
    ...message,
    text: parts.map((part) => excerpt(part, cue.words, part === message ? passage : 0)).join(" / "),
    question: asked ? excerpt(asked, cue.words) : null,
    messageIds: parts.map((part) => part.id),
  };
}

/** The episodes before `beforeSeq` that the cue brings to mind, best first. */
export async function quoteEpisodes(
  { db, episodes }: { db: Db; episodes: EpisodicMemory },
  conversation: Sealable,
  cue: Cue,
  { beforeSeq, known }: { beforeSeq: number; known?: Known },
): Promise<Quoted[]> {
  // "ok" is near every other "ok", and about nothing.
  if (cue.words.length + cue.threadWords.length === 0) return [];
  const isAsked = isAsking(cue.text);
  const most = isAsked ? MAX_WHEN_ASKED : MAX_UNASKED;
  const opened = known && (await episodes.openWith(conversation, known, beforeSeq));
  // More than are kept, since people repeat themselves and one copy is enough.
  const ranked = await episodes.search(conversation, cue, { beforeSeq, opened, limit: 4 * most });
  const floor = MIN_SHARE_OF_BEST * (ranked[0]?.score ?? 0);
  const candidates = ranked.filter(({ score, isRelated }) => score >= floor && (isAsked || isRelated));

  const quoted: Quoted[] = [];
  const seen = new Set<string>();
  // The first few nearly always do, so the others are read only if they do not.
  for (const some of [candidates.slice(0, most + SPARE), candidates.slice(most + SPARE)]) {
    const ids = some.flatMap(({ burst, answers }) => (answers ? [...burst, answers] : burst));
    const messages = await readEpisodes(db, conversation, ids);
    for (const candidate of some) {
      const found = quote(candidate, messages, cue, seen);
      if (found && quoted.push(found) === most) return quoted;
    }
  }
  return quoted;
}
