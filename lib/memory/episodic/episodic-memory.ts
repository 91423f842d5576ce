import { LRUCache } from "lru-cache";
import type { Db } from "../../db/tables.ts";
import { splitSentences } from "../../i18n/sentences.ts";
import { terms } from "../../i18n/words.ts";
import { type Message, messagesAfter } from "../../messages/log.ts";
import type { Sealable } from "../../messages/sealed-text.ts";
import { type Cue, matchWords } from "../cue.ts";
import { WordIndex } from "../word-index.ts";
import { NOTHING_NEAR, nearestMessages } from "./nearest.ts";
import { type Episode, type RankedEpisode, type RankingSignal, rankEpisodes } from "./rank-episodes.ts";

export type SearchOptions = { beforeSeq?: number; limit?: number; without?: readonly RankingSignal[] };

type Indexed = { words: WordIndex; episodes: Episode[]; lastSeq: number };

const MAX_CACHED_POSTINGS = 2_000_000;
const READ_BATCH = 500;

function toEpisode({ id, seq, role, text }: Message, terms: number): Episode {
  const { sentences, rest } = splitSentences(text);
  const asks = [...sentences, rest]
    .filter((sentence) => /\p{L}/u.test(sentence))
    .map((sentence) => sentence.includes("?"));
  return {
    id,
    seq,
    terms,
    byUser: role === "user",
    endsInQuestion: asks.at(-1) ?? false,
    onlyAsks: !asks.includes(false),
  };
}

/**
 * Every message, searchable by words and by meaning. Postgres cannot index sealed text, so the word
 * indexes live here. They are a cache, which any instance rebuilds from the log.
 */
export class EpisodicMemory {
  readonly #db: Db;
  readonly #indexes = new LRUCache<string, Indexed>({ maxSize: MAX_CACHED_POSTINGS });

  constructor(db: Db) {
    this.#db = db;
  }

  /** Best first, among the messages before `beforeSeq`. */
  async search(
    conversation: Sealable,
    cue: Cue,
    { beforeSeq = Number.POSITIVE_INFINITY, limit, without = [] }: SearchOptions = {},
  ): Promise<RankedEpisode[]> {
    const [{ words, episodes }, nearest] = await Promise.all([
      this.#catchUp(conversation),
      cue.embedding && !without.includes("meaning")
        ? nearestMessages(this.#db, conversation, cue.embedding)
        : NOTHING_NEAR,
    ]);
    return rankEpisodes(
      episodes.filter((episode) => episode.seq < beforeSeq),
      matchWords(words, cue),
      nearest,
    ).slice(0, limit);
  }

  /** Oldest first. Calling it when a chat opens also spares the first reply the wait for the index. */
  async list(conversation: Sealable): Promise<readonly Episode[]> {
    return (await this.#catchUp(conversation)).episodes;
  }

  async #catchUp(conversation: Sealable): Promise<Indexed> {
    const index = this.#indexes.get(conversation.id) ?? { words: new WordIndex(), episodes: [], lastSeq: 0 };
    let batch: Message[];
    do {
      batch = await messagesAfter(this.#db, conversation, index.lastSeq, READ_BATCH);
      for (const message of batch) {
        // Another request may have added it while this one waited.
        if (message.seq <= index.lastSeq) continue;
        index.lastSeq = message.seq;
        if (!message.memorable) continue;
        const said = terms(message.text, message.language);
        index.episodes.push(toEpisode(message, said.length));
        index.words.add(said);
      }
    } while (batch.length === READ_BATCH);
    // The cache does not weigh the same object again.
    this.#indexes.delete(conversation.id);
    this.#indexes.set(conversation.id, index, { size: 1 + index.words.size + index.episodes.length });
    return index;
  }
}
