import type { ReactNode } from "react";

export function PageTitle({ title, children }: { title: string; children?: ReactNode }): ReactNode {
  return (
    <div className="flex flex-col gap-1">
      <h1 className="font-semibold text-2xl tracking-tight">{title}</h1>
      {children && <p className="max-w-3xl text-pretty text-muted text-sm">{children}</p>}
    </div>
  );
}
