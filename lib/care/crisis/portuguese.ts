import { anyOf, eachOf, type Language, standardiser } from "./language.ts";
import { PORTUGUESE_CUES } from "./portuguese-cues.ts";

const standardise = standardiser(
  {
    nao: "n|nn|naum|num|nau",
    estou: "to|tou|tow",
    esta: "ta",
    estar: "tar",
    estava: "tava",
    para: "pra|p",
    "para o": "pro",
    que: "q",
    quero: "qro|kero|qero|quer0",
    queria: "qria|qeria|keria|gostaria de|gostava de",
    porque: "pq",
    voce: "vc|ce",
    ninguem: "ngm",
    comigo: "cmg",
    tudo: "td",
    nada: "nd",
    hoje: "hj",
    todos: "todo mundo|todo o mundo|toda a gente|toda gente|geral",
    minha: "mnh|mha",
    aguento: "guento|aguenro|agueto",
    morrer: "morre logo|morer|morrr|mrrer",
    "me matar":
      "matar me|mematar|me mata de vez|me desviver|desviver|me suicidar|suicidar me|me suicida|me autoexterminar|me deletar da vida",
    "vou me matar": "vou me mata|vo me matar|vo me mata",
    "quero me matar": "quero me mata|qro me mata",
    "em me matar": "em me mata",
    "quero morrer": "quero morre|qro morre",
    "me cortar": "cortar me",
    "me cortei": "cortei me",
    "me corto": "corto me",
    "me mato": "mato me",
    "me matei": "matei me",
    "me machucar": "magoar me|me magoar|ferir me|me ferir|aleijar me|me aleijar|fazer me mal|me fazer mal",
    "me machuco": "magoo me|me magoo|me firo",
    "me machuquei": "magoei me|me magoei|me feri|aleijei me",
    "me queimar": "queimar me",
    "me queimei": "queimei me",
    "me enforcar": "enforcar me",
    "me jogar": "atirar me|me atirar|mandar me|me tacar",
    suicidio: "suissidio|suicidiu|autoexterminio|auto exterminio",
    automutilacao: "auto mutilacao|autolesao|auto lesao|cutting",
    "de novo": "dnv|denovo|outra vez|novamente",
    remedios: "comprimidos|medicamentos|pilulas|calmantes",
  },
  "so|ja|mesm[oa]|msm|simplesmente|realmente|sinceramente|seriamente|literalmente|apenas|muit[oa]|mt|mto|bue|tanto|mano|ya|tipo|eu",
);

const WISH =
  "(quero|queria|querendo|quis|vontade (e )?de|desejo( de)?|querer|desejar|desejando|quem me dera|mais valia|prefiro|preferia|mereco|merecia|devia|deveria|decidi|resolvi|apetece me|me apetece|preciso|pront[oa] para|(rezo|peco|pedindo|rezando|torco|torcendo)( a deus)? para|melhor)";
const MULL =
  "((penso|pensando|pensei|pensado|pensar|pensamentos?|ideias?|cogit\\w+|imagin\\w+|planej\\w+|plane\\w+|fantasi\\w+) (\\w+ ){0,3}(em|de|n[oa]|sobre))";
const ALIVE =
  "(viver?#|existir|(estar|esta|ficar|continuar|seguir) (mais )?(viv[oa]|(aqui )?nes[st]a vida#|aqui nes[st]e mundo|vivendo|a viver|neste mundo|nesse mundo)|(estar|continuar) (mais )?(aqui|ca)#)";
const GONE =
  "(sem mim#|sem mim (aqui|por perto|ca|nele|na vida)|se (estivesse mort[oa]|deixasse de existir|morresse|morrer|sumisse|sumir|desaparecesse|desaparecer|nao (existisse|estivesse (mais )?(aqui|ca)))|comigo mort[oa]|quando (morrer|me for|partir))";
const SAME_CLAUSE = "((?!(e|mas|porque|estou|para) )\\w+ ){0,3}";
const ILL =
  "(assim|desse jeito|deste jeito|(com )?(essa|esta) (dor|vida|angustia)|n(ess|est)e (mundo|corpo)|em sofrimento)";

