import { Check, Copy } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { Button } from "../../ui/button.tsx";
import { copyText } from "../../ui/copy-text.ts";

/** For a row that wraps, where a failure takes a line of its own. With `label` the button shows only its icon. */
export function CopyButton({ text, label }: { text: string; label?: string }): ReactNode {
  const t = useTranslations("copy");
  const [result, setResult] = useState<"done" | "failed" | null>(null);
  return (
    <>
      <Button
        look={label ? "quiet" : "secondary"}
        className={label ? "" : "flex-1"}
        aria-label={label}
        onClick={async () => setResult((await copyText(text)) ? "done" : "failed")}
      >
        {result === "done" ? <Check size={18} className="text-success" /> : <Copy size={18} />}
        {!label && t("action")}
      </Button>
      <p
        aria-live="polite"
        className={result === "failed" ? "order-last basis-full text-danger text-sm" : "sr-only"}
      >
        {result && t(result)}
      </p>
    </>
  );
}
