import type { RE2JS } from "re2js";
import { LOCALES, type Localized } from "../../i18n/locale.ts";
import { withoutDecorators } from "../../persona/decorators.ts";
import { chance, expandMacros, type MacroScope } from "../../persona/macros.ts";
import type { Lore, LoreSettings } from "../../persona/schema.ts";
import type { OpenPage } from "../../persona/store.ts";
import { clip, estimateTokens } from "../working/budget.ts";
import { type Haystack, haystackOf, KeyFinder } from "./keys.ts";

type LorePage = OpenPage & { lore: Lore };

/** `isStanding` is true of those that are in every prompt, and so may be in its cached start. */
export type FiredLore = { id: string; text: string; lore: Lore; isStanding: boolean };

export type Scan = {
  /** Oldest first, each with its speaker's name. */
  messages: string[];
  scope: MacroScope;
  settings: LoreSettings;
  maxTokens: number;
};

// SillyTavern's shipped settings, which most cards are written against.
const DEFAULTS = { scanDepth: 2, recursive: true };
const MAX_SCANNED_CHARACTERS = 16_000;
const MAX_ROUNDS = 5;
const MAX_FIRED = 100;
// Of entries read in one turn, most of which would then not fit.
const MAX_READ_CHARACTERS = 500_000;
// A clipped entry that is any shorter says nothing.
const MIN_CLIPPED_TOKENS = 60;

const rankOf = ({ lore }: LorePage): number => lore.priority ?? lore.order;
const isStanding = ({ lore }: LorePage): boolean => lore.constant && lore.probability === 100;

function secondariesAllow(
  { selective, secondaryKeys, logic }: Lore,
  finds: (key: string) => boolean,
): boolean {
  const keys = secondaryKeys.filter((key) => key.trim());
  if (!selective || keys.length === 0) return true;
  const present = keys.filter(finds).length;
  return {
    any: present > 0,
    "not-all": present < keys.length,
    none: present === 0,
    all: present === keys.length,
  }[logic];
}

/** The lore among the pages that a level opens. It is given no others, so nothing locked can fire. */
export class Lorebook {
  readonly ids: Set<string>;
  /** Of all that could fire. */
  readonly tokens: Localized<number> = { en: 0, pt: 0 };
  readonly #pages: LorePage[];
  readonly #patterns = new Map<string, RE2JS | null>();

  constructor(open: OpenPage[]) {
    const all = open.filter((page): page is LorePage => page.lore !== undefined);
    this.ids = new Set(all.map(({ id }) => id));
    this.#pages = all.filter(({ lore }) => lore.enabled);
    for (const locale of LOCALES)
      for (const { text } of this.#pages) this.tokens[locale] += estimateTokens(text[locale]);
  }

  /** What fits of all that fires, in the order in which it is to be written. */
  fire(scan: Scan): FiredLore[] {
    const { scope, settings } = scan;
    const fired = new Map<LorePage, FiredLore>();
    const tried = new Set<LorePage>();
    const triggered = this.#triggers(scan);
    let [spare, recursed, read] = [scan.maxTokens, "", 0];

    const admit = (page: LorePage): void => {
      tried.add(page);
      if (fired.size >= MAX_FIRED || chance(page.id, scope.turn) * 100 >= page.lore.probability) return;
      if (read > MAX_READ_CHARACTERS) return;
      const source = withoutDecorators(page.text[scope.language]);
      const { turn, ...still } = scope;
      const whole = expandMacros(source, isStanding(page) ? still : scope);
      read += Math.max(source.length, whole.length);
      // An entry that is longer than the whole budget would otherwise never be seen.
      const isClipped = estimateTokens(whole) > scan.maxTokens && spare >= MIN_CLIPPED_TOKENS;
      const text = isClipped ? clip(whole, spare - MIN_CLIPPED_TOKENS / 4) : whole;
      if (estimateTokens(text) > spare) return;
      if (!page.lore.preventRecursion) recursed += `\n${expandMacros(source, { ...scope, isScanned: true })}`;
      if (!text) return;
      spare -= estimateTokens(text);
      fired.set(page, { id: page.id, text, lore: page.lore, isStanding: isStanding(page) });
    };

    const ranked = this.#pages.toSorted(
      (a, b) => Number(isStanding(b)) - Number(isStanding(a)) || rankOf(b) - rankOf(a),
    );
    for (const page of ranked) if (page.lore.constant) admit(page);
    // Between equals, what they have just said comes before what she said a moment ago.
    const direct = ranked.filter((page) => !tried.has(page) && triggered(page, ""));
    const justSaid = new Set(direct.filter((page) => triggered(page, "", 1)));
    direct
      .sort((a, b) => rankOf(b) - rankOf(a) || Number(justSaid.has(b)) - Number(justSaid.has(a)))
      .forEach(admit);

    const rounds = (settings.recursive ?? DEFAULTS.recursive) ? MAX_ROUNDS : 0;
    for (let [round, scanned] = [0, 0]; round < rounds && recursed.length > scanned; round++) {
      scanned = recursed.length;
      const lore = recursed.slice(0, MAX_SCANNED_CHARACTERS);
      ranked
        .filter((page) => !tried.has(page) && !page.lore.excludeRecursion && triggered(page, lore))
        .forEach(admit);
    }
    return this.#pages.flatMap((page) => fired.get(page) ?? []).sort((a, b) => a.lore.order - b.lore.order);
  }

  /** Whether a page's keys are in the latest messages, or in the `lore` that has fired. */
  #triggers({ messages, scope, settings }: Scan): (page: LorePage, lore: string, depth?: number) => boolean {
    const finder = new KeyFinder(this.#patterns);
    const haystacks = new Map<string, Haystack>();
    return (page, lore, depth = page.lore.scanDepth ?? settings.scanDepth ?? DEFAULTS.scanDepth) => {
      if (finder.isSpent) return false;
      const start = Math.max(0, messages.length - depth);
      const name = `${start} ${lore.length}`;
      const haystack =
        haystacks.get(name) ??
        haystackOf(messages.slice(start).join("\n").slice(-MAX_SCANNED_CHARACTERS) + lore);
      haystacks.set(name, haystack);
      const finds = (key: string): boolean =>
        finder.finds(/\{\{|</.test(key) ? expandMacros(key, scope) : key, haystack, page.lore);
      // People name things in either language, whichever they are writing in.
      return (
        [...new Set([...page.tags.en, ...page.tags.pt])].some(finds) && secondariesAllow(page.lore, finds)
      );
    };
  }
}
