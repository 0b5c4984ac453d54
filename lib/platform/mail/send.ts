import type { Transporter } from "nodemailer";
import { messageOf } from "../errors";
import { mayContact } from "../offline";
import type { BaseRuntime } from "../runtime";

export interface Mail {
  /** One address. */
  to: string;
  subject: string;
  text: string;
}

const TIMEOUT_MS = 20_000;

export async function transportTo(url: string): Promise<Transporter> {
  const { createTransport } = await import("nodemailer");
  const timeouts = { connectionTimeout: TIMEOUT_MS, greetingTimeout: TIMEOUT_MS, socketTimeout: TIMEOUT_MS };
  return createTransport({ url, ...timeouts });
}

/** Sends plain text, and tells whether the server took it. A failure is logged, never thrown. */
export async function sendMail({ config, log }: BaseRuntime, { to, subject, text }: Mail): Promise<boolean> {
  const { SMTP_URL: url, MAIL_FROM: from } = config;
  if (!url) return false;
  if (!mayContact(config, url)) {
    log.warn("mail was not sent, because OFFLINE is set");
    return false;
  }
  try {
    const transport = await transportTo(url);
    // Given as an object, an address cannot be read as a list of several.
    await transport.sendMail({ from, to: { name: "", address: to }, subject, text });
    return true;
  } catch (error) {
    log.warn({ cause: messageOf(error) }, "mail was not sent");
    return false;
  }
}
