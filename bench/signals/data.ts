import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "yaml";
import type { Locale } from "../../lib/i18n/locale.ts";

/** `score` is how intimate the text is: from 1 to 5 in `mint`, and from 0 to 1 in the cases that have one. */
export type Row = { lang: Locale; text: string; labels: string[]; score?: number };

export type Family = "emotion" | "stance" | "crisis";

export const SHARED_FOLDER = join(import.meta.dirname, "../../../shared/data/signals");

export const CREDIT = [
  "GoEmotions (CC BY 4.0): Demszky, Movshovitz-Attias, Ko, Cowen, Nemade and Ravi (Google Research, ACL 2020), and their raters.",
  "CL-Aff OffMyChest (CC BY 4.0): Jaidka, Singh, Lu, Chhaya and Ungar (AffCon at AAAI 2020), and five Mechanical Turk raters per sentence.",
  "TIAGE (MIT, © 2021 Huiyuan Xie): Xie, Liu, Xiong, Liu and Copestake (Findings of EMNLP 2021), and their annotators; dialogues from PersonaChat (Zhang and others, 2018).",
  "The model-written and model-labelled cases of bench/cases/signals/train.",
];

/** No rows where the file is absent. */
export function readShared(folder: string, set: string, split: "train" | "dev"): Row[] {
  const file = join(folder, set, `${split}.jsonl`);
  if (!existsSync(file)) return [];
  return readFileSync(file, "utf8")
    .trim()
    .split("\n")
    .map((line) => ({ labels: [], ...JSON.parse(line) }));
}

/** The project's own cases, from the files named `<family>[-<part>]-<language>.yaml`. */
export function readCases(split: "train" | "test", family: Family): Row[] {
  return readCasesIn(join(import.meta.dirname, "../cases/signals", split), `${family}-`);
}

export function readCasesIn(folder: string, prefix = ""): Row[] {
  const names = readdirSync(folder).filter((name) => name.startsWith(prefix));
  return names.sort().flatMap((name) => {
    const lang = name.endsWith("-pt.yaml") ? "pt" : "en";
    const groups: { labels: string[]; score?: number; texts: string[] }[] = parse(
      readFileSync(join(folder, name), "utf8"),
    );
    return groups.flatMap(({ texts, ...group }) => texts.map((text): Row => ({ lang, text, ...group })));
  });
}

/** The lines of the progression benchmark's simulated users, each labelled with its kind. Never trained on. */
export function readSimulatedLines(lang: Locale, kinds: string[]): Row[] {
  const lines: Record<string, string[]> = parse(
    readFileSync(join(import.meta.dirname, `../progression/lines-${lang}.yaml`), "utf8"),
  );
  return kinds.flatMap((kind) => (lines[kind] ?? []).map((text) => ({ lang, text, labels: [kind] })));
}

export const has = ({ labels }: Row, ...wanted: string[]): boolean =>
  wanted.some((label) => labels.includes(label));

export const withoutAccents = (text: string): string =>
  text
    .normalize("NFD")
    .replace(/[\u0300-\u036f]/g, "")
    .normalize("NFC");

/** The label of `offmychest` for each kind of disclosure and support. */
export const KIND_LABELS = {
  feelings: "emotional_disclosure",
  circumstances: "informational_disclosure",
  comfort: "emotional_support",
  advice: "informational_support",
};

/** The labels of `goemotions` that each emotion covers. */
export const EMOTION_LABELS = {
  anger: ["anger", "annoyance"],
  disgust: ["disgust"],
  fear: ["fear", "nervousness"],
  joy: ["joy", "amusement", "excitement", "gratitude", "love", "optimism", "relief", "pride", "admiration"],
  sadness: ["sadness", "disappointment", "grief", "remorse"],
  surprise: ["surprise", "realization"],
};
