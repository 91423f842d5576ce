import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { MAX_NAME_CHARACTERS } from "@/lib/config/limits.ts";
import { MAX_TITLE_CHARACTERS } from "@/lib/rooms/limits.ts";
import { Field } from "../ui/field.tsx";

const LINE = { required: true, pattern: ".*\\S.*", dir: "auto" };

export function TitleField({ initial }: { initial?: string }): ReactNode {
  const t = useTranslations("rooms.fields");
  return (
    <Field
      {...LINE}
      name="title"
      label={t("title")}
      placeholder={t("titleExample")}
      autoComplete="off"
      data-autofocus
      maxLength={MAX_TITLE_CHARACTERS}
      defaultValue={initial}
    />
  );
}

export function NameField({ initial }: { initial: string }): ReactNode {
  const t = useTranslations("rooms.fields");
  return (
    <Field
      {...LINE}
      name="name"
      label={t("name")}
      hint={t("nameHint")}
      autoComplete="nickname"
      maxLength={MAX_NAME_CHARACTERS}
      defaultValue={initial}
    />
  );
}
