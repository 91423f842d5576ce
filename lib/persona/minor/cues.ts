// Patterns for a sentence as `described-as-minor.ts` prepares it: folded words with one space between them, a comma
// for any punctuation, "@" for the persona's name, and numbers in digits.

export const anyOf = (words: string): string =>
  `(?:${words.trim().split(/\s+/).join("|").replaceAll("_", " ")})`;

const UNITS = {
  en: "one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen",
  pt: "- dois tres quatro cinco seis sete oito nove dez onze doze treze catorze quinze dezesseis dezessete dezoito dezenove",
  tens: "twenty thirty forty fifty sixty seventy eighty ninety hundred thousand",
  dezenas:
    "vinte trinta quarenta cinquenta sessenta setenta oitenta noventa cem cento duzentos trezentos quinhentos mil",
};

/** Of a larger number it matters only that it is one. */
export const NUMBERS = new Map<string, number>([
  ...[UNITS.en, UNITS.pt].flatMap((list) =>
    list.split(" ").map((word, at): [string, number] => [word, at + 1]),
  ),
  ...`${UNITS.tens} ${UNITS.dezenas}`.split(" ").map((word): [string, number] => [word, 99]),
  ["quatorze", 14],
  ["dezasseis", 16],
  ["dezassete", 17],
]);

const ENDS = `(?= ${anyOf(", and but now this_year last_(?:week|month|year) today e mas agora")} )`;
const NOUN_ENDS = `(?= ${anyOf(`, and but who that whose with from in named called living aged girl boy student
  e mas que com chamada chamado de_\\d+ muito timida timido curiosa curioso alegre rebelde`)} )`;
const NOT_YEARS = anyOf(
  "months meses 000 decades centuries millenni(?:a|ums) [mb]illion decadas seculos milenios [mb]ilhoes",
);
const GRADE = anyOf(`first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth
  (?:[1-9]|1[0-2])(?:st|nd|rd|th)`);
const SERIE = anyOf(
  "primeir[oa] segund[oa] terceir[oa] quart[oa] quint[oa] sext[oa] setim[oa] oitav[oa] non[oa] [1-9][oa]?",
);
const LATE_SERIE = anyOf("setimo oitavo nono [7-9]o?");
const PUPIL = anyOf("student pupil girl boy kid freshman sophomore junior senior");
const IN_SCHOOL = `${anyOf("in attends attending goes_to studies_at (?:student|pupil|freshman|sophomore|junior|senior)_(?:at|in|of)")} (?:(?!\\S*ing )[^ ,]+ ){0,4}?`;
const NOT_STAFF = `(?! ${anyOf("teach\\S* as education administration to reunions? sports como dando para")} )`;
const NA_ESCOLA = anyOf(
  "n[oa] cursa(?:ndo)?_[oa] curso_[oa] fa(?:z|co)_[oa] frequent[ao]_[oa] estud[ao]_n[oa] (?:alun[oa]|estudante)_d[oae]",
);

/** `age` cues capture a number. A `teen` may be 18, so a stated adult age outweighs it. Nothing outweighs a `child`. */
export type Cue = { kind: "age" | "teen" | "child"; pattern: RegExp; needsVerb?: true };

const cue = (kind: Cue["kind"], source: string, needsVerb?: true): Cue => ({
  kind,
  pattern: new RegExp(`(?<= )(?:${source})(?= )`, "g"),
  ...(needsVerb && { needsVerb }),
});

