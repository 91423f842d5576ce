import { KeyRound } from "lucide-react";
import type { Metadata } from "next";
import { getTranslations } from "next-intl/server";
import type { ReactNode } from "react";
import { Contact } from "@/components/recovery/contact.tsx";
import { ForgotForm } from "@/components/recovery/forgot-form.tsx";
import { MAILED_LINK } from "@/lib/accounts/password-reset.ts";
import { getRuntime } from "@/lib/runtime.ts";
import { Heading, TEXT_LINK } from "../backdrop.tsx";
import { Frame } from "../frame.tsx";

export async function generateMetadata(): Promise<Metadata> {
  return { title: (await getTranslations("recovery"))("forgot") };
}

export default async function ForgotPage(): Promise<ReactNode> {
  // It reads the request, and so keeps the build from opening the runtime.
  const t = await getTranslations("recovery");
  const { mail, settings } = await getRuntime();
  return (
    <Frame>
      {mail ? (
        <ForgotForm {...MAILED_LINK} />
      ) : (
        <Heading icon={<KeyRound />} title={t("forgot")}>
          {t("askOperator")}
        </Heading>
      )}
      <Contact contact={settings.operatorContact} />
      {!mail && (
        <p className="text-center text-muted text-xs">
          {t("forOperator")}
          <code className="mt-1 block text-ink">npm run admin -- reset-link &lt;email&gt;</code>
        </p>
      )}
      <a href="/sign-in" className={`-my-2 ${TEXT_LINK}`}>
        {t("toSignIn")}
      </a>
    </Frame>
  );
}
