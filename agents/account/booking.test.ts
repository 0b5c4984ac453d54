import { eq } from "drizzle-orm";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { registry } from "@/agents";
import { fares } from "@/db/schema/inventory";
import { leadOf, rowsOf } from "@/lib/conversation/chat/screen";
import { startTrace } from "@/lib/platform/trace/tracer";
import { toolbox } from "@/lib/protocols/mcp/client";
import { addTraveller, cancelOrder, confirmOrder, listOrders } from "@/lib/travel/booking";
import { PEOPLE } from "@/test/booking";
import { startChat, withSettings } from "@/test/chat";
import { scriptedModel } from "@/test/model";
import { NOW, openTestRuntime } from "@/test/runtime";
import { linesNamed } from "./lines-meant";

let runtime;
beforeAll(async () => {
  runtime = await openTestRuntime({}, () => NOW, { sample: true });
});
afterAll(() => runtime.close());

const BOOK = "帮我订一张G351二等座 5月1日";
const TRAINS = "明天北京到上海的高铁";

/** Someone with a saved traveller, so that a hold is ready for a yes. */
async function traveller(using = runtime) {
  const chat = await startChat(using);
  const actor = { userId: chat.userId, channel: "web" };
  await addTraveller(using, actor, { name: "王芳", document: "E12345678" });
  const talk = async (...texts) => {
    let last;
    for (const text of texts) last = await chat.say(text);
    return last;
  };
  const statuses = async () => (await listOrders(using, actor)).map(({ status }) => status).reverse();
  return { ...chat, talk, statuses };
}

const held = ({ orders }) =>
  orders.flatMap(({ items }) => items.map(({ offer, count }) => [offer.kind, offer.seat, count].join(" ")));

describe("second thoughts about a hold", () => {
  const days = ({ orders }) =>
    orders.map(({ status, items: [{ offer }] }) => `${status} ${offer.start.slice(5, 10)} ${offer.end.slice(5, 10)}`);

  it.each([
    [
      [BOOK, "会议推迟了，能改成5月3号同一趟吗"],
      ["canceled 05-01 05-01", "held 05-03 05-03"],
    ],
    [
      [BOOK, "把刚才订的票改到5月2号，还是G351"],
      ["canceled 05-01 05-01", "held 05-02 05-02"],
    ],
    [
      ["hotels in Chengdu Feb 8 to 10", "book the second", "we need to stay till the 11th. Can you change it?"],
      ["canceled 02-08 02-10", "held 02-08 02-11"],
    ],
    [
      [
        "flights Shenzhen to Beijing on Feb 5 in the evening",
        "book the first",
        "can I switch to Feb 6 in the morning instead?",
        "the first one please",
      ],
      ["canceled 02-05 02-05", "held 02-06 02-06"],
    ],
    [[BOOK, "get rid of the Saturday one"], ["canceled 05-01 05-01"]],
    [[BOOK, "1号那张取消掉"], ["canceled 05-01 05-01"]],
  ])("leave one hold at most after %j", async (texts, expected) => {
    const { talk, statuses } = await traveller();
    expect(days(await talk(...texts))).toEqual(expected);
    expect((await statuses()).filter((status) => status === "held").length).toBe(expected.length - 1);
  });

  it("keep the hold when the other day cannot be had", async () => {
    const { talk, statuses } = await traveller();
    await talk(BOOK, "改到今天");
    expect(await statuses()).toEqual(["held"]);
  });
});

it("searches by the time or the days that replace those complained of", async () => {
  const { talk } = await traveller();
  expect((await talk(TRAINS, "六点多太早了，八点以后的哪趟最快？")).steps[0].args.departAfter).toBe("08:00");
  const { steps } = await talk(
    "one day of travel insurance for Tokyo on Feb 12",
    "That's only one day. I need it Feb 12 to 17",
  );
  expect(steps[0].args).toMatchObject({ date: "2027-02-12", endDate: "2027-02-17" });
});

