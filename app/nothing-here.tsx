import { PackageSearch } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { VisitorLanguage } from "@/components/account/language.tsx";
import { ModelBanner } from "@/components/chat/model-banner.tsx";
import { LinkButton } from "@/components/ui/button.tsx";
import type { CareLine } from "@/lib/care/lines.ts";
import type { ModelsView } from "@/lib/conversation/health.ts";
import { Backdrop, Centred, Heading } from "./backdrop.tsx";

type Props = { lines: CareLine[]; isVisitor: boolean; models: ModelsView };

export default function NothingHere({ lines, isVisitor, models }: Props): ReactNode {
  const t = useTranslations();
  return (
    <Backdrop lines={lines} controls={isVisitor && <VisitorLanguage />}>
      <ModelBanner models={models} />
      <Centred>
        <Heading icon={<PackageSearch />} title={t("common.notFound")}>
          {t("errorPage.notFound")}
        </Heading>
        <LinkButton href="/">{t("common.toChat")}</LinkButton>
      </Centred>
    </Backdrop>
  );
}
