// What a sheet leaves unsaid, or says outside its columns. Today is 8 January 2027.
import { describe, expect, it } from "vitest";
import { checkFile } from "@/test/import";
import { preview } from "./preview";

const [HEAD, ROW] = ["线路名称,出发城市,团期,成人价,余位", "云南6日游,昆明,2027-02-07,3280,20"];
const lines = (...all) => all.join("\n");

async function check(kind, ...all) {
  const checked = await checkFile(kind, lines(...all));
  expect(checked.faults).toEqual([]);
  return checked;
}

describe("a title or a note", () => {
  it.each([
    "注：以上价格含往返机票，2岁以下婴儿收300元/人",
    "说明：出发前7天内取消不退",
    "※ 70周岁以上须家属陪同",
    "Note: infants pay $40",
  ])("is named as not read, wherever it stands: %s", async (note) => {
    const { warnings } = await check("tour", note, HEAD, ROW, note);
    expect(warnings).toMatchObject(
      [1, 4].map((row) => ({ row, value: note, cause: expect.stringContaining("was not read") })),
    );
  });

  it("is named between rows, and for a mere word of money", async () => {
    const { warnings } = await check("tour", HEAD, ROW, "注：春节价格另议", ROW.replace("02-07", "03-07"));
    expect(warnings).toMatchObject([{ row: 3, column: "Title or note" }]);
  });

  it("is passed over when it only names, signs, totals or gives the unit", async () => {
    const head = `${HEAD},儿童价,婴儿价`;
    const top = ["2027年1-2月散拼报价表", "Prices in CNY", "制表：小王"];
    const { warnings } = await check("tour", ...top, head, `${ROW},1,0`, head, "合计,,,3280元", "注：请带身份证");
    expect(warnings).toEqual([]);
  });
});

it("says once that infants will pay as children, unless they have a price", async () => {
  const said = async (...all) =>
    (await check("tour", ...all)).warnings.filter(({ cause }) => /pay as children/.test(cause)).map(({ row }) => row);
  const later = ROW.replace("02-07", "03-07");
  expect(await said(`${HEAD},儿童价`, `${ROW},1800`, `${later},1900`)).toEqual([2]);
  expect(await said(`${HEAD},儿童价,婴儿价`, `${ROW},1800,0`, `${later},1900,`)).toEqual([3]);
  expect(await said(`${HEAD},票种`, `${ROW},成人`, `${ROW},儿童`)).toEqual([2]);
  expect(await said(`${HEAD},票种,儿童价`, `${ROW},成人,1800`, `${ROW},婴儿,`)).toEqual([]);
  expect(await said(HEAD, ROW)).toEqual([]);
});

it.each(["满", "满员", "已满", "客满", "满团", "已售罄", "无", "无位", "Full", "Fully booked"])(
  "reads %s as no places",
  async (word) => {
    expect((await check("tour", HEAD, ROW.replace(/20$/, word))).drafts[0].fares[0].units).toBe(0);
  },
);

it.each([
  ["定金", "20%", 65_600, 1],
  ["定金", "团费的30%", 98_400, 1],
  ["Deposit (%)", "12.5", 41_000, 1],
  ["定金(30%)", "984", 98_400, 0],
])("works out a deposit under %s of %s", async (header, cell, deposit, warned) => {
  const { drafts, warnings } = await check("tour", `${HEAD},${header}`, `${ROW},${cell}`);
  expect(drafts[0].fares[0].deposit).toBe(deposit);
  expect(warnings.filter(({ cause }) => cause.includes("sum for each place"))).toHaveLength(warned);
});

it.each([
  ["15 Jan 2027", { schedule: { firstDay: "2027-01-15", lastDay: "2027-01-15" } }],
  ["08:00", { details: { startTime: "08:00" } }],
  ["Shanghai", { place: { name: { en: "Shanghai" } } }],
])("reads %s under Departs", async (cell, draft) => {
  expect((await check("tour", "Tour,Days,Departs,Price,Seats", `Guilin Escape,3,${cell},100,5`)).drafts).toMatchObject([
    draft,
  ]);
});

describe("tours with no column for their city", () => {
  const head = "线路名称,途经,团期,成人价,余位";
  const rows = [
    "云南昆明大理6日游,,2027-02-07,1,1",
    "丽江古城3日游,大理-丽江,2027-02-07,1,1",
    "丽江古城3日游,,2027-03-07,1,1",
    "Beijing & Great Wall 4 Days,,2027-02-07,1,1",
  ];
  const cities = ({ drafts }) => drafts.map(({ place }) => place.name.zh.slice(0, 2));

  it("each start at the first town of their route or name, and the report says so", async () => {
    const checked = await check("tour", head, ...rows);
    expect(cities(checked)).toEqual(["昆明", "大理", "大理", "北京"]);
    expect(checked.warnings.map(({ row }) => row)).toEqual([2, 3, 5]);
    expect(checked.warnings[0].cause).toContain("start in Kunming");
    expect((await preview(Buffer.from(lines(head, ...rows)), "tours", "tour")).problems).toEqual([]);
  });

  it("take a city that is set, and are refused when nothing names one", async () => {
    const file = lines(head, rows[0], "云南6日游,,2027-02-07,1,1");
    expect(cities(await checkFile("tour", file, { set: { city: "上海" } }))).toEqual(["上海", "上海"]);
    expect((await checkFile("tour", file)).faults).toMatchObject([{ row: 3, column: "City" }]);
  });
});

describe("a hotel's breakfast", () => {
  const room = async (header, cell, name = "大床房") => {
    const { drafts, warnings } = await check(
      "hotel",
      `酒店,城市,房型,价格,每日房量,${header}`,
      `云舍,北京,${name},480,4,${cell}`,
    );
    return { ...drafts[0].fares[0], warnings };
  };

  it.each([
    ["含早", "大床房（含早）", "大床房 (with breakfast)"],
    ["双早", "大床房（双早）", "大床房 (breakfast for 2)"],
    ["3", "大床房（三早）", "大床房 (breakfast for 3)"],
    ["no", "大床房（无早）", "大床房 (no breakfast)"],
  ])("of %s is in the room's name, and not in its id", async (cell, zh, en) => {
    expect(await room("早餐", cell)).toMatchObject({ seat: "大床房", name: { zh, en }, units: 4 });
  });

  it("is not said twice, nor taken as included when it has a price", async () => {
    expect((await room("早餐", "双早", "大床房含早")).name.zh).toBe("大床房含早");
    expect(await room("早餐", "50元/人")).toMatchObject({ name: { zh: "大床房" }, warnings: [{ column: "早餐" }] });
    expect((await room("早餐(可选)", "50")).extras).toMatchObject([{ price: 5000 }]);
  });
});
