import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { failureOf, Refused } from "../ui/request.ts";

/** The server's own words name the cause of a refusal, where its code only says that there was one. */
export function Failure({ error }: { error: unknown }): ReactNode {
  const t = useTranslations("problems");
  return (
    <p role="alert" className="wrap-anywhere text-danger text-sm">
      {(error instanceof Refused && error.detail) || t(failureOf(error))}
    </p>
  );
}

export function useWork(): { run(work: () => Promise<unknown>): void; isBusy: boolean; failure: ReactNode } {
  const [state, setState] = useState<{ isBusy: boolean; error?: unknown }>({ isBusy: false });
  return {
    isBusy: state.isBusy,
    failure: "error" in state && <Failure error={state.error} />,
    run(work) {
      if (state.isBusy) return;
      setState({ isBusy: true });
      work().then(
        () => setState({ isBusy: false }),
        (error) => setState({ isBusy: false, error }),
      );
    },
  };
}
