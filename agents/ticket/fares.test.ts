import { describe, expect, it } from "vitest";
import { startChat } from "@/test/chat";
import { withSample } from "@/test/inventory";
import { brief, read } from "@/test/reading";

const FLIGHT = "flights from Chengdu to Xiamen on March 20";
const APRIL = "cheapest day to fly from Beijing to Shanghai in April";
const IN_CHINESE = "4月北京飞上海哪天最便宜，两个人";

/** The parts of a plan in any order, and no others of these names. */
function expectPlan(conversation: string, plan: string) {
  const reading = read(conversation);
  const told = /^(?:\w+\??$|(?:date|endDate|mode|nights|on)=)/;
  const [parts, wanted] = [brief(reading), plan].map((line) => line.split(/;? /));
  expect(parts.filter((part) => told.test(part) || wanted.includes(part)).sort()).toEqual(wanted.sort());
  expect(reading.sure).toBe(true);
}

describe("the rules", () => {
  it.each([
    ["3月15日到3月25日之间，哪天从成都飞厦门最便宜", "fares from=成都 to=厦门 date=03-15 endDate=03-25 mode=flight"],
    ["四月份去三亚什么时候最划算，从北京出发", "fares from=北京 date=04-01 endDate=04-30"],
    ["北京飞东京的低价日历", "fares date=03-03 endDate=04-01 mode=flight"],
    ["五一前后几天广州飞昆明的机票价格", "fares date=04-28 endDate=05-04 mode=flight"],
    ["清明节前后北京到西安哪天便宜", "fares date=04-02 endDate=04-08"],
    ["4月北京飞三亚最便宜的机票", "fares date=04-01 endDate=04-30 mode=flight"],
    ["成都到拉萨往返，玩5天，4月哪天走最便宜", "fares date=04-01 endDate=04-30 nights=4"],
    [
      "a week in Bangkok from Shanghai, which dates are cheapest to fly in May?",
      "fares date=05-01 endDate=05-31 mode=flight nights=7",
    ],
    [`${FLIGHT}, give or take 2 days`, "fares date=03-18 endDate=03-22 mode=flight"],
    ["which day after April 10 is cheapest to fly from Beijing to Tokyo", "fares date=04-10 endDate=05-09 mode=flight"],
    ["when are flights to Tokyo cheapest", "fares date=03-03 endDate=04-01 mode=flight from?"],
    [`${APRIL}, round trip`, "fares date=04-01 endDate=04-30 mode=flight nights?"],
    [`${APRIL}, round trip | 5`, "fares date=04-01 endDate=04-30 mode=flight nights=5"],
    [
      `business class ${FLIGHT} for 2, morning | is it cheaper a few days earlier or later?`,
      "fares date=03-17 endDate=03-23 mode=flight cabin=business count=2 departBefore=12:00",
    ],
    [
      `${FLIGHT}, back on March 24 | what about a day either side`,
      "fares date=03-19 endDate=03-21 mode=flight nights=4",
    ],
    [`${FLIGHT} | which day is cheapest to come back?`, "fares from=Xiamen date=03-20 endDate=04-18 mode=flight"],
    ["3月20日北京到上海的高铁二等座 | 前后几天呢", "fares date=03-17 endDate=03-23 mode=train seat=second"],
    ["3月20日成都飞厦门 | 换一天会不会便宜点", "fares date=03-13 endDate=03-27 mode=flight"],
    [`${APRIL} | what about the 15th`, "flight date=04-15 sort=cheapest"],
    [`${APRIL} | the 15th | and the 16th?`, "flight date=04-16"],
    [`${APRIL} | the 15th | and May?`, "fares date=05-01 endDate=05-31 mode=flight"],
    [`${APRIL} for 3 nights | the 15th`, "flight date=04-15; flight date=04-18 from=Shanghai"],
    [`${APRIL} | trains instead`, "fares date=04-01 endDate=04-30 mode=train"],
    [`${APRIL} | include trains too`, "fares date=04-01 endDate=04-30"],
    [`${APRIL} | what about Chengdu`, "fares to=Chengdu date=04-01 endDate=04-30 mode=flight"],
    [`${IN_CHINESE} | 那周五的呢`, "flight date=04-02 count=2"],
    [`${IN_CHINESE} | 周末呢`, "fares date=04-01 endDate=04-30 mode=flight on=weekend"],
    [`${IN_CHINESE} | 周末不行 | 5月呢`, "fares date=05-01 endDate=05-31 mode=flight on=weekday"],
    [`${APRIL} | on a Friday`, "fares date=04-01 endDate=04-30 mode=flight on=fri"],
    ["4月哪个周末北京飞上海最便宜，周五去周日回", "fares date=04-01 endDate=04-30 mode=flight on=fri nights=2"],
    [`${APRIL} | what about May`, "fares date=05-01 endDate=05-31 mode=flight"],
    [`${IN_CHINESE} | 下旬呢`, "fares date=04-21 endDate=04-30 mode=flight"],
    [`${FLIGHT} | is the 18th or the 26th cheaper`, "flight date=03-18; flight date=03-26"],
    ["五月底北京飞上海哪天便宜", "fares date=05-21 endDate=05-31 mode=flight"],
    [`${APRIL} | Jun or July`, "fares date=06-01 endDate=07-31 mode=flight"],
    [`${APRIL} | by the 12th`, "fares date=04-01 endDate=04-12 mode=flight"],
    [`${IN_CHINESE} | 清明节前`, "fares date=04-01 endDate=04-04 mode=flight"],
    [`${IN_CHINESE} | 坐火车会不会更省`, "fares date=04-01 endDate=04-30"],
    [`${IN_CHINESE} | 有没有600以内的`, "fares date=04-01 endDate=04-30 mode=flight maxPrice=600CNY"],
    [`${FLIGHT} | is it cheaper the week after?`, "fares date=03-24 endDate=03-30 mode=flight"],
    ["3月20日成都飞厦门 | 晚几天走呢", "fares date=03-20 endDate=03-25 mode=flight"],
    ["train home Wuhan to Xi'an, any day between April 2 and April 9", "fares date=04-02 endDate=04-09 mode=train"],
    ["暑假成都飞厦门，7月5到15号之间哪天便宜", "fares date=07-05 endDate=07-15 mode=flight"],
    ["flights from Chengdu to Xiamen on May 20 | what about the 18th", "flight date=05-18"],
    ["5月29日成都飞厦门 | 2号呢", "flight date=06-02"],
    ["flights from Chengdu to Xiamen on May 20 | trains from Wuhan to Xi'an on the 18th", "train date=03-18"],
    [`${IN_CHINESE} | 不坐飞机了`, "fares date=04-01 endDate=04-30 mode=train count=2"],
  ])("read %s", expectPlan);

  it.each([
    "when does the cheapest flight from Beijing to Shanghai leave tomorrow",
    "明天北京到上海最便宜的机票什么时候起飞",
    "cheapest flights from Beijing to Shanghai March 10 to March 15",
    "plan a cheap trip to Chengdu from Beijing in April",
    "丽江的旅游团哪天最便宜",
    "杭州的酒店 | 哪天便宜",
    `${APRIL} | trains from Xi'an to Chengdu`,
    `${APRIL} | hotels there on April 6`,
  ])("compare no days for %s", (conversation) => expect(brief(read(conversation))).not.toContain("fares"));
});

