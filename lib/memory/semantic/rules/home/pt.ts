import { DEMONYMS } from "../lists/places.ts";
import { looksLikeName } from "../names.ts";
import { anyOf } from "../plain.ts";
import { claim, DE, EM, EU, type Rule, rule, THING } from "../rule.ts";
import { aboutThem, placeName } from "../wording.ts";
import { home, household, LIVES, left, nationality, origin, PLACE, TAGS, writingFrom } from "./shared.ts";

export const HOME_PT: Rule[] = [
  rule(
    `${LIVES.pt} (?:sozinh[oa] |com [^,.]{1,30}? |(?:ha|faz) \\w+ \\w+ )?(?<c>${EM}|perto ${DE}) ${PLACE.pt}`,
    (hit) => home("Mora", hit),
  ),
  rule(
    `${EU}(?:mudei|mudamos|mudei-me|mudamo-nos|emigrei|(?:acabei|acabamos) de (?:me |nos )?mudar|gente (?:se )?mudou) (?:${DE} ${THING.pt} )?para (?:(?<c>[oa]s?|uma?) )?${PLACE.pt}`,
    (hit) => home("Mora", hit, hit.c ? `n${hit.c}` : "em"),
  ),
  rule(`${EU}(?:sou|somos) (?:natural |[a-z]+, )?(?<c>${DE}) ${PLACE.pt}`, origin("É", "origin")),
  rule(
    `${EU}(?:nasci(?: e (?:cresci|fui criad[oa]|me criei))?|nascid[oa] e criad[oa]) (?<c>${EM}) (?!\\d|dia|\\w+eiro\\b|marco|abril|maio|ju[nl]ho|agosto|\\w+bro\\b)${PLACE.pt}`,
    origin("Nasceu", "birthplace"),
  ),
  rule(
    `${EU}(?<!nasci e )(?:cresci|fui criad[oa]) (?<c>${EM}) ${PLACE.pt}`,
    origin("Cresceu", "childhood home"),
  ),
  rule(
    `(?:nao (?:moro|vivo) mais|ja nao (?:moro|vivo)) (?:(?<c>${EM}) (?<a>${THING.pt})|la|ali|ai)|(?:ja nao (?:moro|vivo))(?=[,.])`,
    ({ a, c }) => left(`Não mora mais ${a ? `${c} ${placeName(a)}` : "onde morava"}`, a),
  ),
  rule(
    `(?:${LIVES.pt}(?: ${EM} ${THING.pt})?|${EU}divido (?:[oa] |uma? )?(?:apartamento|casa|quarto|aluguel)) com (?<a>${THING.pt}(?: e ${THING.pt})?)`,
    (hit) => household("Mora com", hit),
  ),
  rule(`${LIVES.pt} (?<a>sozinh[oa])`, (hit) => household("Mora", hit)),
  rule(`(?:aqui|ca) (?<c>em|n[oa]) (?<a>${THING.pt})`, writingFrom("Está")),
  rule(`${EU}sou (?<a>${anyOf(DEMONYMS.pt)})(?: (?<b>de (?!coracao)${THING.pt}))?`, ({ a, b }) =>
    nationality(`É ${a} ${b}`, a),
  ),
  rule(
    `${EU}(?:estou|estamos) (?<c>em|n[oa]s?) (?<a>${THING.pt})(?= (?:(?:ha|faz|tem) (?:uns )?\\w+ anos|desde \\d{4}))`,
    (hit) => home("Mora", hit),
  ),
  rule(
    `${EU}(?<c>comprei|compramos|aluguei|alugamos|arrendei|financiei) (?<a>(?:uma? |(?:[oa] )?(?:meu|minha|noss[oa]) )?(?:primeir[oa] )?(?:casa|apartamento|kitnet))(?: (?<b>(?:em|n[oa]) ${THING.pt}))?(?! de praia)`,
    ({ a, b, c }) =>
      claim("home", aboutThem(`${/^a/i.test(c) ? "Alugou" : "Comprou"} ${a} ${b}`, "pt"), {
        slot: "dwelling",
        value: a,
        single: true,
        tags: TAGS,
      }),
  ),
  rule(
    `minha cidade(?:,| e) (?<a>${THING.pt})(?=[,.])`,
    (hit) => looksLikeName(hit.a.split(" ")[0] ?? "") && home("Mora", hit, "em"),
  ),
];
