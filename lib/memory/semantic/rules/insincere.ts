import type { Localized } from "../../../i18n/locale.ts";
import { anyOf, holding } from "./plain.ts";

// Signs that words are not a sincere statement. All are tested on folded words with single spaces between.
// They hold both languages, since a short message's language is often misjudged.

const NOISE = anyOf(`
  lol lmao ha(?:ha)+h? he(?:he)+ k{2,} (?:rs)+ ok okay oh ah nah nope no nao well so and but also btw hey hi wait anyway um
  obviously ofc sorry relax calma e mas entao ai oi ei pera gente po mano ne ta viu ana amiga amor`);
const LEAD = `^(?:${NOISE} ){0,4}`;

const JUST_KIDDING = anyOf(`
  jk j_k (?:(?:im|i_am|i_was|was)_)?(?:just|only)_(?:kidding|joking|messing(?:_with_(?:you|u))?|playing_with_you) (?:im|i_am|i_was)_(?:kidding|joking|lying)
  (?:that|it)_was_a_(?:joke|lie) (?:its|thats)_(?:a_joke|a_lie) i_made_(?:that|it)_up sike sqn so_que_nao brinks
  (?:to|tou|estou|tava|estava)_(?:so_)?(?:brincando|zoando|zuando|mentindo|a_brincar|a_gozar|de_brincadeira|na_brincadeira)(?!_com_(?:[oa]s?|meu|minha))`);
/** Everyday words too, so they count only at the edge of a clause. */
const KIDDING = `(?:(?:era|foi|e) )?${anyOf("kidding joking joke psych i_lied not_true brincadeira brincadeirinha mentira mentirinha menti zoeira zueira zoas pegadinha")}`;
const NOT_KIDDING =
  "(?<!\\b(?:not|no|a|youre|you|be|are|ur|sem|de|uma|da|na|que|nao|nao e|nao era|parece|odeio|detesto|keeps?|was|is|always|inside|bad) )";

export const JOKE = new RegExp(
  `${NOT_KIDDING}\\b(?:${JUST_KIDDING}\\b|${KIDDING}(?: ${NOISE}){0,4}$)|${LEAD}${KIDDING} (?:${NOISE} )*(?:eu|sou|moro|tenho|na verdade|i|im)\\b`,
);
/** A clause that opens so takes back the sentence before it. */
export const OPENS_WITH_JOKE = new RegExp(`${LEAD}(?:${JUST_KIDDING}|${KIDDING})\\b`);
export const ONLY_JOKE = new RegExp(
  `${LEAD}(?:(?:${JUST_KIDDING}|(?<!\\bno )${KIDDING})(?: ${NOISE}){0,4}(?: |$)){1,3}$`,
);

export const SARCASM =
  /^(?:yeah (?:right|yeah|sure)|(?:oh )?sure and|aham e|ata e|ah ta e|(?:sim |ta bom |claro |pois )e eu sou)\b|\b(?:yeah right|said no one ever)$/;

const AUXILIARY =
  "(?:do|does|did|is|are|was|were|can|could|should|would|will|have|has|am|r|dont|didnt|isnt|arent|wont|wouldnt)";

/** How a question opens, with or without its mark. */
export const QUESTION: Localized<RegExp> = {
  en: new RegExp(
    `${LEAD}(?:(?:what|where|when|why|how|who|which)(?: (?!i\\b|im\\b|we\\b|a\\b|my\\b)\\w+){0,2} ${AUXILIARY}\\b|(?:whats|wheres|hows|whos|wyd|hbu|wbu|what about|how about|how come|any (?:ideas|tips|advice))\\b` +
      `|${AUXILIARY} (?:you|u|i|we|they|he|she|there|anyone|ur|your)\\b|(?:is|does|was|will|should|would|can) (?:it|that|this|my)\\b|(?:you|u) (?:think|reckon)\\b)`,
  ),
  pt: new RegExp(
    `${LEAD}(?:qual|quais|quant[oa]s?(?! (?:a|ao|mais))|cade|sera|onde|aonde|de onde|(?:o que|oq|o q|quem|como|quando|por que|pq) (?:e que|vc|voce|tu|ce|sera|eu (?:faco|devo|posso)|faco|devo|posso|achas?|fala|se)|` +
      "sabia|sabias|(?:vc|voce|tu|ce) (?:sabia|sabe|acha|achas|lembra|tem|gosta|ja|conhece|mora)|achas|devo|(?:eu )?tenho cara)\\b",
  ),
};

/** A question in the imperative: "tell me about lupus" says no more of them than "what is lupus?". */
export const REQUEST = new RegExp(
  `${LEAD}(?:please |por favor )?${anyOf(`
    (?:tell|teach|show|give|find|send)_me explain describe define summari[sz]e recommend suggest talk_(?:to_me_)?about write_(?:me|an?|about)
    lets_talk_about i_(?:want_to|wanna|need_to)_(?:know|hear) (?:me_)?(?:fal|cont)[ae]_(?:me_)?(?:tudo|mais|sobre|d[eoa]|um_pouco|algo|uma)
    (?:me_)?(?:explica|explique|ensina|ensine|descreva|descreve|recomenda|recomende|indica|indique|sugira|sugere|resuma|escreva)
    me_(?:diz|diga|mostra) vamos_falar quero_saber`)}\\b(?!.*\\b(?:my|our|meus?|minhas?)\\b)`,
);

