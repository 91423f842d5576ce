import { z } from "zod";

export const importedExport = z.object({
  relationships: z.array(
    z.object({ persona: z.string(), name: z.string(), messages: z.int(), level: z.int() }),
  ),
  unknownPersonas: z.array(z.string()).describe("Those that this server lacks. Their chats were left out."),
  levelsKept: z.boolean().describe("False when the server takes no trust or level from an export."),
});

export type ImportedExport = z.infer<typeof importedExport>;
