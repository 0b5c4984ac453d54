// The short mails about an order's money.
import { eq } from "drizzle-orm";
import { user } from "@/db/schema/auth";
import type { Locale, Text } from "@/lib/platform/locale";
import { type QueuedMail, queueMail } from "@/lib/platform/mail/outbox";
import { canMail } from "@/lib/platform/mail/send";
import { formatMoney } from "@/lib/platform/money";
import { publicUrl } from "@/lib/platform/public-url";
import type { BaseRuntime } from "@/lib/platform/runtime";
import { readShop } from "../../shop";
import { isByPhone, type OrderRow } from "../row";

const NEWS = {
  received: (order: string, sum: string): Text => ({
    zh: `订单 ${order} 已收到付款${sum}`,
    en: `We have received ${sum} for order ${order}`,
  }),
  notFound: (order: string, sum: string): Text => ({
    zh: `订单 ${order} 未查到你的${sum}付款`,
    en: `We could not find your payment of ${sum} for order ${order}`,
  }),
  refunded: (order: string, sum: string): Text => ({
    zh: `订单 ${order} 已退款${sum}`,
    en: `${sum} has been refunded for order ${order}`,
  }),
  lapsed: (order: string): Text => ({
    zh: `订单 ${order} 逾期未付款，已失效`,
    en: `Order ${order} was not paid in time, and has lapsed`,
  }),
  claimed: (order: string, sum: string): Text => ({
    zh: `请核对订单 ${order} 的${sum}付款`,
    en: `Please check a payment of ${sum} for order ${order}`,
  }),
  overpaid: (order: string, sum: string): Text => ({
    zh: `订单 ${order} 收到付款后，有${sum}需要退还`,
    en: `A payment has left ${sum} to refund on order ${order}`,
  }),
  refundFailed: (order: string, sum: string): Text => ({
    zh: `订单 ${order} 的${sum}退款失败，仍需退还`,
    en: `A refund of ${sum} for order ${order} failed, and is owed again`,
  }),
};
const FOR_THE_DESK: (keyof typeof NEWS)[] = ["claimed", "overpaid", "refundFailed"];

export const pageOf = ({ config }: BaseRuntime, { id }: { id: string }): string => `${publicUrl(config)}/trips/${id}`;

/** The traveller's page for an order. A phone booking has none, since no account owns it. */
export const ownPageOf = (runtime: BaseRuntime, row: OrderRow): string | undefined =>
  isByPhone(row) ? undefined : pageOf(runtime, row);

export const deskPageOf = ({ config }: BaseRuntime, { reference }: OrderRow): string =>
  `${publicUrl(config)}/admin/orders?q=${reference}`;

/** The shop's name, and how to reach it. */
export async function signatureOf({ db }: BaseRuntime, locale: Locale): Promise<string> {
  const { name, phone, email, wechat } = await readShop(db);
  return [name, phone, email, wechat && { zh: `微信：${wechat}`, en: `WeChat: ${wechat}` }[locale]]
    .filter(Boolean)
    .join("\n");
}

/** Queues a message for every operator. */
export async function mailOperators(runtime: BaseRuntime, message: Omit<QueuedMail, "to">): Promise<void> {
  const operators = await runtime.db.select({ email: user.email }).from(user).where(eq(user.role, "operator"));
  await queueMail(runtime, ...operators.map(({ email }) => ({ ...message, to: email })));
}

/** Queues a mail about money, to the desk or to the traveller. `db` must be the transaction that makes the change. */
export async function mailMoneyNews(
  runtime: BaseRuntime,
  row: OrderRow,
  news: keyof typeof NEWS,
  amount = 0,
  why?: string,
): Promise<void> {
  if (!canMail(runtime.config)) return;
  const { reference, currency, locale, userId, email: to } = row;
  const subject = NEWS[news](reference, formatMoney({ amount, currency }, locale))[locale];
  const ending = (...last: (string | undefined)[]): string => [subject, why, ...last].filter(Boolean).join("\n\n");
  if (FOR_THE_DESK.includes(news)) {
    const text = ending(deskPageOf(runtime, row));
    await mailOperators(runtime, { userId, subject, text });
  } else if (to) {
    await queueMail(runtime, {
      userId,
      to,
      subject,
      text: ending(ownPageOf(runtime, row), await signatureOf(runtime, locale)),
    });
  }
}
