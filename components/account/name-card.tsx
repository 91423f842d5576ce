import { UserRound } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { countCharacters, MAX_NAME_CHARACTERS } from "@/lib/config/limits.ts";
import { Card } from "../ui/card.tsx";
import { Field } from "../ui/field.tsx";
import { useProfile } from "./use-profile.ts";

/** The name is saved on Enter or on leaving the field. If that fails, what was typed stays. */
export function NameCard({ persona }: { persona: string }): ReactNode {
  const t = useTranslations();
  const { profile, save, error } = useProfile();
  // Until it is edited, the field follows the profile, which another device may change.
  const [edited, setEdited] = useState<string | null>(null);
  const typed = edited ?? profile.name;
  const name = typed.replace(/\s+/g, " ").trim();
  const count = countCharacters(name);
  const isTooLong = count > MAX_NAME_CHARACTERS;

  function commit(): void {
    if (edited !== null && name !== profile.name && !isTooLong) save({ name });
  }

  return (
    <Card title={t("account.profile")} hint={t("account.nameAbout", { persona })}>
      <form
        className="flex items-center gap-4"
        onSubmit={(event) => {
          event.preventDefault();
          commit();
        }}
      >
        <span
          aria-hidden
          className="flex size-16 shrink-0 items-center justify-center rounded-full bg-brand font-semibold text-2xl text-white"
        >
          {/[\p{L}\p{N}]/u.exec(name)?.[0].toUpperCase() ?? <UserRound size={28} />}
        </span>
        <Field
          label={t("account.name")}
          value={typed}
          dir="auto"
          autoComplete="nickname"
          enterKeyHint="done"
          aria-invalid={isTooLong}
          onChange={(event) => setEdited(event.target.value)}
          onBlur={commit}
        />
      </form>
      {isTooLong && (
        <p role="alert" className="text-danger text-sm">
          {t("common.tooLong", { count, limit: MAX_NAME_CHARACTERS })}
        </p>
      )}
      {error}
    </Card>
  );
}