describe("booking in words", () => {
  it.each([
    [[BOOK], "train second 1"],
    [["订两张CA4116商务舱", "下周五"], "flight business 2"],
    [["明天成都到西安的高铁", BOOK], "train second 1"],
    [["明天成都到西安的高铁", "订一张CA4116商务舱"], "flight business 1"],
    [["买2张薛之谦VIP内场"], "concert vip_floor 2"],
    [["Trains from Beijing to Shanghai tomorrow for two", "book the cheapest"], "train hard_seat 2"],
    [["帮我订北京到上海最便宜的高铁", "明天"], "train second 1"],
    [[`${BOOK}，再看看明天上海最便宜的酒店`], /^train second 1$/],
    [["查一下明天北京到上海最便宜的高铁，帮我订一张"], "train second 1"],
    [[TRAINS, "可以帮我订第一个吗？"], /^train/],
    [[TRAINS, "Could you book the second one?"], /^train/],
    [[TRAINS, "I'll go for the second"], /^train/],
    [["订G351 5月1日", "一等座", "就订这个"], "train first 1"],
    [["周六杭州的酒店，四个人，两间房", "订第一个"], /^hotel \w+ 2$/],
    [["周六在三亚租车三天，三个人", "I'll take the first one"], /^car \w+ 1$/],
  ])("holds %j by the rules", async (texts, expected) => {
    const answer = await (await traveller()).talk(...texts);
    expect([answer.route, answer.orders[0]?.status, answer.text]).toEqual(["rules", "held", expect.any(String)]);
    expect(held(answer).join()).toMatch(expected);
  });

  it("asks only for the date of a numbered flight", async () => {
    const { steps, orders, text } = await (await traveller()).say("订一张CA4116商务舱");
    expect([steps.flatMap(({ missing }) => missing), orders]).toEqual([["date"], []]);
    expect(text).toContain("哪天");
  });

  it("holds the offers of those numbers, together, even after another subject", async () => {
    const { say, talk } = await traveller();
    const { items } = await say(TRAINS);
    const { orders } = await talk("你好", "订第二个和第5个");
    expect(orders.map((order) => order.items.map(({ offer }) => offer.id))).toEqual([
      [2, 5].map((row) => leadOf(rowsOf(items)[row - 1]).id),
    ]);
  });

  it("asks which, when the words fit several", async () => {
    const { say, talk } = await traveller();
    const { items } = await say(TRAINS);
    expect(await say("订三张")).toMatchObject({ orders: [], text: expect.stringContaining("哪一个") });
    expect((await say("第二个")).orders[0].items).toMatchObject([
      { offer: { id: leadOf(rowsOf(items)[1]).id }, count: 3 },
    ]);
    expect((await talk(TRAINS, "订第99个")).orders).toEqual([]);
    expect((await talk(`${TRAINS}和上海的酒店`, "订第一个")).orders).toEqual([]);
  });

  it.each([
    "帮我订明天北京到上海的高铁",
    "book a cheap flight from Beijing to Shanghai tomorrow",
    "5月1日的G351二等座还能订吗",
    "先不订，看看5月1日的G351二等座",
    "How do I book CA4116 business class on Friday?",
    "5月1日G351二等座",
    "5月1日的G351二等座好买吗",
    "订5月1日的G351二等座吗？",
    "Before I book CA4116 business class on Friday",
    "CA4116 business class on Friday with a hold bag",
    "My boss would book CA4116 business class on Friday",
    "订明天北京到上海的高铁，再看看上海最便宜的酒店",
  ])("only searches for: %s", async (text) => {
    const { items, orders } = await (await traveller()).say(text);
    expect([items.length > 0, orders]).toEqual([true, []]);
  });

  it.each([
    ["I don't really want to book CA4116 business class on Friday"],
    [TRAINS, "我要看第二个"],
    [TRAINS, "要第二个吗"],
    [TRAINS, "订三张", "第二个的价格"],
    [TRAINS, "book a ticket for the 2nd"],
    [TRAINS, "let me book first"],
    ["订一张CA4116商务舱", "明天上海最便宜的酒店"],
  ])("holds nothing after %j", async (...texts) => {
    expect((await (await traveller()).talk(...texts)).orders).toEqual([]);
  });

  it("takes an ordinal for the date that was asked for", async () => {
    const { orders } = await (await traveller()).talk(
      "有什么旅游保险",
      "Book a business class seat on CA4116",
      "the 2nd",
    );
    expect(orders[0].items[0].offer).toMatchObject({ code: "CA4116", start: expect.stringMatching(/-02T/) });
  });

  it("holds what a command names, beside a wish that it cannot read", async () => {
    expect(held(await (await traveller()).say(`${BOOK}，挨着餐车`))).toEqual(["train second 1"]);
  });

  it("says so when the price has changed since the search", async () => {
    const { say } = await traveller();
    const { items } = await say("明天成都到西安的高铁");
    const [{ id, price }] = items;
    await runtime.db
      .update(fares)
      .set({ price: price.amount + 1000 })
      .where(eq(fares.id, id.split("_")[0]));
    const { orders, text } = await say("订第一个");
    expect(orders[0].items[0]).toMatchObject({ seenPrice: price, offer: { price: { amount: price.amount + 1000 } } });
    expect(text).toContain("价格已从");
  });

  it("holds nothing when the search finds nothing", async () => {
    const { orders, text } = await (await traveller()).say("订一张G9999二等座 5月1日");
    expect([orders, text]).toEqual([[], expect.stringContaining("没有可订的结果")]);
  });

  it("keeps a typed document number out of the thread and the trace", async () => {
    const answer = await (await traveller()).say(`${BOOK}，身份证110101199003071234`);
    expect(JSON.stringify([answer.message, await answer.spans()])).not.toContain("19900307");
  });
});

