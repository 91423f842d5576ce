import { createContext, useContext } from "react";
import { createStore, type StoreApi, useStore } from "zustand";
import type { AuthorsView } from "@/lib/persona/authoring.ts";
import type { Draft } from "@/lib/persona/draft.ts";
import { type Change, type Edit, editsBetween, rebase } from "@/lib/studio/edits.ts";
import type { Languages } from "@/lib/studio/languages.ts";
import type { Mistake } from "@/lib/studio/mistakes.ts";
import { pageAt } from "@/lib/studio/texts.ts";
import { NotSaved, readPersona, savePersona } from "./api.ts";
import { keep, readKept } from "./kept.ts";

export const TABS = ["profile", "levels", "pages", "preview", "share"] as const;

export type Tab = (typeof TABS)[number];

type Definition = Draft["definition"];

export type Bench = {
  saved: AuthorsView;
  draft: Draft;
  edits: Edit[];
  /** What was saved elsewhere in parts that were edited here too. Nothing is saved until the author has chosen. */
  clashes: Change[];
  mistakes: Mistake[];
  failure: { error: unknown } | null;
  isSaving: boolean;
  /** The browser holds a copy of the edits. */
  isKept: boolean;
  languages: Languages;
  tab: Tab;
  openPageId: string | null;
  /** The field that is to get focus. */
  sought: { at: string } | null;
  /** Rises with each new picture, so that it is fetched again. */
  picture: number;
};

export type Workbench = {
  store: StoreApi<Bench>;
  slug: string;
  change(edit: (draft: Draft) => Draft): void;
  define(fields: Partial<Definition>): void;
  /** Says whether all is saved. */
  save(): Promise<boolean>;
  /** Takes in what has been saved since, under the edits. */
  catchUp(): Promise<void>;
  /** Takes up the edits that the browser kept, and says whether there were any. */
  restore(): boolean;
  goTo(at: string): void;
};

function tabOf(at: string): Tab {
  if (/^(levels|progression|romance)/.test(at)) return "levels";
  return /^(page:|board|subjects|material|lore)/.test(at) ? "pages" : "profile";
}

export function openWorkbench(view: AuthorsView, languages: Languages): Workbench {
  const { slug } = view;
  const store = createStore<Bench>(() => ({
    saved: view,
    draft: view.draft,
    edits: [],
    clashes: [],
    mistakes: [],
    failure: null,
    isSaving: false,
    isKept: true,
    languages,
    tab: "profile",
    openPageId: null,
    sought: null,
    picture: 0,
  }));
  const { getState, setState } = store;

  function show(draft: Draft, saved = getState().saved): void {
    const edits = editsBetween(saved.draft, draft);
    const ours = new Set([...getState().edits, ...edits].map(({ part }) => part));
    // Another tab's edits are kept under the same name.
    const all = [...(readKept<Edit[]>(slug) ?? []).filter(({ part }) => !ours.has(part)), ...edits];
    setState({ saved, draft, edits, isKept: keep(slug, all.length > 0 ? all : null) });
  }

  function moveOnto(latest: AuthorsView, edits: Edit[]): Change[] {
    const { draft, clashes } = rebase(edits, latest.draft);
    show(draft, latest);
    return clashes;
  }

  function takeIn(latest: AuthorsView): void {
    const found = moveOnto(latest, getState().edits);
    setState(({ clashes }) => ({
      clashes: [...clashes.filter(({ part }) => !found.some((each) => each.part === part)), ...found],
    }));
  }

  function goTo(at: string): void {
    setState({ tab: tabOf(at), openPageId: pageAt(at) ?? null, sought: { at } });
  }

  async function send(): Promise<boolean> {
    const { saved, draft, edits, clashes } = getState();
    if (clashes.length > 0 || edits.length === 0) return clashes.length === 0;
    try {
      const stored = await savePersona(slug, saved.revision, edits);
      // They may have gone on typing.
      moveOnto(stored, editsBetween(draft, getState().draft));
      return true;
    } catch (error) {
      const { latest, mistakes = [] } = error instanceof NotSaved ? error.unsaved : {};
      if (latest) {
        takeIn(latest);
        return send();
      }
      setState({ failure: { error }, mistakes });
      if (mistakes[0]) goTo(mistakes[0].at);
      return false;
    }
  }

  let saving = Promise.resolve(true);
  const change = (edit: (draft: Draft) => Draft): void => show(edit(getState().draft));
  return {
    store,
    slug,
    change,
    goTo,
    define: (fields) => change((draft) => ({ ...draft, definition: { ...draft.definition, ...fields } })),
    save() {
      saving = saving.then(async () => {
        setState({ isSaving: true, failure: null, mistakes: [] });
        return send().finally(() => setState({ isSaving: false }));
      });
      return saving;
    },
    async catchUp() {
      const before = getState().saved;
      const latest = await readPersona(slug);
      // A save that has ended meanwhile brought a later version than this one.
      if (getState().saved !== before || getState().isSaving) return;
      if (latest.revision !== before.revision) takeIn(latest);
      else setState({ saved: { ...before, state: latest.state } });
    },
    restore() {
      const edits = readKept<Edit[]>(slug) ?? [];
      if (edits.length === 0) return false;
      setState({ edits });
      takeIn(getState().saved);
      return getState().edits.length > 0;
    },
  };
}

export const WorkbenchContext = createContext<Workbench | null>(null);

export function useWorkbench(): Workbench {
  const workbench = useContext(WorkbenchContext);
  if (!workbench) throw new Error("This component belongs in the editor.");
  return workbench;
}

export const useBench = <T>(select: (bench: Bench) => T): T => useStore(useWorkbench().store, select);

export const useDefinition = (): Definition => useBench(({ draft }) => draft.definition);
