import { useTranslations } from "next-intl";
import { type ReactNode, useState, useTransition } from "react";
import type { Catalog } from "@/lib/i18n/catalog.ts";

/** The server's problems, and the ones that only a browser meets. */
export type FailureCode = keyof Catalog["problems"];

export type Failure = { ok: false; code: FailureCode; detail?: string };

export type Outcome = { ok: true } | Failure;

type Submission = { submit(work: () => Promise<Outcome>): void; isBusy: boolean; error: ReactNode };

/** Runs a change and words its failure. What was typed stays in the form. */
export function useSubmit(): Submission {
  const t = useTranslations("problems");
  const [isBusy, startTransition] = useTransition();
  const [failure, setFailure] = useState<Failure | null>(null);
  return {
    isBusy,
    submit(work) {
      setFailure(null);
      startTransition(async () => {
        const outcome = await work().catch((): Failure => ({ ok: false, code: "offline" }));
        if (!outcome.ok) setFailure(outcome);
      });
    },
    error: failure && (
      <p role="alert" className="wrap-anywhere text-danger text-sm">
        {t(failure.code)} {failure.detail}
      </p>
    ),
  };
}
