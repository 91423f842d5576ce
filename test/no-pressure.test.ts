import { globSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { DAY } from "../lib/config/clock.ts";
import { resumeReplies } from "../lib/conversation/replying.ts";
import { CATALOGS } from "../lib/i18n/catalog.ts";
import { useWorld } from "./world.ts";

const world = useWorld();

const CALLS_BACK =
  /\bNotification\b|showNotification|[pP]ushManager|setAppBadge|periodicSync|["'](periodic)?(push|sync)["']|web-push/;
const PRESSURE = {
  en: /streak|in a row|consecutive days|daily (reward|bonus|goal|gift)|count ?down|(minutes?|hours?|time) (left|remaining)|come back|miss(es|ed)? you|waiting for you|don't (lose|miss|break)|last chance|keep it up/i,
  pt: /ofensiva|dias (seguidos|consecutivos)|sequência de|(recompensa|bônus|meta) diári|contagem regressiva|(minutos?|horas?|tempo) restantes?|\bvolte (logo|amanhã|sempre)|sua falta|esperando (por )?você|não perca|última chance|continue assim/i,
};
// It names them, to promise that there are none.
const PROMISE = "welcome.idea.trust.more";

const entries = (value, path = []) =>
  typeof value === "string"
    ? [[path.join("."), value]]
    : Object.entries(value).flatMap(([key, inner]) => entries(inner, [...path, key]));

test("nothing can notify, push or badge", () => {
  const files = globSync(["{app,components,lib,public}/**/*.{ts,tsx,js}", "package.json"]);
  expect(files).toContain("public/sw.js");
  expect(files.filter((file) => CALLS_BACK.test(readFileSync(file, "utf8")))).toEqual([]);
});

test.for(["en", "pt"])(
  "no wording in %s has a streak, a reward, a countdown or a call to come back",
  (locale) => {
    const found = entries(CATALOGS[locale]).filter(([_, text]) => PRESSURE[locale].test(text));
    expect(found.map(([key]) => key)).toEqual([PROMISE]);
  },
);

test.for([
  ["en", "I have an exam on Friday, see you"],
  ["pt", "tenho uma prova na sexta, até mais"],
])("nothing is written or asked of the model while they are away, in %s", async ([locale, goodbye]) => {
  const user = await world.join({ locale });
  await user.say(goodbye);
  await world.settle();
  const look = async () => [await user.page(), world.model.requests.length, world.model.reflections.length];
  const before = await look();

  for (const days of [1, 2, 4, 23, 60]) {
    world.clock.advance(days * DAY);
    await resumeReplies(world.runtime);
    await world.settle();
    expect(await look()).toEqual(before);
  }
});
