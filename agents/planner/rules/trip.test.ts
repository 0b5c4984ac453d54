import { describe, expect, it } from "vitest";
import { registry } from "@/agents";
import { NOTHING_YET } from "@/agents/situation/situation";
import { stateAfter } from "@/agents/situation/task-memory";
import { brief, read } from "@/test/reading";
import { wishesFor } from "@/test/trips";

describe("asking for a whole trip", () => {
  it.each([
    [
      "5月1日从上海去成都玩三天，两个人，预算六千，想看熊猫",
      "from=上海 to=成都 date=05-01 days=3 count=2 budget=6000CNY interests=熊猫",
    ],
    [
      "五一从北京出发去成都和重庆玩五天，一家三口，人均3000",
      "from=北京 to=成都 onward=重庆 date=05-01 days=5 count=3 budgetEach=3000CNY",
    ],
    [
      "4月2日从上海出发，西安玩三天，再去成都玩两天，坐高铁，住四星酒店",
      "from=上海 to=西安 onward=成都:2 date=04-02 days=5 mode=high_speed stars=4",
    ],
    [
      "4月2日到6日从广州去杭州旅游，不坐飞机，轻松一点，一定要去西湖和灵隐寺",
      "from=广州 to=杭州 date=04-02 endDate=04-06 pace=relaxed mustSee=西湖,灵隐寺 exclude=flight",
    ],
    [
      "下周六从南京去北京玩4天3晚，想看故宫、长城，不去博物馆，要租车，加上保险",
      "from=南京 to=北京 date=03-13 days=4 interests=故宫, 长城 exclude=博物馆 car=rental insurance=insured",
    ],
    [
      "5月1日从上海坐飞机去成都玩三天，对历史感兴趣，酒店每晚500以内",
      "from=上海 to=成都 date=05-01 days=3 nightlyBudget=500CNY interests=历史 mode=flight",
    ],
    ["5月1日上海到成都，5月4日回，预算8000左右，做个攻略", "from=上海 to=成都 date=05-01 endDate=05-04 budget=8000CNY"],
    [
      "3月20日从上海去北京玩三天，穷游，想去环球影城",
      "from=上海 to=北京 date=03-20 days=3 style=cheapest interests=环球影城",
    ],
    ["我想去三亚度假一周，3月20号从北京飞过去", "from=北京 to=三亚 date=03-20 days=7 mode=flight"],
    [
      "这周末从上海去成都看薛之谦演唱会，帮我安排行程",
      "from=上海 to=成都 date=03-06 endDate=03-07 event=concert artist=薛之谦",
    ],
    ["下个月想去成都玩三天", "to=成都 days=3 from? date?"],
    ["帮我规划一下去西安的行程 | 北京 | 下周五 | 四天", "from=北京 to=西安 date=03-12 days=4"],
    ["明天上海到成都的高铁 | 帮我规划一下那边的行程，玩三天", "from=上海 to=成都 date=03-04 days=3"],
    [
      "Plan a 4-day trip from Beijing to Chengdu starting March 13 for 3 people under ¥12,000",
      "from=Beijing to=Chengdu date=03-13 days=4 count=3 budget=12000CNY",
    ],
    [
      "I want to spend 5 days in Beijing and Xi'an from April 3, leaving from Shanghai, by train, must see the Great Wall",
      "from=Shanghai to=Beijing onward=Xi'an date=04-03 days=5 mustSee=Great Wall mode=train",
    ],
    [
      "Create a 3-day itinerary for Beijing, relaxed pace, no museums, budget 5000 per person",
      "to=Beijing start=already_there days=3 budgetEach=5000CNY pace=relaxed exclude=museums date?",
    ],
    [
      "Plan a honeymoon in Sanya, 5 days from March 20, flying from Beijing",
      "from=Beijing to=Sanya date=03-20 days=5 mode=flight",
    ],
    [
      "Can you plan 5 days in Xi'an for me? I'm in Beijing, leaving March 20",
      "from=Beijing to=Xi'an date=03-20 days=5",
    ],
    [
      "Plan a concert weekend in Chengdu to see Joker Xue, from Shanghai",
      "from=Shanghai to=Chengdu date=03-06 endDate=03-07 event=concert artist=Joker Xue",
    ],
  ])("is sure of %s", (text, args) => {
    const reading = read(text);
    expect([brief(reading), reading.sure]).toEqual([`itinerary ${args}`, true]);
  });

  it("names what it cannot apply", () => {
    expect(read("国庆带爸妈去西安玩四天，从武汉走，要管家")).toMatchObject({
      sure: false,
      unapplied: ["管家"],
    });
  });

  it("gives a request beside the trip its place and days", () => {
    expect(brief(read("5月1日从上海去成都玩三天，帮我安排行程，顺便查下那边的天气"))).toBe(
      "itinerary from=上海 to=成都 date=05-01 days=3; weather city=成都 date=05-01 endDate=05-03",
    );
  });

  it.each([
    ["5月1日从上海去成都玩三天，帮我查高铁", "train"],
    ["去北京玩三天穿什么", "weather"],
    ["去北京玩三天，订个酒店", "hotel"],
    ["成都三日游", "tour"],
    ["成都有什么景点", "sight"],
    ["Help me plan a trip, I need a flight to New York", "flight"],
    ["What's the best insurance plan for a 5 day trip to Japan", "insurance"],
    ["I need a plan for my workout", ""],
    ["show my itinerary", ""],
  ])("leaves %s to another skill", (text, skill) => {
    expect(
      read(text)
        .steps.map((step) => step.skill)
        .join(),
    ).toBe(skill);
  });
});

