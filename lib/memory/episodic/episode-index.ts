import { HOUR } from "../../config/clock.ts";
import { type Episode, episodeTerms, type Said, toEpisode } from "./episode.ts";

/** Consecutive episodes, by position, with `last` included. */
export type Span = { first: number; last: number };

export type IndexedEpisode = Episode & {
  terms: string[];
  /** The terms of all episodes before it, so that any span's length is one subtraction. */
  termsBefore: number;
  /** How many of its terms had never been said. */
  newTerms: number;
  /** One speaker's messages in a row. */
  run: Span;
  /** Talk with no silence over an hour. Context never crosses its edge. */
  sitting: Span;
  /** How many replies have had it in their notes. */
  uses: number;
};

const ALIKE_LETTERS = 5;

function extend(span: Span | undefined, position: number): Span {
  if (!span) return { first: position, last: position };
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
  #terms = 0;

  /** In proportion to the memory that it takes. */
  get size(): number {
    return 1 + this.#terms + 10 * this.episodes.length;
  }

  add(said: Said): void {
    const episode = toEpisode(said);
    const position = this.episodes.length;
    const previous = this.episodes.at(-1);
    const goesOn = previous && Math.abs(episode.at - previous.at) <= HOUR;
    const isSameSpeaker = goesOn && previous.role === episode.role && previous.speaker === episode.speaker;
    const known = this.#postings.size;
    const terms = episodeTerms(said.text, said.language).map((term) => this.#post(term, position));
    this.episodes.push({
      ...episode,
      terms,
      termsBefore: this.#terms,
      newTerms: this.#postings.size - known,
      run: extend(isSameSpeaker ? previous.run : undefined, position),
      sitting: extend(goesOn ? previous.sitting : undefined, position),
      uses: 0,
    });
    this.#terms += terms.length;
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

  lengthOf({ first, last }: Span): number {
    return (this.episodes[last + 1]?.termsBefore ?? this.#terms) - (this.episodes[first]?.termsBefore ?? 0);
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
