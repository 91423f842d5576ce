import { createContext, useContext } from "react";

export type PersonaName = { slug: string; name: string };

export const PersonaContext = createContext<PersonaName | null>(null);

/** Whose chat or memory is on screen. */
export function usePersona(): PersonaName {
  const persona = useContext(PersonaContext);
  if (!persona) throw new Error("This component belongs on a persona's page.");
  return persona;
}