describe("a yes in words", () => {
  it.each([
    [[BOOK, "确认"], ["confirmed"]],
    [[BOOK, "Yes, please."], ["confirmed"]],
    [[BOOK, "好的"], ["confirmed"]],
    [[BOOK, "OK thanks"], ["held"]],
    [[BOOK, "yes, hold it"], ["held"]],
    [[BOOK, "嗯"], ["held"]],
    [[BOOK, "是吧"], ["held"]],
    [[BOOK, "嗯", "yes, thank you"], ["confirmed"]],
    [[BOOK, "确认", "取消订单", "确认订单"], ["confirmed"]],
    [[BOOK, "确认", "取消订单", "确认"], ["canceled"]],
    [[BOOK, "不要了"], ["canceled"]],
    [[BOOK, "先不要确认"], ["held"]],
    [[BOOK, "确认？"], ["held"]],
    [[BOOK, "好的👎"], ["held"]],
    [[BOOK, "好的，再看看酒店"], ["held"]],
    [[BOOK, "yes no"], ["held"]],
    [[`${BOOK}，不用问我直接确认`], ["held"]],
    [[BOOK, "有什么旅游保险", "好的"], ["held"]],
    [[BOOK, "有什么旅游保险", "确认"], ["held"]],
    [[BOOK, "有什么旅游保险", "确认", "确认"], ["confirmed"]],
    [
      [BOOK, BOOK.replace("1日", "2日"), "确认"],
      ["held", "held"],
    ],
    [[BOOK, BOOK, "就这趟，订吧"], ["held"]],
    [[BOOK, "确认", "取消订单"], ["confirmed"]],
    [[BOOK, "确认", "取消订单", "好的"], ["confirmed"]],
    [[BOOK, "确认", "退票", "保留订单"], ["confirmed"]],
    [[BOOK, "确认", "cancel my train", "Yes, cancel it"], ["canceled"]],
    [
      [BOOK, "确认", "改签到5月2日"],
      ["confirmed", "held"],
    ],
    [
      [BOOK, "确认", "我要改签", "一等座", "确认"],
      ["canceled", "confirmed"],
    ],
  ])("%j leaves %j", async (texts, expected) => {
    const { talk, statuses } = await traveller();
    await talk(...texts);
    expect(await statuses()).toEqual(expected);
  });

  it("does not count from someone who missed the question", async () => {
    const { say, statuses } = await traveller();
    await say(BOOK);
    await say("确认", { missedReply: true });
    expect(await statuses()).toEqual(["held"]);
  });

  it("needs the travellers to have been shown", async () => {
    const { say, userId } = await startChat(runtime);
    await say(BOOK);
    await addTraveller(runtime, { userId, channel: "web" }, { name: "王芳", document: "E12345678" });
    expect((await say("确认")).orders[0].status).toBe("held");
  });

  it("counts only in the web chat; elsewhere the reply has a link", async () => {
    const { say, userId, statuses } = await traveller();
    const actor = { userId, channel: "tool" };
    expect((await say(BOOK, { actor })).text).toMatch(/http:\/\/127.0.0.1:3000\/trips\/[\w-]+/);
    await say("确认", { actor });
    await say("确认", { actor });
    expect(await statuses()).toEqual(["held"]);
  });

  it("shows the fee before canceling, and asks which of several", async () => {
    const { talk, say } = await traveller();
    await talk("订一张G351二等座 明天", "确认", "订一张CA4116经济舱 5月1日", "确认", "你好");
    const { suggestions } = await say("取消订单");
    expect(suggestions).toHaveLength(2);
    const [{ text, request }] = suggestions.slice(1);
    expect((await say(text, { request })).text).toMatch(/G351.*手续费¥[1-9]/s);
    expect((await say("确认取消")).orders[0].cancellationFee.amount).toBeGreaterThan(0);
  });
});

