import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { plainText } from "../text/plain-text.ts";
import type { Quote } from "./store.ts";
import { useAuthor } from "./use-author.ts";

/** Who said the message that is being replied to, and its first line. */
export function Quoted({ quote }: { quote: Quote }): ReactNode {
  const t = useTranslations("message");
  const authorOf = useAuthor();
  if (quote.text === null) return <span className="block truncate italic">{t("gone")}</span>;
  return (
    <>
      <bdi className="block truncate font-semibold text-accent">{authorOf(quote)}</bdi>
      <span dir="auto" className="line-clamp-1">
        {plainText(quote.text)}
      </span>
    </>
  );
}
