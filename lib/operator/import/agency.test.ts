// Sheets as agencies write them, read with no mapping and no database. Today is 8 January 2027.
import { describe, expect, it } from "vitest";
import { checkFile } from "@/test/import";
import { workbook } from "@/test/workbook";
import { preview } from "./preview";

const TOUR = { 线路名称: "云南6日游", 出发城市: "昆明", 天数: "6", 团期: "2027-02-07", 成人价: "3280", 余位: "20" };

/** One row for each change to a plain tour. A column that is undefined in the first is left out. */
function sheet(...changes) {
  const rows = changes.map((change) => ({ ...TOUR, ...change }));
  const headers = Object.keys(rows[0]).filter((header) => rows[0][header] !== undefined);
  const lines = [headers, ...rows.map((row) => headers.map((header) => row[header] ?? ""))];
  return lines.map((cells) => cells.map((cell) => `"${cell}"`).join()).join("\n");
}

async function drafts(kind, content) {
  const checked = await checkFile(kind, content);
  expect(checked.faults).toEqual([]);
  return checked.drafts;
}

const tour = async (change) => (await drafts("tour", sheet(change)))[0];
const causes = async (...changes) =>
  (await checkFile("tour", sheet(...changes))).faults.map(({ cause }) => cause).join();
const problems = async (content, kind = "tour") =>
  (await preview(Buffer.from(content), "tours", kind)).problems.map(({ en }) => en).join("\n");

it.each([
  [
    "线路编号,线路名称,出发地,目的地,行程天数,出团日期,门市价,同行价,儿童价(2-11岁),婴儿价,单房差,定金,余位,成团人数,集合地点,集合时间,行程安排,费用包含,费用不含",
    "yn1,滇西,昆明,大理-丽江,2天1晚,2月7日,3280,2800,1980元,免费,800,500,20,满10人成团,Gate 3,早上7点半,第一天：Dali；第二天：Lijiang,Hotel,Flights",
  ],
  [
    "Tour code,Tour name,Departs from,Route,Duration,Departure dates,Adult price,Net rate,Price (child 2-11),Infant fare,Single supplement,Deposit,Places left,Min pax,Meeting point,Meeting time,Itinerary,Inclusions,Exclusions",
    "yn1,West,Kunming,Dali - Lijiang,2D1N,7 Feb,3280,2800,1980,free,800,500,20,10,Gate 3,7:30 am,Day 1: Dali Day 2 - Lijiang,Hotel,Flights",
  ],
])("reads every column of %s", async (...lines) => {
  const [draft] = await drafts("tour", lines.join("\n"));
  expect(draft).toMatchObject({
    code: "YN1",
    ages: { childFrom: 2, adultFrom: 12 },
    schedule: { firstDay: "2027-02-07", lastDay: "2027-02-07", startMinute: 450, endMinute: 1440 + 18 * 60 },
    fares: [
      {
        price: { amount: 328_000 },
        childPrice: 198_000,
        infantPrice: 0,
        deposit: 50_000,
        extras: [{ id: "single", price: 80_000 }],
        units: 20,
      },
    ],
    details: {
      minGroup: 10,
      meeting: { en: "Gate 3" },
      meetingTime: "07:30",
      programme: [
        { day: 1, text: { en: "Dali" } },
        { day: 2, text: { en: "Lijiang" } },
      ],
      included: { en: "Hotel" },
      excluded: { en: "Flights" },
    },
  });
  expect(draft.areas.map(({ name }) => name.zh)).toEqual(["大理", "丽江"]);
});

