import { anywhere, atStart, wordSet } from "../../i18n/lists.ts";
import { type Clause, isContent, isSubject } from "./clauses.ts";
import { LIFE_EVENTS } from "./vocabulary.ts";

/** Words for the chat itself: its language, its replies, its devices and its manners. */
const CHAT_WORDS = wordSet(`
  english portuguese spanish language speak spoke spoken translate translation switch switched switching reply replies replied
  replying answer answers answered answering respond responded responding response responses message messages text texts write wrote
  writing written type typed typing typo typos autocorrect spelling spell misspelled sent send repeat repeated repeating robot robotic bot
  chatbot machine formal emoji emojis listen listening ignore ignored ignoring understood misunderstood confused confusing slow slower
  shorter simpler rude useless dumb nonsense generic vague boring helpful unhelpful helped attention focus lag laggy glitch glitching
  alo chat msg languages load loading polite educada gringa carregar carregando summarize resumir spam broken word words sentence paragraph paragraphs list lists bullet keyboard finger fingers caps thanks thank thx ty cheers appreciate appreciated
  welcome gotcha noted hilarious laughing laugh rofl lmfao joke joking kidding jk nevermind nvm bye goodbye goodnight afternoon yo sup
  hiya heya howdy apologies apologize apologise ana asked said saying meant sense wrong sorry oops whoops explanation explaining
  ingles portugues espanhol idioma lingua traduz traduzir traducao responde responder respondeu respondendo respondeste responda
  resposta respostas mensagem mensagens texto textao escreve escreva escrever escrevi escreveu escrevendo digitei digitar digitando
  digitacao corretor autocorretor gralha mandei enviei repete repetir repetindo repetiu repetitiva robo maquina ouvindo ouvir escutando
  ignorou ignorando entendeu entendendo percebi percebeste perceber confusa confuso lenta lento devagar curta curtas curto longa longas longo
  comprida grossa burra inutil generica chata ajudou atencao presta prestando travou travando travada bugou bugada palavra palavras frase
  teclado dedo obrigada obrigado obrigadao obg brigado brigada brigadao valeu vlw agradeco engracado engracada rindo rir ri piada brincadeira brincando
  zoeira esquece tchau xau adeus salve desculpa desculpe perdao ops perguntei pedi errei errado errada engano enganei explicacao brasileiro
`);

/** These are of the chat even beside a word that is not: "such a dry answer", "this app keeps freezing". */
const SURE_CHAT_WORDS = wordSet(`
  answer answers reply replies response responses message msg emoji emojis typo typos english portuguese chat text
  resposta respostas mensagem textao texto digitei ingles portugues
`);

/** These say that whatever else the message holds is happening beside the chat. */
const INTERRUPTION = anywhere(`
  brb, afk, bbl, gtg, g2g, ttyl, (one|1|a|just a|two|2) (sec|secs)$, (one|1) (sec|second|moment|min|minute)
  (just|wait|gimme|give me) (a|one|two|five|\\d+) (sec|secs|second|moment|min|mins|minute|minutes)
  ^(ok |oh |sorry )?(hold|hang) (on|up), ^(\\d+|one|two|five) (secs?|mins?|minutes?|minutos?|seg)$, be (right )?back, back in (a|\\d+|five|ten), ^(k |ok |okay |and |alright |sorry )?(im |i am )?back( now| again)?$
  (gotta|got to|have to|need to) (go|run)$, let me (just )?(grab|get|check|answer|plug|put|take), at the door, doorbell
  (phone|kettle|timer) (is )?(ringing|rang|boiling), (wifi|internet|signal|connection) (just )?(dropped|cut out|died), did (that|it|this) (send|go through), (this|the) (app|chat) (is|keeps|froze|crashed|just), (battery|phone) (is )?(dying|about to die), (on|across|over) (the|my) keyboard
  wrong (chat|person|window), (not|wasnt) (meant )?for you, ignore (that|this), autocorrect, typo, fat fingers
  pera(i|e)?, perai, calma ai, ^rapidinho$, (net|internet|sinal|wifi) (caiu|falhou), (ess?[ae]|est[ae]|o|a) (app|chat) (ta|esta|travou|fica|vive), (mandei|enviei) sem querer, espera (ai|um|so|la), (so )?um (segundo|segundinho|seg|minuto|minutinho|momento|instante)$, so um (segundo|seg|minuto|momento)
  ja (volto|venho), volto (ja|logo|em|daqui), ^(ok |pronto |ta |oi )?(ja )?voltei( ja| agora| aqui)?$, (to|estou) de volta, tenho (que|de) (ir|sair)$
  campainha, (alguem|gente|batendo|bater|tocar|tocando) (esta |ta )?(na|a) porta, telefone (ta |esta )?(tocando|a tocar), vou (so |ali )?(atender|buscar|pegar (um|uma))
  bateria (ta |esta )?(acabando|a acabar), (no|pelo) teclado, (chat|conversa|janela|pessoa) errad[ao], nao era (pra|para) (voce|vc|ti), corretor$, (esse|este|maldito) corretor, erro de digitacao
`);

/** These take a statement after them for an excuse or a repair: "sorry, the bus came". */
const EXCUSE = atStart(`
  sry, srry, soz, sorry(?! to hear| for your| about your), oops, whoops, my bad, i meant, wait$
  desculpa, desculpe, foi mal, ops, (eu )?quis dizer, queria dizer, quer dizer$, meant to say, espera$, calma$
`);

