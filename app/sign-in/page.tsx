import { KeyRound } from "lucide-react";
import type { Metadata } from "next";
import { redirect } from "next/navigation";
import { getTranslations } from "next-intl/server";
import type { ReactNode } from "react";
import { SignInForm } from "@/components/account/sign-in-form.tsx";
import { Heading, TEXT_LINK } from "../backdrop.tsx";
import { Frame } from "../frame.tsx";
import { currentPerson } from "../session.ts";

export async function generateMetadata(): Promise<Metadata> {
  return { title: (await getTranslations("account"))("signIn") };
}

export default async function SignInPage(): Promise<ReactNode> {
  const person = await currentPerson();
  if (person?.email) redirect("/");
  const t = await getTranslations();
  return (
    <Frame>
      <Heading icon={<KeyRound />} title={t("account.signIn")}>
        {t("welcome.signInAbout")}
      </Heading>
      {person?.adult && <p className="rounded-2xl bg-notice p-4 text-sm">{t("account.leavesGuest")}</p>}
      <SignInForm />
      <a href="/" className={`-my-2 ${TEXT_LINK}`}>
        {t(person?.adult ? "common.toChat" : "account.newHere")}
      </a>
    </Frame>
  );
}
