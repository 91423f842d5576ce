import { en } from "./en/index.ts";
import type { Locale, Localized } from "./locale.ts";
import { pt } from "./pt/index.ts";

export type Catalog = typeof en;

export const CATALOGS: Localized<Catalog> = { en, pt };

declare module "next-intl" {
  interface AppConfig {
    Locale: Locale;
    Messages: Catalog;
  }
}
