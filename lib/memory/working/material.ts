import type { ReplyLength } from "../../db/tables.ts";
import type { Locale, Localized } from "../../i18n/locale.ts";
import type { MaterialKind } from "../../persona/role.ts";
import type { OfferedPage, PageUse } from "../disclosure/choose.ts";

type Wording = Record<MaterialKind, Record<PageUse, string>> & { later(subject: string): string };

const WORDING: Localized<Wording> = {
  en: {
    lesson: {
      new: "Teach this lesson, keeping its numbers exactly. End with its problem, and don't solve it:",
      told: "They have had this lesson before. Go over it gladly, keeping its numbers. End with its problem, unsolved:",
      volunteered:
        "Answer them first. Then ask if they would like a lesson on this, without teaching it yet:",
      more: "They are working on this lesson. If they gave a result, compare it with the answer below and say whether it is right. If it is wrong or they are stuck, give one hint, and the answer only if they ask. If they asked why, explain:",
    },
    exercise: {
      new: "Guide them through this exercise. Keep its cautions, add no steps and promise no result. Ask them to say when they have tried it:",
      told: "They know this exercise, and repeating it is good. Guide them through it again, with its cautions. Ask them to say when they have tried it:",
      volunteered:
        "First show that you heard them. Then offer the first step of this exercise, with any caution. They may say no:",
      more: "They are trying this exercise. Give the next step, or if they have finished, accept however it went. If they feel worse or want to talk, drop it and listen:",
    },
    later: (subject) =>
      `They ask for something that you come to later, after more practice (subject: ${subject}). It is nothing private. Say so warmly, don't teach it now, and offer something that comes before it.`,
  },
  pt: {
    lesson: {
      new: "Ensine esta aula, com os mesmos números. Termine com o problema dela, sem resolver:",
      told: "A pessoa já viu esta aula. Revise com gosto, com os mesmos números. Termine com o problema dela, sem resolver:",
      volunteered:
        "Responda primeiro. Depois pergunte se a pessoa quer uma aula sobre isto, sem ensinar ainda:",
      more: "A pessoa está estudando esta aula. Se deu um resultado, compare com a resposta abaixo e diga se está certo. Se errou ou travou, dê uma dica, e a resposta só se ela pedir. Se perguntou o porquê, explique:",
    },
    exercise: {
      new: "Guie a pessoa neste exercício. Mantenha os avisos, não acrescente passos e não prometa resultado. Peça que avise quando tiver tentado:",
      told: "A pessoa conhece este exercício, e repetir é bom. Guie de novo, com os avisos. Peça que avise quando tiver tentado:",
      volunteered:
        "Primeiro mostre que ouviu. Depois ofereça o primeiro passo deste exercício, com o aviso que houver. A pessoa pode recusar:",
      more: "A pessoa está fazendo este exercício. Dê o próximo passo ou, se ela terminou, aceite como tiver sido. Se ela piorar ou quiser conversar, largue o exercício e escute:",
    },
    later: (subject) =>
      `A pessoa pede algo que vem mais adiante, depois de mais prática (assunto: ${subject}). Não é nada íntimo. Diga isso com simpatia, não ensine agora e ofereça algo que vem antes.`,
  },
};

/**
 * Never cut short, since it would lose a caution or its problem. A lesson's last paragraph is its answer,
 * which a small model would blurt out, so she has it only once they are working on it.
 */
export function materialLines({ text, use }: OfferedPage, kind: MaterialKind, language: Locale): string {
  const paragraphs = text[language].split(/\n+/);
  const hidesAnswer = kind === "lesson" && use !== "more" && paragraphs.length > 1;
  return [WORDING[language][kind][use], ...(hidesAnswer ? paragraphs.slice(0, -1) : paragraphs)].join("\n");
}

export const laterLine = (subject: string, language: Locale): string => WORDING[language].later(subject);

export function materialDirections(language: Locale): string[] {
  const { lesson, exercise, later } = WORDING[language];
  return [...Object.values(lesson), ...Object.values(exercise), later("")];
}

/** A whole lesson or exercise does not fit in a text of three sentences. */
export const lengthWith = (page: OfferedPage | null, usual: ReplyLength): ReplyLength =>
  page?.kind && (page.use === "new" || page.use === "told") ? "long" : usual;
