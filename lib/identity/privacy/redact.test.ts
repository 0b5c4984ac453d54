import fc from "fast-check";
import { expect, it } from "vitest";
import { redactDocuments } from "./redact";

it.each([
  ["林小雨 11010519491231002X 订G351", "林小雨 1*************002X 订G351"],
  ["身份证１１０１０５１９４９１２３１００２ｘ，谢谢", "身份证1*************002x，谢谢"],
  ["110105 19491231 002X", "1***************002X"],
  ["1101 0519 4912 3100 2X", "1*****************0 2X"],
  ["110105-1949-12-31-0021", "1*****************0021"],
  ["旧证110105491231002", "旧证1**********1002"],
  ["ID110105194912310021", "ID1*************0021"],
  ["zhangsan110105194912310021", "zhangsan1*************0021"],
  ["护照E12345678和ea1234567", "护照E*****678和e*****567"],
  ["Ｅ１２３４５６７８", "E*****678"],
  ["通行证C12345678，回乡证H1234567890", "通行证C*****678，回乡证H*******890"],
  ["A123456(7) and 1234567（8）", "A******(7) and 1******(8)"],
  ["my passport number is 533380006.", "my passport number is 5*****006."],
  ["passport: C01X00T47", "passport: C*****T47"],
  ["passport no. E 1234 5678", "passport no. E*******678"],
  ["台胞证号码：01234567", "台胞证号码：0*****67"],
  ["12AB34567", "1*****567"],
  ["护照E12345678 2027-05-01的G351", "护照E*****678 2027-05-01的G351"],
  ["护照 533380006 500元以下", "护照 5*****006 500元以下"],
])("masks %s", (text, masked) => {
  expect(redactDocuments(text)).toBe(masked);
});

it.each([
  "订一张G351二等座，或者CA4116、3U8633、MU5101、D3102、1461次",
  "2027-05-01 09:00 到 20270503，２０２７年５月１日",
  "G351 2027-05-01 1200",
  "CA4116 20270501",
  "20270501-20270503",
  "预算12000元，¥1,234,567.50，JPY150000，Rp2500000",
  "取消订单SV-KQXTRB",
  "电话13800138000，+86 138 0013 8000",
  "book 1234567890123456_2027-05-01 and ab12345678901234_2027-05-01",
  "order 123e4567-e89b-12d3-a456-ab1234567890",
  "my passport expires 2027-05-01; is an ID needed for G1234?",
  "护照2027年到期，身份证丢了",
  "ideas 1500000",
])("leaves %s", (text) => {
  expect(redactDocuments(text)).toBe(text);
});

it("keeps the length of any text, and masks a Chinese ID wherever it stands", () => {
  const around = fc.string({ unit: fc.constantFrom(..."aZ 的，:😀\n（") });
  const property = fc.property(around, around, (before, after) => {
    const text = `${before}440301198803154417${after}`;
    const redacted = redactDocuments(text);
    expect([redacted.length, redacted.includes("19880315")]).toEqual([text.length, false]);
  });
  fc.assert(property, { seed: 7 });
});
