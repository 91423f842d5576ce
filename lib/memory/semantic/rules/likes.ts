import type { Localized } from "../../../i18n/locale.ts";
import type { Claim } from "../claim.ts";
import { KIN } from "./lists/kin.ts";
import { PASTIMES } from "./lists/things.ts";
import { anyOf, plain } from "./plain.ts";
import { claim, DE, END, EU, type Hit, I, I_AM, type Rules, rule, START, THING, WORD } from "./rule.ts";
import { aboutThem } from "./wording.ts";

const TAGS = {
  like: "like favourite gosto favorito",
  dislike: "dislike hate odeio gosto",
  hobby: "hobby like passatempo gosto",
};

/** A liking for her, for what was just said or for the moment is no taste. */
const NO_TASTE: Localized<RegExp> = {
  en: new RegExp(
    `^(?:your|his|their|those|some|any|everything|everyone|everybody|anything|nothing|something|people|life|myself|yourself|ya|one|both|so|no|lots|being|having|feeling|getting|knowing|seeing|hearing|talking|chatting|saying|asking|thinking|say|admit|think|break|ask|tell|bother|be|see|hear|feel|know|keep|a good|a lot|the (?:way|idea|sound|fact|thought|name|look|vibe|energy|feeling|attitude|enthusiasm|wait|new|other|first|second|last)|(?:my|our) (?:life|job|family|friends|body|brain|self|face|${KIN.any("en")}))\\b`,
  ),
  pt: new RegExp(
    `^(?:[oa]s? )?(?:seus?|suas?|teus?|tuas?|ti|mim|voces|tudo|nada|todos|ninguem|gente|pessoas?|quem|vida|ideia|jeito|forma|nome|ess[ea]s|est[ea]s|aquel[ea]s?|ser|estar|ter|ficar|saber|falar|conversar|pensar|admitir|dizer|sentir|ouvir(?:$| isso)|ver$|incomodar|del[ea]s?|diss?to|disso|dess[ea]|(?:meus?|minhas?) (?:vida|corpo|familia|trabalho|amig[oa]s|${KIN.any("pt")}))\\b`,
  ),
};
const OBJECT: Localized<string> = {
  en: `(?<a>${THING.en}(?: (?:and|in|on|with|at) ${THING.en})?)(?! (?:you|it|that|this|me|him|her|them|when|how|today|tonight|right now)\\b)(?=[,.]| (?:and|or|more|since|for|too|lately|now|anymore|again|much|at all|these|to|from|as|like|by|with|in|on|at|all|i|it is|every)\\b)`,
  pt: `(?<a>${THING.pt}(?: (?:e|com(?! (?:tod|forca))|n[oa]|em|ao) ${THING.pt})?)(?! (?:voce|isso|ess[ea]|que|hoje|quando|com voce|contigo)\\b)(?=[,.]| (?:e|ou|desde|demais|muito|mais|de|com|para|por|ha|faz|ultimamente|agora|mesmo|nao|ate|sempre|tod[oa]s?|aos?|n[oa]s?|em)\\b)`,
};

/** One slot for each thing, so that "I hate coffee" supersedes "I love coffee". */
const taste =
  (lead: string, stance: "like" | "dislike") =>
  ({ a, c, language }: Hit): Claim | null => {
    if (NO_TASTE[language].test(plain(a).replace(/^to /, ""))) return null;
    const thing = plain(a).replace(/^(?:the|to|an?|[oa]s?) /, "");
    const text = aboutThem(`${lead} ${c.toLowerCase()} ${a}`, language);
    return claim("likes", text, { slot: `taste:${thing}`, value: stance, single: true, tags: TAGS[stance] });
  };

const hobby =
  (lead: string) =>
  ({ a, c, language }: Hit): Claim =>
    claim("likes", aboutThem(`${lead} ${c} ${a}`, language), {
      slot: `hobby:${PASTIMES.find(a)?.en ?? plain(a)}`,
      tags: TAGS.hobby,
    });

