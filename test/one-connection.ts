// PGlite has one connection, so a query beside an open transaction hangs there. This makes it fail on a server too.
import { AsyncLocalStorage } from "node:async_hooks";
import { TransactionBuilder } from "kysely";
import pg from "pg";

// It runs before each file, and files share their modules.
if (!globalThis.openTransaction) {
  const current = new AsyncLocalStorage();
  globalThis.openTransaction = current;

  const { execute } = TransactionBuilder.prototype;
  TransactionBuilder.prototype.execute = function (work) {
    const transaction = { isOpen: true };
    return execute.call(this, async (trx) => {
      try {
        return await current.run(transaction, work, trx);
      } finally {
        transaction.isOpen = false;
      }
    });
  };

  const { connect } = pg.Pool.prototype;
  pg.Pool.prototype.connect = function (...args) {
    if (current.getStore()?.isOpen) throw new Error("A transaction asked for a second connection.");
    return connect.apply(this, args);
  };
}
