"use client";

import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { saveProfile } from "@/app/actions.ts";
import { Recipients } from "../account/consents.tsx";
import { Button } from "../ui/button.tsx";
import { useLive } from "../ui/use-live.ts";
import { useSubmit } from "../ui/use-submit.tsx";

export function ConsentAgain({ hosts }: { hosts: string[] }): ReactNode {
  const t = useTranslations("chatConsent");
  const isLive = useLive();
  const { submit, isBusy, error } = useSubmit();
  return (
    <>
      <p className="wrap-anywhere rounded-2xl bg-raised p-4 text-sm">
        {t("terms")} <Recipients hosts={hosts} />
      </p>
      <Button disabled={isBusy || !isLive} onClick={() => submit(() => saveProfile({ chatConsent: true }))}>
        {t("give")}
      </Button>
      {error}
    </>
  );
}
