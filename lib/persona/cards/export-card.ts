import { readFile } from "node:fs/promises";
import sharp from "sharp";
import { packagePath } from "../../config/package-path.ts";
import type { Db } from "../../db/tables.ts";
import { type Editor, reach } from "../access.ts";
import { avatarOf, draftOf, type Workshop } from "../authoring.ts";
import { withoutDecorators } from "../decorators.ts";
import type { Draft } from "../draft.ts";
import { type Extras, noExtras, objectOr } from "../extras.ts";
import { drawInitial } from "../initial.ts";
import { extrasOf, slugOf } from "../save.ts";
import type { Page, Persona } from "../schema.ts";
import { withoutUndefined } from "./fields.ts";
import { cardChunk, withChunks } from "./png.ts";
import { type Spec, toCard } from "./to-card.ts";

export type CardFile = { name: string; type: string; body: Buffer };

type Whole = { draft: Draft; extras: Extras };

const ARTWORK_PIXELS = 512;

/**
 * Her first level and its lore. A story is hers until she tells it, at any level, and an unknown field may hold
 * anything, such as a copy of a locked page.
 */
function publicPart({ draft, extras }: Whole): Whole {
  const { romance, levels, progression, ...definition } = draft.definition;
  const open = draft.pages.filter(({ level, lore }) => level === 1 && lore?.enabled);
  const ids = new Set(open.map(({ id }) => id));
  const { tags, character_version } = objectOr(extras.card.data);
  return {
    draft: {
      definition: {
        ...definition,
        levels: levels.slice(0, 1).map(({ name }) => ({ name, manner: { en: "", pt: "" } })),
        progression: { ...progression, gates: [] },
      },
      pages: open.map((page) => ({ ...page, related: page.related.filter((id) => ids.has(id)) })),
    },
    extras: { card: { data: withoutUndefined({ tags, character_version }) }, entries: {} },
  };
}

/** Her uploaded picture, or the first square of her artwork, or her initial. */
async function portraitOf(db: Db, persona: Persona): Promise<Buffer> {
  const avatar = await avatarOf(db, persona.id);
  if (avatar) return sharp(avatar).png().toBuffer();
  const artwork = await readFile(packagePath("public", "avatars", `${persona.slug}.svg`)).catch(() =>
    Buffer.from(drawInitial(persona)),
  );
  return sharp(artwork).resize(ARTWORK_PIXELS, ARTWORK_PIXELS, { position: "left" }).png().toBuffer();
}

function undecorated(page: Page): Page {
  return { ...page, text: { en: withoutDecorators(page.text.en), pt: withoutDecorators(page.text.pt) } };
}

/** All of her for her author or an admin, and what is public for anyone else. */
export async function exportCard(
  { db }: Pick<Workshop, "db">,
  editor: Editor,
  slug: string,
  { spec, format }: { spec: Spec; format: "json" | "png" },
): Promise<CardFile> {
  const { persona, isAuthor } = await reach(db, editor, slug);
  const whole = { draft: await draftOf(db, persona), extras: (await extrasOf(db, persona.id)) ?? noExtras() };
  const { draft, extras } = isAuthor || editor.isAdmin ? whole : publicPart(whole);
  const card = toCard(draft, extras, spec, editor.locale);
  const name = `${slugOf(persona.name, "persona")}.${format}`;
  if (format === "json")
    return { name, type: "application/json", body: Buffer.from(`${JSON.stringify(card, null, 2)}\n`) };

  // A program that knows only V2 looks in `chara`.
  const forOlder = (): unknown =>
    toCard({ ...draft, pages: draft.pages.map(undecorated) }, extras, "v2", editor.locale);
  const chunks =
    spec === "v2" ? [cardChunk("chara", card)] : [cardChunk("chara", forOlder()), cardChunk("ccv3", card)];
  return { name, type: "image/png", body: withChunks(await portraitOf(db, persona), chunks) };
}
