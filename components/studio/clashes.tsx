import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { Locale } from "@/lib/i18n/locale.ts";
import { rebase } from "@/lib/studio/edits.ts";
import { Button } from "../ui/button.tsx";
import { PANEL } from "../ui/section.tsx";
import { useNames } from "./use-names.ts";
import { useBench, useWorkbench } from "./workbench.ts";

/** The words and numbers in a part, whatever its shape. */
function readable(value: unknown, language: Locale): string {
  if (typeof value !== "object" || !value) return String(value ?? "");
  const fields = new Map(Object.entries(value));
  const main = fields.get("text") ?? fields.get(language);
  if (main !== undefined) return readable(main, language);
  return [...fields.values()]
    .map((each) => readable(each, language))
    .filter(Boolean)
    .join(" · ");
}

/** Asks about one part at a time, where this tab and another have both changed it. */
export function Clashes(): ReactNode {
  const t = useTranslations("studio.clash");
  const { store, change } = useWorkbench();
  const { clashes, edits, draft, languages } = useBench((bench) => bench);
  const names = useNames(draft, languages.shown);
  const [clash, ...others] = clashes;
  if (!clash) return null;
  const versions = { mine: edits.find(({ part }) => part === clash.part) ?? clash, theirs: clash };
  return (
    <div
      role="alert"
      className="mx-auto flex w-full max-w-2xl flex-col gap-3 rounded-2xl bg-notice p-4 text-sm"
    >
      <p className="wrap-anywhere font-medium">{t("about", { place: names.place(clash.part) })}</p>
      <div className="grid gap-3 sm:grid-cols-2">
        {(["mine", "theirs"] as const).map((whose) => (
          <div key={whose} className={`flex min-w-0 flex-col gap-3 p-3 ${PANEL}`}>
            <p dir="auto" className="wrap-anywhere grow whitespace-pre-wrap">
              {readable(versions[whose].value, languages.shown) || t("removed")}
            </p>
            <Button
              look="secondary"
              onClick={() => {
                change((old) => rebase([versions[whose]], old).draft);
                store.setState({ clashes: others });
              }}
            >
              {t(whose)}
            </Button>
          </div>
        ))}
      </div>
    </div>
  );
}
