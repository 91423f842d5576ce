import { createTranslator } from "next-intl";
import type { Settings } from "../config/settings.ts";
import type { Db } from "../db/tables.ts";
import { CATALOGS } from "../i18n/catalog.ts";
import { LANGUAGE_TAG, regionalTag } from "../i18n/locale.ts";
import type { Mail } from "../mail/smtp.ts";
import { getPerson } from "./people.ts";

export type Letter =
  | { kind: "reset"; link: string; hours: number }
  | { kind: "changed" }
  | { kind: "warning"; erasedFrom: Date };

/**
 * In the person's language, or null for a guest. Addresses are not verified, so a stranger may be the reader:
 * a letter holds nothing that the user typed, not even their name, and nothing about their chats.
 */
export async function writeLetter(
  { db, settings }: { db: Db; settings: Settings },
  userId: string,
  letter: Letter,
): Promise<Mail | null> {
  const { email, locale, country, timeZone } = await getPerson(db, userId, settings.defaults);
  if (!email) return null;
  const t = createTranslator({ locale, messages: CATALOGS[locale], namespace: "mail" });
  const { url, operatorContact: contact } = settings;
  const site = new URL(url).host;

  function body(): string {
    if (letter.kind === "reset") return t("reset.text", { site, link: letter.link, hours: letter.hours });
    if (letter.kind === "changed") return t("changed.text", { site, link: `${url}/forgot` });
    const day = letter.erasedFrom.toLocaleDateString(regionalTag(locale, country), {
      dateStyle: "long",
      timeZone,
    });
    return t("warning.text", { site, day, link: `${url}/sign-in` });
  }

  return {
    to: email,
    language: LANGUAGE_TAG[locale],
    subject: t(`${letter.kind}.subject`),
    text: contact ? `${body()}\n\n${t("contact", { contact })}\n` : `${body()}\n`,
  };
}
