// Whole conversations with no model, through real turns. The sentences are model-written.
import fc from "fast-check";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { registry } from "@/agents";
import { FACTS } from "@/agents/screen/facts";
import { NOTHING_YET } from "@/agents/situation/situation";
import { stateAfter } from "@/agents/situation/task-memory";
import { leadOf, rowsOf } from "@/lib/conversation/chat/screen";
import { findValues } from "@/lib/conversation/language/values";
import { readProfile } from "@/lib/conversation/memory/profile";
import { addTraveller, listOrders } from "@/lib/travel/booking";
import { entriesOf } from "@/lib/travel/itinerary/itinerary";
import { startChat } from "@/test/chat";
import { brief as inLine, read, TODAY } from "@/test/reading";
import { NOW, openTestRuntime } from "@/test/runtime";

let runtime;
beforeAll(async () => {
  runtime = await openTestRuntime({ GUEST_BOOKING: "1" }, () => NOW, { sample: true });
});
afterAll(() => runtime.close());

const TRAINS = "1月20日南京到杭州的高铁";
const TRIP = "1月20日从南京去成都玩三天";

async function traveller() {
  const chat = await startChat(runtime);
  const actor = { userId: chat.userId, channel: "web" };
  await addTraveller(runtime, actor, { name: "王芳", document: "E12345678" });
  async function talk(conversation) {
    let last;
    for (const text of conversation.split(" | ")) last = await chat.say(text);
    return last;
  }
  const chip = ({ skill, args }, edit) =>
    chat.say("改一下", { request: JSON.parse(JSON.stringify({ skill, args: { ...args, ...edit } })) });
  return { ...chat, talk, chip, orders: async () => (await listOrders(runtime, actor)).reverse() };
}

const rowAt = ({ items }, number) => leadOf(rowsOf(items)[number - 1]);
const heldIn = ({ orders }) => orders.at(-1).items.map(({ offer }) => offer.id);

