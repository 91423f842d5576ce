import { z } from "zod";

const anyCase = z.string().trim().toLowerCase();

export const exportQuery = z.object({
  spec: anyCase
    .pipe(z.enum(["v2", "v3"]))
    .default("v3")
    .describe("v2 or v3."),
  format: anyCase
    .pipe(z.enum(["json", "png"]))
    .default("json")
    .describe("json or png."),
});

export const greetingBody = z.object({ index: z.int().nonnegative() });

export const importedCard = z.object({
  slug: z.string(),
  name: z.string(),
  pages: z.int().describe("How many she has. Each entry of a lorebook is one."),
  warnings: z.array(z.string()),
});

export const personaList = z.object({
  personas: z.array(
    z.object({
      slug: z.string(),
      name: z.string(),
      tagline: z.string(),
      state: z.enum(["bundled", "private", "offered", "published"]),
      isMine: z.boolean(),
      levels: z.int(),
      pages: z.int(),
    }),
  ),
});
