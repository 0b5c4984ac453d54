import { describe, expect, it } from "vitest";
import { normalise } from "@/lib/platform/text/normalise";
import { type Party, partyOf } from "./parties";
import { findValues } from "./values";

const valuesIn = (message: string) => findValues(normalise(message), "2027-03-10");
const read = (message: string, before?: Party) => partyOf(valuesIn(message), before);

type Row = [text: string, count: number, children?: (number | null)[]];
const itReads = (rows: Row[], before?: Party) => {
  for (const [text, count, children] of rows) it(text, () => expect(read(text, before)).toEqual({ count, children }));
};

describe("a party that is counted again", () => {
  itReads(
    [
      ["表哥不去了。就两个大人加一个8岁的", 3, [8]],
      ["是两个大人再加一个小孩，一共三个人", 3, [8]],
      ["再加一个5岁的孩子，一共四个人", 4, [8, 5]],
      ["再加上我爸妈，一共五个人", 5, [8]],
      ["我妈不去了，就我们两个", 2, [8]],
      ["my mother is joining too, so 4 of us", 4, [8]],
      ["and another kid, so five in all", 5, [8, null]],
      ["我爸妈不去了，就我和老公带一个8岁孩子", 3, [8]],
      ["我们四个", 4, [8]],
      ["订3个位置", 3, [8]],
      ["hold the three spots", 3, [8]],
      ["my cousin can't come, so 2 adults and a child", 3, [8]],
    ],
    { count: 3, children: [8] },
  );
  itReads(
    [
      ["我说了有个8岁的孩子", 3, [8]],
      ["还有一个8岁的孩子", 4, [8]],
    ],
    { count: 3 },
  );
  it.each(["万一人不够不成团怎么办", "my budget is 500 in total"])("counts nobody in %s", (text) =>
    expect(read(text)).toBeUndefined(),
  );
});

it.each(["we only want one suite", "one family suite please", "one family room"])("counts the rooms in %s", (text) => {
  expect(valuesIn(text)).toMatchObject([{ type: "quantity", unit: "room", count: 1 }]);
});

describe("a party in Chinese", () =>
  itReads([
    ["两大一小", 3, [null]],
    ["两大一小，孩子8岁", 3, [8]],
    ["两个大人两个小孩，儿子5岁，女儿8岁", 4, [5, 8]],
    ["2大1小1老", 4, [null]],
    ["两个大人和两个孩子", 4, [null, null]],
    ["我们两个大人一个6岁小孩", 3, [6]],
    ["夫妻俩带两个小孩去三亚", 4, [null, null]],
    ["两个人带一个宝宝", 3, [null]],
    ["我一个人带俩娃", 3, [null, null]],
    ["想带爸妈去桂林", 3],
    ["带两个老人", 3],
    ["带我爸妈和5岁的女儿", 4, [5]],
    ["带着70岁的妈妈", 2],
    ["我和老婆孩子", 3, [null]],
    ["我们俩带爸妈", 4],
    ["一家三口", 3],
    ["一家三口，孩子5岁", 3, [5]],
    ["两个大人，孩子五岁半", 3, [5]],
    ["一家四口带两个孩子，一个3岁一个8岁", 4, [3, 8]],
    ["带8个月的宝宝", 2, [0]],
    ["全家五人", 5],
    ["我和对象两个人", 2],
    ["和同事三个人出差", 3],
    ["下周和老公一起去", 2],
    ["我妈和我", 2],
    ["我跟三个同学", 4],
    ["俩人", 2],
    ["两对夫妻", 4],
    ["十一个人", 11],
    ["两张高铁票", 2],
    ["两张成人票一张儿童票", 3, [null]],
    ["四个人，其中一个是小孩", 4, [null]],
    ["最多3个人", 3],
    ["还有两张票吗", 2],
    ["2个大人1个小孩（5岁）", 3, [5]],
    ["人数3", 3],
    ["成人2 儿童1", 3, [null]],
    ["一家三口，我妈也去", 4],
    ["带个1岁半的宝宝要收钱不？我和老公两个人", 3, [1]],
    ["我们两个人去三亚，带一个3岁的孩子", 3, [3]],
    ["带5岁的孩子去三亚，一共两个人", 2, [5]],
    ["不是2-12岁算儿童吗，我女儿12岁，12岁怎么算", 2, [12]],
  ]));

