import { expect, test } from "vitest";
import { MINUTE } from "../../config/clock.ts";
import { cutBlocks, quoteBlock } from "./blocks.ts";
import { estimateTokens } from "./budget.ts";
import { summaryAnswer, summaryPrompt } from "./summarise.ts";

const sittings = (...sizes) =>
  sizes.flatMap((size, sitting) =>
    Array.from({ length: size }, (_, index) => ({
      seq: 100 * sitting + index + 1,
      at: new Date((600 * sitting + index) * MINUTE),
    })),
  );
const said = (text, role = "user", language = "en") => ({ role, text, language });

test("a block is 16 messages or the rest of a sitting, short sittings share one, and the last stays open", () => {
  expect(cutBlocks(sittings(40, 2, 2, 4, 9)).map((block) => block.length)).toEqual([16, 16, 8, 8]);
});

test("deleting a message moves no edge in a later sitting", () => {
  const messages = sittings(40, 40, 1);
  expect(cutBlocks(messages.toSpliced(3, 1)).slice(3)).toEqual(cutBlocks(messages).slice(3));
});

test("quotes are the user's own news, once each and in order", () => {
  const block = [
    said("lol ok"),
    said("My landlord raised the rent."),
    said("I adore old jazz records.", "assistant"),
    said("my landlord raised the rent. I am seeing a smaller flat near the river"),
  ];
  expect(quoteBlock(block)).toBe(
    '"My landlord raised the rent." "I am seeing a smaller flat near the river"',
  );
  expect(quoteBlock(block.slice(0, 1))).toBe("");
});

test("the model's summary is taken only if it is about the block and in its language", () => {
  const block = [said("o dono do apartamento aumentou o aluguel em Olinda, vou ver um studio", "user", "pt")];
  const takes = (summary) => summaryAnswer(block).safeParse({ summary }).success;
  expect(takes("A pessoa contou que o aluguel do apartamento aumentou.")).toBe(true);
  expect(takes("A pessoa falou do cachorro e da viagem de férias.")).toBe(false);
  expect(takes("They are off to a studio in Olinda.")).toBe(false);
});

test("a block of the longest messages fits the smallest window", () => {
  const { instructions, text, maxTokens } = summaryPrompt(
    Array(16).fill(said("não é fácil ".repeat(660))),
    "Ana",
    1800,
  );
  expect(estimateTokens(instructions) + estimateTokens(text) + maxTokens).toBeLessThanOrEqual(1800);
});
