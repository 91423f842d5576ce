import { Plus, X } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useId, useState } from "react";
import { LANGUAGE_TAG, type Localized } from "@/lib/i18n/locale.ts";
import { retyped } from "@/lib/studio/languages.ts";
import { Button } from "../ui/button.tsx";
import { CONTROL } from "../ui/field.tsx";
import { useBench, useWorkbench } from "./workbench.ts";

export const TEXTAREA = `${CONTROL} field-sizing-content max-h-[60dvh] min-h-24 py-2.5 leading-normal`;

/** `at` is the field's name, by which a mistake or a warning finds it. */
type Labelled = { at: string; label: string; hint?: string };

type Wiring = {
  id: string;
  "data-at": string;
  "aria-invalid": boolean;
  "aria-describedby": string;
  onInput(): void;
};

export function Control({
  at,
  label,
  hint,
  children,
}: Labelled & { children(control: Wiring): ReactNode }): ReactNode {
  const t = useTranslations("studio.mistakes");
  const id = useId();
  const { store } = useWorkbench();
  const mistake = useBench(({ mistakes }) => mistakes.find((each) => `${each.at}.`.startsWith(`${at}.`)));
  const onInput = (): void => {
    if (mistake)
      store.setState(({ mistakes, failure }) => ({
        mistakes: mistakes.filter((each) => each !== mistake),
        failure: mistakes.length > 1 ? failure : null,
      }));
  };
  return (
    <div className="flex w-full min-w-0 flex-col gap-1.5 text-sm">
      <label htmlFor={id} className="font-medium">
        {label}
      </label>
      {children({
        id,
        "data-at": at,
        "aria-invalid": Boolean(mistake),
        "aria-describedby": `${id}-about`,
        onInput,
      })}
      <div id={`${id}-about`} className="flex flex-col gap-1 text-xs empty:hidden">
        {mistake && (
          <p className="font-medium text-danger">{t(mistake.kind, { limit: mistake.limit ?? 0 })}</p>
        )}
        {hint && <p className="text-muted">{hint}</p>}
      </div>
    </div>
  );
}

export function PlainField({
  value,
  onChange,
  ...labelled
}: Labelled & { value: string; onChange(value: string): void }): ReactNode {
  return (
    <Control {...labelled}>
      {(control) => (
        <input
          {...control}
          dir="auto"
          autoComplete="off"
          value={value}
          onChange={({ target }) => onChange(target.value)}
          className={CONTROL}
        />
      )}
    </Control>
  );
}

type ProseProps = Labelled & {
  value: Localized | undefined;
  isLine?: boolean;
  onChange(value: Localized): void;
};

/** In the language that is being edited. A translation that is left empty shows the main text, greyed. */
export function ProseField({
  value = { en: "", pt: "" },
  isLine,
  onChange,
  ...labelled
}: ProseProps): ReactNode {
  const languages = useBench((bench) => bench.languages);
  const { main, shown } = languages;
  // A translation may read the same as the main text while it is being typed.
  const [typed, setTyped] = useState("");
  const isUntranslated = shown !== main && value.en === value.pt && typed !== shown + value[shown];
  const Tag = isLine ? "input" : "textarea";
  return (
    <Control {...labelled}>
      {(control) => (
        <Tag
          {...control}
          dir="auto"
          lang={LANGUAGE_TAG[shown]}
          autoComplete="off"
          value={isUntranslated ? "" : value[shown]}
          placeholder={shown === main ? undefined : value[main]}
          onChange={({ target }) => {
            setTyped(shown + target.value);
            onChange(retyped(value, target.value, languages));
          }}
          className={isLine ? CONTROL : TEXTAREA}
        />
      )}
    </Control>
  );
}

/** An emptied field is NaN, which a save refuses by the field's name. */
export function NumberField({
  value,
  onChange,
  ...labelled
}: Labelled & { value: number; onChange(value: number): void }): ReactNode {
  return (
    <Control {...labelled}>
      {(control) => (
        <input
          {...control}
          type="number"
          min={0}
          step="any"
          value={Number.isFinite(value) ? value : ""}
          onChange={({ target }) => onChange(target.valueAsNumber)}
          className={`${CONTROL} tabular-nums`}
        />
      )}
    </Control>
  );
}

type ChipProps = { name: string; isBroken?: boolean; onRemove(): void };

export function Chip({ name, isBroken, onRemove }: ChipProps): ReactNode {
  const t = useTranslations("studio");
  return (
    <li className={`flex max-w-full items-center rounded-2xl pl-3 ${isBroken ? "bg-notice" : "bg-raised"}`}>
      <bdi className="wrap-anywhere py-1">{name}</bdi>
      <button
        type="button"
        aria-label={t("remove", { name })}
        onClick={({ currentTarget }) => {
          currentTarget.closest("div")?.querySelector<HTMLElement>("[data-at]")?.focus();
          onRemove();
        }}
        className="grid pointer-coarse:size-11 size-8 shrink-0 place-items-center rounded-full text-muted hover:text-ink"
      >
        <X size={14} />
      </button>
    </li>
  );
}

/** A comma parts tags, except inside a pattern. */
const tagsIn = (typed: string): string[] =>
  (typed.trim().startsWith("/") ? [typed] : typed.split(",")).map((tag) => tag.trim()).filter(Boolean);

export function TagsField({
  value,
  onChange,
  ...labelled
}: Labelled & { value: string[]; onChange(value: string[]): void }): ReactNode {
  const t = useTranslations("studio");
  // What is still in the box is in the draft already, so closing or saving never drops it.
  const [typing, setTyping] = useState<{ text: string; settled: string[] } | null>(null);
  const settled = typing?.settled ?? value;
  return (
    <Control {...labelled}>
      {(control) => (
        <div className="flex flex-col gap-2">
          <div className="flex gap-2">
            <input
              {...control}
              dir="auto"
              autoComplete="off"
              value={typing?.text ?? ""}
              onChange={({ target }) => {
                setTyping({ text: target.value, settled });
                onChange([...new Set([...settled, ...tagsIn(target.value)])]);
              }}
              onKeyDown={({ key, nativeEvent }) =>
                key === "Enter" && !nativeEvent.isComposing && setTyping(null)
              }
              className={CONTROL}
            />
            <Button
              look="quiet"
              aria-label={t("addTo", { name: labelled.label })}
              onClick={() => setTyping(null)}
            >
              <Plus size={18} />
            </Button>
          </div>
          <ul className="flex flex-wrap gap-1.5 empty:hidden">
            {[...new Set(settled)].map((tag) => (
              <Chip
                key={tag}
                name={tag}
                onRemove={() => {
                  setTyping(null);
                  onChange(value.filter((each) => each !== tag));
                }}
              />
            ))}
          </ul>
        </div>
      )}
    </Control>
  );
}

type FileProps = { accept?: string; disabled: boolean; onFile(file: File): void; children: ReactNode };

export function FileButton({ accept, disabled, onFile, children }: FileProps): ReactNode {
  return (
    <label className="relative inline-flex min-h-11 items-center justify-center gap-1.5 rounded-full bg-raised px-5 font-medium text-sm outline-accent outline-offset-2 hover:bg-line has-disabled:opacity-50 has-focus-visible:outline-2">
      {children}
      <input
        type="file"
        title=""
        accept={accept}
        disabled={disabled}
        onChange={({ target }) => {
          if (target.files?.[0]) onFile(target.files[0]);
          // Or choosing the same file again, once it has been mended, would not be noticed.
          target.value = "";
        }}
        className="absolute inset-0 size-full cursor-pointer opacity-0 file:hidden"
      />
    </label>
  );
}
