import type { Filters } from "@/lib/insights/filters.ts";

export function addressOf(path: "/admin" | "/admin/export", { from, to, persona }: Filters): string {
  return `${path}?${new URLSearchParams({ from, to, ...(persona && { persona }) })}`;
}
