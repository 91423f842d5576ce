import { AtSign, ChartColumn, LockKeyhole, LogIn, LogOut, MailPlus, ShieldCheck, Wrench } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import type { Role } from "@/lib/db/tables.ts";
import { Card } from "../ui/card.tsx";
import { type Outcome, useSubmit } from "../ui/use-submit.tsx";
import { KeepDialog, PasswordDialog } from "./account-dialogs.tsx";
import { callAuth } from "./auth-client.ts";
import { ButtonRow, LinkRow, ROW, RowIcon, RowList } from "./rows.tsx";
import { leaveEverywhere } from "./sign-out.ts";

async function signOut(): Promise<Outcome> {
  const outcome = await callAuth("sign-out");
  if (outcome.ok) leaveEverywhere("/");
  return outcome;
}

type Props = { email: string | null; role: Role; hasTwoStep: boolean };

/** A guest cannot sign out: the cookie is their only way back. */
export function AccountCard({ email, role, hasTwoStep }: Props): ReactNode {
  const t = useTranslations();
  const { submit, isBusy, error } = useSubmit();
  const [open, setOpen] = useState<"keep" | "password" | null>(null);
  const close = (): void => setOpen(null);

  return (
    <Card title={t("account.account")} hint={!email && t("account.guest")}>
      <RowList>
        {email ? (
          <>
            <p className={`${ROW} wrap-anywhere py-2`}>
              <RowIcon icon={AtSign} />
              {t("account.signedIn", { email })}
            </p>
            <ButtonRow icon={LockKeyhole} aria-haspopup="dialog" onClick={() => setOpen("password")}>
              {t("account.changePassword")}
            </ButtonRow>
            <LinkRow icon={ShieldCheck} href="/two-step" value={t(hasTwoStep ? "signIn.on" : "signIn.off")}>
              {t("signIn.twoStep")}
            </LinkRow>
            {role !== "user" && (
              <LinkRow icon={ChartColumn} href="/admin">
                {t("account.dashboard")}
              </LinkRow>
            )}
            {role === "admin" && (
              <LinkRow icon={Wrench} href="/setup">
                {t("admin.setup")}
              </LinkRow>
            )}
            <ButtonRow icon={LogOut} isDanger disabled={isBusy} onClick={() => submit(signOut)}>
              {t("account.signOut")}
            </ButtonRow>
            {error}
          </>
        ) : (
          <>
            <ButtonRow icon={MailPlus} aria-haspopup="dialog" onClick={() => setOpen("keep")}>
              {t("account.addEmail")}
            </ButtonRow>
            <LinkRow icon={LogIn} href="/sign-in">
              {t("account.haveAccount")}
            </LinkRow>
          </>
        )}
      </RowList>
      {open === "keep" && !email && <KeepDialog onClose={close} />}
      {open === "password" && email && <PasswordDialog email={email} onClose={close} />}
    </Card>
  );
}
