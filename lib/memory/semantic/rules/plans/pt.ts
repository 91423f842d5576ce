import { plain } from "../plain.ts";
import { EU, type Rule, rule, START, startOfClause, WORD } from "../rule.ts";
import { doing, EVENT, PRESENT, scheduled, withoutVerb } from "./shared.ts";

export const PLAN_PT: Rule[] = [
  rule(
    `${EU}(?:tenho|temos|vou ter|terei) (?<a>(?:(?:uma?|[oa]|minha|meu|a minha|o meu|duas|dois) )?${EVENT.pt}|medico|ingressos?|bilhetes?)`,
    scheduled("Tem"),
  ),
  rule(
    `(?<=(?:meu|minha|noss[oa]) |${START}[oa] )(?!aniversario e )(?<a>${EVENT.pt})`,
    withoutVerb(
      / (?:e|sera|vai ser|ficou(?= para)|comecam?|esta marcad[oa]|foi (?:re)?marcad[oa])(?: ja)?\b/,
      "Tem",
    ),
  ),
  rule(`${START}(?<a>${EVENT.pt})(?![^,.]* e )`, scheduled("Tem")),
  rule(
    `${EU}(?:vou|vamos|irei|a gente vai) (?<a>(?!ter |(?:me |nos )?(?:casar|mudar)|viajar)${WORD})`,
    (hit) => doing("Vai")(hit),
  ),
  rule(
    `${EU}(?:vou|vamos|a gente vai) (?:me |nos )?(?<a>casar|mudar(?=(?:-me|-nos)? (?:para|de (?:casa|cidade|pais)))|viajar)(?:-me|-nos)?`,
    (hit) => doing("Vai", false)(hit),
  ),
  rule(
    `${EU}(?<b>${Object.keys(PRESENT).join("|")})(?<a> ?)`,
    doing(({ b }) => `Vai ${PRESENT[plain(b)]}`),
  ),
  rule(
    `${EU}estou (?<a>planejando|a planear|juntando (?:dinheiro|grana) para|a juntar (?:dinheiro )?para|treinando para|a treinar para|de mudanca para)`,
    doing("Está", false),
  ),
  rule(`${EU}(?:me inscrevi|inscrevi-me) (?<a>n[oa]|numa?|para|em)`, doing("Inscreveu-se", false)),
  rule(
    `${EU}(?<b>marquei|agendei|reservei|comprei(?= (?:[oa]s? )?(?:passage|ingresso|bilhete))) (?<a>${WORD})`,
    doing(({ b }) => b.replace(/quei$/i, "cou").replace(/ei$/i, "ou"), false),
  ),
  rule(`${EU}pretendo (?<a>${WORD})`, doing("Pretende", false)),
  rule("(?<a>(?:meus?|minhas?) (?:\\w+ ){1,3}(?:vem|chegam?))", doing("")),
  rule(`(?:meu plano e|o plano e) (?<a>${WORD})`, doing("Planeja:", false)),
  rule(
    `(?<=(?:^|[,.] )(?:\\w+ ){1,3})(?:tem|e|vai ter) (?<a>(?:[oa] |uma? )?(?:meu |minha )?${EVENT.pt})`,
    (hit) => !/\b(?:el[ea]s?|voce|meu|minha|[oa]) /.test(plain(startOfClause(hit))) && scheduled("Tem")(hit),
  ),
];
