import { type ComponentType, createContext, type ReactNode, useContext } from "react";
import type { Said } from "./store.ts";

function ImportedName({ speaker }: Said): ReactNode {
  return speaker && <bdi className="block font-semibold text-accent text-sm">{speaker}</bdi>;
}

export const BylineContext = createContext<ComponentType<Said>>(ImportedName);

/** Heads the first bubble of a group. Between two there is no need, unless a file gave a name. */
export function Byline(said: Said): ReactNode {
  const Shown = useContext(BylineContext);
  return <Shown {...said} />;
}