describe("the brief", () => {
  it.each([
    ["想带公公婆婆去桂林", { to: { name: "桂林" } }],
    ["带我爸妈和6岁的儿子去桂林 | 从长沙走", { from: { name: "长沙" }, count: 4, children: [6] }],
    ["两大一小去桂林 | 再加一个小孩 | 少一个大人", { count: 3, children: [null, null] }],
    [
      "I'm in Wuhan | we have 9000 to spend | Guilin",
      { from: { name: "Wuhan" }, to: { name: "Guilin" }, budget: { amount: 900000 } },
    ],
    [`${TRAINS} | 23号回来 | 哈尔滨天气`, { to: { name: "杭州" }, date: "2027-01-20", endDate: "2027-01-23", days: 4 }],
    [`${TRAINS} | 23号回来 | 21号杭州的酒店，住一晚`, { date: "2027-01-20", endDate: "2027-01-23" }],
  ])("holds what was said: %s", async (conversation, facts) => {
    expect((await (await traveller()).talk(conversation)).brief).toMatchObject(facts);
  });

  it.each([
    [
      "Flights from Nanjing to Xiamen on Jan 20 | return flight on Jan 23 | a hotel",
      "hotel city=Xiamen date=01-20 endDate=01-23",
    ],
    [
      "Flights from Nanjing to Xiamen on Jan 20, back on Jan 23 | evening flights for the return",
      "flight from=Xiamen to=Nanjing date=01-23 departAfter=18:00",
    ],
    [
      "Flights from Nanjing to Xiamen on Jan 20, back on Jan 23 | a day later",
      "flight from=Nanjing to=Xiamen date=01-21; flight from=Xiamen to=Nanjing date=01-24",
    ],
    [
      "Flights from Nanjing to Xiamen on Jan 20, back on Jan 23 | one way is enough",
      "flight from=Nanjing to=Xiamen date=01-20",
    ],
    [
      "Flights from Nanjing to Xiamen on Jan 20 for 3, business | start over | flights Wuhan to Sanya on Jan 22",
      "flight from=Wuhan to=Sanya date=01-22",
    ],
    ["Flights from Nanjing to Xiamen on Jan 20, business | any class", "flight from=Nanjing to=Xiamen date=01-20"],
    [
      "Flights from Nanjing to Xiamen on Jan 20 | cheapest first | Jan 21",
      "flight from=Nanjing to=Xiamen date=01-21 sort=cheapest",
    ],
    [
      "1月20日南京到厦门的机票，下午一点以后 | 五点以前",
      "flight from=南京 to=厦门 date=01-20 departAfter=13:00 departBefore=17:00",
    ],
    [
      "1月20日南京到厦门的机票，下午三点以后 | 八点之前",
      "flight from=南京 to=厦门 date=01-20 departAfter=15:00 departBefore=20:00",
    ],
    ["1月20日南京到厦门的机票，下午的 | 几点都行", "flight from=南京 to=厦门 date=01-20"],
    [
      "1月20日南京到厦门的机票，下午的 | 酒店 | 机票再看看",
      "flight from=南京 to=厦门 date=01-20 departAfter=12:00 departBefore=18:00",
    ],
    ["1月20日南京到厦门的机票 | 酒店 | 回程呢，23号", "flight from=厦门 to=南京 date=01-23"],
    [
      "Flights from Nanjing to Xiamen on Jan 20 | afternoon only",
      "flight from=Nanjing to=Xiamen date=01-20 departAfter=12:00 departBefore=18:00",
    ],
    [
      "Flights from Nanjing to Xiamen on Jan 20 | no red-eye",
      "flight from=Nanjing to=Xiamen date=01-20 departAfter=06:00 departBefore=21:00",
    ],
    [
      "Flights from Nanjing to Xiamen on Jan 20 | back the same evening",
      "flight from=Xiamen to=Nanjing date=01-20 departAfter=18:00",
    ],
    ["Flights from Nanjing to Tokyo on Jan 20 | a hotel near Shinjuku", "hotel city=Tokyo date=01-20 query=Shinjuku"],
    ["Hotels in Xiamen on Jan 20 | no hostels", "hotel city=Xiamen date=01-20 exclude=hostels"],
    ["1月20日成都的酒店 | 成都有什么景点", "sight city=成都"],
    ["不知道去哪玩，我在武汉 | 1月20日去厦门的机票", "flight from=武汉 to=厦门 date=01-20"],
    ["想去厦门，南京飞，1月20日", "flight from=南京 to=厦门 date=01-20"],
    ["I'm in Xiamen on Jan 20, my second time in China. Any tours?", expect.stringContaining("city=Xiamen")],
    ["A hostel in Xiamen on Jan 20", "hotel city=Xiamen date=01-20 query=hostel"],
    ["下个月去厦门，找个酒店住三晚", "hotel city=厦门 nights=3 date?"],
    ["Do you sell travel insurance? Going to Japan for a week", expect.stringMatching(/^insurance /)],
    ["1月20日南京到厦门的机票 | 春节前某个周末", "flight from=南京 to=厦门 date?"],
  ])("supplies the next search: %s", async (conversation, plan) => {
    const { steps } = await (await traveller()).talk(conversation);
    expect(inLine({ steps: steps.filter(({ insteadOf }) => !insteadOf) })).toEqual(plan);
  });

  it("is edited on the page, and the open searches follow", async () => {
    const { say, chip } = await traveller();
    await say("1月20日南京到厦门的机票，23号回");
    const { steps } = await chip({ skill: "brief" }, { to: "成都", count: "3" });
    expect(steps.map(({ args }) => [args.from.name, args.to.name, args.date, args.count])).toEqual([
      ["南京", "成都", "2027-01-20", 3],
      ["成都", "南京", "2027-01-23", 3],
    ]);
  });

  it("keeps a round trip a pair when a chip changes one half", async () => {
    const { say, chip } = await traveller();
    const [out] = (await say("1月20日南京到厦门的机票，23号回")).steps;
    const { steps, brief } = await chip(out, { to: "成都" });
    expect([steps.map(({ args }) => `${args.from.name} ${args.date}`), brief.endDate]).toEqual([
      ["南京 2027-01-20", "成都 2027-01-23"],
      "2027-01-23",
    ]);
  });

  it("does not put back a remembered class that a chip or a word took off", async () => {
    const { talk, chip } = await traveller();
    const [step] = (await talk(`以后都看一等座 | ${TRAINS}`)).steps;
    await chip(step, { seat: undefined });
    expect([step.args.seat, (await talk("后天呢")).steps[0].args.seat]).toEqual(["first", undefined]);
    expect(
      (await (await traveller()).talk(`以后都看一等座 | ${TRAINS} | 不限席别 | 下午的`)).steps[0].args.seat,
    ).toBeUndefined();
  });
});

