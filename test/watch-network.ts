import { subscribe } from "node:diagnostics_channel";
import { Socket } from "node:net";

// Loaded into a server with --import. It prints where the server listens and connects, and refuses all but loopback and its database.

subscribe("tracing:net.server.listen:asyncEnd", ({ server }) =>
  console.log(`listens on ${server.address().address}`),
);

const { connect } = Socket.prototype;
Socket.prototype.connect = function (...args) {
  const [first, second] = args.flat();
  const { host, port } = typeof first === "object" ? first : { port: first, host: second };
  console.log(`connects to ${host}:${port}`);
  if (!["127.0.0.1", URL.parse(process.env.DATABASE_URL ?? "")?.hostname].includes(host))
    throw new Error(`A connection to ${host} was attempted.`);
  return connect.apply(this, args);
};
