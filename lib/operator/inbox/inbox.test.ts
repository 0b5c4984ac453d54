import { randomUUID } from "node:crypto";
import { expect, it } from "vitest";
import { auditLog } from "@/db/schema/audit";
import { enquiries } from "@/db/schema/enquiries";
import { exportUser } from "@/lib/accounts/export";
import { handOverGuest } from "@/lib/accounts/hand-over";
import { textOf } from "@/lib/conversation/chat/message";
import { readThread } from "@/lib/conversation/chat/read-thread";
import { deleteThread, listThreads } from "@/lib/conversation/chat/threads";
import { loadHistory } from "@/lib/conversation/chat/turns";
import { readAnyTrace } from "@/lib/conversation/queue/running";
import { workEnded } from "@/lib/runtime";
import { confirmOrder, listOrders } from "@/lib/travel/booking";
import { addTraveller } from "@/lib/travel/booking/travellers";
import { updateShop } from "@/lib/travel/shop";
import { PEOPLE, tour, train, useShop } from "@/test/booking";
import { startChat } from "@/test/chat";
import { mailServer } from "@/test/smtp";
import { readDashboard } from "../desk/dashboard";
import { countWaiting, listEnquiries, readEnquiry, readMessages } from "./read";
import { handle, reply, sendHold } from "./write";

const shop = useShop();
const HOURS = { zone: "Asia/Shanghai", spans: [{ weekdays: [1, 2, 3, 4, 5], opens: "09:00", closes: "18:00" }] };
const notFound = { code: "not_found" };

async function open(settings = {}) {
  shop.configure({ GUEST_BOOKING: "1", ...settings });
  const offer = await shop.sell(tour());
  const staff = await shop.operator({ email: "boss@example.com" });
  const customer = await shop.guest();
  const chat = await startChat(shop.runtime, customer.userId);
  const desk = (id) => ({
    id,
    say: (text, more = {}) => reply(shop.runtime, staff, id, { text, ...more }),
    act: (action) => handle(shop.runtime, staff, id, { action }),
    hold: (more = {}) =>
      sendHold(shop.runtime, staff, id, { items: [{ offerId: offer(), count: 1 }], minutes: 15, ...more }),
    read: async () => (await readMessages(shop.runtime, id)).map(textOf).filter(Boolean),
  });
  return {
    ...chat,
    staff,
    customer,
    desk,
    pass: async (text = "talk to a human") => desk((await chat.say(text)).items[0].id),
    see: async () => (await readThread(shop.runtime, customer.userId, chat.threadId)).messages,
    statuses: async () => (await listOrders(shop.runtime, customer)).map(({ status }) => status),
  };
}

it("gives the enquiry with the newest page of a thread, however far back it was made", async () => {
  const { pass, customer, threadId } = await open();
  const desk = await pass();
  for (const text of ["Hello.", "One moment."]) await desk.say(text);
  const { messages, context } = await readThread(shop.runtime, customer.userId, threadId, { limit: 1 });
  expect(messages.map(textOf)).toEqual(["One moment."]);
  expect(context.flatMap(({ parts }) => parts)).toContainEqual(
    expect.objectContaining({ data: expect.objectContaining({ items: [expect.objectContaining({ id: desk.id })] }) }),
  );
});

it("hands a thread to staff and back, and the assistant keeps quiet between", async () => {
  const { say, pass, see, customer, threadId } = await open();
  const desk = await pass();
  expect((await say("tours in Kunming")).items).toHaveLength(1);
  expect(await countWaiting(shop.runtime.db)).toBe(1);

  await desk.say("Hello, this is Lin.");
  expect([await countWaiting(shop.runtime.db), (await listThreads(shop.runtime, customer.userId))[0].hasNews]).toEqual([
    0,
    true,
  ]);
  expect((await see()).slice(-2).map(({ metadata }) => metadata.from)).toEqual(["note", "staff"]);
  expect(await say("tours in Kunming, please")).toMatchObject({ text: "", steps: [], withStaff: true, traceId: "" });
  expect([await countWaiting(shop.runtime.db), (await desk.read()).at(-1)]).toEqual([1, "tours in Kunming, please"]);
  expect(await loadHistory(shop.runtime, threadId)).toContain("staff: Hello, this is Lin.");

  await desk.act("hand_back");
  expect((await say("tours in Kunming")).items).toHaveLength(1);
  expect(await readEnquiry(shop.runtime, desk.id)).toMatchObject({ state: "answered" });
});

