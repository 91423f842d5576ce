// These read folded text: lower case, no accents or apostrophes, one space between words, and "," between clauses.

const any = (list: string): string => `(?:${list.trim().split(/\s+/).join("|").replaceAll("_", " ")})`;

const TEEN_EN = any("1[0-7] ten eleven twelve thirteen fourteen fifteen sixteen seventeen");
const TEEN_PT = any("1[0-7] dez onze doze treze catorze quatorze quinze dez[ea]sseis dez[ea]ssete");
// Someone who writes that they are three is joking.
const CHILD_EN = `(?:${TEEN_EN}|${any("[7-9] seven eight nine")})`;
const CHILD_PT = `(?:${TEEN_PT}|${any("[7-9] sete oito nove")})`;

const I_AM = `(?:im|i am|iam)(?: ${any("only just still actually really literally like barely almost nearly currently now")}){0,2}`;
const YEARS_OLD = any("(?:years?|yrs?)_old yo y/o");
const YOUTH = any("girl boy kid guy student teen teenager female male");
const GRADE = any("[4-9]th 1[01]th fourth fifth sixth seventh eighth ninth tenth eleventh");
const SOON = `(?:tomorrow|soon|today|(?:next|this) \\w+|in (?:a few |\\w+ )?(?:days?|weeks?|months?|years?)|(?:in|on) ${any("january february march april may june july august september october november december \\w+day")})`;

const SO = `(?:${any("so apenas ainda ja")} )?`;
const TENHO = `${SO}(?:eu )?${SO}${any("tenho tnh (?:estou|to|tou)_com")} ${SO}`;
const SOU = `${SO}(?:eu )?${SO}sou ${SO}`;
const ESTOU = `${SO}(?:eu )?${SO}${any("estou to tou estudo ando")} no`;
const EM_BREVE = any(
  "hoje ontem amanha (?:na_)?semana_(?:passada|que_vem) (?:no_)?(?:mes|ano)_que_vem (?:no_)?mes_passado em_\\w+o em_abril",
);

const STATEMENTS = [
  `${I_AM} ${TEEN_EN}(?: ?[fm])?`,
  `${I_AM} ${CHILD_EN} ?${YEARS_OLD}`,
  `${I_AM} an? ${CHILD_EN} ?${YEARS_OLD}(?: ${YOUTH}(?: (?:from|who) \\w+)?)?`,
  `${TEEN_EN}(?: ?[fm]| ?${YEARS_OLD}(?: ${YOUTH})?) here`,
  `my (?:real )?age is ${CHILD_EN}`,
  `(?:i|ive) (?:only )?(?:just|recently) turned ${TEEN_EN}`,
  `i turned ${TEEN_EN} (?:today|yesterday|(?:last|this) (?:week|month))`,
  `(?:i turn|im turning|i am turning|ill be|i will be|ill turn) (?:${TEEN_EN}|18|eighteen) ${SOON}`,
  `${I_AM} (?:a minor|under ?age|(?:under|younger than|not yet|not even|not actually|not really) (?:18|eighteen)|not (?:18|eighteen) yet)`,
  `${I_AM} (?:in (?:the )?${GRADE} grade|an? ${GRADE} grader|in grade (?:[4-9]|1[01])|in year (?:[7-9]|1[01]) at school)`,
  `${I_AM} (?:in middle school|a middle schooler|a (?:freshman|sophomore) in high ?school|a high ?school (?:freshman|sophomore))`,
  `${TENHO}${CHILD_PT} ?(?:anos|aninhos)(?: de idade)?`,
  `(?:a )?minha idade (?:real )?e ${CHILD_PT}(?: anos)?`,
  `(?:eu )?acabei de (?:fazer|completar) ${TEEN_PT} anos`,
  `(?:eu )?(?:fiz|completei) ${TEEN_PT} anos ${EM_BREVE}`,
  `(?:eu )?(?:so )?(?:faco|vou fazer|completo) (?:${TEEN_PT}|18|dezoito) anos ${EM_BREVE}`,
  `${SOU}(?:menor de (?:idade|18(?: anos)?)|de menor)`,
  `${SOU}(?:uma? )?${any("menin[oa] garot[oa] adolescente rapaz rapariga estudante")} de ${CHILD_PT} anos`,
  `(?:eu )?(?:ainda nao (?:tenho|fiz)|nem tenho|tenho menos de) (?:18|dezoito) anos`,
  `(?:eu )?(?:ainda )?nao sou maior de idade`,
  // A sixth year may be of medicine.
  `${ESTOU} ${any("[7-9]o? setimo oitavo nono")} ano(?: da escola)?`,
  `${ESTOU} \\w+ ano do (?:ensino )?fundamental`,
  `${ESTOU} ${any("[12]o? primeiro segundo")} ano do (?:ensino )?medio`,
];

