import type { Metadata, Viewport } from "next";
import { connection } from "next/server";
import { getLocale, getTranslations } from "next-intl/server";
import type { ReactNode } from "react";
import { SignOutWatcher } from "@/components/account/sign-out.ts";
import { ServiceWorker } from "@/components/pwa/service-worker.tsx";
import { Toaster } from "@/components/ui/toast.tsx";
import type { Theme } from "@/lib/db/tables.ts";
import { LANGUAGE_TAG } from "@/lib/i18n/locale.ts";
import { currentPerson } from "./session.ts";
import { EverydayWording } from "./wording.tsx";
import "./globals.css";

// The header's colour, `--surface`, which a phone carries on into its status bar.
const BAR_COLORS = { light: "#ffffff", dark: "#1c1a25" };

/** The layout has to render with the database down, to show the page's error. */
async function currentTheme(): Promise<Theme> {
  await connection();
  return (await currentPerson().catch(() => null))?.theme ?? "system";
}

export async function generateViewport(): Promise<Viewport> {
  const theme = await currentTheme();
  return {
    viewportFit: "cover",
    interactiveWidget: "resizes-content",
    themeColor:
      theme === "system"
        ? Object.entries(BAR_COLORS).map(([name, color]) => ({
            media: `(prefers-color-scheme: ${name})`,
            color,
          }))
        : BAR_COLORS[theme],
  };
}

export async function generateMetadata(): Promise<Metadata> {
  return {
    title: { default: "Perto", template: "%s · Perto" },
    description: (await getTranslations("common"))("description"),
  };
}

export default async function RootLayout({ children }: { children: ReactNode }): Promise<ReactNode> {
  return (
    <html lang={LANGUAGE_TAG[await getLocale()]} data-theme={await currentTheme()}>
      <body className="bg-canvas text-ink antialiased">
        <SignOutWatcher />
        <EverydayWording>
          {children}
          <Toaster />
        </EverydayWording>
        <ServiceWorker />
      </body>
    </html>
  );
}
