import type { Localized } from "../../../../i18n/locale.ts";
import type { Claim } from "../../claim.ts";
import { type FoundDate, findDates } from "../../dates.ts";
import { EVENTS } from "../lists/things.ts";
import { holding, plain } from "../plain.ts";
import { claim, type Hit, restOfClause, startOfClause, WORD } from "../rule.ts";
import { aboutThem } from "../wording.ts";

const TAGS = "plan upcoming plano agenda";
/** Too small to remember, whatever day they are for. */
const CHORE = holding(`
  bed sleep nap shower lunch laundry dishes groceries call text tell talk kill murder matar mort[oa] estar mercado ligar falar contar work(?!_(?:trip|in|at)) early late lazy tired fine you nothing it that try see(?=[,.]|$) regret die cry need be(?!_in)
  dormir deitar acordar banho almocar louca cedo tarde nada isso te voce tentar morrer chorar precisar ficar ver(?=$) trabalhar(?!_n[oa])`);
const VAGUE_TIME: Localized<RegExp> = {
  en: /\b(?:soon|(?:this|next|in the|over|for|at) (?:spring|summer|fall|autumn|winter|christmas|easter|thanksgiving|holidays|semester|term|new year)|end of the (?:year|month))\b/,
  pt: /\b(?:em breve|(?:n[oa]s?|nest[ea]|ness[ea]|o) (?:verao|inverno|natal|pascoa|carnaval|ferias|feriado|reveillon|ano novo|fi(?:m|nal) do (?:ano|mes))|semestre que vem|proximo semestre|para (?:a semana|o mes|o ano))\b/,
};
const TRAILING = / (?:and|e) (?!\p{Lu}).*/u;

type Dated = { what: string; date: FoundDate | undefined; isAhead: boolean };

/** The rest of the clause without its date, and the date, which may also come before it or on its own after it. */
function dated(hit: Hit, opening: string): Dated {
  const lead = startOfClause(hit);
  const whole = `${lead}${hit.said.slice(0, hit.said.length - opening.length)}`;
  const what = opening + restOfClause(hit).replace(TRAILING, "");
  const next = /^[^,.]*[,.] ((?:it is |e |vai ser |vou )?[^,.]{1,24})[,.]/.exec(hit.after)?.[1] ?? "";
  const dates = findDates(`${whole}${what}, ${next}`, hit);
  const end = whole.length + what.length;
  const date = dates.find(
    (found) =>
      found.start < end || found.end - found.start >= next.replace(/^(it is|é|vai ser|vou) /, "").length,
  );
  const isInside = date && date.start >= whole.length && date.start < end;
  return {
    what: isInside ? what.slice(0, date.start - whole.length) + what.slice(date.end - whole.length) : what,
    date,
    isAhead: date ? date.daysAhead >= 0 : VAGUE_TIME[hit.language].test(plain(lead + what)),
  };
}

function note(lead: string, { what, date }: Dated, hit: Hit): Claim {
  const { language } = hit;
  const event = plain(what)
    .split(" ")
    .flatMap((word) => EVENTS.find(word) ?? [])[0];
  // A time such as "at Christmas" has no date, and may stand before the verb.
  const vague = date ? "" : (VAGUE_TIME[hit.language].exec(plain(startOfClause(hit)))?.[0] ?? "");
  const subject = aboutThem(
    what
      .replace(/^\p{Lu}(?=\p{Ll})/u, (first) => (event ? first.toLowerCase() : first))
      .trim()
      .replace(/ (?:for|on|is|para|[eé])$/, ""),
    language,
  );
  return claim("plans", `${lead} ${subject} ${date?.when ?? vague}`, {
    slot: event && date ? `plan:${event.en}` : null,
    value: event ? (date?.key ?? "") : "",
    date: date?.date ?? null,
    tags: TAGS,
  });
}

/** Something that the user will do. `needsDate` unless the verb alone makes it a plan. */
export const doing =
  (lead: string | ((hit: Hit) => string), needsDate = true) =>
  (hit: Hit): Claim | null => {
    const found = dated(hit, hit.a);
    const what = plain(found.what).trim();
    const isEvent = what.split(" ").some((word) => EVENTS.find(word));
    if (found.date ? !found.isAhead : needsDate && !found.isAhead) return null;
    if (!what || (!isEvent && (CHORE.test(what) || found.date?.daysAhead === 0))) return null;
    return note(typeof lead === "string" ? lead : lead(hit), found, hit);
  };

export const EVENT = {
  en: `(?:(?!(?:to|and|of|is|was|had|i|the|my|for)\\b)${WORD} ){0,3}?${EVENTS.any("en")}`,
  pt: `(?:(?:primeir|ultim)[oa] )?${EVENTS.any("pt")}`,
};
const PAST = /\b(?:was|were|went|had|got cancell?ed|cancell?ed|foi|era|tive|cancel\w+)\b/;
export const scheduled =
  (lead: string) =>
  (hit: Hit): Claim | null =>
    PAST.test(plain(startOfClause(hit) + restOfClause(hit))) ? null : doing(lead)(hit);

/** "My interview is on Friday" reads as "Has their interview on ...". */
export const withoutVerb = (verb: RegExp, lead: string) => (hit: Hit) =>
  verb.test(plain(restOfClause(hit))) &&
  scheduled(lead)({
    ...hit,
    after:
      hit.after.slice(0, plain(hit.after).search(verb)) +
      hit.after.slice(plain(hit.after).search(verb) + (verb.exec(plain(hit.after))?.[0].length ?? 0)),
  });

export const PRESENT: Record<string, string> = {
  viajo: "viajar",
  viajamos: "viajar",
  embarco: "embarcar",
  embarcamos: "embarcar",
  comeco: "começar",
  volto: "voltar",
  mudo: "mudar",
  mudamos: "mudar",
  "me caso": "casar",
  casamos: "casar",
  faco: "fazer",
  entrego: "entregar",
  defendo: "defender",
  apresento: "apresentar",
  pego: "pegar",
  opero: "operar",
  formo: "se formar",
  assino: "assinar",
  parto: "partir",
  tiro: "tirar",
  corro: "correr",
  recebo: "receber",
  termino: "terminar",
  entro: "entrar",
};
