import type { Localized } from "../../../i18n/locale.ts";
import type { Claim } from "../claim.ts";
import { type FoundDate, findDates } from "../dates.ts";
import { EVENTS } from "./lists/things.ts";
import { anyOf, holding, plain } from "./plain.ts";
import {
  claim,
  EU,
  type Hit,
  I,
  I_AM,
  I_HAVE,
  type Rules,
  restOfClause,
  rule,
  START,
  startOfClause,
  WORD,
} from "./rule.ts";
import { aboutThem } from "./wording.ts";

const TAGS = "plan upcoming plano agenda";
/** Too small to remember, whatever day they are for. */
const CHORE = holding(`
  bed sleep nap shower lunch laundry dishes groceries work(?!_(?:trip|in|at)) early late lazy tired fine you nothing it that try see(?=[,.]|$) regret die cry need be(?!_in)
  dormir deitar acordar banho almocar louca cedo tarde nada isso te voce tentar morrer chorar precisar ficar ver(?=$) trabalhar(?!_n[oa])`);
const VAGUE_TIME: Localized<RegExp> = {
  en: /\b(?:soon|(?:this|next|in the|over|for|at) (?:spring|summer|fall|autumn|winter|christmas|easter|thanksgiving|holidays|semester|term|new year)|end of the (?:year|month))\b/,
  pt: /\b(?:em breve|(?:n[oa]s?|nest[ea]|ness[ea]|o) (?:verao|inverno|natal|pascoa|carnaval|ferias|feriado|reveillon|ano novo|fi(?:m|nal) do (?:ano|mes))|semestre que vem|proximo semestre)\b/,
};
const TRAILING = / (?:and|e) (?!\p{Lu}).*/u;

type Dated = { what: string; date: FoundDate | undefined; isAhead: boolean };

/** The rest of the clause without its date, and the date, which may also come before it or on its own after it. */
function dated(hit: Hit, opening: string): Dated {
  const lead = startOfClause(hit);
  const whole = `${lead}${hit.said.slice(0, hit.said.length - opening.length)}`;
  const what = opening + restOfClause(hit).replace(TRAILING, "");
  const next = /^[^,.]*[,.] ((?:it is |e |vai ser )?[^,.]{1,24})[,.]/.exec(hit.after)?.[1] ?? "";
  const dates = findDates(`${whole}${what}, ${next}`, hit);
  const end = whole.length + what.length;
  const date = dates.find(
    (found) => found.start < end || found.end - found.start >= next.replace(/^(it is|é|vai ser) /, "").length,
  );
  const isInside = date && date.start >= whole.length && date.start < end;
  return {
    what: isInside ? what.slice(0, date.start - whole.length) + what.slice(date.end - whole.length) : what,
    date,
    isAhead: date ? date.daysAhead >= 0 : VAGUE_TIME[hit.language].test(plain(lead + what)),
  };
}

function note(lead: string, { what, date }: Dated, { language }: Hit): Claim {
  const event = plain(what)
    .split(" ")
    .flatMap((word) => EVENTS.find(word) ?? [])[0];
  const subject = aboutThem(
    what
      .replace(/^\p{Lu}(?=\p{Ll})/u, (first) => (event ? first.toLowerCase() : first))
      .trim()
      .replace(/ (?:for|on|is|para|[eé])$/, ""),
    language,
  );
  return claim("plans", `${lead} ${subject} ${date?.when ?? ""}`, {
    slot: event && date ? `plan:${event.en}` : null,
    value: event ? (date?.key ?? "") : "",
    date: date?.date ?? null,
    tags: TAGS,
  });
}

/** Something that the user will do. `needsDate` unless the verb alone makes it a plan. */
const doing =
  (lead: string | ((hit: Hit) => string), needsDate = true) =>
  (hit: Hit): Claim | null => {
    const found = dated(hit, hit.a);
    const what = plain(found.what).trim();
    const isEvent = what.split(" ").some((word) => EVENTS.find(word));
    if (found.date ? !found.isAhead : needsDate && !found.isAhead) return null;
    if (!what || (!isEvent && (CHORE.test(what) || found.date?.daysAhead === 0))) return null;
    return note(typeof lead === "string" ? lead : lead(hit), found, hit);
  };

const EVENT = {
  en: `(?:(?!(?:to|and|of|is|was|had|i|the|my|for)\\b)${WORD} ){0,3}?${EVENTS.any("en")}`,
  pt: `(?:(?:primeir|ultim)[oa] )?${EVENTS.any("pt")}`,
};
const PAST = /\b(?:was|were|went|had|got cancell?ed|cancell?ed|foi|era|tive|cancel\w+)\b/;
const scheduled =
  (lead: string) =>
  (hit: Hit): Claim | null =>
    PAST.test(plain(startOfClause(hit) + restOfClause(hit))) ? null : doing(lead)(hit);

