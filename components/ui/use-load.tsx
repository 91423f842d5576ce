import { useTranslations } from "next-intl";
import { type ReactNode, useCallback, useEffect, useRef, useState } from "react";
import { Button } from "./button.tsx";
import { failureOf, read } from "./request.ts";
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

export function Loading(): ReactNode {
  const t = useTranslations("common");
  return (
    <p role="status" className="py-6 text-center text-muted text-sm motion-safe:animate-pulse">
      {t("loading")}
    </p>
  );
}

type Props<T> = { load: Load<T>; children(data: T): ReactNode };

/** Keeps waiting and failing apart from having nothing. */
export function Loaded<T>({ load: { data, failure, reload }, children }: Props<T>): ReactNode {
  const t = useTranslations();
  return (
    <>
      {failure && (
        <div
          role="alert"
          className="flex flex-wrap items-center justify-between gap-3 rounded-2xl border border-line p-4 text-sm"
        >
          <p className="grow basis-48">
            <span className="text-danger">{t(`problems.${failure}`)}</span>{" "}
            <span className="text-muted">{t("common.notLoaded")}</span>
          </p>
          <Button look="secondary" onClick={() => void reload()}>
            {t("common.retry")}
          </Button>
        </div>
      )}
      {data !== null && children(data)}
      {data === null && !failure && <Loading />}
    </>
  );
}
