// The same two trains, as people save them. Nothing here needs a database.
import { gzipSync } from "node:zlib";
import { zipSync } from "fflate";
import { describe, expect, it } from "vitest";
import { toGbk, utf16 } from "@/test/encodings";
import { checkFile } from "@/test/import";
import { workbook } from "@/test/workbook";
import { MAX_BYTES, MAX_ROWS } from "./api";
import { preview } from "./preview";

const HEADER = "车次,出发站,到达站,日期,出发时间,到达时间,席别,票价,余票";
const ROWS = [
  "G1,北京南,上海虹桥,2027-05-13,09:00,13:28,二等座,553.5,120",
  "G1,北京南,上海虹桥,2027-05-13,09:00,13:28,一等座,1060,24",
  "Z19,北京西,西安,2027-05-13,20:40,08:31,硬卧,268.5,60",
];
const CSV = [HEADER, ...ROWS].join("\n");
const SUMMARY = [
  "G1 北京南 → 上海虹桥 2027-05-13 540+268 second 55350 CNY 120, first 106000 CNY 24",
  "Z19 北京西 → 西安 2027-05-13 1240+711 hard_sleeper 26850 CNY 60",
];

const check = (content, options?) => checkFile("train", content, options);

async function summary(content, options?) {
  const checked = await check(content, options);
  expect(checked.faults).toEqual([]);
  return checked.drafts.map(({ code, title, schedule, fares }) => {
    const sold = fares.map(({ seat, price, units }) => `${seat} ${price.amount} ${price.currency} ${units}`);
    return `${code} ${title.zh} ${schedule.firstDay} ${schedule.startMinute}+${schedule.minutes} ${sold.join(", ")}`;
  });
}

const look = (content, options?, name = "trains") => preview(Buffer.from(content), name, "train", options);
const problems = async (content, options?) => (await look(content, options)).problems.map(({ en }) => en).join("\n");
const byCell = (change) => CSV.replace(/.+/g, (line) => change(line.split(",")));

it.each(
  Object.entries({
    "UTF-8": CSV,
    "Excel's UTF-8": `\ufeff${CSV.replaceAll("\n", "\r\n")}\r\n`,
    GBK: toGbk(CSV),
    "UTF-16 with tabs": utf16(`\ufeff${CSV.replaceAll(",", "\t")}`),
    "UTF-16 with no mark": utf16(CSV),
    "big-endian UTF-16": utf16(`\ufeff${CSV}`).swap16(),
    gzip: gzipSync(CSV),
    "semicolons and decimal commas": CSV.replaceAll(",", ";").replaceAll(".5", ",5"),
    "a declared separator": `sep=|\n${CSV.replaceAll(",", "|")}`,
    "Chinese commas": CSV.replaceAll(",", "，"),
    "quoted cells": byCell((cells) => cells.map((cell) => `" ${cell} "`).join(", ")),
    "columns in another order": byCell((cells) => cells.reverse().join()),
    "English headers": CSV.replace(
      HEADER,
      "TRAIN NO.,from,To,Date,departure_time,Arrival Time,Class,Price (CNY),seats",
    ),
    "traditional headers": CSV.replace(HEADER, "車次,出發站,到達站,日期,出發時間,到達時間,席別,票價/元,餘票"),
    "titles, gaps and a total": [
      "五月班次表",
      "",
      HEADER,
      ROWS[0],
      ",,,",
      ROWS[1],
      HEADER,
      ROWS[2],
      "合计,,,,,,,,204",
    ].join("\n"),
    "a row of units": [HEADER, ",,,,,,,(元),张", ...ROWS].join("\n"),
    "a fence from a chat": `\`\`\`csv\n${CSV}\n\`\`\``,
    "spaced-out names": CSV.replace("硬卧", "硬　卧").replace("西安", "西　安"),
    "a row given twice": `${CSV}\n${ROWS[0]}`,
  }),
)("reads a file with %s", async (_, content) => expect(await summary(content)).toEqual(SUMMARY));

