import { EVENTS } from "../lists/things.ts";
import { anyOf } from "../plain.ts";
import { I, I_AM, I_HAVE, type Rule, rule, START, WORD } from "../rule.ts";
import { doing, EVENT, scheduled, withoutVerb } from "./shared.ts";

export const PLAN_EN: Rule[] = [
  rule(
    `${I_HAVE} (?<a>(?:an?|my|our|the|two|\\d) ${EVENT.en}|${EVENTS.any("en")}|tickets)`,
    scheduled("Has"),
  ),
  rule(
    `(?<=(?:my|our|the) |${START}(?!my |our |the ))(?<a>(?!my |our |the )${EVENT.en})`,
    withoutVerb(
      / (?:is|are|will be|starts|leaves|got moved to)(?: (?:booked|scheduled|set|coming up)(?: for)?)?\b/,
      "Has their",
    ),
  ),
  rule(
    `${START}(?<a>${EVENT.en})(?= (?:on|in|at|with|tomorrow|next|this|\\w+day)\\b)(?![^,.]* (?:is|are) )`,
    (hit) =>
      !/^(?:i|we|you|he|she|they|his|her|your|it|that|no)\b/.test(hit.said) &&
      scheduled(/s$/.test(hit.a) ? "Has" : "Has the")(hit),
  ),
  rule(
    `${I_AM} (?<a>(?!(?:feel|be|hop|think|dread|look|freak|wait|work|stay|sleep|dy|kidd|mak|cook|clean|watch|eat)ing|planning|saving|training|getting married|moving (?:to|in))\\w{2,}ing|off to)`,
    doing("Is"),
  ),
  rule(
    `${I_AM} (?<a>planning|saving(?: up)? (?:for|to)|training for|getting married|moving (?:to|in with|house|abroad))`,
    doing("Is", false),
  ),
  rule(`${I} will (?<a>${WORD})`, doing("Will")),
  rule(
    `${I} (?<a>${anyOf("start leave fly move graduate close begin head go get retire defend sit")})`,
    doing("Will"),
  ),
  rule(
    `${I} (?:have )?(?<a>(?:signed up|registered) for|booked (?:an?|my|our|the|flights|tickets)|bought (?:my |our )?tickets (?:to|for))`,
    doing("Has", false),
  ),
  rule(`${I} (?:plan|intend) (?<a>to ${WORD}|on ${WORD})`, doing("Plans", false)),
  rule(`(?<a>my (?:\\w+ ){1,3}(?:is|are) (?:coming|visiting|flying in|staying))`, doing("")),
  rule(`my plan is (?<a>${WORD})`, doing("Plans:", false)),
  rule(`(?<=(?:tomorrow|day|week) is )(?<a>my (?:first day|last day|${EVENT.en}))`, scheduled("Has")),
  rule(`my (?<a>\\w+'s (?:wedding|graduation|birthday|party|funeral))`, withoutVerb(/ is\b/, "Has their")),
];
