import { Check, Copy } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { Button } from "./button.tsx";
import { copyText } from "./copy-text.ts";
import { Field } from "./field.tsx";

/** A secret that was just made. It takes the focus, as it has to be copied now. */
export function CopyField({ label, value }: { label: string; value: string }): ReactNode {
  const t = useTranslations("copy");
  const [result, setResult] = useState<"done" | "failed" | null>(null);
  const copy = async (): Promise<void> => setResult((await copyText(value)) ? "done" : "failed");
  return (
    <div>
      <Field
        label={label}
        value={value}
        readOnly
        autoFocus
        onFocus={({ target }) => target.select()}
        beside={
          <Button look="secondary" className="shrink-0" onClick={copy}>
            {result === "done" ? <Check size={16} className="text-success" /> : <Copy size={16} />}
            {t("action")}
          </Button>
        }
      />
      <p aria-live="polite" className={result === "failed" ? "mt-1.5 text-danger text-sm" : "sr-only"}>
        {result && t(result)}
      </p>
    </div>
  );
}
