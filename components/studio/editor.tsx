"use client";

import { useTranslations } from "next-intl";
import { type ReactNode, useEffect, useEffectEvent, useState } from "react";
import { useStore } from "zustand";
import type { CareLine } from "@/lib/care/lines.ts";
import type { AuthorsView } from "@/lib/persona/authoring.ts";
import type { Languages } from "@/lib/studio/languages.ts";
import { Tabs } from "../ui/tabs.tsx";
import { showToast } from "../ui/toast.tsx";
import { Board } from "./board.tsx";
import { Clashes } from "./clashes.tsx";
import { EditorHeader } from "./editor-header.tsx";
import { LanguageChoice } from "./language-choice.tsx";
import { Levels } from "./levels.tsx";
import { Preview } from "./preview.tsx";
import { Profile } from "./profile.tsx";
import { Share } from "./share.tsx";
import {
  openWorkbench,
  TABS,
  useBench,
  useWorkbench,
  type Workbench,
  WorkbenchContext,
} from "./workbench.ts";

const COLUMN = "mx-auto flex w-full max-w-2xl flex-col gap-6";

/** A field, or else the nearest thing that holds it. Whatever is folded around it opens. */
function reveal(at: string): void {
  const field = document.querySelector<HTMLElement>(`[data-at="${CSS.escape(at)}"]`);
  if (!field && at.includes(".")) reveal(at.slice(0, at.lastIndexOf(".")));
  if (!field) return;
  for (let fold = field.closest("details"); fold; fold = fold.parentElement?.closest("details") ?? null)
    fold.open = true;
  field.focus({ preventScroll: true });
  field.scrollIntoView({ block: "center", inline: "nearest" });
}

/** Brings back unsaved edits, follows other tabs, saves on Ctrl+S, and holds a page whose edits exist nowhere else. */
function useSafekeeping({ store, restore, catchUp, save }: Workbench): void {
  const t = useTranslations("studio.status");
  const announce = useEffectEvent(() => showToast(t("restored")));
  useEffect(() => {
    if (restore()) announce();
    const stop = new AbortController();
    // The next save finds out anyway, and says so if it cannot.
    const refresh = (): void => void catchUp().catch(() => undefined);
    // The router may have shown this page from its cache.
    refresh();
    addEventListener("focus", refresh, stop);
    addEventListener("beforeunload", (event) => store.getState().isKept || event.preventDefault(), stop);
    addEventListener(
      "keydown",
      (event) => {
        if (event.key !== "s" || !(event.ctrlKey || event.metaKey)) return;
        event.preventDefault();
        void save();
      },
      stop,
    );
    return () => stop.abort();
  }, [store, restore, catchUp, save]);
}

function SavedPreview({ lines }: { lines: CareLine[] }): ReactNode {
  const { slug, save } = useWorkbench();
  const draft = useBench(({ saved }) => saved.draft);
  const isUnsaved = useBench(({ edits }) => edits.length > 0);
  return <Preview slug={slug} draft={draft} lines={lines} onSave={isUnsaved ? save : undefined} />;
}

type Props = { view: AuthorsView; languages: Languages; signals: string[]; lines: CareLine[] };

export function Editor({ view, languages, signals, lines }: Props): ReactNode {
  const t = useTranslations("studio.tabs");
  const [workbench] = useState(() => openWorkbench(view, languages));
  const { store } = workbench;
  const tab = useStore(store, (bench) => bench.tab);
  const sought = useStore(store, (bench) => bench.sought);
  useSafekeeping(workbench);
  useEffect(() => {
    // After a menu or a dialog that has just closed has handed focus back.
    if (sought) queueMicrotask(() => reveal(sought.at));
  }, [sought]);
  return (
    <WorkbenchContext value={workbench}>
      <EditorHeader lines={lines} />
      <main
        tabIndex={-1}
        className="flex flex-col gap-6 px-4 pt-4 pb-16 outline-none sm:pt-6 lg:px-8 [&>[role=tablist]]:mx-auto [&>[role=tablist]]:w-full [&>[role=tablist]]:max-w-2xl"
      >
        <Clashes />
        <Tabs
          label={t("label")}
          tabs={TABS.map((each) => [each, t(each)])}
          current={tab}
          onChange={(next) => store.setState({ tab: next })}
        >
          {tab === "pages" && <Board />}
          <div hidden={tab === "pages"} className={COLUMN}>
            {(tab === "profile" || tab === "levels") && <LanguageChoice mayAdd={tab === "profile"} />}
            {tab === "profile" && <Profile />}
            {tab === "levels" && <Levels signals={signals} />}
            {tab === "share" && <Share />}
            {/* Always there, so that a chat outlasts a visit to another tab. */}
            <div hidden={tab !== "preview"}>
              <SavedPreview lines={lines} />
            </div>
          </div>
        </Tabs>
      </main>
    </WorkbenchContext>
  );
}
