import { HOUR } from "../../config/clock.ts";
import { type Episode, episodeTerms, type Said, toEpisode } from "./episode.ts";

/** Consecutive episodes, by position, with `last` included. `ordinal` counts those of its kind before it. */
export type Span = { first: number; last: number; ordinal: number };

export type IndexedEpisode = Episode & {
  terms: string[];
  /** How many of its terms had never been said. */
  newTerms: number;
  /** One speaker's messages in a row. */
  run: Span;
  /** Talk with no silence over an hour. Context never crosses its edge. */
  sitting: Span;
  /** The position of the other side's question that its run answers, or -1. */
  asked: number;
  /** How many replies have had it in their notes. */
  uses: number;
};

const ALIKE_LETTERS = 5;
const QUESTION_REACH = 3;

function extend(span: Span | undefined, goesOn: boolean, position: number): Span {
  if (!span || !goesOn) return { first: position, last: position, ordinal: (span?.ordinal ?? -1) + 1 };
  span.last = position;
  return span;
}

/** A conversation's words, by the position of each message. It keeps terms, not texts. */
export class EpisodeIndex {
  readonly episodes: IndexedEpisode[] = [];
  /** The names in imported chats. */
  readonly speakers = new Set<string>();
  readonly #byId = new Map<string, number>();
  readonly #postings = new Map<string, { term: string; positions: number[] }>();
  readonly #byBeginning = new Map<string, string[]>();
  /** The terms of all episodes before each, and then of all, so that any span's length is one subtraction. */
  readonly #termsBefore = [0];

  /** In proportion to the memory that it takes. */
  get size(): number {
    return 1 + this.lengthOf(0, this.episodes.length - 1) + 10 * this.episodes.length;
  }

  add(said: Said): void {
    const episode = toEpisode(said);
    const position = this.episodes.length;
    const previous = this.episodes.at(-1);
    const goesOn = previous !== undefined && Math.abs(episode.at - previous.at) <= HOUR;
    const isSameSpeaker = goesOn && previous.role === episode.role && previous.speaker === episode.speaker;
    const known = this.#postings.size;
    const terms = episodeTerms(said.text, said.language).map((term) => this.#post(term, position));
    // Field by field, since a spread would leave the engine a slower kind of object for every search to read.
    this.episodes.push({
      id: episode.id,
      seq: episode.seq,
      role: episode.role,
      speaker: episode.speaker,
      at: episode.at,
      asks: episode.asks,
      onlyAsks: episode.onlyAsks,
      hasTime: episode.hasTime,
      hasNumber: episode.hasNumber,
      hasName: episode.hasName,
      terms,
      newTerms: this.#postings.size - known,
      run: extend(previous?.run, isSameSpeaker, position),
      sitting: extend(previous?.sitting, goesOn, position),
      asked: isSameSpeaker ? previous.asked : goesOn ? this.#lastQuestionOf(previous.run) : -1,
      uses: 0,
    });
    this.#termsBefore.push((this.#termsBefore[position] ?? 0) + terms.length);
    this.#byId.set(episode.id, position);
    if (episode.speaker) this.speakers.add(episode.speaker);
  }

  positionOf(id: string): number | undefined {
    return this.#byId.get(id);
  }

  countUse(id: string): void {
    const episode = this.episodes[this.#byId.get(id) ?? -1];
    if (episode) episode.uses++;
  }

  /** Ascending, once for each time that it is said. */
  positionsWith(term: string): readonly number[] {
    return this.#postings.get(term)?.positions ?? [];
  }

  /** Terms that begin as this one does: forms that the stemmer missed, slips, and the other language's cognates. */
  alike(term: string): readonly string[] {
    return this.#byBeginning.get(term.slice(0, ALIKE_LETTERS)) ?? [];
  }

  /** The number of terms from `first` to `last`, both included. */
  lengthOf(first: number, last: number): number {
    return (this.#termsBefore[last + 1] ?? 0) - (this.#termsBefore[first] ?? 0);
  }

  #lastQuestionOf({ first, last }: Span): number {
    for (let at = last; at >= Math.max(first, last + 1 - QUESTION_REACH); at--)
      if (this.episodes[at]?.asks) return at;
    return -1;
  }

  /** Gives the one copy of the term that all its messages share. */
  #post(term: string, position: number): string {
    let posting = this.#postings.get(term);
    if (!posting) {
      posting = { term, positions: [] };
      this.#postings.set(term, posting);
      const beginning = term.slice(0, ALIKE_LETTERS);
      if (beginning.length === ALIKE_LETTERS) {
        const others = this.#byBeginning.get(beginning) ?? [];
        others.push(term);
        this.#byBeginning.set(beginning, others);
      }
    }
    posting.positions.push(position);
    return posting.term;
  }
}
