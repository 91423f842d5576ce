import { fold, words } from "../i18n/words.ts";
import type { PersonaDefinition } from "../persona/schema.ts";

// Whether a message speaks to her, or only of her. Both languages are read at once, as a room may mix them.

type Named = Pick<PersonaDefinition, "name" | "nickname">;

// No folded word has a capital, so this stands for her name alone.
const HER = "HER";

const anyOf = (list: string): string => `(?:${list.trim().split(/\s+/).join("|").replaceAll("_", " ")})`;

const TITLES = new RegExp(
  `^${anyOf("the a o dr dra mr mrs ms miss sir lady lord captain prof professor professora doctor dona seu sr sra")}$`,
);
const LEAD_IN = anyOf(`
  he+y+ hi+ hello hiya yo dear oh ah hm+ ha(?:ha)+ lol ok okay so well and but also now yes yeah no sorry please there
  thanks thank_you thx bye goodbye see_you welcome (?:good_?)?(?:morning|afternoon|evening|night)
  oi+e? ola ei opa alo e_ai e mas entao agora sim nao ta k{2,} querid[ao] desculpa por_favor obrigad[ao] valeu
  tchau ate_mais bom_dia boa_(?:tarde|noite) fala
  whats_up i_agree exactly true right ready good_point (?:nice|good)_one well_done come_on go_on congrats
  eai tudo_(?:bem|bom|certo) concordo verdade exato ne isso boa parabens muito`);
const THANKS = anyOf("thanks thank_you obrigad[ao] valeu");
const YOU = anyOf("you your yours youre youve youd u ur voce vc tu te teu tua seu sua contigo");
const OPENER = anyOf(`
  ${YOU} i im ive id we my our please pls any thanks thank lets what whats how hows why when where who whos which
  tell say give help explain show pick choose settle look listen guess stop come try make write remind suggest
  recommend describe translate answer share sing play need do_something
  (?:do|does|did|can|could|will|would|should|is|are|was|were|have|has|dont|isnt)_(?:you|u|i|we|it|there|this|that|they)
  eu a_gente meu minha me nos por_favor o_que oq qual quais quem como onde quando quanto quantos cade por_?que pq sera
  tudo_bem (?:conta|fala|diz|explica|ajuda)_(?:ai|pra|para|uma|um|outr[ao]|a_gente|mais|de_voce)
  conte fale diga explique ajude responde responda indica sugere recomenda escolhe olha vamos bora vem_(?:ca|aqui)
  (?:ta|esta)_ai e_verdade`);
/** These ask something of whoever is named after them, with no "you" and no question mark. */
const REQUEST = anyOf(`
  ${THANKS} (?:tell|give|help|show|teach)_(?:me|us) (?:me|nos)_(?:ajuda|conta|diz|fala|explica|ensina|indica)
  (?:o_que|oq)_(?:acha|achou) thats`);
/** Straight before her name, these make her the object of the sentence. */
const GOVERNS = anyOf(`
  about of with to for from by at on like than as and or if that is was does did has will can would the this
  ask asked tell told know knew meet met see saw love hate trust invite invited call called named heard believe prefer
  a o da do na no pra pro para pela pelo com sem sobre de que e ou se essa esse chama chamo conhece viu`);

const CALLED_ALONE = new RegExp(`^(?:${LEAD_IN} )*${HER}(?: please| por favor)?$`);
const CALLED_FIRST = new RegExp(`^(?:${LEAD_IN} )*${HER} ${OPENER}\\b`);
const GREETED = new RegExp(
  `^${anyOf(`${THANKS} he+y+ hi+ hello good_(?:morning|afternoon|evening|night) oi+e? ola ei e_?ai bom_dia boa_(?:tarde|noite)`)} ${HER}\\b`,
);
/** In "about that Ana" it is the pronoun that is governed, and in "that's Ana" she is being pointed at. */
const LAST = `(?:(?<!\\b(?:${GOVERNS}|thats))|(?<=\\b${anyOf("about of for with")} th(?:at|is))) ${HER}$`;
const CALLED_LAST = new RegExp(`(?:\\b${YOU}|^(?:${LEAD_IN} )*${REQUEST})\\b.*${LAST}`);
const CALLED_AFTER_ASKING = new RegExp(`^${OPENER}\\b.*${LAST}`);
const ONLY_LEADS_IN = new RegExp(`^(?:${LEAD_IN}(?: |$))*$`);
/** "Ben, Ana, and I went", "my friend, Ana, said so". */
const GOES_ON_ABOUT_HER = new RegExp(`^${anyOf("and_i and_me e_eu who que said says told disse falou")}\\b`);