it("takes a currency from a row of units", async () => {
  expect(await summary([HEADER, ",,,,,,,$,-", ROWS[2]].join("\n"))).toEqual([SUMMARY[1].replace("CNY", "USD")]);
});

it("times an arrival by its own place's clock", async () => {
  const [journey] = await summary(`${HEADER}\nK3,北京,Moscow,2027-05-13,07:30,14:00+5,软卧,6000,8`);
  expect(journey).toContain(`450+${5 * 1440 + 390 + 5 * 60}`);
});

describe("a workbook", () => {
  const sheet = (date = 46520) => [
    ["五月班次表"],
    HEADER.split(","),
    ["G1", "北京南", "上海虹桥", { date }, { time: 0.375 }, { time: 808 / 1440 }, "二等座", 553.5, 120],
    ["", "北京南", "上海虹桥", { date }, "09:00", "13:28", "一等座", { formula: "2*530", result: 1060 }, 24],
    ROWS[2].split(","),
  ];
  const merges = ["A3:A4"];

  it("gives its dates, times, formulas and merged cells, from the sheet that fits", async () => {
    expect(await summary(workbook({ 说明: [["内部使用"]], 五月: sheet() }, { merges }))).toEqual(SUMMARY);
    expect(await summary(workbook({ 五月: sheet(46520 - 1462) }, { merges, date1904: true }))).toEqual(SUMMARY);
  });

  it("needs a choice between two sheets that fit, unless one is hidden", async () => {
    const sheets = { 四月: sheet(46490), 五月: sheet() };
    expect(await problems(workbook(sheets))).toBe("Several sheets fit: 四月, 五月. Choose one.");
    expect(await summary(workbook(sheets, { merges }), { sheet: "五月" })).toEqual(SUMMARY);
    expect(await summary(workbook(sheets, { merges, hidden: ["四月"] }))).toEqual(SUMMARY);
    await expect(look(workbook(sheets), { sheet: "六月" })).rejects.toThrow("The workbook has: 四月, 五月");
  });

  it("gives the currency of a cell's format, and no value for a formula that was never worked out", async () => {
    const withPrice = (price) => workbook({ 五月: [HEADER.split(","), ROWS[2].split(",").with(7, price)] });
    expect(await summary(withPrice({ dollars: 268.5 }))).toEqual([SUMMARY[1].replace("CNY", "USD")]);
    const { faults } = await check(withPrice({ formula: "A1" }));
    expect(faults).toMatchObject([{ row: 2, column: "票价", cause: expect.stringContaining("without its result") }]);
  });
});

describe("columns", () => {
  const renamed = CSV.replace("票价", "结算").replace(/,[^,\n]+$/gm, "");

  it("are previewed with what is missing, which a mapping and a value supply", async () => {
    expect(await look(toGbk(`标题\n${renamed}`))).toMatchObject({
      encoding: "gb18030",
      headerRow: 2,
      rowCount: 3,
      rows: { 0: { row: 3, cells: ROWS[0].split(",").slice(0, -1) } },
      columns: { 0: { letter: "A", field: "code" }, 7: { letter: "H", header: "结算", field: null } },
      missing: ["price", "stock"],
    });
    const options = { mapping: { H: "price" }, set: { 余票: "60" } };
    expect(await problems(renamed, options)).toBe("");
    expect((await summary(renamed, options))[1]).toBe(SUMMARY[1]);
  });

  it("that decide the days are passed over only when each is left out by hand", async () => {
    const unknown = CSV.replace("日期", "哪天");
    expect(await problems(unknown, { mapping: { H: "price" } })).toContain("holds dates");
    expect(await problems(unknown, { mapping: { D: null } })).toBe("");
  });

  it("take a set value only where a cell is empty", async () => {
    expect(await summary(CSV.replace(",24", ","), { set: { stock: "24" } })).toEqual(SUMMARY);
    await expect(check(CSV, { set: { stock: "many" } })).rejects.toThrow("stock=many: not a number");
    await expect(check(CSV, { set: { colour: "red" } })).rejects.toThrow('There is no field "colour"');
  });

  it.each([
    [CSV.replace("余票", "售价"), 'Columns H (票价) and I (售价) each give "Price"'],
    [CSV.replace("日期", "哪天"), 'Column D ("哪天") holds dates under an unknown header'],
    [CSV.replace("日期", "规律").replaceAll("2027-05-13", "周一三"), 'Column D ("规律") holds weekdays'],
    [`${HEADER},Curr\n${ROWS[0]},USD`, 'Column J ("Curr") holds currencies'],
    ["酒店名称,城市,房型,星级,价格\n如家,北京,大床房,3,200", "this is a file of hotels, not of trains"],
    [HEADER, "no rows under the header"],
  ])("name what is ambiguous (%#)", async (content, cause) => expect(await problems(content)).toContain(cause));
});

