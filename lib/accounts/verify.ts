// Verifies an email address by a link that is mailed to it. Only the alerts of watches need a verified address.

import { createEmailVerificationToken, isAPIError } from "better-auth/api";
import { countAttempt } from "@/lib/identity/auth/attempts";
import { currentMember, type Member } from "@/lib/identity/auth/operator";
import { authOf } from "@/lib/identity/auth/session";
import { refuse } from "@/lib/identity/auth/wording";
import type { Locale, Text } from "@/lib/platform/locale";
import { sendMail } from "@/lib/platform/mail/send";
import { publicUrl } from "@/lib/platform/public-url";
import type { BaseRuntime } from "@/lib/platform/runtime";
import { readShop } from "@/lib/travel/shop";

const LINK_HOURS = 24;

const verifyMail = (link: string, shop: string): Record<"subject" | "text", Text> => ({
  subject: { zh: `验证你在${shop || "智途"}的邮箱`, en: `Verify your email address for ${shop || "SmartVoyage"}` },
  text: {
    zh: `打开下面的链接验证邮箱，之后降价、余票和开售提醒也会发到这里。链接${LINK_HOURS}小时内有效。\n\n${link}\n\n如果不是你本人注册的，请忽略这封邮件。`,
    en: `Open this link within ${LINK_HOURS} hours to verify your address, so that the alerts you set reach you here too.\n\n${link}\n\nIf you did not sign up, ignore this email.`,
  },
});

/**
 * Mails the link, and tells whether the mail server took it. Limited, since anyone can sign up with a stranger's
 * address.
 */
export async function mailVerifyLink(
  runtime: BaseRuntime,
  { id, email }: Pick<Member, "id" | "email">,
  address: string | undefined,
  locale: Locale,
): Promise<boolean> {
  await countAttempt(runtime, { kind: "verifyMail", account: email, address });
  const token = await createEmailVerificationToken(runtime.secret, email, undefined, LINK_HOURS * 3600, { userId: id });
  // What follows the # reaches no server's log.
  const { subject, text } = verifyMail(
    `${publicUrl(runtime.config)}/verify-email#token=${token}`,
    (await readShop(runtime.db)).name,
  );
  return sendMail(runtime, { to: email, subject: subject[locale], text: text[locale] });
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

/** Marks the address in a mailed token as verified. It signs nobody in. */
export async function verifyEmail(runtime: BaseRuntime, token: string): Promise<void> {
  await authOf(runtime)
    .api.verifyEmail({ query: { token } })
    .catch((error: unknown) => {
      throw isAPIError(error) ? refuse.staleLink() : error;
    });
}
