import { eq } from "drizzle-orm";
import { user } from "@/db/schema/auth";
import { emailOf, type Owner } from "@/lib/identity/auth/owner";
import type { Locale } from "@/lib/platform/locale";
import { sendMail } from "@/lib/platform/mail/send";
import { formatMoney } from "@/lib/platform/money";
import type { BaseRuntime } from "@/lib/platform/runtime";
import { readShop } from "@/lib/travel/shop";
import type { Order } from "./order";
import { presentOrder } from "./present";
import type { OrderRow } from "./row";
import { headingOf, particularsOf, WORDING } from "./wording";

/** Mails a newly confirmed order to its traveller and to the operators. It never throws, so nobody need wait for it. */
export async function announceOrder(runtime: BaseRuntime, row: OrderRow, owner?: Owner): Promise<void> {
  if (!runtime.config.SMTP_URL) return;
  try {
    const order = await presentOrder(runtime, row);
    // Anyone can confirm the sample, so it must not be a way to send mail to strangers.
    const to = order.isSample ? owner && emailOf(owner) : order.contact.email;
    await Promise.all([
      to && tellTraveller(runtime, to, order, row.locale),
      order.isSample || order.supplier?.state === "issued" || tellOperators(runtime, order, row.locale),
    ]);
  } catch (err) {
    runtime.log.warn({ err, order: row.id }, "an order's mail was not sent");
  }
}

async function tellTraveller(runtime: BaseRuntime, to: string, order: Order, locale: Locale): Promise<void> {
  const words = WORDING[locale];
  const { name } = await readShop(runtime.db);
  const subject =
    (order.isSample ? `[${words.sample}] ` : "") +
    words[order.status === "requested" ? "requested" : "confirmed"](order.reference);
  const paragraphs = [subject, ...describeOrder(order, locale), words.noPayment, order.paymentInstructions, name];
  await sendMail(runtime, { to, subject, text: paragraphs.filter(Boolean).join("\n\n") });
}

async function tellOperators(runtime: BaseRuntime, order: Order, locale: Locale): Promise<void> {
  const words = WORDING[locale];
  const operators = await runtime.db.select({ email: user.email }).from(user).where(eq(user.role, "operator"));
  const contact = words.contact([order.contact.phone, order.contact.email].flatMap((way) => way ?? []));
  const message = {
    subject: words.newOrder(order.reference),
    text: [...describeOrder(order, locale), contact].join("\n\n"),
  };
  await Promise.all(operators.map(({ email }) => sendMail(runtime, { ...message, to: email })));
}

function describeOrder(order: Order, locale: Locale): string[] {
  const { items, total, travellers, replaces, supplier } = order;
  const words = WORDING[locale];
  const summary = [words.total(formatMoney(total, locale)), words.travellers(travellers.map(({ name }) => name))];
  if (supplier?.bookingReference) summary.push(words.airlineReference(supplier.bookingReference));
  if (replaces) {
    const { reference, fee, difference } = replaces;
    summary.push(words.replaces(reference, formatMoney(fee, locale), formatMoney(difference, locale)));
  }
  const lines = items.flatMap(({ offer, count }, at) =>
    count === 0 ? [] : [headingOf(offer, locale), ...particularsOf(order, at, locale)].join("\n"),
  );
  return [...lines, words.localTimes, summary.join("\n")];
}
