import { CircleCheck } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import type { Locale } from "@/lib/i18n/locale.ts";
import type { Draft } from "@/lib/persona/draft.ts";
import type { Warning } from "@/lib/studio/warnings.ts";
import { Button } from "../ui/button.tsx";
import { Empty, Rows } from "../ui/section.tsx";
import { useNames, useSignalName } from "./use-names.ts";

const AT_ONCE = 40;

type Props = { warnings: Warning[]; draft: Draft; language: Locale; onOpen?(at: string): void };

export function WarningList({ warnings, draft, language, onOpen }: Props): ReactNode {
  const t = useTranslations("studio");
  const names = useNames(draft, language);
  const signalName = useSignalName();
  const [shown, setShown] = useState(AT_ONCE);
  if (warnings.length === 0) return <Empty icon={CircleCheck}>{t("checks.none")}</Empty>;

  const word = (warning: Warning): string =>
    t(`warnings.${warning.kind}`, {
      place: names.place(warning.at),
      level: "level" in warning ? names.level(warning.level) : "",
      signal: "signal" in warning ? signalName(warning.signal) : "",
      secret: "secret" in warning ? names.page(warning.secret) : "",
      target: "target" in warning ? warning.target : "",
      years: "years" in warning ? warning.years : 0,
    });
  return (
    <>
      <Rows>
        {[...warnings.slice(0, shown).entries()].map(([place, warning]) => (
          <li key={place} className="flex items-start gap-1 py-3 pr-1 pl-4 text-sm">
            <div className="flex min-w-0 grow flex-col gap-2 self-center">
              <p className="wrap-anywhere">{word(warning)}</p>
              {"words" in warning && (
                <ul aria-label={t("checks.shared")} className="flex flex-wrap gap-1">
                  {[...new Set(warning.words)].map((each) => (
                    <li key={each} className="wrap-anywhere rounded-lg bg-notice px-2 py-0.5">
                      {each}
                    </li>
                  ))}
                </ul>
              )}
            </div>
            {onOpen && (
              <Button look="quiet" onClick={() => onOpen(warning.at)}>
                {t("checks.show")}
              </Button>
            )}
          </li>
        ))}
      </Rows>
      {warnings.length > shown && (
        <Button look="secondary" onClick={() => setShown(shown + AT_ONCE)}>
          {t("more", { count: warnings.length - shown })}
        </Button>
      )}
    </>
  );
}
