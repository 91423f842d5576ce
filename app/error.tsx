"use client";

import { CloudAlert } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useEffect, useState } from "react";
import { keptCountry } from "@/components/pwa/kept-country.ts";
import { Button } from "@/components/ui/button.tsx";
import { careLines } from "@/lib/care/lines.ts";
import { Backdrop, Centred, Heading } from "./backdrop.tsx";

export default function LoadFailed(): ReactNode {
  const t = useTranslations();
  const [country, setCountry] = useState<string | null>(null);
  useEffect(() => setCountry(keptCountry()), []);
  return (
    <Backdrop lines={careLines(country)}>
      <title>{`${t("errorPage.title")} · Perto`}</title>
      <Centred>
        <Heading icon={<CloudAlert />} title={t("errorPage.title")}>
          {t("common.loadFailed")}
        </Heading>
        <Button onClick={() => location.reload()}>{t("common.retry")}</Button>
      </Centred>
    </Backdrop>
  );
}
