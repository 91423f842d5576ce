import type { Place } from "./place.ts";

/** `install` tells apart two Pertos that share a place. A restore keeps it. */
export type Stamp = { at: Date; install: string; isManual: boolean };

/** `isWhole` is false for a draft, and for a later part of `backup`. */
export type Kept = Stamp & { name: string; backup: string; isWhole: boolean };

const NAME =
  /^(perto-(\d{4}-\d\d-\d\dT\d\d)(\d\d)(\d\d)Z-([\da-f]{8})(-manual)?\.backup)(\.\d{6}|\.[\da-f]{8}\.partial)?$/;

export const installOf = (instanceKeyId: string): string => instanceKeyId.slice(0, 8);

export function nameOf({ at, install, isManual }: Stamp): string {
  const moment = at.toISOString().slice(0, 19).replaceAll(":", "");
  return `perto-${moment}Z-${install}${isManual ? "-manual" : ""}.backup`;
}

/** Newest first. A file that Perto did not name is left out. */
export async function listKept(place: Place): Promise<Kept[]> {
  return (await place.list())
    .sort()
    .reverse()
    .flatMap((name) => {
      const [, backup, hour, minute, second, install, manual, suffix] = NAME.exec(name) ?? [];
      if (!backup || !install) return [];
      const at = new Date(`${hour}:${minute}:${second}Z`);
      return [{ name, backup, at, install, isManual: Boolean(manual), isWhole: !suffix }];
    });
}
