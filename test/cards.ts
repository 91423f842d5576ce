import { existsSync, readFileSync } from "node:fs";
import sharp from "sharp";
import { readCard } from "../lib/persona/cards/card.ts";
import { fromCard } from "../lib/persona/cards/from-card.ts";
import { withChunks } from "../lib/persona/cards/png.ts";
import { unpack } from "../lib/persona/cards/unpack.ts";
import { draftSchema } from "../lib/persona/draft.ts";
import { refusalsIn } from "../lib/persona/refusal.ts";

const SAMPLES = new URL("../../shared/data/cards/", import.meta.url);
const PICTURE = await sharp({ create: { width: 40, height: 60, channels: 3, background: "teal" } })
  .png()
  .toBuffer();

/** A real card, which is other people's work and so is not in the repository. */
export function sample(name, skip) {
  skip(!existsSync(SAMPLES), "../shared/data/cards is absent");
  return readFileSync(new URL(name, SAMPLES));
}

export const asFile = (json) => Buffer.from(JSON.stringify(json));
export const pngWith = (...chunks) => withChunks(PICTURE, chunks);
export const v2 = (data) => ({ spec: "chara_card_v2", spec_version: "2.0", data: { name: "Mira", ...data } });
export const withLore = (entries, data = {}) => v2({ ...data, character_book: { entries } });

/** An import, short of the database. */
export function read(file) {
  const warnings = [];
  const reporting = { refuse: refusalsIn("en"), warn: ({ kind }) => warnings.push(kind) };
  const card = readCard(unpack(Buffer.isBuffer(file) ? file : asFile(file), reporting).json, reporting);
  const { draft, extras } = fromCard(card, card.data.name, reporting.refuse);
  return { card, draft: draftSchema.parse(draft), extras: JSON.parse(JSON.stringify(extras)), warnings };
}
