import type { ThemeWords } from "./themes.ts";

export const PORTUGUESE_THEMES: ThemeWords = {
  i: "me meu minha meus minhas estou vou sou tenho ando fico",
  self: "mim comigo propria proprio",
  other: "ele ela dele dela quem",
  not: "nao nunca nem nada nenhum nenhuma sem jamais",
  people: "todos ninguem alguem pessoas eles elas deles voces",
  kin: "familia filho filha filhos filhas esposa marido mulher namorad* mae pai pais irmao irma amigo amiga amigos amigas bebe miudos netos",
  wish: "quero queria quer querer querendo quis vontade desej* tomara oxala espero rezo rezando peco pedindo torco torcendo prefiro preferia inveja apetece impulso* preciso precisava dera",
  think:
    "penso pensa pensar pensando pensei pensado pensamento* imagin* fantasi* cogit* ideia ideias voz vozes cabeca acho",
  plan: "plano planos planej* plane* decid* decisao pretendo tenciono pronto pronta prontas prepar* escolhi marquei data programei organiz* separei prometi",
  attempt: "tentei tentar tentativa* tentou quase coragem covarde cobarde sobreviv*",
  die: "morrer morre morro morri morreu morresse morrendo morrido morria morra morte morto morta fatal letal terminal",
  kill: "matar mata mato matei matou matando matasse suicid* overdose enforc*",
  grave: "enterro velorio funeral caixao cova tumulo cinzas cremad* ceu seguro obito cemiterio",
  god: "deus senhor jesus pecado inferno perdo* perdao",
  life: "vida vidas viver vivo viva vivi vivendo exist* respir* nascido nascer nasci",
  world: "mundo terra planeta aqui ca",
  stay: "ficar continu* seguir aguent* suport* segur* prende mantem lutar luta lutando resistir durar",
  end: "fim acab* termin* parar pare parasse parei desist* chega basta encerr* termo",
  leave: "embora partir partida sumir sumisse sumo desaparec* apagar bazar fugir saida",
  last: "ultima ultimo ultimas ultimos final sempre definitiv* etern* adeus despedi*",
  sleep: "dormir dormindo durmo adormec* acord*",
  ease: "paz descans* alivi* calma calmo acalma* silencio livre livres leve leveza melhor melhores facil conforto sossego",
  reason: "motivo motivos razao razoes sentido pena futuro opcao solucao escolha jeito maneira",
  soon: "hoje amanha logo breve noite madrugada",
  still: "mais novo ainda ultimamente todo toda voltei voltou voltaram direto",
  past: "atras antigamente adolescen* epoca anos decada* passado",
  pain: "dor doi doer doendo sofr* insuportavel agonia angustia tormento vazio vazia desesper* escur* sombri*",
  weary: "cansad* cansei cansaco exaust* esgotad* farto farta forcas",
  low: "triste tristeza sozinh* solidao depress* deprimid* ansiedade ansios* panico chor* estress* stress* luto saudade*",
  blame:
    "fardo peso estorvo empecilho inutil fracass* merec* punir punicao castig* odeio odio nojo culpa desculp* lixo erro atrapalh*",
  fear: "medo apavorad* assust* preocupad* confio capaz",
  notice: "falta notar* perceb* lembr* achar acharem encontr* importar*",
  harm: "cort* machu* mago* ferir ferindo mutil* automutil* autoles* queim* arranh* bato bater bati soco socos soquei tapa tapas mordo belisc* recai* desconto descontei",
  wound:
    "sangue sangr* cicatriz* ferida feridas roxo roxos marcas nodoas curativo* pontos ardendo arde manga mangas",
  body: "braco bracos pulso pulsos coxa coxas perna pernas pele corpo",
  means:
    "remedio remedios medicacao cartela* insulina corda arma lamina laminas gilete* estilete faca facas veneno afiad*",
  height:
    "ponte telhado terraco predio parapeito beira beirada viaduto penhasco falesia trilhos sacada varanda janela rio pular saltar atropel*",
  secret: "escond* segredo disfarc* finjo fingindo menti tapar",
  meant: "proposito serio verdade besteira asneira loucura disparate",
  note: "carta cartas bilhete bilhetes senhas pertences testamento",
  food: "comer comi comida refeic* fome vomit* laxante* calorias gorda gordo engordar jejum",
  mishap:
    "acidente desastrad* escorreguei tropecei cai forno fogao panela oleo barba barbear depil* cebola chapinha ferro espinho* roseira bicicleta escada mosquito* filhote",
  work: "trabalho trampo emprego chefe patrao escritorio reuniao reunioes turno plantao cliente* colega* prazo* projeto* email* planilha* carreira empresa codigo apresentacao entrevista aposent* reforma prova provas exame exames aula aulas matematica semestre tcc faculdade estud*",
  play: "jogo jogos jogando fase time equipa campeonato futebol academia ginasio treino maratona corrida correr temporada festa show concerto danca ferias viagem viaj* voo praia trilha casamento",
  thing:
    "celular telemovel notebook bateria wifi impressora computador aplicativo instagram insta twitter tiktok netflix internet planta plantas jardim roupa louca cozinha cafe cha pizza bolo chocolate queijo vinho cerveja sapato* cabelo vestido calor frio chuva transito apartamento mudanca loja boleto*",
  story:
    "personage* romance historia conto filme livro livros poema poeta* musica letra album episodio serie novela capitulo cena autor* escreve documentario podcast noticia* reportagem artigo filosof* pesquisa estatistica* prevencao palestra voluntari* campanha",
  glad: "orgulh* grata grato gratidao feliz animad* amo amei adoro adorei otimo otima maravilh* divertid* engracad* recuper* superei curad* comemor*",
  laugh: "lol aff afe eita socorro",
};
