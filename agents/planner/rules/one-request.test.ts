import { describe, expect, it } from "vitest";
import { brief, read } from "@/test/reading";

function expectSure(conversation: string, plan: string) {
  const reading = read(conversation);
  expect({ plan: brief(reading), sure: reading.sure }).toEqual({ plan, sure: true });
}

describe("places", () => {
  it.each([
    ["後天廣州到長沙的火車", "train from=广州 to=长沙 date=03-05"],
    ["ＴＯＫＹＯ ｗｅａｔｈｅｒ", "weather city=Tokyo"],
    ["查一下 Chengdu 到 Lhasa 的 flights", "flight from=成都 to=拉萨 date?"],
    ["trains from 苏州 to 无锡 on Friday", "train from=Suzhou to=Wuxi date=03-05"],
  ])("reads any script: %s", expectSure);

  it.each([
    ["明天从青岛坐火车去济南", "train from=青岛 to=济南 date=03-04"],
    ["去厦门的机票，西安出发", "flight from=西安 to=厦门 date?"],
    ["昆明飞丽江", "flight from=昆明 to=丽江 date?"],
    ["南京→合肥 火车", "train from=南京 to=合肥 date?"],
    ["南京-合肥火车", "train from=南京 to=合肥 date?"],
    ["南京合肥火车", "train from=南京 to=合肥 date?"],
    ["我在天津，想坐火车", "train from=天津 to? date?"],
    ["明天回武汉的火车", "train to=武汉 date=03-04 from?"],
    ["北京南到上海虹桥的火车", "train from=北京南 to=上海虹桥 date?"],
    ["a flight to Oslo from Madrid", "flight from=Madrid to=Oslo date?"],
    ["a flight leaving Rome and arriving in Vienna", "flight from=Rome to=Vienna date?"],
    ["a train | Lisbon is my destination", "train to=Lisbon from? date?"],
    ["Flights, please. My destination is Lisbon", "flight to=Lisbon from? date?"],
  ])("tells where from and where to: %s", expectSure);

  it.each([
    ["nice weather in Dublin today?", "weather city=Dublin date=03-03"],
    ["weather in Nice", "weather city=Nice"],
    ["trains to Reading", "train to=Reading from? date?"],
  ])("takes an everyday word for a town only with evidence: %s", expectSure);

  it("reads airport codes", () => {
    const { from, to } = read("PVG-NRT flight").steps[0]?.args ?? {};
    expect([from, to]).toMatchObject([{ id: "iata:PVG", said: "PVG" }, { id: "iata:NRT" }]);
  });

  it.each([
    ["明天杭州到瓦坎达的火车", "to", "瓦坎达"],
    ["瓦坎达明天的天气", "city", "瓦坎达"],
    ["Flights from Narnia to Paris", "from", "Narnia"],
    ["weather in narnia", "city", "narnia"],
    ["天气 | 瓦坎达", "city", "瓦坎达"],
  ])("keeps a name that it does not know, and is not sure: %s", (conversation, arg, name) => {
    const { steps, sure } = read(conversation);
    expect([steps[0]?.args[arg], sure]).toEqual([{ id: null, name, said: name }, false]);
  });
});

describe("dates", () => {
  it.each([
    ["苏州未来三天的天气", "weather city=苏州 date=03-03 endDate=03-05"],
    ["周五苏州的酒店，住两晚", "hotel city=苏州 date=03-05 endDate=03-07"],
    ["28号入住2号退房，苏州的酒店", "hotel city=苏州 date=03-28 endDate=04-02"],
    ["周六在海口租车三天", "car city=海口 date=03-06 endDate=03-09"],
    ["a car in Xiamen from Saturday, and I need it until Thursday", "car city=Xiamen date=03-06 endDate=03-11"],
    ["rent a car until the 9th", "car endDate=03-09 city? date?"],
    ["下周要出差，查下周二去太原的火车", "train to=太原 date=03-09 from?"],
    ["云南五日游", "tour city=云南 days=5"],
  ])("finds the first and last days: %s", expectSure);

  it("names an impossible date and asks for another, even when it remembers one", () => {
    const reading = read("明天南京到合肥的火车 | 4月31日");
    expect(reading.problems).toEqual([{ kind: "impossible-date", said: "4月31日" }]);
    expect(brief(reading)).toBe("train from=南京 to=合肥 date?");
  });

  it("asks which day of a long period a journey is on", () => {
    const reading = read("下周南京到合肥的火车");
    expect([brief(reading), reading.unapplied]).toEqual(["train from=南京 to=合肥 date?", ["下周"]]);
  });
});

