import { EyeOff, ThumbsDown, ThumbsUp } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { MessageView } from "@/lib/conversation/views.ts";

export const hasMarks = ({ edited, withheld, thumb }: MessageView): boolean =>
  edited || withheld || thumb !== null;

/** What has happened to a message since it was sent. */
export function Marks({
  message: { edited, withheld, refused, thumb },
}: {
  message: MessageView;
}): ReactNode {
  const t = useTranslations("message");
  const Thumb = thumb === "up" ? ThumbsUp : ThumbsDown;
  return (
    <>
      {edited && <span>{t("edited")}</span>}
      {withheld && (
        <span className="flex items-center gap-1">
          <EyeOff size={12} />
          {t(refused ? "refused" : "forgotten")}
        </span>
      )}
      {thumb && <Thumb size={12} role="img" aria-label={t(thumb)} fill="currentColor" />}
    </>
  );
}
