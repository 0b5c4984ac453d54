import { expect, it } from "vitest";
import { chooseLocale } from "./locale";

it.each([
  ["en", "zh-CN,zh;q=0.9", "en"],
  [undefined, "zh-TW,en;q=0.8", "zh"],
  [undefined, "en-GB,zh;q=0.8", "en"],
  [undefined, "ja, ZH;q=0.7", "zh"],
  ["klingon", "zh", "zh"],
  [undefined, "fr", "en"],
  [undefined, null, "en"],
])("with the cookie %s and the header %s, speaks %s", (cookie, header, locale) => {
  expect(chooseLocale(cookie, header)).toBe(locale);
});
