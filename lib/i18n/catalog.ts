import en from "./en.json" with { type: "json" };
import type { Locale, Localized } from "./locale.ts";
import pt from "./pt.json" with { type: "json" };

export type Catalog = typeof en;

export const CATALOGS: Localized<Catalog> = { en, pt };

declare module "next-intl" {
  interface AppConfig {
    Locale: Locale;
    Messages: Catalog;
  }
}
