import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "yaml";
import { LOCALES, type Locale, type Localized } from "../../lib/i18n/locale.ts";
import { markedChats } from "./chats.ts";
import type { Line } from "./play.ts";

/** `group` is the episode that it ends with. */
export type Chat = { group: number; language: Locale; lines: (Line & { isShift: boolean })[] };

const EPISODES: Localized<string[][]> = parse(
  readFileSync(join(import.meta.dirname, "episodes.yaml"), "utf8"),
);

const EMPTY_REPLY: Localized = { en: "I see.", pt: "Entendi." };

/** Each episode after three others, cut short at different points: with her replies, with empty ones and with none. */
function episodeChats(): Chat[] {
  return LOCALES.flatMap((language) => {
    const episodes = EPISODES[language];
    return episodes.flatMap((episode, index) =>
      (["real", "empty", "none"] as const).map((replies, variant): Chat => {
        const earlier = episodes[(index + 5 + 7 * variant) % episodes.length] ?? [];
        const lines = [...earlier.slice(0, 1 + ((index + variant) % 4)), ...episode].flatMap(
          (text): Chat["lines"] => {
            if (text.startsWith(">"))
              return replies === "real" ? [{ role: "assistant", text: text.slice(2), isShift: false }] : [];
            const said = { role: "user" as const, text, isShift: text === episode[0] };
            return replies === "empty"
              ? [said, { role: "assistant", text: EMPTY_REPLY[language], isShift: false }]
              : [said];
          },
        );
        return { group: index, language, lines };
      }),
    );
  });
}

/** All the model-labelled chats that the fit uses. */
export function trainingChats(): Chat[] {
  const marked = markedChats().map(
    ({ language, lines }, index, all): Chat => ({
      // The two languages' chats are mostly written in pairs, which should fall in the same fold.
      group: index - all.findIndex((chat) => chat.language === language),
      language,
      lines: lines.map(({ role, text, mark }) => ({ role, text, isShift: "+<!".includes(mark) })),
    }),
  );
  return [...episodeChats(), ...marked];
}
