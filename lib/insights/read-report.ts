import { listReferrals } from "../care/referrals.ts";
import { isDemo } from "../config/demo.ts";
import { Problem } from "../config/problem.ts";
import type { Services } from "../conversation/services.ts";
import type { Db } from "../db/tables.ts";
import { allPersonas, visibleTo } from "../persona/store.ts";
import { type Days, dateOf, dayOf, daysIn, finishedWeeks, WEEK, weekOf } from "./calendar.ts";
import { sum } from "./figure.ts";
import { type Filters, type ParsedFilters, parseFilters, type Query } from "./filters.ts";
import { type Population, readPopulation } from "./members.ts";
import { noisedFigures, wellbeingFigures } from "./noised-figures.ts";
import { type Facts, plainFigures } from "./plain-figures.ts";
import { publishWeeks, readReleases } from "./publish.ts";
import { readQueueDepth } from "./queue-depth.ts";
import { budgetFor } from "./release/budget.ts";
import { LOOKBACK } from "./release/user-week.ts";
import type { Report, Viewer } from "./report.ts";
import { scopeOf } from "./scope.ts";
import { readDayTotals, readTimings } from "./use.ts";

type Reader = Pick<Services, "db" | "vault" | "clock" | "activity" | "settings">;

const REPLIES_TIMED = 20_000;

async function readFacts(
  db: Db,
  population: Population,
  personaId: string | null,
  days: Days,
): Promise<Facts> {
  const selection = { ...days, personaId, withdrawn: population.withdrawn };
  const totals = await readDayTotals(db, selection);
  const replies = sum(totals.map((day) => day.replies));
  return {
    members: population.members,
    totals,
    timings: await readTimings(db, selection, Math.min(1, REPLIES_TIMED / replies)),
  };
}

export async function readFilters(
  { db, clock }: Pick<Reader, "db" | "clock">,
  query: Query,
): Promise<ParsedFilters> {
  const personas = await db.selectFrom("personas").select("slug").where(visibleTo()).execute();
  return parseFilters(
    query,
    personas.map(({ slug }) => slug),
    clock.now(),
  );
}

/** The caller has checked the viewer's role. An analyst's figures come from stored releases and nothing else. */
export async function readReport(services: Reader, viewer: Viewer, asked: Filters): Promise<Report> {
  const { db } = services;
  const now = services.clock.now();
  const parsed = await readFilters(services, { ...asked, persona: asked.persona ?? undefined });
  if (!parsed.ok) throw new Problem("invalid_input", { detail: parsed.detail });
  const { filters } = parsed;
  const personas = await allPersonas(db);
  const scope = scopeOf(personas, personas.find(({ slug }) => slug === filters.persona) ?? null);
  const days = daysIn(filters);
  const weeks = finishedWeeks(days, dayOf(now));
  const [firstWeek, lastWeek] = [weeks[0], weeks.at(-1)];

  const population = viewer === "admin" ? await readPopulation(db, weekOf(days.first) - LOOKBACK) : undefined;
  await publishWeeks(services, weeks, population);
  const released = await readReleases(db, weeks, scope.personaId);
  const shared = {
    viewer,
    isDemo: isDemo(services.settings),
    filters,
    weeks:
      firstWeek === undefined || lastWeek === undefined
        ? null
        : { from: dateOf(firstWeek), to: dateOf(lastWeek + WEEK - 1) },
    personas: personas.map(({ slug, name }) => ({ slug, name })),
    wellbeing: wellbeingFigures(released),
    budget: budgetFor(personas.length, weeks.length),
  };
  if (!population)
    return { ...shared, ...noisedFigures(released, scope), queue: null, yearlyReferrals: null };
  return {
    ...shared,
    ...plainFigures(await readFacts(db, population, scope.personaId, days), scope, days, dayOf(now)),
    queue: await readQueueDepth(db),
    yearlyReferrals: await listReferrals(db, now),
  };
}
