import { z } from "zod";

export const importedExport = z.object({
  relationships: z.array(
    z.object({ persona: z.string(), name: z.string(), messages: z.int(), level: z.int() }),
  ),
  personas: z
    .array(z.object({ slug: z.string(), name: z.string() }))
    .optional()
    .describe("Your own that it held, if any, with the slugs that they have here."),
  unknownPersonas: z.array(z.string()).describe("Those that this server lacks. Their chats were left out."),
  levelsKept: z.boolean().describe("False when the server takes no trust or level from an export."),
});

export type ImportedExport = z.infer<typeof importedExport>;
