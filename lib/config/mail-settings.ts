import { z } from "zod";
import { isLoopback } from "./loopback.ts";
import { type Environment, readSetting } from "./model-settings.ts";
import { StartError } from "./start-error.ts";

type MailServer = {
  host: string;
  port: number;
  /** TLS from the first byte, and not after STARTTLS. */
  isSmtps: boolean;
  login: { user: string; pass: string } | undefined;
};

export type MailSettings = MailServer & {
  /** Nothing is sent without TLS and a valid certificate. */
  requiresTls: boolean;
  from: { name: string; address: string };
};

const SMTPS_PORT = 465;
const SUBMISSION_PORT = 587;

// The login runs to the last @, so a password may hold # / ? or @, at which a URL parser would cut it.
const SMTP_URL = /^(?<scheme>smtps?):\/\/(?:(?<user>[^:]*)(?::(?<pass>.*))?@)?(?<place>[^@]*)$/i;
const SENDER = /^(?:"?(?<name>[^<>\p{Cc}]*?)"? *<(?<inner>[^<>]*)>|(?<bare>[^<>]*))$/u;

function decode(text: string): string | null {
  try {
    return decodeURIComponent(text);
  } catch {
    return null;
  }
}

/** Gives the server, or what is wrong with its address. */
function parseServer(text: string): MailServer | string {
  const parts = SMTP_URL.exec(text)?.groups;
  if (!parts) return "must start with smtp:// or smtps://, like smtp://user:password@mail.example.org:587";
  const url = URL.parse(`smtp://${parts.place}`);
  const host = url?.hostname.replace(/^\[(.*)\]$/, "$1").toLowerCase() ?? "";
  if (!url || url.port === "0" || !(z.regexes.hostname.test(host) || z.regexes.ipv6.test(host)))
    return "must end in a host and, if needed, a port (in a .env file, put it in quotes if it has a #)";
  if (url.search || url.hash || url.pathname.length > 1)
    return "takes no path or options (PERTO_SMTP_TLS says whether TLS is required)";

  const isSmtps = parts.scheme?.toLowerCase() === "smtps";
  const port = Number(url.port) || (isSmtps ? SMTPS_PORT : SUBMISSION_PORT);
  if (port === SMTPS_PORT && !isSmtps) return `must start with smtps:// for port ${SMTPS_PORT}`;
  if (port === SUBMISSION_PORT && isSmtps)
    return `must start with smtp:// for port ${SUBMISSION_PORT}, which uses STARTTLS`;
  if (parts.user === undefined) return { host, port, isSmtps, login: undefined };

  const [user, pass] = [decode(parts.user), decode(parts.pass ?? "")];
  if (user === null || pass === null)
    return "has a % in its user name or password, which must be written %25";
  if (!user || !pass) return "must have both a user name and a password, or neither";
  return { host, port, isSmtps, login: { user, pass } };
}

const server = z.string().transform((text, context) => {
  const parsed = parseServer(text);
  if (typeof parsed !== "string") return parsed;
  context.addIssue(parsed);
  return z.NEVER;
});

const sender = z.string().transform((text, context) => {
  const { name = "Perto", inner, bare } = SENDER.exec(text)?.groups ?? {};
  const address = inner ?? bare ?? "";
  if (z.regexes.html5Email.test(address)) return { name, address };
  context.addIssue("must be one address, like perto@example.org or Perto <perto@example.org>");
  return z.NEVER;
});

const tlsRule = z
  .string()
  .toLowerCase()
  .pipe(z.enum(["required", "optional"], "must be one of: required, optional"));

/** Half of the pair stops the start, since the operator would believe that mail was on. */
export function readMailSettings(env: Environment): MailSettings | null {
  const smtp = readSetting(env, "SMTP_URL", server.optional());
  const from = readSetting(env, "PERTO_MAIL_FROM", sender.optional());
  const tls = readSetting(env, "PERTO_SMTP_TLS", tlsRule.optional());
  if (smtp && from) return { ...smtp, from, requiresTls: tls ? tls === "required" : !isLoopback(smtp.host) };
  if (smtp) throw new StartError("SMTP_URL needs PERTO_MAIL_FROM too, the address that mail comes from.");
  if (from) throw new StartError("PERTO_MAIL_FROM needs SMTP_URL too.");
  return null;
}
