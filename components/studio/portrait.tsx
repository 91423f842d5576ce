import type { ReactNode } from "react";
import { useBench, useWorkbench } from "./workbench.ts";

/** Her avatar, fetched again after an upload or a change of name, which changes her initial. */
export function Portrait({ className }: { className: string }): ReactNode {
  const { slug } = useWorkbench();
  const version = useBench(({ picture, saved }) => `${picture}-${saved.revision.slice(0, 8)}`);
  return (
    <img
      src={`/avatars/${slug}.svg?v=${version}`}
      alt=""
      className={`shrink-0 rounded-full bg-wash object-cover object-top ${className}`}
    />
  );
}