function favourite({ a, b, language }: Hit): Claim | null {
  if (NO_TASTE[language].test(plain(a)) || /^(?:part|bit|person|parte|pessoa)\b/i.test(b)) return null;
  const text = language === "en" ? `Favourite ${b} is ${a}` : `${b}: ${a}`;
  const kind = plain(b).replace(/ (?:favorit|preferid|predilet)[oa]s?$/, "");
  const slot = `favourite:${PASTIMES.find(kind)?.en ?? kind}`;
  return claim("likes", aboutThem(text, language), { slot, value: a, single: kind !== "", tags: TAGS.like });
}

const diet = (text: string, value: string): Claim =>
  claim("likes", text, { slot: "diet", value, single: true, tags: "diet food eat dieta comida" });

const TITLE = `(?<a>${WORD}(?: (?!and i\\b|e eu\\b|sem\\b|by\\b|for sure|no contest|obviously|because|hands down|com certeza)${WORD}){0,5})`;
const PASTIME = { en: `(?<a>(?:the )?${PASTIMES.one("en")})`, pt: `(?<a>${PASTIMES.one("pt")})` };
const FAVORITO = "(?:favorit|preferid|predilet)[oa]s?";
const SUPPORTER = anyOf(`
  flamenguista corinthian[oa] corintian[oa] palmeirense vascain[oa] sao.paulin[oa] santista gremista colorad[oa] cruzeirense atleticano botafoguense
  benfiquista portista sportinguista`);