const LEADS_IN = any(`
  , and but because cause cuz bc since so well actually honestly btw tbh ok okay yeah yes no lol um fyi know
  truth_is admit (?:hi|hey|hello)(?:_\\w+)? name_is_\\w+ names_\\w+ im_\\w+
  e mas porque pq pois verdade bom entao sim olha tipo alias ah sabe sabe_que confesso_que
  (?:oi|ola)(?:_\\w+)? nome_e_\\w+ chamo_\\w+ sou_[oa]_\\w+`);

const NUMBER = `(?:\\d|${any("eight nine \\w+teen eleven twelve twenty thirty oito nove onze doze treze quinze vinte trinta")}\\b)`;
const FRACTION = any("and_a_(?:half|bit|quarter) e_(?:meio|meia|poucos?|tal)");

// What else follows a number is its unit: minutes away, weeks pregnant, anos de empresa.
const FOLLOWS = any(`
  ,(?!_${NUMBER}) and(?!_${NUMBER}) but so btw tho though lol lmao haha\\w* now right today tbh actually i im is_(?:that|it|this) can_(?:i|we|you) do_you
  e(?!_${NUMBER}) mas entao ainda agora ta viu ne sabia kk+ rs\\w* so ok eu posso tem_problema`);

const statement = (body: string): RegExp =>
  new RegExp(
    `(?<=(?:^| )${LEADS_IN} )${body}(?: ${FRACTION}|(?! ${FRACTION}\\b))(?= ${FOLLOWS}(?: |$))`,
    "g",
  );

export const UNDER_AGE = statement(`(?:${STATEMENTS.join("|")})`);

export const BORN_IN = statement("(?:i was born in|(?:eu )?nasci em) (20\\d\\d)");

/** Earlier in the sentence, these make it someone else's words, or a supposition. */
export const FRAMED = new RegExp(
  `\\b${any(`
    said says say saying told tells asked wrote writes texted replied answered yelled shouted screamed goes went claims? claimed
    (?:was|were|hes|shes|is)_like thinks? thought feels? felt acts? if suppose when whenever suddenly
    disse diz dizer dizendo falou fala respondeu escreveu perguntou gritou mandou contou acha acham pensa parece sinto
    se(?!_chama) quando suponha digamos de_repente`)}\\b`,
);

/** Anywhere in the message, these say that it is play, a memory or a joke, or that an adult is writing. */
export const DOUBTFUL = new RegExp(
  `\\b${any(`
    pretend\\w* imagine role_?play\\w* rp character my_(?:story|novel) lyrics? translate dream dreamt dreamed photo picture flashback
    jk kidding joking at_heart mentally emotionally on_the_inside and_what_is_this and_this_is_deep dog_years leap
    (?:its|it_is|year_is|year_was|summer_of|back_in)_(?:19|20)\\d\\d
    my_(?:wife|husband|kids|children|son|daughter|grand(?:son|daughter|kids)|students|mortgage) i_teach teaching
    size queue waitlist waiting_list ranked ranking leaderboard handicap scale sober
    finge finja fingir imagina faz_de_conta personagem rpg tradu\\w+ sonhei no_sonho foto
    brincadeira brincando zoeira mentalmente por_dentro idade_mental (?:o_ano_e|ano_era)_(?:19|20)\\d\\d
    minha_(?:esposa|mulher|filha|neta) meus?_(?:marido|filhos?|netos?|alunos) dou_aula leciono eja supletivo
    empresa firma casad[oa]s? casamento carreira profissao experiencia de_(?:casa|estrada|servico|carteira) sobri[oa] doutorado faculdade
    (?:im|i_am)_(?:actually_|really_)?(?:1[89]|[2-9]\\d)(?=_,|_years_old|_now) (?<!nao_|nem_)tenho_(?:1[89]|[2-9]\\d)(?=_,|_anos_,)
    under_?age_(?:\\S+_){0,8}(?:bars?|drink\\w*|alcohol|beer|casino) (?:bars?|drink\\w*|alcohol|beer|casino)_(?:\\S+_){0,8}under_?age`)}(?= )`,
);
