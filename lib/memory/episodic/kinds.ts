import type { Localized } from "../../i18n/locale.ts";

/** `names` are what a question calls the kind, and `members` what the answer says instead. */
type Kind = { names: Localized; members: Localized };

const kind = (names: [en: string, pt: string], en: string, pt: string): Kind => ({
  names: { en: names[0], pt: names[1] },
  members: { en, pt },
});

/**
 * Everyday kinds of thing. People say "my violin" and ask "which instrument?", a link that a small encoder
 * sees dimly and words alone not at all. Words are without accents, and those with a commoner sense are out.
 */
export const KINDS: readonly Kind[] = [
  kind(
    ["pet animal creature", "pet animal animais bicho bichinho estimacao"],
    `dog cat bird parrot budgie fish hamster rabbit bunny turtle tortoise snake lizard gecko horse pony ferret rat
    mouse spider chicken duck cow goat sheep pig frog labrador retriever poodle terrier beagle husky pug`,
    `cachorro gato gata passaro passarinho papagaio periquito peixe hamster coelho tartaruga jabuti cobra lagarto
    cavalo rato aranha galinha pato vaca cabra ovelha porco sapo barata labrador poodle filhote`,
  ),
  kind(
    ["family relative", "familia familiar parente"],
    `mother father parent brother sister son daughter child wife husband aunt uncle cousin niece nephew
    grandmother grandfather grandparent`,
    "mae pai irmao irma filho filha esposa marido tia tio primo prima sobrinho sobrinha avo sogra sogro cunhado",
  ),
  kind(["sibling", "irmaos"], "brother sister twin", "irmao irma gemeo"),
  kind(["parent", "progenitor"], "mother father", "mae pai"),
  kind(["child", "crianca filho"], "son daughter baby toddler", "filho filha bebe menino menina cacula"),
  kind(
    ["partner relationship spouse married", "parceiro relacionamento namoro conjuge casado"],
    "wife husband boyfriend girlfriend fiance fiancee wedding married engaged divorce breakup single ex",
    "esposa marido namorado namorada noivo noiva casamento divorcio solteiro ex ficante",
  ),
  kind(
    ["food dish meal eat cook recipe snack cuisine", "comida prato refeicao comer cozinhar receita lanche"],
    `pizza pasta lasagna noodle ramen sushi rice bean bread sandwich burger taco burrito curry soup stew salad
    chicken beef steak pork bacon sausage fish salmon shrimp seafood egg cheese potato fries vegetable tofu fruit
    apple banana nut peanut mushroom barbecue pancake dumpling cake cookie chocolate pie`,
    `pizza macarrao lasanha sushi arroz feijao feijoada pao sanduiche hamburguer sopa salada frango carne bife
    linguica peixe bacalhau camarao marisco ovo queijo batata legume fruta banana amendoim cogumelo churrasco
    pastel coxinha tapioca cuscuz strogonoff risoto bolo biscoito chocolate torta`,
  ),
  kind(
    ["dessert bake sweets", "sobremesa doce"],
    "cake cupcake cookie brownie pie tart pudding chocolate cheesecake muffin pastry candy donut icecream",
    "bolo biscoito bolacha torta pudim chocolate brigadeiro sorvete gelado mousse acai",
  ),
  kind(
    ["drink beverage alcohol", "bebida beber alcool"],
    "coffee tea latte espresso juice soda smoothie beer wine cocktail whiskey vodka gin cider",
    "cafe cha suco sumo refrigerante cerveja vinho caipirinha cachaca vodka gin chope",
  ),
  kind(
    ["sport exercise workout fitness", "esporte exercicio treino malhar"],
    `football soccer basketball baseball volleyball tennis golf hockey rugby cricket swim run jog marathon bike
    cycling gym weights yoga pilates boxing karate judo climbing hike surf ski snowboard skate`,
    `futebol basquete volei tenis padel natacao nadar corrida correr maratona bicicleta pedalar academia musculacao
    ioga yoga pilates boxe karate judo capoeira escalada trilha caminhada surf skate crossfit`,
  ),
  kind(
    ["hobby activity pastime leisure interests", "hobby passatempo atividade lazer"],
    `paint draw read write knit crochet sew garden cook bake dance sing photography chess puzzle gaming fishing
    camping hike swim run bike yoga climbing surf ski travel volunteer collect craft ceramics guitar piano movie`,
    `pintar desenhar ler escrever trico croche costurar jardinagem cozinhar dancar cantar xadrez videogame pescar
    acampar trilha nadar correr pedalar ioga surf viajar voluntario colecionar artesanato ceramica violao piano`,
  ),
  kind(
    ["instrument", "instrumento"],
    "guitar bass piano keyboard violin cello drums flute saxophone trumpet clarinet ukulele harp accordion",
    "violao guitarra piano teclado violino violoncelo bateria flauta saxofone trompete ukulele cavaquinho sanfona",
  ),
  kind(
    ["music musician band singer song", "musica banda cantor cancao"],
    "song album band singer concert gig playlist jazz pop rap metal punk indie classical techno",
    "album disco banda cantor show concerto playlist rock jazz pop rap samba pagode funk sertanejo forro fado mpb",
  ),
  kind(
    ["art artwork", "arte"],
    "paint draw sketch sculpture portrait watercolor canvas mural ceramics gallery",
    "pintura pintar desenho escultura retrato aquarela quadro ceramica galeria",
  ),
  kind(["book author", "livro autor"], "read novel chapter trilogy memoir", "ler romance capitulo trilogia"),
  kind(
    ["movie television series", "filme serie televisao"],
    "watch cinema netflix episode documentary anime sitcom binge",
    "assistir cinema netflix episodio temporada documentario anime novela maratonar",
  ),
  kind(
    ["job profession occupation career", "emprego profissao ocupacao carreira trabalho"],
    `work job boss hired fired promotion intern salary teacher nurse engineer developer programmer designer lawyer
    accountant manager chef waiter cashier driver mechanic technician analyst assistant`,
    `trabalho emprego chefe contratado demitido promocao estagio salario professor enfermeiro engenheiro programador
    designer advogado contador gerente cozinheiro vendedor motorista mecanico tecnico analista assistente`,
  ),
  kind(
    ["study education degree", "estudar estudo formacao curso"],
    "school college university degree major class course exam thesis semester graduate",
    "escola faculdade universidade graduacao mestrado doutorado aula prova tcc tese semestre vestibular",
  ),
  kind(
    ["health illness sick disease injury medical", "saude doenca doente lesao machucado"],
    `doctor hospital surgery diagnosis medication pain hurt sprain injured fever flu covid infection asthma diabetes
    cancer migraine allergy allergic anxiety depression insomnia`,
    `medico hospital cirurgia diagnostico remedio dor machucar torcer fratura febre gripe covid infeccao asma
    diabetes cancer enxaqueca alergia alergico ansiedade depressao insonia`,
  ),
  kind(
    ["vehicle car transport", "veiculo carro transporte"],
    "car truck van motorcycle scooter bike bus toyota honda ford volkswagen bmw tesla",
    "carro caminhao moto mota bicicleta onibus metro fiat toyota honda ford volkswagen renault",
  ),
  kind(
    ["clothes clothing outfit wear", "roupa vestir"],
    "shirt dress skirt jeans pants trousers jacket coat hoodie sweater shoe boot sneaker hat scarf",
    "camisa camiseta blusa vestido calca jaqueta casaco moletom sapato bota chapeu bone cachecol",
  ),
  kind(
    ["color", "cor cores"],
    "red orange yellow green blue purple pink brown black white gray",
    "vermelho laranja amarelo verde azul roxo rosa marrom castanho preto branco cinza",
  ),
  kind(
    [
      "travel trip visit vacation holiday destination country city location",
      "viagem viajar visitar ferias destino cidade",
    ],
    "trip travel visit vacation holiday flight fly abroad tour hotel airport",
    "viagem viajar visitar ferias voo exterior passeio hotel pousada aeroporto",
  ),
  kind(
    ["event celebration", "evento comemoracao"],
    "party wedding birthday concert festival conference workshop ceremony competition tournament exhibition",
    "festa casamento aniversario show festival congresso palestra cerimonia formatura campeonato exposicao",
  ),
  kind(
    ["feel emotion mood", "sentir sentimento emocao humor"],
    "happy sad angry scared nervous anxious excited proud grateful lonely stressed relieved upset",
    "feliz triste raiva medo nervoso ansioso animado orgulho grato sozinho estressado aliviado chateado",
  ),
  kind(
    ["fear afraid phobia scared", "medo fobia receio"],
    "fear afraid scared terrified frightened phobia panic",
    "medo pavor panico fobia assustar apavorado",
  ),
  kind(["buy purchase", "comprar"], "buy purchase ordered", "comprar encomendar"),
  kind(["gift", "presente prenda"], "gift present give", "presente prenda ganhar"),
  kind(["name called", "nome chamar"], "name called", "nome chamar apelido"),
  kind(["die death", "morrer morte falecer"], "die death passed funeral", "morrer falecer velorio enterro"),
];
