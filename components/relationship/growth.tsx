import type { ReactNode } from "react";
import type { RelationshipView } from "@/lib/conversation/views.ts";
import { useDates } from "../ui/dates.tsx";

/** A plant with a leaf for each stage reached, the newest on top. Nothing stands for the stages to come. */
export function Growth({ history, level }: Pick<RelationshipView, "history" | "level">): ReactNode {
  const dates = useDates();
  return (
    <ol reversed className="text-sm">
      {history.toReversed().map((step) => (
        <li
          key={step.level}
          aria-current={step.level === level ? "step" : undefined}
          className="group relative flex items-baseline justify-between gap-3 py-1.5 pl-11 text-muted aria-[current]:font-medium aria-[current]:text-ink"
        >
          <span className="absolute top-0 bottom-0 left-3.75 w-0.5 bg-accent/30 group-first:top-5 group-first:rounded-t-full group-last:rounded-b-full" />
          <svg
            aria-hidden="true"
            viewBox="0 0 32 32"
            className={`absolute top-0 left-0 size-8 fill-accent/40 group-aria-[current]:fill-accent ${step.level % 2 ? "" : "-scale-x-100"}`}
          >
            <path d="M16.5 22C16 13 21 8 31 8c0 9-5 14-14.5 14Z" />
          </svg>
          <span className="wrap-anywhere">{step.stage}</span>
          <time dateTime={step.at} className="shrink-0 font-normal text-muted text-xs">
            {dates.date(step.at)}
          </time>
        </li>
      ))}
    </ol>
  );
}
