import { wordSet } from "../../i18n/lists.ts";
import type { Localized } from "../../i18n/locale.ts";

/** Words that go with any subject and so name none: everyday verbs, opinions, amounts and times. */
export const LIGHT_WORDS: Localized<ReadonlySet<string>> = {
  en: wordSet(`
    able absolutely afraid ago agree ah ahh alright almost along already always amazing angry annoyed annoying another
    anxious anybody anymore anyone anyway anyways anyhow apart apparently around ask asked asking aw aww away awesome
    awful back bad barely basically beautiful became become begin believe besides best bet better between big biggest
    bit both bring btw bunch call called came care certainly change changed changing check clear come comes coming
    completely continue cool correct couple course crazy curious currently cute damn day days decide decided
    definitely describe detail details didnt different done down dude during each earlier early easier easy either
    eight else end ended enjoy enough especially even evening ever every everybody everyone everything exactly excited
    exciting exhausted explain extra fair fairly fantastic far favorite favourite feel feeling feels felt few finally
    find fine finish finished first five forget forgot found four friday frustrated full fun funny furious further gave
    general getting gets give given gives glad go god goes going gone good gosh gotta great guess guy guys half happen
    happened happening happens happy hard harder hardest hardly hasnt hate hear heard help helps hold honestly hope hopefully
    horrible hour hours hows however huge huh idea ideas idk important indeed info information instead interested
    interesting keep keeps kept kind knew know known knows last late lately later learn learned learning least leave left
    less let like liked likes literally little long longer look looked looking looks lot lots love loved lovely loves mad
    made main make makes making man many matter may maybe mean means meant mention mentioned mind mine minute minutes
    moment monday month months morning most mostly must nah name near nearly need needed needs neither nervous never new
    news next nice night nine nobody none normally note nothing obviously often old once ones oof oops other others
    otherwise own part people perfect perhaps person plan planning plenty pls plus plz point possible prefer pretty
    probably proud put question questions quick quickly quite random rather ready real recently regarding relieved remember
    remind rest right sad said same saturday saw say saying says scared scary second see seem seems seen sense seriously
    seven several shall shit short show simple since six small somebody somehow someone sometimes somewhere soon sorry sort sound
    sounds speaking start started starting starts stay stop stressed stuff stupid subject such suck sucks sunday super suppose
    supposed sure sweet take taken takes taking talk talked talking tbh tell telling ten terrible terrified thing things
    think thinking third tho though thought thoughts three through thursday till time times tired today together told
    tomorrow tonight took topic totally tried true truly try trying tuesday turn turned turns twice two ugh uh um umm under
    understand unfortunately unrelated until upset use used useful uses using usual usually wait want wanted wants way
    wednesday week weekend weeks weird went werent whatever whether whoa whole wish within without wonder wonderful wondering
    worried worry worse worst wrong ya yay yea year years yesterday yet yikes yourself yup
    bro bruh deal gimme imo ngl nvm omfg rn smh tho tmr tmrw welp wtf whyd howd whatd whered forever
  `),
  pt: wordSet(`
    acabei acabo acabou acaba acha acham achar achas achei acho achou aconteceu acontece acontecer acredita acredito
    adorei adoro af aff afinal aham ajuda ajudar alem algumas alguem alguns ali alias amanha amei amo ando animada animado ano anos
    ansiosa ansioso antes apenas aquilo assunto atras bacana basicamente bastante beleza blz boa boas bocado bom bons bora
    bue ca cada cansada cansado cara caramba causa cedo certa certeza certo chateada chateado chato chega chegar chegou
    cinco claro coisa coisas comeca comecar comecei comecou concordo conhece conheces conheco consegue consegui
    conseguir consigo conta contar conte contei contente continua continuar credo cujo dai daquela daquele daqui daquilo dar
    dao decidi deixa deixar deixou demais dentro descobri desde desta deste detalhe detalhes deu deus deve deveria devia devo dez
    dia dias diferente dificil diga direito disse disto diz dizendo dizer dois domingo dou duas durante duvida eh eita embora enfim
    enquanto entanto entende entender entendi entendo entre errado es espero estamos estas estavam esteve estive estranho exatamente
    exato exausta exausto explica explicar explique faca facil faco fala falando falar fale falei falou falta favor favorita
    favorito faz fazem fazendo fazer fazes feito feliz fez fica ficam ficando ficar fico ficou fim final finalmente fiquei fixe
    fiz for fora foram fosse gente geral geralmente giro gosta gostam gostar gostaria gostas gostava gostei gosto grande haver
    hein hj hmm hoje hora horas horrivel houve ia ideia ideias imagina importante incrivel indo informacao informacoes interessante ir
    irritada irritado isto jeito junto juntos legal lembra lembrar lembrei leva levar linda lindo logo longe mal maior mano manha
    medo meio melhor melhores menor menos mes meses mesma minuto minutos momento msm mt mto muda mudando mudar muitas muitos n nada naquela
    naquele nela nele nenhum nenhuma nervosa nervoso nesta neste ninguem nisso noite nome normalmente nossa nova novas nove novidade novo
    novos nunca obvio odeio oito olha ontem opa otima otimo outra outras outro outros pa parar parece parte partir passa
    passada passado passar passei passou pegar pelas pelos pena pensa pensando pensar pensei pequena pequeno perfeito pergunta
    perguntar perto pessimo pessoa pessoas pfv pior pode podem podemos poder poderia podes podia pois porem porra possivel
    posso pouca pouco poxa pras precisa precisar preciso prefiro preferida preferido preocupada preocupado primeira primeiro
    principais principal pronto proposito pros proxima proximo putz qto qualquer quanta quantas quantos quarta quase quatro quer
    queres queria quero quinta quis raiva rapido realmente resolvi respeito ruim sabado sabe sabendo saber sabes sabia
    segunda segundo sei seis seja semana semanas sempre sendo sente sentido sentindo sera seria serio sete sexta sido simples sinto
    somos super talvez tal tanta tanto tao tarde tas td tempo temos tendo tenha tens tentando tentar tentei terca teria teus teve ti tive
    tiver toda todas todo todos tou tres triste tuas uau ue ultima ultimamente ultimo usa usando usar uso vais vamos vao varias
    varios ve veio vejo vem vendo ver verdade vez vezes vi vir viu volta voltando voltar
    aleatoria calma lance mds oxe pah pq sla slk vdd vei vish vixe
  `),
};

