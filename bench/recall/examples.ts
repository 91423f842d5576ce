import { DAY } from "../../lib/config/clock.ts";
import { detectLanguage } from "../../lib/i18n/detect-language.ts";
import { findCandidates } from "../../lib/memory/episodic/candidates.ts";
import { EpisodeIndex } from "../../lib/memory/episodic/episode-index.ts";
import { gatherEvidence, NEAREST_COUNT } from "../../lib/memory/episodic/evidence.ts";
import { readQuestion } from "../../lib/memory/episodic/question.ts";
import { readSignals } from "../../lib/memory/episodic/signals.ts";
import { withoutSpeakers } from "../../lib/memory/episodic/speakers.ts";
import { ageing } from "../../lib/memory/episodic/strength.ts";
import { type Nearest, NOTHING_NEAR } from "../../lib/memory/nearest.ts";
import { passagesOf } from "../../lib/memory/vectors.ts";
import type { Vectors } from "../thread/vectors.ts";
import { type Chat, isByUser, type Result } from "./data.ts";
import { dot } from "./train.ts";

// What the product's search sees for each question, worked out without a database so that fitting is quick.

export type Example = Omit<Result, "found"> & {
  candidates: { id: string; signals: Float32Array; isAnswer: boolean; ageing: number }[];
};

const embedded = (chat: Chat, question: string): string =>
  withoutSpeakers(question, chat.language, chat.speakers);

export const textsOf = (chat: Chat): string[] => [
  ...chat.turns.flatMap(({ text }) => passagesOf(text)),
  ...chat.questions.map(({ question }) => embedded(chat, question)),
];

type Passage = { id: string; passage: number; vector: number[] };

function nearestOf(passages: Passage[], query: number[] | undefined): Nearest {
  if (!query) return NOTHING_NEAR;
  const all = passages.map(({ id, passage, vector }) => ({ id, passage, cosine: dot(vector, query) }));
  const top = all.toSorted((a, b) => b.cosine - a.cosine).slice(0, NEAREST_COUNT);
  return {
    hits: new Map(top.toReversed().map((hit) => [hit.id, hit])),
    mean: all.reduce((sum, { cosine }) => sum + cosine, 0) / all.length,
  };
}

/** The questions are asked a day after the last turn. */
export function examplesOf(chat: Chat, vectors: Vectors): Example[] {
  const index = new EpisodeIndex();
  for (const [seq, { id, speaker, text, at }] of chat.turns.entries()) {
    const role = isByUser(chat, speaker) ? "user" : "assistant";
    index.add({ id, seq, role, speaker, text, language: chat.language, at: new Date(at) });
  }
  const passages = chat.turns.flatMap(({ id, text }) =>
    passagesOf(text).map((part, passage) => ({ id, passage, vector: vectors.get(part) ?? [] })),
  );
  const now = new Date((index.episodes.at(-1)?.at ?? 0) + DAY);
  return chat.questions.map(({ question: text, category, evidence }) => {
    const language = detectLanguage(text, chat.language, true);
    const names = { user: "", persona: "" };
    const question = readQuestion(
      { text, language, now, names, timeZone: "UTC", threadWords: [] },
      index.speakers,
    );
    const nearest = nearestOf(passages, vectors.get(embedded(chat, text)));
    const gathered = gatherEvidence({ index, count: index.episodes.length }, question, nearest);
    return {
      chat: chat.name,
      category,
      evidence,
      candidates: findCandidates(gathered).map((candidate) => ({
        id: candidate.episode.id,
        signals: Float32Array.from(readSignals(gathered, candidate)),
        isAnswer: evidence.includes(candidate.episode.id),
        ageing: ageing({ age: now.getTime() - candidate.episode.at, uses: 0, importance: 0 }),
      })),
    };
  });
}