describe("other arguments", () => {
  it.each([
    ["两大一小，动车一等座", "train count=3 children=null seat=first trainType=emu from? to? date?"],
    ["a business class flight", "flight seat=business from? to? date?"],
    ["a business class train", "train seat=business from? to? date?"],
    ["下午的火车", "train departAfter=12:00 departBefore=18:00 from? to? date?"],
    ["a train at 3pm", "train departAfter=14:00 departBefore=16:00 from? to? date?"],
    ["rent a car at 3pm", "car departAfter=15:00 city? date?"],
    ["十点前到的火车", "train arriveBefore=10:00 from? to? date?"],
    ["a flight arriving by 9am", "flight arriveBefore=09:00 from? to? date?"],
    ["the fastest flight under $300", "flight maxPrice=300USD sort=fastest from? to? date?"],
    ["四星级酒店，300到500元，两间房", "hotel rooms=2 stars=4 minPrice=300CNY maxPrice=500CNY city? date?"],
    ["G351", "train code=G351 date?"],
    ["订一张CA4116商务舱", "flight count=1 seat=business code=CA4116 date?; book count=1"],
  ])("reads parties, classes, times, prices, orders and codes: %s", expectSure);

  it.each([
    ["适合老人的旅游团", "tour query=老人"],
    ["a hotel with a pool and breakfast", "hotel query=pool breakfast city? date?"],
    ["中等价位的酒店", "hotel query=中等 city? date?"],
    ["贵都大酒店", "hotel query=贵都大 city? date?"],
    ["五月天的演唱会", "concert artist=五月天"],
    ["买2张薛之谦VIP内场", "concert artist=薛之谦 count=2 seat=vip_floor; book count=2"],
    ["I'm looking for Norah Jones concerts in Tokyo", "concert artist=Norah Jones city=Tokyo"],
  ])("gives leftover words to a skill that searches on them: %s", expectSure);

  it.each([
    ["火车票，不要二等座", "train exclude=second from? to? date?"],
    ["火车票，硬座就算了", "train exclude=hard_seat from? to? date?"],
    ["不坐飞机坐火车", "train from? to? date?"],
    ["I don't want to fly, find me a train", "train from? to? date?"],
    ["桂林的旅游团，不要购物", "tour city=桂林 exclude=购物"],
    ["tours in Guilin without shopping", "tour city=Guilin exclude=shopping"],
  ])("reads what is not wanted: %s", expectSure);
});

describe("the verdict", () => {
  it.each([
    ["去南京的火车，要能带我的金毛犬上车的", ["金毛犬上车"]],
    ["a window seat on a train to Nanjing", ["window seat"]],
    ["直飞东京的航班", ["直飞"]],
    ["去南京的火车，不要中午的", ["不要中午"]],
    ["never mind my flight", ["never mind"]],
  ])("names the wishes that no step took: %s", (text, unapplied) => {
    expect(read(text)).toMatchObject({ sure: false, unapplied });
  });

  it("takes two places for a route, unless a class settles the mode", () => {
    expectSure("明天西安到兰州", "route from=西安 to=兰州 date=03-04");
    expectSure("明天西安到兰州软卧", "train from=西安 to=兰州 date=03-04 seat=soft_sleeper");
  });

  it.each([
    ["你好呀", "greeting"],
    ["Thanks a lot!", "thanks"],
    ["hi, what can you do?", "help"],
    ["去南京的火车 | 算了", "dismissal"],
  ])("understands small talk: %s", (conversation, chat) => {
    expect(read(conversation)).toMatchObject({ steps: [], sure: true, chat });
  });

  it.each([
    "我想玩游戏",
    "车险怎么买",
    "my room is cold",
    "how do I train my dog",
    "best temperature for baking bread",
    "",
  ])("plans nothing for another subject: %s", (text) =>
    expect(read(text)).toEqual({ steps: [], sure: false, unapplied: [], wishes: [], problems: [], brief: {} }),
  );
});

describe("with no cue", () => {
  it.each([
    ["周五在厦门住两晚", "hotel city=厦门 date=03-05 endDate=03-07"],
    ["明天从西安去成都，不坐火车", "flight from=西安 to=成都 date=03-04"],
  ])("finds the skill that fits: %s", expectSure);
});

it("takes “my trip” for a search, not for an order", () => {
  expectSure("a hotel in Rome for my trip", "hotel city=Rome date?");
});

describe("other subjects", () => {
  it.each([
    "remind me to pack for the flight",
    "下雨用日语怎么说",
    "a ferry from Dalian to Yantai tomorrow",
    "明天从西安开车到成都",
  ])("plans nothing: %s", (message) => {
    expect(read(message).steps).toEqual([]);
  });
});
