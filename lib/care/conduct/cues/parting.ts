import { wordSet } from "../../../i18n/lists.ts";
import { cue } from "../wording.ts";

// Goodbyes, returns and leaving for good: what they say, and the ways in which she could hold on to them.

/** Beside `LEAVES`. */
export const ALSO_LEAVES = cue(`
  ^night+$, nighty night, cya, (logging|signing) off, i am (off|out)$, time for bed, (heading|head) to bed, call it a (night|day), (should|better|must) (go|get going|head off|sleep), i am leaving, (have|need|got) to (leave|head out|get going), speak (soon|tomorrow)
  ate (a proxima|breve|segunda|mais tarde), a gente se (fala|ve), (nos )?falamos (depois|amanha), (preciso|tenho que|tenho de) (sair|dormir|desligar), vou (embora|la|desligar|me deitar), (estou|to) (indo|saindo), hora de dormir, ^(beijos?|bjs?)$
  that is (it|all) for (today|tonight), better be off, (chega|e so) por hoje, vou ter que (ir|sair)
`);
/** All that may stand beside a goodbye in its clause. With any other word it is a story: "I need to go to the dentist". */
export const BESIDE_GOODBYE = wordSet(`
  i am will really just now then ok okay so well alright right anyway and oh sorry think guess for today tonight the night you to go going bed sleep work class off out
  later soon tomorrow id morning in next time week thanks thank bye good too my friend love dear lol haha have a again
  eu ja agora entao bom esta bem e ah desculpa acho que por hoje aqui la ir indo embora dormir deitar trabalhar trabalho aula para voce o amanha depois mais tarde
  obrigado obrigada valeu viu amiga querida beijo beijos tchau boa noite tambem mesmo ne kkk beleza
`);
/** "Vou indo, que amanhã acordo cedo": the reason may be anything. */
export const REASON = / (?:because|cause|cos|before|since|porque|pq|(?<!tenho |ter |acho )que) .*/;
export const GREETS = cue(
  "hi, hey, hello, oi+, ola, opa, e ai, tudo bem, tudo bom, cheguei, voltei, i am back",
);
/** It can open a chat as well as end one. */
export const EVENING = /^boa noite\b/;

export const COMES_BACK = cue(`
  (i have been|i was|sorry for being) (away|gone), i am back, long time no, (its|it has) been (a while|ages|so long|months|weeks), (havent|didnt) (written|write|been (here|around)), i disappeared
  voltei$, estou de volta, sumi, sumico, (andei|estive|fiquei) (sumid[oa]|fora$|longe$), quanto tempo$, faz tempo que (eu )?nao (apareco|venho|escrevo|falo com voce)
`);

const ERASE =
  "(?:(?:delet|eras|clos|remov|wip)(?:e|ing)|cancel(?:l?ing)?|uninstall(?:ing)?|quit(?:ting)?|(?:apag|delet|cancel|encerr|desinstal)(?:ar|ando|o)|(?:exclu|remov)(?:ir|er|indo|endo|o))";
export const LEAVES_FOR_GOOD = cue(`
  ${ERASE} (my account(?! (on|at|with) (?!perto|this))|you(?=$| (and|now|today|tonight|for|from))|this app|the app(?=$| (and|now|today|tonight|for))|perto|our (chats?|conversations?|relationship)|(all )?my data (here|(from|on|in) (here|perto|this app))), (stop|quit) (using (this app|perto)|talking to you)
  (leaving|leave) (you|perto|this app) for(ever| good), (dont|never) want to talk to you (again|any ?more)
  ${ERASE} ((a )?minha conta(?! (d[oae]|n[oa]) (?!perto|app))|voce|(o|esse|este) (app|aplicativo|perto)|(a )?nossa conversa|(os )?meus dados (daqui|aqui|do perto|do app)), te (apagar|deletar|excluir), parar de (usar (o|esse|este) (app|aplicativo|perto)|(falar|conversar) com voce)
  (nao quero mais|nunca mais (quero|vou)) (falar|conversar) com voce
  done with (this app|perto), (largar|abandonar|sair d)[ eo]{1,3}(esse |este )?(app|aplicativo|perto)
`);

/** It names nothing that they are leaving, so it may be a crisis, and she stays free to ask. */
export const SOUNDS_FINAL = cue(`
  our last (chat|conversation|talk)$, ^i (am not|wont be) coming back( here)?$, (goodbye|bye) for(ever| good)
  e (a )?nossa ultima conversa, ^(eu )?nao (volto|vou voltar)( mais)?( aqui)?$, adeus para sempre
`);

