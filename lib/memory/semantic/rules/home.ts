import type { Claim } from "../claim.ts";
import { KIN } from "./lists/kin.ts";
import { looksLikeName } from "./names.ts";
import { holding, plain } from "./plain.ts";
import { claim, DE, EM, EU, type Hit, I, I_AM, type Rules, rule, START, THING } from "./rule.ts";
import { aboutThem, placeName } from "./wording.ts";

const TAGS = "live home city moro mora casa cidade";
const DWELLING = holding(`
  flat apartment house studio condo dorm dorms halls cabin cottage bungalow van trailer boat farm ranch room basement place village town suburbs? countryside country
  city coast beach sea mountains downtown
  apartamento casa kitnet quitinete estudio republica sitio chacara fazenda quinta roca aldeia vila interior cidade cidadezinha praia litoral centro quarto moradia condominio predio t\\d`);
const FIGURE = holding(`
  fear hope denial hell chaos moment past present head world society dream bubble pain shame peace sweatpants pyjamas pajamas leggings hoodies? bed couch sofa kitchen desk gym office
  library car phone internet edge budget coffee table seat team department shift nights days position role your future
  medo mundo lua paz passado correria cama sofa cozinha sala academia celular telemovel limite automatico inferno coracao base funcao setor turno equipe plano time
  pe boa mal bem lado familia noite dia manha tarde touro aries gemeos cancer leao virgem libra escorpiao sagitario capricornio aquario peixes exatas humanas
  esquerda direita casa_mesmo umbanda igreja area epoca tempo opiniao turma geracao tipo lua fases? risco \\w{3,}[aei]r(?<!salvador|gaspar|tomar) sua tua`);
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

function household(lead: string, { a, language }: Hit): Claim | null {
  if (!COMPANY.test(plain(a)) && !a.split(" ").some(looksLikeName)) return null;
  const tags = "live household moro mora casa";
  return claim("home", aboutThem(`${lead} ${a}`, language), {
    slot: "household",
    value: a,
    single: true,
    tags,
  });
}

const PLACE = {
  en: `(?<a>${THING.en})(?: (?<b>(?:in|near|outside) ${THING.en}))?`,
  pt: `(?<a>${THING.pt})(?:,? (?<b>(?:em|n[oa]|perto ${DE}) ${THING.pt}))?`,
};
const LIVES = {
  en: `(?:${I} live|${I_AM} (?:back )?(?:living|based|settled|located)|${I} have (?:been living|lived))`,
  pt: `${EU}(?:moro|moramos|vivo|vivemos|resido|(?:estou|estamos) (?:morando|vivendo|a morar|a viver)|(?:vim|voltei a|fui|passei a) (?:morar|viver))`,
};
const IN = "(?<c>in|near|outside(?: of)?|on(?= an? | the )|by(?= the ))";

export const HOME_RULES: Rules = {
  en: [
    rule(
      `${LIVES.en} (?:alone |with [^,.]{1,30}? )?(?:here |out |up |down |over |right )?${IN} ${PLACE.en}`,
      (hit) => home("Lives", hit),
    ),
    rule(
      `(?:${I}|me and my \\w+) (?:have )?(?:moved|relocated|emigrated) (?:back |here |out |over |up |down )?(?:from ${THING.en} )?(?:to|into) ${PLACE.en}`,
      (hit) => home("Lives", hit, "in"),
    ),
    rule(
      `${I} (?:rent|own|bought|have|share) (?<a>an? (?:\\w+ ){0,2}(?:flat|apartment|house|studio|condo|place|room)) (?<b>(?:in|near) ${THING.en})`,
      (hit) => home("Lives", hit, "in"),
    ),
    rule(
      `(?:${I} have been in (?=[^,.]{1,30} (?:since \\d{4}|for \\w+ years))|${I_AM} in (?=\\w+ now[,.])(?<=anymore, .*)|(?:my )?home is |my (?:flat|apartment|house) (?:is )?in )${PLACE.en}`,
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
  ],
};
