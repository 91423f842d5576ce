import { MAX_FACT_CHARACTERS } from "../../config/limits.ts";
import { stem, terms, words } from "../../i18n/words.ts";
import { type Moment, resolveDates } from "./dates.ts";
import type { Proposal } from "./extraction.ts";
import type { Fact, KeptClaim } from "./fold.ts";
import { keepsItsTie } from "./relations.ts";
import { isNegative, keyTerms, particularsOf } from "./same.ts";
import type { Source } from "./source.ts";

// The model proposes and this decides: a fact is kept only if its message bears it out.

const MAX_UNSOURCED_SHARE = 0.25;
const MAX_TAGS = 4;
const MAX_TAG_CHARACTERS = 30;
// "aprendo" and "aprende", "allergic" and "allergy": stemmers leave such pairs apart.
const SHARED_START = 5;

const SUBJECT = /^(?:(?:the|this|o|a) )?(?:user|person|usu[aá]ri[oa]|pessoa|they|he|she|ele|ela)\s+/iu;
const CLAUSE_BREAK = /[,;]|\s(?:but|and|though|mas|e|porém)\s/iu;
const ABOUT_HER = /^(?:\w+ )?(?:you|youre|your|u|ur|voce|vc|tu|seu|sua)(?: |$)/;
const ABOUT_ANOTHER =
  /^(?:(?:my|our|(?:[ao] )?(?:meu|minha|nosso|nossa)) (\w+)|(?:he|she|hes|shes|they|ele|ela|eles|elas))(?: |$)/;
const THEMSELVES = /(?:^| )(?:i|im|ive|me|we|eu|mim|comigo|gente)(?: |$)/;
// "The bus was late" is about the day, and not about their life.
const ABOUT_A_THING = /^(?:\p{L}+ )?(?:[Tt]he|[Ii]t|[Tt]hat|[Tt]here) \p{Ll}|^[OoAa]s? \p{Ll}/u;
const OWN = /(?:^| )(?:my|our|meus?|minhas?|noss[oa]s?)(?: |$)/;
// Their own things, and not somebody else.
const NOT_ANOTHER = /^(name|job|work|home|house|favou?rite|nome|trabalho|emprego|casa)$/;
const CHANGE =
  /(?:^| )(?:now|new|anymore|longer|moved|quit|left|changed|switched|sold|stopped|started|broke|died|actually|instead|cancell?ed|postponed|agora|nov[oa]|mudei|mudou|mudamos|sai|larguei|troquei|vendi|parei|comecei|terminei|terminamos|morreu|verdade|cancelad[oa]|adiad[oa])(?: |$)/;

function appearsIn(term: string, pool: string[]): boolean {
  const start = term.slice(0, SHARED_START);
  return pool.some(
    (other) =>
      other === term ||
      (term.length >= SHARED_START - 1 &&
        other.length >= SHARED_START - 1 &&
        (other.startsWith(start) || term.startsWith(other))),
  );
}

/** "My friend lives in Rome" does not bear out "Lives in Rome". */
function keepsItsSubject(text: string, clause: string): boolean {
  const said = words(clause).join(" ");
  if (THEMSELVES.test(said)) return true;
  if (ABOUT_HER.test(said)) return false;
  const [another, noun] = ABOUT_ANOTHER.exec(said) ?? [];
  if (!another) return true;
  // After "she", the note has to say who, and so cannot open with a verb as the user's own do.
  if (!noun)
    return (
      /^\p{L}+(?:['’]s)? (?:\p{Lu}|(?:is|has|was|\p{L}+s|é|tem|está|\p{L}+[ae]) )/u.test(text) &&
      !/^(?:is|has|é|tem|está) /iu.test(text)
    );
  return NOT_ANOTHER.test(noun) || appearsIn(noun, words(text));
}

function isOfAThing(statement: string): boolean {
  const said = words(statement).join(" ");
  return ABOUT_A_THING.test(statement) && !THEMSELVES.test(said) && !OWN.test(said);
}

/** `known` are the facts that the prompt listed. Null when the source does not say it. */
export function groundClaim(
  proposal: Proposal,
  source: Source,
  moment: Moment,
  known: Fact[],
): KeptClaim | null {
  const { language } = moment;
  const bare = proposal.text.replace(/\s+/g, " ").replace(SUBJECT, "").replace(/\.$/, "");
  if (bare.length > MAX_FACT_CHARACTERS || bare.includes("?")) return null;
  const { text } = resolveDates(bare.charAt(0).toUpperCase() + bare.slice(1), moment);

  const statements = source.statements.map((statement) => statement.text);
  const context = [...statements, source.asked].join(" ");
  const key = [...keyTerms({ text, language })];
  const sourced = terms(context, language);
  if (key.filter((term) => !appearsIn(term, sourced)).length > MAX_UNSOURCED_SHARE * key.length) return null;
  if (!particularsOf(text).isSubsetOf(new Set(words(context)))) return null;

  // Her question may give a short answer its subject, and never a fact of its own.
  const support = (part: string): number =>
    key.filter((term) => appearsIn(term, terms(part, language))).length;
  const best = (parts: string[]): string => parts.reduce((a, b) => (support(b) > support(a) ? b : a), "");
  const statement = best(statements);
  const clause = best(statement.split(CLAUSE_BREAK));
  if (!clause || isNegative({ text, language }) !== isNegative({ text: clause, language })) return null;
  if (!keepsItsSubject(text, clause) || (!source.asked && isOfAThing(statement))) return null;
  const said = words(clause);
  const thingAt = said.findIndex((word) => appearsIn(stem(word, language), key));
  if (!keepsItsTie(text, said.slice(0, Math.max(0, thingAt)), `${statement} ${source.asked ?? ""}`))
    return null;

  const date = source.statements[statements.indexOf(statement)]?.date ?? null;
  const old = known[proposal.replaces - 1];
  const saysChange = CHANGE.test(words(statement).join(" ")) || isNegative({ text, language });
  return {
    category: proposal.category,
    text,
    slot: null,
    value: "",
    single: false,
    ends: false,
    tags: proposal.tags
      .map((tag) => tag.trim().toLowerCase())
      .filter((tag) => tag && tag.length <= MAX_TAG_CHARACTERS)
      .slice(0, MAX_TAGS),
    date: date && text.includes(date.slice(0, 4)) ? date : null,
    language,
    replaces: old?.category === proposal.category && saysChange && !old.byUser ? old.claimIds : [],
    corrects: [],
  };
}
