import { SUBJECTS } from "../lists/things.ts";
import { END, type Rule, rule, START, THING, WORD } from "../rule.ts";
import { withArticle } from "../wording.ts";
import { AT, DEGREE, KNOWN, noting, SCHOOL, SUBJECT, study, YEAR } from "./shared.ts";

export const STUDY_EN: Rule[] = [
  rule(
    `(?:i study|i major in|i am majoring in|my major is|i am (?:at|in) ${SCHOOL} (?:for|studying|doing)|i go to school for|i (?:switched|changed) (?:my majors? |majors )to|i am (?:doing|reading)(?= ${KNOWN.en} at)) ${SUBJECT.en}${AT.en}`,
    noting("course", "Studies"),
  ),
  rule(
    `(?:i am|i have been|i started|${YEAR.en},?|student,?) studying ${SUBJECT.en}${AT.en}`,
    noting("course", "Studies"),
  ),
  rule(
    `i am (?<c>studying (?:for|to be(?:come)?)|training to be(?:come)?|revising for) ${SUBJECT.en}`,
    noting("learning", "Is"),
  ),
  rule(
    `(?:i study|i am studying|i am a student|i go to ${SCHOOL}) (?<c>at|in) ${SUBJECT.en}`,
    noting("school", "Studies"),
  ),
  rule(
    `i (?:go to|attend|am (?:back )?(?:in|at)|started|got into|got accepted (?:in)?to) (?<a>(?:${WORD} ){0,2}${SCHOOL}(?: of ${THING.en})?)(?<!(?:the|at|to) school)${AT.en}`,
    (hit) => !/^school$/i.test(hit.a) && noting("school", "Goes to")(hit),
  ),
  rule(
    `(?:i am|${START}as) an? (?<a>(?:${WORD} ){0,4}(?:student|major|undergrad|freshman|sophomore|(?:junior|senior)(?= at| in)|phd candidate))(?= (?:at|in|and|studying|doing|i|here)\\b|[,.])${AT.en}`,
    (hit) =>
      study("course", `Is ${withArticle(hit.a)} ${hit.b}`, hit.a.replace(/ ?(student|major)$/, ""), hit),
  ),
  rule(`${START}(?<a>(?:${YEAR.en} )?${KNOWN.en} (?:student|major))(?: here)?${AT.en}${END}`, (hit) =>
    study("course", `Is ${withArticle(hit.a)} ${hit.b}`, hit.a, hit),
  ),
  rule(
    `(?:i am (?:doing|getting|finishing|working on|pursuing|halfway through|in the middle of)|i started) (?<a>(?:an?|my) (?:${WORD} ){0,2}${DEGREE.en}(?: in ${THING.en})?)${AT.en}`,
    noting("course", "Is doing"),
  ),
  rule(
    `(?:i am (?:in )?(?:my |a )?|${START})(?<c>${YEAR.en}(?: of| in| at)?) (?<a>(?:my )?(?:${KNOWN.en}(?: school| degree)?|${SCHOOL}|${DEGREE.en}))`,
    noting("year of study", "Is in the"),
  ),
  rule(
    `(?:i am|i have been|i started) (?:learning|trying to learn|teaching myself) (?<a>(?:(?:how )?to (?=drive|code|swim|play|cook|sew|knit|surf|skate|draw|paint|sail|ride|speak))?${THING.en})`,
    noting("learning", "Is learning"),
  ),
  rule(
    `(?:i am taking|i take|i have been taking|i started(?: taking)?|i am doing) (?<a>(?:${WORD} ){0,3}(?:class(?:es)?|lessons|course|bootcamp)(?: (?:in|on) ${THING.en})?)`,
    (hit) => study("learning", `Takes ${hit.a}`, hit.a.replace(/\b(lessons|class(es)?|course)\b/, ""), hit),
  ),
  rule(
    `i (?:have|got|finished|did) (?<a>(?:an?|my) (?:${WORD} )?${DEGREE.en}(?: in ${THING.en})?)`,
    noting("degree", "Has"),
  ),
  rule(
    `i (?:have )?graduated (?:(?:last|this|in) \\w+ )?(?<c>from|in(?! \\d)|with) (?<a>${THING.en}(?: in (?!\\d)${THING.en})?)`,
    noting("degree", "Graduated"),
  ),
  rule(`i (?:studied|majored in) (?<a>${KNOWN.en})${AT.en}`, noting("degree", "Studied")),
  rule(`i (?:have )?dropped out(?: (?<c>of) ${SUBJECT.en})?`, (hit) =>
    study("course", `Dropped out ${hit.c} ${hit.a}`, SUBJECTS.find(hit.a) ? hit.a : "", hit, true),
  ),
  rule(
    `(?<=my |${START})(?<c>(?:thesis|dissertation|phd) is (?:on|about|in)) ${SUBJECT.en}`,
    noting("learning", "Their"),
  ),
  rule("i am in (?<a>year \\d\\d?|\\w+ grade|sixth form)", noting("year of study", "Is in")),
  rule(
    "i go to (?<a>\\w{3,5})(?=[,.]| and| for)",
    (hit) => /^\p{Lu}+$/u.test(hit.a) && noting("school", "Studies at")(hit),
  ),
  rule(
    `(?:i am |${START})at ${SCHOOL} (?<b>in ${WORD}) (?:doing|studying) ${SUBJECT.en}`,
    noting("course", "Studies"),
  ),
  rule(
    `i got (?:a place|an offer) (?<c>at|from) (?<a>${THING.en} (?:for|to study) ${KNOWN.en})`,
    noting("course", "Got a place"),
  ),
];