describe("a price", () => {
  it.each(["同行价", "结算价", "成本价", "成人价(同行)", "价格（结算）", "Net price", "Price (wholesale)"])(
    "under %s is never sold at",
    async (header) => {
      expect(await problems(sheet({ 成人价: undefined, [header]: "2800" }))).toContain("not what a traveller pays");
      expect((await tour({ [header]: "2800" })).fares[0].price.amount).toBe(328_000);
    },
  );

  it("under a better name goes before a rack rate or a cost", async () => {
    const [{ fares }] = await drafts("hotel", "Name,City,Cost,门市价,售价,Rooms\nInn,北京,200,900,400,3");
    expect(fares[0].price.amount).toBe(40_000);
  });

  it("is found under a header of two levels", async () => {
    const rows = [
      ["线路名称", "出发城市", "同行价", "", "门市价", "", "余位"],
      ["", "", "成人", "儿童", "成人", "儿童", ""],
      ["云南6日游", "昆明", 2800, 1500, 3280, 1980, 20],
    ];
    const merges = ["A1:A2", "B1:B2", "C1:D1", "E1:F1", "G1:G2"];
    for (const file of [rows.join("\n"), workbook({ 报价: rows }, { merges })]) {
      expect((await drafts("tour", file))[0].fares).toMatchObject([
        { price: { amount: 328_000 }, childPrice: 198_000 },
      ]);
    }
  });

  it.each(["", "/", "无", "—"])("that is written as '%s' is absent", async (none) => {
    const [fare] = (await tour({ 儿童价: none, 婴儿价: none, 单房差: none, 定金: none, 附加项: none })).fares;
    expect([fare.childPrice, fare.infantPrice, fare.extras, fare.deposit].filter((sum) => sum !== undefined)).toEqual(
      [],
    );
  });

  it("for a child may be a share, and is in the adult's currency", async () => {
    expect((await tour({ 儿童价: "半价", 婴儿价: "10%" })).fares).toMatchObject([
      { childPrice: 164_000, infantPrice: 32_800 },
    ]);
    expect((await tour({ 成人价: "3000日元", 儿童价: "1500" })).fares[0].childPrice).toBe(1500);
  });

  it.each([
    [{ 儿童价: "电询" }, "not one exact sum"],
    [{ 儿童价: "$200" }, "not in the price's currency"],
    [{ 定金: "130%" }, "more than the price"],
    [{ 定金比例: "0.3" }, 'write it as "30%"'],
    [{ 定金: "5000" }, "more than the price"],
    [{ "单房差(元/晚)": "100" }, "a day or night"],
  ])("is refused as %o", async (change, cause) => expect(await causes(change)).toContain(cause));

  it.each([
    ["train", "车次,出发站,到达站,出发时间,到达时间,席别,余票", "G1,北京,上海,09:00,13:00,二等座,9"],
    ["flight", "Flight,From,To,Departs,Arrives,Cabin,Seats", "XX1,PEK,SHA,09:00,11:00,Economy,9"],
    ["concert", "艺人,城市,开始时间,库存", "乐队,上海,19:30,9"],
    ["insurance", "保险名称", "境内险"],
  ])("of a %s may be for a child or an infant", async (kind, header, row) => {
    const [{ fares }] = await drafts(kind, `${header},成人票价,儿童票,Infant price\n${row},100,50,10`);
    expect(fares).toMatchObject([{ price: { amount: 10_000 }, childPrice: 5000, infantPrice: 1000 }]);
  });
});

it.each([
  [{ "儿童价(2-12岁)": "1" }, 2, 12],
  [{ "儿童价(3-12岁含)": "1" }, 3, 13],
  [{ "儿童价（2周岁(含)-14周岁(不含)）": "1" }, 2, 14],
  [{ "儿童价(2-11岁,不含税)": "1" }, 2, 12],
  [{ "16岁以下儿童价": "1" }, 2, 16],
  [{ "Child price (ages 5-12)": "1" }, 5, 13],
  [{ "Child (under 16)": "1", "Infant (under 3)": "0" }, 3, 16],
  [{ 儿童价: "1", 儿童年龄: "4-10" }, 4, 11],
])("takes ages from %o", async (change, childFrom, adultFrom) =>
  expect((await tour(change)).ages).toEqual({ childFrom, adultFrom }),
);

it("keeps a meeting time's words", async () => {
  expect((await tour({ "集合时间/地点": "8:00 机场" })).details).toMatchObject({
    meetingTime: "08:00",
    meeting: { zh: "8:00 机场" },
  });
  expect((await tour({ 集合时间: "前一天20点前通知" })).details).toMatchObject({ meetingTime: undefined, meeting: {} });
});

it("takes no ages from a height", async () => {
  expect((await tour({ "儿童价(1.2-1.4米)": "1" })).ages).toBeUndefined();
});

it("reads add-ons from a list and from columns of their own, and names one with no price", async () => {
  const { drafts, warnings } = await checkFile(
    "tour",
    sheet({ 自费项目: "索道180元/人、演出约200", "接送机(可选)": "100" }),
  );
  expect(drafts[0].fares[0].extras.map(({ id, price }) => [id, price])).toEqual([
    ["索道", 18_000],
    ["接送机", 10_000],
  ]);
  expect(warnings).toMatchObject([{ column: "自费项目", cause: expect.stringContaining("演出约200") }]);
});

