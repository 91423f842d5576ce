import { getTranslations } from "next-intl/server";
import type { ReactNode } from "react";
import { Frame } from "./frame.tsx";

export default async function NotFound(): Promise<ReactNode> {
  const t = await getTranslations("common");
  return (
    <Frame>
      <h1 className="font-semibold text-xl">{t("notFound")}</h1>
      <a href="/" className="text-accent underline">
        {t("toChat")}
      </a>
    </Frame>
  );
}
