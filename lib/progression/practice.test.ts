import { describe, expect, test } from "vitest";
import { simulate } from "../../bench/practice/simulate.ts";
import { USERS } from "../../bench/practice/users.ts";
import { LOCALES } from "../i18n/locale.ts";
import { readPersona } from "../persona/files.ts";
import { answersProblem, saysPractised, saysTried } from "../signals/attempts.ts";
import { loadAnalysers } from "../signals/load-analysers.ts";

const analysers = await loadAnalysers();

describe.for([
  ["bento", 5],
  ["cora", 4],
])("with %s", async ([slug, top]) => {
  const persona = await readPersona(`personas/${slug}`);
  const users = USERS[persona.definition.material.kind];
  const levels = (name, language, days) =>
    simulate(persona, analysers, { user: users.find((user) => user.name === name), language, seed: 1, days })
      .levels;

  test.for(LOCALES)("in %s, steady practice reaches the last level in three to five weeks", (language) => {
    const steady = levels("steady", language, 35);
    expect(steady[20]).toBeLessThan(top);
    expect(steady.at(-1)).toBe(top);
  });

  test.for(LOCALES)(
    "in %s, chatter, confiding and spam reach nothing, and nor does one long sitting",
    (language) => {
      for (const name of ["chatterer", "confider", "spammer"])
        expect(levels(name, language, 6).at(-1), name).toBe(1);
      expect(levels("crammer", language, 1)).toEqual([1]);
    },
  );
});

test.for([
  [
    answersProblem,
    ["36", "is it twelve?", "x = 7", "acho que dá 12"],
    ["ran 5k before work", "my sister has 2 cats and a dog"],
  ],
  [
    saysTried,
    ["done", "did it but it didn't help", "fiz, mas não adiantou"],
    ["I'm done with everything", "não fiz"],
  ],
  [
    saysPractised,
    ["I did the breathing today", "pratiquei de manhã"],
    ["I haven't done the exercise", "não fiz o exercício"],
  ],
])("having a go is told from other talk (%#)", ([reads, tries, others]) => {
  expect([...tries, ...others].filter(reads)).toEqual(tries);
});
