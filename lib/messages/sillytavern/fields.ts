export type Fields = Record<string, unknown>;

const MAX_NAME_CHARACTERS = 100;
const FLAGS = new Map([
  ...["true", "1", "yes"].map((word) => [word, true] as const),
  ...["false", "0", "no"].map((word) => [word, false] as const),
]);

/** Undefined for what is not JSON. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

export function isFields(value: unknown): value is Fields {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function isHeader(value: unknown): value is Fields {
  return (
    isFields(value) &&
    ["user_name", "character_name", "chat_metadata"].some((key) => key in value) &&
    !["mes", "is_user", "messages"].some((key) => key in value)
  );
}

/** Converters write booleans as numbers and strings too, and "false" must not count as true. */
export function readFlag(value: unknown): boolean | undefined {
  return typeof value === "object" ? undefined : FLAGS.get(String(value).trim().toLowerCase());
}

/** Chub wraps each text as `{message}`. */
export function readText(value: unknown): string | undefined {
  const text = isFields(value) ? value.message : value;
  if (typeof text !== "string" && typeof text !== "number") return undefined;
  // Postgres takes no NUL, and UTF-8 has no lone surrogate.
  return String(text).replaceAll("\0", "").toWellFormed().trim();
}

/** Newer versions write "unused" where a name would go. */
export function readName(value: unknown): string | undefined {
  const name = readText(value)?.replace(/\s+/g, " ");
  if (!name || name === "unused") return undefined;
  return Array.from(name.slice(0, 2 * MAX_NAME_CHARACTERS))
    .slice(0, MAX_NAME_CHARACTERS)
    .join("");
}
