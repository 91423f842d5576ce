import type { Localized } from "../../i18n/locale.ts";

/** Reads "go: went gone; buy: bought" as a map from each form to the word before the colon. */
function forms(table: string): ReadonlyMap<string, string> {
  return new Map(
    table.split(";").flatMap((entry) => {
      const [base = "", ...others] = entry.trim().split(/:?\s+/);
      return others.map((form) => [form, base] as const);
    }),
  );
}

/**
 * What a stemmer cannot bring together: irregular forms, clippings, texting and regional spellings. People
 * tell things in the past tense and ask with the infinitive. Forms that are other words too ("left") are out.
 */
export const BASE_FORMS: Localized<ReadonlyMap<string, string>> = {
  en: forms(`
    become: became; begin: began begun; bite: bitten; blow: blew blown; break: broke broken; bring: brought;
    build: built; burn: burnt; buy: bought; catch: caught; choose: chose chosen; come: came; deal: dealt;
    die: died dying; dig: dug; do: done; draw: drew drawn; dream: dreamt; drink: drank drunk; drive: drove driven;
    eat: ate eaten; fall: fell fallen; feed: fed; feel: felt; fight: fought; find: found; fly: flew flown;
    forget: forgotten; freeze: froze frozen; get: gets getting gotten; give: gave given; go: went gone goes;
    grow: grew grown; hang: hung; hear: heard; hide: hid hidden; hold: held; keep: kept; know: knew known;
    lead: led; learn: learnt; lend: lent; lose: lost; make: made; mean: meant; meet: met; pay: paid;
    ride: rode ridden; run: ran; see: saw seen; seek: sought; sell: sold; send: sent; shoot: shot; show: shown;
    sing: sang sung; sit: sat; sleep: slept; speak: spoke spoken; spend: spent; stand: stood; steal: stole stolen;
    swim: swam swum; take: took taken; teach: taught; think: thought; throw: threw thrown; understand: understood;
    wake: woke woken; wear: wore worn; win: won; write: wrote written;
    child: children kid kids kiddo kiddos; foot: feet; knife: knives; man: men; mouse: mice; tooth: teeth;
    wife: wives wifey; woman: women; people: ppl; husband: hubby; family: fam; brother: bro; sister: sis;
    mother: mom moms mum mums mommy mummy mama; father: dad dads daddy papa;
    grandmother: grandma granny gran nan nana; grandfather: grandpa grandad granddad gramps;
    boyfriend: bf; girlfriend: gf; friend: bff bestie buddy buddies pal pals; dog: doggo doggy doggie pup pups puppy puppies;
    cat: kitty kitten kittens; birthday: bday; favorite: fav fave faves favs favourite favourites;
    photo: pic pics picture pictures photograph photographs; video: vid vids; movie: film films; television: tv telly;
    university: uni; professor: prof; appointment: appt; apartment: apt; vacation: vacay; christmas: xmas;
    conversation: convo; message: msg; information: info; vegetable: veg veggie veggies; bike: bicycle bicycles;
    tournament: tourney; instagram: insta ig; tomorrow: tmr tmrw tmw; tonight: tonite; yesterday: yday;
    week: wk wks; weekend: wknd; year: yr yrs; hour: hr hrs; minute: min mins; color: colour colours;
    neighbor: neighbour neighbours; theater: theatre; center: centre; gray: grey;
    because: bc cuz coz cos; about: abt; you: ya; are: r; please: pls plz; thanks: thx ty; really: rly; something: smth
  `),
  pt: forms(`
    fazer: faco faz fazem fiz fez fizemos fizeram fizeste feito; ir: fomos foram foste ia vamos vais;
    ter: tive teve tivemos tiveram tiveste temos tens; estar: estive esteve estamos tamo tou;
    ver: vejo ve vi viu viram viste vendo visto; ler: leio le li leu leste lendo lido; dar: dou dei deu deram deste;
    vir: venho vem vim veio vieram vindo; trazer: trago traz trouxe trouxeram; querer: quis quiseram;
    saber: sei soube; poder: posso pude; pedir: peco; perder: perco; ouvir: ouco oico; dormir: durmo; sentir: sinto;
    sair: saio sai saiu; cair: caio cai caiu; doer: doi doeu doendo; odiar: odeio odeia; preferir: prefiro;
    conseguir: consigo; escrever: escrito; morrer: morto morta; pagar: paguei; chegar: cheguei; jogar: joguei;
    pegar: peguei; alugar: aluguei; ligar: liguei; largar: larguei; entregar: entreguei; brigar: briguei;
    ficar: fiquei; tocar: toquei; trocar: troquei; marcar: marquei; machucar: machuquei; trancar: tranquei;
    mae: mamae mainha maes; pai: papai painho; avo: vo vovo; irmao: irmaos; cachorro: cao caes doguinho dog cadela;
    namorado: namo; aniversario: niver; apartamento: ape apto ap; faculdade: facul facu; professor: prof;
    trabalho: trampo trab bule; trabalhar: trampar trampando; dinheiro: grana guito; cerveja: breja cerva;
    churrasco: churras; bicicleta: bike bici; foto: fotografia fotografias; celular: cel telemovel; televisao: tv;
    futebol: fut; refrigerante: refri; mensagem: msg; instagram: insta; whatsapp: zap wpp; onibus: busao autocarro;
    trem: comboio; academia: ginasio; time: equipa equipe; esporte: desporto; favorito: fav preferido preferida;
    hoje: hj; amanha: amnh; ontem: ontm; semana: fds findi; hora: hr hrs; minuto: min; casa: ksa;
    muito: mt mto mta; nao: n naum; tudo: td tds; quando: qd qnd qdo; quanto: qto qnt; mesmo: msm; comigo: cmg;
    depois: dps; agora: agr; aqui: aki; com: c; para: p; de: d; que: oq; porque: pk; obrigado: obg vlw
  `),
};
