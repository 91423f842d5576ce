"use client";

import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Button } from "@/components/ui/button.tsx";

export default function LoadFailed(): ReactNode {
  const t = useTranslations("common");
  return (
    <main className="flex min-h-dvh flex-col items-center justify-center gap-4 p-6 text-center">
      <h1 className="font-semibold text-xl">{t("loadFailed")}</h1>
      <Button onClick={() => location.reload()}>{t("retry")}</Button>
    </main>
  );
}
