import { expect, test } from "vitest";
import { placeLevels } from "./place-levels.ts";

const ROLES = { u: "user", c: "user", a: "assistant" };
const time = (minute) => new Date(Number(minute) * 60_000).toISOString();

/** "u1 a2" is the user at minute 1 and her at 2, and c is a crisis. Gives the same with the levels put in. */
function placed(transcript, reachedAt, hasOlder = false) {
  const names = transcript.split(" ");
  const messages = names.map((name) => ({
    role: ROLES[name[0]],
    at: time(name.slice(1)),
    crisis: name[0] === "c",
  }));
  const history = [0, ...reachedAt].map((at, index) => ({ level: index + 1, stage: "", at: time(at) }));
  const places = placeLevels(messages, history, hasOlder);
  const after = (index) => (places.get(index) ?? []).map(({ level }) => `[${level}]`);
  return [...after(-1), ...names.flatMap((name, index) => [name, ...after(index)])].join(" ");
}

test.for([
  ["follows her reply, and the first meeting has none", "a0 u1 a2 u3 a4", [1], "a0 u1 a2 [2] u3 a4"],
  ["waits for her reply", "a0 u1 u2", [1], "a0 u1 u2"],
  ["follows a reply that came much later", "u1 a90 u91", [1], "u1 a90 [2] u91"],
  ["follows the replies to a burst", "u1 u2 u3 a4 a5 u6", [2, 3], "u1 u2 u3 a4 a5 [2] [3] u6"],
  ["stays when its message is deleted", "a0 a2 u3 a4", [1], "a0 a2 [2] u3 a4"],
  ["stays when her reply is deleted", "a0 u1 u60 a61", [1], "a0 u1 [2] u60 a61"],
  ["stays when the whole turn is deleted", "a0 u3 a4", [1], "a0 [2] u3 a4"],
  ["comes first when all before it is deleted", "u3 a4", [1], "[2] u3 a4"],
  ["never closes a turn with a crisis in it", "u1 c2 a3", [1], "u1 [2] c2 a3"],
  ["ignores the dates of an imported chat", "u50 a51 a0 u1 a2", [1], "u50 a51 a0 u1 a2 [2]"],
])("a new level %s", ([_, transcript, reachedAt, expected]) => {
  expect(placed(transcript, reachedAt)).toBe(expected);
});

test("a level from a page that is not loaded is left out", () => {
  expect(placed("a6 u7 a8", [1, 7], true)).toBe("a6 u7 a8 [3]");
});
