import { NextIntlClientProvider } from "next-intl";
import { getLocale } from "next-intl/server";
import type { ReactNode } from "react";
import { CATALOGS } from "@/lib/i18n/catalog.ts";
import { catalogFor } from "@/lib/persona/catalog.ts";
import type { Role } from "@/lib/persona/role.ts";

type Props = { persona: Role; children: ReactNode };

/** Puts a persona's own wording in place of the interface's. Done on the server, it costs no script. */
export async function Reworded({ persona, children }: Props): Promise<ReactNode> {
  const locale = await getLocale();
  const messages = catalogFor(persona, locale);
  if (messages === CATALOGS[locale]) return children;
  return <NextIntlClientProvider messages={messages}>{children}</NextIntlClientProvider>;
}