export const LIKE_RULES: Rules = {
  en: [
    rule(
      `${I} (?:love|adore|have always loved|have loved) (?:me (?:some|a good) )?${OBJECT.en}`,
      taste("Loves", "like"),
    ),
    rule(
      `${I} (?:like|enjoy|prefer|have always liked|have been (?:enjoying|loving)) ${OBJECT.en}`,
      taste("Likes", "like"),
    ),
    rule(`${I} (?:love|like) (?<c>to) ${OBJECT.en}`, taste("Likes", "like")),
    rule(
      `(?:${I_AM}|i have been|i got|i have gotten|i have got) (?:getting |back |big |heavily )?(?:into|obsessed with|addicted to|hooked on|crazy about|mad about|passionate about|a sucker for|an? (?:\\w+ )?fan of) (?!an? |trouble|bed|the (?:car|house|office|shower)|${WORD} (?:school|college|university)|college|university|debt)${OBJECT.en}`,
      (hit) => !(/^i got into/.test(hit.said) && !PASTIMES.find(hit.a)) && taste("Is into", "like")(hit),
    ),
    rule(
      `i (?:am|have been) an? (?:big |huge |massive |lifelong |die.?hard )*(?<a>${THING.en}) (?:fan|supporter|lover|nerd|addict|junkie|geek)(?! of)`,
      (hit) => !/^(?:big|huge|massive)$/.test(hit.a) && taste("Is a fan of", "like")(hit),
    ),
    rule(
      `i support (?<a>${THING.en})${END}`,
      (hit) => /\p{Lu}/u.test(hit.a) && taste("Supports", "like")(hit),
    ),
    rule(
      `(?:nothing beats|i can not get enough of|i can not live without) (?:a good )?${OBJECT.en}`,
      taste("Loves", "like"),
    ),
    rule(
      `${I} (?:hate|detest|loathe|despise|can not stand|have always hated) ${OBJECT.en}`,
      taste("Hates", "dislike"),
    ),
    rule(
      `i (?:dislike|do not (?:like|enjoy|care for)|no longer like|(?:have )?never (?:liked|been (?:into|a (?:big )?fan of))|am not (?:into|keen on|(?:a |much of a )(?:\\w+ )?fan of)|have gone off) ${OBJECT.en}`,
      taste("Does not like", "dislike"),
    ),
    rule(
      `(?:my |${START})(?:all.time |absolute )?favourite (?<b>${THING.en})(?: ever| of all time| in the world)? (?:is|are|has to be) (?:probably )?(?!when|that|how|on|in|clos|gone|out|back|\\w+ing\\b[,.])${TITLE}`,
      favourite,
    ),
    rule(
      `${START}(?<a>${THING.en})(?: is| are|'s) my (?:all.time |absolute )?favourite(?: (?<b>${THING.en}))?`,
      favourite,
    ),
    rule(
      `${START}(?<a>${THING.en})(?: is| are|'s) my (?:thing|jam|passion|hobby|happy place|therapy|weakness|comfort \\w+|guilty pleasure|obsession)`,
      taste("Loves", "like"),
    ),
    rule(`my (?:main |new )?hobb(?:y is|ies are) ${OBJECT.en}`, taste("Enjoys", "like")),
    rule(`i (?:play|have been playing|have played|started playing) ${PASTIME.en}`, hobby("Plays")),
    rule(
      `i (?:do|practi[sc]e|have been doing|took up|started|picked up|have taken up|have started) ${PASTIME.en}(?! (?:the|a|my|class|lesson|it|dinner|late))`,
      hobby("Does"),
    ),
    rule(`i go ${PASTIME.en}`, hobby("Goes")),
    rule(`i (?<c>collect|keep(?= bees)|grow|brew|restore) (?!up)(?<a>${THING.en})`, (hit) =>
      hobby(`${hit.c}s`)({ ...hit, c: "" }),
    ),
    rule(
      "i (?<a>knit|crochet|paint|bake|surf|skate|garden|sew|hike|climb|swim|draw|sing|meditate)(?=[,.]| (?:every|a lot|in my|in a|on|for fun|most|to relax|when))",
      ({ a }) => claim("likes", `${a}s`, { slot: `hobby:${plain(a)}`, tags: TAGS.hobby }),
    ),
    rule("i (?:am|have been|went|became) (?:an? )?(?<a>vegan|vegetarian|pescatarian)", ({ a }) =>
      diet(`Is ${a.toLowerCase()}`, a),
    ),
    rule(
      `i do not eat (?<a>meat|pork|beef|fish|dairy|gluten|seafood|red meat|eggs)`,
      taste("Does not eat", "dislike"),
    ),
    rule(`${START}(?<a>${THING.en}) keeps? me sane`, taste("Loves", "like")),
    rule(
      `${START}(?!the |my |an? )(?<a>${THING.en}) (?:is|are) (?:disgusting|gross|vile|revolting)`,
      taste("Hates", "dislike"),
    ),
    rule(
      `i could (?:eat|watch|listen to|live on) (?<a>${THING.en})(?= (?:every|all day|forever|for (?:every|the rest|hours)))`,
      taste("Loves", "like"),
    ),
    rule(
      `(?:i am|${START}more of) (?:more of )?an? (?:big |huge )?(?<a>(?:tea|coffee|dog|cat|beach|wine|beer|morning) person|foodie|bookworm|gamer|runner|swiftie|knitter|cyclist|climber|night owl)`,
      ({ a }) => claim("likes", `Is a ${a}`, { slot: `taste:${plain(a)}`, tags: TAGS.like }),
    ),
    rule(
      `i spend (?:most |all |my |every )+(?:weekends?|evenings?|(?:free|spare) time) (?<a>\\w+ing(?: ${THING.en})?)`,
      (hit) => !/^(?:work|sleep|clean|cry|study)/.test(hit.a) && taste("Enjoys", "like")(hit),
    ),
  ],
  pt: [
    rule(
      `${EU}(?<!te )(?:amo|adoro|amamos|adoramos|sempre (?:amei|adorei)) (?:de paixao )?${OBJECT.pt}`,
      taste("Adora", "like"),
    ),
    rule(`${EU}(?:gosto|gostamos|sempre gostei) (?:e )?(?<c>${DE}) ${OBJECT.pt}`, taste("Gosta", "like")),
    rule(`(?:${START}|eu )(?:curto|prefiro) ${OBJECT.pt}`, taste("Gosta de", "like")),
    rule(
      `${EU}(?:(?:sou|estou|ando|fiquei) (?:viciad|apaixonad|louc|doid|fissurad|obcecad|maluc|fanatic|vidrad)[oa]|viciei) (?:em|por|n[oa]|pel[oa]) ${OBJECT.pt}`,
      (hit) => !/^(estou|fiquei) (?!vici|obce)/.test(hit.said) && taste("Adora", "like")(hit),
    ),
    rule(
      `${EU}sou (?:uma? )?(?:grande )?(?:fa|adept[oa]|torcedora?) (?<c>${DE}) ${OBJECT.pt}`,
      taste("É fã", "like"),
    ),
    rule(`${EU}torco (?<c>para [oa]|pel[oa]) (?<a>${THING.pt})${END}`, taste("Torce", "like")),
    rule(`${EU}sou (?<a>${SUPPORTER}|d[oa] (?:benfica|sporting|flamengo))`, taste("É", "like")),
    rule(
      `(?:nao vivo sem|nada (?:melhor que|supera)|minha paixao e|meu (?:hobby|passatempo|vicio) e) ${OBJECT.pt}`,
      taste("Adora", "like"),
    ),
    rule(
      `${START}(?<a>${THING.pt}) e (?:[oa] )?(?:minha (?:paixao|terapia|vida)|meu (?:vicio|hobby|fraco)|vida|tudo para mim|melhor (?:coisa|comida) (?:do mundo|que existe))${END}`,
      taste("Adora", "like"),
    ),
    rule(
      `(?:${EU}(?:odeio|detesto|tenho (?:horror a|pavor de|nojo de))|nao suporto) ${OBJECT.pt}`,
      taste("Odeia", "dislike"),
    ),
    rule(
      `(?:nao (?:gosto(?: nada)?|sou fa)|nunca gostei|enjoei) (?<c>${DE}) ${OBJECT.pt}`,
      taste("Não gosta", "dislike"),
    ),
    rule(`nao curto ${OBJECT.pt}`, taste("Não gosta de", "dislike")),
    rule(
      `(?:meus?|minhas?) (?<b>${THING.pt} ${FAVORITO})(?: da vida| do mundo| de sempre)? (?:e|sao) (?!quando|que)${TITLE}`,
      favourite,
    ),
    rule(
      `${START}(?<a>${THING.pt}) (?:e|sao) (?:[oa]s? )?(?:meus?|minhas?) (?<b>(?:${WORD} )?${FAVORITO})`,
      favourite,
    ),
    rule(`${EU}toco ${PASTIME.pt}`, hobby("Toca")),
    rule(`${EU}jogo ${PASTIME.pt}`, hobby("Joga")),
    rule(
      `${EU}(?:faco|pratico|treino|luto|danco|estou fazendo|comecei(?: a fazer| n[oa])?|voltei (?:a fazer|para [oa])|ando n[oa]) ${PASTIME.pt}(?<!cafe|cha|comida|filme|livro|cor|queijo|time)`,
      hobby("Faz"),
    ),
    rule(`${EU}coleciono (?<a>${THING.pt})`, hobby("Coleciona")),
    rule(`${EU}(?:sou|virei) (?<a>vegan[oa]?|vegetarian[oa])`, ({ a }) => diet(`É ${a.toLowerCase()}`, a)),
    rule(
      "nao como (?:mais )?(?<a>carne(?: vermelha| de porco)?|porco|peixe|gluten|frutos do mar|marisco)",
      taste("Não come", "dislike"),
    ),
    rule(
      `${EU}(?<c>corro|nado|pedalo|surfo|pinto|desenho|bordo|danco|canto|pesco)(?<a> (?:tod[oa]s? \\w+(?: \\w+)?|\\w+ vezes por semana|\\dx|nas horas vagas|desde \\w+|n[ou]m? coral|n?[oa]s fi[mn]s de semana))`,
      (hit) =>
        /(?:^|[,.] |eu )$/i.test(hit.before) &&
        hobby(hit.c.replace(/o$/, /^corro/i.test(hit.c) ? "e" : "a"))({ ...hit, c: "" }),
    ),
  ],
};
