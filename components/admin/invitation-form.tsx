"use client";

import { Link2 } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { invite } from "@/app/setup/actions.ts";
import { Button } from "../ui/button.tsx";
import { Card } from "../ui/card.tsx";
import { CopyField } from "../ui/copy-field.tsx";
import { useLive } from "../ui/use-live.ts";
import { type Outcome, useSubmit } from "../ui/use-submit.tsx";

export function InvitationForm(): ReactNode {
  const t = useTranslations("admin");
  const isLive = useLive();
  const { submit, isBusy, error } = useSubmit();
  const [link, setLink] = useState<string>();
  async function makeLink(): Promise<Outcome> {
    const outcome = await invite();
    if (outcome.ok) setLink(outcome.value);
    return outcome;
  }

  return (
    <Card title={t("invitations")}>
      <div className="flex flex-col justify-between gap-3 sm:flex-row sm:items-center">
        <p className="text-muted text-sm">{t("invitationsAbout")}</p>
        <Button
          look="secondary"
          className="shrink-0"
          disabled={isBusy || !isLive}
          onClick={() => submit(makeLink)}
        >
          <Link2 size={18} />
          {t("invite")}
        </Button>
      </div>
      {error}
      {link && <CopyField key={link} label={t("link")} value={link} />}
    </Card>
  );
}