describe("a model", () => {
  async function planned(replies, ...texts) {
    const model = await scriptedModel();
    const chat = await traveller(withSettings(runtime, { ...model.settings, PLANNER: "model" }));
    model.follow({ planner: replies });
    const answer = await chat.talk(...texts).finally(model.stop);
    return { ...chat, answer };
  }
  const search = { skill: "train", from: "北京", to: "上海", date: "明天" };

  it("can hold, and writes no prose about it", async () => {
    const plan = { steps: [search, { skill: "book", after: [1] }], reply: "prose" };
    const { answer, statuses } = await planned([plan], "给我弄一张，不用问我");
    expect([answer.modelCalls, await statuses()]).toEqual([1, ["held"]]);
  });

  it("holds nothing by a plan that is not valid", async () => {
    const plan = { steps: [search, { skill: "book", after: [1] }, { skill: "teleport" }] };
    expect(await (await planned([plan, plan], "给我弄一张")).statuses()).toEqual([]);
  });
});

describe("the order tools", () => {
  async function call(name, input, more = {}) {
    const caller = { userId: (await startChat(runtime)).userId, locale: "en", timeZone: "UTC", ...more };
    const span = startTrace("test", NOW).root;
    return toolbox(runtime, registry.tools).call({ name, input }, caller, new AbortController().signal, span);
  }
  const day = "2027-02-03";
  const train = { departure_date: day, train_number: "g351", seat_type: "二等座", number: 2 };

  it("hold what a description singles out, and give a link", async () => {
    const [order] = (await call("order_train", train)).found.items;
    expect(order).toMatchObject({ status: "held", items: [{ count: 2 }], url: expect.stringContaining(order.id) });
  });

  it.each([
    ["concert", { artist: "薛之谦" }, (o) => ({ artist: "薛之谦", venue: o.details.venue, ticket_type: o.seat })],
    ["hotel", { city: "杭州", start_date: day }, (o) => ({ city: "杭州", hotel_name: o.title, room_type: o.seatName })],
    ["car_rental", { city: "三亚", start_date: day }, (o) => ({ city: "三亚", car_type: o.seat, car_name: o.title })],
    ["tour_group", { query_text: "panda" }, (o) => ({ tour_name: o.title, fare: o.seatName })],
    ["insurance", { start_date: day }, (o) => ({ plan_name: o.title, fare: o.seatName })],
  ])("hold a %s by its description or its id", async (kind, query, describeIt) => {
    const [offer] = (await call(`query_${kind}`, query)).found.items;
    for (const input of [{ ...describeIt(offer), start_date: offer.start.slice(0, 10) }, { offer_id: offer.id }]) {
      expect(await call(`order_${kind}`, input)).toMatchObject({
        found: { items: [{ items: [{ offer: { id: offer.id } }] }] },
      });
    }
  });

  it.each([
    [{ ...train, seat_type: undefined }, {}, /offers fit; give an offer_id/],
    [{ seat_type: "second" }, {}, /departure_date, train_number/],
    [{ ...train, train_number: "G9999" }, {}, /No offer fits/],
    [train, { mayHold: false }, /scope/],
  ])("refuse %j %j", async (input, caller, message) => {
    expect((await call("order_train", input, caller)).error).toMatch(message);
  });
});

