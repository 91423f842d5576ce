import { useTranslations } from "next-intl";
import { type ReactNode, useId } from "react";
import { PRESET_IDS, PRESETS, type ServerProvider } from "@/lib/models/providers.ts";

export type Provider = ServerProvider | "embedded";

const GROUPS: [name: "hosted" | "own", Provider[]][] = [
  ["hosted", PRESET_IDS.filter((id) => PRESETS[id].keysUrl)],
  ["own", [...PRESET_IDS.filter((id) => !PRESETS[id].keysUrl), "other", "embedded"]],
];

/** Two rows, but one set of radio buttons. */
export function ProviderPicker({
  value,
  onChange,
}: {
  value: Provider | null;
  onChange(provider: Provider): void;
}): ReactNode {
  const t = useTranslations("admin");
  const name = useId();
  return GROUPS.map(([group, providers]) => (
    <fieldset key={group} className="min-w-0 text-sm">
      <legend className="mb-2 font-medium">{t(`groups.${group}`)}</legend>
      <div className="grid grid-cols-3 gap-2 sm:grid-cols-5">
        {providers.map((provider) => (
          <label
            key={provider}
            className="relative flex min-h-12 items-center justify-center rounded-xl bg-raised px-1 text-center leading-tight hover:bg-line has-checked:bg-wash has-checked:font-semibold has-checked:text-accent"
          >
            <input
              type="radio"
              name={name}
              checked={provider === value}
              onChange={() => onChange(provider)}
              className="absolute inset-0 size-full cursor-pointer appearance-none rounded-xl border-accent checked:border-2"
            />
            {provider === "other" || provider === "embedded" ? t(provider) : PRESETS[provider].name}
          </label>
        ))}
      </div>
    </fieldset>
  ));
}