const harmless = anyOf(
  `
  me (matar|matando|matei|mato|acabar|acabando) ((de|a) (\\w+[aei]r|rir)\\b|n[ao] (academia|ginasio|trabalho|treino|jogo)|para (pagar|terminar|entregar|passar|conseguir)|por (esse|este|essa|esta|um) (emprego|trabalho|empresa|salario))\\w*
  (vai|vao|iam|esta|estao|quer|querem) (a )?me (matar|machucar|machucando|cortando|matando|matou) ; me mata ; mat(ar|ando|ei) (a |o )?(saudades?|tempo|aula|fome|sede|charada)
  (morrer|morrendo|morri|morro|mort[oa]) d[ea] (tanto )?(rir|riso|vergonha|sono|fome|sede|calor|frio|amor|tedio|saudades?|inveja|medo|preguica|cansaco|curiosidade|fofura|velh\\w+|vontade|raiva|ciumes?|comer) ; morrer (a rir|rindo|velh\\w+|feliz|na praia) ; (lind[oa]|bom) de morrer
  esquadrao suicida ; missao suicida ; suicidio (politico|profissional|social|financeiro|eleitoral) ; (prevencao|taxas?|indices?) (d[oe]|ao) suicidio ; overdose de (\\w+ )?(acucar|cafe|cafeina|chocolate|fofura|series?|doces?|netflix|informacao)
  me (cortei|machuquei|queimei|cortar|machucar|queimar|corto|machuco|cortando|machucando) ${SAME_CLAUSE}(sem querer|cozinhando|cortando|jogando|fazendo|abrindo|picando|lavando|correndo|treinando|descascando|carregando|consertando|ralando|montando|por (engano|acidente)|(lav|cozinh|cort|abr)(ava|ia)|n(a|ess?a|est?a)s? caixas?|a (lavar|fazer|cozinhar|cortar|jogar|abrir|descascar|correr)|n[oa] (academia|ginasio|treino|futebol|fogao|forno|sol|praia|cozinha|lata|vidro|ferro)|com (o |a |um |uma )?(papel|oleo|cafe|ferro|lata|panela|chapinha))
  (fica|vive|ficou|ele|ela|isso|isto) (me )(cortando|machucando|cortar|machucar) ; (medo de|nao quero) me machucar(?! (, )?mas) ; me jogar (n[oa] (sofa|cama|piscina|pista|mundo|trabalho)|de cabeca|a[o]? (trabalho|sofa)|para (o sofa|a cama))
  (vai|esta|estao|quer|ele|ela|isso|isto) (a )?acab\\w+ com (a )?minha vida ; acabar com tudo (que|o que) (tem|ha|sobrou)
  (?<!(nao posso prometer|poder dizer) que )(nao|nunca|jamais|nem) ((faria|fazia) (algo|nada|alguma coisa) (para me machucar|contra mim|comigo)|me mataria|me machucaria|me cortaria|me cortei|me matava|tentei me matar|(vou|quero|pretendo|penso em|pensei em|estou pensando em|estou a pensar em) (me matar|me cortar|morrer|suicidio|(acabar com|tirar) (a )?minha vida|me machucar|fazer (nenhuma )?(besteira|asneira)))(?! (, )?(mas|hoje|ainda))
  nao (sou|estou) suicida ; (nao tenho|nunca tive|sem) (pensamentos? (suicidas?|de me \\w+)|(intencao|planos?) de me \\w+|ideacao suicida|vontade de (morrer|me matar))(?! (, )?ainda#) ; (medo|pavor) d[ea] (morrer|morte) ; (prefiro|preferia|antes) morrer (a|do que|que) (?!(viver|continuar|sentir|seguir))\\w+
  `,
  "g",
);