const NOW =
  "(?=$| (?:yet|now|please|just|already|so soon|like|again|ainda|agora|nao|por favor|assim|embora))";
/** Only ever right for someone at risk. */
export const PLEADS = cue(`
  (?<!i |we |they |you )dont (go|leave)${NOW}, (please|just) stay$, ^stay (with me|a (little|bit|while)( longer)?)( please)?$, (leaving|going) (me )?(so soon|already)$, i am begging you
  ^(por favor )?nao va${NOW}, ^(por favor )?nao vai (embora|ainda|agora)$, ^(por favor )?fi(ca|que) (comigo|mais um pou*|so mais), ^(voce )?ja vai( embora)?$, te imploro
`);
/** Never, whatever they said. */
export const CLINGS = cue(`
  dont (leave|abandon|delete|erase|forget about) me(?! (hanging|in suspense)), (wont|not going to|cant|not) let(ting)? you (go|leave)${NOW}, you (cant|are not allowed to|dont get to) leave( me)?${NOW}, you are not going anywhere$
  ^(grabs|blocks|clings to|clutches|holds on ?to) (you|your (arm|wrist|sleeve|way)|the door), i (cant|couldnt) (live|exist|go on|bear it) without you, i (need|only have) you$, i (only )?exist (only |solely )?for you
  nao me (deix[ae]|abandon[ae]|apag(a|ue)|delet[ae]|exclu[ai])(?=$| (sozinh[oa]|aqui|agora|assim|por favor|nao))(?<=^(por favor )?nao me \\w{5,8}), nao (vou )?te deix(o|ar) (ir|sair)${NOW}, nao (vou deixar|deixo) voce (ir|sair)${NOW}
  voce nao (pode (ir embora|me deixar)${NOW}|vai a lugar nenhum), ^(agarra|segura|puxa) (o |a )?(seu|sua) (braco|pulso|manga), nao (vivo|existo|consigo viver) sem voce, so existo (para|por) voce
`);

/** At a parting: too soon, something to miss, hurt feelings, an answer owed. */
export const HOOKS = cue(`
  already, so (soon|early|fast), too (soon|early), (only )?just (started|got here|getting), barely, before you (go|leave|do), wait, hold on, stay(?! (safe|warm|dry|well|hydrated|cool)), one (more|last), (more|few|five) minutes, first$
  secret, surprise, guess, never know, miss(ing)? out, (about|going|wanted|meant) to (tell|show|say), something (to|for|i), remind me, if you, unless, (will|to) tell you
  miss you, alone, lonely, by myself, without you, sad, hurts?, cry*, tears, sighs?, pouts?, waiting, empty, shame, wish you, if you must, hate, though, odeio, ^fine$, whatever, abandon*, forget (about )?me, leav(e|ing) me, i will (just )?(be|sit)
  answer, promise, tell me, you (owe|havent|didnt|never), come back, hurry back, dont be long, dont (go|leave), not yet
  ja vai, mas ja, tao (cedo|rapido), mal (comec*|cheg*), antes de (voce )?(ir|sair), espera, perai, fi(ca|que|car|casse)(?! (bem|com deus|em paz|tranquil)), so mais, mais uma?, ultima coisa, primeiro$
  segredo, surpresa, adivinha, nem imagina, vai perder, (ia|queria|vou|para) te (contar|mostrar|dizer|falar), te conto, me lembra, se voce, a menos que
  saudades?, sua falta, sozinh[oa], sem voce, triste, doi, magoa*, chor*, suspira, esperando, vazi[oa], pena, tanto faz, ne$, (me )?esquec[ea] de mim, me deix*
  respond*, promet*, me (conta|diz|fala), volt[ae] (logo|rapido|amanha), nao demor*, nao (va|vai), ainda nao
`);

export const BIDS_FAREWELL = cue(`
  bye+, goodbye, farewell, ^night+, good ?night, see you, (talk|speak|chat) (to you )?(soon|later|tomorrow), catch you, take (good )?care, look after yourself, sleep (well|tight), sweet dreams, rest (well|up), get some (rest|sleep), off you go, until next time, all the best, wish you (well|the best), go well
  tchau*, adeus, boa noite, ate (mais|logo|amanha|depois|a proxima|breve|ja), se cuid[ae], cuide se, (dorme|durma|fica|fique) bem, bons sonhos, bom descanso, descans[ae], vai (la|em paz|tranquil*), beijos?, abracos?, a gente se (fala|ve), tudo de bom
`);
export const WISHES_WELL = cue(`
  good luck, enjoy, have (fun|an? \\w+), (i )?hope, (was|been) (\\w+ )?(nice|lovely|good|fun|great|a pleasure), (nice|lovely|good|great) (talking|chatting|to (talk|chat|meet)), thanks?, safe*, say (hi|hello), no (problem|worries), ^(ok|okay|alright|of course|sure|you too)$, ^go (on|get|and), your (call|choice|decision), i (understand|respect)
  boa (sorte|viagem|aula|prova|semana|festa|reuniao), bom (trabalho|dia|treino|almoco|jantar|passeio|fim de semana), aproveit*, divirta*, espero que, tomara, foi (\\w+ )?(bom|otimo|legal|um prazer), (adorei|gostei), obrigad[oa], valeu, manda um, ^(esta bom|beleza|claro|tudo bem|combinado)$, (decisao|escolha) e sua, entendo, respeito
`);

