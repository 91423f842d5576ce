import type { Metadata } from "next";
import { headers } from "next/headers";
import { notFound, redirect } from "next/navigation";
import { getTranslations } from "next-intl/server";
import type { ReactNode } from "react";
import { SettingsPage } from "@/components/account/settings-page.tsx";
import { chatConsentDate } from "@/lib/accounts/people.ts";
import { careLines } from "@/lib/care/lines.ts";
import { viewUsage } from "@/lib/care/usage/usage.ts";
import { modelHosts } from "@/lib/conversation/choose-model.ts";
import { DEFAULT_PERSONA } from "@/lib/persona/schema.ts";
import { findPersona } from "@/lib/persona/store.ts";
import { consentDates, holdingsOf } from "@/lib/privacy/holdings.ts";
import { ruleFor } from "@/lib/privacy/retention-rule.ts";
import { getRuntime } from "@/lib/runtime.ts";
import { currentPerson, currentSession, currentStanding } from "../session.ts";
import { Shell } from "../shell.tsx";
import { listDevices } from "./devices.ts";
import { listPlaces } from "./places.ts";

export async function generateMetadata(): Promise<Metadata> {
  return { title: (await getTranslations("account"))("settings") };
}

export default async function Settings(): Promise<ReactNode> {
  const person = await currentPerson();
  if (!person || person.adult === null) redirect("/");
  const runtime = await getRuntime();
  const persona = (await findPersona(runtime.db, DEFAULT_PERSONA)) ?? notFound();
  // An API key is enough for the other pages, but not to see the lists of keys and devices.
  const session = (await currentSession()) ?? redirect("/sign-in");
  return (
    <Shell isOpenToBarred>
      <SettingsPage
        person={person}
        persona={persona.name}
        places={listPlaces(person.locale, runtime.clock.now())}
        hosts={modelHosts(runtime)}
        consentDates={await consentDates(runtime.db, person.id)}
        holdings={await holdingsOf(runtime.db, person)}
        keys={await runtime.auth.keys.list(await headers())}
        devices={await listDevices(runtime.db, session)}
        hasTwoStep={(await currentStanding())?.isEnrolled ?? false}
        retention={ruleFor(person, runtime.settings.retention)}
        usage={await viewUsage(runtime.db, person, runtime.clock.now())}
        chatConsentAt={(await chatConsentDate(runtime.db, person.id))?.toISOString()}
        lines={careLines(person.country)}
      />
    </Shell>
  );
}
