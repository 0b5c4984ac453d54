import type { Transporter } from "nodemailer";
import type { outbox } from "@/db/schema/outbox";
import type { Config } from "../config";
import { messageOf } from "../errors";
import { mayContact } from "../offline";
import type { BaseRuntime } from "../runtime";

export interface Mail {
  /** One address. */
  to: string;
  subject: string;
  text: string;
}

export type MailFailure = NonNullable<typeof outbox.$inferSelect.failure>;

const TIMEOUT_MS = 20_000;

export async function transportTo(url: string): Promise<Transporter> {
  const { createTransport } = await import("nodemailer");
  const timeouts = { connectionTimeout: TIMEOUT_MS, greetingTimeout: TIMEOUT_MS, socketTimeout: TIMEOUT_MS };
  return createTransport({ url, ...timeouts });
}

export const canMail = (config: Config): boolean => Boolean(config.SMTP_URL && mayContact(config, config.SMTP_URL));

/**
 * Sends a mail at once, with no retry, and tells whether the server took it. This is for links that open an account,
 * which must not be stored and can be asked for again. All other mail goes through the outbox.
 */
export async function sendMail(runtime: BaseRuntime, mail: Mail): Promise<boolean> {
  const { config, log } = runtime;
  if (canMail(config)) return !(await deliver(runtime, mail));
  if (config.SMTP_URL) log.warn("mail was not sent, because OFFLINE is set");
  return false;
}

/** Sends plain text. A failure is logged and returned, never thrown. `id` lets a mailbox drop a duplicate. */
export async function deliver(
  { config, log }: BaseRuntime,
  { to, subject, text }: Mail,
  id?: string,
): Promise<MailFailure | undefined> {
  const { SMTP_URL: url = "", MAIL_FROM: from } = config;
  const messageId = id && `<${id}@${from?.match(/@([\w.-]+)>?\s*$/)?.[1] ?? "localhost"}>`;
  try {
    const transport = await transportTo(url);
    // Given as an object, an address cannot be read as a list of several.
    await transport.sendMail({ from, to: { name: "", address: to }, subject, text, messageId });
    return undefined;
  } catch (error) {
    log.warn({ cause: messageOf(error) }, "mail was not sent");
    return failureOf(error as SmtpError);
  }
}

interface SmtpError {
  code?: string;
  command?: string;
  responseCode?: number;
}

function failureOf({ code, command, responseCode = 500 }: SmtpError): MailFailure {
  if (code === "EAUTH" || responseCode === 530) return "signIn";
  if (code !== "EENVELOPE" && code !== "EMESSAGE") return "unreachable";
  if (responseCode < 500) return "busy";
  return command === "MAIL FROM" ? "sender" : "refused";
}