describe("a conversation", () => {
  const shop = withSample();
  const FEBRUARY = "cheapest day to fly from Chengdu to Xiamen in February for 2";
  const startsOf = ({ orders }) =>
    orders.find(({ status }) => status === "held").items.map(({ offer }) => offer.start.slice(5, 10));

  it("answers with the cheapest day, and takes the 15th for a day and not a row", async () => {
    const chat = await startChat(shop.runtime);
    const { text, items, brief } = await chat.say(FEBRUARY);
    expect(text).toMatch(`the cheapest is Tue, Feb 2, ${items[0].code}`);
    expect([brief.from.name, brief.count, brief.date]).toEqual(["Chengdu", 2, undefined]);
    expect((await chat.say("which is fastest?")).steps[0].skill).toBe("inspect");
    expect(startsOf(await chat.say("book the 15th"))).toEqual(["02-15"]);
    expect((await chat.say("the weather there")).steps[0].args.date).toBe("2027-02-15");
  });

  it("totals and holds the cheapest pair as one order, whose days a hotel then takes", async () => {
    const chat = await startChat(shop.runtime);
    const [{ start, back, total }] = (await chat.say("2月上海飞成都往返，住4晚，两个人，哪天最便宜")).items;
    expect((await chat.say("一共多少钱")).text).toContain(`¥${((2 * total.amount) / 100).toLocaleString("en")}`);
    expect((await chat.say("返程几点到？")).steps[0].skill).toBe("inspect");
    const held = await chat.say("订最便宜的");
    expect(startsOf(held)).toEqual([start, back.start].map((time) => time.slice(5, 10)));
    expect(held.orders[0].total.amount).toBe(2 * total.amount);
    const { args } = (await chat.say("那边的酒店")).steps[0];
    expect([args.date, args.endDate]).toEqual([start.slice(0, 10), back.start.slice(0, 10)]);
  });

  it("does not say that other days have no fare when one day was asked for", async () => {
    const chat = await startChat(shop.runtime);
    const [{ args }] = (await chat.say(FEBRUARY)).steps;
    const request = { skill: "fares", args: { ...args, date: "2027-02-15", endDate: "2027-02-15" } };
    expect((await chat.say("Leave on Feb 15", { request })).text).toContain("the cheapest is Mon, Feb 15");
  });

  it("keeps to the day named, whatever else is said, and to the days of the week", async () => {
    const chat = await startChat(shop.runtime);
    await chat.say(FEBRUARY);
    const { items } = await chat.say("only weekends");
    expect(new Set(items.map(({ start }) => new Date(start.slice(0, 10)).getUTCDay()))).toEqual(new Set([0, 6]));
    expect((await chat.say("how much more is the 7th?")).steps[0].args.items).toHaveLength(2);
    const day = await chat.say("the 21st then, my aunt insists, the cheapest that day");
    expect(brief(day)).toMatch(/^flight .*date=02-21/);
  });

  it("holds a pair by its two days, moves the hold, and holds no other way back", async () => {
    const chat = await startChat(shop.runtime);
    await chat.say(`${FEBRUARY}, for 3 nights`);
    expect((await chat.say("book Feb 8 out and Feb 14 back")).orders).toEqual([]);
    await chat.say(`${FEBRUARY}, for 3 nights`);
    expect(startsOf(await chat.say("forget it, book Feb 8 out and Feb 11 back"))).toEqual(["02-08", "02-11"]);
    expect(startsOf(await chat.say("actually make it the day after"))).toEqual(["02-09", "02-12"]);
  });

  it("gives the reason for an empty search, and writes its link as the result has it", async () => {
    const { text, results } = await (await startChat(shop.runtime)).say("flights from New York to Chicago tomorrow");
    expect(text).toContain("We have no direct flights from New York to Chicago on any day.");
    expect(text).toContain(`[Google Flights](${results[0].links[0].url})`);
    const anyWay = await (await startChat(shop.runtime)).say("how do I get from Denver to Chicago tomorrow?");
    expect(anyWay.text).toMatch(/Rome2Rio.*Google Flights/);
  });
});
