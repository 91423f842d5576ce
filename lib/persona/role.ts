// What makes a persona other than a woman who tells of her life. Every field is optional.
import { z } from "zod";

const MAX_LABEL = 200;
const MAX_OPENER = 60;
const MAX_OPENERS = 3;

const inBoth = <T>(value: z.ZodType<T>) => z.strictObject({ en: value, pt: value });
const line = (max: number) =>
  z
    .string()
    .overwrite((typed) => typed.toWellFormed().replaceAll("\0", ""))
    .trim()
    .min(1)
    .max(max);
const label = inBoth(line(MAX_LABEL)).optional();
const kind = z.enum(["lesson", "exercise"]);

export const roleSchema = z.strictObject({
  /** Without it, female. */
  gender: z.enum(["female", "male", "unspecified"]).optional(),
  /** She is never devoted, at any level. */
  formal: z.boolean().optional(),
  /** The pages of these subjects are for the user to do, and are not her life. */
  material: z.strictObject({ kind, subjects: z.array(z.string()).min(1) }).optional(),
  /** In place of the interface's own words about closeness. */
  labels: z
    .strictObject({
      beginning: label,
      openers: inBoth(z.array(line(MAX_OPENER)).length(MAX_OPENERS)).optional(),
      shared: label,
      nothingShared: label,
      grows: label,
      top: label,
    })
    .optional(),
});

export type Role = z.infer<typeof roleSchema>;

export type MaterialKind = z.infer<typeof kind>;

/** A lesson or an exercise that was in a reply's notes, and what she was to do with it. */
export const setMaterialSchema = z.object({ kind, use: z.enum(["new", "volunteered", "more", "told"]) });

export type SetMaterial = z.infer<typeof setMaterialSchema>;

export const isFemale = ({ gender = "female" }: Pick<Role, "gender">): boolean => gender === "female";

export const isMaterial = ({ material }: Pick<Role, "material">, { subject }: { subject: string }): boolean =>
  material?.subjects.includes(subject) ?? false;
