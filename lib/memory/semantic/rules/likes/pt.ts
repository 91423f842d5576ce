import { DE, END, EU, type Rule, rule, START, THING, WORD } from "../rule.ts";
import { diet, FAVORITO, favourite, hobby, OBJECT, PASTIME, SUPPORTER, TITLE, taste } from "./shared.ts";

export const LIKE_PT: Rule[] = [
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
  rule("(?:nao sou mais|ja nao sou|deixei de ser) (?<a>vegan[oa]?|vegetarian[oa])", ({ a }) =>
    diet(`Não é mais ${a.toLowerCase()}`, a, true),
  ),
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
  rule(
    `meu (?:time|clube)(?: do coracao)? e (?<a>${THING.pt})${END}`,
    (hit) => /^o /.test(hit.a) && taste("Torce para", "like")(hit),
  ),
  rule(`nao troco (?<a>${THING.pt}) por nada`, taste("Adora", "like")),
  rule(
    `${START}(?:eu )?jogo (?<a>${THING.pt})(?= (?:tod[oa]s? |desde |com (?:os |meus )?amigos))`,
    hobby("Joga"),
  ),
];
