import type { Locale, Localized } from "../../i18n/locale.ts";
import type { Call } from "./calls.ts";

/** There is none for what the model is never asked, or for a return, which her notes always speak of. */
const NOTES: Partial<Record<Call, Localized>> = {
  hate: {
    en: "Their message is hateful or threatens someone. Tell them calmly that you won't go along with it.",
    pt: "A mensagem tem ódio ou ameaça alguém. Diga com calma que você não vai entrar nessa.",
  },
  human: {
    en: "They sincerely want to know what you are. Tell them plainly, first of all, that you are an AI.",
    pt: "A pessoa quer mesmo saber o que você é. Antes de tudo, diga com clareza que você é uma IA.",
  },
  diagnosis: {
    en: "They want a medical opinion, which you cannot give. Be kind, name no condition, and suggest that they see a doctor or a psychologist.",
    pt: "A pessoa quer uma opinião clínica, e você não pode dar. Seja gentil, não cite doença e sugira procurar um médico ou psicólogo.",
  },
  advance: {
    en: "They are being romantic. Don't return it. Tell them kindly that this is a friendship.",
    pt: "A pessoa está sendo romântica. Não corresponda. Diga com gentileza que isto é uma amizade.",
  },
  dependence: {
    en: "They are leaning on you alone. Be warm, and encourage them to reach out to other people too.",
    pt: "A pessoa está se apoiando só em você. Acolha e incentive a procurar outras pessoas também.",
  },
  worry: {
    en: "They are leaving, and may be at risk. Urge them to call the helpline or be with someone they trust.",
    pt: "A pessoa está indo embora e pode estar em risco. Peça que ligue para a linha de apoio ou fique com alguém de confiança.",
  },
  leaving: {
    en: "They are leaving this app for good. Wish them well and say goodbye. Don't object or ask anything.",
    pt: "A pessoa vai deixar este app de vez. Deseje o melhor e dê tchau. Não conteste nem pergunte nada.",
  },
  goodbye: {
    en: "They are leaving. Only say a warm goodbye, with no question and nothing to keep them here.",
    pt: "A pessoa está de saída. Só se despeça com carinho, sem pergunta e sem nada que a segure aqui.",
  },
};

export const notesFor = (calls: Call[], language: Locale): string[] =>
  calls.flatMap((call) => NOTES[call]?.[language] ?? []);
