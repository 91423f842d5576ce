import { Search } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useId } from "react";
import { Button } from "../ui/button.tsx";
import { PANEL } from "../ui/section.tsx";

type Props = { path: string; isSet: boolean; ignored: string[]; children: ReactNode };

/** A plain form, so that a filtered list has an address and works before any script has run. */
export function Filters({ path, isSet, ignored, children }: Props): ReactNode {
  const t = useTranslations("staff.filters");
  return (
    <search className={`flex flex-col gap-3 p-4 ${PANEL}`}>
      <form
        action={path}
        className="flex flex-wrap items-end gap-3 *:first:w-auto *:first:grow-[99] *:first:basis-60"
      >
        {children}
        <div className="flex grow gap-1">
          <Button type="submit" className="grow">
            <Search size={18} />
            {t("search")}
          </Button>
          {isSet && (
            <a
              href={path}
              className="flex min-h-11 items-center rounded-full px-3 text-muted text-sm hover:text-ink"
            >
              {t("clear")}
            </a>
          )}
        </div>
      </form>
      {ignored.length > 0 && (
        <p role="alert" className="text-danger text-sm">
          {t("ignored", { names: ignored.join(", ") })}
        </p>
      )}
    </search>
  );
}

type ChoiceProps = { label: string; name: string; value: string; options: [value: string, label: string][] };

export function Choice({ label, name, value, options }: ChoiceProps): ReactNode {
  const id = useId();
  return (
    <div className="flex grow flex-col gap-1.5 text-sm">
      <label htmlFor={id} className="font-medium">
        {label}
      </label>
      <select
        id={id}
        name={name}
        defaultValue={value}
        className="min-h-11 rounded-xl border border-edge bg-surface px-3 text-base focus-visible:outline-offset-0"
      >
        {options.map(([option, text]) => (
          <option key={option} value={option}>
            {text}
          </option>
        ))}
      </select>
    </div>
  );
}
