import type { ActionResult } from "@/app/edge.ts";
import type { FailureCode, Outcome } from "./use-submit.tsx";

export class Refused extends Error {
  readonly code: FailureCode;
  /** The server's own words, when they say more than the code. */
  readonly detail: string | undefined;
  /** The message that was refused is a crisis. */
  readonly needsCare: boolean;

  constructor({
    code,
    title,
    detail,
    care,
  }: { code?: FailureCode; title?: string; detail?: string; care?: object | null }) {
    super(code);
    this.code = code ?? "offline";
    this.detail = detail === title ? undefined : detail;
    this.needsCare = Boolean(care);
  }
}

/** Anything but Perto's own refusal means that it was not reached. */
export function failureOf(error: unknown): FailureCode {
  return error instanceof Refused ? error.code : "offline";
}

export function outcomeOf(work: Promise<unknown>): Promise<Outcome> {
  return work.then(
    () => ({ ok: true }),
    (error) => ({ ok: false, code: failureOf(error) }),
  );
}

/** What a server action gave, with its failure thrown as a route's is. */
export async function unwrap<T>(action: Promise<ActionResult<T>>): Promise<T> {
  const result = await action;
  if (!result.ok) throw new Refused(result);
  return result.value;
}

export async function call(path: string, init?: RequestInit): Promise<Response> {
  const response = await fetch(`/api/v1/${path}`, init);
  if (response.ok) return response;
  throw new Refused(await response.json());
}

export async function read<T>(path: string, signal?: AbortSignal): Promise<T> {
  return (await call(path, { signal })).json();
}

export function write(method: string, path: string, body?: object): Promise<Response> {
  return call(path, { method, headers: { "content-type": "application/json" }, body: JSON.stringify(body) });
}
