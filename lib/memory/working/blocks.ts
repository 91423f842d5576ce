import { HOUR } from "../../config/clock.ts";
import { FIRST_PERSON } from "../../i18n/function-words.ts";
import { splitPassages, splitSentences } from "../../i18n/sentences.ts";
import { terms, words } from "../../i18n/words.ts";
import { isImported, type Message } from "../../messages/log.ts";
import { BLOCK } from "./budget.ts";

const MIN_BLOCK = 6;
const SITTING_GAP = HOUR;
const MAX_QUOTE_CHARACTERS = 140;
const MAX_QUOTED_CHARACTERS = 280;
const MIN_QUOTE_TERMS = 2;
const FULL_QUOTE_TERMS = 8;

/**
 * The finished blocks among messages that begin with one. A block ends with its sitting where it can, so
 * deleting a message moves no edge beyond that sitting, and later summaries stay good.
 */
export function cutBlocks(messages: readonly Message[]): Message[][] {
  const blocks: Message[][] = [];
  let open: Message[] = [];
  for (const message of messages) {
    const last = open.at(-1);
    const endsSitting = last && Math.abs(message.at.getTime() - last.at.getTime()) > SITTING_GAP;
    const endsImport = last && isImported(last) !== isImported(message);
    if (open.length >= BLOCK || (endsSitting && open.length >= MIN_BLOCK) || endsImport) {
      blocks.push(open);
      open = [];
    }
    open.push(message);
  }
  return blocks;
}

/** A summary that needs no model: the user's fullest sentences, in order. Empty when they said nothing of note. */
export function quoteBlock(block: readonly Message[]): string {
  const candidates = block
    .filter(({ role }) => role === "user")
    .flatMap(({ text, language }) => {
      const { sentences, rest } = splitSentences(text);
      return [...sentences, rest].flatMap((sentence) => {
        const [quote = ""] = splitPassages(sentence, MAX_QUOTE_CHARACTERS);
        const said = new Set(terms(quote, language));
        const isOwnNews = !quote.includes("?") && words(quote).some((word) => FIRST_PERSON.has(word));
        return said.size < MIN_QUOTE_TERMS ? [] : { quote, said, weight: isOwnNews ? 2 : 1 };
      });
    });

  const chosen = new Set<(typeof candidates)[number]>();
  let covered = new Set<string>();
  let room = MAX_QUOTED_CHARACTERS;
  const worth = ({ said, weight }: (typeof candidates)[number]): number =>
    weight * Math.min(FULL_QUOTE_TERMS, said.difference(covered).size);
  for (;;) {
    const [best] = candidates
      .filter((each) => each.quote.length <= room && worth(each) > 0)
      .sort((a, b) => worth(b) - worth(a));
    if (!best) break;
    chosen.add(best);
    covered = covered.union(best.said);
    room -= best.quote.length;
  }
  return candidates
    .filter((each) => chosen.has(each))
    .map(({ quote }) => `"${quote}"`)
    .join(" ");
}
