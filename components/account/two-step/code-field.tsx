import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Field } from "../../ui/field.tsx";

/** It has no limit of length, which would cut short a code that is pasted with spaces. */
export function CodeField({ isBackup, autoFocus }: { isBackup?: boolean; autoFocus?: boolean }): ReactNode {
  const t = useTranslations("signIn.code");
  return (
    <div className="[&_input]:min-h-13 [&_input]:text-center [&_input]:font-mono [&_input]:text-xl [&_input]:tracking-[0.25em]">
      <Field
        label={t(isBackup ? "backupLabel" : "label")}
        name="code"
        inputMode={isBackup ? "text" : "numeric"}
        autoComplete={isBackup ? "off" : "one-time-code"}
        autoCapitalize="none"
        spellCheck={false}
        autoFocus={autoFocus}
        required
      />
    </div>
  );
}
