import { CircleDashed, Cpu, Server } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { SourceView } from "@/lib/conversation/choose-model.ts";
import { shortName } from "@/lib/models/embedded/catalog.ts";
import { PRESETS, providerOf } from "@/lib/models/providers.ts";
import { Card } from "../ui/card.tsx";

/** `failure` is why the last model could not be had. `isFixed` says that a setting names the model. */
type Props = { source: SourceView | null; failure: string | null; isFixed: boolean };

export function ModelInUse({ source, failure, isFixed }: Props): ReactNode {
  const t = useTranslations("admin");

  function describe(): { icon: ReactNode; name: string; details: (string | false)[] } {
    if (!source)
      return { icon: <CircleDashed />, name: t("noModel"), details: [!isFixed && t("noModelAbout")] };
    if (source.kind === "embedded")
      return { icon: <Cpu />, name: shortName(source.address), details: [t("onThisServer")] };
    const provider = providerOf(source.baseUrl);
    return {
      icon: <Server />,
      name: source.model,
      details: [
        provider !== "other" && PRESETS[provider].name,
        new URL(source.baseUrl).host,
        source.hasKey && !isFixed && t("keyStored"),
      ],
    };
  }

  const { icon, name, details } = describe();
  return (
    <Card title={t("model")} hint={isFixed && t("fixed")}>
      <div className="flex items-center gap-4">
        <span
          className={`flex size-12 shrink-0 items-center justify-center rounded-2xl ${source ? "bg-brand text-white" : "bg-raised text-muted"}`}
        >
          {icon}
        </span>
        <div className="wrap-anywhere min-w-0">
          <p className="font-semibold">{name}</p>
          <p className="text-muted text-sm">{details.filter(Boolean).join(" · ")}</p>
        </div>
      </div>
      {failure && (
        <p className="wrap-anywhere rounded-xl bg-notice px-4 py-3 text-sm">
          {t("failure", { reason: failure })}
        </p>
      )}
    </Card>
  );
}
