import type { Config } from "@/lib/platform/config";
import { messageOf } from "@/lib/platform/errors";
import { transportTo } from "@/lib/platform/mail/send";
import { mayContact } from "@/lib/platform/offline";
import { causeOf, examine, type Finding, fault, off } from "./finding";

const subject = { zh: "邮件", en: "mail" };

/** Connects to the mail server and signs in, but sends nothing. */
export function examineMail(config: Config): Finding | Promise<Finding> {
  const url = config.SMTP_URL;
  if (!url)
    return off(subject, {
      zh: "不发送邮件。设置 SMTP_URL 和 MAIL_FROM 即可发送。",
      en: "None is sent. Set SMTP_URL and MAIL_FROM.",
    });
  if (!mayContact(config, url))
    return off(subject, { zh: "OFFLINE=1 时不发送邮件。", en: "None is sent while OFFLINE=1." });
  return examine(subject, async () => {
    await (await transportTo(url)).verify().catch((error: unknown) => {
      throw fault({
        zh: `无法使用邮件服务器（${causeOf(error).zh}）。请检查 SMTP_URL。`,
        en: `The mail server cannot be used (${messageOf(error)}). Check SMTP_URL.`,
      });
    });
    return { zh: "邮件服务器接受了连接。", en: "The mail server takes the connection." };
  });
}
