import { z } from "zod";

export const MAX_SEARCH_LENGTH = 254;

/** What both lists take from the address. */
export const listQuerySchema = z.object({
  q: z
    .string()
    // Names are stored with single spaces, and what is pasted may have invisible marks around it.
    .overwrite((text) => text.replace(/\s+/g, " ").replace(/^[ \p{Cf}]+|[ \p{Cf}]+$/gu, ""))
    .normalize()
    .max(MAX_SEARCH_LENGTH)
    .regex(/^\P{Cc}*$/u)
    .default(""),
  page: z.coerce.number().int().min(1).default(1),
});

type Params = Record<string, string | string[] | undefined>;

/** A form sends its empty fields too. Those that make no sense are left out, and named in `ignored`. */
export function readQuery<T>(schema: z.ZodType<T>, params: Params): { query: T; ignored: string[] } {
  const given = Object.entries(params).filter(([, value]) => value !== "");
  const issues = schema.safeParse(Object.fromEntries(given)).error?.issues ?? [];
  const ignored = [...new Set(issues.map(({ path }) => String(path[0])))];
  return {
    query: schema.parse(Object.fromEntries(given.filter(([name]) => !ignored.includes(name)))),
    ignored,
  };
}
