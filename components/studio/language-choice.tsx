import { Languages } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { LANGUAGE_NAME, type Locale } from "@/lib/i18n/locale.ts";
import { otherThan } from "@/lib/studio/languages.ts";
import { Button } from "../ui/button.tsx";
import { Segmented } from "../ui/segmented.tsx";
import { useBench, useWorkbench } from "./workbench.ts";

/** With `mayAdd`, a persona in one language is offered a second. */
export function LanguageChoice({ mayAdd }: { mayAdd?: boolean }): ReactNode {
  const t = useTranslations("studio.languages");
  const { store } = useWorkbench();
  const { main, shown, hasBoth } = useBench((bench) => bench.languages);
  const second = otherThan(main);
  const show = (language: Locale): void =>
    store.setState({ languages: { main, shown: language, hasBoth: true } });
  if (hasBoth)
    return (
      <Segmented
        label={t("label")}
        hint={shown === main ? undefined : t("optional")}
        value={shown}
        options={[main, second].map((value) => ({ value, label: LANGUAGE_NAME[value] }))}
        onChange={show}
      />
    );
  return (
    mayAdd && (
      <Button look="quiet" className="-my-3 self-end" onClick={() => show(second)}>
        <Languages size={18} />
        {t("add", { language: second })}
      </Button>
    )
  );
}
