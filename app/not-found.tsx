import { PackageSearch } from "lucide-react";
import { getTranslations } from "next-intl/server";
import type { ReactNode } from "react";
import { LinkButton } from "@/components/ui/button.tsx";
import { Heading } from "./backdrop.tsx";
import { Frame } from "./frame.tsx";

export default async function NotFound(): Promise<ReactNode> {
  const t = await getTranslations();
  return (
    <Frame>
      <Heading icon={<PackageSearch />} title={t("common.notFound")}>
        {t("errorPage.notFound")}
      </Heading>
      <LinkButton href="/">{t("common.toChat")}</LinkButton>
    </Frame>
  );
}
