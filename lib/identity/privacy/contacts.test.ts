import { expect, it } from "vitest";
import { contactIn } from "./contacts";
import { maskedForStaff } from "./for-staff";
import { redactDocuments } from "./redact";

it.each([
  ["电话138-0000-0000", { phone: "138-0000-0000" }],
  ["１３８００００００００", { phone: "13800000000" }],
  ["座机 0871-65550100", { phone: "0871-65550100" }],
  ["+86 138 0000 0000", { phone: "+86 138 0000 0000" }],
  ["07700 900123 after six", { phone: "07700 900123" }],
  ["my phone is 9123 4567", { phone: "9123 4567" }],
  ["vx：Lin-88888", { wechat: "Lin-88888" }],
  ["WeChat ID: annsmith", { wechat: "annsmith" }],
  ["微信13800000000", { wechat: "13800000000" }],
  ["发到a.b+c@mail.example.cn。", { email: "a.b+c@mail.example.cn" }],
])("finds the contact in %s", (text, contact) => expect(contactIn(text)).toEqual(contact));

it.each([
  "2027-01-20 08:30",
  "20270120",
  "G1234 和 CA4116",
  "预算3000-5000元",
  "01-20 1280",
  "can I pay by WeChat please",
  "is wechat accepted",
  "微信支付可以吗",
  "11010519491231002X",
])("finds none in %s", (text) => expect(contactIn(text)).toEqual({}));

it("leaves an address or id that looks like a passport, and still masks a passport beside it", () => {
  expect(redactDocuments("li123456@qq.com 微信 ab1234567 护照 E12345678")).toBe(
    "li123456@qq.com 微信 ab1234567 护照 E*****678",
  );
});

it("masks for staff whatever says who is asking", () => {
  expect(maskedForStaff("My name is Ann Lee, ann@example.com, order SV-BCDFGH. 我叫王小明，13800000000，去丽江")).toBe(
    "My name is ***, ***, order SV-***. 我叫***，***，去丽江",
  );
});