/** What follows is not real until the sentence turns ("but") or ends. */
export const UNREAL = holding(`
  (?<!(?:sorry|even|as|know|idk|sure|remember|dunno)_)if(?!_(?:you_ask|that_makes|you_must|im_honest|you_were_wondering|anything|you_can_believe))
  unless wish i_hope hopefully would(?!_(?:not_)?(?:say|believe)) id_(?!say)\\w+ maybe might perhaps someday one_day_i(?:ll|_will)?
  (?<!never_)(?:thought|was_sure|was_afraid|was_scared)_(?:that_)?(?:i|we)(?=_(?:was|were|had)) (?<!nunca_)(?:achei|pensei|achava)_(?:que|q)_(?:eu_)?(?:ia|tinha|tava|estava|era)
  i_(?:almost|nearly) its_not_like not_that_i as_if dream(?:t|ed) (?:a|my|the)_(?:dream|nightmare)_(?:that|where|last|i) in_my_dreams?
  in_(?:another|my_next|a_past)_life (?:in|on)_(?:my|the|this|our)_(?:\\w+_)?(?:game|save|novel|story|campaign|fanfic|rpg)
  in_(?:the_)?(?:sims|minecraft|skyrim|stardew|animal_crossing|dnd|gta) my_(?:\\w+_)?character
  (?<!(?:sei|desculpa|lembro|mesmo)_)se_(?:eu|a_gente|um_dia) se_\\w+(?:sse|ssemos) caso_eu quem_me_dera quem_dera tomara oxala talvez quem_sabe
  queria(?!_(?:te_)?(?:contar|dizer|falar|avisar)) gostaria gostava_de_(?:ter|ser|morar|viver) adoraria seria teria moraria daria sonhei
  qualquer_dia um_dia_(?:eu_)?(?:vou|ainda|quero) quase_(?:que_)?\\w+(?:ei|ui) nao_e_que_eu em_outra_vida meu_personagem minha_personagem
  n[oa]_(?:meu_|minha_)?(?:sonho|the_sims|sims|minecraft|rpg|gta|fanfic) no_(?:meu_)?jogo_(?:eu|sou|tenho)
  n[oa]_(?:meu|minha|noss[oa])_(?:livro|romance|conto|historia|campanha|save)`);

/** Nothing after these in the message is the user's own life. */
export const SUPPOSING = holding(`
  (?<!(?:cant|cannot|can|you|just)_)imagine (?<!i_)suppose supposing what_if (?:lets|^)_?say_(?:that_)?i(?:m)? hypothetically translate how_do_(?:you|i|u)_say
  (?<!(?:nao|nem|voce|vc)_)imagina(?!$) suponha supondo suponhamos digamos e_se_eu hipoteticamente traduz traduza como_(?:se_)?(?:fala|diz)`);

export const OPENS_PLAY = new RegExp(
  `${LEAD}(?:(?:can|could) (?:you|we|u) |please |now |agora )?(?:pretend|act as|act like|roleplay|role play|finge|finja|faz de conta|faca de conta)\\b|\\b${anyOf(`
    lets_(?:pretend|roleplay|role_play|rp|do_an?_(?:roleplay|role_play|rp)) (?:wanna|want_to)_(?:roleplay|role_play|rp) ill_(?:be|play)_(?:an?|the)_\\w+_and_(?:you|u)
    (?:you|u)_(?:be|play)_(?:an?|the|my)_\\w+_and_(?:i|ill|im) (?:vamos|bora)_(?:fingir|fazer_de_conta|brincar_de|brincar_que|(?:fazer|jogar)_(?:um_)?(?:rp|rpg|roleplay))`)}\\b`,
);

export const ENDS_PLAY = holding(`
  ooc out_of_character (?:stop|end|quit|enough|done|no_more)_(?:\\w+_){0,2}(?:pretending|roleplay|roleplaying|role_play|rp|playing|game) back_to_(?:reality|real_life|normal)
  in_real_life irl for_real_(?:now|though|tho) seriously_(?:now|though|tho) (?:ok|okay|but)_seriously fora_do_personagem na_vida_real falando_serio agora_(?:e_|a_)?serio
  (?:chega|para|parar|fim|acabou|cansei)_(?:\\w+_){0,2}(?:fingir|brincar|brincadeira|rp|rpg|roleplay|jogo) voltando_a_realidade`);

/** Somebody else's words or belief. A doctor's are how people learn their own facts. */
export const REPORTED = new RegExp(
  `(?<!\\b(?:i|ive|eu|te|ja|doctor|doc|dr|vet|gp|dentist|therapist|medic[oa]|psiquiatra|veterinari[oa]|dentista)(?: \\w+)? )(?<!^)\\b${anyOf(`
    (?:said|says|saying|claims|thinks|thought|assumes|assumed|believes|told_\\w+|tells_\\w+|goes|was_like)_(?:that|i|im|ive|id|my|we|he|hes|she|shes|they)
    (?:people|they|you|u)_(?:think|say|assume) (?:disse|diz|dizem|falou|fala|contou|acha|acham|achou|pensa|pensam|pensou|jura)_(?:que|q|assim|eu)`)}\\b`,
);

/** *Actions* that people mix into ordinary talk. Any other opens a scene. */
export const GESTURE = holding(`
  hugs? sighs? waves? laughs? smiles? cries crying sobs? blush(?:es)? yawns? shrugs? nods? winks? grins? giggles? facepalms? screams? coughs? sips? groans? kiss(?:es)?
  abrac\\w+ suspir\\w+ acen\\w+ risos? ri rindo sorri\\w* chor\\w+ bocej\\w+ beij\\w+ grit\\w+`);