describe("the screen", () => {
  it("is chosen from by number, time or code, also after another card", async () => {
    for (const words of [() => "第三趟", ({ start }) => `${start.slice(11, 16)}那班`, ({ code }) => code]) {
      const { say } = await traveller();
      const third = rowAt(await say(TRAINS), 3);
      await say("那边的酒店");
      expect(heldIn(await say(`订${words(third)}`))).toEqual([third.id]);
    }
  });

  it("gives two rows of two cards to one hold", async () => {
    const { say } = await traveller();
    const [trains, hotels] = [await say(TRAINS), await say("那边的酒店")];
    expect(heldIn(await say("book the second train and the third hotel"))).toEqual([
      rowAt(trains, 2).id,
      rowAt(hotels, 3).id,
    ]);
  });

  it("takes the journey beside a way back for the way out", async () => {
    const { say } = await traveller();
    const [out, back] = (await say("Trains from Nanjing to Hangzhou on Jan 20, back on Jan 23")).results;
    expect(heldIn(await say("book the second out and the third back"))).toEqual([rowAt(out, 2).id, rowAt(back, 3).id]);
  });

  it.each([
    ["第二趟几点到 | 来两张一等座", "first", 2],
    ["第二趟几点到 | 好 订三张", "second", 3],
    ["the second one, first class", "first", 1],
    ["the first arrives much too late for us. Book no 2", "second", 1],
    ["第一趟太早了，订第二趟", "second", 1],
    ["第二趟吧", "second", 1],
  ])("holds the row, class and number that were meant: %s", async (conversation, seat, count) => {
    const { say, talk } = await traveller();
    const { code } = rowAt(await say(TRAINS), 2);
    expect((await talk(conversation)).orders[0].items).toMatchObject([{ offer: { code, seat }, count }]);
  });

  it("means by “it” the one that has what was asked for, also once a new day puts another first", async () => {
    const insured = "travel insurance for Japan for 7 days from Jan 20 | which one covers diving?";
    const { orders } = await (await traveller()).talk(`${insured} | book it`);
    expect(orders[0].items[0].offer.title).toBe("Water sports");
    const [later] = (await (await traveller()).talk(`${insured} | from Jan 22 instead | book it`)).orders[0].items;
    expect([later.offer.title, later.offer.start.slice(0, 10)]).toEqual(["Water sports", "2027-01-22"]);
  });

  it("holds both ways when the way back is the first row too", async () => {
    const { say } = await traveller();
    const out = rowAt(await say("Trains from Nanjing to Hangzhou on Jan 20"), 1);
    const back = rowAt(await say("and back on Jan 23"), 1);
    expect(heldIn(await say(`take the first one out, and the ${back.start.slice(11, 16)} back`))).toEqual([
      out.id,
      back.id,
    ]);
  });

  it("adds up a round trip whose ways were shown apart", async () => {
    const { say } = await traveller();
    const cheapest = ({ items }) => Math.min(...items.map(({ price }) => price.amount)) / 100;
    const sum = cheapest(await say("1月20日南京到厦门的机票")) + cheapest(await say("23号回来的呢"));
    expect((await say("来回最便宜一共多少钱")).text).toContain(`¥${sum.toLocaleString("en")}`);
  });

  it("holds neither of two things when one is not told apart", async () => {
    const { talk } = await traveller();
    expect((await talk(`${TRAINS} | 那边的酒店 | 酒店订上，第二趟高铁也订了`)).orders).toEqual([]);
  });

  it("means by “it” the row last asked about, and holds it once", async () => {
    const { say, talk, orders } = await traveller();
    const second = rowAt(await say(TRAINS), 2);
    expect(await say("第二个得坐多久")).toMatchObject({
      orders: [],
      route: "rules",
      text: expect.stringContaining(second.code),
    });
    expect(heldIn(await talk("订它吧 | 对，就订这趟"))).toEqual([second.id]);
    expect(await orders()).toHaveLength(1);
  });

  it("means by “it” what was tapped", async () => {
    const { say } = await traveller();
    const trip = (await say(TRIP)).items.at(-1);
    expect(heldIn(await say("book it", { focus: [trip.id] }))).toEqual(
      entriesOf(trip).flatMap(({ offerId }) => offerId ?? []),
    );
  });

  it("releases a hold that is corrected", async () => {
    const { say, talk, orders } = await traveller();
    const third = rowAt(await say(TRAINS), 3);
    expect(heldIn(await talk("book the second | sorry, I meant the third"))).toEqual([third.id]);
    expect((await orders()).map(({ status }) => status)).toEqual(["canceled", "held"]);
  });

  it("holds nothing at a question about a fact", async () => {
    const { steps, results } = await (await traveller()).say(`${TRAINS}和那边的酒店`);
    const situation = { ...NOTHING_YET, registry, locale: "zh" };
    const state = stateAfter(situation, { steps, results });
    const waiting = { id: "s1", skill: "book", args: {}, missing: ["offers"], after: [], state: "input-required" };
    const states = [state, { ...state, memory: { ...state.memory, waiting } }];
    // "Book it, my own room?" says who goes, and asks nothing.
    const tellsParty = (words) => findValues(words, TODAY).some((value) => value.type === "party" && value.singles);
    const facts = Object.values(FACTS).flatMap(({ words }) => words.filter((one) => !tellsParty(one)));
    const rows = [
      "第二趟",
      "第一家酒店",
      "这趟",
      "the second train",
      "it",
      "that hotel",
      results[0].items[0].code,
      "最便宜的高铁",
    ];
    const verbs = ["", "", "要", "订", "帮我订", "就", "book ", "I'll take ", "can you reserve "];
    const parts = [verbs, rows, ["", " ", "，"], facts, ["?", "吗", "呢？"], states].map((list) =>
      fc.constantFrom(...list),
    );
    const property = fc.property(...parts, (verb, row, gap, fact, end, before) => {
      const text = `${verb}${row}${gap || (/[a-z]/.test(fact) ? " " : "")}${fact}${end}`;
      expect(
        read(text, registry, before).steps.map(({ skill }) => skill),
        text,
      ).not.toContain("book");
    });
    fc.assert(property, { seed: 12, numRuns: 400 });
  });
});

