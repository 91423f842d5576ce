import { FUNCTION_WORDS } from "../../../../i18n/function-words.ts";
import { entries } from "../plain.ts";

/** Given names that are not also everyday words, so that they can be told in lower case. */
export const GIVEN_NAMES = new Set(
  entries(`
  aaron abby adam adriana adriano afonso ahmed aisha alan alberto alessandra alex alexandre alice aline alison amanda amelia amy ana anderson andre andrea andreia andrew
  andy angela anna anne anthony antonio arthur artur ashley ava barbara beatriz becky ben benjamin bernardo beth bia bianca brandon brenda brian bruna bruno caio caleb
  callum camila carla carlos carol carolina caroline catarina catherine cecilia charles charlie charlotte chloe chris cida claire clara claudia claudio connor cristina
  dan dani daniel daniela danny dave davi david debora denise derek diana diego diogo douglas duarte duda dudu dylan eduarda eduardo edward elaine elena eli elisa
  elizabeth ella ellie emily emma enzo eric erica erin ethan eva evan fabiana fabio fatima felipe fernanda fernando filipa filipe finn flavia francisca francisco fred gabi
  gabriel gabriela gary george gemma giovana goncalo greg gui guilherme gustavo hannah harry heitor helen helena heloisa henrique henry hugo ian igor ines isaac isabel
  isabela isabella isla ivan jack jacob jake james jamie jane janet jason jeff jen jennifer jenny jess jessica jim joana joao joe john jon jonathan jordan jorge jose
  joseph josh ju julia juliana julie julio justin karen karina kate katie kayla keith kelly kevin kim kyle lara larissa laura lauren leandro leah leo leonardo leonor
  leticia lewis liam lily linda lisa livia liz logan lorena louise luan luana lucas lucia luciana lucy luis luisa luiz luiza luke luna madalena maddie manu manuel manuela
  marcela marcelo marcia marcio marco marcos marcus margaret margarida mari maria mariana marina mario marta martha martin mary mateus matheus matilde matt matthew
  maya megan mel melissa mia michael michelle miguel mike milo mohammed molly monica murilo nadia naomi natalia natalie nate nathan neil nick nicole nina noah nora nuno
  oliver olivia ollie omar oscar otavio owen pam patricia patrick paul paula paulo pedro pete peter phil priscila priya rachel rafa rafael rafaela raj raquel rebecca renan
  renata renato ricardo richard rita robert roberta roberto rodrigo rogerio ronaldo rosie rui ruth ryan sabrina sally sam samantha samuel sandra sara sarah scott sean
  sergio sharon silvia simon simone sofia sonia sophia sophie steph stephanie steve steven susan susana tania tatiana teresa tess thais theo thiago thomas tiago tim tina
  tom tomas tommy tony tyler valentina vanessa vasco vera victor victoria vinicius vitor viviane wagner wesley william yasmin zach zara zoe`),
);

/** Words that can stand where a name would. */
export const NOT_NAMES = new Set([
  ...FUNCTION_WORDS.en,
  ...FUNCTION_WORDS.pt,
  ...entries(`
  always never often sometimes usually once again almost even ever today tonight yesterday tomorrow now later back last next first time too maybe
  monday tuesday wednesday thursday friday saturday sunday january february march july august september october november december christmas
  got went came took made said told left kept ate threw broke found gave sent bought brought met ran fell lost won put let cut hit bit woke slept sat had
  get go come take make say keep eat love like hate need want think know live work call cry stay look feel play use help
  same cold hot warm quiet sunny raining snowing morning evening night midnight nice lonely hungry alone nearly summer winter spring autumn
  good fine great bad sorry sure tired happy sad sick home old young new little big crazy weird stupid silly boring common long short hard easy real wrong
  tongue bed bowl carrier collar toy monitor side somehow apparently still since yet anyway
  goodnight goodbye bye nope classified unknown anonymous tchau
  nothing something anything everything whatever none nobody secret private names name food hair house room car birthday friend dead alive asleep free busy ready done
  english american british irish canadian australian scottish welsh indian brazilian portuguese french german italian spanish mexican chinese japanese
  muslim christian catholic jewish hindu buddhist god
  sempre nunca ainda agora hoje ontem amanha quase tambem mesmo mesma novo nova velho velha mais menos bem mal todo toda tudo nada ninguem aqui vezes
  vive mora fica anda faz fez diz disse quer quis vem veio sabe pode deve acha ama adora odeia gosta fala liga manda passa come dorme chora trabalha estuda vai tem teve deu
  acaba precisa parece continua costuma chama late querido querida lindo amado amada pequeno pequena feio estranho comum dificil segredo sujo
  segunda terca quarta quinta sexta sabado domingo depois antes nome verdade serio assim unico unica primeiro primeira doente favor`),
]);
