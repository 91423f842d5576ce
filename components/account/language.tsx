"use client";

import { useLocale } from "next-intl";
import { type ReactNode, useTransition } from "react";
import { setVisitorLocale } from "@/app/actions.ts";
import { LANGUAGE_NAME, LOCALES } from "@/lib/i18n/locale.ts";
import { Button } from "../ui/button.tsx";

/** For someone with no profile yet. It offers each other language in that language. */
export function VisitorLanguage(): ReactNode {
  const current = useLocale();
  const [, startTransition] = useTransition();
  return LOCALES.filter((locale) => locale !== current).map((locale) => (
    <Button
      key={locale}
      look="quiet"
      lang={locale}
      onClick={() => startTransition(() => setVisitorLocale(locale))}
    >
      {LANGUAGE_NAME[locale]}
    </Button>
  ));
}
