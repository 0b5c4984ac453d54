import { eq } from "drizzle-orm";
import { describe, expect, it } from "vitest";
import { user } from "@/db/schema/auth";
import { threads } from "@/db/schema/chat";
import { watches } from "@/db/schema/watches";
import { purgeGuests } from "@/lib/accounts/clean-up";
import { exportUser } from "@/lib/accounts/export";
import { handOverGuest } from "@/lib/accounts/hand-over";
import { textOf } from "@/lib/conversation/chat/message";
import { readThread } from "@/lib/conversation/chat/read-thread";
import { deleteThread, listThreads } from "@/lib/conversation/chat/threads";
import { checkWatches } from "@/lib/conversation/watches/check";
import { listWatches, MAX_WATCHES, readWatches } from "@/lib/conversation/watches/store";
import { tell } from "@/lib/conversation/watches/tell";
import { runPeriodicJobs } from "@/lib/periodic";
import { addTraveller, cancelOrder } from "@/lib/travel/booking";
import { hotel, PEOPLE, tour, train, useShop, yuan } from "@/test/booking";
import { startChat, withSettings } from "@/test/chat";
import { scriptedModel } from "@/test/model";
import { mailServer } from "@/test/smtp";

const shop = useShop();
const TRAINS = "Trains from Hangzhou to Ningbo on January 20";

async function chatting(...said) {
  const chat = await startChat(shop.runtime, (await shop.person({ emailVerified: true })).userId);
  const replies = [];
  for (const text of said) replies.push(await chat.say(text));
  return { ...chat, reply: replies.at(-1) };
}

async function later(minutes = 10) {
  shop.wait(minutes);
  await checkWatches(shop.runtime);
}

/** Opens the thread, and gives the messages that came unasked. */
async function newsIn({ userId, threadId }) {
  const { messages } = await readThread(shop.runtime, userId, threadId);
  return messages.filter(({ metadata }) => metadata?.traceId === "");
}

const listOf = ({ userId }) => listWatches(shop.runtime, userId, "en");
const cheaper = (price = 80) => shop.sell(train({ price: yuan(price) }));

