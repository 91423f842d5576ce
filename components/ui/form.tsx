"use client";

import type { ReactNode } from "react";
import { Button } from "./button.tsx";
import { type Outcome, useSubmit } from "./use-submit.tsx";

type Props = {
  action: string;
  onSubmit(fields: Record<string, unknown>): Promise<Outcome>;
  children?: ReactNode;
};

export function Form({ action, onSubmit, children }: Props): ReactNode {
  const { submit, isBusy, error } = useSubmit();
  return (
    <form
      // Sent before the page's script is there, a GET would put the password in the address.
      method="post"
      className="flex flex-col gap-4"
      onSubmit={(event) => {
        event.preventDefault();
        const fields = Object.fromEntries(new FormData(event.currentTarget));
        submit(() => onSubmit(fields));
      }}
    >
      {children}
      {error}
      <Button type="submit" disabled={isBusy}>
        {action}
      </Button>
    </form>
  );
}
