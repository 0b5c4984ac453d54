import { expect, it } from "vitest";
import { localeOf } from "./locale-of";

it.each([
  ["明天的天气", "zh"],
  ["Taylor Swift 演唱会", "zh"],
  ["帮我查 Beijing 的 hotel", "zh"],
  ["ｗｅａｔｈｅｒ", "en"],
  ["trains from 北京 to 上海", "en"],
] as const)("finds the language of %s", (text, locale) => {
  expect(localeOf(text, locale === "zh" ? "en" : "zh")).toBe(locale);
});

it.each(["3", "G351", "PEK", "👍", ""])("falls back when there are no words: %s", (text) => {
  expect([localeOf(text, "zh"), localeOf(text, "en")]).toEqual(["zh", "en"]);
});
