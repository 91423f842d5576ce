import type { MetadataRoute } from "next";
import { getLocale, getTranslations } from "next-intl/server";
import { COLORS } from "@/components/pwa/colors.ts";
import { LANGUAGE_TAG } from "@/lib/i18n/locale.ts";

/** A browser asks for it with no cookie, so it comes in the browser's language. */
export default async function manifest(): Promise<MetadataRoute.Manifest> {
  return {
    id: "/",
    name: "Perto",
    short_name: "Perto",
    description: (await getTranslations("common"))("description"),
    lang: LANGUAGE_TAG[await getLocale()],
    start_url: "/",
    scope: "/",
    display: "standalone",
    background_color: COLORS.canvas[0],
    theme_color: COLORS.surface[0],
    icons: [
      { src: "/icons/192.png", sizes: "192x192", type: "image/png" },
      { src: "/icons/512.png", sizes: "512x512", type: "image/png" },
      { src: "/icons/maskable-512.png", sizes: "512x512", type: "image/png", purpose: "maskable" },
    ],
  };
}