it.each([
  [",西安,", ",乌有乡,", 4, "到达站", "乌有乡", "not a known place"],
  ["268.5", "", 4, "票价", "", "must not be empty"],
  ["268.5", "#REF!", 4, "票价", "#REF!", "a formula that failed"],
  ["08:31", "20:40", 4, "到达时间", "20:40", "not after the departure"],
  ["268.5", "268,5", 4, "车次", "Z19", "more cells than the header"],
  ["13:28,一等座", "13:40,一等座", 3, "到达时间", "13:40", "same product as row 2"],
  ["一等座", "二等座", 3, "票价", "1060", "same item as row 2"],
  ["2027-05-13,09:00,13:28,一等座,1060", ",09:00,13:28,二等座,553.5", 3, "余票", "24", "shares days with row 2"],
])("reports %s written as %s by row, column and value", async (right, wrong, row, column, value, cause) => {
  const { faults } = await check(CSV.replace(right, wrong));
  expect(faults).toEqual([{ row, column, value, cause: expect.stringContaining(cause) }]);
});

it.each([
  ["nothing in it", "\n\n", "The file is empty"],
  ["an open quotation mark", CSV.replace("Z19", '"Z19'), "Row 4 has a quotation mark"],
  ["damaged UTF-8", Buffer.concat([Buffer.from(CSV), Buffer.from([0xe4, 0xff])]), "encoding is damaged"],
  ["the old Excel format", Buffer.from("d0cf11e0a1b11ae1", "hex"), "old .xls workbook"],
  ["a web page in it", "<html><table></table></html>", "Only CSV and .xlsx"],
  ["half a workbook", workbook({ 五月: [["车次"]] }).slice(0, 200), "The file is damaged"],
])("refuses a file with %s", (_, content, cause) => expect(look(content)).rejects.toThrow(cause));

it("refuses a file past the limits, however small it is packed", async () => {
  const large = Buffer.alloc(MAX_BYTES + 1);
  for (const bytes of [large, gzipSync(large), zipSync({ "xl/worksheets/sheet1.xml": large }, { level: 1 })]) {
    await expect(look(bytes)).rejects.toMatchObject({ code: "too_large", message: expect.stringContaining("64 MB") });
  }
  for (const rows of [MAX_ROWS + 1, MAX_ROWS + 100]) {
    await expect(look(`车次,票价${"\nG1,1".repeat(rows)}`)).rejects.toThrow("more than 150,000 rows");
  }
});

describe("a short sheet of hotels", () => {
  const read = (header, kind) =>
    preview(Buffer.from(`${header}\n山居,大理,大床房,380,5,2027-05-01,2027-06-30`), "a", kind);

  it("is pointed out, though not refused, when it is read as tours", async () => {
    const header = "名称,城市,房型,价格,库存,开始日期,结束日期";
    expect(await read(header, "tour")).toMatchObject({ otherKind: "hotel", problems: [] });
    expect(await read(header, "hotel")).toMatchObject({ otherKind: null });
    expect(await read(header.replace("房型", "电话"), "tour")).toMatchObject({ otherKind: null });
  });

  it("may head its season From and To", async () => {
    const { columns } = await read("Hotel,City,Room,Price,Rooms,From,To", "hotel");
    expect(columns.slice(-2)).toMatchObject([{ field: "firstDay" }, { field: "lastDay" }]);
  });
});