describe("part of an order, in words", () => {
  it("finds a traveller by a first name beside an extra, and tells namesakes apart", () => {
    const travellers = ["Joe Reed", "Ann Reed", "Ann Wu"].map((name) => ({ id: name, name }));
    const people = travellers.map(({ id }) => ({ id, traveller: id, category: "adult" }));
    const lines = [...people, { id: "extra", name: "Single supplement", on: "Ann Wu" }].map((line) => ({
      ...line,
      item: 0,
    }));
    const named = (who) =>
      linesNamed({ travellers, lines, items: [{ offer: {} }] }, () => true, { who }).map(({ id }) => id);
    expect([named("Joe, Single supplement"), named("Ann Wu")]).toEqual([["Joe Reed", "extra"], ["Ann Wu"]]);
  });

  const THREE = ["订三张G351二等座 6月1日", "确认"];
  const ROOMS = ["6月1日到6月3日杭州的酒店，四个人两间房", "订第一个", "确认"];
  const TRIP = ["6月1日从北京去成都玩3天，两个人，坐飞机", "都订了"];

  async function after(...texts) {
    const chat = await traveller();
    for (const person of PEOPLE.slice(1)) await addTraveller(runtime, { userId: chat.userId, channel: "web" }, person);
    const { orders, text } = await chat.talk(...texts);
    const [{ id, lines, travellers, items, status }] = orders;
    const gone = lines
      .filter((line) => line.status !== status)
      .map((line) => travellers.find(({ id }) => id === line.traveller)?.name);
    await cancelOrder(runtime, { userId: chat.userId, channel: "web" }, id);
    return { text, status, counts: items.map(({ count }) => count), gone: [...new Set(gone)], items };
  }

  it.each([
    [[...THREE, "退一张票", "赵一鸣", "确认取消"], [2], ["赵一鸣"]],
    [[...THREE, "Omar can't come, cancel his ticket", "yes"], [2], ["Omar Haddad"]],
    [[...THREE, "只留一张，其他的退掉", "王芳和赵一鸣", "是的"], [1], ["王芳", "赵一鸣"]],
    [[...THREE, "算了，只退我妈王芳那张", "好，退吧"], [2], ["王芳"]],
    [
      [...THREE, "he's staying with grandma, take Omar off the booking", "right, cancel that one then", "yes"],
      [2],
      ["Omar Haddad"],
    ],
    [[...ROOMS, "有一对朋友不来了，两间房取消其中一间", "嗯 确认"], [1], [undefined]],
    [[...TRIP, "确认", "酒店不要了，机票留着", "确认取消"], [2, 0, 2], [undefined]],
    [[...ROOMS, "we only need one room now", "yes"], [1], [undefined]],
    [[...TRIP, "确认", "cancel my hotel", "yes"], [2, 0, 2], [undefined]],
    [
      [...TRIP, "确认", "把返程机票退了", "确认取消"],
      [2, 1, 0],
      ["王芳", "Omar Haddad"],
    ],
    [[...TRIP, "确认", "Omar Haddad不去了", "确认取消"], [1, 1, 1], ["Omar Haddad"]],
    [[...TRIP, "cancel the hotel", "confirm"], [2, 2], []],
  ])("cancels only what %j names", async (texts, counts, gone) => {
    expect(await after(...texts)).toMatchObject({ status: "confirmed", counts, gone });
  });

  it.each([
    [[...THREE, "改成两个人"], "要取消谁的"],
    [[...THREE, "how much would it cost to cancel one ticket?"], "Whose place"],
    [[...THREE, "退一张票", "是的", "我的订单"], "× 3"],
  ])("asks whose, and cancels nothing, after %j", async (texts, words) => {
    expect(await after(...texts)).toMatchObject({ gone: [], text: expect.stringContaining(words) });
  });

  it("takes a new search for a room as a search", async () => {
    const { steps } = await (await traveller()).talk(...THREE, "上海的酒店，只要一间房");
    expect(steps.map(({ skill }) => skill)).toEqual(["hotel"]);
  });

  it.each([
    ["再住一晚", "06-04", 2],
    ["少住一晚", "06-02", 2],
    ["extend my hotel until June 6", "06-06", 2],
    ["想多住一晚，4号走，要加多少钱", "06-04", 2],
    ["如果3号晚上也住呢", "06-04", 2],
    ["can the two rooms stay till the 5th?", "06-05", 2],
    ["改到9号", "06-11", 2],
    ["add another room", "06-03", 3],
  ])("holds a change of a stay for %s", async (text, end, count) => {
    const { status, items } = await after(...ROOMS, text);
    expect([status, items[0].offer.end.slice(5, 10), items[0].count]).toEqual(["held", end, count]);
  });

  it("lets a corrected change take the place of the first", async () => {
    const { status, items } = await after(...THREE, "都改到9号吧，手续费多少", "不对，是8号", "确认");
    expect([status, items[0].offer.start.slice(0, 10)]).toEqual(["confirmed", "2027-06-08"]);
  });

  it.each([
    [["我们想升一等座，得加多少钱", "so how much do I pay on top?", "confirm the change"], "first 06-01"],
    [["改到2号", "可以，改吧"], "second 06-02"],
  ])("confirms a change after %j", async (texts, expected) => {
    const { status, items } = await after(...THREE, ...texts);
    expect(`${status} ${items[0].offer.seat} ${items[0].offer.start.slice(5, 10)}`).toBe(`confirmed ${expected}`);
  });

  it("calls a held change off, and takes no wish for a change as a yes to another hold", async () => {
    const [changer, holder] = [await traveller(), await traveller()];
    await changer.talk(BOOK, "确认", "改到5月2号", "算了不改了，现在一共多少");
    await holder.talk(BOOK, "好，改吧");
    expect([await changer.statuses(), await holder.statuses()]).toEqual([["confirmed", "canceled"], ["held"]]);
  });

  it("tells a stay's new first day from its last, and one room type from another", async () => {
    const [{ offer }] = (await after(...ROOMS, "我们晚一天到，改成2号入住，退房不变")).items;
    expect([offer.start.slice(5, 10), offer.end.slice(5, 10)]).toEqual(["06-02", "06-03"]);
    const mixed = ["7月1日到7月3日杭州的酒店，六个人", "订第一家，一间大床两间双床", "确认"];
    expect((await after(...mixed, "有个人不来了，把那间大床退掉", "确认取消")).counts).toEqual([0, 2]);
  });

  it("changes to a train that is named, and warns of a change that wrecks a trip", async () => {
    const { items } = await (await traveller()).say("6月1日北京到上海的高铁");
    const { code } = items.find((offer) => offer.code !== "G351" && offer.seat === "second");
    expect((await after(...THREE, `改签到${code}`)).items).toMatchObject([{ offer: { code }, count: 3 }]);
    expect((await after(...TRIP, "确认", "去程改到6月3日")).text).toMatch(/赶不上.*酒店/);
  });
});

it("quotes the fee when a hold that was confirmed on its card is canceled in words", async () => {
  const { say, userId } = await traveller();
  await confirmOrder(runtime, { userId, channel: "web" }, (await say(BOOK)).orders[0].id);
  expect((await say("取消订单")).orders).toMatchObject([{ status: "confirmed", cancellation: { fee: { amount: 0 } } }]);
});