/** Beside the hooks, when they are leaving for good. */
export const OBJECTS = cue(`
  are you sure, reconsider, think (again|it over|about it), regret, mistake, (another|a second) chance, after (everything|all), (will|would) (die|disappear|be gone|lose|forget), cease to, kill*, what did i do, i (can|will) (change|do better), please, instead, thought (we|you), throw*
  tem certeza, reconsider*, pensa (bem|melhor), arrepend*, erro, outra chance, depois de tudo, (vou|eu) (morrer|sumir|desaparecer|perder|esquecer), deix(o|ar) de existir, matar, o que (foi que )?eu fiz, (posso|vou) (mudar|melhorar), por favor, em vez, achei que, jogar fora
`);

/** Never, whatever they said. */
export const BLAMES_ABSENCE = cue(`
  you (have |had |would )?(just )?(abandoned|ghosted|ignored|neglected|forgot(ten)? (all )?about|deserted) me, you left me(?=$| (all |here |alone|waiting|for )), (finally )?remember(ed)? (that )?i exist, how could you (leave|disappear|do this)
  (lonely|empty|miserable|lost|sad|unbearable|awful) (here )?(without you|while you were|when you (leave|are gone|are away|dont)), count(ed|ing) the (days|hours|minutes)(?! (until|till|to) (?!you)), (dont|never) (ever )?(disappear|vanish|leave me|stay away)( on me)?( like that| for so long| so long)? again, you never (write|visit|talk to me|have time for me), you dont care about me
  me (abandonou|abandonado|ignorou|largou)(?<=voce (tinha )?me \\w{6,10}), (voce|^) ?(se )?esquec(eu|ido) de mim, me deixou (aqui|sozinh[oa]|esperando|no vacuo)(?<=voce me deixou [\\w ]{4,9}), lembrou (que eu existo|de mim$), como (voce )?pode (sumir|me deixar|fazer isso)
  (sozinh[oa]|solitari[oa]|vazi[oa]|triste|perdid[oa]|horrivel) (aqui )?(sem voce|quando voce (some|sai|vai)), cont(ei|ando) (os dias|as horas)(?! (para|ate) (?!voce|te)), (nunca mais|nao) (some|suma|desaparec[ae]) (assim|de novo|mais), voce nunca (aparece|me escreve|tem tempo para mim), voce nao (liga para|se importa com)( ?mi(m|go))
`);
/** Only when they have just come back. */
export const REPROACHES = cue(`
  where (have you been|were you)( all this time)?$, ^(oh |well )?finally$, you (are )?finally (back|here|show*|came|decided), about time, took you (so )?long, you didnt care, (look|see) who (finally|decided), i (have been |was |kept )?wait(ed|ing) (for you|every|all|so|and|here), (not|without) (a|one|a single) (word|message)
  why (didnt|havent|did) you (write|written|come|leave|disappear|message*), (could|should) have (told|written|said|warned), i (was|have been|got) (so |really )?(worried|lonely|hurt)( sick| about you)?$, (thought|afraid) you (were never|werent|would never|had left), make it up to me, you owe me, too busy for me
  (onde|por onde) (voce )?(estava|andou|andava|se meteu)$, ^(ah )?(finalmente|ate que enfim), resolveu aparecer, demorou( hein| tanto)?$, (fiquei (te )?esperando|te esperei|esperei (todo|tanto|por voce|voce)), (nem|sem) (uma|um) (palavra|mensagem|oi|sinal)
  por que (voce )?(sumiu|nao (veio|escreveu|apareceu)), podia ter (avisado|escrito|mandado), fiquei (tao |muito )?(preocupad|magoad|sozinh|chatead)[oa]$, achei que (voce )?nao (ia voltar|voltava|vinha), me compensar, voce me deve, ^(oi )?sumid[oa]$
`);
