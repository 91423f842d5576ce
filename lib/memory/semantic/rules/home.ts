import type { Claim } from "../claim.ts";
import { KIN } from "./lists/kin.ts";
import { DEMONYMS, DWELLINGS, NOT_PLACES } from "./lists/places.ts";
import { looksLikeName, namesAfter } from "./names.ts";
import { anyOf, holding, plain } from "./plain.ts";
import { claim, DE, EM, EU, type Hit, I, I_AM, type Rules, rule, START, THING } from "./rule.ts";
import { aboutThem, capitalised, listed, placeName } from "./wording.ts";

const TAGS = "live home city moro mora casa cidade";
const DWELLING = holding(DWELLINGS);
const FIGURE = holding(NOT_PLACES);
const TRAVELLING = holding(
  "trip holiday vacation visiting hotel landed arrived week weekend ferias viagem cheguei passeando semana",
);
const isCommon = (place: string): boolean =>
  /^(?:an?|my|our|the|uma?|meu|minha) /i.test(place) && !/^the (?:\p{Lu}|u[ks]|neth|phil|bronx)/u.test(place);

function home(lead: string, { a, b, c, language }: Hit, preposition = c): Claim | null {
  const isDwelling = DWELLING.test(plain(a)) && !/ \p{Lu}/u.test(a);
  if (
    !isDwelling &&
    (isCommon(a) || /^numa?$/.test(preposition) || (FIGURE.test(plain(a)) && !looksLikeName(a)))
  )
    return null;
  const town = b && !FIGURE.test(plain(b.replace(/^\S+ /, ""))) ? b.replace(/(?<= ).*/, placeName) : "";
  const text = aboutThem(
    `${lead} ${preposition.toLowerCase()} ${isDwelling ? a : placeName(a)} ${town}`,
    language,
  );
  const where = town.replace(/^\S+ /, "");
  if (isDwelling && !where)
    return claim("home", text, { slot: "dwelling", value: a, single: true, tags: TAGS });
  return claim("home", text, {
    slot: "home",
    value: isDwelling ? where : `${a} ${where}`,
    single: true,
    tags: TAGS,
  });
}

/** They may be on a trip, so this never supersedes their home. */
const writingFrom =
  (lead: string) =>
  (hit: Hit): Claim | null =>
    looksLikeName(hit.a) && !TRAVELLING.test(plain(hit.before + hit.after))
      ? claim("home", `${lead} ${hit.c} ${hit.a}`, {
          slot: "whereabouts",
          value: hit.a,
          single: true,
          tags: TAGS,
        })
      : null;

const nationality = (text: string, value: string): Claim =>
  claim("home", text, { slot: "nationality", value, tags: "from nationality origem nacionalidade" });

const origin =
  (lead: string, slot: string) =>
  (hit: Hit): Claim | null => {
    const found = home(lead, hit);
    const tags = ["from", "born", "hometown", "origem", "nasci", "natal"];
    return found && { ...found, slot, tags };
  };

const left = (text: string, place: string): Claim | null =>
  FIGURE.test(plain(place))
    ? null
    : claim("home", text, { slot: "home", value: place, single: true, ends: true, tags: TAGS });

const COMPANY = holding(`
  alone own myself roommates? flatmates? housemates? friends? mates? lads guys girls people students family others
  sozinh[oa] amig[oa]s? colegas? familia pessoas meninas ${KIN.any("en").replaceAll(" ", "_")} ${KIN.any("pt").replaceAll(" ", "_")}`);

function household(lead: string, { a, after, language }: Hit): Claim | null {
  if (!COMPANY.test(plain(a)) && !a.split(" ").some(looksLikeName)) return null;
  const names = after.startsWith(", ") ? namesAfter(after, language, /s$/.test(a)) : [];
  const who = names.length > 0 ? `${a}, ${listed(names, language)}` : a;
  const tags = "live household moro mora casa";
  return claim("home", aboutThem(`${lead} ${who}`, language), {
    slot: "household",
    value: a,
    single: true,
    tags,
  });
}

const PLACE = {
  en: `(?<a>${THING.en})(?: (?<b>(?:in|near|outside) ${THING.en}))?`,
  pt: `(?<a>${THING.pt})(?:,? (?<b>(?:em|n[oa]|(?:perto|nos arredores) ${DE}) ${THING.pt}))?`,
};
const LIVES = {
  en: `(?:${I} live|(?<=i am an? [^,.]{1,30} |i am \\d\\d,? )(?:living|based)|${I_AM} (?:back )?(?:living|based|settled|located)|${I} have (?:been living|lived))`,
  pt: `${EU}(?:(?<=sou [^,.]{1,30} )morando|moro|moramos|vivo|vivemos|resido|(?:estou|estamos) (?:morando|vivendo|a morar|a viver)|(?:vim|voltei a|fui|passei a) (?:morar|viver))`,
};
const IN = "(?<c>in|near|outside(?: of)?|on(?= an? | the )|by(?= the ))";

export const HOME_RULES: Rules = {
  en: [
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
      `(?:${I} have been in (?=[^,.]{1,30} (?:since \\d{4}|(?:for |about |almost |over )*\\w+ years))|${I_AM} in (?=\\w+ now[,.])(?<=anymore, .*)|(?:my )?home is |my (?:flat|apartment|house) (?:is )?in )${PLACE.en}`,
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
  ],
  pt: [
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
  ],
};
