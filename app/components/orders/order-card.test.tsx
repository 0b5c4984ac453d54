import { NextIntlClientProvider } from "next-intl";
import { renderToStaticMarkup } from "react-dom/server";
import { expect, it } from "vitest";
import messages from "@/app/i18n/messages/en.json";
import { trainOffer } from "@/test/offers";
import { CurrencyContext } from "../cards/converted";
import { OrderCard } from "./order-card";
import { Amount, Totals } from "./totals";

const yuan = (units) => ({ amount: units * 100, currency: "CNY" });

function wordsOf(element) {
  const page = (
    <NextIntlClientProvider locale="en" messages={messages} timeZone="UTC">
      {element}
    </NextIntlClientProvider>
  );
  return renderToStaticMarkup(page)
    .replace(/(<[^>]+>)+/g, " ")
    .trim();
}

it("draws an order from a thread of release 0.1, which has no lines or balance", () => {
  const items = [{ offer: trainOffer(), count: 2, terms: [], termsText: "" }];
  const order = { id: "1", reference: "SV-KQXTRB", status: "held", total: yuan(142), items };
  expect(wordsOf(<OrderCard order={order} />)).toMatch(/SV-KQXTRB.*2 tickets Total ¥142/);
});

function totalsOf(status, total, { dueBy, ...sums }, more = {}) {
  const all = { charged: 0, fees: 0, paid: 0, refunded: 0, due: 0, dueNow: 0, ...sums };
  const balance = { ...Object.fromEntries(Object.entries(all).map(([name, units]) => [name, yuan(units)])), dueBy };
  return wordsOf(<Totals order={{ status, total: yuan(total), balance, ...more }} />);
}

it("shows a hold's deposit, and when the rest is due", () => {
  expect(totalsOf("held", 900, { charged: 900, due: 900, dueNow: 300, dueBy: "2027-04-24" })).toBe(
    "Total ¥900 Deposit, due once you confirm ¥300 Due by Sat, Apr 24, 2027 ¥600",
  );
});

it("shows what a change would leave to pay, with the payments and fees before it", () => {
  const replaces = { reference: "SV-B", fee: yuan(20), difference: yuan(-100) };
  expect(totalsOf("held", 300, { charged: 330, fees: 30, paid: 410, due: -80 }, { replaces })).toBe(
    "New price (¥100 less) ¥300 Fee for changing SV-B ¥20 Earlier fees ¥10 Charged in all ¥330 Paid ¥410 Refund after the change ¥80",
  );
});

it("shows a refund as owed and then as made, and asks nothing for a sample", () => {
  const canceled = { charged: 180, fees: 180, paid: 900 };
  expect(totalsOf("canceled", 900, { ...canceled, due: -720 })).toMatch(/Paid ¥900 Refund owed to you ¥720$/);
  expect(totalsOf("canceled", 900, { ...canceled, refunded: 720 })).toMatch(/Paid ¥900 Refunded ¥720$/);
  expect(totalsOf("confirmed", 900, { charged: 900, due: 900, dueNow: 900 }, { isSample: true })).toBe("Total ¥900");
});

it("gives a total in the traveller's currency too, and says which is charged", () => {
  const rates = { date: "2027-01-07", perEuro: { CNY: 8.4, USD: 1.2 } };
  const amount = <Amount label="Total" money={yuan(700)} isMain />;
  expect(wordsOf(<CurrencyContext value={{ currency: "USD", rates }}>{amount}</CurrencyContext>)).toBe(
    "Total ≈ at the reference rate of Thu, Jan 7; charged in CNY ¥700 ≈ $100",
  );
});