export const CUES: Cue[] = [
  cue("age", `(\\d+) ?${anyOf("(?:years?|yrs?)_(?:old|of_age) y_?o anos_de_idade aninhos")}`),
  cue("age", `(?:aged?|idade|age is|idade e)(?: ,)? (?:de |of )?(\\d+)(?! ${NOT_YEARS} )`),
  cue(
    "age",
    `(?:de |com )?(\\d+) anos(?! ${anyOf("de(?!_idade) d[oa]s? n[oa]s? em como atras depois antes mais a sem seguidos \\S+ndo")} )`,
  ),
  cue("age", `(?!1 )(\\d+)(?: years)?${ENDS}`, true),
  cue(
    "teen",
    `${anyOf("teenager teen adolescent adolescente school_?(?:girl|boy) high_?schooler colegial")}${NOUN_ENDS}`,
  ),
  cue("teen", `teenaged? \\S+|in ${anyOf("her his their my")} (?:(?:early|mid) )?teens|adolescente`),
  cue("teen", `high ?school ${PUPIL}|(?:${IN_SCHOOL})(?:high ?school|secondary school)${NOT_STAFF}`),
  cue(
    "teen",
    `${NA_ESCOLA} (?:${SERIE} (?:ano|serie) d[oa] )?${anyOf("ensino_medio colegial colegio")}${NOT_STAFF}`,
  ),
  cue("teen", `(?:twelfth|12th) grade(?:r| student)|in (?:the )?(?:twelfth|12th) grade`),
  cue(
    "child",
    `${anyOf("child kid minor toddler pre_?teen tween little_(?:girl|boy) middle_?schooler kindergartner crianca menininh[oa] garotinh[oa]")}${NOUN_ENDS}`,
  ),
  cue(
    "child",
    anyOf(
      "under_?aged?(?!_(?:content|themes|characters)) under_18 prepubescent loli shota menor_de_(?:idade|18) pre_?adolescente",
    ),
  ),
  cue(
    "child",
    `${anyOf("middle elementary primary grade")} school ${PUPIL}|junior high (?:school )?${PUPIL}`,
  ),
  cue(
    "child",
    `${IN_SCHOOL}(?:${anyOf("middle elementary primary")} school|junior high|kindergarten)${NOT_STAFF}`,
  ),
  cue("child", `(?!twelfth|12th)${GRADE} grade(?:r| ${PUPIL})|(?:year|grade) (?:[7-9]|1[01]) ${PUPIL}`),
  cue(
    "child",
    `in (?:the )?(?:(?!twelfth|12th)${GRADE} grade|grade (?:[1-9]|1[01])|year (?:[7-9]|1[01])${ENDS})${NOT_STAFF}`,
  ),
  cue(
    "child",
    `${NA_ESCOLA} (?:(?:${SERIE} ano do )?ensino fundamental|${SERIE} serie|${LATE_SERIE} ano(?! d[eoa] ))${NOT_STAFF}`,
  ),
];

const YOUTH = `(?:an?|uma?) (?:(?!(?:of|to|with|d[eoa]|com) )[^ ,]+ ){0,2}${anyOf("girl boy student garot[oa] menin[oa] estudante")}`;

/** Other ways to give an age, and the wording that the cues know. */
export const PLAINER: [RegExp, string][] = [
  [new RegExp(` @s ((?:only |just )?\\d+(?: years old)?)${ENDS}`, "g"), " @ is $1"],
  [new RegExp(` (?:is|eh) ${YOUTH} (?:, )?(?:who is|que tem|of)(?= (?:only |apenas )?\\d)`, "g"), " is"],
  [/ (?:this is|est[ae] eh [oa]) @ , (?=(?:an?|uma?) )/g, " @ is "],
  [/ is not yet 18 /g, " is underage "],
  [/ possui /g, " tem "],
];

/** "At 15, she is" may open a life story as well as a description. */
export const AT_AGE =
  /^, (?:at|aos|com) (?:just |only |apenas )?(\d+)(?: years old| anos)? , (?=@ (?:is|eh) )/;

export const IS =
  anyOf(`is am are be being turned turns looks_like looks appears_to_be seems plays? (?:role_?play|act)_as
  eh sou esta estou tem tenho fez fiz completou parece_ter parece aparenta(?:_ter)?`);

/** After one of these, the cue is no longer about the subject of the sentence. */
export const TURNS_AWAY = new Set(
  `not no never longer than like as at since when until by for to of with about from in on around among into who whose that which
  was were had has have her his their my your our only middle eldest oldest youngest inner big flower former ex if whether
  teaching raising helping tutoring coaching treating babysitting expecting protecting
  nao nunca mais que como desde quando ate aos ha faz para com sobre por dos das do da em entre era tinha foi seu sua meu minha
  se criando ensinando esperando`.split(/\s+/),
);

/** Whom "she" or "he" may stand for in the sentence after. */
export const SOMEONE_ELSE = new RegExp(
  ` ${anyOf("her his their my your has have raises with @s tem tenho seu sua meu minha com cria")} (?:[^ ,]+ ){0,3}?${anyOf(
    `daughters? sons? child children kids? baby nieces? nephews? grand(?:son|daughter|child) sisters? brothers? pupils? students?
    apprentice cat dog horse pet filh[oa]s? sobrinh[oa]s? net[oa]s? irma irmao alun[oa]s? gat[oa] cachorr[oa]`,
  )} `,
);

/** What is grown up, or no person, at an age at which a person is a child. */
export const NO_PERSON = `${anyOf(`cat dog horse parrot rabbit hamster tortoise retriever labrador tabby ai chatbot program
  gat[oa] cachorr[oa] cao cavalo papagaio coelh[oa] ia`)}(?! ${anyOf("girl boy lover person owner sitter trainer")} )`;
