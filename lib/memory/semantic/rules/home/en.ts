import { DEMONYMS } from "../lists/places.ts";
import { namesAfter } from "../names.ts";
import { anyOf } from "../plain.ts";
import { claim, I, I_AM, type Rule, rule, START, THING } from "../rule.ts";
import { aboutThem, capitalised, listed, placeName } from "../wording.ts";
import {
  home,
  household,
  IN,
  isCommon,
  LIVES,
  left,
  nationality,
  origin,
  PLACE,
  TAGS,
  writingFrom,
} from "./shared.ts";

export const HOME_EN: Rule[] = [
  rule(
    `${LIVES.en} (?:alone |with [^,.]{1,30}? )?(?:here |out |up |down |over |right )?${IN} ${PLACE.en}`,
    (hit) => home("Lives", hit),
  ),
  rule(
    `(?:${I}|me and my \\w+) (?:have )?(?:moved|relocated|emigrated) (?:back )?(?:home |here |out |over |up |down )?(?:from ${THING.en} )?(?:to|into) ${PLACE.en}`,
    (hit) => home("Lives", hit, "in"),
  ),
  rule(
    `${I} (?:rent|own|bought|have|share|got|signed (?:a|the) lease (?:on|for)|closed on) (?<a>(?:an?|our|my) (?:\\w+ ){0,2}(?:flat|apartment|house|studio|condo|place|room)) (?<b>(?:in|near) ${THING.en})`,
    (hit) => home("Lives", hit, "in"),
  ),
  rule(
    `(?:${I} have been in (?=[^,.]{1,30} (?:since \\d{4}|(?:for |about |almost |over )*\\w+ years))|${I_AM} in (?=\\w+ now[,.])(?<=(?:anymore|moved)[,.] .{1,20})|${I_AM} in (?=\\w+ now, (?:i )?moved)|(?:my )?home is |my (?:flat|apartment|house) (?:is )?in )${PLACE.en}`,
    (hit) => home("Lives", hit, "in"),
  ),
  rule(`(?:${I_AM}|i come|, originally) (?:originally )?(?<c>from) ${PLACE.en}`, origin("Is", "origin")),
  rule(
    `i (?:was|am) born (?:and (?:raised|bred) )?(?<c>in) (?!\\d|(?:jan|febr)uary|march|april|may|june|july|august|\\w+ber\\b)${PLACE.en}`,
    origin("Was born", "birthplace"),
  ),
  rule(`i (?:grew up|was raised) ${IN} ${PLACE.en}`, origin("Grew up", "childhood home")),
  rule(
    `(?:my hometown is|${START}(?=\\w+(?: \\w+)?,? (?:i am )?born and (?:raised|bred)))(?: )?(?<a>(?!i )\\w+(?: (?!born)\\w+)?)`,
    (hit) => origin("Is", "origin")({ ...hit, c: "from" }),
  ),
  rule(
    `${I} (?:(?:do not live (?=[^,.]{1,40} anymore)|no longer live )(?:in (?<a>${THING.en})|there)|moved (?:out of|away from) (?<b>${THING.en}))`,
    ({ a, b }) =>
      left(
        `No longer lives ${a || b ? `in ${isCommon(a || b) ? aboutThem(a || b, "en") : placeName(a || b)}` : "where they did"}`,
        a || b,
      ),
  ),
  rule(
    `(?:${LIVES.en}(?: at home| in ${THING.en})?|${I} moved (?:back )?in|${I} share (?:an?|my|the) (?:flat|house|apartment|place|room)) with (?<a>${THING.en}(?: and ${THING.en})?)`,
    (hit) => household("Lives with", hit),
  ),
  rule(`${LIVES.en} (?:alone|on my own|by myself)`, (hit) => household("Lives", { ...hit, a: "alone" })),
  rule(`(?<!live |living |moved )here (?<c>in) (?<a>${THING.en})`, writingFrom("Is")),
  rule(`i am (?:an? |half )?(?<a>${anyOf(DEMONYMS.en)})(?=[,.]| (?:and|living|in|born)\\b)`, ({ a }) =>
    nationality(`Is ${capitalised(a)}`, a),
  ),
  rule(
    `${I} (?:bought|closed on) (?<a>(?:an?|our|my) (?:first |new |own )?(?:house|flat|apartment|condo|home))(?! (?:in|near|plant))`,
    ({ a }) =>
      claim("home", `Bought ${aboutThem(a, "en")}`, {
        slot: "dwelling",
        value: a,
        single: true,
        tags: TAGS,
      }),
  ),
  rule(`my (?<c>roommate|flatmate|housemate)(?<b>s)?`, ({ b, c, after }) => {
    const names = namesAfter(after, "en", b !== "");
    const who = `${b ? `${c}s` : `a ${c}`} ${names.length > 0 ? `named ${listed(names, "en")}` : ""}`;
    return claim("home", `Lives with ${who}`, { slot: "housemates", value: names.join(" "), tags: TAGS });
  }),
];
