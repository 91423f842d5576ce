import { estimateTokens } from "./budget.ts";

/** Lines under one heading, which costs room only once there is a line. */
export class Section<Item> {
  readonly taken: Item[] = [];
  readonly #heading: string[];
  readonly #word: (item: Item) => string;

  constructor(word: (item: Item) => string, heading?: string) {
    this.#word = word;
    this.#heading = heading ? [heading] : [];
  }

  take(items: Item[], budget: { spare: number }): void {
    for (const item of items) {
      const cost = estimateTokens(
        [...(this.taken.length === 0 ? this.#heading : []), this.#word(item)].join("\n"),
      );
      if (cost > budget.spare) continue;
      budget.spare -= cost;
      this.taken.push(item);
    }
  }

  get lines(): string[] {
    return this.taken.length > 0 ? [...this.#heading, ...this.taken.map(this.#word)] : [];
  }
}
