import { createContext, useContext } from "react";

/** What the parts of the memory page share. */
export type Keeper = {
  isOn: boolean;
  /** Counts the changes, for whatever has to be read again after one. */
  changes: number;
  /** Calls a path under the relationship, shows the result, and then says `news`. */
  change(method: string, path: string, extra?: { body?: object; news?: string }): Promise<void>;
};

export const KeeperContext = createContext<Keeper | null>(null);

export function useKeeper(): Keeper {
  const keeper = useContext(KeeperContext);
  if (!keeper) throw new Error("This component belongs inside <Memory>.");
  return keeper;
}
