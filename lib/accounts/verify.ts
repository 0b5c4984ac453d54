// An address is verified by a link that is mailed to it. Only alerts wait for that.

import { createEmailVerificationToken, isAPIError } from "better-auth/api";
import { countAttempt } from "@/lib/identity/auth/attempts";
import { currentMember, type Member } from "@/lib/identity/auth/operator";
import { refuse } from "@/lib/identity/auth/refusals";
import { authOf } from "@/lib/identity/auth/session";
import type { Locale } from "@/lib/platform/locale";
import { type Mail, sendMail } from "@/lib/platform/mail/send";
import { publicUrl } from "@/lib/platform/public-url";
import type { BaseRuntime } from "@/lib/platform/runtime";
import { readShop } from "@/lib/travel/shop";

const LINK_HOURS = 24;

const MAILS: Record<Locale, (link: string, shop: string) => Omit<Mail, "to">> = {
  zh: (link, shop) => ({
    subject: `验证你在${shop || "智途"}的邮箱`,
    text: `打开下面的链接验证邮箱，之后降价、余票和开售提醒也会发到这里。链接${LINK_HOURS}小时内有效。\n\n${link}\n\n如果不是你本人注册的，请忽略这封邮件。`,
  }),
  en: (link, shop) => ({
    subject: `Verify your email address for ${shop || "SmartVoyage"}`,
    text: `Open this link within ${LINK_HOURS} hours to verify your address, so that the alerts you set reach you here too.\n\n${link}\n\nIf you did not sign up, ignore this email.`,
  }),
};

/** Tells whether the mail server took it. Anyone can sign up with a stranger's address, so the mails to one are limited. */
export async function mailVerifyLink(
  runtime: BaseRuntime,
  { id, email }: Pick<Member, "id" | "email">,
  address: string | undefined,
  locale: Locale,
): Promise<boolean> {
  await countAttempt(runtime, { kind: "verifyMail", account: email, address });
  const token = await createEmailVerificationToken(runtime.secret, email, undefined, LINK_HOURS * 3600, { userId: id });
  // What follows the # reaches no server's log.
  const mail = MAILS[locale](
    `${publicUrl(runtime.config)}/verify-email#token=${token}`,
    (await readShop(runtime.db)).name,
  );
  return sendMail(runtime, { to: email, ...mail });
}

export async function mailVerifyLinkAgain(
  runtime: BaseRuntime,
  { headers, address }: { headers: Headers; address: string | undefined },
  locale: Locale,
): Promise<void> {
  const member = await currentMember(runtime, headers);
  if (!member) throw refuse.signedOut();
  if (!runtime.config.SMTP_URL) throw refuse.nothingToVerifyWith();
  if (!(await mailVerifyLink(runtime, member, address, locale))) throw refuse.mailFailed();
}

/** It signs nobody in. */
export async function verifyEmail(runtime: BaseRuntime, token: string): Promise<void> {
  await authOf(runtime)
    .api.verifyEmail({ query: { token } })
    .catch((error: unknown) => {
      throw isAPIError(error) ? refuse.staleLink() : error;
    });
}
