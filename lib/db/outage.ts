// Postgres's classes for a broken connection, no disk or memory left, a shutdown and a failed disk, and what a
// primary that has become a standby says to a write.
const SQL_STATE = /^(08...|53...|57P0.|58030|25006)$/;
const NETWORK = /^(ECONN(REFUSED|RESET|ABORTED)|EPIPE|ETIMEDOUT|E(HOST|NET)UNREACH|ENOTFOUND|EAI_AGAIN)$/;
// `pg` gives these no code.
const LOST =
  /^(Connection terminated|timeout expired|timeout exceeded when trying to connect|Client .* is not queryable)/;

/** With the code that a server gives while it cannot take connections. */
export const databaseAway = (reason: string): Error => Object.assign(new Error(reason), { code: "57P03" });

/**
 * The database is away or full. That says nothing of the query, so the same one is worth another try. A write
 * that failed this way may still have been committed.
 */
export function isDatabaseOutage(error: unknown): boolean {
  if (!(error instanceof Error)) return false;
  // Only better-auth's wrapping is looked into: a model server's failure has the same network codes for a cause.
  if (error.name === "APIError") return isDatabaseOutage(error.cause);
  const { code = "", severity, syscall }: NodeJS.ErrnoException & { severity?: string } = error;
  if (severity === "FATAL" || severity === "PANIC" || syscall === "connect") return true;
  return SQL_STATE.test(code) || NETWORK.test(code) || LOST.test(error.message);
}
