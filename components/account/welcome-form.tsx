"use client";

import { LockKeyhole } from "lucide-react";
import { useLocale, useTranslations } from "next-intl";
import { type ReactNode, useRef, useState } from "react";
import { declareMinor, saveProfile } from "@/app/actions.ts";
import type { Consents } from "@/lib/accounts/profile.ts";
import { Button } from "../ui/button.tsx";
import { type Outcome, useSubmit } from "../ui/use-submit.tsx";
import { callAuth } from "./auth-client.ts";
import { ConsentSwitches, Recipients } from "./consents.tsx";
import { deviceTimeZone } from "./device-zone.ts";

type Props = {
  isSignedIn: boolean;
  invitation?: string;
  /** What someone who is welcomed again had chosen. */
  chosen?: Consents;
  defaults: Consents;
  hosts: string[];
};

export function WelcomeForm({ isSignedIn, invitation, chosen, defaults, hosts }: Props): ReactNode {
  const t = useTranslations("welcome");
  const locale = useLocale();
  const { submit, isBusy, error } = useSubmit();
  const [consents, setConsents] = useState(chosen ?? defaults);
  const hasSession = useRef(isSignedIn);

  // Nothing is stored, not even a guest, until they answer yes.
  async function start(): Promise<Outcome> {
    if (!hasSession.current) {
      const outcome = await callAuth("sign-in/anonymous", {}, invitation);
      if (!outcome.ok) return outcome;
      hasSession.current = true;
    }
    return saveProfile({
      adult: true,
      chatConsent: true,
      locale,
      timeZone: deviceTimeZone(),
      consents,
    });
  }

  return (
    <>
      <fieldset className="flex min-w-0 flex-col gap-4">
        <legend className="mb-4 text-pretty font-semibold">{t("consents")}</legend>
        <ConsentSwitches
          consents={consents}
          defaults={defaults}
          onChange={(change) => setConsents({ ...consents, ...change })}
        />
        <p className="flex gap-2.5 rounded-2xl bg-raised p-3.5 text-muted text-xs leading-relaxed">
          <LockKeyhole size={16} className="mt-0.5 shrink-0" />
          <span className="wrap-anywhere">
            {t("storage")} <Recipients hosts={hosts} />
          </span>
        </p>
      </fieldset>
      <fieldset className="flex flex-wrap gap-2">
        <legend className="font-semibold">{t("adult")}</legend>
        <p className="mb-1 basis-full text-muted text-sm">{t("adultsOnly")}</p>
        <Button className="grow" disabled={isBusy} onClick={() => submit(start)}>
          {t("yes")}
        </Button>
        <Button
          look="secondary"
          disabled={isBusy}
          onClick={() => submit(() => declareMinor({ locale, timeZone: deviceTimeZone() }))}
        >
          {t("no")}
        </Button>
      </fieldset>
      {error}
    </>
  );
}