describe("a party in English", () =>
  itReads([
    ["2 adults and a child", 3, [null]],
    ["3 people, 1 child", 3, [null]],
    ["2 people and a baby", 3, [null]],
    ["a family of 4 with 2 kids", 4, [null, null]],
    ["a family of 2 adults and 3 kids", 5, [null, null, null]],
    ["going with my wife and 2 kids", 4, [null, null]],
    ["with my husband and our 2 kids (7 and 10)", 4, [7, 10]],
    ["with my 2 kids", 3, [null, null]],
    ["taking my wife, my son and my mom", 4, [null]],
    ["with my wife, my parents live there", 2],
    ["with my 5-year-old daughter", 2, [5]],
    ["with my 20 year old son", 2],
    ["2 adults and a 6 year old", 3, [6]],
    ["2 adults, 2 children aged 4 and 9", 4, [4, 9]],
    ["me and 3 friends", 4],
    ["just me and my girlfriend", 2],
    ["my sister and I want to go", 2],
    ["bringing 3 adults and I will pay", 3],
    ["2 adults 2 kids 7 and 10", 4, [7, 10]],
    ["with 5 adults", 5],
    ["with 2 other people", 3],
    ["there are 5 of us: 2 adults and 3 children", 5, [null, null, null]],
    ["6 ppl all adults", 6],
    ["a holiday for one", 1],
    ["five first class tickets", 5],
    ["we are a couple", 2],
    ["a solo trip", 1],
    ["travelling alone", 1],
    ["Days: 11 People: 3", 3],
    ["Adults: 2, Children: 1", 3, [null]],
  ]));

describe("said of two adults and two children", () =>
  itReads(
    [
      ["they are 7 and 10", 4, [7, 10]],
      ["my son is 5 and my daughter is 8", 4, [5, 8]],
      ["they're both 6", 4, [6, 6]],
      ["18 months", 4, [1, null]],
      ["孩子5岁", 4, [5, null]],
      ["7岁和10岁", 4, [7, 10]],
      ["add 1 child", 5, [null, null, null]],
      ["再加个3岁的小孩", 5, [null, null, 3]],
      ["one more person", 5, [null, null]],
      ["my parents are coming too", 6, [null, null]],
      ["我妈也去", 5, [null, null]],
      ["少一个人", 3, [null, null]],
      ["one less child", 3, [null]],
      ["my wife isn't coming", 3, [null, null]],
      ["老公去不了了", 3, [null, null]],
      ["不带孩子了", 2],
      ["without the kids", 2],
      ["只有一个小孩，其他都是大人", 4, [null]],
      ["only my daughter is 8, the other three are adults", 4, [8]],
      ["3 adults", 5, [null, null]],
      ["just me and my wife", 2],
      ["4 people", 4, [null, null]],
      ["改成6个人", 6, [null, null]],
      ["增加到5个人", 5, [null, null]],
      ["one more person, so 5 of us", 5, [null, null]],
    ],
    { count: 4, children: [null, null] },
  ));

it("finds a child among those already counted", () => {
  expect(read("one of them is a child", { count: 3 })).toEqual({ count: 3, children: [null] });
});

it.each([
  ...[
    "去看爸妈",
    "给妈妈订一间房",
    "去北京和朋友见面",
    "适合带孩子的酒店",
    "儿童票",
    "一个人多少钱",
    "12岁以下",
    "朋友推荐的",
  ],
  ...[
    "visiting my parents",
    "staying with my sister",
    "with my wife's card",
    "a couple of days",
    "kid-friendly hotels",
  ],
])("%s is no party", (text) => expect(read(text)).toBeUndefined());

it.each([
  ["想[带我爸妈和5岁的女儿]去", 4],
  ["to Rome [with my wife and our 2 kids (7 and 10)] in May", 4],
  ["[4 people] in total", 4],
  ["please [add 1 child]", 1],
])("%s is one span", (marked, count) => {
  const parties = valuesIn(marked.replace(/[[\]]/g, "")).filter(({ type }) => type === "party");
  expect(parties).toMatchObject([{ count, start: marked.indexOf("["), end: marked.indexOf("]") - 1 }]);
});

it.each([
  ["我一个人，不拼房", 1],
  ["三个大人，不想和别人拼房", 1],
  ["两个人，都要单房差", 2],
  ["补两个单房差", 2],
  ["我要自己住一间", 1],
  ["三个人，我妈要单独住", 1],
  ["三个人，每人一间", 3],
  ["3 adults, one of us in a single room", 1],
  ["two of us, we each want our own room", 2],
  ["we want our own room", undefined],
  ["我爸妈要单独住一间", undefined],
  ["我自己住朋友家", undefined],
  ["可以拼房", 0],
  ["不要单房差了", 0],
  ["with the single supplement", 1],
  ["I don't want to share a room", 1],
  ["drop the single supplement", 0],
  ["不拼房要加多少钱", undefined],
  ["含单房差吗", undefined],
  ["how much is it with the single supplement?", undefined],
])("reads single supplements: %s", (text, singles) => expect(read(text)?.singles).toBe(singles));
