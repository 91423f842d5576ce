"use client";

import { type ComponentProps, lazy, type ReactNode } from "react";

// Every page loads the scripts of not-found.tsx, and a frame among them would be 7 kB that it already has.
const NothingHere = lazy(() => import("./nothing-here.tsx"));

export function LaterNothingHere(props: ComponentProps<typeof NothingHere>): ReactNode {
  return <NothingHere {...props} />;
}