it.each([
  [{ 天数: "5天4晚" }, 5],
  [{ 天数: "4晚5天" }, 5],
  [{ 天数: "5D/4N" }, 5],
  [{ 天数: "4 nights / 5 days" }, 5],
  [{ 天数: "五日" }, 5],
  [{ 天数: "6天4晚" }, 6],
  [{ 天数: undefined }, 6],
  [{ 天数: "半天" }, 1],
])("counts the days of %o", async (change, days) =>
  expect(Math.ceil((await tour(change)).schedule.endMinute / 1440)).toBe(days),
);

it.each([
  [{ 行程安排: "D1接机，乘D12次；D2-D3自由活动" }, "1 接机，乘D12次|2 自由活动|3 自由活动"],
  [{ 行程: "【第1天】接机 【第2天】同第1天" }, "1 接机|2 同第1天"],
  [{ 行程安排: "第1天 乘D3次 第2天 看3D电影" }, "1 乘D3次|2 看3D电影"],
  [{ 行程安排: "D1-上海 D2-5A景区" }, "1 上海|2 5A景区"],
  [{ 第一天: "接机", 第二天: "石林", D3: "", "Day 4": "送机" }, "1 接机|2 石林|4 送机"],
  [{ 天数: "1", 行程安排: "上午石林" }, "1 上午石林"],
])("splits the programme of %o", async (change, expected) => {
  const { programme } = (await tour(change)).details;
  expect(programme.map(({ day, text }) => `${day} ${text.zh}`).join("|")).toBe(expected);
});

it.each([
  ["日本6日游", "东京-大阪", "东京 大阪 日本"],
  ["新马泰10日游", "", "新加坡 马来西亚 泰国"],
  ["张家界凤凰4日游", "", "张家界 凤凰"],
  ["经典12日游", "欧洲", ""],
  ["Best of Kyoto: a Nice Classic Tour", "", "京都"],
])("finds the places of %s %s", async (线路名称, 目的地, places) => {
  const { areas, details } = await tour({ 线路名称, 目的地 });
  expect([areas.map(({ name }) => name.zh).join(" "), details.route?.zh ?? ""]).toEqual([places, 目的地]);
});

describe("a tour's dates", () => {
  const daysOf = async (change) =>
    (await drafts("tour", sheet(change))).map(({ schedule }) => `${schedule.firstDay} ${schedule.lastDay}`);
  const ONE = ["2027-02-07 2027-02-07"];

  it("are departures with one code", async () => {
    const all = await drafts("tour", sheet({ 团期: "2月7、14日" }, { 团期: "3月1日", 成人价: "2980" }));
    expect(all.map(({ code, schedule, fares }) => [code, schedule.firstDay, fares[0].price.amount])).toEqual([
      [all[0].code, "2027-02-07", 328_000],
      [all[0].code, "2027-02-14", 328_000],
      [all[0].code, "2027-03-01", 298_000],
    ]);
  });

  it.each([
    { 团期: undefined, 出发时间: "2月7日" },
    { 团期: undefined, 班期: "2月7日" },
    { 团期: undefined, "Start date": "2027-02-07" },
    { 团期: undefined, "Start date": "2027-02-07", "End date": "2027-02-12" },
    { 结束日期: "2027-02-12" },
    { 团期: "2月7日-2月12日" },
  ])("are one departure in %o", async (change) => expect(await daysOf(change)).toEqual(ONE));

  it.each([
    { 哪天走: "2月7日" },
    { 哪天走: "2/7" },
    { 发班计划日: "2.7" },
    { Leaving: "7 Feb" },
    { 哪天走: "2月7日", 星期: "周日" },
    { 哪天走: "2月7日", 截止日期: "2027-02-01" },
    { 哪天走: "2月7日", 团期: "" },
    { 说明: "2月7日发团" },
    { "2月7日": "有位" },
  ])("are not passed over in %o", async (change) =>
    expect(await problems(sheet({ 团期: undefined, ...change }))).toContain("holds dates"),
  );

  it("are daily only with a warning, and never when there are none yet", async () => {
    expect((await checkFile("tour", sheet({ 团期: "" }))).warnings[0].cause).toContain("leaving every day");
    expect(await causes({ 团期: "暂无" })).toContain("not dates");
  });
});