describe("a trip's ends, legs, rooms and parts", () => {
  it.each([
    ["I'm already in Chengdu. Plan two days here from March 20", "from=Chengdu to=Chengdu date=03-20 days=2"],
    ["我人在杭州，明天在本地玩一天，帮我排一下", "from=杭州 to=杭州 date=03-04 days=1"],
    ["3月20日重庆坐高铁到广州，玩3天", "from=重庆 to=广州 date=03-20 days=3 mode=high_speed"],
    ["我在成都 | plan two days here starting tomorrow", "from=成都 to=成都 date=03-04 days=2"],
    ["Plan 3 days in Chengdu from March 20", "to=Chengdu start=already_there date=03-20 days=3"],
    ["Plan a 3-day trip to Chengdu on March 20", "to=Chengdu date=03-20 days=3 from?"],
    [
      "Plan a 3-day trip to Chengdu on March 20 | I'm already there",
      "to=Chengdu start=already_there date=03-20 days=3",
    ],
    ["3月20日去成都玩三天，机票已经买好了", "to=成都 start=already_there date=03-20 days=3 ownJourneys=both_ways"],
    [
      "Plan a trip from Beijing on March 20, 3 days in Xi'an and 2 in Chengdu",
      "from=Beijing to=Xi'an onward=Chengdu:2 date=03-20 days=5",
    ],
    ["3月20日从上海出发去北京、西安、成都一共玩9天，北京4天", "from=上海 to=北京:4 onward=西安,成都 date=03-20 days=9"],
  ])("is sure of %s", (text, args) => {
    expect([brief(read(text)), read(text).sure]).toEqual([`itinerary ${args}`, true]);
  });

  const added = (text: string, start: string): string => {
    const plain = brief(read(start)).split(/ (?=\w+=)/);
    return brief(read(text))
      .split(/ (?=\w+=)/)
      .filter((arg) => !plain.includes(arg))
      .join(" ");
  };

  it.each([
    ["酒店已经订好了", "ownHotels=every_night"],
    ["住朋友家", "ownHotels=every_night"],
    ["回程机票我自己买", "ownJourneys=way_home"],
    ["机票和酒店都订好了", "ownJourneys=both_ways ownHotels=every_night"],
    ["不用回程", "end=one_way"],
    ["最后回北京", "backTo=北京"],
    ["去程高铁，回程飞机", "mode=high_speed backMode=flight"],
    ["一间大床一间双床", "roomType=一间大床一间双床"],
    ["住标间", "roomType=标间"],
    ["不要大床房", "exclude=大床房"],
    ["总预算8000，住宿预算1500，门票不超过500", "budget=8000CNY hotelBudget=1500CNY sightsBudget=500CNY"],
    ["交通费控制在2000以内", "transportBudget=2000CNY"],
    ["酒店预算每晚400", "nightlyBudget=400CNY"],
    ["住云澜大酒店", "hotelName=云澜大酒店"],
    ["带两位老人", "count=3 care=frail"],
    ["I've already got my flights", "ownJourneys=both_ways"],
    ["we have a hotel already", "ownHotels=every_night"],
    ["I'll sort out the flights myself", "ownJourneys=both_ways"],
    ["fly out, train home", "mode=flight backMode=train"],
    ["飞去高铁回", "mode=flight backMode=high_speed"],
    ["no hostels", "exclude=hostel"],
    ["不住青旅", "exclude=青年旅舍"],
    ["不回上海了", "end=one_way"],
    ["酒店要榆荫小院", "hotelName=榆荫小院"],
    ["飞机和高铁都可以", ""],
    ["one way", "end=one_way"],
    ["ending in Beijing", "backTo=Beijing"],
    ["train there, fly back", "mode=train backMode=flight"],
    ["go by train and return by airplane", "mode=train backMode=flight"],
    ["two twin rooms", "roomType=two twin rooms"],
    ["the budget for accommodation is 1300.0", "hotelBudget=1300CNY"],
    ["at most ¥1000 for sights", "sightsBudget=1000CNY"],
    ["stay at the Courtview Hotel", "hotelName=Courtview Hotel"],
    ["with my elderly parents", "count=3 care=frail"],
  ])("hears %s in a first message and in a follow-up", (words, args) => {
    const start = /[a-z]/.test(words)
      ? "Plan 3 days in Chengdu from Shanghai on March 20"
      : "3月20日从上海去成都玩三天";
    for (const text of [`${start}, ${words}`, `${start} | ${words}`])
      expect([added(text, start), read(text).sure]).toEqual([args, true]);
  });

  it.each(["住安全一点的酒店", "stay at a hotel with character", "the budget for intra-city transportation is 160"])(
    "takes no name or budget from %s",
    (words) => {
      const reading = read(`Plan 3 days in Chengdu from Shanghai on March 20, ${words}`);
      expect([brief(reading), reading.sure]).toEqual(["itinerary from=Shanghai to=Chengdu date=03-20 days=3", false]);
    },
  );

  it.each([
    "住宿不用太好",
    "住宿连锁酒店",
    "想住家安静的酒店",
    "单程不超过5小时",
    "不带老人",
    "酒店订在春熙路",
    "酒店要有早餐",
    "I have a hotel budget of 900",
  ])("takes nothing of one's own, no hotel's name and no frailty from %s", (words) =>
    expect(brief(read(`3月20日从上海去成都玩三天，${words}`))).not.toMatch(/own|hotelName|end=|care/),
  );

  it("gives each stop its own means", () => {
    const [{ args }] = read("3月20日从北京坐飞机去西安玩三天，再坐高铁去成都玩两天，飞机回").steps;
    expect(args).toMatchObject({ to: { by: "flight" }, onward: [{ by: "high_speed" }], backMode: "flight" });
  });
});

