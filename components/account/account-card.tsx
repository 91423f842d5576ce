import { AtSign, LockKeyhole, LogIn, LogOut, MailPlus, Wrench } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { Card } from "../ui/card.tsx";
import { useSubmit } from "../ui/use-submit.tsx";
import { KeepDialog, PasswordDialog } from "./account-dialogs.tsx";
import { ButtonRow, LinkRow, ROW, RowIcon, RowList } from "./rows.tsx";
import { signOut } from "./sign-out.ts";

/** A guest cannot sign out: the cookie is their only way back. */
export function AccountCard({ email, isAdmin }: { email: string | null; isAdmin: boolean }): ReactNode {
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
            {isAdmin && (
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
