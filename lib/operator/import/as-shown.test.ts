// What the operator sees in a file is what is loaded, or the row is refused with the cause.
import { describe, expect, it } from "vitest";
import { toMajor } from "@/lib/platform/money";
import { checkFile } from "@/test/import";
import { workbook } from "@/test/workbook";
import { preview } from "./preview";

const HEADER = ["名称", "城市", "房型", "价格", "库存"];
const room = (type, price = 300, stock = 5) => ["山居", "苏州", type, price, stock];
const book = (rows, options?) => workbook({ 房价: [HEADER, ...rows] }, options);

/** Each fare as "300 CNY ×5", and then each fault's cause. */
async function read(content, kind = "hotel", options?) {
  const { drafts, faults } = await checkFile(kind, content, options);
  const fares = drafts.flatMap((draft) => draft.fares);
  const sold = fares.map(({ price, units }) => `${toMajor(price)} ${price.currency} ×${units}`);
  return [...sold, ...faults.map(({ cause }) => cause)].join("\n");
}

const warningsOf = async (content) =>
  (await checkFile("hotel", content)).warnings.map(({ row, column, cause }) => `${row} ${column}: ${cause}`);
const priced = (header, cell, kind = "hotel", title = "") =>
  read(`${title}\nname;city;stock;${header}\n山居;苏州;5;${cell}`, kind, { set: kind === "tour" ? { days: "3" } : {} });

describe("a number format", () => {
  it.each([
    ['0.00"万"', 1.26, "12600 CNY"],
    ['General"万元"', 1.265, "12650 CNY"],
    ['0\\.0,"万"', 12_650, "12650 CNY"],
    ['[>=10000]0"."0000"万";0"元"', 12_650, "12650 CNY"],
    ['[>=10000]0"."0000"万";0"元"', 650, "650 CNY"],
    ['#,##0.0,"K"', 12_650, "12650 CNY"],
    ["#,##0", 514.8, "515 CNY"],
    [2, 1.005, "1.01 CNY"],
    ['_ "¥"* #,##0.00_ ;_ "¥"* \\-#,##0.00_ ;_ "¥"* "-"??_ ;_ @_ ', 1280, "1280 CNY"],
    ["[$¥-804]#,##0", 9000, "9000 CNY"],
    ["[$¥-411]#,##0;[Red]\\-[$¥-411]#,##0", 9000, "9000 JPY"],
    ["[$¥-ja-JP]#,##0", 9000, "9000 JPY"],
    ['#,##0"円"', 9000, "9000 JPY"],
    ["[$$-1409]#,##0.00", 99.5, "99.5 NZD"],
    ["[$$-0C09]#,##0.00", 99.5, "99.5 AUD"],
    ["[$HK$-C04]#,##0", 700, "700 HKD"],
    ["#,##0.00\\ [$€-407]", 99.5, "99.5 EUR"],
    ["#,##0\\ [$kr-41D]", 990, "990 SEK"],
    ["[$BHD]\\ #,##0.000", 31.275, "31.275 BHD"],
    ['0;-0;"免费"', 0, "0 CNY"],
  ])("%s shows %d as %s", async (format, value, price) => {
    expect(await read(book([room("单间", { value, format })]))).toBe(`${price} ×5`);
  });

  it.each([
    ['0"元/月"', 6000, "price for a month"],
    ['0"起"', 300, "not one exact sum"],
    ["0%", 0.3, "not one exact sum"],
    ["[$$-2009]0", 300, "not one exact sum"],
    ['0;-0;"-"??', 0, "must not be empty"],
    ["0;(0)", -300, "not one exact sum"],
  ])("%s over %d is refused", async (format, value, cause) => {
    expect(await read(book([room("单间", { value, format })]))).toContain(cause);
  });
});

