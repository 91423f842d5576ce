import { z } from "zod";
import { MAX_MESSAGE_CHARACTERS } from "../config/limits.ts";
import { MAX_HISTORY_MESSAGES } from "../memory/working/budget.ts";
import { MAX_LEVELS } from "../persona/limits.ts";
import { setMaterialSchema } from "../persona/role.ts";
import { slug } from "../persona/schema.ts";

/** The browser keeps a preview, and sends back what the server would have stored with each message. */
const lineSchema = z.object({
  role: z.enum(["user", "assistant"]),
  text: z.string().max(2 * MAX_MESSAGE_CHARACTERS),
  crisis: z.boolean().optional(),
  withheld: z.boolean().optional(),
  notes: z
    .object({
      pageIds: z.array(slug).max(200),
      declined: slug.optional(),
      romantic: z.literal(true).optional(),
      material: setMaterialSchema.optional(),
    })
    .optional(),
});

export const previewSchema = z.object({
  level: z.int().min(1).max(MAX_LEVELS),
  isRomantic: z.boolean().default(false),
  /** What followed the greeting. */
  history: z.array(lineSchema).max(MAX_HISTORY_MESSAGES),
  text: z.string(),
});

export type PreviewLine = z.infer<typeof lineSchema>;

export type PreviewRequest = z.infer<typeof previewSchema>;