describe("what people say next", () => {
  const FLIGHTS = "flights from Beijing to Shanghai on Jan 20";
  const HOTELS = "1月20日杭州的酒店，住两晚";

  it.each([
    [`${FLIGHTS} | only China Eastern`, "airline=MU"],
    ["1月20日北京飞上海，不坐南航", "exclude=CZ"],
    [`${TRAINS} | 7点太早了`, "departAfter=07:30"],
    [`${FLIGHTS} | the evening is too late`, "departBefore=17:59"],
    [`${FLIGHTS} | I don't want to land at midnight`, "arriveBefore=22:59"],
    [`${FLIGHTS} | what about the night before`, "date=01-19 departAfter=18:00"],
    [`${FLIGHTS} | and coming home on the 25th`, "from=Shanghai to=Beijing date=01-25"],
    [`${HOTELS} | 一晚不要超过400`, "endDate=01-22 maxPrice=400CNY"],
    ["1月20日南京飞厦门，24号回 | 这几天的酒店呢", "date=01-20 endDate=01-24"],
  ])("%s", async (conversation, wanted) => {
    const line = inLine(await (await traveller()).talk(conversation));
    for (const arg of wanted.split(" ")) expect(line).toContain(arg);
  });

  it("points at a row by its airline, or by where it is", async () => {
    const { say } = await traveller();
    const lone = (rows, key) => rows.find((row) => rows.filter((other) => key(other) === key(row)).length === 1);
    const flights = rowsOf((await say(FLIGHTS)).items).map(leadOf);
    const flight = lone(flights, ({ details }) => details.airline);
    expect(heldIn(await say(`book the ${flight.details.airline} one`))).toEqual([flight.id]);
    const hotel = lone(rowsOf((await say(HOTELS)).items).map(leadOf), ({ details }) => details.address);
    expect(heldIn(await say(`订${hotel.details.address}那家`))).toEqual([hotel.id]);
  });

  it("holds a train by its number, whatever the hours searched before", async () => {
    const { say } = await traveller();
    const last = rowsOf((await say(TRAINS)).items)
      .map(leadOf)
      .at(-1);
    await say("上午的");
    expect(heldIn(await say(`我要订${last.code}`))).toEqual([last.id]);
  });

  it("holds beside a wish that it cannot meet, and names the wish", async () => {
    const { say } = await traveller();
    const row = rowAt(await say(FLIGHTS), 2);
    const held = await say("book the second, window seat if possible");
    expect([heldIn(held), held.text]).toEqual([[row.id], expect.stringContaining("“window seat”")]);
  });

  it("keeps a hold's class when its row is corrected, and its row when its class is", async () => {
    const { say } = await traveller();
    const { code } = rowAt(await say(FLIGHTS), 2);
    const fareIn = ({ orders }) => orders.at(-1).items.map(({ offer }) => `${offer.code} ${offer.seat}`);
    await say("book the first in business");
    expect(fareIn(await say(`no, I meant ${code}`))).toEqual([`${code} business`]);
    expect(fareIn(await say("economy please"))).toEqual([`${code} economy`]);
  });

  it("holds one row and searches for a room in one message", async () => {
    const { say } = await traveller();
    const row = rowAt(await say(FLIGHTS), 3);
    const both = await say(`${row.code} works. Book it, and I need a hotel that night`);
    expect([heldIn(both), both.steps.at(-1).skill]).toEqual([[row.id], "hotel"]);
  });

  it("changes the way back of a hold, and keeps its way out", async () => {
    const { say, talk } = await traveller();
    const [out] = heldIn(await talk(`${FLIGHTS}, back on the 23rd | book both`));
    const back = rowAt((await say("and the way back on the 24th?")).results.at(-1), 1);
    expect(heldIn(await say(`change the return to ${back.code}`))).toEqual([out, back.id]);
  });

  it("shows a place's tours though none has the words", async () => {
    const { items, text } = await (await traveller()).say("1月中旬给外公报个云南的团");
    expect([items.length > 0, text]).toEqual([true, expect.not.stringContaining("没有找到")]);
  });

  it("cancels or changes the order of the kind that is named, whatever was shown last", async () => {
    const { say, talk } = await traveller();
    const room = (await talk(`${HOTELS} | 订第一家 | 确认`)).orders[0];
    const train = (await talk(`${TRAINS} | 订第一个 | 确认`)).orders[0];
    expect([room.status, train.status]).toEqual(["confirmed", "confirmed"]);
    const [quoted] = (await say("火车票不要了，帮我退掉，酒店留着")).orders;
    expect([quoted.id, quoted.status, Boolean(quoted.cancellation)]).toEqual([train.id, "confirmed", true]);
    const [longer] = (await say("酒店要多住一晚")).orders;
    expect([longer.replaces.orderId, longer.items[0].offer.details.nights]).toEqual([room.id, 3]);
    const [twin] = (await say("酒店能换成双床房吗")).orders;
    expect([twin.replaces.orderId, twin.items[0].offer.seatName]).toEqual([room.id, "双床房"]);
  });

  it.each([
    ["yes, do it. And find me a hotel there", "confirmed", ["hotel"]],
    ["确认，再查一下那边的天气", "confirmed", ["weather"]],
    ["好的，再看看那边的天气", "held"],
    ["yes. And make it first class", "held"],
    ["确认，再查一下下午的高铁", "held"],
    ["yes, and a hotel only if it has a pool", "held"],
  ])("takes “%s” to leave the hold %s", async (text, status, skills) => {
    const { talk, orders } = await traveller();
    const { steps } = await talk(`${TRAINS} | 订第一个 | ${text}`);
    expect((await orders()).at(-1).status).toBe(status);
    if (skills) expect(steps.map(({ skill }) => skill)).toEqual(skills);
  });

  it("says that nothing is held when it had to search again", async () => {
    const { orders, text } = await (await traveller()).talk("a car in Sanya on Jan 20 | book it, but from 3pm");
    expect([orders, text]).toEqual([[], expect.stringContaining("Nothing is held yet")]);
  });

  it("names a word that no hotel has once, and no story at all", async () => {
    const { say } = await traveller();
    expect((await say(`${HOTELS}，要有保龄球`)).text).toContain("保龄球");
    expect((await say("带早餐的")).text).not.toContain("保龄球");
    expect((await say("Exams are over! Trains from Nanjing to Hangzhou on Jan 20")).text).not.toContain("couldn't");
  });

  it.each(["Please drop the hold", "We'll drive. Scrap my hold"])("releases a hold at “%s”", async (text) => {
    const { talk, orders } = await traveller();
    await talk(`${TRAINS} | book the first | ${text}`);
    expect((await orders()).map(({ status }) => status)).toEqual(["canceled"]);
  });

  it("never holds the day that a message asks to cancel", async () => {
    const { say, orders } = await traveller();
    const { code } = rowAt(await say("Flights from Shanghai to Shenzhen on Jan 20"), 1);
    await say("hold the first");
    const { text } = await say(`Hold ${code} on Jan 21 and cancel the one on Jan 20`);
    expect([(await orders()).length, text]).toEqual([1, expect.stringContaining("Nothing is held yet")]);
  });

  it("says that a hold still stands when the user gives up", async () => {
    const { talk } = await traveller();
    expect((await talk(`${TRAINS} | 订第一个 | 那算了先不要了，我问问朋友再说`)).text).toContain("还保留着");
  });

  it("moves a journey, and adds no way back, when its reason was moved to another day", async () => {
    const { talk } = await traveller();
    const { steps } = await talk(
      "Flights from Shanghai to Shenzhen on Jan 20 | My meeting got pushed to Jan 22. Any flights that day?",
    );
    expect(steps).toMatchObject([{ skill: "flight", args: { from: { name: "Shanghai" }, date: "2027-01-22" } }]);
  });

  it.each(["好冷啊，想找个暖和的地方，从北京出发", "It's freezing in Beijing. I want to go somewhere warm"])(
    "takes the weather as the reason for getting away: %s",
    async (text) => {
      const { steps } = await (await traveller()).say(text);
      expect(steps).toMatchObject([{ skill: "explore", args: { from: { id: "gb:110000" } } }]);
    },
  );

  it.each([
    "1月20日南京到西安的火车，老人坐不了硬座",
    "Trains from Nanjing to Xi'an on Jan 20. I'm not sitting on a hard seat",
  ])("does not search for a class that is refused: %s", async (conversation) => {
    const { steps } = await (await traveller()).talk(conversation);
    expect(steps.map(({ skill, args }) => [skill, args.seat === "hard_seat"])).toEqual([["train", false]]);
  });

  it("leaves a hold alone at a “not yet” with a reason, even after a question", async () => {
    const { talk, orders } = await traveller();
    expect((await talk(`${TRAINS} | 订第一个 | 几点到 | 先别订，我跟家里商量下`)).text).toContain("保持原样");
    expect((await orders()).map(({ status }) => status)).toEqual(["held"]);
  });
});

