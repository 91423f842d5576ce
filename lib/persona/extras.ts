export type JsonObject = Record<string, unknown>;

/**
 * An imported card, less the texts that the persona now holds. An export writes the persona over it, which is how
 * fields that Perto does not know come through. `entries` are those of its lorebook, by the id of their page.
 */
export type Extras = { card: JsonObject; entries: Record<string, JsonObject> };

export const noExtras = (): Extras => ({ card: {}, entries: {} });

export const isObject = (value: unknown): value is JsonObject =>
  typeof value === "object" && value !== null && !Array.isArray(value);

export const objectOr = (value: unknown): JsonObject => (isObject(value) ? value : {});

/** The card's own tags, such as "fantasy". */
export function labelsOf({ card }: Extras): string[] {
  const { tags } = objectOr(card.data);
  return Array.isArray(tags) ? tags.map(String) : [];
}
