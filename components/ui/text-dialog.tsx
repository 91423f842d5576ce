import { useTranslations } from "next-intl";
import { type KeyboardEvent, type ReactNode, useState } from "react";
import { Button } from "./button.tsx";
import { Dialog } from "./dialog.tsx";
import { isSubmitKey } from "./keys.ts";
import { outcomeOf } from "./request.ts";
import { useSubmit } from "./use-submit.tsx";

type Props = {
  title: string;
  hint: string;
  initial?: string;
  placeholder?: string;
  limit: number;
  count(text: string): number;
  onSave(text: string): Promise<void>;
  onClose(): void;
  /** More fields. */
  children?: ReactNode;
};

/** Writes or corrects a piece of text. If saving fails, what was typed stays. */
export function TextDialog(props: Props): ReactNode {
  const { title, hint, initial = "", placeholder, limit, onSave, onClose, children } = props;
  const t = useTranslations("common");
  const { submit, isBusy, error } = useSubmit();
  const [typed, setTyped] = useState(initial);
  const text = typed.trim();
  const count = props.count(text);
  const canSave = count > 0 && count <= limit && !isBusy;

  function save(): void {
    if (!canSave) return;
    if (text === initial) onClose();
    else submit(() => outcomeOf(onSave(text).then(onClose)));
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (!isSubmitKey(event)) return;
    event.preventDefault();
    save();
  }

  return (
    <Dialog title={title} onClose={onClose}>
      <textarea
        data-autofocus
        dir="auto"
        value={typed}
        aria-label={title}
        aria-invalid={count > limit}
        placeholder={placeholder}
        onFocus={({ target }) => typed === initial && target.setSelectionRange(typed.length, typed.length)}
        onChange={(event) => setTyped(event.target.value)}
        onKeyDown={onKeyDown}
        className="field-sizing-content max-h-60 min-h-24 w-full resize-none rounded-2xl bg-raised px-4 py-3 placeholder:text-muted focus-visible:outline-offset-0"
      />
      {count > limit && (
        <p role="alert" className="text-danger text-sm">
          {t("tooLong", { count, limit })}
        </p>
      )}
      {children}
      <p className="text-muted text-sm">{hint}</p>
      {error}
      <div className="flex justify-end gap-2">
        <Button look="secondary" onClick={onClose}>
          {t("cancel")}
        </Button>
        <Button disabled={!canSave} onClick={save}>
          {t("save")}
        </Button>
      </div>
    </Dialog>
  );
}
