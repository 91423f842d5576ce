import { useTranslations } from "next-intl";
import { usePersona } from "../ui/persona.ts";

/** Names whoever wrote a message. An imported one keeps the name that its file gave. */
export function useAuthor(): (message: { role: string | null; speaker: string | null }) => string {
  const t = useTranslations("chat");
  const { name } = usePersona();
  return ({ role, speaker }) => speaker || (role === "user" ? t("you") : name);
}
