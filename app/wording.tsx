import { NextIntlClientProvider } from "next-intl";
import { getMessages } from "next-intl/server";
import type { ReactNode } from "react";
import type { Catalog } from "@/lib/i18n/catalog.ts";

// The browser's wording travels in each page, so a chat leaves out what only the server or a few pages use.
const LEFT_OUT: string[] = [
  "ageAdmin",
  "dashboard",
  "exportFaults",
  "exportReadme",
  "flags",
  "mail",
  "privacyNotice",
  "referrals",
  "rooms",
  "rotation",
  "staff",
  "studio",
] satisfies (keyof Catalog)[];

type Props = { children: ReactNode };

export async function EverydayWording({ children }: Props): Promise<ReactNode> {
  const kept = Object.entries(await getMessages()).filter(([name]) => !LEFT_OUT.includes(name));
  return <NextIntlClientProvider messages={Object.fromEntries(kept)}>{children}</NextIntlClientProvider>;
}

/** A layout, for the pages that use the rest. */
export function AllWording({ children }: Props): ReactNode {
  return <NextIntlClientProvider>{children}</NextIntlClientProvider>;
}
