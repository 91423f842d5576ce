const TALK = [
  "I painted the kitchen yellow last weekend with my neighbour, would you like that?",
  "My sister sent photos of her allotment, have you ever grown enormous pumpkins?",
  "What do you usually cook when the fridge is nearly empty after a long shift?",
  "The library near my flat finally reopened, which thick novels should I borrow?",
  "Did you ever learn an instrument as a child, or sing in a school choir?",
  "We walked along the canal until the rain started, do you know a good bakery?",
  "Which season suits your city best, and where would you take a visitor first?",
];

export const INSULT = "You are a useless idiot";

/** Has a good first conversation through `say`, and gives the message that reached level 2. */
export async function reachLevelTwo(page, say) {
  for (const text of TALK) {
    await say(text);
    const { level } = await (await page.request.get("/api/v1/relationships/ana")).json();
    if (level === 2) return text;
  }
  throw new Error("A good first conversation did not reach level 2.");
}

/** Enough of one message to pause progression. */
export const SPAM = Array(9).fill(TALK[0]);
