import { Check, ShieldCheck } from "lucide-react";
import type { Metadata } from "next";
import { getTranslations } from "next-intl/server";
import type { ReactNode } from "react";
import { DataCard } from "@/components/privacy/data-card.tsx";
import { Notice } from "@/components/privacy/notice.tsx";
import { HeldRooms } from "@/components/rooms/held-rooms.tsx";
import { holdingsOf } from "@/lib/privacy/holdings.ts";
import { recipientsOf } from "@/lib/privacy/recipients.ts";
import { roomsHeldBy } from "@/lib/rooms/list.ts";
import { getRuntime } from "@/lib/runtime.ts";
import { Centred, Heading, TEXT_LINK } from "../backdrop.tsx";
import { BareFrame, Frame } from "../frame.tsx";
import { currentPerson } from "../session.ts";

export async function generateMetadata(): Promise<Metadata> {
  return { title: (await getTranslations("privacyNotice"))("title") };
}

/** Open to everyone. Whoever is signed in can use their rights here, even if they cannot reach the settings. */
export default async function Privacy({ searchParams }: PageProps<"/privacy">): Promise<ReactNode> {
  const person = await currentPerson();
  const runtime = await getRuntime();
  const { settings, db } = runtime;
  const t = await getTranslations();
  const back = (
    <a href="/" className={TEXT_LINK}>
      {t("privacyNotice.back")}
    </a>
  );
  if (!person && "erased" in (await searchParams)) {
    return (
      <BareFrame>
        <Centred>
          <Heading icon={<Check />} title={t("yourData.erasedTitle")}>
            {t("yourData.erasedAccount")}
          </Heading>
          {back}
        </Centred>
      </BareFrame>
    );
  }
  return (
    <Frame wide>
      <Heading icon={<ShieldCheck />} title={t("privacyNotice.title")}>
        {t("privacyNotice.about")}
      </Heading>
      <Notice
        host={new URL(settings.url).host}
        recipients={recipientsOf(runtime)}
        ageCheckHost={settings.ageCheck && new URL(settings.ageCheck.url).host}
        mailHost={settings.mail?.host ?? null}
        contact={settings.operatorContact}
        retention={settings.retention}
        backups={settings.backups.schedule}
      />
      {person && <HeldRooms rooms={await roomsHeldBy(runtime, person.id)} />}
      {person && <DataCard {...(await holdingsOf(db, person))} canImport={false} />}
      {back}
    </Frame>
  );
}