describe("a watch of a price", () => {
  it("tells once, in the thread and by mail, with a card to book from", async () => {
    const { inbox, settings } = await mailServer();
    shop.configure({ ...settings, PUBLIC_URL: "https://travel.example.com" });
    await shop.sell(train());
    const chat = await chatting(`${TRAINS} for 2`, "alert me when it goes under 90", "Hotels in Ningbo for 5 people");
    expect(await listOf(chat)).toMatchObject([{ limit: yuan(90), state: "waiting", lastDay: "2027-01-20" }]);
    await cheaper(95);
    await later();
    expect([await newsIn(chat), inbox]).toEqual([[], []]);

    await cheaper();
    shop.wait(10);
    expect(await runPeriodicJobs(shop.runtime)).toContainEqual({ name: "watches", ok: true });
    await later();
    expect(await listThreads(shop.runtime, chat.userId)).toMatchObject([{ hasNews: true }]);
    expect((await newsIn(chat)).map(textOf)).toEqual([
      expect.stringMatching(/^The price is down.*¥80.*Nothing is held/s),
    ]);
    expect((await listThreads(shop.runtime, chat.userId))[0].hasNews).toBeUndefined();
    expect(inbox).toMatchObject([{ to: [`${chat.userId}@example.com`] }]);
    expect(inbox[0].body).toContain(`https://travel.example.com/chat/${chat.threadId}`);
    expect((await chat.say("my orders")).orders).toEqual([]);
    expect((await chat.say("book the first one")).orders).toMatchObject([{ status: "held", total: yuan(160) }]);
  });

  it("is one alert through second thoughts about its margin, hours and day", async () => {
    await shop.sell(train());
    const chat = await chatting(TRAINS, "tell me if it drops by 20%");
    expect(await listOf(chat)).toMatchObject([{ limit: yuan(80) }]);
    await chat.say("只要白天的，低于70再叫我");
    expect(await listOf(chat)).toMatchObject([{ limit: yuan(70), title: expect.stringContaining("18:00") }]);
    await chat.say("move my alert to the 21st");
    expect(await listOf(chat)).toMatchObject([{ limit: yuan(70), lastDay: "2027-01-21" }]);
  });

  it.each([
    [`${TRAINS}, back on January 22`, "alert me when it goes under 150", "can't watch a round trip's total"],
    [TRAINS, "notify me if the train is delayed", "can't see delays"],
  ])("is not set after %s for %s", async (search, wish, reply) => {
    await shop.sell(train());
    const chat = await chatting(search, wish);
    expect([chat.reply.text, await listOf(chat)]).toEqual([expect.stringContaining(reply), []]);
  });

  it("waits for less than today's, of the one row that was named", async () => {
    await shop.sell(train());
    const second = { code: "G2", schedule: { startMinute: 600, minutes: 60 } };
    await shop.sell(train({ ...second, price: yuan(150) }));
    const chat = await chatting(TRAINS, "tell me if the second one drops");
    expect(chat.reply.items).toMatchObject([{ title: expect.stringContaining("G2"), waitsFor: "a price below ¥150" }]);
    await cheaper();
    await later();
    expect(await newsIn(chat)).toEqual([]);
    await shop.sell(train({ ...second, price: yuan(149) }));
    await later();
    expect(textOf((await newsIn(chat))[0])).toMatch(/G2.*¥149/);
  });

  it("is of a night at a hotel, and of a place on a tour", async () => {
    await shop.sell(hotel());
    await shop.sell(tour());
    const chat = await chatting("1月20日杭州的酒店住两晚，降到280提醒我", "1月20日昆明的跟团游降价了告诉我");
    await shop.sell(hotel({ fares: [{ ...hotel().fares[0], price: yuan(280) }] }));
    await shop.sell(tour({ fares: [{ ...tour().fares[0], price: yuan(2999) }] }));
    await later();
    expect((await newsIn(chat)).map(textOf).join()).toMatch(/^(?=.*每晚¥280.*¥560)(?=.*¥2,999)/s);
  });

  it.each([
    ["hotel", hotel, "Hotels in Hangzhou with a pool on January 20", { zh: "泳池酒店", en: "Pool Hotel" }],
    ["tour", tour, "Rainforest tours in Kunming on January 20", { zh: "雨林之旅", en: "Rainforest trek" }],
  ])("is not met by a cheaper %s that lacks what was asked for", async (_, draft, search, title) => {
    const at = (price) => [{ ...draft().fares[0], price: yuan(price) }];
    const wanted = (price) => shop.sell(draft({ key: "wanted", code: "W1", title, fares: at(price) }));
    await wanted(5000);
    await shop.sell(draft({ fares: at(2500) }));
    const chats = [
      await chatting(search, "tell me if it drops"),
      await chatting(search, "alert me when it's under 4000"),
    ];
    expect((await Promise.all(chats.map(listOf))).flat().map(({ waitsFor }) => waitsFor)).toEqual([
      expect.stringContaining("below ¥5,000"),
      expect.stringContaining("¥4,000"),
    ]);
    await later();
    expect((await Promise.all(chats.map(newsIn))).flat()).toEqual([]);
    await wanted(3900);
    await later();
    const told = (await Promise.all(chats.map(newsIn))).flat().map(textOf);
    expect(told).toEqual(chats.map(() => expect.stringContaining(title.en)));
  });

  it("is of the direct ways that a route found, or of the one that is named", async () => {
    await shop.sell(train());
    const chat = await chatting("let me know if Hangzhou to Ningbo on January 20 gets cheaper");
    expect(chat.reply.steps.map(({ skill }) => skill)).toEqual(["route", "watch"]);
    await chat.say("alert me if the first one drops to 60");
    expect((await listOf(chat)).map(({ kind, limit }) => [kind, limit.amount]).sort()).toEqual([
      ["train", 6000],
      ["train", 9999],
    ]);
  });

  it("takes the limit that left its search with nothing", async () => {
    await shop.sell(train());
    const { reply } = await chatting(`${TRAINS} under 60`, "let me know if anything comes up");
    expect(reply.items).toMatchObject([{ until: "price", limit: yuan(60), lastDay: "2027-01-20" }]);
  });

  it("is not set when the price is there already, or cannot be compared", async () => {
    await shop.sell(train());
    await shop.sell(train({ code: "G2", price: yuan(60), schedule: { startMinute: 600, minutes: 60 } }));
    const chat = await chatting(TRAINS, "alert me when it drops to $5");
    expect(chat.reply.text).toContain("can't compare these prices with $5");
    expect((await chat.say("alert me when it's under 70 yuan")).text).toMatch(/already, so I've set no alert: G2/);
    expect(await listOf(chat)).toEqual([]);
    expect((await chat.say("book it")).orders).toMatchObject([{ total: yuan(60) }]);
  });

  it("may be set by a model, but only when the message asks", async () => {
    await shop.sell(train());
    const model = await scriptedModel();
    const chat = await startChat(withSettings(shop.runtime, model.settings));
    await chat.say(TRAINS);
    const reading = { steps: [{ skill: "watch", below: 70 }] };
    model.follow({ planner: [reading, { steps: [], say: "It is." }, reading] });
    await chat.say("hmm, rather steep for my liking");
    expect(await listOf(chat)).toEqual([]);
    expect((await chat.say("get back to me should it ever be a bargain")).items).toMatchObject([{ limit: yuan(70) }]);
    model.stop();
  });
});

it("offers a sold-out search as a tap, and tells when a seat returns", async () => {
  const offer = await shop.sell(train({ fares: [{ seat: "second", price: yuan(100), units: 1 }] }));
  const other = await shop.person();
  const order = await shop.book(other, offer());
  const chat = await chatting(TRAINS);
  const [{ text, request }] = chat.reply.suggestions;
  expect((await chat.say(text, { request })).items).toMatchObject([{ until: "seat", lastDay: "2027-01-20" }]);
  await later();
  expect(await newsIn(chat)).toEqual([]);
  await cancelOrder(shop.runtime, other, order.id, {});
  await later();
  expect(textOf((await newsIn(chat))[0])).toMatch(/^Available now.*1 left/s);
});

it("says when rail sales open, and tells on that day in Beijing", async () => {
  await shop.sell(train());
  const chat = await chatting("2月3日杭州到宁波的火车票什么时候开售");
  expect([chat.reply.text, await listOf(chat)]).toEqual([expect.stringContaining("1月20日周三开售"), []]);
  await chat.say("好的");
  shop.setTime("2027-01-19T23:55:00+08:00");
  await later(0);
  expect(await newsIn(chat)).toEqual([]);
  await later();
  expect(textOf((await newsIn(chat))[0])).toContain("今天（1月20日周三）开售");
  expect((await chat.say("开售了提醒我")).text).toContain("已于1月20日周三开售");
});

describe("telling", () => {
  const watching = async () => {
    await shop.sell(train());
    return chatting(TRAINS, "tell me if it drops");
  };

  it("is promised by mail only to a verified address, and says that the sample stands still", async () => {
    const { inbox, settings } = await mailServer();
    await shop.sell(train(), "sample");
    const promiseTo = async (actor) =>
      (await (await startChat(shop.runtime, actor.userId)).say(`${TRAINS}, tell me if it drops`)).text;
    expect(await promiseTo(await shop.person())).toMatch(/this site sends no email.*sample prices, which do not move/s);
    // The tests run offline, where a mail server elsewhere is never contacted.
    shop.configure({ ...settings, SMTP_URL: "smtp://mail.invalid" });
    expect(await promiseTo(await shop.person())).toContain("this site sends no email");
    shop.configure(settings);
    expect(await promiseTo(await shop.guest())).toContain("only in this chat. For an email too, create an account");
    expect(await promiseTo(await shop.person())).toContain("until you verify");
    const { userId } = await shop.person({ emailVerified: true });
    expect(await promiseTo({ userId })).toContain("and by email");
    await shop.sell(train({ price: yuan(80) }), "sample");
    await later();
    expect(inbox).toMatchObject([{ to: [`${userId}@example.com`], body: expect.stringMatching(/^\[Sample data\]/) }]);
  });

  it("happens once, however many runners there are", async () => {
    const { inbox, settings } = await mailServer();
    shop.configure(settings);
    const chats = [await watching(), await watching(), await watching()];
    const [stale] = await readWatches(shop.runtime, chats[0].userId);
    await cheaper();
    shop.wait(10);
    const runners = [shop.runtime, withSettings(shop.runtime, settings), withSettings(shop.runtime, settings)];
    // A slow runner may still hold a watch from an earlier period.
    await Promise.all(runners.flatMap((runner) => [checkWatches(runner), tell(runner, stale)]));
    await later();
    expect(await Promise.all(chats.map(async (chat) => (await newsIn(chat)).length))).toEqual([1, 1, 1]);
    expect(inbox).toHaveLength(3);
  });

  it("sends a refused mail again, and nothing else", async () => {
    let isDown = true;
    const { inbox, settings } = await mailServer({
      onRcptTo: (_to, _session, done) => done(isDown && new Error("No")),
    });
    shop.configure(settings);
    const chat = await watching();
    await cheaper();
    await later();
    isDown = false;
    await later();
    await later();
    expect([(await newsIn(chat)).length, inbox.length]).toEqual([1, 1]);
  });

  it("waits for a turn that is running", async () => {
    const chat = await watching();
    await cheaper();
    const leaseUntil = new Date(shop.runtime.now().getTime() + 11 * 60_000);
    await shop.runtime.db.update(threads).set({ leaseUntil });
    await later();
    expect(await newsIn(chat)).toEqual([]);
    await later();
    expect(await newsIn(chat)).toHaveLength(1);
  });

  it("begins a new thread when its own was deleted", async () => {
    const chat = await watching();
    await deleteThread(shop.runtime, chat.userId, chat.threadId);
    await cheaper();
    await later();
    const [{ id: threadId, title }] = await listThreads(shop.runtime, chat.userId);
    expect([title, (await newsIn({ ...chat, threadId })).length]).toEqual([expect.stringContaining("Ningbo"), 1]);
    expect((await (await startChat(shop.runtime, chat.userId, threadId)).say("book it")).orders).toHaveLength(1);
  });

  it.each([
    [false, "confirmed"],
    [true, "held"],
  ])("leaves a yes to the question that the user last saw (news seen: %s)", async (isSeen, status) => {
    const chat = await watching();
    await addTraveller(shop.runtime, { userId: chat.userId, channel: "web" }, PEOPLE[0]);
    await chat.say("book it in first class");
    await cheaper();
    await later();
    if (isSeen) await newsIn(chat);
    await chat.say("yes");
    expect((await chat.say("my orders")).orders).toMatchObject([{ status }]);
  });

  it("ends with the travel date", async () => {
    const chat = await watching();
    await cheaper();
    await later(14 * 24 * 60);
    expect([await newsIn(chat), await shop.runtime.db.$count(watches)]).toEqual([[], 0]);
  });
});

describe("a user's watches", () => {
  const on = (day) => `Trains from Hangzhou to Ningbo on February ${day}, tell me if it drops`;

  it("are listed, changed and stopped in words", async () => {
    await shop.sell(train());
    const chat = await chatting(
      on(1),
      "actually make it 70",
      on(2),
      on(3),
      "never mind",
      "change my Feb 1 alert to 60",
    );
    expect((await chat.say("what am I watching?")).items.map(({ limit }) => limit.amount).sort()).toEqual([6000, 9999]);
    const { items, text } = await chat.say("取消提醒");
    expect(text).toContain("要取消哪一条");
    await chat.say("第二个");
    expect(await listOf(chat)).toMatchObject([{ id: items[0].id }]);
    await chat.say("stop that alert");
    expect(await listOf(chat)).toEqual([]);
  });

  it("are closed to a caller who may only search", async () => {
    await shop.sell(train());
    const chat = await chatting();
    const { text } = await chat.say(on(1), { actor: { userId: chat.userId, channel: "tool", mayHold: false } });
    expect([text, await listOf(chat)]).toEqual([expect.stringContaining("needs an API key"), []]);
  });

  it("are limited, as are those of one network address", async () => {
    shop.configure({ RATE_LIMIT_PER_MINUTE: "1000" });
    await shop.sell(train());
    const ask = async ({ userId }, day) =>
      (await startChat(shop.runtime, userId)).say(on(day), {
        actor: { userId, channel: "chat", address: "192.0.2.1" },
      });
    const [one, other] = [await shop.person(), await shop.person()];
    await ask(one, 1);
    const [{ id: _, ...row }] = await shop.runtime.db.select().from(watches);
    const fill = (length, userId) =>
      shop.runtime.db
        .insert(watches)
        .values(Array.from({ length }, (_, at) => ({ ...row, userId, subjectKey: `${at}` })));
    await fill(MAX_WATCHES.user - 1, one.userId);
    expect((await ask(one, 2)).text).toContain("10 alerts at a time");
    expect((await ask(one, 1)).text).toContain("I'm watching");
    // A guest's watches all follow them to an account, which may then have more than it could have set.
    const guest = await shop.guest();
    await ask(guest, 3);
    await handOverGuest(shop.runtime, guest.userId, one.userId);
    expect((await ask(one, 3)).text).toContain("I'm watching");
    expect((await ask(one, 2)).text).toContain("10 alerts at a time");
    await fill(MAX_WATCHES.address - MAX_WATCHES.user, (await shop.person()).userId);
    expect((await ask(other, 1)).text).toContain("from your network");
  });

  it("keep a guest from the clean-up, follow them to an account, are exported, and go with it", async () => {
    await shop.sell(train());
    const [guest, member] = [await shop.guest(), await shop.person()];
    await shop.runtime.db.update(user).set({ createdAt: shop.runtime.now() });
    const far = "remind me when train tickets for December 1 go on sale";
    for (const [{ userId }, text] of [
      [guest, far],
      [guest, far.replace("1", "2")],
      [member, far],
    ])
      await (await startChat(shop.runtime, userId)).say(text);
    shop.wait(200 * 24 * 60);
    await purgeGuests(shop.runtime);
    await handOverGuest(shop.runtime, guest.userId, member.userId);
    const exported = (await exportUser(shop.runtime, member)).watches;
    expect(exported.map(({ lastDay }) => lastDay).sort()).toEqual(["2027-12-01", "2027-12-02"]);
    await shop.runtime.db.delete(user).where(eq(user.id, member.userId));
    expect(await shop.runtime.db.$count(watches)).toBe(0);
  });
});
