import type { Analysers } from "../signals/analyser.ts";
import type { Page, PersonaDefinition, ProgressionRules } from "./schema.ts";

function findUnknownSignals({ weights, guards, gates }: ProgressionRules, analysers: Analysers): string[] {
  const named = {
    earns: [weights, ...gates.map((gate) => gate.behaviours)].flatMap(Object.keys),
    offends: Object.keys(guards),
  };
  return Object.entries(named).flatMap(([effect, names]) => {
    const known = [...analysers].flatMap(([name, analyser]) => (analyser.effect === effect ? name : []));
    return [...new Set(names).difference(new Set(known))].map(
      (name) => `the progression names "${name}", which is not one of: ${known.join(", ")}`,
    );
  });
}

/** What the engine could not run on. */
export function findFaults(
  { definition, pages }: { definition: Omit<PersonaDefinition, "slug">; pages: Page[] },
  analysers: Analysers,
): string[] {
  const ids = pages.map((page) => page.id);
  const faults = pages.flatMap((page, index) => [
    ...(ids.indexOf(page.id) === index ? [] : [`two pages have the id "${page.id}"`]),
    ...(page.level <= definition.levels.length ? [] : [`page "${page.id}" is above the last level`]),
    ...(Object.hasOwn(definition.subjects, page.subject) ? [] : [`page "${page.id}" has an unknown subject`]),
  ]);
  if (definition.progression.gates.length !== definition.levels.length - 1)
    faults.push("the progression needs one gate for each level after the first");
  if ((definition.romance?.fromLevel ?? 1) > definition.levels.length)
    faults.push("romance starts above the last level");
  for (const subject of definition.material?.subjects ?? [])
    if (!Object.hasOwn(definition.subjects, subject))
      faults.push(`the material names an unknown subject, "${subject}"`);
  for (const name of definition.progression.ignores ?? [])
    if (!analysers.has(name)) faults.push(`the progression ignores "${name}", which is not a signal`);
  return [...faults, ...findUnknownSignals(definition.progression, analysers)];
}

/** The engine passes over these, so only a bundled persona is refused for one. */
export function findBrokenLinks(pages: Page[]): string[] {
  const ids = new Set(pages.map((page) => page.id));
  return pages.flatMap((page) =>
    page.related.filter((id) => !ids.has(id)).map((id) => `page "${page.id}" names a missing page, "${id}"`),
  );
}
