import { once } from "node:events";
import { buffer } from "node:stream/consumers";
import PostalMime from "postal-mime";
import { SMTPServer } from "smtp-server";

/** An SMTP server's refusal, like `refusal(550, "5.1.1 No such user")`. */
export const refusal = (responseCode, text) => Object.assign(new Error(text), { responseCode });

/** A real mail server on loopback. With TLS among its `options`, it has a certificate that nobody trusts. */
export async function startMailServer(options = {}) {
  const self = {
    inbox: [],
    logins: [],
    connections: 0,
    /** Set these to give a refusal. */
    refuseConnection: () => null,
    refuseRecipient: (_address) => null,
    /** While set, a new connection gets no greeting. */
    hangs: false,
    mailTo: (address) => self.inbox.filter(({ recipients }) => recipients.includes(address)),
  };
  const server = new SMTPServer({
    disabledCommands: ["STARTTLS"],
    authOptional: true,
    allowInsecureAuth: true,
    disableReverseLookup: true,
    closeTimeout: 1,
    onConnect(_session, done) {
      self.connections++;
      if (!self.hangs) done(self.refuseConnection());
    },
    onAuth({ username, password }, { secure }, done) {
      self.logins.push({ username, password, secure });
      done(null, { user: username });
    },
    onRcptTo: ({ address }, _session, done) => done(self.refuseRecipient(address)),
    async onData(stream, { envelope, secure }, done) {
      const recipients = envelope.rcptTo.map(({ address }) => address);
      self.inbox.push({ ...(await PostalMime.parse(await buffer(stream))), recipients, secure });
      done();
    },
    ...options,
  });
  // A client that rejects the certificate hangs up.
  server.on("error", () => {});
  await once(server.listen(0, "127.0.0.1"), "listening");
  const place = `127.0.0.1:${server.server.address().port}`;
  return Object.assign(self, {
    place,
    env: { SMTP_URL: `smtp://${place}`, PERTO_MAIL_FROM: "perto@example.org" },
    close: () => new Promise((resolve) => server.close(resolve)),
  });
}

export const linkIn = (text) => /http\S+\/reset\/\S+/.exec(text)?.[0];
