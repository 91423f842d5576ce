import { redirect } from "next/navigation";
import { getTranslations } from "next-intl/server";
import type { ReactNode } from "react";
import { SignInForm } from "@/components/account/sign-in-form.tsx";
import { Frame } from "../frame.tsx";
import { currentPerson } from "../session.ts";

export default async function SignInPage(): Promise<ReactNode> {
  const person = await currentPerson();
  if (person?.email) redirect("/");
  const t = await getTranslations();
  return (
    <Frame>
      <h1 className="font-semibold text-2xl tracking-tight">{t("account.signIn")}</h1>
      {person?.adult && <p className="rounded-2xl bg-notice p-4 text-sm">{t("account.leavesGuest")}</p>}
      <SignInForm />
      <a href="/" className="self-center text-accent text-sm underline">
        {t(person?.adult ? "common.toChat" : "account.newHere")}
      </a>
    </Frame>
  );
}