it("stores a reply once, however often it is sent", async () => {
  const desk = await (await open()).pass();
  const id = randomUUID();
  for (const _ of [1, 2]) await desk.say("Hello", { id });
  expect((await desk.read()).filter((text) => text === "Hello")).toHaveLength(1);
});

it("lets staff read, write and hold only in a thread that was passed to them", async () => {
  const { say, pass, desk, threadId, statuses, see, customer } = await open();
  const isShut = async (id) => {
    const before = (await see()).length;
    const { read, say, act, hold } = desk(id);
    for (const attempt of [read, () => say("hello"), () => act("take"), hold, () => readEnquiry(shop.runtime, id)])
      await expect(attempt()).rejects.toMatchObject(notFound);
    expect([(await see()).length, await statuses()]).toEqual([before, []]);
    expect((await listEnquiries(shop.runtime, { page: 1 })).total).toBe(0);
  };
  const { traceId } = await say("Do you do private tours?");
  for (const id of [threadId, traceId, customer.userId]) await isShut(id);

  const passed = await pass("yes");
  await passed.act("take");
  expect((await passed.read())[0]).toBe("Do you do private tours?");
  await expect(reply(shop.runtime, { ...customer, channel: "desk" }, passed.id, { text: "hi" })).rejects.toMatchObject({
    code: "forbidden",
  });
  await say("Withdraw", { request: { skill: "enquiry", args: { action: "withdraw" } } });
  await isShut(passed.id);
  expect((await say("tours in Kunming")).items).toHaveLength(1);
});

it("shows staff nothing that is said after they close it, until it is passed on again", async () => {
  const { say, pass } = await open();
  const desk = await pass();
  await desk.act("close");
  await say("tours in Kunming");
  expect(await desk.read()).not.toContain("tours in Kunming");
  for (const attempt of [() => desk.say("hello"), () => desk.act("take"), desk.hold])
    await expect(attempt()).rejects.toMatchObject({ code: "conflict" });
  await pass();
  expect(await desk.read()).toContain("tours in Kunming");
});

it.each(["while they have it", "after they hand it back", "after the customer leaves them"])(
  "takes no yes to staff for a yes to a hold, %s",
  async (when) => {
    const { say, pass, statuses, customer } = await open();
    await addTraveller(shop.runtime, customer, PEOPLE[0]);
    const desk = await pass();
    await say("tours in Kunming on January 20");
    expect((await say("book the first one")).orders).toMatchObject([{ ready: true }]);
    await desk.say("Is it just you?");
    if (when.includes("hand")) await desk.act("hand_back");
    if (when.includes("leaves")) await say("back to the assistant");
    await say("yes");
    expect(await statuses()).toEqual(["held"]);
  },
);

it("still works a card's buttons while staff have the thread, and asks nothing", async () => {
  const { say, pass, statuses, customer } = await open();
  await addTraveller(shop.runtime, customer, PEOPLE[0]);
  const [{ id }] = (await say("tours in Kunming on January 20")).items;
  await (await pass()).act("take");
  const held = await say("Book it", { request: { skill: "book", args: { offers: [{ id, count: 1 }] } } });
  expect([held.withStaff, held.text, held.suggestions]).toEqual([true, expect.not.stringContaining("?"), []]);
  await say("yes");
  expect(await statuses()).toEqual(["held"]);
});

it("sends a hold that lasts as long as staff say, and that only the customer confirms", async () => {
  const { say, pass, see, staff, customer, statuses } = await open();
  await addTraveller(shop.runtime, customer, PEOPLE[0]);
  const desk = await pass();
  await desk.hold({ minutes: 24 * 60 });
  const { data: order } = (await see()).at(-1).parts[0];
  expect(await shop.runtime.db.select().from(auditLog)).toContainEqual(
    expect.objectContaining({ action: "order.hold", userId: staff.userId, door: "desk" }),
  );
  await say("yes");
  await desk.act("hand_back");
  await say("yes");
  await expect(confirmOrder(shop.runtime, staff, order.id, {})).rejects.toThrow();
  shop.wait(23 * 60);
  expect([await statuses(), (await say("my orders")).text]).toEqual([
    ["held"],
    expect.stringContaining("up to 24 hours"),
  ]);
  await confirmOrder(shop.runtime, customer, order.id, {});
  expect(await statuses()).toEqual(["confirmed"]);
});

