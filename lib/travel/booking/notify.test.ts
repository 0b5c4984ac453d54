import { expect, it, vi } from "vitest";
import { sendMail } from "@/lib/platform/mail/send";
import { workEnded } from "@/lib/runtime";
import { updateShop } from "@/lib/travel/shop";
import { PEOPLE, train, useShop } from "@/test/booking";
import { mailServer } from "@/test/smtp";
import { cancelOrder, confirmOrder, holdChange, markPaid } from "./index";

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

it("mails every change and cancellation, by whoever, and tells the operators of those that they did not make", async () => {
  const inbox = await withMail();
  const [me, operator] = [
    await shop.person({ email: "me@example.com" }),
    await shop.operator({ email: "desk@example.com" }),
  ];
  const seat = await shop.sell(train());
  const first = await shop.book(me, { [seat()]: 3 }, {}, "zh");
  const { id } = await holdChange(shop.runtime, me, first.id, { date: "2027-01-21" }, "zh");
  await confirmOrder(shop.runtime, me, id);
  await markPaid(shop.runtime, operator, id);
  await workEnded(shop.runtime);
  shop.setTime("2027-01-21T08:00:00+08:00");
  await cancelOrder(shop.runtime, { ...me, channel: "chat" }, id, { lines: ["1.2"] }, "en");
  for (const _ of [1, 2]) await cancelOrder(shop.runtime, operator, id, {}, "en", "列车停运");
  await cancelOrder(shop.runtime, me, (await shop.hold(me, seat({ date: "2027-01-22" }))).id);
  await workEnded(shop.runtime);

  const to = (address) => inbox.filter((mail) => mail.to[0] === address).map(({ body }) => body);
  expect(to("me@example.com").slice(1)).toEqual([
    expect.stringMatching(new RegExp(`${first.reference} 已改签.*2027-01-21`, "s")),
    expect.stringMatching(/已部分取消.*Omar Haddad.*取消手续费：¥20.*其余部分不变.*林小雨、赵一鸣.*退还：¥80/s),
    expect.stringMatching(/已取消.*列车停运.*不收手续费.*退还：¥280/s),
  ]);
  expect(to("desk@example.com").slice(1)).toEqual([
    expect.stringContaining("取代订单"),
    expect.stringContaining("待退：¥80"),
  ]);
});
