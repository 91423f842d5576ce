import { words } from "../../i18n/words.ts";

// A note may have all its nouns from a message and still be invented: "visited Paris" is not "Lives in Paris".

const anyWord = (list: string): RegExp =>
  new RegExp(`(?:^| )(?:${list.trim().replace(/\s+/g, "|").replaceAll("_", " ")})(?: |$)`);

/** How a note opens, and the words of which its source must then have one. */
const TIES: [RegExp, RegExp][] = [
  [
    /^(?:lives|is living|moved|mora|vive|esta morando|(?:se )?mudou)\b/,
    anyWord(`
      live[sd]? living move[sd]? moving relocat\\w+ based settled home house flat apartment rent\\w* here my our been_in
      mor[oa]\\w* viv[oe]\\w* mud\\w+ resid\\w+ casa apartamento ape? alug\\w+ aqui ca meu minha noss[oa]`),
  ],
  [
    /^(?:works|is working|trabalha|esta trabalhando)\b/,
    anyWord(`
      work\\w* job shifts? boss office hired employ\\w+ colleagues? coworkers? career started joined promot\\w+ im am as my living
      trabalh\\w+ tramp\\w+ emprego plantao turno chefe escritorio contrat\\w+ colegas? comecei entrei promovid[oa] sou como meu minha`),
  ],
  [
    /^(?:studies|is studying|estuda|esta estudando)\b/,
    anyWord(`
      stud\\w+ learn\\w* class(?:es)? course degree major\\w* school college uni\\w* exams? semester lessons? phd masters thesis
      estud\\w+ aprend\\w+ aulas? curs\\w+ faco facul\\w* escola provas? semestre periodo mestrado doutorado tcc`),
  ],
  [
    /^(?:likes|loves|enjoys|prefers|favou?rite|gosta|ama|adora|curte|prefere)\b/,
    anyWord(`
      lik(?:e[sd]?|ing) lov\\w+ enjoy\\w* prefer\\w* fav\\w* adore\\w* fan into obsess\\w+ addict\\w+ hooked best great amazing fun beats hobby passion\\w* happy
      gost\\w+ am(?:o|a|ei|ando) ador\\w+ curt\\w+ prefir\\w+ fa viciad[oa] apaixonad[oa] paixao melhor otim[oa] bo[ma] delicia feliz`),
  ],
  [
    /^(?:is (?:named|called)|(?:their )?name is|se chama|chama se|(?:o )?nome e)\b/,
    anyWord("name[sd]? call\\w* im am its this_is here go_by nome cham\\w+ sou aqui apelido"),
  ],
  [
    /^(?:has|owns|suffers|tem|possui|sofre)\b/,
    anyWord(`
      i im ive we my our me mine have having had got own been bought adopted diagnos\\w+ you your
      eu meus? minhas? noss[oa]s? tenho temos tive estou to sou fui sofro crio \\w+ei descobri voce vc seus? suas? teu tua`),
  ],
  [
    /^(?:is an?|e uma?)\b/,
    anyWord(`
      im am ive been being became become as work\\w* job my me we
      sou somos ser sendo virei tornei formei como trabalh\\w+ meu minha`),
  ],
];

const HAS = /^(?:has|owns|tem|possui)\b/;
const ENCOUNTER = anyWord(`
  saw seen met read heard watched noticed spotted passed visited dreamt dreamed
  vi conheci li ouvi assisti encontrei visitei sonhei`);
const OWN = anyWord("my our mine have has got meus? minhas? noss[oa]s? tenho temos");

// What makes a thing past or not yet so. A note has to keep it, in these words or others of the kind.
const BYGONE = anyWord(`
  used_to (?<!(?:have|has|ive)_)(?:lived|worked|studied) formerly former previously
  morava morei morou vivia trabalhava trabalhei trabalhou estudava estudei estudou costumava antigamente`);
const WISHED = anyWord(`
  want(?:s|ed)? wanna wish(?:es)? hop(?:es?|ing) might dream(?:s|ing)? (?:would|id)_(?:like|love) thinking_(?:of|about) consider(?:s|ing) plan(?:s|ning)? almost nearly
  quero? queria gostaria sonh[oa] talvez pens(?:o|a|ando)_em pretend[oe] planej[oa] desej[oa] quase`);
/** How many words before a thing a qualifier still bears on it. */
const QUALIFIER_REACH = 5;

/**
 * Whether the note ties the user to a thing as the message does. `lead` is the words of the clause before that
 * thing, and `setting` the whole statement with the question that it answers.
 */
export function keepsItsTie(note: string, lead: string[], setting: string): boolean {
  const [noted, said] = [words(note).join(" "), words(setting).join(" ")];
  const before = lead.slice(-QUALIFIER_REACH).join(" ");
  if (TIES.some(([opening, evidence]) => opening.test(noted) && !evidence.test(said))) return false;
  if (HAS.test(noted) && ENCOUNTER.test(before) && !ENCOUNTER.test(noted) && !OWN.test(before)) return false;
  return [BYGONE, WISHED].every((qualifier) => !qualifier.test(before) || qualifier.test(noted));
}