/** "My interview is on Friday" reads as "Has their interview on ...". */
const withoutVerb = (verb: RegExp, lead: string) => (hit: Hit) =>
  verb.test(plain(restOfClause(hit))) &&
  scheduled(lead)({
    ...hit,
    after:
      hit.after.slice(0, plain(hit.after).search(verb)) +
      hit.after.slice(plain(hit.after).search(verb) + (verb.exec(plain(hit.after))?.[0].length ?? 0)),
  });

const PRESENT: Record<string, string> = {
  viajo: "viajar",
  viajamos: "viajar",
  embarco: "embarcar",
  embarcamos: "embarcar",
  comeco: "começar",
  volto: "voltar",
  mudo: "mudar",
  mudamos: "mudar",
  caso: "casar",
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

export const PLAN_RULES: Rules = {
  en: [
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
      `${I} (?:have )?(?<a>(?:signed up|registered) for|booked (?:an?|my|our|the|flights|tickets)|(?:bought|got) (?:my |our )?tickets (?:to|for))`,
      doing("Has", false),
    ),
    rule(`${I} (?:plan|intend) (?<a>to ${WORD}|on ${WORD})`, doing("Plans", false)),
    rule(`(?<a>my (?:\\w+ ){1,3}(?:is|are) (?:coming|visiting|flying in|staying))`, doing("")),
    rule(`my plan is (?<a>${WORD})`, doing("Plans:", false)),
    rule(`(?<=(?:tomorrow|day|week) is )(?<a>my (?:first day|last day|${EVENT.en}))`, scheduled("Has")),
    rule(`my (?<a>\\w+'s (?:wedding|graduation|birthday|party|funeral))`, withoutVerb(/ is\b/, "Has their")),
  ],
  pt: [
    rule(
      `${EU}(?:tenho|temos|vou ter|terei) (?<a>(?:(?:uma?|[oa]|minha|meu|a minha|o meu|duas|dois) )?${EVENT.pt}|medico|ingressos?|bilhetes?)`,
      scheduled("Tem"),
    ),
    rule(
      `(?<=(?:meu|minha|noss[oa]) |${START}[oa] )(?!aniversario e )(?<a>${EVENT.pt})`,
      withoutVerb(
        / (?:e|sera|vai ser|ficou(?= para)|comecam?|esta marcad[oa]|foi (?:re)?marcad[oa])(?: ja)?\b/,
        "Tem",
      ),
    ),
    rule(`${START}(?<a>${EVENT.pt})(?![^,.]* e )`, scheduled("Tem")),
    rule(
      `${EU}(?:vou|vamos|irei|a gente vai) (?<a>(?!ter |(?:me |nos )?(?:casar|mudar)|viajar)${WORD})`,
      (hit) => doing("Vai")(hit),
    ),
    rule(
      `${EU}(?:vou|vamos|a gente vai) (?:me |nos )?(?<a>casar|mudar(?=(?:-me|-nos)? (?:para|de (?:casa|cidade|pais)))|viajar)(?:-me|-nos)?`,
      (hit) => doing("Vai", false)(hit),
    ),
    rule(
      `${EU}(?<b>${anyOf(Object.keys(PRESENT).join(" "))})(?<a> ?)`,
      doing(({ b }) => `Vai ${PRESENT[plain(b)]}`),
    ),
    rule(
      `${EU}estou (?<a>planejando|a planear|juntando (?:dinheiro|grana) para|a juntar (?:dinheiro )?para|treinando para|a treinar para|de mudanca para)`,
      doing("Está", false),
    ),
    rule(`${EU}(?:me inscrevi|inscrevi-me) (?<a>n[oa]|numa?|para|em)`, doing("Inscreveu-se", false)),
    rule(
      `${EU}(?<b>marquei|agendei|reservei|comprei(?= (?:[oa]s? )?(?:passage|ingresso|bilhete))) (?<a>${WORD})`,
      doing(({ b }) => b.replace(/quei$/i, "cou").replace(/ei$/i, "ou"), false),
    ),
    rule(`${EU}pretendo (?<a>${WORD})`, doing("Pretende", false)),
    rule("(?<a>(?:meus?|minhas?) (?:\\w+ ){1,3}(?:vem|chegam?))", doing("")),
    rule(`(?:meu plano e|o plano e) (?<a>${WORD})`, doing("Planeja:", false)),
    rule(
      `(?<=(?:^|[,.] )(?:\\w+ ){1,3})(?:tem|e|vai ter) (?<a>(?:[oa] |uma? )?(?:meu |minha )?${EVENT.pt})`,
      (hit) =>
        !/\b(?:el[ea]s?|voce|meu|minha|[oa]) /.test(plain(startOfClause(hit))) && scheduled("Tem")(hit),
    ),
  ],
};
