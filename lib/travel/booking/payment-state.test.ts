import { expect, it } from "vitest";
import { paymentStateOf } from "./payment-state";

function orderWith(status, { charged, paid = 0, refunded = 0, later = 0, isSample = false }) {
  const due = charged - paid + refunded;
  const sums = { charged, paid, refunded, due, dueNow: Math.max(0, due - later), fees: 0 };
  const balance = Object.entries(sums).map(([name, amount]) => [name, { amount, currency: "CNY" }]);
  return { status, isSample, balance: Object.fromEntries(balance) };
}

it.each([
  ["held", { charged: 900, paid: 500 }, undefined],
  ["confirmed", { charged: 900, isSample: true }, undefined],
  ["confirmed", { charged: 900, later: 600 }, "unpaid"],
  ["requested", { charged: 900 }, "unpaid"],
  ["confirmed", { charged: 900, paid: 300, later: 600 }, "depositPaid"],
  ["confirmed", { charged: 900, paid: 200, later: 600 }, "partPaid"],
  ["confirmed", { charged: 900, paid: 900, refunded: 400 }, "partPaid"],
  ["confirmed", { charged: 900, paid: 900 }, "paid"],
  ["confirmed", { charged: 500, paid: 900 }, "refundOwed"],
  ["confirmed", { charged: 500, paid: 900, refunded: 400 }, "paid"],
  ["canceled", { charged: 0 }, undefined],
  ["canceled", { charged: 180 }, "feeDue"],
  ["canceled", { charged: 180, paid: 180 }, "paid"],
  ["canceled", { charged: 180, paid: 900 }, "refundOwed"],
  ["canceled", { charged: 180, paid: 900, refunded: 720 }, "refunded"],
  ["expired", { charged: 0, paid: 900 }, "refundOwed"],
])("a %s order with %o is %s", (status, sums, state) => {
  expect(paymentStateOf(orderWith(status, sums))).toBe(state);
});
