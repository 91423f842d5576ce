export const PAGE_SIZE = 25;

/** `page` counts from 1. */
export type Place = { page: number; pages: number; total: number };

export type Paged<T> = Place & { items: T[] };

/** A page past the end is the last one, as when its only row has just been erased. */
export function placePage(wanted: number, total: number): Place & { offset: number; limit: number } {
  const pages = Math.max(1, Math.ceil(total / PAGE_SIZE));
  const page = Math.min(wanted, pages);
  return { page, pages, total, offset: (page - 1) * PAGE_SIZE, limit: PAGE_SIZE };
}
