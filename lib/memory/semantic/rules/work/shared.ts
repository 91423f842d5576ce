import type { Claim } from "../../claim.ts";
import { JOBS } from "../lists/jobs.ts";
import { holding, plain } from "../plain.ts";
import { claim, DE, EM, EU, type Hit, I_AM, THING, WORD } from "../rule.ts";
import { aboutThem, withArticle } from "../wording.ts";

export const TAGS = "work job trabalho emprego";
export const job = (text: string, value: string): Claim =>
  claim("work", text, { slot: "job", value, single: true, tags: `${TAGS} profession profissão` });
export const workplace = (text: string, value: string, ends = false): Claim =>
  claim("work", text, { slot: "workplace", value, single: true, ends, tags: `${TAGS} company empresa` });

/** A past job or a piece of news, which supersedes nothing. */
export const aside = (text: string): Claim => claim("work", text, { tags: TAGS });

/** "A terrible cook" and "a morning person" are not jobs. */
export const MANNER = holding(`
  good bad terrible awful great decent horrible lousy better worse worst best slow fast hard nervous careful amateur wannabe aspiring future former ex real natural big huge
  student not no free bit little total safe my their his her everyone's pessim[oa] bo[am] otim[oa] mau ruim amadora? futur[oa]`);
const NOT_A_WORKPLACE = holding(`
  \\d+(?:[ap]m|h)? \\d+:\\d+ night nights morning mornings noon moment weekends? pace time times silence bed pyjamas pajamas free living hours money myself it progress home(?=$) least all
  noite manha tarde madrugada fim sabados? domingos? feriado silencio pe cama graca horas? escala casa(?=$) tcc tese projeto relatorio livro musica mim raiva sono dor prazer isso grupo dupla`);

export function role({ a, b, c, language }: Hit): Claim | null {
  if (MANNER.test(plain(a))) return null;
  const place = NOT_A_WORKPLACE.test(plain(b || c)) ? "" : aboutThem(b || c, language);
  const text = language === "en" ? `Works as ${withArticle(a)}` : `Trabalha como ${JOBS.spell(a)}`;
  // A post at a place is over when they leave the place.
  return place ? workplace(`${text} ${place}`, `${a} ${place.replace(/^\S+ /, "")}`) : job(text, a);
}

export function employer({ a, b, c, language }: Hit): Claim | null {
  if (NOT_A_WORKPLACE.test(plain(a))) return null;
  const text = `${language === "en" ? "Works" : "Trabalha"} ${b} ${c.toLowerCase()} ${aboutThem(a, language)}`;
  // "In marketing" and "com vendas" name a field, which goes along with any employer.
  return /^com$/i.test(c) || (/^in$/i.test(c) && !/^(an?|the) /.test(a))
    ? claim("work", text, { slot: "field", value: a, single: true, tags: TAGS })
    : workplace(text, a);
}

export const AT = {
  en: `(?: (?<b>(?:at|for(?! (?:a few|\\d|years|about|over|almost))|in(?= an? | the )) ${THING.en}))?`,
  pt: `(?: (?<b>${EM} ${THING.pt}))?`,
};
export const ROLE = {
  en: `(?<a>(?:(?!(?:and|or|of|to|at|in|for|with|the|an?)\\b)${WORD} ){0,3}(?:${JOBS.one("en")}|\\w{3,}ologist))(?! (?:person|fan|lover|nerd|student|at heart|appointment))`,
  pt: `(?<a>(?:${JOBS.one("pt")}|\\w{3,}olog[oa])(?: (?:${DE} (?!\\w+[aei]r\\b)${THING.pt}|civil|public[oa]|grafic[oa]|eletric[oa]|mecanic[oa]|administrativ[oa]|social|infantil|junior|senior|\\w+ista|autonom[oa]))?)(?! (?:nao|de (?:primeira viagem|mao cheia)))`,
};
export const WORKS = {
  en: `(?:i work|${I_AM} working(?= (?:as|for|at an?) | at [^,.]{1,30} now)|i have (?:been working|worked(?=[^,.]{1,40} (?:for|since) ))|i (?:started|am back) working|i (?:am|have been) (?:freelancing|temping|interning)|i (?:freelance|intern)|(?<=^|[,.] |my )(?:first (?:day|week)|\\w+ years)(?= as an? ))`,
  pt: `${EU}(?:trabalho|trabalhamos|atuo|estagio|estou (?:trabalhando|a trabalhar|estagiando)|(?:comecei|voltei) a trabalhar|faco estagio|estou de estagio)`,
};
export const NEW_JOB = {
  en: `i (?:have )?(?:got|landed|started|accepted|took|have|found) (?:an?|the|my) (?:new |first |part.time |summer )?(?:job|position|role|internship|gig)`,
  pt: `${EU}(?:consegui|arrumei|arranjei|comecei|aceitei|tenho|estou n?um) (?:n?um |n?uma |n?o |a )?(?:novo )?(?:emprego|trabalho(?= novo| n[oa])|estagio|vaga)(?: novo)?`,
};
export const HOURS =
  "(?:nights|days|weekends|evenings|shifts|night shifts?|part.time|full.time|remotely|from home)";
export const HORARIO =
  "(?:[ad]e? (?:noite|madrugada)|meio periodo|home office|remoto|remotamente|por turnos|de casa|por conta propria)";
