import Negotiator from "negotiator";
import { cookies, headers } from "next/headers";
import { getRequestConfig } from "next-intl/server";
import { CATALOGS } from "@/lib/i18n/catalog.ts";
import { LOCALE_COOKIE, type Locale, toLocale } from "@/lib/i18n/locale.ts";
import { currentPerson, defaultLocality } from "./session.ts";

async function visitorLocale(): Promise<Locale> {
  const accepted = new Negotiator({
    headers: { "accept-language": (await headers()).get("accept-language") ?? "" },
  });
  const preferences = [(await cookies()).get(LOCALE_COOKIE)?.value, ...accepted.languages()];
  return preferences.map(toLocale).find(Boolean) ?? (await defaultLocality()).locale;
}

export default getRequestConfig(async () => {
  const visitors = await visitorLocale();
  // The layout has to render with the database down, to show the page's error.
  const person = await currentPerson().catch(() => null);
  const locale = person && person.adult !== null ? person.locale : visitors;
  return {
    locale,
    messages: CATALOGS[locale],
    timeZone: person?.timeZone ?? (await defaultLocality()).timeZone,
  };
});