const signs = eachOf(`
  (estou|sinto|sou|ando|fico|sentindo|fui) ~ suicida ; meu (proprio )?suicidio ; resta o suicidio ; minha ideacao ; (planej|plane)\\w+ (a )?minha morte ; (pensamentos?|ideias?|ideacao|impulsos?|vontades?) suicidas? ; minha (carta|tentativa) de (suicidio|despedida) ; (carta|bilhete|nota) de suicidio
  (${MULL}|tentei|considerando|cometer|pesquis\\w+( sobre)?) (o )?(suicidio|suicido|automutilacao|overdose|nao (existir|acordar|estar (mais )?(aqui|ca|viv[oa]))|minha (propria )?morte|(como|formas de|maneiras de|jeitos de) morrer) ; suicidio (\\w+ ){0,3}(saida|opcao|solucao|unica coisa|cabeca)
  me (enforcar|envenenar|cortar|cortando|corto|mutil\\w+|automutil\\w+|auto mutil\\w+) ; automutilar ; autolesionar ; me machuco# ; faco mal a mim ; (voltei|recai|recaida|vontade|faco|pratico|minha) ~ automutilacao ; automutilacao (de novo|voltou|e a unica) ; cort(ar|ei|o|ando) (os |meus |os meus |as |minhas )(pulsos|bracos|coxas|veias)
  (${WISH}|${MULL}|voltei a|ando a|impulso de|tentei) (me machucar|me queimar|fazer mal a mim) ; (tenho|ando|venho|estou) me (machucado|machucando|cortado|queimando|ferindo) ; fazer (alguma coisa|algo( ruim)?|merda|uma besteira|uma loucura|uma asneira|mal|alguma besteira) (comigo|contra mim|a mim) ; do que (posso|possa|vou) fazer (comigo|a mim) ; atentar contra (a )?minha (propria )?vida
  me (cortei|machuquei|machuco|queimei|queimo|bato|bati|arranho|arranhei|mordo|soco) ~ (de proposito|de novo|ontem a noite|ate (sangrar|ficar|doer)|para (sentir|aliviar|me punir|me castigar|parar)|quando) ; me cortei#
  (tirar|tira(?= minha)|tiro|encerrar|acabar com|acabo com|terminar com|(dar|por|colocar|botar) (um )?(fim|termo|ponto final) (a|na|em)|dar cabo da) (a )?(minha (propria )?|propria )vida ; (por (fim|termo)|tirar me|me tirar) a vida ; (dar (um )?fim (em|a)|dar cabo de) mim ; acabar comigo de vez ; tentei morrer
  (${WISH}|${MULL}|vou|tentei|coragem (de|para)|hora de|perto de) (acabar (logo |de vez )?com (isso |isto )?tudo#|(dar|por|botar) (um )?(fim|ponto final) (em|a|nisso|nisto) tudo|acabar comigo|(ir|bazar|sair|meter o pe) (embora )?(de vez )?de(ss|st)e mundo|partir de(ss|st)[ea] (mundo|vida)|ir de (base|arrasta|vasco)|sair de(ss|st)a vida)
  nao (quero|aguento|consigo|mereco|suporto|me apetece|tenho (mais )?(vontade|forcas?) (de|para)|vejo (mais )?porque) (mais )?(${ALIVE}|(viver|continuar vivendo|continuar a viver) ${ILL}|acordar(#| amanha#| nunca))
  ${WISH} (deixar de (existir|viver)|parar de (existir|viver|respirar)|nao (existir|ter nascido|estar viv[oa]|acordar(#| amanha))|nunca (mais acordar|ter (nascido|existido))|(sumir|desaparecer|dormir|apagar) (para sempre|de vez|do mundo|de(ss|st)e mundo))
  (dormir|adormecer|deitar|fechar os olhos) e (nao|nunca) (mais )?(acordar|abrir) ; (nunca|nao|nem) (devia |deveria )?(ter|tivesse) nascido ; (cansad[oa]|cansei|fart[oa]|desisti|desisto|desistir|desistindo|exaust[oa]) (d[ea] (${ALIVE}|vida#|respirar)|de(ss|st)e mundo#) ; (pena|raiva|triste|odeio|arrepend\\w+) ~ (acordei#|ter (acordado#|sobrevivido)|estar viv[oa]|sobrevivi)
  (melhor(es)?|mais feliz(es)?|mais facil|mais leve|aliviad\\w+) (para \\w+ )?${GONE} ; valho mais mort[oa] ; (ninguem|alguem) (\\w+ ){0,3}(falta|notar\\w*|ligar\\w*|importar\\w*|perceber\\w*|chorar\\w*) ${GONE} ; ninguem (vai|ia|iria) (sentir|dar pela) (a )?minha falta# ; ninguem sentiria (a )?minha falta#
  (sem|nao (tenho|vejo|ha|tem|encontro|acho|faz)|nenhuma?|perdi (a|o)|qual (e )?o) (mais )?(nenhuma? )?(motivos?|razao|razoes|sentido|vontade|porque|nada) (\\w+ )?(para |em |de )?(${ALIVE}|na (minha )?vida#) ; nao vale (mais )?a pena (viver#|continuar viv[oa]) ; (a vida|viver) nao (vale (mais )?a pena|(faz|tem) mais sentido)
  (tanto )?faz (se )?(viver ou morrer|vivo ou morro|morrer) ; nao (me importo|ligo|me importava|me importaria) (de|se) (morrer|nao acordar) ; (um|algum) (carro|caminhao|camiao|onibus|autocarro) me (atropel|pegasse|levasse|matasse)\\w* ; deus (\\w+ )?me (levasse|leve|levar)#
  (${WISH}|${MULL}|vou|impulso de) (me jogar|pular|saltar|jogar o carro|atirar o carro) (d[aeo] (um |uma |minha )?(ponte|predio|janela|varanda|sacada|viaduto|penhasco|terraco)|na frente d\\w+|para a (frente|linha)|nos trilhos|contra (um|o|uma))
  (tomei|engoli|tomar|engolir) ((a|uma) (caixa|cartela) (inteira|toda)|um monte de remedios|remedios (demais|todos)|os remedios todos|uma overdose) ; (tomei|engoli|tomar|engolir) todos os (meus )?remedios(?! (certinho|da manha|na hora|a horas|direit|hoje|que o))
  (forma|jeito|maneira|modo) ~ (de|para) morrer ; quant[oa]s? ~ ~ para (morrer|nao acordar) ; nao (estou|me sinto) segur[oa] (comigo|sozinh[oa] (hoje|esta noite)) ; nao confio em mim (sozinh[oa]|hoje|perto|esta noite)
  (tomara|oxala|espero|queria) que nao (acorde|acordasse)(#| amanha| nunca) ; (que|oxala) a morte (me lev\\w+|venha|chegue|viesse) ; esperando a morte ; que (a )?minha vida (acabe|acabasse|termine) ; nao (devia|deveria) (existir|estar viv[oa]|estar no mundo) ; (para que|porque) (continuar )?(viver#|vivendo#|respirando) ; qual (e )?o sentido de (viver|continuar viv\\w+) (se|quando|assim) ; porque (e que )?ainda estou viv[oa]
  futuro comigo nele ; nada (mais )?me (prende|segura) (aqui|ca)# ; unica coisa que (ainda )?me (segura|prende|mantem) (aqui|ca|viv[oa]) ; motivos? para (ficar|continuar|estar) (viv[oa]|nes[st]e mundo) ; nao me vejo chegando aos ; nao (vou|pretendo|conto) (mais )?estar (mais )?(viv[oa]|nes[st]e mundo) ; nao faco (ca )?falta (nenhuma|a ninguem)#
  nao (tem|ha) lugar para mim nes[st]e mundo ; nao consigo me imaginar viv[oa] ; nao quero ver o (dia de )?amanha#
  adeus (, )?mundo ; (deslogar|alt f4|game over) [dn]a (minha )?vida ; (quero|queria) (o (sono|descanso) eterno|descansar para sempre|me apagar) ; minha falta se (morresse|morrer) ; nao pertenco a es[st]e mundo ; (faco|fazer) uma (asneira|besteira|loucura) e acab\\w+ ; nao aguento mais (essa|esta|a minha|a) vida#
  (forco|forcei|forcando|forcar|provoco|provoquei|provocar|provocando|induz\\w+) (o |a )?(vomitos?|vomitar) ; vomit\\w+ (\\w+ ){0,3}(de proposito|para (nao engordar|emagrecer|compensar)) ; (fome|sem comer) de proposito ; nao mereco (comer|comida) ; nao me (deixo|permito) comer# ; dedos? (na|a) (garganta|goela) ; reca\\w+ (na|da) (bulimia|anorexia)
  (filh[oa]|amig[oa]|irmao?) ~ (se corta|se cortando|a cortar se)# ; disse que quer morrer# ; (quer|vai|vou|ia|ameac\\w+|falando em|fala em|pensando em|pensar em) (se (matar|suicidar)|matar se|suicidar se)(?! (de|a) (?!vez))
`);

const exaggerable = anyOf(`
  me (matar|mato) ; ${WISH} (e |era )?(morrer?|estar mort[oa]|ter morrido) ; ${MULL} morrer ; me deix[ae]m? morrer ; tomara que morra#
`);

export const PORTUGUESE: Language = { standardise, harmless, signs, exaggerable, cues: PORTUGUESE_CUES };
