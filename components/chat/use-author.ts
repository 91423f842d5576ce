import { useTranslations } from "next-intl";
import { usePersona } from "../ui/persona.ts";
import { useChat } from "./context.ts";
import { ownName, type Said } from "./store.ts";

/** Names whoever wrote a message. An imported one keeps the name that its file gave. */
export function useAuthor(): (message: Said) => string {
  const t = useTranslations("chat");
  const { name } = usePersona();
  const you = useChat(ownName);
  return ({ role, speaker }) => (speaker !== you && speaker) || (role === "user" ? t("you") : name);
}
