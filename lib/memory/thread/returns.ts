import { sharedStems, sharesField } from "./links.ts";
import type { Reading } from "./reading.ts";
import { isDefinite } from "./shift-features.ts";
import type { Cosines, Trace } from "./state.ts";

const SAME_SUBJECT_COSINE = 0.55;
const RELATED_COSINE = 0.3;

/** How firmly a message belongs to a topic. From 1 up, it is about that topic. */
export function pullOf(trace: Trace | undefined, reading: Reading, cosines: Cosines): number {
  if (!trace) return 0;
  const { subjects } = reading;
  const cosine = cosines.get(trace.id) ?? 0;
  // "The wedding" is one that both know of. "A wedding" may be any.
  const byField = sharesField(subjects, trace) ? (isDefinite(reading) ? 1 : 0.4) : 0;
  const byMeaning = cosine >= SAME_SUBJECT_COSINE ? 1 : cosine >= RELATED_COSINE ? cosine : 0;
  // One word in common means less the more else is said.
  const byStems = sharedStems(subjects, trace) * (subjects.length > 4 ? 0.6 : 1);
  return byStems + byField + byMeaning;
}

/** The topic that a message pulls towards most, if by `least` or more. The later of two equals. */
export function strongestPull(
  traces: Trace[],
  reading: Reading,
  cosines: Cosines,
  least: number,
): Trace | undefined {
  const pulls = traces.map((trace) => pullOf(trace, reading, cosines));
  const strongest = Math.max(least, ...pulls);
  return traces[pulls.lastIndexOf(strongest)];
}
