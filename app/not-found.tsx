import type { ReactNode } from "react";
import { careLines } from "@/lib/care/lines.ts";
import { viewModels } from "@/lib/conversation/health.ts";
import { getRuntime } from "@/lib/runtime.ts";
import { LaterNothingHere } from "./later-nothing-here.tsx";
import { currentPerson, defaultLocality } from "./session.ts";

export default async function NotFound(): Promise<ReactNode> {
  const person = await currentPerson();
  const { country } = person ?? (await defaultLocality());
  return (
    <LaterNothingHere
      lines={careLines(country)}
      isVisitor={(person?.adult ?? null) === null}
      models={viewModels(await getRuntime())}
    />
  );
}
