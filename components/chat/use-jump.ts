import { useTranslations } from "next-intl";
import { failureOf } from "../ui/request.ts";
import { showToast } from "../ui/toast.tsx";
import { useMessenger } from "./context.ts";

/** Goes to a message, wherever in the history it is, or says why it cannot. */
export function useJump(): (id: string) => void {
  const t = useTranslations();
  const { pager } = useMessenger();
  return (id) =>
    void pager.jumpTo(id).catch((error) => {
      const code = failureOf(error);
      showToast(code === "not_found" || code === "invalid_input" ? t("message.gone") : t(`problems.${code}`));
    });
}
