import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { z } from "zod";
import { LOCALES } from "../../lib/i18n/locale.ts";

const chatSchema = z.object({
  language: z.enum(LOCALES).default("en"),
  speakers: z.array(z.string()).min(1),
  /** Who "I" is in the questions. */
  asker: z.string().optional(),
  turns: z.array(z.object({ id: z.string(), speaker: z.string(), at: z.string(), text: z.string() })),
  questions: z.array(
    z.object({
      question: z.string(),
      answer: z.unknown().optional(),
      category: z.string(),
      evidence: z.array(z.string()).min(1),
    }),
  ),
});

export type Chat = z.infer<typeof chatSchema> & { name: string };

/** `found` is the turn ids that a search gave, best first. */
export type Result = { chat: string; category: string; evidence: string[]; found: string[] };

export const DEPTHS = [5, 10, 20] as const;

export function readChats(folder: string): Chat[] {
  const files = readdirSync(folder).filter((file) => file.toLowerCase().endsWith(".json"));
  if (files.length === 0) throw new Error(`${folder} holds no conversation in JSON.`);
  return files.sort().map((file) => {
    const parsed = chatSchema.safeParse(
      JSON.parse(new TextDecoder().decode(readFileSync(join(folder, file)))),
    );
    if (!parsed.success) throw new Error(`${file} is not a conversation:\n${z.prettifyError(parsed.error)}`);
    return { ...parsed.data, name: file.slice(0, -".json".length) };
  });
}

export const isByUser = (chat: Chat, speaker: string): boolean =>
  speaker === (chat.asker ?? chat.speakers[0]);

export function recallAt(results: Result[], depth: number): number {
  const shares = results.map(
    ({ evidence, found }) =>
      evidence.filter((id) => found.slice(0, depth).includes(id)).length / evidence.length,
  );
  return (100 * shares.reduce((sum, share) => sum + share, 0)) / results.length;
}

export function figures(results: Result[]): Record<string, number> {
  return Object.fromEntries([
    ["questions", results.length],
    ...DEPTHS.map((depth) => [`R@${depth}`, Number(recallAt(results, depth).toFixed(1))]),
  ]);
}

export function printResults(results: Result[]): void {
  const groups = [
    ...Map.groupBy(results, ({ chat }) => chat),
    ...Map.groupBy(results, ({ category }) => category),
    ["all", results] as const,
  ];
  console.table(Object.fromEntries(groups.map(([name, some]) => [name, figures(some)])));
}
