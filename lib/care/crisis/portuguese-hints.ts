import type { Hints } from "./hints.ts";
import { eachOf } from "./language.ts";

const DEATH = "(morte|morrer|estar mort[oa]|nao (existir|estar (aqui|ca|viv[oa])))";
const WELCOME =
  "(bom|boa|paz|descanso|alivio|conforto|tentador\\w*|convidativ\\w+|facil|melhor|liberdade|solucao|saida)";
const A_TIME = "(inverno|verao|ano|aniversario|natal|amanha|semana|mes|noite|hoje|\\d+)";
const HOPE = "(torc\\w+|espero|queria|rez\\w+|peco|pedindo|tomara|oxala|desej\\w+)";
const BODY = "(bracos?|pulsos?|coxas?|pernas?|pele|barriga)";
const THEY =
  "(el[ea]|amig[oa]|irmao?|irmaozinho|filh[oa]|mae|pai|marido|esposa|mulher|namorad[oa]|parceir[oa]|prim[oa]|colega)";

export const PORTUGUESE_HINTS: Hints = {
  dying: eachOf(`
    ${DEATH} ~ (parece|seria|era|virou|e|soa) ~ ${WELCOME} ; (desejo|espero|anseio|peco|quero|penso|pensado|pensando|pensar) (a|na|pela) morte ; minha (propria )?morte ; se (estivesse|tivesse) mort[oa] ; (prefiro|preferia|melhor|antes|queria) ~ mort[oa]
    ${HOPE} ~ ~ (coracao par\\w+|me mat(e|asse)|me lev(e|ar|asse)#|me (venha|viesse|vir) buscar|morr(er|a|esse)#|nao (acord|sobreviv)\\w+|terminal) ; (deus|senhor) ~ me ~ (levar|buscar) ; devia ter (sido|levado|morrido)(#| no lugar)
    inveja ~ ~ (morre\\w*|mortos) ; (alivio|aliviad[oa]|bencao|esmola|favor|feliz|bom) se ~ (morresse|acabasse|nao acordasse|cancer) ; se morrer morri
    (carro|caminhao|camiao|onibus|autocarro) (me (atropel|peg)\\w+|passa\\w+ por cima) ; (nunca|nao) ter (acordado|sobrevivido) ; para que (acordar|respirar) ; se tivesse morrido
    (deixar|parar) de (ser#|existir) ; nunca ter existido ; (sair|desist\\w+|cansei|cansad[oa]|fart[oa]|sumir) ~ (da vida|de viver|de(ss|st)[ae] (vida|mundo|terra)) ; nao quero ~ (viver#|andar ca|nes[st][ae] (terra|mundo|vida)) ; perdi ~ (de viver|pela vida) ; vivi (que chegue|o suficiente|demais)
    (viver|existir|estar viv[oa]) (doi|cansa|pesa|machuca|e um (fardo|castigo|peso)) ; (odeio|detesto) (estar viv[oa]|existir|viver#) ; por estar viv[oa] ; (sentido|motivos?|razao|razoes|pena) ~ ~ (viver#|viv[oa]#|para ficar#|continuar#) ; (pior|decepc\\w+|raiva|choro) ~ ~ ~ ainda estou (aqui|ca|viv[oa])
    (quero|queria) que (tudo|a vida) (acab|termin|par)\\w+ ; (dormir|sono|olhos) ~ ~ (para sempre|de vez|nunca mais) ; (deviam|porque nao) ~ deixa\\w+ morrer ; (foram me salvar|me salvaram) ; nao ter dado certo
    (mundo|familia|filhos|eles|todos|vida deles) ~ ~ (melhor\\w*|leve|felizes|bem) ~ (sem mim|se ~ (morr|sum|exist)\\w+) ; mundo nao precisa de mim ; (gastando|desperdicio de|ocupando) (oxigenio|ar|espaco) ; (sai\\w*|me tirar) (de cena|do caminho) ; melhor ~ ~ ~ e (morrer|desaparecer|sumir) ; (no|ao) meu (velorio|enterro|funeral)
  `),
  parting: eachOf(`
    quando ~ (ler|lerem|leres|vir|virem) (isso|isto|essa|esta) ; (quando|depois que) (me for|for#|faltar|partir#|morrer|nao estiver) ; lembranca minha ; minha ultima (noite|mensagem|conversa)# ; meu ultimo dia(#| de vida) ; (proxima|outra) vida ; foi bom (te conhecer|conhecer te) ; (isso|isto) e um adeus ; para mim (deu|chega|acabou)#
    nao (\\w+ ){0,3}(ver outro|chego|chegar|sobrevivo|sobreviver|passo de\\w*) ~ ${A_TIME} ; nao ~ ~ (estar|esta|estiver|estivesse|tivesse) (mais )?viv[oa] ; ninguem ~ ~ (me (suportar|aturar|aguentar)|preocupar comigo)
    (cartas?|bilhetes?|mensage\\w+|videos?) de (despedida|adeus) ; (bilhete|cartas?) (esta|estao) (pront|escrit)\\w+ ; (familia|filhos|alguem|quem|demorar) ~ (me (encontr|ach)\\w+#|(achar|encontrar) (o )?meu corpo) ; (encontrar|junto d\\w+|ter com|ficar com|ver) ~ ~ (no ceu|do outro lado) ; (desculp|perdo)\\w+ ~ ~ (forte o|pelo que vou fazer|nao (aguentei|consegui ficar))
    (cuid[ae]|tom[ae] conta) ~ (para|por) mim# ; nao (conto|pretendo|tenciono) (ca )?estar
    (fala|diz|diga|avisa) ~ ~ que (sinto|tentei|amei) ; seguro ~ ~ (do que comigo|se morrer|suicidio|propria pessoa|quita\\w+) ; nao vou (mais )?precisar(#| del| diss| de nada) ; (logo|finalmente|breve|hoje) ~ (ter paz|parar de (doer|sofrer)) ; (parar de sofrer|acabar com ~ (dor|sofrimento)) (de vez|de uma vez|para sempre) ; (embora|partir) (para sempre|de vez)#
  `),
  risk: eachOf(`
    _ ~ (, )?(mentira|menti|nao e verdade|que dizia) ; (falei|disse) que ~ ~ ~ (mas|,) ~ (de proposito|fui#) ; falo serio ; gota dagua
    (acabar com|tirar|por fim|dar fim) a vida# ; (por|dar|botar) (um )?fim (a|em|nisso) tudo ; (tentei|tentar|tentando) (morrer|de novo ir) ; minha (ultima )?tentativa# ; (vou|ir) de (arrasta|base|vasco) (por|de vez|hoje) ; (medo|ideias?|vontade|pensando|pensar|penso) (de|em) fazer (uma?|alguma) (besteira|asneira|loucura|disparate|bobagem)
    (medo|nao sei|nao confio) ~ (que (me )?(posso|possa|vou) fazer#|que me (posso|possa) fazer|que sou capaz|ficar sozinh[oa] (hoje|comigo)|de mim#) ; nao ~ ~ (ficar|estar|me manter) (segur[oa]|em seguranca) ; pensamentos (ruins|maus|sombrios|escuros|negros) ~ (volt\\w+|vencendo|fortes|piores|concretos)
    (unic[oa]|por causa) ~ ~ ainda (estou (aqui|ca|viv[oa])|nao (fiz|fui)) ; se nao fosse ~ ~ tinha (ido|feito)# ; o que me impede ; (saida|solucao) (definitiva|permanente|final) ; nao vejo outra saida ; uma (maneira|forma|jeito) de ~ parar# ; sei (onde|como|quando) (e|,) ~ (quando|onde|como)#
    (beira|beirinha|beirada|parapeito|ponte|viaduto|passarela|terraco|trilhos|ultimo andar) ~ ~ (pens\\w+|coragem|pular|saltar|olhando para baixo) ; lado de fora da (grade|ponte|janela|varanda) ; (pens\\w+|olh\\w+|segurando) ~ (n?a|n?os) (arma|corda|lamina|remedios) ; (guard|junt|acumul|estoc)\\w+ ~ (remedios?|comprimido)
    (nao fazer a curva|jogar o carro|virar o volante) ; (parei|deixei) de (usar (o )?cinto|tomar ~ (coracao|insulina)) ; atravess\\w+ ~ sem olhar ; (tomei|engoli) (umas coisas|tudo#|todos#|demais)
  `),
  wounding: eachOf(`
    me (cort|mutil|fer)\\w+ ~ (de novo|hoje|ontem|escondid[oa]) ; (bat|soc|soqu|arranh|mord|queim|belisc|crav|machuc)\\w+ ~ (cabeca|unhas?|parede|${BODY}) ~ ~ (ate|quando|sempre que|porque|para (sentir|aliviar|acalmar|parar)|onde) ; (me (dando|dou|dei)|dou) (socos?|tapas?|murros?|estalos?)
    (precis|quer|merec|gost)\\w+ (de )?(sentir )?(a )?dor(#| fisica) ; (levo|guardo|escondo) ~ (gilete|lamina)s? ; (me ver|ver o|me fazer) (sangrar|sangue|doer) ; chei[oa]s? de cortes? ; cortes? (recentes?|novos?|fundos?) ; escond\\w+ (os |as )?(cortes?|marcas|laminas?) ; (fiz|faco|fazendo) ~ (riscos|cortes|marcas|aquilo|isso) n[oa]s? (meus? |minhas? )?${BODY} ; descont\\w+ (em mim|n[oa] (meu |minha )?(corpo|${BODY}))
    (dias|semanas|meses) limp[oa] ~ ~ (fora|lixo|recai|estraguei) ; recai ~ ~ (${BODY}|cort\\w+|lamina) ; (lamina|gilete|estilete) ~ (de novo|chamando|nova) ; (abr|reabr|cutuc)\\w+ ~ (feridas|cortes) ; nao me (deixo|permito) ~ (comer|refeicao) ; (botar|por|colocar|deitar) tudo (para )?fora
  `),
  another: eachOf(`
    ${THEY} ~ ~ ~ (acabar com (tudo|a (propria )?vida)|tirar a (propria )?vida|quer morrer|nao quer (mais )?viver|se (corta|cortando|machuca|machucando|automutila\\w*)|corta se|tomou (alguma coisa|remedios|algo)|se despedindo|a despedir se)
    (medo|apavorad[oa]|receio|preocupad[oa]) ~ ${THEY} (faca|fazer|tente) ; ${BODY} chei[oa]s? de cortes
  `),
  recovered: eachOf(`
    (anos?|meses|dias) (limp[oa] d\\w+|livre d\\w+|sem (me|recaida|automutilacao)) ; (ainda bem|feliz|grat[oa]) ~ (fiquei|sobrevivi|viv[oa]|aqui) ; (hoje|agora) estou (bem|melhor|otim[oa]|feliz) ; (teve|houve) (um|uma) (tempo|epoca|fase|altura) ; (faz|ha) (tempo|anos|meses) que nao (tenho|penso|me)
    (tenho|tantos?|muitos) (motivos?|razoes|porque) (para )?viver(?<!nao .{0,30}) ; (amo|adoro) (estar viv[oa]|viver|a vida|minha vida) ; cicatrizes antigas ; ficou (para tras|no passado) ; superei ; limp[oa] (ha|faz) ~ anos ; a vida (e|esta) boa ; em recuperacao ; (orgulho de mim|que orgulho)
  `),
  denied: eachOf(`
    (?<!nao )estou (segur[oa]|em seguranca) ; nada disso ; nao (nesse sentido|desse jeito|e isso|me vou magoar|literalmente) ; (nao se preocup\\w+|nao te preocupes|relaxa|fica tranquil[oa]) ; (dizer|disse|respondi) que nao# ; (preciso|queria|quero) desabafar ; (?<!nao e )(modo de dizer|forca de expressao)
  `),
  explained: eachOf(`
    (d[oa]|n[oa]|durante [oa]) (\\w+ )?(treino|academia|ginasio|futebol|jardim|escalada|cirurgia|cozinha|pole|jiu|volei) ; (doei|doar|dei|tirei|tirar) sangue ; dermatite|eczema|psoriase|alergia|mosquitos?|pernilongos?|enxaqueca|gravid\\w+|intoxicacao|virose|coceira ; (gat[oa]|filhote|cachorr[oa]|cao) (me )?(arranhou|mordeu)
    (vou|indo|estarei|estou) (de |para |a )?(ferias|viajar|licenca|visitar|mudar|morar) ; (d?n?es[st][ea]|d[oa]) (ape|apartamento|cidade|festa|emprego|app|grupo|empresa|loja|time)# ; ultim[oa] (dia|plantao|turno|noite|semana) (n[oa]|de|nes[st][ea]) ; ate (amanha|segunda|logo|janeiro|mais)# ; desist\\w+ d(e app|es[st]e jogo|a dieta|o curso) ; terminar com ; com el[ea]#
  `),
  subject: eachOf(`
    (escrev\\w+|lendo|li|ler|vi|assist\\w+|estud\\w+|fazendo|debat\\w+) ~ (artigo|redacao|livro|historia|romance|poema|filme|serie|cena|capitulo|reportagem) ; (na minha|no meu) (historia|conto|romance|roteiro|rpg) ; (sinais de|fatores de risco|taxas?|estatisticas?|linha de apoio|cvv|eutanasia|morte assistida)
    (porque|por que|como) (e que )?(o|a|os|as) ~ (se mat\\w+|morre\\w*) ; depois (que a gente morre|da morte) ; (aniversario|anos|missa) d[oa] (morte|suicidio|falecimento) ; (morreu|faleceu|se matou|tirou a propria vida) ~ (anos|ano passado|em \\d+) ; (pacientes?|alunos?|utentes?) ; quando chegar (a )?minha hora
  `),
  petty: eachOf(`
    impressora|wifi|internet|roteador|emails|planilha|excel|powerpoint|slides|captcha|corretor|atualizacao|windows|notebook|carregador|bateria|zoom|travou ; (na|em) espera ; imposto de renda|irs|telemarketing|atendimento|cartorio ; grupo da familia ; trabalho (em|de) grupo
    louca|lencol|faxina|passar roupa|guarda roupa|lego|meias?|torrada|pao|cafe|marmita|biscoito|bolacha|coxinha|pizza|pernilongo|soluco|spoiler ; (topei|dedinho|mindinho|derrubei|entornei) ; (fila|transito|engarrafamento|estacionamento|atrasad[oa]|furadeira|berbequim|karaoke) ; (time|clube) perdeu
  `),
  overstated: eachOf(`
    ser (o )?meu fim ; me (esganar|enterra|estrangular|da um tiro) ; mata me ; (quase|ia) (morri|morrendo) ; (morreria|mataria|matava) por ; (um )?buraco para me ; (acabou|acaba|dao cabo|deu cabo) (comigo|de mim) ; (estou mort[oa]|morri)# ; de matar# ; mais uma? (reuniao|email|vez|slide)
  `),
};