describe("a trip", () => {
  const kindsOf = ({ items }) =>
    entriesOf(items[0]).flatMap(({ kind }) => (kind === "train" || kind === "flight" ? kind : []));
  const hotelOf = ({ items }) => entriesOf(items[0]).find(({ kind }) => kind === "hotel");

  it("changes only its way back", async () => {
    expect(kindsOf(await (await traveller()).talk("1月20日从南京坐飞机去西安玩四天 | 回来坐高铁"))).toEqual([
      "flight",
      "train",
    ]);
  });

  it("gets a cheaper hotel, and stays a trip", async () => {
    const { say } = await traveller();
    const before = await say(`${TRIP}，住舒服点`);
    const after = await say("can I have a cheaper hotel?");
    expect([kindsOf(after), hotelOf(after).cost.amount < hotelOf(before).cost.amount]).toEqual([kindsOf(before), true]);
  });

  it.each([
    ["push the trip to Jan 25", "2027-01-25", 3],
    ["Days: 5", "2027-01-20", 5],
    ["轻松点，武侯祠单独留一天", "2027-01-20", 3],
  ])("moves or grows at %s", async (text, date, days) => {
    const [trip] = (await (await traveller()).talk(`${TRIP} | ${text}`)).items;
    expect([trip.days[0].date, trip.days.length, trip.wishes.people]).toEqual([date, days, 1]);
  });

  it("that was booked and revised holds only what is new, and says what still stands", async () => {
    const { talk } = await traveller();
    const [booked] = (await talk(`${TRIP} | 订吧 | 确认`)).orders;
    const { orders, text } = await talk("换个酒店 | 订吧");
    expect([booked.status, orders[0].items.map(({ offer }) => offer.kind)]).toEqual(["confirmed", ["hotel"]]);
    expect(text).toMatch(new RegExp(`${booked.reference} 已经订了.*你还有订单 ${booked.reference}`, "s"));
  });
});

