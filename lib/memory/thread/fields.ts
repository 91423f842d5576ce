import type { Locale, Localized } from "../../i18n/locale.ts";
import { stem } from "../../i18n/words.ts";

/** Everyday words by what they are about, so that "vet" follows from "dog" with no embedder. */
const FIELDS: Record<string, Localized> = {
  health: {
    en: `doctor nurse hospital clinic sick ill illness disease pain hurt ache headache migraine fever flu cough blood pill medicine
      medication meds drug surgery infection virus vaccine cancer diabetes insulin anemia anaemia asthma allergy allergic injury knee ankle
      shoulder stomach heart lung skin rash swollen physio scan diagnosed antibiotic painkiller ibuprofen transplant health sore limp vomit
      tooth teeth dentist wrist neck syndrome disorder gene vitamin cholesterol appointment leg arm diet prescription`,
    pt: `medico medica enfermeira hospital clinica doente doenca dor doendo doer enxaqueca febre gripe tosse sangue remedio
      medicamento comprimido cirurgia infeccao virus vacina cancer cancro diabetes insulina anemia asma alergia lesao joelho tornozelo ombro
      estomago coracao pulmao pele inchado fisioterapia consulta antibiotico transplante saude mancando vomitando dente dentista costas
      coluna sindrome vitamina colesterol pressao internado perna braco dieta cabeca machuquei`,
  },
  mind: {
    en: `therapy therapist depressed depression anxiety panic lonely alone stress burnout meditation cry crying sleep insomnia awake
      nightmare nap asleep bed melatonin psychologist`,
    pt: `terapia terapeuta psicologo psicologa deprimido depressao ansiedade panico sozinho sozinha solidao estresse meditacao chorar
      dormir durmo dormi sono insonia acordo acordado pesadelo cama melatonina`,
  },
  work: {
    en: `job work boss manager office colleague coworker career company fired sacked laid hired quit resigned promoted promotion salary raise
      interview resume cv meeting client shift unemployed unemployment severance retire retired business employer hr overtime contract
      recruiter presentation teacher nurse engineer lawyer living profession occupation employee intern apply`,
    pt: `emprego trabalho trabalhar trampo chefe gerente escritorio colega carreira empresa demitido demitida demissao despedido contratado
      promovido promocao salario aumento entrevista curriculo reuniao cliente turno desemprego rescisao aposentado negocio patrao rh
      contrato vaga apresentacao estagio profissao indemnizacao`,
  },
  money: {
    en: `money bank loan debt rent mortgage savings save invest investment stock tax bill credit salary afford broke fund crypto bitcoin
      inflation insurance pension severance fired rich dollar`,
    pt: `dinheiro grana banco emprestimo divida aluguel renda financiamento poupanca economizar investir investimento acoes imposto contas
      boleto credito cartao salario juros bitcoin inflacao reserva rescisao demitido demitida tesouro`,
  },
  study: {
    en: `school college university class course exam study student teacher professor degree grade homework thesis semester lecture
      graduate major essay math scholarship tutor supervisor chapter`,
    pt: `escola faculdade facul universidade aula curso prova estudar estudo aluno professor professora diploma nota tese tcc semestre
      formei vestibular enem redacao matematica bolsa orientador materia reprovei mestrado capitulo`,
  },
  languages: {
    en: "language spanish french german japanese italian english portuguese grammar vocabulary fluent accent pronunciation verb",
    pt: "idioma lingua espanhol frances alemao japones italiano ingles portugues gramatica vocabulario fluente sotaque pronuncia verbo",
  },
  wedding: {
    en: "wedding married marry marriage bride groom engaged fiance fiancee bridesmaid ceremony honeymoon ring venue dress suit speech toast guest gift",
    pt: "casamento casar casei noiva noivo noivado madrinha padrinho cerimonia alianca vestido terno discurso convidado presente igreja festa",
  },
  love: {
    en: "girlfriend boyfriend dating crush ex breakup dumped cheated divorce relationship single kiss husband wife married partner romantic",
    pt: "namorada namorado namoro namorar encontro crush ex terminamos traiu divorcio relacionamento solteiro beijo marido esposa separar",
  },
  family: {
    en: `family mom mum mother dad father parent sister brother sibling son daughter kid child children grandma grandpa grandmother
      grandfather aunt uncle cousin wife husband twin`,
    pt: "familia mae pai irma irmao filho filha crianca avo tia tio primo prima esposa marido sogra sogro",
  },
  baby: {
    en: "baby pregnant pregnancy birth newborn toddler diaper nappy ultrasound daycare crib breastfeed boy girl",
    pt: "bebe gravida gravidez parto nascer nasceu fralda ultrassom creche berco amamentar menino menina",
  },
  party: {
    en: "birthday party gift present cake celebrate guest invite christmas surprise",
    pt: "aniversario festa presente prenda bolo comemorar convidado convidar natal surpresa",
  },
  grief: {
    en: "died dead death funeral grief grieve miss buried",
    pt: "morreu faleceu morte funeral velorio enterro luto saudade",
  },
  pets: {
    en: "dog puppy cat kitten pet vet animal breed leash bark paw litter shelter adopt hamster rabbit parrot bird horse fish aquarium kibble feed fur",
    pt: `cachorro cachorra cao cadela filhote gato gata gatinho pet veterinario animal raca coleira latir pata racao adotei adotar coelho
      papagaio passaro cavalo peixe aquario castrar`,
  },
  food: {
    en: `food eat ate cook recipe dinner lunch breakfast meal pasta pizza sauce bread sourdough dough flour yeast oven bake cake cheese
      chicken meat beef steak fish rice bean soup salad egg vegetable vegan vegetarian fruit restaurant hungry garlic onion tomato butter cream
      sugar salt chocolate cookie dessert sushi burger taco spicy delicious taste chef kitchen boil fry coffee tea wine beer drink milk snack diet candy`,
    pt: `comida comer comi cozinhar receita jantar almoco refeicao macarrao massa pizza molho pao farinha fermento forno assar bolo queijo
      frango carne peixe arroz feijao feijoada sopa salada ovo legume vegano fruta restaurante fome alho cebola tomate manteiga creme acucar sal
      chocolate sobremesa sushi bacalhau tempero sabor cozinha panela fritar cafe cha vinho cerveja bebida leite lanche dieta churrasco lasanha`,
  },
  travel: {
    en: `travel trip flight fly plane airport hotel hostel vacation holiday visa passport visit tourist beach luggage pack abroad ticket
      itinerary island country cruise train europe japan italy france spain`,
    pt: `viagem viajar voo aviao aeroporto hotel hostel pousada ferias passaporte visitar turista praia mala passagem roteiro ilha
      hospedagem comboio europa japao italia franca espanha`,
  },
  home: {
    en: `house apartment flat rent landlord move neighbor neighbour roommate furniture sofa couch room bedroom bathroom kitchen leak plumber
      roof wall lease mortgage sink renovate city town live upstairs`,
    pt: `casa apartamento ape aluguel senhorio mudanca vizinho vizinha moveis sofa quarto sala banheiro cozinha vazamento encanador
      telhado parede condominio pia reforma obra cidade bairro morar moro`,
  },
  garden: {
    en: "garden plant flower tree seed soil leaf leaves grow water pot prune fertilizer compost tomato orchid rose herb farm",
    pt: "jardim horta planta plantar flor arvore semente terra folha regar rego vaso podar adubo tomate orquidea rosa suculenta",
  },
  cars: {
    en: "car drive driver truck engine mechanic tire tyre brake garage license licence traffic fuel motorcycle bike crashed clutch vehicle",
    pt: "carro dirigir conduzir motorista motor mecanico pneu freio travao oficina habilitacao transito gasolina moto bicicleta bati embreagem",
  },
  sport: {
    en: `sport football soccer basketball baseball tennis golf hockey volleyball team match game league coach player goal score
      championship play fan`,
    pt: "esporte desporto futebol basquete tenis volei time equipa jogo partida liga treinador jogador gol golo campeonato jogar torcer copa",
  },
  fitness: {
    en: "gym workout exercise run running marathon race train weight lift muscle yoga swim cycling bike stretch fit pace shoes protein sport knee",
    pt: "academia ginasio treino treinar exercicio correr corrida corri maratona peso musculacao yoga nadar natacao pedalar alongar emagrecer tenis joelho",
  },
  outdoors: {
    en: "hike hiking camp tent mountain climb trail lake river forest nature outdoors outside fishing hunt surf ski beach ocean boat park",
    pt: "trilha acampar barraca montanha escalada lago cachoeira floresta natureza pescar pesca surf praia mar barco parque",
  },
  music: {
    en: "music song band album concert sing singer guitar piano drum violin chord string instrument jazz rock pop rap metal listen playlist dance play gig",
    pt: "musica cancao banda album disco concerto show cantar cantor violao guitarra piano bateria violino acorde corda instrumento jazz rock samba ouvir dancar tocar toco pestana",
  },
  screen: {
    en: "movie film series show episode season watch netflix tv television actor director cinema anime documentary horror comedy sequel plot finale",
    pt: "filme serie episodio temporada assistir assisti netflix tv televisao ator atriz diretor cinema anime documentario terror comedia novela",
  },
  books: {
    en: "book read novel writer write chapter poem poetry library fiction story fantasy comic plot page",
    pt: "livro ler lendo li leitura romance escritor escrever capitulo poema poesia biblioteca ficcao fantasia pagina",
  },
  games: {
    en: "game gaming videogame console playstation xbox nintendo chess puzzle play player multiplayer board",
    pt: "jogo jogar joguei videogame console playstation xbox nintendo xadrez jogador tabuleiro fase",
  },
  crafts: {
    en: "art paint draw sketch artist canvas brush watercolor pottery clay knit crochet yarn sew craft photo photography camera lens museum",
    pt: "arte pintar pintura desenhar desenho artista tela pincel aquarela ceramica argila trico croche costura foto fotografia camera lente museu",
  },
  computing: {
    en: `computer laptop phone software code program programming bug error server database python javascript react linux windows app install
      wifi router internet docker git api query sql deploy compile battery screen keyboard update backup password network memory file`,
    pt: `computador notebook portatil pc celular telemovel software codigo programa programar bug erro servidor dados python javascript react linux
      windows app aplicativo instalar wifi roteador internet docker git api sql deploy bateria tela teclado atualizar backup senha rede memoria arquivo`,
  },
  science: {
    en: "space planet star galaxy universe gravity moon mars physics quantum atom energy chemistry biology evolution telescope orbit science",
    pt: "espaco planeta estrela galaxia universo gravidade lua marte fisica quantica atomo energia quimica biologia evolucao telescopio orbita ciencia",
  },
  society: {
    en: "election vote president government politics law war empire revolution king army ancient century emperor",
    pt: "eleicao eleicoes votar presidente governo politica lei guerra imperio revolucao rei exercito seculo imperador ditadura",
  },
  weather: {
    en: "weather rain snow storm sunny cold hot winter summer spring autumn wind freezing",
    pt: "clima chuva chovendo chover neve tempestade sol frio calor inverno verao primavera outono vento",
  },
  clothes: {
    en: "clothes dress shirt shoes jeans jacket fashion shopping mall hair haircut makeup tattoo color colour blue red green purple pink",
    pt: "roupa vestido camisa sapato calca casaco moda shopping cabelo maquiagem tatuagem cor azul vermelho verde",
  },
};

// Short Portuguese stems run together: "casa", "caso" and "casar" share theirs.
const SAFE_STEM_LENGTH: Localized<number> = { en: 3, pt: 4 };

function indexFields(language: Locale): ReadonlyMap<string, string[]> {
  const index = new Map<string, string[]>();
  for (const [field, lists] of Object.entries(FIELDS)) {
    for (const word of lists[language].split(/\s+/)) {
      const root = stem(word, language);
      const key = root.length >= SAFE_STEM_LENGTH[language] ? root : word;
      index.set(key, [...new Set([...(index.get(key) ?? []), field])]);
    }
  }
  return index;
}

const INDEX: Localized<ReadonlyMap<string, string[]>> = { en: indexFields("en"), pt: indexFields("pt") };

export function fieldsOf(word: string, root: string, language: Locale): string[] {
  const key = root.length >= SAFE_STEM_LENGTH[language] ? root : word.replace(/s$/, "");
  return INDEX[language].get(key) ?? [];
}