describe("a price", () => {
  it.each([
    ["价格(千元)", "12.6", "12600 CNY"],
    ["价格/万", "1.265", "12650 CNY"],
    ["价格(万日元)", "1.2", "12000 JPY"],
    ["价格（单位：分）", "46850", "468.5 CNY"],
    ["Price (USD, thousands)", "1.5", "1500 USD"],
    ["Price (€000s)", "1.5", "1500 EUR"],
    ["Price (10,000 yuan)", "1.5", "15000 CNY"],
    ["Price (£k)", "1.5", "1500 GBP"],
    ["Price (US$ cents)", "9950", "99.5 USD"],
    ["Price (all taxes in)", "300", "300 CNY"],
    ["价格(万元)", "3千", "3000 CNY"],
    ["价格(元/间/晚)", "300", "300 CNY"],
    ["价格(每周更新)", "300元/间夜", "300 CNY"],
    ["价格;币种", "$180;SGD", "180 SGD"],
    ["价格;币种", "31.275;OMR", "31.275 OMR"],
    ["价格;可住人数", "80元/床;1", "80 CNY"],
  ])("under %s, %s is %s", async (header, cell, price) => expect(await priced(header, cell)).toBe(`${price} ×5`));

  it.each([
    ["五月价目表;;单位：万元", "1.2", "12000 CNY"],
    ["Prices are in EUR", "90", "90 EUR"],
    ["单位：远山旅行社", "300", "300 CNY"],
  ])("under the title %s, %s is %s", async (title, cell, price) => {
    expect(await priced("价格", cell, "hotel", title)).toBe(`${price} ×5`);
  });

  it.each([
    ["hotel", "Rate (per week)", "900", "price for a week; give the price for a day or night"],
    ["hotel", "价格", "900元/3晚", "several people or days"],
    ["hotel", "Price per person", "150", "price for a person; give the price for a room"],
    ["hotel", "价格", "£75 pppn", "price for a person"],
    ["hotel", "价格(人均)", "150", "price for a person"],
    ["car", "租金(元/小时)", "40", "price for an hour"],
    ["car", "Rate (monthly)", "4000", "price for a month"],
    ["insurance", "保费", "365元/年", "price for a year"],
    ["tour", "价格", "500元/人/天", "price for a day or night; give the price for a person"],
    ["tour", "Price (per group)", "9000", "price for a group"],
    ["hotel", "价格(万元)", "8000元", "its unit is not the header's"],
    ["hotel", "价格;币种", "31,275;OMR", "could be 31275 or 31.275"],
    ["hotel", "价格;币种", "31.275;EUR", "could be 31.275 or 31275"],
  ])("of a %s under %s is not taken from %s", async (kind, header, cell, cause) => {
    expect(await priced(header, cell, kind)).toContain(cause);
  });
});

it("takes a formula's zero only from a workbook that has been calculated", async () => {
  const rows = [room("单间", 300, { formula: "5-5", result: 0 }), room("套房", { formula: "2*400", result: 800 }, 0)];
  expect(await read(book(rows))).toBe("300 CNY ×0\n800 CNY ×0");
  expect(await read(book(rows, { awaitsCalculation: true }))).toMatch(/^800 CNY ×0\n.*without its result$/);
});

describe("what is hidden or struck out", () => {
  const struck = (value) => ({ value, struck: true });

  it("is left out and named, when it is a whole row", async () => {
    const rows = [room("甲", 100), room("乙", 200).map(struck), room("丙", 300).with(0, "")];
    const file = book([rows[1], rows[0], rows[2]], { hiddenRows: [3], merges: ["A3:A4"] });
    expect(await read(file)).toBe("300 CNY ×5");
    expect(await warningsOf(file)).toEqual([
      "2 名称: the row is struck out, and was left out",
      "3 名称: the row is hidden, and was left out",
    ]);
  });

  it("is a row's own cells, beside a merged name", async () => {
    const rows = [room("甲", 100).map(struck).with(0, "山居"), room("乙", 200).with(0, "")];
    expect(await read(book(rows, { merges: ["A2:A3"] }))).toBe("200 CNY ×5");
  });

  it("is refused as one cell, and passed over beside its correction", async () => {
    const rows = [room("甲", "~~399~~ 299"), room("乙", struck(399)), room("丙", "~~399~~")];
    expect(await read(book(rows))).toMatch(/^299 CNY ×5\nis struck out.*\nis struck out.*$/);
  });

  it("gives way to a visible column, and otherwise needs a choice", async () => {
    const sheet = (header) =>
      workbook(
        {
          房价: [
            [...HEADER, header],
            [...room("甲", 100), 120],
          ],
        },
        { hiddenColumns: [4] },
      );
    const problems = async (file, options?) =>
      (await preview(file, "a", "hotel", options)).problems.map(({ en }) => en);
    expect([await problems(sheet("售价")), await read(sheet("售价"))]).toEqual([[], "120 CNY ×5"]);
    expect((await problems(sheet("今年")))[0]).toContain('Column D ("价格") is hidden');
    expect(await problems(sheet("今年"), { mapping: { D: "price" } })).toEqual([]);
  });
});

