import type { Metadata } from "next";
import { getTranslations } from "next-intl/server";
import type { ReactNode } from "react";
import { ResetForm } from "@/components/recovery/reset-form.tsx";
import { findLinkOwner } from "@/lib/accounts/reset-links.ts";
import { getRuntime } from "@/lib/runtime.ts";
import { Frame } from "../../frame.tsx";

export async function generateMetadata(): Promise<Metadata> {
  return { title: (await getTranslations("recovery"))("reset"), robots: { index: false } };
}

export default async function ResetPage({ params }: PageProps<"/reset/[token]">): Promise<ReactNode> {
  const { token } = await params;
  const { db, clock } = await getRuntime();
  const owner = await findLinkOwner(db, token, clock.now());
  return (
    <Frame>
      <ResetForm token={token} email={owner?.email ?? null} />
    </Frame>
  );
}