describe("with three trips shown", () => {
  const { steps } = read("5月1日从上海去成都玩三天，两个人，预算六千，想看熊猫");
  const items = Object.entries({ A: "comfortable", B: "cheapest", C: "most_to_see" }).map(([id, style]) => {
    const sights = ["人民公园", "宽窄巷子", "Temple of Heaven"].map((title) => ({
      kind: "sight",
      title,
      cost: { amount: 0 },
    }));
    const offers = ["train", "hotel"].map((kind) => ({ kind, offerId: `${id}-${kind}`, cost: { amount: 0 } }));
    return {
      id,
      style,
      wishes: wishesFor("上海 成都", 3),
      days: [{ entries: offers }, { entries: sights }, { entries: [] }],
    };
  });
  const results = [{ stepId: "s1", skill: "itinerary", items }];
  const state = stateAfter({ ...NOTHING_YET, registry, locale: "zh" }, { steps, results });
  const next = (text: string) => read(text, registry, state);

  /** What was taken away, then what was added. */
  function difference(text: string): string {
    const [before, after] = [brief({ steps }), brief(next(text))].map((line) => line.split(/ (?=\w+=)/));
    const gone = before.filter((arg) => !after.some((other) => other.split("=")[0] === arg.split("=")[0]));
    return [...gone.map((arg) => `-${arg}`), ...after.filter((arg) => !before.includes(arg))].join(" ");
  }

  it.each([
    ["再便宜点", "change=cheaper basis=A"],
    ["make the second one cheaper", "change=cheaper basis=B"],
    ["方案3换个酒店", "change=hotel basis=C"],
    ["成都天气 | 太贵了", "change=cheaper basis=A"],
    ["多玩一天", "days=4 basis=A"],
    ["晚一天回来", "days=4 basis=A"],
    ["make it one day shorter", "days=2 basis=A"],
    ["a day later", "date=05-02 basis=A"],
    ["5月5日回", "-days=3 endDate=05-05 basis=A"],
    ["再去重庆玩两天", "onward=重庆:2 days=5 basis=A"],
    ["不去人民公园和宽窄巷子", "exclude=人民公园,宽窄巷子 basis=A"],
    ["drop the Temple of Heaven", "exclude=Temple of Heaven basis=A"],
    ["把人民公园换成杜甫草堂", "interests=熊猫, 杜甫草堂 exclude=人民公园 basis=A"],
    ["不想看熊猫了", "-interests=熊猫 exclude=熊猫 basis=A"],
    ["不坐飞机 | 改坐飞机", "mode=flight basis=A"],
    ["预算改成一万", "budget=10000CNY basis=A"],
    ["人均2000", "-budget=6000CNY budgetEach=2000CNY basis=A"],
    ["再便宜点 | 三个人", "count=3 basis=A"],
  ])("changes only what %s says", (text, expected) => {
    expect([difference(text), next(text).sure]).toEqual([expected, true]);
  });

  it.each([
    ["全部预订", "A"],
    ["book it", "A"],
    ["Book the second trip", "B"],
    ["book the cheapest one", "B"],
    ["就订方案三吧", "C"],
  ])("holds all of a trip at %s", (text, id) => {
    expect(brief(next(text))).toBe(`book offers=${id}-train,${id}-hotel`);
  });

  it.each([
    ["just book the trains", "A-train"],
    ["book it without the hotel", "A-train"],
    ["book everything except the train", "A-hotel"],
    ["book the hotel", "A-hotel"],
    ["只订火车票", "A-train"],
    ["不含酒店，只订交通", "A-train"],
    ["酒店我自己订，其他都订", "A-train"],
    ["book the transport only", "A-train"],
    ["酒店不订，其他都订", "A-train"],
    ["方案二只订酒店", "B-hotel"],
  ])("holds a part of a trip at %s", (text, id) => expect(brief(next(text))).toBe(`book offers=${id}`));

  it.each([
    "先别订",
    "这个行程能订吗",
    "don't book it yet",
    "book a hotel",
    "机票和酒店都订好了",
    "酒店我自己订",
    "I'll book my own hotel",
    "我已经买了车票",
    "book the flights",
    "book it tomorrow",
    "订第四个",
    "第二个",
    "选方案二",
  ])("holds nothing at %s", (text) => expect(brief(next(text))).not.toContain("offers"));

  it.each([
    ["那边的酒店", "hotel city=成都 date=05-01 endDate=05-03 count=2"],
    ["6月1日从北京去西安玩四天", "itinerary from=北京 to=西安 date=06-01 days=4 count=2"],
    ["给我讲个笑话", ""],
    ["第一个和第二个有什么区别", "inspect items=A,B facts=difference"],
  ])("takes %s for no change", (text, plan) => expect(brief(next(text))).toBe(plan));
});
