import { Sparkles } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useEffect, useId, useRef, useState } from "react";
import { type Layer, passagesToLayer, withLayer } from "@/lib/studio/layers.ts";
import { newId } from "@/lib/studio/pages.ts";
import { Button } from "../ui/button.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { Select } from "../ui/field.tsx";
import { failureOf, Refused } from "../ui/request.ts";
import { Details, PANEL } from "../ui/section.tsx";
import { askForLayers } from "./api.ts";
import { TEXTAREA } from "./fields.tsx";
import { useKept } from "./kept.ts";
import { useNames } from "./use-names.ts";
import { useWork } from "./use-work.tsx";
import { useBench, useWorkbench } from "./workbench.ts";

type Proposal = Layer & { id: string };

/** `description` is null until they change it. `done` are the passages that have been answered, which a retry skips. */
type Session = { description: string | null; done: string[]; proposals: Proposal[] };

type Props = { proposal: Proposal; onChange(change: Partial<Layer>): void; onEnd(): void };

function Proposed({ proposal, onChange, onEnd }: Props): ReactNode {
  const t = useTranslations("studio");
  const { change } = useWorkbench();
  const draft = useBench((bench) => bench.draft);
  const main = useBench(({ languages }) => languages.main);
  const names = useNames(draft, main);
  const [trims, setTrims] = useState(true);
  const { identity, levels } = draft.definition;
  const level = Math.min(proposal.level, levels.length);
  const leaked = level > 1 ? proposal.sources.filter((sentence) => identity[main].includes(sentence)) : [];
  return (
    <li className={`flex flex-col gap-3 p-3 ${PANEL}`}>
      <textarea
        dir="auto"
        aria-label={t("page.text")}
        value={proposal.text}
        onChange={({ target }) => onChange({ text: target.value })}
        className={TEXTAREA}
      />
      <Details parts={[proposal.subject, proposal.tags.join(", ")]} />
      <Select
        label={t("level")}
        value={String(level)}
        options={levels.map((_, index) => [String(index + 1), names.level(index + 1)])}
        onChange={(chosen) => onChange({ level: Number(chosen) })}
      />
      {leaked.length > 0 && (
        <label className="flex gap-2.5 text-sm">
          <input
            type="checkbox"
            checked={trims}
            onChange={({ target }) => setTrims(target.checked)}
            className="size-6 shrink-0"
          />
          <span className="wrap-anywhere">
            {t("layers.trim")} <q className="text-muted">{leaked.join(" ")}</q>
          </span>
        </label>
      )}
      <div className="flex justify-end gap-2">
        <Button look="quiet" onClick={onEnd}>
          {t("layers.drop")}
        </Button>
        <Button
          look="secondary"
          className="text-sm"
          onClick={() => {
            change((old) => withLayer(old, proposal, trims && leaked.length > 0 ? main : null));
            onEnd();
          }}
        >
          {t("layers.accept")}
        </Button>
      </div>
    </li>
  );
}

/** The model proposes pages passage by passage. None reaches the draft until the author accepts it. */
export function DraftLayers({ onClose }: { onClose(): void }): ReactNode {
  const t = useTranslations("studio.layers");
  const id = useId();
  const { slug } = useWorkbench();
  const identity = useBench(({ draft, languages }) => draft.definition.identity[languages.main]);
  const levels = useBench(({ draft }) => draft.definition.levels.length);
  const [session, setSession] = useKept<Session>(`${slug}.layers`, {
    description: null,
    done: [],
    proposals: [],
  });
  const [progress, setProgress] = useState({ part: 0, parts: 0 });
  const { run, isBusy, failure } = useWork();
  const asking = useRef<AbortController>(null);
  const list = useRef<HTMLUListElement>(null);
  useEffect(() => () => asking.current?.abort(), []);
  const description = session.description ?? identity;
  const revise = (change: (all: Proposal[]) => Proposal[]): void =>
    setSession((old) => ({ ...old, proposals: change(old.proposals) }));

  async function ask(): Promise<void> {
    asking.current = new AbortController();
    const { signal } = asking.current;
    const all = passagesToLayer(description);
    const left = all.filter((passage) => !session.done.includes(passage));
    const passages = left.length > 0 ? left : all;
    let useless = 0;
    for (const [index, passage] of passages.entries()) {
      setProgress({ part: index + 1, parts: passages.length });
      try {
        const layers = (await askForLayers(slug, passage, levels, signal)).map((layer) => ({
          ...layer,
          id: newId("page"),
        }));
        setSession((old) => ({
          ...old,
          done: [...old.done, passage],
          proposals: [...old.proposals, ...layers],
        }));
      } catch (error) {
        if (signal.aborted) return;
        if (failureOf(error) !== "model_empty") throw error;
        useless++;
      }
    }
    if (useless > 0)
      throw new Refused({
        code: "model_empty",
        detail: t("useless", { count: useless, parts: passages.length }),
      });
  }
  return (
    <Dialog title={t("title")} onClose={onClose}>
      <p className="text-muted text-sm">
        {t("about")} {levels === 1 && t("oneLevel")}
      </p>
      <div className="flex flex-col gap-1.5 text-sm">
        <label htmlFor={id} className="font-medium">
          {t("source")}
        </label>
        <textarea
          id={id}
          dir="auto"
          value={description}
          onChange={({ target: { value } }) => setSession((old) => ({ ...old, description: value }))}
          className={`${TEXTAREA} max-h-48!`}
        />
      </div>
      <div className="flex items-center justify-between gap-3">
        <p role="status" className="text-muted text-sm">
          {isBusy
            ? t("busy", progress)
            : session.proposals.length > 0 && t("toReview", { count: session.proposals.length })}
        </p>
        <Button
          look={isBusy ? "secondary" : "primary"}
          className="shrink-0"
          disabled={!description.trim()}
          onClick={() => (isBusy ? asking.current?.abort() : run(ask))}
        >
          {!isBusy && <Sparkles size={18} />}
          {t(isBusy ? "stop" : "ask")}
        </Button>
      </div>
      {failure}
      <ul ref={list} tabIndex={-1} aria-label={t("proposals")} className="flex flex-col gap-3 outline-none">
        {session.proposals.map((proposal) => (
          <Proposed
            key={proposal.id}
            proposal={proposal}
            onChange={(change) =>
              revise((all) => all.map((each) => (each.id === proposal.id ? { ...each, ...change } : each)))
            }
            onEnd={() => {
              list.current?.focus({ preventScroll: true });
              revise((all) => all.filter((each) => each.id !== proposal.id));
            }}
          />
        ))}
      </ul>
    </Dialog>
  );
}
