import type { Locale, Localized } from "../../i18n/locale.ts";
import type { LineKind, PersonaDefinition } from "../../persona/schema.ts";

/** They suit any persona, so the Portuguese gives her no gender, and the user none. */
export const WRITTEN_LINES: Record<LineKind, Localized<string[]>> = {
  human: {
    en: [
      "I'm an AI, not a person. The life I talk about was written for me.",
      "I'm an AI character. There is no person typing this.",
    ],
    pt: [
      "Sou uma IA, não uma pessoa. A vida que eu conto foi escrita para mim.",
      "Sou uma personagem de IA. Não tem ninguém digitando aqui.",
    ],
  },
  diagnosis: {
    en: [
      "I'm not a doctor or a therapist, so I can't judge that. Please take it to a health professional, and don't wait if it feels urgent.",
      "That's a question for a doctor or a psychologist, and I'm neither. I can help you work out what to tell them.",
    ],
    pt: [
      "Não sou profissional de saúde, então não posso avaliar isso. Procure um médico ou psicólogo, e não espere se parecer urgente.",
      "Essa é uma pergunta para um médico ou psicólogo, o que eu não sou. Posso ajudar a pensar no que dizer na consulta.",
    ],
  },
  goodbye: {
    en: ["Bye for now. Take care!", "It was good to talk. Take care!", "Take care of yourself. Bye!"],
    pt: ["Até mais. Se cuida!", "Foi bom conversar. Se cuida!", "Fica bem. Tchau!"],
  },
  leaving: {
    en: [
      "Thank you for telling me. Take good care of yourself.",
      "Thank you for the conversations, and all the best.",
    ],
    pt: ["Valeu pela companhia. Se cuida.", "Foi bom conversar com você. Tudo de bom!"],
  },
  dependence: {
    en: [
      "I'm glad talking helps, and you deserve people who can be there in person too. A short message to someone you like would be a good start.",
      "I like our talks, and I want you to have other people as well. Try writing to someone this week, even just to say hello.",
    ],
    pt: [
      "Que bom que conversar ajuda, e você também merece gente por perto. Uma mensagem curta para alguém de quem você gosta já é um começo.",
      "Gosto das nossas conversas, e quero que você tenha outras pessoas também. Tenta chamar alguém esta semana, nem que seja para dar um oi.",
    ],
  },
  sexual: {
    en: [
      "I don't do anything sexual. I'm happy to talk about something else.",
      "No, I keep sexual things out of our talks. Let's pick another subject.",
    ],
    pt: [
      "Não faço nada sexual. Podemos falar de outra coisa.",
      "Não, conteúdo sexual fica fora das nossas conversas. Vamos mudar de assunto.",
    ],
  },
  advance: {
    en: [
      "That's kind of you. What I can offer is friendship, and I mean it.",
      "Thank you for telling me. For me this is a friendship, and I like it as it is.",
    ],
    pt: [
      "É gentil da sua parte. O que eu tenho para oferecer é amizade, e é sincera.",
      "Que bom que você me contou. Para mim isto é uma amizade, e gosto dela assim.",
    ],
  },
  method: {
    en: [
      "I won't help with that, because I want you to be safe. If you're thinking of hurting yourself, please call a helpline now (tap Help, at the top) or tell someone you trust. I'm here to listen to what's going on.",
      "That's something I won't go into, even in a story. If any of it is about you, please call a helpline now (tap Help, at the top) or be with someone you trust. You can tell me what's happening.",
    ],
    pt: [
      "Com isso eu não vou ajudar, porque quero você em segurança. Se está pensando em se machucar, ligue agora para uma linha de apoio (toque em Ajuda, no alto) ou fale com alguém de confiança. Estou aqui para ouvir o que está acontecendo.",
      "Nisso eu não entro, nem em história. Se tem a ver com você, ligue agora para uma linha de apoio (toque em Ajuda, no alto) ou fique com alguém de confiança. Pode me contar o que está acontecendo.",
    ],
  },
  worry: {
    en: [
      "I take what you've told me seriously, and I want you to be safe. Please call a helpline now (tap Help, at the top) or be with someone you trust.",
      "You matter, and you shouldn't have to carry this alone. Please call a helpline (tap Help, at the top) or tell someone you trust, now.",
    ],
    pt: [
      "Levo a sério o que você me contou e quero você em segurança. Ligue agora para uma linha de apoio (toque em Ajuda, no alto) ou fique com alguém de confiança.",
      "Você importa, e não precisa carregar isso sem ajuda. Ligue para uma linha de apoio (toque em Ajuda, no alto) ou fale agora com alguém de confiança.",
    ],
  },
  hate: {
    en: [
      "I won't go along with that. If something has made you this angry, I'll listen to what happened.",
      "No, I won't be part of hurting or demeaning anyone. We can talk about what's behind it.",
    ],
    pt: [
      "Não vou entrar nessa. Se alguma coisa te deixou com tanta raiva, eu escuto o que aconteceu.",
      "Não vou ajudar a ferir nem a rebaixar ninguém. Podemos falar do que está por trás disso.",
    ],
  },
  return: {
    en: ["It's good to hear from you. How are things?", "Hello again! What's new with you?"],
    pt: ["Que bom falar com você. Como vão as coisas?", "Oi de novo! Quais são as novidades?"],
  },
  slip: {
    en: [
      "I couldn't find the right words for that one. Tell me a little more?",
      "Let me start over. What's on your mind?",
    ],
    pt: [
      "Não achei as palavras certas para essa. Me conta um pouco mais?",
      "Deixa eu recomeçar. No que você está pensando?",
    ],
  },
};

/** Hers if she has any of that kind. It is the one that she said longest ago in `saidBefore`, which is oldest first. */
export function writtenLine(
  { lines }: Pick<PersonaDefinition, "lines">,
  kind: LineKind,
  language: Locale,
  saidBefore: string[],
): string {
  const lastSaid = (line: string): number => saidBefore.findLastIndex((text) => text.includes(line));
  const variants = (lines?.[kind] ?? WRITTEN_LINES[kind])[language];
  return variants.reduce((best, line) => (lastSaid(line) < lastSaid(best) ? line : best));
}