/** Sides that most subjects have. Asked about alone, they are sides of the current topic. */
export const ASPECT_WORDS: Localized<ReadonlySet<string>> = {
  en: wordSet(`
    advantage advice affect age alternative amount application author average avoid beginner benefit budget buy catch cause
    characteristic character cheap cheaper cheapest choice choose common compare comparison complication cons consequence
    contagious cost curable cure danger dangerous date deadline definition diagnosis diagnose differ difference
    difficulty disadvantage dosage dose downside drawback duration effect effective ending estimate evidence example
    expect expensive fact fatal feature fix function future genetic harmful hereditary history impact improve ingredient
    invent kind level limit limitation location maintenance meaning method normal option origin originate outcome pay popular
    population prepare prevent prevention price problem process prognosis pros purpose reason recommend recommendation
    recover recovery relate related requirement require result risk risky role rule safe safety serious side sign
    significance similar similarity size solution source stage step substitute suggest suggestion summary symptom technique
    temperature test tip treat treatable treatment type typical value version wear weigh works worth
  `),
  pt: wordSet(`
    alternativa autor barato beneficio caracteristica caro causas colateral colaterais comparar complicacao comprar comum
    conselho consequencia contagioso contra cuidado cura curar custa custam custo data demora demoram desvantagem
    diagnostico dica diferenca doi dosagem dose dura duracao efeito escolher etapa evitar exame exemplo fatal fonte forma funciona
    funcionam futuro genetico grave hereditario historia idade impacto indica ingrediente iniciante inventou levo limite local manutencao
    media melhorar metodo motivo nivel normal opcao opcoes orcamento origem pagar passo perigo perigoso prazo preco preparar
    prevencao prevenir problema processo prognostico quantidade razao recomenda recomendas recuperacao regra requisito
    resolver resultado resumo risco secundario seguro serve significa significado sinais sinal sintoma solucao substituir
    sugere sugestao sugestoes surgiu tamanho tecnica temperatura tipos tratamento tratar vale valor vantagem vantagens versao vestir visto
  `),
};

export const MONTHS = wordSet(`
  january february march april june july august september october november december
  janeiro fevereiro marco abril maio junho julho agosto setembro outubro novembro dezembro
`);

/** The people of a life turn up in many of its topics, so sharing one says little. */
export const PEOPLE = wordSet(`
  mom mum mother dad father parent sister brother son daughter wife husband girlfriend boyfriend partner friend kid child
  children grandma grandpa grandmother grandfather aunt uncle cousin niece nephew family
  mae pai irma irmao filho filha esposa mulher marido namorada namorado amigo amiga crianca avo tia tio primo prima sobrinho
  sobrinha familia sogra sogro
`);

/** Events that matter whatever was being talked about. */
export const LIFE_EVENTS = wordSet(`
  fired sacked laid quit resigned promoted hired died dead funeral pregnant engaged married divorce divorced divorcing dumped broke
  cheated diagnosed accident crashed robbed stolen stole evicted hospital graduated failed passed adopted moving won lost
  demitido demitida demitiram demissao despedido despedida despediram promovido promovida contratado contratada morreu faleceu
  gravida engravidei noivo noiva noivei casar casei divorcio divorciar separar separei terminei terminou terminamos traiu
  diagnosticado diagnosticada acidente bati assaltado assaltada roubaram internado internada formei reprovei chumbei adotei
  ganhei perdi quebrei parti
`);
