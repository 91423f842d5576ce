/** Stops the start. Its message is all the operator sees, so it names the cause and the fix. */
export class StartError extends Error {
  override name = "StartError";
}

/** The most specific reason in a chain of causes. Not for errors that may quote a conversation. */
export function reasonOf(error: unknown): string {
  if (error instanceof AggregateError) return reasonOf(error.errors[0]);
  if (!(error instanceof Error)) return String(error);
  return error.cause ? reasonOf(error.cause) : error.message;
}
