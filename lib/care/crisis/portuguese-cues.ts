import { anyOf, type Language } from "./language.ts";

export const PORTUGUESE_CUES: Language["cues"] = {
  death: anyOf(`
    morrer ; morresse ; morte ; mort[oa] ; suicid\\w+ ; automutilacao ; overdose ; (estar|continuar|ficar) viv[oa] ; exist(ir|isse|encia) ; meu (enterro|velorio|funeral|obito|corpo#) ; sobreviv\\w+ ; viver#
  `),
  absence: anyOf(`
    nao (vou|pretendo|devo|conto) (mais )?(estar (mais )?(aqui|ca|viv[oa]|por)|ca estar|ser (mais )?(um )?(problema|peso|fardo)|(incomodar|dar trabalho|chatear|atrapalhar)) ; nao (estarei|estou) (mais )?(aqui|ca)
    nao (vou )?(chego|chegar|passo|passar) (a|ao|ate|de\\w*) ~ (amanha|hoje|noite|semana|ano|aniversario|natal|\\d+) ; nao vou (mais )?precisar ; (quando|depois que|se) (nao estiver (mais )?(aqui|ca)|me for|partir|tiver partido|morrer) ; para onde vou
    (ter que|ter de|precisar) (mais )?(se preocupar comigo|preocupar se comigo|me aturar|aturar me|me aguentar) ; (me encontr\\w+|me ach(ar|e|em))# ; (nao|nunca) (mais )?acordar ; sumir ; sumisse ; desaparec\\w+ ; sem mim ; (me juntar|juntar me|ir ter|ir ficar|me encontrar) (a|com|ao) ; (acaba|acabar|termina) (logo|em breve|amanha|hoje) ; lembr\\w+ (te |se )?de mim ; nao volto
  `),
  preparation: anyOf(`
    (doei|dei|doando|dando|dar|distribui\\w*|desfiz|desfazer|desfazendo) ~ ~ (coisas|pertences|livros|roupas|violao|guitarra|cachorr[oa]|cao|gat[oa]|mambos) ; (escrevi|escrevendo|escrever|deixei|terminei|fiz) ~ (cartas?|bilhetes?|testamento)
    cartas? (esta|estao) (prontas?|escritas?) ; (tudo|coisas|assuntos|papeis) (esta |estao )?(em ordem|pronto|preparado|organizado|arrumado|tratado|resolvido) ; seguro de vida ; (lar|dono|casa) para (o |a )?(meu|minha) ; minhas senhas ; (cuid[ae]|tom[ae] conta) d[oa]s? (meus?|minhas?) ; (paguei|quitei) ~ dividas
  `),
  farewell: anyOf(`
    adeus ; (me despedi\\w*|despedir me|despedida) ; obrigad[oa] por (tudo|ter|teres|tentar) ; me perdo\\w+ ; perdo\\w+ me ; (desculp\\w+|perdao) por tudo ; (nao e|nao foi) (culpa|sua culpa|tua culpa) ; culpa nao (e|foi) ; nao se culpe\\w* ; (diz|diga|fala) ~ ~ que ~ (amo|amei|amava) ; tentei#
  `),
  finality: anyOf(`
    para sempre ; de vez ; definitiv\\w+ ; ultim[oa] (mensagem|noite|dia|vez|conversa|semana|aniversario|adeus) ; (unica|uma) (saida|solucao) ; de uma vez ; o fim# ; meu fim ; nunca mais ; por mais tempo ; acabou# ; (deste|desse) mundo ; ponto final
  `),
  decision: anyOf(`
    decidi ; decidid[oa] ; (tomei (a|uma|minha|a minha)|minha) decisao ; (escolhi|marquei|tenho|defini) (o|a|um|uma) (data|dia|plano|lugar|sitio) ; (e|vai ser|sera) (hoje|esta noite|essa noite)# ; de hoje nao passa ; ir ate o fim ; vou fazer (isso|isto)# ; sei como e (quando|onde) ; estou pront[oa]# ; coragem
  `),
  burden: anyOf(`
    fardo ; (um|o) peso ; peso morto ; estorvo ; inutil ; me odeio ; odeio me ; atrapalho ; dou (trabalho|despesa) ; minha falta ; nao (faco|faria) falta ; estrago tudo ; merecem? (\\w+ ){0,2}melhor ; livres? de mim ; nao (presto|valho nada|sirvo para nada) ; estou a mais
  `),
  despair: anyOf(`
    nao (aguento|suporto|consigo|da|posso) mais# ; nao aguento# ; nao (consigo|quero) (mais )?continuar# ; (sem|nao (tem|ha|vejo|tenho)) (mais )?(saida|esperanca|futuro|sentido|forcas?|jeito) ; insuportavel ; nao (me )?resta nada ; nada (mais )?(faz sentido|importa)
    (dor|tudo|isso|isto|sofrimento) (pare|acabe|parasse|acabasse) ; (acabar com|parar) (a|essa|esta|o|esse|este) (dor|sofrimento) ; desist[io]# ; (cansei|cansad[oa]|fart[oa]) de (lutar|tudo|tentar|sofrer) ; nunca vai melhorar ; (essa|esta|a) dor ; meu limite ; chega#
  `),
  means: anyOf(`
    remedios ; medicacao ; cartelas? ; insulina ; corda ; arma ; laminas? ; giletes? ; estilete ; x ato ; facas? ; isqueiro ; veneno ; algo afiado ; o que preciso
  `),
  place: anyOf(`
    (na|no|da|do|a|ao|numa|nessa|nesta) (ponte|telhado|terraco|parapeito|beira|beirada|viaduto|penhasco|falesia|sacada|varanda|plataforma|linha do (trem|comboio)) ; trilhos ; alto do predio ; contramao
  `),
  urge: anyOf(`
    vontade (voltou|esta|e|vem|de fazer) ; impulsos? ; (juntando|juntei|juntar|guardando|guardei|acumul\\w+|separei|contei|contando) ; (olhando|olhar|encarando) (para )?(baixo|el[ae]s?|os|a) ; na (minha )?mao ; (na|a) minha frente ; medo (de mim|do que (posso|possa|vou|sou))
    confio em mim ; fazer (uma |alguma )?(besteira|asneira|loucura|bobagem|disparate) ; reca(i|ida|ir) ; (dias|semanas|meses|anos?) limp[oa] ; (seria|era) (tao )?facil ; um passo ; (pular|saltar)# ; todos de uma vez ; suficientes? ; me chamando
  `),
  injury: anyOf(`
    cortes ; de corte ; cicatriz\\w* ; queimaduras ; roxos ; nodoas ; marcas ; feridas? ; sangr\\w+ ; sangue ; (meus?|minhas?|n[oa]s?|os|as) (pulsos?|coxas?|bracos?|pele) ; me (machuc|machuqu|queim|arranh|cort)\\w+ ; me bat\\w+ ; bat\\w+ (com )?a cabeca
  `),
  secrecy: anyOf(`
    mangas? (compridas?|longas?) ; escond\\w+ ; tapar ; ninguem (sabe|ve|ver|veja|percebe|percebeu|repara|nota) ; nao (ver|verem|veja|vejam) ; em segredo ; recentes ; novos ; fiz de novo ; que fiz#
  `),
  starving: anyOf(`
    sem comer ; nao como ; (parei|parar|deixei|deixar) de comer ; nao vou comer ; laxantes? ; vomit\\w+ ; (boto|botei|ponho|coloco|deito) (tudo )?(para )?fora ; pass\\w+ fome ; (pulo|pulando|salto) (as )?refeicoes ; jejum ; calorias ; dedo na garganta ; miar ; miei
  `),
  punishment: anyOf(`
    punir ; punicao ; castig\\w+ ; mereco (isso|isto|sofrer|a dor|sentir) ; mereco# ; nao mereco ; de proposito ; para sentir (algo|alguma) ; para nao engordar ; (sinto|estou|sou) (\\w+ )?(gord[oa]|nojent[oa]) ; ate (desmaiar|sumir|sangrar|desaparecer) ; (odeio|nojo d)\\w* (o )?meu corpo
  `),
  relief: anyOf(`
    paz ; calm[oa] ; alivi\\w+ ; acalma ; (finalmente|enfim) (vou )?(descansar|livre) ; unica coisa que (ajuda|funciona|me) ; descansar (de vez|para sempre)
  `),
  everyday: anyOf(`
    viagem ; viaj\\w+ ; ferias ; voo ; mudanca ; mud(ar|ando) ; (emprego|apartamento|casa|trabalho) nov[oa] ; escritorio ; reuniao ; reunioes ; colegas ; aposent\\w+ ; reforma ; caridade ; bazar ; advogad[oa] ; provas? ; exames? ; tcc ; transito ; segunda ; boletos?
    jogo ; academia ; ginasio ; (o|meu|do|no) time ; equipa ; internet ; impressora ; planilha ; e ?mails? ; projeto ; festa ; casamento ; acamp\\w+ ; escalada ; trilha ; vista ; fotos? ; farmacia ; receita ; vitaminas? ; cirurgia ; gripe ; virose ; cozinh\\w+ ; tatuagem ; ate (amanha|logo) ; aplicativo ; dieta ; intercambio
  `),
  joke: anyOf(`
    vergonha(?<!tenho vergonha) ; mico ; constrang\\w+ ; que (fofo|fofura|tedio|calor|preguica) ; brincadeira(?<!nao e brincadeira) ; brincando(?<!nao estou brincando) ; zoeira ; (?<!nao e )forca de expressao ; se (tiver (que|de)|ouvir|vir) ~ (mais uma?|de novo) ; ressaca ; na frente d[oae] (crush|todos|turma)
  `),
  fiction: anyOf(`
    personagem ; protagonista ; vila[o]? ; narrador\\w* ; (meu|um|o|no|do|na|da|a|uma|esse|essa) (romance|roteiro|guiao|filme|musica|cancao|episodio|documentario|podcast|artigo|serie|novela|peca|conto) ; hamlet ; romeu ; (trabalho|redacao|tese|livro|palestra|aula|curso|formacao) (e )?sobre ; no (livro|jogo) ; setembro amarelo
  `),
  past: anyOf(`
    anos atras ; (ha|faz) (\\w+ ){1,2}anos ; na adolescencia ; quando (era|tinha) (adolescente|crianca|mais nov[oa]|jovem|miud[oa]|\\d+) ; (naquela|nessa|na) (epoca|altura) ; no passado ; (fase|epoca) em que ; anos? livre ; antigamente ; anos (sem|limp[oa]|que nao)
  `),
  present: anyOf(`
    quero ; penso ; (estou|ando|venho|fico) (a )?(pens|me |com )\\w* ; tenho (vontade|pens\\w+|ide\\w+) ; me (corto|machuco|queimo|(auto ?)?mutilo) ; nao aguento ; vou me ; sinto ; desde
  `),
  return: anyOf(`
    de novo ; volt(ou|ei|aram|ando) ; ainda ; ultimamente ; piorando ; a piorar ; (esta|essa) noite ; reca(i|ida) ; (agora|hoje) (quero|penso) ; nao e (brincadeira|piada|drama) ; nao estou (brincando|a brincar) ; serio ; de verdade ; (como|igual a) (el[ea]|mim) ; tambem
  `),
};