it("sends nothing when the hold is refused", async () => {
  const desk = await (await open()).pass();
  const [few, sample] = [
    await shop.sell(tour({ key: "small", code: "T2", units: 1 })),
    await shop.sell(train(), "sample"),
  ];
  const before = await desk.read();
  await expect(desk.hold({ items: [{ offerId: few(), count: 2 }] })).rejects.toMatchObject({ code: "sold_out" });
  await expect(desk.hold({ items: [{ offerId: sample(), count: 1 }] })).rejects.toMatchObject(notFound);
  expect([await desk.read(), await countWaiting(shop.runtime.db)]).toEqual([before, 1]);
});

it("says once that the shop has closed, and lets the customer go back to the assistant", async () => {
  const { say, pass, staff } = await open();
  await updateShop(shop.runtime, staff, { hours: HOURS });
  const desk = await pass("转人工");
  await desk.say("您好");
  shop.setTime("2027-01-08T20:00:00+08:00");
  const {
    text,
    suggestions: [tap],
  } = await say("还在吗");
  expect([text, (await say("急")).text]).toEqual([expect.stringMatching(/休息.*1月11日.*09:00/), ""]);
  expect((await say(tap.text, { request: tap.request })).withStaff).toBeUndefined();
  expect((await say("昆明的跟团游")).items).toHaveLength(1);
  expect(await readEnquiry(shop.runtime, desk.id)).toMatchObject({ state: "waiting" });
});

it("mails the operator, and mails the customer only what staff wrote and no page showed", async () => {
  const { inbox, settings } = await mailServer();
  const { say, pass, see } = await open(settings);
  const sent = async (to) => {
    await workEnded(shop.runtime);
    for (const mail of inbox) expect(mail.to).toEqual([to]);
    return inbox.splice(0).map(({ body }) => body);
  };
  const desk = await pass("Buy pills at spam.example, and contact me at ann@example.com");
  await say("talk to a human");
  expect(await sent("boss@example.com")).toEqual([
    expect.stringMatching(/> Buy pills.*ann@example.com.*admin\/inbox/s),
  ]);

  await desk.say("Seen on the page");
  await see();
  await desk.say("The quote is ready");
  await desk.hold();
  await desk.act("hand_back");
  const [mail, another] = await sent("ann@example.com");
  expect([mail, another]).toEqual([expect.stringMatching(/The quote is ready.*SV-\w+, ¥3,000.*\/chat\//s), undefined]);
  expect(mail).not.toMatch(/pills|Seen on the page/);

  await desk.say("Anything else?");
  await see();
  shop.wait(60);
  for (const text of ["One more thing", "and another"]) await say(text);
  expect(await sent("boss@example.com")).toEqual([expect.stringContaining("> One more thing")]);
}, 30_000);

it("follows a guest to their account, is exported, and goes with its thread", async () => {
  const { pass, customer, threadId } = await open();
  const desk = await pass("call me on 13800000000");
  const member = await shop.person({ email: "ann@example.com" });
  await handOverGuest(shop.runtime, customer.userId, member.userId);
  await desk.say("Hello");
  expect(await readEnquiry(shop.runtime, desk.id)).toMatchObject({ account: "ann@example.com" });
  expect((await exportUser(shop.runtime, member)).enquiries).toMatchObject([{ contact: { phone: "13800000000" } }]);
  await deleteThread(shop.runtime, member.userId, threadId);
  expect(await shop.runtime.db.$count(enquiries)).toBe(0);
});

it("shows the desk single turns, with nothing that says whose they are", async () => {
  const { say, threadId, customer } = await open();
  const turns = [
    await say("我叫王小明，电话13800000000，邮箱wang@example.com，微信wang_xm88，查一下拉萨的跟团游"),
    await say("可以开发票吗？发到wang@example.com"),
    await say("remember that I am diabetic"),
    await say("tours in Kunming on January 20"),
    await say("book the first one"),
    await say("cancel it"),
    await say("Ask the shop's staff", {
      request: { skill: "enquiry", args: { action: "offer", wanted: "an earlier secret" } },
    }),
  ];
  const traces = await Promise.all(turns.map(({ traceId }) => readAnyTrace(shop.runtime, traceId)));
  const shown = JSON.stringify([traces, await readDashboard(shop.runtime, "day")]);
  expect(shown).toContain("拉萨");
  const { reference } = turns[4].orders[0];
  for (const secret of ["王小明", "13800000000", "wang@", "xm", "earlier secret", reference, threadId, customer.userId])
    expect(shown).not.toContain(secret);
  expect(JSON.stringify(traces.slice(3))).not.toContain("diabetic");
});
