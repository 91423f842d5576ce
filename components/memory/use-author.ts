import { useTranslations } from "next-intl";
import { usePersona } from "../ui/persona.ts";

export function useAuthor(): (role: "user" | "assistant") => string {
  const t = useTranslations("sources");
  const { name } = usePersona();
  return (role) => (role === "user" ? t("you") : name);
}