it("lists the departures that fit a change, and replaces the order with the one chosen", async () => {
  const { say, talk, orders } = await traveller();
  await talk(`${TRAINS} | 订第一个 | 确认`);
  const listed = await say("想改签到那天晚上的");
  expect(listed.items.every(({ start }) => start > "2027-01-20T18" && start < "2027-01-21")).toBe(true);
  expect([listed.items.length > 0, (await orders()).length]).toEqual([true, 1]);
  await talk("就第一个 | 确认");
  expect((await orders()).map(({ status }) => status)).toEqual(["canceled", "confirmed"]);
});

it.each([
  ["我住长沙，我喜欢一等座", { home: { name: "长沙" }, trainSeat: "first" }],
  ["我喜欢一等座 | 我不喜欢二等座", { trainSeat: "first", notes: ["我不喜欢二等座"] }],
  ["I always fly business class | forget that I like business class", {}],
  ["我住长沙 | 清空我的偏好", {}],
])("remembers rightly after %s", async (conversation, expected) => {
  const { talk, userId } = await traveller();
  await talk(conversation);
  const { preferences } = await readProfile(runtime.db, userId);
  expect([Object.keys(preferences).sort(), preferences]).toMatchObject([Object.keys(expected).sort(), expected]);
});

it.each([
  "想出去转转",
  "do I need a visa for Japan?",
  "桂林",
  "转人工",
  "机票降价能通知我吗",
  `${TRAINS} | 呃那个啥来着`,
  "how do I get a taxi from the airport?",
])("is no dead end at %s", async (conversation) => {
  const { text, suggestions } = await (await traveller()).talk(conversation);
  expect([/帮不上忙|can't help/.test(text), suggestions.length > 0]).toEqual([false, true]);
});
