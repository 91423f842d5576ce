import type { Metadata, Viewport } from "next";
import { NextIntlClientProvider } from "next-intl";
import { getLocale, getTranslations } from "next-intl/server";
import type { ReactNode } from "react";
import { LANGUAGE_TAG } from "@/lib/i18n/locale.ts";
import "./globals.css";

export const viewport: Viewport = { viewportFit: "cover", interactiveWidget: "resizes-content" };

export async function generateMetadata(): Promise<Metadata> {
  return {
    title: "Perto",
    description: (await getTranslations("common"))("description"),
    icons: "/icon.svg",
  };
}

export default async function RootLayout({ children }: { children: ReactNode }): Promise<ReactNode> {
  return (
    <html lang={LANGUAGE_TAG[await getLocale()]}>
      <body className="bg-canvas text-ink antialiased">
        <NextIntlClientProvider>{children}</NextIntlClientProvider>
      </body>
    </html>
  );
}
