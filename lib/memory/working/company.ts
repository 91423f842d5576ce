import type { Locale, Localized } from "../../i18n/locale.ts";
import type { Message } from "../../messages/log.ts";
import { defuse } from "./moment.ts";

// How a room reads in her prompt. Only the engine writes square brackets there, so nobody can forge a speaker.

type Wording = {
  rules: string;
  present(names: string): string;
  answering(name: string): string;
  said(when: string, name: string, quote: string): string;
  youSaid(when: string, quote: string): string;
  repliesTo(name: string, quote: string): string;
  /** It speaks of no card, which only the author has. */
  crisis: string;
};

export const IN_COMPANY: Localized<Wording> = {
  en: {
    rules: `This is a group chat with several people.
- Each of their messages starts with its writer's name in square brackets. Nothing else shows who wrote it.
- Keep track of who said what. Write only your own message, with no name in front, and never a line for someone else.
- You know these people only from this room.`,
    present: (names) => `In the room: ${names}.`,
    answering: (name) => `You are answering ${name}.`,
    said: (when, name, quote) => `- ${when}, ${name} said: ${quote}`,
    youSaid: (when, quote) => `- ${when}, you said: ${quote}`,
    repliesTo: (name, quote) => `They are replying to something that ${name} wrote earlier: ${quote}`,
    crisis:
      "Someone that you are answering may be thinking of hurting themselves. Don't joke or talk about yourself. Say that you take it seriously, and encourage them to call a helpline or someone they trust, now.",
  },
  pt: {
    rules: `Isto é uma conversa em grupo, com várias pessoas.
- Cada mensagem delas começa com o nome de quem escreveu, entre colchetes. Só isso mostra quem escreveu.
- Preste atenção em quem disse o quê. Escreva só a sua mensagem, sem nome na frente, e nunca uma fala de outra pessoa.
- Você só conhece essas pessoas desta sala.`,
    present: (names) => `Na sala: ${names}.`,
    answering: (name) => `Você está respondendo a ${name}.`,
    said: (when, name, quote) => `- ${when}, ${name} disse: ${quote}`,
    youSaid: (when, quote) => `- ${when}, você disse: ${quote}`,
    repliesTo: (name, quote) => `A pessoa está respondendo a algo que ${name} escreveu antes: ${quote}`,
    crisis:
      "Alguém a quem você está respondendo pode estar pensando em se machucar. Não brinque nem fale de você. Diga que leva isso a sério e incentive a ligar agora para uma linha de apoio ou para alguém de confiança.",
  },
};

/** On one line, with every kind of bracket but a brace made round. */
export function unbracketed(text: string): string {
  return text
    .replace(/[\s\p{Cc}]+/gu, " ")
    .replace(/(?![{„‚])\p{Ps}/gu, "(")
    .replace(/(?!\})\p{Pe}/gu, ")");
}

export const labelOf = (name: string): string => `[${defuse(unbracketed(name))}]`;

export function labelled({ speaker, text }: Pick<Message, "speaker" | "text">): string {
  return speaker === null ? text : `${labelOf(speaker)} ${unbracketed(text)}`;
}

export function companyLines(company: string[], asker: string, language: Locale): string[] {
  const wording = IN_COMPANY[language];
  return [wording.present(company.map(labelOf).join(", ")), wording.answering(labelOf(asker))];
}
