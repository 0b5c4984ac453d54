import { expect, it, vi } from "vitest";
import { sendMail } from "@/lib/platform/mail/send";
import { updateShop } from "@/lib/travel/shop";
import { PEOPLE, train, useShop } from "@/test/booking";
import { mailServer } from "@/test/smtp";
import { confirmOrder } from "./index";

const shop = useShop();
const PATIENCE = { timeout: 20_000 };

async function withMail(options) {
  const { inbox, settings } = await mailServer(options);
  shop.configure(settings);
  return inbox;
}

/** Mail that was sent before this has had as long to arrive. */
const flush = () => sendMail(shop.runtime, { to: "last@example.com", subject: "Last", text: "Last" });

it("mails the traveller and the operators once, in the order's language, with no document number", async () => {
  const inbox = await withMail();
  const [me, operator] = [
    await shop.person({ email: "me@example.com" }),
    await shop.operator({ email: "desk@example.com" }),
  ];
  await updateShop(shop.runtime, operator, { name: "远方旅行社", paymentInstructions: "请到柜台付款" });
  const order = await shop.book(me, (await shop.sell(train()))(), {}, "zh");
  await confirmOrder(shop.runtime, me, order.id);
  await vi.waitUntil(() => inbox.length >= 2, PATIENCE);
  await flush();

  const bodies = Object.fromEntries(inbox.map(({ to, body }) => [to, body]));
  expect(inbox).toHaveLength(3);
  expect(bodies["me@example.com"]).toMatch(
    /已确认.*G1 杭州东 → 宁波 二等座.*2027-01-20 09:00.*¥100.*请到柜台付款.*远方旅行社/s,
  );
  expect(bodies["desk@example.com"]).toMatch(/林小雨.*me@example.com/s);
  expect(JSON.stringify(inbox)).not.toContain(PEOPLE[0].document);
});

it("mails a sample order only to its account's own address, as a sample", async () => {
  const inbox = await withMail();
  const [seat] = [(await shop.sell(train(), "sample"))(), await shop.operator()];
  for (const actor of [await shop.guest(), await shop.person({ email: "me@example.com" })]) {
    const { id } = await shop.hold(actor, seat, { travellers: [PEOPLE[0]] });
    await confirmOrder(shop.runtime, actor, id, { contact: { email: "stranger@example.com" } });
  }
  await vi.waitUntil(() => inbox.length >= 1, PATIENCE);
  await flush();
  expect(inbox.map(({ to }) => to)).toEqual([["me@example.com"], ["last@example.com"]]);
  expect(inbox[0].body).toContain("SAMPLE – not a ticket");
});

it("confirms an order while the mail server says nothing", async () => {
  const onConnect = vi.fn();
  await withMail({ onConnect });
  expect((await shop.book(await shop.person(), (await shop.sell(train()))())).status).toBe("confirmed");
  await vi.waitUntil(() => onConnect.mock.calls.length > 0, PATIENCE);
});
