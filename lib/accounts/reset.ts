import { randomBytes, randomUUID } from "node:crypto";
import { hashPassword } from "better-auth/crypto";
import { and, eq, gt, lte } from "drizzle-orm";
import { user, verification } from "@/db/schema/auth";
import { recordWrite } from "@/lib/identity/audit/record";
import { clearAttempts, countAttempt } from "@/lib/identity/auth/attempts";
import type { PasswordReset } from "@/lib/identity/auth/credentials";
import { setPassword } from "@/lib/identity/auth/set-password";
import { refuse } from "@/lib/identity/auth/wording";
import { keyedDigest } from "@/lib/identity/privacy/keys";
import type { Locale, Text } from "@/lib/platform/locale";
import { sendMail } from "@/lib/platform/mail/send";
import { publicUrl } from "@/lib/platform/public-url";
import type { BaseRuntime } from "@/lib/platform/runtime";
import { minutes } from "@/lib/platform/time";
import { readShop } from "@/lib/travel/shop";
import { type Caller, signIn } from "./account";

const LINK_MINUTES = 60;

const resetMail = (link: string, shop: string): Record<"subject" | "text", Text> => ({
  subject: { zh: `重设${shop || "智途"}账号的密码`, en: `Reset your ${shop || "SmartVoyage"} password` },
  text: {
    zh: `打开下面的链接设置新密码。链接${LINK_MINUTES}分钟内有效，只能使用一次。\n\n${link}\n\n如果不是你本人申请的，请忽略这封邮件，密码不会改变。`,
    en: `Open this link to choose a new password. It works once, within ${LINK_MINUTES} minutes.\n\n${link}\n\nIf you did not ask for it, ignore this email and your password stays as it is.`,
  },
});

/**
 * Mails a link to reset the password. An address with no account gets no mail, but the caller sees no refusal either.
 */
export async function mailResetLink(
  runtime: BaseRuntime,
  caller: Caller,
  email: string,
  locale: Locale,
): Promise<void> {
  const { config, db, secret } = runtime;
  if (!config.SMTP_URL) throw refuse.noMail();
  await countAttempt(runtime, { kind: "resetMail", account: email, address: caller.address });
  const [owner] = await db.select({ id: user.id }).from(user).where(eq(user.email, email));
  if (!owner) return;

  const token = randomBytes(24).toString("base64url");
  await db.delete(verification).where(lte(verification.expiresAt, runtime.now()));
  await db.insert(verification).values({
    id: randomUUID(),
    identifier: keyedDigest(secret, "token", token),
    value: owner.id,
    expiresAt: new Date(runtime.now().getTime() + minutes(LINK_MINUTES)),
  });
  // What follows the # reaches no server's log.
  const { subject, text } = resetMail(
    `${publicUrl(config)}/reset-password#token=${token}`,
    (await readShop(runtime.db)).name,
  );
  if (!(await sendMail(runtime, { to: email, subject: subject[locale], text: text[locale] })))
    throw refuse.mailFailed();
}

/** Sets the password, and signs the caller in with it. */
export async function resetPassword(runtime: BaseRuntime, caller: Caller, reset: PasswordReset): Promise<string[]> {
  const isLive = and(
    eq(verification.identifier, keyedDigest(runtime.secret, "token", reset.token)),
    gt(verification.expiresAt, runtime.now()),
  );
  // Hashing is slow on purpose, so a wrong token is turned away before it.
  if (!(await runtime.db.$count(verification, isLive))) throw refuse.staleLink();
  const hash = await hashPassword(reset.password);
  const email = await runtime.db.transaction(async (tx) => {
    const [link] = await tx.delete(verification).where(isLive).returning();
    const [owner] = link ? await tx.select().from(user).where(eq(user.id, link.value)).for("no key update") : [];
    if (!owner) throw refuse.staleLink();
    await setPassword(tx, owner.id, hash);
    // The link was mailed, so it proves the address too.
    await tx.update(user).set({ emailVerified: true }).where(eq(user.id, owner.id));
    const entry = { action: "account.reset", subject: owner.id };
    await recordWrite(tx, runtime.now(), { userId: owner.id, channel: "web" }, entry);
    return owner.email;
  });
  await clearAttempts(runtime, email);
  return signIn(runtime, caller, { email, password: reset.password });
}
