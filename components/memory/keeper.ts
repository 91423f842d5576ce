import { createContext, useContext } from "react";
import type { Outcome } from "../ui/use-submit.tsx";

/** What the parts of the memory page share. */
export type Keeper = {
  isOn: boolean;
  /** Counts the changes, for whatever has to be read again after one. */
  changes: number;
  /** Runs a server action on this persona's memory, shows the result, and then says `news`. Throws a refusal. */
  change(action: (input: object) => Promise<Outcome>, input?: object, news?: string): Promise<void>;
};

export const KeeperContext = createContext<Keeper | null>(null);

export function useKeeper(): Keeper {
  const keeper = useContext(KeeperContext);
  if (!keeper) throw new Error("This component belongs inside <Memory>.");
  return keeper;
}
