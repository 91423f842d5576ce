import type { Person } from "../accounts/people.ts";
import { LANGUAGE_TAG, type Localized } from "../i18n/locale.ts";
import type { Cue } from "../memory/cue.ts";
import { toldPages } from "../memory/disclosures.ts";
import type { Said } from "../memory/episodic/episode.ts";
import type { Opened } from "../memory/episodic/episodic-memory.ts";
import { readEpisodes } from "../memory/episodic/store.ts";
import type { Conversation } from "../messages/conversations.ts";
import { pageAsRead } from "../persona/as-read.ts";
import { getStanding } from "../progression/store.ts";
import { findFacts } from "./knowledge.ts";
import { searchCue } from "./search-cue.ts";
import type { Services } from "./services.ts";
import type { MemoryView } from "./views.ts";

export type MemorySearch = {
  /** Empty lists everything. */
  q: string;
  kind?: MemoryView["kind"];
  /** Only pages have a level, so this leaves the other kinds out. */
  level?: number;
  sort: "relevance" | "recent" | "oldest";
  limit: number;
};

type Scope = {
  services: Services;
  person: Person;
  conversation: Conversation;
  cue: Cue;
  search: MemorySearch;
  /** Missing when long-term memory is off. */
  opened?: Opened;
};

const MIN_PAGE_SCORE = 0.35;
const MIN_SHARE_OF_BEST = 0.4;
const UNTIL: Localized = { en: "until", pt: "até" };

function ordering<T extends { score: number }>(
  sort: MemorySearch["sort"],
  age: (item: T) => number,
): (a: T, b: T) => number {
  return (a, b) =>
    sort === "oldest" ? age(a) - age(b) : (sort === "relevance" && b.score - a.score) || age(b) - age(a);
}

export function viewEpisode({ id, role, speaker, text, at }: Said, score: number): MemoryView {
  return { kind: "episode", text, at: at.toISOString(), score, messageIds: [id], role, speaker };
}

async function findEpisodes({ services, conversation, cue, search, opened }: Scope): Promise<MemoryView[]> {
  if (!opened) return [];
  const limit = search.sort === "relevance" ? search.limit : undefined;
  const found = search.q
    ? await services.memory.episodes.search(conversation, cue, { opened, limit }).then((ranked) => {
        // In order of time, what is barely related would come first.
        const floor = search.sort === "relevance" ? 0 : MIN_SHARE_OF_BEST * (ranked[0]?.score ?? 0);
        return ranked.filter(({ score }) => score >= floor);
      })
    : opened.index.episodes.map(({ id, seq }) => ({ id, seq, score: 0 }));
  const top = found.toSorted(ordering(search.sort, (episode) => episode.seq)).slice(0, search.limit);
  const read = await readEpisodes(
    services.db,
    conversation,
    top.map(({ id }) => id),
  );
  return top.flatMap(({ id, score }) => {
    const said = read.get(id);
    return said ? viewEpisode(said, score) : [];
  });
}

async function findFactResults({ services, person, conversation, cue }: Scope): Promise<MemoryView[]> {
  if (!person.consents.memory) return [];
  return (await findFacts(services, person, conversation, cue)).map(({ since, until, text, ...fact }) => {
    // Said in the text too, for whoever reads nothing else.
    const ended =
      until &&
      new Date(until).toLocaleDateString(LANGUAGE_TAG[person.locale], {
        dateStyle: "long",
        timeZone: person.timeZone,
      });
    return {
      ...fact,
      kind: "fact",
      text: ended ? `${text} (${UNTIL[person.locale]} ${ended})` : text,
      at: since,
      until,
    };
  });
}

/** An open page that she has not told is still hers alone. */
async function findToldPages({ services, person, conversation, cue, search }: Scope): Promise<MemoryView[]> {
  const told = new Map((await toldPages(services.db, conversation.id)).map((page) => [page.pageId, page]));
  if (told.size === 0) return [];
  const { level } = await getStanding(services.db, conversation.id);
  return (await services.memory.pages.search(conversation.persona, level, cue)).flatMap(({ page, score }) => {
    const telling = told.get(page.id);
    if (!telling || (search.q && score < MIN_PAGE_SCORE) || page.level !== (search.level ?? page.level))
      return [];
    const { at, messageIds } = telling;
    return {
      kind: "page",
      text: pageAsRead(page, conversation.persona, person, at),
      at: at.toISOString(),
      score: search.q ? score : 0,
      messageIds,
      level: page.level,
    };
  });
}

/** The same search that a turn's recall makes, for a person to look through. */
export async function searchMemories(
  services: Services,
  person: Person,
  conversation: Conversation,
  search: MemorySearch,
): Promise<MemoryView[]> {
  const { q, kind, level } = search;
  const opened = person.consents.memory ? await services.memory.episodes.open(conversation) : undefined;
  const cue = await searchCue(services, person, conversation, q, opened);
  const scope = { services, person, conversation, cue, search, opened };
  const found = await Promise.all([
    (kind ?? "episode") === "episode" && level === undefined ? findEpisodes(scope) : [],
    (kind ?? "fact") === "fact" && level === undefined ? findFactResults(scope) : [],
    (kind ?? "page") === "page" ? findToldPages(scope) : [],
  ]);
  return found
    .flat()
    .sort(ordering(search.sort, (memory) => Date.parse(memory.at)))
    .slice(0, search.limit);
}
