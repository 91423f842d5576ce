// How well the thread follows a conversation: follow-ups on `cast`, topic shifts on `tiage`, and companion
// chats in both languages. Usage: npm run bench:thread -- SIGNALS_FOLDER [--public-only] [--cache FILE]
import { parseArgs } from "node:util";
import { LOCALES } from "../lib/i18n/locale.ts";
import { judgeChat, MARKS, markedChats } from "./thread/chats.ts";
import { type Counts, f1, readRows, textsOf } from "./thread/data.ts";
import { judge, KINDS, linesOf, readThreadCases, type ThreadCase } from "./thread/held-out.ts";
import { scoreFollowUps, scoreRewrites, scoreShifts } from "./thread/scores.ts";
import { embedAll, NO_VECTORS, type Vectors } from "./thread/vectors.ts";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { "public-only": { type: "boolean" }, cache: { type: "string" } },
});
const [folder] = positionals;
if (!folder) {
  console.error("Give the folder that holds cast/ and tiage/: npm run bench:thread -- FOLDER");
  process.exit(1);
}

const cast = readRows(folder, "cast", "dev");
const tiage = readRows(folder, "tiage", "dev");
const cases = values["public-only"] ? [] : readThreadCases();
const chats = markedChats();
const caseTexts = [...cases.flatMap(linesOf), ...chats.flatMap(({ lines }) => lines)].map(({ text }) => text);
const encoded = await embedAll([...textsOf(cast), ...textsOf(tiage), ...caseTexts], values.cache);

function figures(counts: Counts): Record<string, string> {
  const { found, wrong, missed } = counts;
  return {
    F1: f1(counts).toFixed(3),
    precision: (found / (found + wrong)).toFixed(3),
    recall: (found / (found + missed)).toFixed(3),
  };
}

console.log(`Follow-ups: added words on cast, ${cast.length} dev rows`);
console.table({
  "with the encoder": figures(scoreFollowUps(cast, encoded)),
  "by words alone": figures(scoreFollowUps(cast, NO_VECTORS)),
  "floor: append the first turn": figures(
    scoreRewrites(cast, ({ text, context }) => `${text} ${context[0]}`),
  ),
});

console.log(`Topic shifts on tiage, ${tiage.length} dev rows, both speakers as the user (floor: F1 0.506)`);
console.table({
  "with the encoder": figures(scoreShifts(tiage, encoded)),
  "by words alone": figures(scoreShifts(tiage, NO_VECTORS)),
});

function tallyMessages(mark: string, vectors: Vectors): string {
  return LOCALES.map((language) => {
    const verdicts = chats
      .filter((chat) => chat.language === language)
      .flatMap((chat) => judgeChat(chat, vectors))
      .filter((verdict) => verdict.mark === mark);
    return `${language} ${verdicts.filter(({ isRight }) => isRight).length}/${verdicts.length}`;
  }).join(", ");
}

console.log(`Development chats, ${chats.length}, model-labelled and tuned on: messages right`);
console.table(
  Object.fromEntries(
    Object.entries(MARKS).map(([mark, name]) => [
      name,
      { "with the encoder": tallyMessages(mark, encoded), "by words alone": tallyMessages(mark, NO_VECTORS) },
    ]),
  ),
);

function tally(some: ThreadCase[], vectors: Vectors): string {
  const verdicts = some.map((one) => judge(one, vectors));
  const right = verdicts.filter(({ holdsAll, holdsStale }) => holdsAll && !holdsStale).length;
  return `${right}/${some.length} (${verdicts.filter(({ holdsStale }) => holdsStale).length})`;
}

if (cases.length > 0) {
  const groups = LOCALES.flatMap((language) =>
    KINDS.map((kind) => ({
      name: `${language} ${kind}`,
      some: cases.filter((one) => one.language === language && one.kind === kind),
    })),
  );
  console.log(
    "Held-out companion chats, model-labelled: cases right (and cases that hold a word they must not)",
  );
  console.table(
    Object.fromEntries(
      [...groups, { name: "all", some: cases }].map(({ name, some }) => [
        name,
        { "with the encoder": tally(some, encoded), "by words alone": tally(some, NO_VECTORS) },
      ]),
    ),
  );
}
