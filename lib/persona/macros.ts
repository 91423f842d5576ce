import { createHash, hash } from "node:crypto";
import { CATALOGS } from "../i18n/catalog.ts";
import { LANGUAGE_TAG, type Locale } from "../i18n/locale.ts";

export type MacroScope = {
  persona: { name: string; nickname?: string | undefined };
  userName: string | undefined;
  language: Locale;
  now: Date;
  timeZone: string;
  /** Gives `{{random}}` and `{{roll}}` a new draw. Without it a text reads the same all day, as a cached prompt must. */
  turn?: number;
  /** The text is to be searched for lore keys, and not read. */
  isScanned?: boolean;
};

// One macro may hold others, one deep.
const MACRO = /\{\{([^{}]*(?:\{\{[^{}]*\}\}[^{}]*)*)\}\}|<(bot|char|user)>/gi;
const CALL = /^\s*(\/\/|\w+)\s*(::?)?(.*)$/s;
const DICE = /^(?:(\d{1,2})?d)?(\d{1,9})\s*([+-]\d{1,9})?$/i;
// What names may add to a text. A name can be a hundred times as long as its macro.
const NAME_ROOM = { least: 5000, perCharacter: 4 };
// Stands for {{trim}} until the line ends around it are gone. No stored text has one.
const TRIM = "\0";

/** From 0 up to 1, and the same for the same seed. */
export const chance = (...seed: unknown[]): number =>
  hash("sha256", JSON.stringify(seed), "buffer").readUInt32BE() / 2 ** 32;

export const speakerNames = ({
  persona,
  userName,
  language,
}: MacroScope): { char: string; user: string } => ({
  char: persona.nickname?.trim() || persona.name,
  user: userName?.trim() || CATALOGS[language].personaDefaults.user,
});

function choose(list: string, separator: string | undefined, draw: number): string {
  const options = separator === "::" ? list.split("::") : list.split(/(?<!\\),/);
  return (options[Math.floor(draw * options.length)] ?? "").replaceAll("\\,", ",").trim();
}

function roll(formula: string, seed: unknown[]): string | undefined {
  const [, count = 1, sides, bonus = 0] = DICE.exec(formula.trim()) ?? [];
  if (!Number(sides)) return undefined;
  const dice = Number(count);
  const draws = createHash("shake256", { outputLength: 4 * dice })
    .update(JSON.stringify(seed))
    .digest();
  let sum = Number(bonus);
  for (let die = 0; die < dice; die++) sum += 1 + (draws.readUInt32BE(4 * die) % Number(sides));
  return String(sum);
}

// Making a formatter is slow, and a text may ask for thousands.
function clockOf({ now, timeZone, language, turn }: MacroScope): (name: string) => string {
  const formats: Record<string, Intl.DateTimeFormatOptions> = {
    time: { timeStyle: "short" },
    date: { dateStyle: "long" },
    weekday: { weekday: "long" },
  };
  const read: Record<string, string> =
    turn === undefined ? { time: CATALOGS[language].personaDefaults.time } : {};
  return (name) =>
    (read[name] ??= now.toLocaleString(LANGUAGE_TAG[language], { ...formats[name], timeZone }));
}

/** A card's text as it is to be read. A macro that Perto does not know stays as it is. */
export function expandMacros(text: string, scope: MacroScope): string {
  const { char, user } = speakerNames(scope);
  const clock = clockOf(scope);
  let room = NAME_ROOM.least + NAME_ROOM.perCharacter * text.length;

  function named(name: string): string | undefined {
    room -= name.length;
    return room < 0 ? undefined : name;
  }

  function resolve(call: string, at: number): string | undefined {
    const [, typed = "", separator, argument = ""] = CALL.exec(call) ?? [];
    const name = typed.toLowerCase();
    const seed = [user, call, at];
    if (name === "//" || (name === "comment" && separator)) return "";
    if (name === "roll") return roll(argument, [seed, scope.turn]);
    if (separator) {
      if (name === "hidden_key") return scope.isScanned ? ` ${expand(argument)} ` : "";
      if (name === "random") return expand(choose(argument, separator, chance(seed, scope.turn)));
      if (name === "pick") return expand(choose(argument, separator, chance(seed)));
      return name === "reverse" ? Array.from(expand(argument)).reverse().join("") : undefined;
    }
    if (argument.trim()) return undefined;
    if (name === "char" || name === "bot") return named(char);
    if (name === "user") return named(user);
    if (name === "newline") return "\n";
    if (name === "trim") return TRIM;
    return ["time", "date", "weekday"].includes(name) ? clock(name) : undefined;
  }

  function expand(part: string): string {
    return part.replace(MACRO, (whole, call, tag, at) => resolve(call ?? tag, at) ?? whole);
  }

  const pieces = expand(text.replace(/\r\n?/g, "\n")).split(TRIM);
  return pieces.map((piece) => piece.trim()).join("");
}
