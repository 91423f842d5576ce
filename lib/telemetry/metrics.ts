import { collectDefaultMetrics, Registry } from "prom-client";
import { type Clock, SECOND } from "../config/clock.ts";
import { type DomainMetrics, domainMetrics } from "./domain-metrics.ts";
import { createGauges, type Gauges } from "./gauges.ts";
import { httpMetrics, type RequestBegan } from "./http-metrics.ts";
import { counter, timer } from "./instruments.ts";
import type { Meter } from "./meter.ts";

const STEPS = ["accept", "read", "recall", "compose", "stream", "reflect"] as const;

export type Step = (typeof STEPS)[number];

type Outcome = "ok" | "failed";

export type EndedReply = {
  unanswered: readonly { at: Date }[];
  ending: { status: "done" | "stopped"; model: string | null } | { status: "failed" };
  meter: Meter;
};

/** One for each runtime, and never prom-client's global registry: Next bundles its own copies of modules. */
export type Metrics = DomainMetrics & {
  registry: Registry;
  gauges: Gauges;
  requestBegan: RequestBegan;
  /** Adds CPU, memory and the event loop. Watching those takes a timer, so it waits for the first scrape. */
  watchProcess(): void;
  /** Times a step of a turn, whether it ends or throws. */
  time<T>(step: Step, work: () => T | Promise<T>): Promise<T>;
  replyEnded(reply: EndedReply): void;
  /** Whether a model failed in the latest reply that called one. */
  isChatModelFailing(): boolean;
  embedded(seconds: number, outcome: Outcome): void;
  jobEnded(queue: string, outcome: Outcome): void;
  /** `task` is a name from the code. */
  taskFailed(task: string): void;
};

const OUTCOMES = ["ok", "failed"];

function replyMetrics(registry: Registry): Metrics["replyEnded"] {
  const waits = timer(registry, "model_wait", "From a message being stored to the call to the model.");
  const firstTexts = timer(registry, "first_text", "From a message being stored to the reply's first text.");
  const replies = counter(registry, "replies", "Replies that ended.", {
    outcome: ["done", "stopped", "failed"],
  });
  const failures = counter(registry, "model_failures", "Chat models that failed to give a reply.", {
    code: [],
  });
  const fallbacks = counter(registry, "model_fallbacks", "Replies by a fallback, after a model failed.");
  const tokens = counter(registry, "model_tokens", "Tokens for replies, as the provider counts them.", {
    side: ["input", "output"],
  });

  return ({ unanswered, ending, meter }) => {
    const storedAt = unanswered.at(-1)?.at;
    // Another instance may have stored it, by a clock that is a little ahead.
    const since = (at: Date): number => Math.max(0, +at - +(storedAt ?? at)) / SECOND;
    if (meter.calledAt) waits.observe(since(meter.calledAt));
    if (meter.firstTextAt) firstTexts.observe(since(meter.firstTextAt));
    replies.inc({ outcome: ending.status });
    for (const code of meter.failures) failures.inc({ code });
    if (ending.status === "done" && ending.model && meter.failures.length > 0) fallbacks.inc();
    for (const call of meter.calls)
      for (const side of ["input", "output"] as const) {
        const count = call[side] ?? 0;
        // It is the provider's word, and a counter throws on a negative or an infinite one.
        if (Number.isSafeInteger(count) && count > 0) tokens.inc({ side }, count);
      }
  };
}

export function createMetrics(clock: Clock): Metrics {
  const registry = new Registry();
  const steps = timer(registry, "turn_step", "Each step of a turn.", { step: STEPS });
  const embeddings = timer(registry, "embedding", "Calls to the embedder.", { outcome: OUTCOMES });
  const jobs = counter(registry, "jobs", "Background jobs that ended.", {
    queue: ["reflect", "reflect-with-model"],
    outcome: OUTCOMES,
  });
  const tasks = counter(registry, "task_failures", "Scheduled and background tasks that threw.", {
    task: [],
  });
  const countReply = replyMetrics(registry);
  let isChatModelFailing = false;
  let isProcessWatched = false;
  return {
    ...domainMetrics(registry, clock),
    registry,
    gauges: createGauges(registry),
    requestBegan: httpMetrics(registry),
    watchProcess() {
      if (!isProcessWatched) collectDefaultMetrics({ register: registry });
      isProcessWatched = true;
    },
    async time(step, work) {
      const end = steps.startTimer({ step });
      try {
        return await work();
      } finally {
        end();
      }
    },
    replyEnded(reply) {
      countReply(reply);
      const { calls, failures } = reply.meter;
      // A server that turns one prompt down is working.
      if (calls.length + failures.length > 0)
        isChatModelFailing = failures.some((code) => code !== "model_rejected");
    },
    isChatModelFailing: () => isChatModelFailing,
    embedded: (seconds, outcome) => embeddings.observe({ outcome }, seconds),
    jobEnded: (queue, outcome) => jobs.inc({ queue, outcome }),
    taskFailed: (task) => tasks.inc({ task }),
  };
}
