import type { Metadata } from "next";
import { cookies } from "next/headers";
import { redirect } from "next/navigation";
import { getTranslations } from "next-intl/server";
import type { ReactNode } from "react";
import { CodePrompt } from "@/components/account/two-step/code-prompt.tsx";
import { Enrolment } from "@/components/account/two-step/enrolment.tsx";
import { Manage } from "@/components/account/two-step/manage.tsx";
import { getRuntime } from "@/lib/runtime.ts";
import { TEXT_LINK } from "../backdrop.tsx";
import { Frame } from "../frame.tsx";
import { leadingTo, returnPath } from "../return-path.ts";
import { currentPerson, currentStanding } from "../session.ts";

export async function generateMetadata(): Promise<Metadata> {
  return { title: (await getTranslations("signIn"))("twoStep") };
}

/** With `next` it enrols or asks for a code, and goes on there. Without, it is where the second factor is managed. */
export default async function TwoStepPage({ searchParams }: PageProps<"/two-step">): Promise<ReactNode> {
  const next = returnPath((await searchParams).next);
  const [person, standing] = [await currentPerson(), await currentStanding()];
  const { auth } = await getRuntime();
  const t = await getTranslations("signIn");

  if (!person?.email || !standing) {
    const signIn = leadingTo("/sign-in", next ?? "/two-step");
    const hasGivenPassword = (await cookies()).has(await auth.challengeCookieName());
    if (person || !hasGivenPassword) redirect(signIn);
    return (
      <Frame>
        <CodePrompt next={next ?? "/"} isSigningIn />
        <a href={signIn} className={`-mt-3 -mb-2 ${TEXT_LINK}`}>
          {t("code.startOver")}
        </a>
      </Frame>
    );
  }

  const { email } = person;
  const isStaff = person.role !== "user";
  if (!standing.isEnrolled)
    return (
      <Frame>
        <Enrolment email={email} isStaff={isStaff} next={next ?? "/settings"} />
      </Frame>
    );
  if (next && standing.opensStaffPages) redirect(next);
  return (
    <Frame>
      {standing.mayChangeFactor ? (
        <Manage email={email} isStaff={isStaff} codesLeft={await auth.backupCodesLeft(person.id)} />
      ) : (
        <CodePrompt next={next ?? "/two-step"} />
      )}
    </Frame>
  );
}
