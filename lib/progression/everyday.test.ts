import { expect, test } from "vitest";
import { play } from "../../bench/progression/play.ts";
import { readLines, scriptFor } from "../../bench/progression/script.ts";
import { KINDS } from "../../bench/progression/users.ts";
import { LOCALES } from "../i18n/locale.ts";
import { readPersona } from "../persona/files.ts";
import { loadAnalysers } from "../signals/load-analysers.ts";
import { perceive } from "../signals/perception.ts";

const { definition, pages } = await readPersona("personas/ana");
const analysers = await loadAnalysers();

test.for(LOCALES)("in %s, everyday talk with never a confidence reaches level 10", (language) => {
  const reserved = KINDS.find(({ name }) => name === "reserved");
  const script = scriptFor("everyday", { ...reserved, attends: 1 }, language, readLines(language), pages);
  const { levels } = play(script, {
    analysers,
    rules: definition.progression,
    perceive: ({ text }) => perceive(text, language, null),
  });
  expect(reserved.says.confiding).toBeUndefined();
  expect(levels.at(-1)).toBe(10);
});
