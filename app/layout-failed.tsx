import { IntlProvider } from "next-intl";
import { type ReactNode, useEffect } from "react";
import { CATALOGS } from "@/lib/i18n/catalog.ts";
import { LANGUAGE_TAG, toLocale } from "@/lib/i18n/locale.ts";
import LoadFailed from "./error.tsx";

/** The error page for when the layout that gives it its words has failed too. It goes by the browser's language. */
export default function LayoutFailed(): ReactNode {
  const locale = navigator.languages.map(toLocale).find(Boolean) ?? "en";
  useEffect(() => {
    document.documentElement.lang = LANGUAGE_TAG[locale];
  }, [locale]);
  return (
    <IntlProvider locale={locale} messages={CATALOGS[locale]}>
      <LoadFailed />
    </IntlProvider>
  );
}
