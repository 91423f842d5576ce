import { ArrowUp, Braces, RotateCcw, Square } from "lucide-react";
import { useLocale, useTranslations } from "next-intl";
import { Fragment, type ReactNode, useEffect, useRef, useState } from "react";
import type { CareLine } from "@/lib/care/lines.ts";
import type { Prompt } from "@/lib/models/stream-chat.ts";
import type { Draft } from "@/lib/persona/draft.ts";
import { Bubble } from "../chat/bubble.tsx";
import { RichText } from "../text/rich-text.tsx";
import { Button } from "../ui/button.tsx";
import { CONTROL, Select } from "../ui/field.tsx";
import { CrisisCard } from "../ui/help.tsx";
import { isSubmitKey } from "../ui/keys.ts";
import { Switch } from "../ui/switch.tsx";
import { Notice } from "./notice.tsx";
import { PromptDialog } from "./prompt-dialog.tsx";
import { useNames } from "./use-names.ts";
import { usePreview } from "./use-preview.ts";
import { Failure } from "./use-work.tsx";

function Said({ text, isMine = false }: { text: string; isMine?: boolean }): ReactNode {
  return (
    <Bubble isMine={isMine} startsGroup className={isMine ? "self-end" : "self-start"}>
      <RichText text={text} />
    </Bubble>
  );
}

/** `draft` is the saved version, which is the one that answers. `onSave` is given while there is a later one. */
type Props = { slug: string; draft: Draft; lines: CareLine[]; onSave?(): void };

export function Preview({ slug, draft, lines, onSave }: Props): ReactNode {
  const t = useTranslations("studio");
  const names = useNames(draft, useLocale());
  const { name, levels, romance } = draft.definition;
  const { turns, pending, failed, send, stop, restart } = usePreview(slug);
  const [chosen, setChosen] = useState(1);
  const [isRomantic, setRomantic] = useState(false);
  const [typed, setTyped] = useState("");
  const [shownPrompt, showPrompt] = useState<Prompt | null>(null);
  const composer = useRef<HTMLDivElement>(null);
  const level = Math.min(chosen, levels.length);
  useEffect(() => {
    if (pending || failed || turns.length > 0) composer.current?.scrollIntoView({ block: "nearest" });
  }, [pending, failed, turns]);

  async function submit(): Promise<void> {
    const text = typed.trim();
    if (!text || pending) return;
    setTyped("");
    if (!(await send(text, { level, isRomantic }))) setTyped((since) => `${text}\n${since}`.trim());
  }
  const promptButton = (prompt: Prompt): ReactNode => (
    <Button
      look="quiet"
      className="shrink-0 self-start"
      aria-haspopup="dialog"
      onClick={() => showPrompt(prompt)}
    >
      <Braces size={16} />
      {t("preview.prompt")}
    </Button>
  );
  return (
    <div className="flex flex-col gap-4">
      <h2 className="sr-only">{t("tabs.preview")}</h2>
      {onSave && (
        <Notice
          action={
            <Button className="shrink-0" onClick={onSave}>
              {t("preview.save")}
            </Button>
          }
        >
          {t("preview.unsaved")}
        </Notice>
      )}
      <div className="grid grid-cols-[minmax(0,1fr)_auto] items-end gap-2">
        <Select
          label={t("preview.level")}
          value={String(level)}
          options={levels.map((_, index) => [String(index + 1), names.level(index + 1)])}
          onChange={(next) => {
            // What was told at a higher level would stay known.
            restart();
            setChosen(Number(next));
          }}
        />
        <Button look="quiet" onClick={restart}>
          <RotateCcw size={18} />
          {t("preview.restart")}
        </Button>
      </div>
      {romance && level >= romance.fromLevel && (
        <Switch name={t("fields.romance")} isOn={isRomantic} onChange={setRomantic}>
          {t("preview.romantic")}
        </Switch>
      )}
      <div className="flex min-h-80 flex-col gap-2 rounded-3xl border border-line bg-glow p-3">
        <p className="mx-auto max-w-md text-balance p-2 text-center text-muted text-xs">
          {t("preview.about")}
        </p>
        <div role="log" aria-label={t("tabs.preview")} className="flex grow flex-col gap-2">
          {[...turns.entries()].map(([place, { said, reply, prompt }]) => (
            <Fragment key={place}>
              <Said text={said.text} isMine />
              {said.crisis && <CrisisCard lines={lines} />}
              {reply && <Said text={reply.text} />}
              <div className="-mt-2 flex flex-wrap items-center gap-x-2">
                {prompt && promptButton(prompt)}
                <p className="wrap-anywhere px-2.5 py-2 text-muted text-xs empty:hidden">
                  {reply?.notes
                    ? reply.notes.pageIds.length > 0 &&
                      t("preview.offered", { pages: reply.notes.pageIds.map(names.page).join("; ") })
                    : t("preview.written")}
                  {reply?.notes?.declined && t("preview.declined")}
                </p>
              </div>
            </Fragment>
          ))}
          {pending && (
            <>
              <Said text={pending} isMine />
              <p className="wrap-anywhere px-2 text-muted text-sm motion-safe:animate-pulse">
                {t("preview.typing", { name })}
              </p>
            </>
          )}
        </div>
        {failed?.needsCare && <CrisisCard lines={lines} />}
        {failed && <Failure error={failed.error} />}
        {failed?.prompt && promptButton(failed.prompt)}
        <div ref={composer} className="flex scroll-mb-6 items-end gap-2">
          <textarea
            dir="auto"
            rows={1}
            aria-label={t("preview.message")}
            placeholder={t("preview.message")}
            value={typed}
            onChange={({ target }) => setTyped(target.value)}
            onKeyDown={(event) => {
              if (!isSubmitKey(event)) return;
              event.preventDefault();
              void submit();
            }}
            className={`${CONTROL} field-sizing-content max-h-40 resize-none rounded-3xl! px-4 py-2.5 leading-snug`}
          />
          <Button
            look="round"
            aria-label={t(pending ? "layers.stop" : "preview.send")}
            onClick={pending ? stop : submit}
          >
            {pending ? <Square size={16} fill="currentColor" /> : <ArrowUp size={20} />}
          </Button>
        </div>
      </div>
      {shownPrompt && <PromptDialog prompt={shownPrompt} onClose={() => showPrompt(null)} />}
    </div>
  );
}