describe("a row for a child, an infant or a supplement", () => {
  const row = (套餐, 成人价, more = {}) => ({ 套餐, 成人价, ...more });

  it("is a price of the adults' fare, on each of its dates", async () => {
    const rows = [
      row("儿童(3-11岁)", "680"),
      row("成人", "1280"),
      row("Infant", "0"),
      row("单房差", "300", { 余位: "" }),
    ];
    const all = await drafts("tour", sheet(...rows.map((one) => ({ ...one, 团期: "2月7、14日" }))));
    const fares = [{ seat: "成人", childPrice: 68_000, infantPrice: 0, extras: [{ id: "single", price: 30_000 }] }];
    expect(all).toMatchObject([{ fares, ages: { childFrom: 3 } }, { fares }]);
  });

  it("is refused with no adult row", async () => {
    expect(await causes(row("成人", "1280"), row("儿童", "680", { 团期: "3月1日" }))).toContain("no adult row");
  });

  it("goes with its own class only", async () => {
    const train = (...seats) =>
      [
        "车次,出发站,到达站,出发时间,到达时间,余票,席别,票价",
        ...seats.map((seat) => `G1,北京,上海,9:00,13:00,9,${seat}`),
      ].join("\n");
    const [{ fares }] = await drafts("train", train("二等座,500", "一等座,900", "二等座(儿童),250"));
    expect(fares.map(({ childPrice }) => childPrice)).toEqual([25_000, undefined]);
    expect((await checkFile("train", train("一等座,900", "二等座儿童票,250"))).faults).toMatchObject([{ row: 3 }]);
  });

  it("is named when another gives that price, and is not a family's fare or a room", async () => {
    const rows = [row("成人", "1280"), row("儿童占床", "980"), row("儿童不占床", "680"), row("亲子1大1儿童", "1800")];
    const checked = await checkFile("tour", sheet(...rows));
    expect(checked.drafts[0].fares).toMatchObject([{ childPrice: 68_000 }, { seat: "亲子1大1儿童" }]);
    expect(checked.warnings).toMatchObject([{ row: 3 }, { cause: expect.stringContaining("infants") }]);
    expect(await drafts("hotel", "名称,城市,房型,价格,房量\n客栈,北京,儿童主题房,400,2")).toHaveLength(1);
  });
});

describe("a hotel", () => {
  it.each([
    ["平日价,周末价", 0b0110000],
    ["价格(周日至周四),价格(周五、周六)", 0b0110000],
    ["平日价(周一至周五),周末价", 0b1100000],
    ["Weekday rate,Weekend rate (Sat-Sun)", 0b1100000],
  ])("has two prices under %s", async (headers, weekend) => {
    const all = await drafts("hotel", `名称,城市,房量,${headers}\n客栈,北京,5,380,480`);
    expect(all.map(({ code, schedule, fares }) => [code, schedule.weekdays, fares[0].price.amount])).toEqual([
      [all[0].code, 0b1111111 - weekend, 38_000],
      [all[0].code, weekend, 48_000],
    ]);
  });

  it("has its first row's address in every season, and its weekend price in the same currency", async () => {
    const rows = [
      "名称,城市,房量,日期,价格,周末价,地址",
      "客栈,北京,5,2月1-10日,$80,95,东四1号",
      "客栈,北京,5,2月11日,$70,,",
    ];
    const all = await drafts("hotel", rows.join("\n"));
    expect(all.map(({ details, fares }) => [details.address.zh, fares[0].price.currency])).toEqual(
      Array(3).fill(["东四1号", "USD"]),
    );
  });

  it("sells only the add-ons that are priced by the night", async () => {
    const { drafts, warnings } = await checkFile(
      "hotel",
      "名称,城市,房量,价格,加床,附加项\n客栈,北京,5,380,80,接机=100、停车30元/晚",
    );
    expect(drafts[0].fares[0].extras.map(({ id }) => id)).toEqual(["加床", "停车"]);
    expect(warnings[0].cause).toContain("接机=100");
  });

  it("is told which of two cities it was put in, in words that would choose the other", async () => {
    const check = (city) => checkFile("hotel", `name,city,price,stock\nInn,"${city}",100,1`);
    const { drafts, warnings } = await check("Taizhou");
    const [, other] = /^taken as Taizhou, .*; for (.*), write it so$/.exec(warnings[0].cause);
    const chosen = await check(other);
    expect([drafts[0], chosen.drafts[0]].map(({ place }) => place.name.zh).sort()).toEqual(["台州", "泰州"]);
    expect([chosen.warnings, (await check("北京")).warnings]).toEqual([[], []]);
  });
});
