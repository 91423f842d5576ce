import { useTranslations } from "next-intl";
import type { ReactNode } from "react";

/** The operator's own words, as text and never as a link. */
export function Contact({ contact }: { contact: string | null }): ReactNode {
  const t = useTranslations("recovery");
  return (
    contact && (
      <dl className="rounded-xl bg-raised p-3.5 text-sm">
        <dt className="text-muted">{t("contact")}</dt>
        <dd dir="auto" className="wrap-anywhere font-medium">
          {contact}
        </dd>
      </dl>
    )
  );
}
