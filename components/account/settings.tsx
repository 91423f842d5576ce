"use client";

import { useRouter } from "next/navigation";
import { useTranslations } from "next-intl";
import { type ReactNode, useOptimistic } from "react";
import { saveProfile } from "@/app/actions.ts";
import type { Person } from "@/lib/accounts/people.ts";
import type { Profile } from "@/lib/accounts/profile.ts";
import { LANGUAGE_NAME, toLocale } from "@/lib/i18n/locale.ts";
import { ToneChoice } from "../relationship/tone.tsx";
import { Select } from "../ui/field.tsx";
import { Form } from "../ui/form.tsx";
import { usePersona } from "../ui/persona.ts";
import { Switch } from "../ui/switch.tsx";
import { type Outcome, useSubmit } from "../ui/use-submit.tsx";
import { callAuth } from "./auth-client.ts";
import { ConsentSwitches, Recipients } from "./consents.tsx";
import { CredentialFields } from "./credential-fields.tsx";

async function signOut(): Promise<Outcome> {
  const outcome = await callAuth("sign-out");
  if (!outcome.ok) return outcome;
  // Drafts and unsent messages are kept there.
  localStorage.clear();
  location.assign("/");
  return outcome;
}

function Account({ person }: { person: Person }): ReactNode {
  const t = useTranslations();
  const router = useRouter();
  async function keep(fields: object): Promise<Outcome> {
    const outcome = await callAuth("sign-up/email", { ...fields, name: "" });
    if (outcome.ok) router.refresh();
    return outcome;
  }

  return (
    <section className="flex flex-col gap-3">
      <h3 className="font-semibold">{t("account.account")}</h3>
      <p className="wrap-anywhere text-muted text-sm">
        {person.email ? t("account.signedIn", { email: person.email }) : t("account.guest")}
      </p>
      {person.email ? (
        <Form key="out" action={t("account.signOut")} onSubmit={signOut} />
      ) : (
        <Form key="keep" action={t("account.keep")} onSubmit={keep}>
          <CredentialFields isNew />
        </Form>
      )}
      <div className="self-center text-accent text-sm underline">
        {!person.email && <a href="/sign-in">{t("welcome.signIn")}</a>}
        {person.role === "admin" && <a href="/setup">{t("admin.setup")}</a>}
      </div>
    </section>
  );
}

export function Settings({
  person,
  hosts,
  countries,
}: {
  person: Person;
  hosts: string[];
  countries: string[];
}): ReactNode {
  const t = useTranslations();
  const { name } = usePersona();
  const { submit, error } = useSubmit();
  const [profile, show] = useOptimistic<Profile, Partial<Profile>>(person, (shown, change) => ({
    ...shown,
    ...change,
  }));
  const save = (change: Partial<Profile>): void =>
    submit(() => {
      show(change);
      return saveProfile(change);
    });

  const regions = new Intl.DisplayNames(person.locale, { type: "region" });
  const countryOptions = countries
    .map((code): [string, string] => [code, regions.of(code) ?? code])
    .sort(([, a], [, b]) => a.localeCompare(b, person.locale));
  const zones = [...new Set([...Intl.supportedValuesOf("timeZone"), profile.timeZone])];

  return (
    <>
      <Account person={person} />
      <section className="flex flex-col gap-3">
        <Select
          label={t("common.language")}
          value={profile.locale}
          options={Object.entries(LANGUAGE_NAME)}
          onChange={(locale) => save({ locale: toLocale(locale) })}
        />
        <Select
          label={t("account.timeZone")}
          value={profile.timeZone}
          options={zones.map((zone) => [zone, zone.replaceAll("_", " ")])}
          onChange={(timeZone) => save({ timeZone })}
        />
        <Select
          label={t("account.country")}
          value={profile.country ?? ""}
          options={[["", t("account.noCountry")], ...countryOptions]}
          onChange={(country) => save({ country: country || null })}
        />
      </section>
      <section className="flex flex-col gap-3">
        <h3 className="font-semibold">{t("relationship.title", { name })}</h3>
        <ToneChoice showsProgress={profile.showsProgress} isGrowing={profile.consents.progression} />
        <Switch
          name={t("relationship.show")}
          isOn={profile.showsProgress}
          onChange={(showsProgress) => save({ showsProgress })}
        >
          {t("relationship.showAbout")}
        </Switch>
      </section>
      {error}
      <section className="flex flex-col gap-3">
        <h3 className="font-semibold">{t("account.privacy")}</h3>
        <ConsentSwitches
          consents={profile.consents}
          onChange={(change) => save({ consents: { ...profile.consents, ...change } })}
        />
        <p className="text-muted text-xs">
          {t("account.stored")} <Recipients hosts={hosts} />
        </p>
      </section>
    </>
  );
}
