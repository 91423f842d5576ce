import type { Claim } from "../../claim.ts";
import { KIN } from "../lists/kin.ts";
import { DWELLINGS, NOT_PLACES } from "../lists/places.ts";
import { looksLikeName, namesAfter } from "../names.ts";
import { holding, plain } from "../plain.ts";
import { claim, DE, EU, type Hit, I, I_AM, THING } from "../rule.ts";
import { aboutThem, listed, placeName } from "../wording.ts";

export const TAGS = "live home city moro mora casa cidade";
const DWELLING = holding(DWELLINGS);
const FIGURE = holding(NOT_PLACES);
const TRAVELLING = holding(
  "trip holiday vacation visiting hotel landed arrived week weekend ferias viagem cheguei passeando semana",
);
export const isCommon = (place: string): boolean =>
  /^(?:an?|my|our|the|uma?|meu|minha) /i.test(place) && !/^the (?:\p{Lu}|u[ks]|neth|phil|bronx)/u.test(place);

export function home(lead: string, { a, b, c, language }: Hit, preposition = c): Claim | null {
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
export const writingFrom =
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

export const nationality = (text: string, value: string): Claim =>
  claim("home", text, { slot: "nationality", value, tags: "from nationality origem nacionalidade" });

export const origin =
  (lead: string, slot: string) =>
  (hit: Hit): Claim | null => {
    const found = home(lead, hit);
    const tags = ["from", "born", "hometown", "origem", "nasci", "natal"];
    return found && { ...found, slot, tags };
  };

export const left = (text: string, place: string): Claim | null =>
  FIGURE.test(plain(place))
    ? null
    : claim("home", text, { slot: "home", value: place, single: true, ends: true, tags: TAGS });

const COMPANY = holding(`
  alone own myself roommates? flatmates? housemates? friends? mates? lads guys girls people students family others
  sozinh[oa] amig[oa]s? colegas? familia pessoas meninas ${KIN.any("en").replaceAll(" ", "_")} ${KIN.any("pt").replaceAll(" ", "_")}`);

export function household(lead: string, { a, after, language }: Hit): Claim | null {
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

export const PLACE = {
  en: `(?<a>${THING.en})(?: (?<b>(?:in|near|outside) ${THING.en}))?`,
  pt: `(?<a>${THING.pt})(?:,? (?<b>(?:em|n[oa]|(?:perto|nos arredores) ${DE}) ${THING.pt}))?`,
};
export const LIVES = {
  en: `(?:${I} live|(?<=i am an? [^,.]{1,30} |i am \\d\\d,? )(?:living|based)|${I_AM} (?:back )?(?:living|based|settled|located)|${I} have (?:been living|lived))`,
  pt: `${EU}(?:(?<=sou [^,.]{1,30} )morando|moro|moramos|vivo|vivemos|resido|(?:estou|estamos) (?:morando|vivendo|a morar|a viver)|(?:vim|voltei a|fui|passei a) (?:morar|viver))`,
};
export const IN = "(?<c>in|near|outside(?: of)?|on(?= an? | the )|by(?= the ))";