/** Said of her or to her about how she answers, whatever other words come with it. */
const COMPLAINT = anywhere(`
  (you|u) (literally )?(keep|sound|already said|just said|never listen|talk (too|like)|dont (listen|understand|get)|didnt (answer|listen|read|understand)|misunderstood)
  (youre|you are|ur) (not (listening|making|helping|answering)|being|repeating|ignoring|so (slow|annoying)|acting|talking like), are (you|u) (even|still there|there)
  your (answers?|repl(y|ies)|messages?|responses?|tone), not what i (asked|said|meant), i (didnt|did not|never) ask, why (are|do|did) (you|u) (keep|talk\\w*|answer\\w*|repl\\w+|speak\\w*|writ\\w+|say\\w*)
  ^(please )?(stop|quit|dont) (with|call|us|say|repeat|ask|talk|apolog|be|send|writ)\\w*, nothing to do with, ^(you|u) (still )?there$, tldr, (cant|didnt) read( that| this)?$, cant (spell|type)
  (voce|vc|tu|ce) (so |ja |nao |nem |ta |esta |estas |fica |sempre ){0,3}(me )?(repet\\w+|respond\\w+|entend\\w+(?!\\w| d[eao] )|acabou de (falar|dizer)|escut\\w+|ouv\\w+|parece|ignor\\w+|enrol\\w+)
  (sua|suas|tua|tuas) (respostas?|mensage(m|ns)), nao foi (isso|isto|o) que, (nao|nem) (te )?(perguntei|pedi), ^(para|pare|chega) de, ^(para|pare) com, nao me (chama|chame|chames|trates), nao (consigo|da pra) ler( isso)?$, (muito|mto) texto, nada a ver(?! mas), ^((voce|vc) )?(ainda )?(ta|esta|estas) ai( ainda)?$
  (por que|pq|porque) (e que )?(voce |vc |tu )?(ta |esta |estas )?(a )?(fal(a|as|ar|ando|ou|aste)|respond\\w+|escrev\\w+)
`);

const ASKS_MANNER = atStart(`
  (please |(can|could) (you|u) (please )?)?(speak|talk|write|answer|reply|be) (a bit |a little )?(more|less) \\w+( please)?$
  ((voce |vc )?(pode|podes) )?(fala|fale|falar|escreve|escrever|responde|responder|seja|ser) (um pouco )?(mais|menos) (?!diss|dist|del|sobre)\\w+( por favor| pfv)?$
`);

const GREETING = atStart(`
  hi+, hey+$, hey (there|you|ana), hello+, hiya, heya, yo, (good )?(morning|evening|afternoon)( ana)?$, how (are|r|have) (you|u), hows (it going|your day|life|everything), whats up
  oi+e?, ola+, alo+, opa, e ai$, eai, eae, bom dia, boa (tarde|noite), boas$, tudo (bem|bom|certo), td bem, como (vai|estas|(voce|vc) (esta|ta))$
`);

/** A remark on her, kind or not: "you're so slow today", "vc tá lerda". */
const JUDGES_HER = anywhere(
  "youre, (you|u) (are|r), ur (so|such|the|a), (voce|vc|ce|tu) (e|es|ta|esta|estas|anda), ^(es|estas)",
);

const REPAIR = /^\s*\*[^*]{1,40}$|^[^*]{1,40}\*\s*$/;
const LONGEST_ASIDE = 20;

export const isGreeting = ({ plain }: Clause): boolean => GREETING.test(plain);

export const isComplaint = ({ plain }: Clause): boolean => COMPLAINT.test(plain);

const LEARNS = anywhere("learn\\w*, study\\w*, practi[cs]\\w+, aprend\\w+, estud\\w+, pratic\\w+");

function isAboutTheChat(clause: Clause): boolean {
  const { words, plain } = clause;
  const others = words.filter((word) => isContent(word) && !CHAT_WORDS.has(word.folded));
  if (isGreeting(clause) && others.length === 0) return true;
  if (ASKS_MANNER.test(plain)) return true;
  if (isComplaint(clause)) return words.length <= LONGEST_ASIDE;
  const namesNothing =
    others.length <= 1 && !others.some(({ isName, fields }) => isName || fields.length > 0);
  if (namesNothing && !clause.isQuestion && JUDGES_HER.test(plain)) return true;
  // "Which type?" asks about the topic.
  const chatWords = words.filter(
    ({ folded, kind }) => CHAT_WORDS.has(folded) && !(clause.isQuestion && kind === "aspect"),
  );
  if (chatWords.length === 0 || LEARNS.test(plain)) return false;
  if (namesNothing && chatWords.some(({ folded }) => SURE_CHAT_WORDS.has(folded))) return true;
  return others.length === 0 || (others.length === 1 && chatWords.filter(isSubject).length > 1);
}

const tellsNews = ({ words }: Clause): boolean => words.some(({ folded }) => LIFE_EVENTS.has(folded));

/** The clauses that are about something other than the chat itself, and whether any was about the chat. */
export function withoutAsides(text: string, clauses: Clause[]): { kept: Clause[]; hasAside: boolean } {
  if (REPAIR.test(text)) return { kept: [], hasAside: true };
  const interrupts = ({ plain }: Clause): boolean => INTERRUPTION.test(plain);
  const isShort = clauses.reduce((count, { words }) => count + words.length, 0) <= LONGEST_ASIDE;
  const isBeside =
    isShort &&
    clauses.some((clause) => interrupts(clause) || isComplaint(clause) || EXCUSE.test(clause.plain));
  const kept = clauses.filter((clause) => {
    if (isAboutTheChat(clause)) return false;
    if (interrupts(clause)) return clause.isQuestion && clause.words.length > 6;
    return !isBeside || clause.isQuestion || (tellsNews(clause) && !clauses.some(interrupts));
  });
  return { kept, hasAside: kept.length < clauses.length };
}