const CLAUSE = /([^,.;:!?…\n()—–、。！？]+)([,.;:!?…\n()—–、。！？]*)/g;
const QUOTED = /"[^"\n]*"|“[^”\n]*”|^>.*$/gm;
/** Without its accent it would be an article. */
const VOCATIVE = /(?<!\p{L})[ôó]+ /giu;
const MENTION_WITH_S = /(@[\p{L}\p{M}]+)['’]s/giu;
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]/u;

/** Longest first: her name, her nickname, and the first word of each that is no title. */
function formsOf({ name, nickname = "" }: Named): string[][] {
  return [name, nickname]
    .map(words)
    .flatMap((whole) => [whole, whole.filter((word) => !TITLES.test(word)).slice(0, 1)])
    .filter((form) => form.length > 0)
    .sort((a, b) => b.length - a.length);
}

function patternOf(form: string[]): string {
  const edge = UNSPACED.test(form.join("")) ? "" : "[\\p{L}\\p{N}]";
  const spelled = form.join("[^\\p{L}\\p{N}\\n]{0,3}");
  // The last letter may be drawn out: "Anaaa".
  return edge ? `(?<!${edge})${spelled}+(?!${edge})` : spelled;
}

/** Folded, with her name marked. A member whose name holds hers, such as Ana Paula, is not her. */
function marked(text: string, persona: Named, members: string[]): string {
  const hers = new RegExp(formsOf(persona).map(patternOf).join("|") || "(?!)", "gu");
  const namesakes = members.filter((name) => fold(name).search(hers) >= 0 && words(name).length > 1);
  return namesakes
    .reduce((rest, name) => rest.replace(new RegExp(patternOf(words(name)), "gu"), "someone"), fold(text))
    .replace(hers, ` ${HER} `);
}

/** "hi Sam and Ana" calls her as "hi Ana" does. */
function withoutCompanions(clause: string, members: string[]): string {
  const names = members.flatMap((name) => [words(name).join(" "), words(name)[0] ?? ""]).filter(Boolean);
  const other = `(?:${[...names, "everyone", "all", "gente", "pessoal"].join("|")})`;
  return clause.replace(new RegExp(`(?<=^| )(?:${other} (?:and|e) ${HER}|${HER} (?:and|e) ${other})$`), HER);
}

/** `members` are the names in the room. */
export function addressesHer(text: string, persona: Named, members: string[]): boolean {
  const own = text.replace(QUOTED, " ").replace(VOCATIVE, "oi ").replace(MENTION_WITH_S, "$1");
  const said = marked(own, persona, members);
  if (new RegExp(`(?<![\\p{L}\\p{N}/])@ ${HER} `, "u").test(said)) return true;
  if (fold(text).includes(`@${fold(persona.name)}`) && words(persona.name).length === 0) return true;

  const clauses = [...said.replace(/\S+[./@]\s?HER \S*|HER [.@/]\w\S*/g, "").matchAll(CLAUSE)];
  const plainOf = (clause = ""): string => clause.match(/[\p{L}\p{N}]+/gu)?.join(" ") ?? "";
  return clauses.some(([, typed, ending = ""], index) => {
    const clause = plainOf(typed);
    if (CALLED_ALONE.test(withoutCompanions(clause, members))) {
      const [, next, nextEnding = ""] = clauses[index + 1] ?? [];
      const isFirst = ONLY_LEADS_IN.test(plainOf(clauses[index - 1]?.[1]));
      return isFirst || ending !== "," || nextEnding.includes("?") || !GOES_ON_ABOUT_HER.test(plainOf(next));
    }
    if (GREETED.test(clause) || CALLED_FIRST.test(clause) || CALLED_LAST.test(clause)) return true;
    return ending.includes("?") && (CALLED_AFTER_ASKING.test(clause) || isAskedOfHer(clause));
  });
}

/** Portuguese drops the pronoun ("Ana gosta de chá?"), and puts an article before someone who is spoken of. */
function isAskedOfHer(clause: string): boolean {
  return (
    clause.startsWith(`${HER} `) &&
    !/^\S+ (?:and|e|or|ou|is|was|has|said|told|\w+ed)\b|\b(?:she|her|ela|dela)\b/.test(clause)
  );
}

/** Recall would take her name for the subject of the question. */
export function withoutHerName(text: string, persona: Named): string {
  const names = new Set(formsOf(persona).flatMap((form) => (form.length === 1 ? form : [])));
  const rest = text.replace(/@?([\p{L}\p{M}\p{N}]+)(?!['’\p{L}\p{M}\p{N}])[,:]?/gu, (whole, word) =>
    names.has(fold(word)) ? "" : whole,
  );
  return rest.trim() || text;
}
