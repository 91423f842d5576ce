import { BUSINESSES, FIELDS, JOBS } from "../lists/jobs.ts";
import { anyOf, plain } from "../plain.ts";
import { claim, END, I, type Rule, rule, START, THING, WORD } from "../rule.ts";
import { aboutThem, withArticle } from "../wording.ts";
import {
  AT,
  aside,
  employer,
  HOURS,
  job,
  MANNER,
  NEW_JOB,
  ROLE,
  role,
  TAGS,
  WORKS,
  workplace,
} from "./shared.ts";

export const WORK_EN: Rule[] = [
  rule(
    `(?:i am|i have been|i became|i qualified as|${START}as|${START}being|my job as) an? ${ROLE.en}${AT.en}`,
    role,
  ),
  rule(
    `(?:${WORKS.en}(?: ${HOURS})?|${NEW_JOB.en})(?: (?<c>(?:at|in|for) ${THING.en}))? as an? (?<a>${THING.en})${AT.en}`,
    role,
  ),
  rule(
    `(?:i (?:got|was|have been) promoted to|they made me(?: an?)?(?= ${ROLE.en.replace("?<a>", "?:")})) (?<a>${THING.en})`,
    role,
  ),
  rule(`${START}${ROLE.en} (?:here|by trade)${END}`, role),
  rule(
    `(?:${WORKS.en}(?: (?<b>${HOURS}|retail|security|construction))?|${NEW_JOB.en}|i (?:got|was) hired|my (?:new )?job|my shifts?) (?<c>at|for|in) (?<a>${THING.en})`,
    employer,
  ),
  rule(`i work (?<a>${HOURS}|retail|construction|security)(?! (?:at|in|for|as) )`, ({ a }) =>
    claim("work", `Works ${a}`, { tags: TAGS }),
  ),
  rule(`i teach (?!my|you|him|her|them)(?<a>${THING.en})${AT.en}`, ({ a, b }) =>
    job(`Teaches ${a} ${b}`, "teacher"),
  ),
  rule(
    `i drive (?<a>(?:an? )?(?:school |city |delivery )?(?:bus|truck|lorry|taxi|cab|forklift)(?:e?s)?|(?:for )?(?:uber|lyft|doordash))`,
    ({ a }) => job(`Drives ${a}`, "driver"),
  ),
  rule(`i (?<c>\\w+) (?<a>${THING.en}) for a living`, ({ a, c }) => job(`Their job is to ${c} ${a}`, a)),
  rule(
    `${I} (?:run|own|manage|opened|have(?= my own)) (?<a>(?:an?|my own|our own) (?:${WORD} ){0,3}${anyOf(BUSINESSES.en)})`,
    ({ a }) => workplace(`Runs ${aboutThem(a, "en")}`, a),
  ),
  rule(
    `i (?:am|have been) (?<a>retired|unemployed|self.employed|freelance|between jobs|out of work)(?! from)|i (?:have )?(?<b>retired)`,
    ({ a, b }) => job(`Is ${a || b}`, a || b),
  ),
  rule(`i am a retired (?<a>${THING.en})`, ({ a }) => job(`Is a retired ${a}`, `retired ${a}`)),
  rule(
    `i (?:got|was|have been) (?<c>fired|laid off|let go|sacked|made redundant)(?! up)(?: (?:from|by|at) (?:my job at )?(?<a>${THING.en}))?`,
    ({ a, c }) => {
      const place = /^(my|work)\b/i.test(a) ? "" : a;
      return workplace(`Was ${c} ${place ? `from ${place}` : "from their job"}`, place, true);
    },
  ),
  rule(
    `i (?:have )?(?<c>quit|left|lost|resigned from) my (?:\\w+ )?job(?: at (?<a>${THING.en}))?`,
    ({ a, c }) => workplace(`${c} their job ${a && `at ${a}`}`, a, true),
  ),
  rule(
    `i (?:do not work (?=[^,.]{1,40} any ?more)|no longer work )(?:(?:at|for|in) (?<a>${THING.en})|there|here|for them)`,
    ({ a }) => workplace(`No longer works ${a ? `at ${a}` : "at their old job"}`, a, true),
  ),
  rule(`i am (?:not an? (?=[^,.]{1,40} anymore)|no longer an? )${ROLE.en}`, ({ a }) => ({
    ...job(`No longer works as ${withArticle(a)}`, a),
    ends: true,
  })),
  rule(
    `i am (?<c>in) (?<a>${anyOf(FIELDS)})(?=[,.]| (?:and|now|at|for)\\b)`,
    (hit) => hit.a !== "it" && employer(hit),
  ),
  rule("i am in the (?<a>army|navy|military|air force|marines|police)", ({ a }) => job(`Is in the ${a}`, a)),
  rule(
    `i do (?<a>${THING.en}) (?<b>(?:for|at) an? (?:${WORD} ){0,2}${anyOf(`${BUSINESSES.en} charity bank school hospital`)})`,
    ({ a, b }) => job(`Does ${a} ${b}`, a),
  ),
  rule(
    `(?:i have been (?<c>at)(?= [^,.]{1,30} (?:for )?(?:about |almost |over )?\\w+ years)|my (?:boss|manager|coworkers?|colleagues?|first day) at|(?:hour|double|night|late|early) shift at|i started at) (?<a>${THING.en})`,
    (hit) => !/school|college|university|gym|^(?:work|home)$/i.test(hit.a) && employer({ ...hit, c: "at" }),
  ),
  rule(
    `i (?:have )?(?:handed|put|gave) in my (?:notice|two weeks|resignation)(?: at (?<a>${THING.en}))?`,
    ({ a }) => workplace(`Quit their job ${a && a !== "work" ? `at ${a}` : ""}`, a === "work" ? "" : a, true),
  ),
  rule(
    `i (?:used to be|was(?= [^,.]{1,40} for \\w+ years)) an? ${ROLE.en}`,
    ({ a }) => !MANNER.test(plain(a)) && aside(`Used to work as ${withArticle(a)}`),
  ),
  rule(
    `i (?:used to work|worked(?= [^,.]{1,40} for \\S+ years)) (?<a>(?:at|for|in|as) ${THING.en})`,
    ({ a }) => aside(`Used to work ${a}`),
  ),
  rule(`i taught (?<a>${THING.en})(?= for \\S+ years)`, ({ a }) => aside(`Used to teach ${a}`)),
  rule(
    `i (?<a>bartend|waitress|babysit|nanny|tutor|freelance|wait tables|clean (?:houses|offices)|cut hair|fix cars|stack shelves|sell (?:cars|houses|insurance))(?! as| my)`,
    ({ a }) =>
      job(
        a.replace(/^\w+/, (verb) => (/[sx]$/.test(verb) ? `${verb}es` : `${verb.replace(/y$/, "ie")}s`)),
        a,
      ),
  ),
  rule("i (?:am|have been) (?:looking for (?:work|a (?:new )?job)|job hunting)", () =>
    aside("Is looking for a job"),
  ),
  rule("i (?:got|have been|was) promoted(?! to)", () => aside("Got promoted")),
  rule(`\\w+ years i was an? ${ROLE.en}`, ({ a }) => aside(`Used to work as ${withArticle(a)}`)),
  // A job that is not on the list, told by its ending and by having a place.
  rule(
    `i am an? (?<a>(?:${WORD} )?\\w{3,}(?:er|or|ist|ian)(?<!member|customer|regular|visitor|junior|senior|major|beginner|volunteer|loser|disaster|stranger)) (?<b>at ${THING.en})`,
    (hit) =>
      !/^at (?:heart|best|home|life)/.test(hit.b) && !JOBS.find(hit.a.split(" ").at(-1) ?? "") && role(hit),
  ),
  rule(
    `${START}(?!(?:i|my|he|she|they|we|you|it|some|this|that|our|his|her)\\b)${ROLE.en} (?<b>at an? ${THING.en})${END}`,
    (hit) => hit.before === "" && role(hit),
  ),
];
