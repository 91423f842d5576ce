/** What nodemailer adds to its errors. */
type SmtpError = { code?: string; command?: string; responseCode?: number; response?: string };

const NO_SUCH_MAILBOX = [550, 551, 553];
// The same codes also turn away a sender who may not relay, which says nothing of the mailbox.
const SENDER_AT_FAULT = /\b5\.7\.\d|\b5\.1\.[78]\b|relay|sender|authenticat/i;

const partsOf = (error: unknown): SmtpError => (error instanceof Error ? (error as SmtpError) : {});

/** The server answered, and turned down this recipient. Mail to others may still go. */
export function isAboutRecipient(error: unknown): boolean {
  return partsOf(error).command === "RCPT TO";
}

/** The server says that the address takes no mail, so trying again is of no use. */
export function isDeadAddress(error: unknown): boolean {
  const { responseCode = 0, response = "" } = partsOf(error);
  return isAboutRecipient(error) && NO_SUCH_MAILBOX.includes(responseCode) && !SENDER_AT_FAULT.test(response);
}

function causeOf(error: unknown): string {
  const { code, command } = partsOf(error);
  const message = error instanceof Error ? error.message : "";
  if (code === "EAUTH") return "the server refused the user name and password in SMTP_URL";
  if (/certificate/i.test(message))
    return "the server's certificate is not trusted (NODE_EXTRA_CA_CERTS adds an authority)";
  if (code === "ETLS" || /\b(SSL|TLS)\b/.test(message))
    return "TLS could not be set up (check smtp:// or smtps:// in SMTP_URL, and PERTO_SMTP_TLS)";
  if (command === "MAIL FROM") return "the server refused PERTO_MAIL_FROM, or wants a login in SMTP_URL";
  if (isAboutRecipient(error)) return "the server refused the recipient";
  if (code === "EMESSAGE") return "the server refused the message";
  return "the server at SMTP_URL could not be reached, or did not answer in time";
}

/** For the log. The server's own words are left out, since they may quote an address or the login. */
export function describeFailure(error: unknown): { error: unknown; cause: string; reply?: number } {
  return { error, cause: causeOf(error), reply: partsOf(error).responseCode };
}
