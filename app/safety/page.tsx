import { LifeBuoy } from "lucide-react";
import type { Metadata } from "next";
import { getTranslations } from "next-intl/server";
import type { ReactNode } from "react";
import { Card } from "@/components/ui/card.tsx";
import { CareLines } from "@/components/ui/help.tsx";
import { careLines } from "@/lib/care/lines.ts";
import { Heading, TEXT_LINK } from "../backdrop.tsx";
import { Frame } from "../frame.tsx";
import { currentPerson, defaultLocality } from "../session.ts";

const SECTIONS = ["detected", "next", "limits", "kept"] as const;

export async function generateMetadata(): Promise<Metadata> {
  return { title: (await getTranslations("safety"))("title") };
}

export default async function SafetyPage(): Promise<ReactNode> {
  const person = await currentPerson();
  const { country } = person ?? (await defaultLocality());
  const t = await getTranslations();
  return (
    <Frame wide>
      <Heading icon={<LifeBuoy />} title={t("safety.title")}>
        {t("safety.about")}
      </Heading>
      <p className="rounded-2xl bg-notice p-4 font-medium">{t("safety.unwatched")}</p>
      <Card title={t("care.title")}>
        <CareLines lines={careLines(country)} />
      </Card>
      {SECTIONS.map((section) => (
        <Card key={section} title={t(`safety.${section}.title`)}>
          {t(`safety.${section}.text`)
            .split("\n")
            .map((paragraph) => (
              <p key={paragraph}>{paragraph}</p>
            ))}
        </Card>
      ))}
      <a href="/" className={TEXT_LINK}>
        {t("common.toChat")}
      </a>
    </Frame>
  );
}
