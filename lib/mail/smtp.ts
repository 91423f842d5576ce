import { once } from "node:events";
import { connect } from "node:net";
import { createTransport, type SMTPTransportOptions, type Transporter } from "nodemailer";
import type { MailSettings } from "../config/mail-settings.ts";

/** Plain text, to one person. `language` is a tag such as pt-BR. */
export type Mail = { to: string; subject: string; text: string; language: string };

/** The socket is opened here, because nodemailer gives no way to abort a check of the connection. */
function transportFor(settings: MailSettings, signal: AbortSignal): Transporter {
  const { host, port, isSmtps, login, requiresTls } = settings;
  const options: SMTPTransportOptions = {
    host,
    port,
    secure: isSmtps,
    auth: login,
    requireTLS: requiresTls,
    // Where mail may go in the clear, a certificate that is not trusted is no worse.
    tls: { rejectUnauthorized: requiresTls },
    getSocket(_options, done) {
      // An abort may come after nodemailer has stopped listening for errors.
      const connection = connect({ host, port, signal }).on("error", () => {});
      once(connection, "connect").then(() => done(null, { connection }), done);
    },
  };
  return createTransport(options);
}

/** Connects and logs in, and sends nothing. */
export async function checkServer(settings: MailSettings, signal: AbortSignal): Promise<void> {
  await transportFor(settings, signal).verify();
}

export async function submit(settings: MailSettings, mail: Mail, signal: AbortSignal): Promise<void> {
  await transportFor(settings, signal).sendMail({
    from: settings.from,
    // As a string, it would be parsed as a list.
    to: { name: "", address: mail.to },
    subject: mail.subject,
    text: mail.text,
    headers: { "Content-Language": mail.language, "Auto-Submitted": "auto-generated" },
    signal,
  });
}
