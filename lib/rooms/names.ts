import { z } from "zod";
import { countCharacters, MAX_NAME_CHARACTERS } from "../config/limits.ts";
import { fold, words } from "../i18n/words.ts";
import { MAX_TITLE_CHARACTERS } from "./limits.ts";

// The joiners stay, since emoji and some scripts are spelled with them.
const INVISIBLE = /(?!\p{Join_Control}|\ufe0f)\p{Default_Ignorable_Code_Point}/gu;
const VISIBLE = /[\p{L}\p{N}\p{P}\p{S}]/u;

function line(maxCharacters: number): z.ZodString {
  return z
    .string()
    .overwrite((text) =>
      text
        .toWellFormed()
        .replace(INVISIBLE, "")
        .replace(/[\s\p{Cc}]+/gu, " ")
        .trim(),
    )
    .refine((text) => VISIBLE.test(text), "must not be empty")
    .refine(
      (text) => countCharacters(text) <= maxCharacters,
      `must have at most ${maxCharacters} characters`,
    );
}

export const memberName = line(MAX_NAME_CHARACTERS).describe("What the others in the room will call you.");

export const roomTitle = line(MAX_TITLE_CHARACTERS);

// Cyrillic and Greek letters, and digits, with the Latin letter that each passes for.
const LOOKALIKES = new Map(
  "аa вb еe кk мm нh оo рp сc тt уy хx ѕs іl јj αa βb εe ιl κk μm νn οo ρp τt χx il 1l 0o"
    .split(" ")
    .map(([letter = "", latin = ""]) => [letter, latin]),
);

/** The same for two names that a reader or the model could mistake for each other. */
function likenessOf(name: string): string {
  const letters = words(name).join("") || fold(name).replace(/[\p{Ps}\p{Pe}\p{Cf}\s]/gu, "");
  return Array.from(letters, (letter) => LOOKALIKES.get(letter) ?? letter).join("");
}

/** `wanted`, or with a number after it when one of `taken` is too like it. */
export function distinctName(wanted: string, taken: string[]): string {
  const likenesses = new Set(taken.map(likenessOf));
  let name = wanted;
  for (let number = 2; likenesses.has(likenessOf(name)); number++) name = `${wanted} (${number})`;
  return name;
}
