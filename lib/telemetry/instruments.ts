import { Counter, Gauge, Histogram, type Registry } from "prom-client";

/** Each label's values that are known ahead. Their series start at 0, or `rate()` would miss the first event. */
type Labels = Record<string, readonly string[]>;

const SECONDS = [0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10, 30, 60, 180];

function combinations(labels: Labels): Record<string, string>[] {
  return Object.entries(labels).reduce<Record<string, string>[]>(
    (sets, [name, values]) => sets.flatMap((set) => values.map((value) => ({ ...set, [name]: value }))),
    [{}],
  );
}

const described = (registry: Registry, name: string, help: string, labels: Labels) => ({
  name: `perto_${name}`,
  help,
  labelNames: Object.keys(labels),
  registers: [registry],
});

export function counter(registry: Registry, name: string, help: string, labels: Labels = {}): Counter {
  const metric = new Counter(described(registry, `${name}_total`, help, labels));
  for (const set of combinations(labels)) metric.inc(set, 0);
  return metric;
}

export function timer(registry: Registry, name: string, help: string, labels: Labels = {}): Histogram {
  const metric = new Histogram({ ...described(registry, `${name}_seconds`, help, labels), buckets: SECONDS });
  for (const set of combinations(labels)) metric.zero(set);
  return metric;
}

export function gauge(registry: Registry, name: string, help: string, labels: Labels = {}): Gauge {
  return new Gauge(described(registry, name, help, labels));
}