it("warns once of a stock that is merged over several rows, and not of a merged price", async () => {
  const rows = [room("甲", 100, 8), room("乙", "", ""), room("丙", 300, "")];
  const file = book(rows, { merges: ["D2:D3", "E2:E4"] });
  expect(await read(file)).toBe("100 CNY ×8\n100 CNY ×8\n300 CNY ×8");
  expect(await warningsOf(file)).toEqual([expect.stringMatching(/^2 库存: this one stock covers rows 2-4/)]);
});

describe("a comma for thousands with no quotation marks", () => {
  const csv = (last, ...rows) =>
    [`name,city,seat,price,stock,${last}`, ...rows.map((row) => `Inn,Suzhou,${row}`)].join("\n");

  it.each([
    csv("notes", "A,2,400,6"),
    csv("notes", "A,¥2,400.50,6,"),
    csv("sleeps", "A,2,400,6", "B,500,9"),
    csv("floor", "A,2,400,6,", "B,500,9,"),
    csv("notes", "A,500,2,400"),
  ])("is refused (%#)", async (content) => expect(await read(content)).toContain("split at its comma"));

  it.each([
    csv("sleeps", "A,450,120,2", "B,500,9,"),
    csv("notes", "A,450,120,garden", "B,500,9"),
    csv("floor", "A,450,120,3", "B,500,9,4"),
  ])("is not seen in a price beside its stock (%#)", async (content) => {
    expect(await read(content)).toBe("450 CNY ×120\n500 CNY ×9");
  });
});

describe("the lines under a table", () => {
  const withEnd = (...lines) => read([HEADER, room("甲"), ...lines].join("\n"));

  it.each([
    ["制表：小王,,审核：老李"],
    ["制表人,小王,,日期,2027-01-05"],
    ["说明：", "1. 含早餐", "2、节假日另议", "以上价格月底前有效"],
    ["Prepared by Ann Lee", "Tel: 555 0101", "Page 1 of 1"],
  ])("are skipped: %s", async (...lines) => expect(await withEnd(...lines)).toBe("300 CNY ×5"));

  it("are read when they may be rows, even unfinished ones", async () => {
    expect(await withEnd("Signature,苏州,甲,900,2")).toBe("300 CNY ×5\n900 CNY ×2");
    expect(await withEnd("水居")).toContain("must not be empty");
    expect(await withEnd("水居：新店,苏州")).toContain("must not be empty");
  });
});

describe("a hotel's grade", () => {
  const graded = (header, cells) =>
    workbook({ 酒店: [[...HEADER, header], ...cells.map((cell, at) => [...room("甲").with(0, `山居${at}`), cell])] });
  const ratings = async (header, ...cells) => {
    const { drafts, faults } = await checkFile("hotel", graded(header, cells));
    return [...drafts.map(({ rating }) => rating), ...faults.map(({ cause }) => cause)];
  };

  it("is counted in stars, drawn or written, and a seller's own is kept as words", async () => {
    const file = graded("星级", ["★★★★☆", "⭐️⭐️", "☆☆☆", "5*", "4-star", "三星级", 2, "无星级", "准五星"]);
    const { drafts } = await checkFile("hotel", file);
    expect(drafts.map(({ details }) => details.stars)).toEqual([4, 2, 3, 5, 4, 3, 2, undefined, undefined]);
    expect(drafts[8].details.amenities).toEqual([{ zh: "准五星", en: "准五星" }]);
    expect(await warningsOf(file)).toEqual([expect.stringContaining("no official star rating")]);
  });

  it("is rated out of five, from the scale of its cell, header or column", async () => {
    expect(await ratings("评分", 9.4, "8,2", 4.8)).toEqual([4.7, 4.1, 2.4]);
    expect(await ratings("评分(10分制)", 4.8)).toEqual([2.4]);
    expect(await ratings("评分", "9/10", "4.5/5", "96%", "4.2分")).toEqual([4.5, 4.5, 4.8, 4.2]);
    expect(await warningsOf(graded("评分", [9.4, 8.2]))).toEqual([expect.stringContaining("read as out of ten")]);
  });

  it("is not halved for one stray value", async () => {
    expect(await ratings("评分", 4.5, 4.7, 8.6)).toEqual([4.5, 4.7, expect.stringContaining("from 0 to 5")]);
  });
});
