import { CloudOff, TriangleAlert } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useCallback, useEffect, useRef, useState } from "react";
import { Button } from "./button.tsx";
import { failureOf, read } from "./request.ts";
import { Badge, PANEL } from "./section.tsx";
import type { FailureCode } from "./use-submit.tsx";

export type Load<T> = { data: T | null; failure: FailureCode | null; reload(): Promise<void> };

type Result<T> = Omit<Load<T>, "reload"> & { path: string };

/** Reads a path of the API, and again when `version` changes. Meanwhile, and if that fails, what was read stays. */
export function useLoad<T>(path: string, version = 0): Load<T> {
  const [result, setResult] = useState<Result<T> | null>(null);
  const latest = useRef<AbortController>(null);

  const reload = useCallback(async (): Promise<void> => {
    latest.current?.abort();
    latest.current = new AbortController();
    const { signal } = latest.current;
    try {
      setResult({ path, data: await read<T>(path, signal), failure: null });
    } catch (error) {
      if (signal.aborted) return;
      setResult((old) => ({ path, data: old?.path === path ? old.data : null, failure: failureOf(error) }));
    }
  }, [path]);

  useEffect(() => {
    void reload();
    return () => latest.current?.abort();
  }, [reload, version]);

  const current = result?.path === path ? result : null;
  return { data: current?.data ?? null, failure: current?.failure ?? null, reload };
}

/** There when both are, and failed if either has. */
export function together<A, B>(a: Load<A>, b: Load<B>): Load<[A, B]> {
  return {
    data: a.data !== null && b.data !== null ? [a.data, b.data] : null,
    failure: a.failure ?? b.failure,
    reload: async () => void (await Promise.all([a.reload(), b.reload()])),
  };
}

/** Reads again and again while `isWanted`, each time after the last has ended. */
export function usePolling(reload: () => Promise<void>, isWanted: boolean, pauseMs: number): void {
  useEffect(() => {
    if (!isWanted) return;
    let isStopped = false;
    let timer = setTimeout(async function poll() {
      if (!document.hidden) await reload();
      if (!isStopped) timer = setTimeout(poll, pauseMs);
    }, pauseMs);
    return () => {
      isStopped = true;
      clearTimeout(timer);
    };
  }, [reload, isWanted, pauseMs]);
}

function RowsSkeleton(): ReactNode {
  return (
    <div className={`divide-y divide-line ${PANEL}`}>
      {["w-3/5", "w-4/5", "w-2/5"].map((width) => (
        <div key={width} className="flex flex-col gap-2.5 p-4">
          <div className={`h-3.5 rounded-full bg-line ${width}`} />
          <div className="h-2.5 w-1/4 rounded-full bg-raised" />
        </div>
      ))}
    </div>
  );
}

/** `children` is the outline of what is coming: a few rows, unless given. */
export function Loading({ children = <RowsSkeleton /> }: { children?: ReactNode }): ReactNode {
  const t = useTranslations("common");
  return (
    <div role="status" className="relative motion-safe:animate-pulse">
      <span className="sr-only">{t("loading")}</span>
      {children}
    </div>
  );
}

type Props<T> = { load: Load<T>; skeleton?: ReactNode; children(data: T): ReactNode };

/** Keeps waiting and failing apart from having nothing. */
export function Loaded<T>({ load: { data, failure, reload }, skeleton, children }: Props<T>): ReactNode {
  const t = useTranslations();
  const isAlone = data === null;
  return (
    <>
      {failure && (
        <div
          role="alert"
          className={`flex items-center text-sm ${PANEL} ${isAlone ? "flex-col gap-4 px-6 py-8 text-center" : "flex-wrap justify-end gap-3 p-4"}`}
        >
          <Badge icon={failure === "offline" ? CloudOff : TriangleAlert} tone="danger" isLarge={isAlone} />
          <p className={isAlone ? "" : "grow basis-48"}>
            <span className="block font-medium">{t(`problems.${failure}`)}</span>{" "}
            <span className="text-muted">{t("common.notLoaded")}</span>
          </p>
          <Button look="secondary" onClick={() => void reload()}>
            {t("common.retry")}
          </Button>
        </div>
      )}
      {data !== null && children(data)}
      {isAlone && !failure && <Loading>{skeleton}</Loading>}
    </>
  );
}
