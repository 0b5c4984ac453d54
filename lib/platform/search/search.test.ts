import { describe, expect, it } from "vitest";
import { keywordsOf, readWish } from "./keywords";
import { mentions, scoreAll } from "./score";
import { termsOf } from "./terms";

const said = (text) => keywordsOf(text).map((keyword) => keyword.said);
const document = (title, tags = [], body = []) => ({ title: [title], tags, body });
const scores = (text, documents) => scoreAll(keywordsOf(text), documents).map(({ score }) => score);

describe("keywords", () => {
  it.each([
    ["想去看雪山", ["雪山"]],
    ["适合老人的旅行", ["老人"]],
    ["带娃泡温泉", ["带娃", "温泉"]],
    ["I'd like somewhere with pandas", ["pandas"]],
    ["ＳＰＡ，Wi-Fi", ["spa", "wifi"]],
    ["推荐一下", []],
  ])("reads %s as %j", (text, words) => expect(said(text)).toEqual(words));

  it.each([
    ["hike", "Hiking"],
    ["beach", "beaches"],
    ["family", "families"],
    ["ski", "skiing"],
    ["swim", "swimming"],
    ["Ürümqi", "urumqi"],
  ])("joins %s and %s", (one, other) => expect(termsOf(one)).toEqual(termsOf(other)));

  it.each([
    ["不要购物的海岛", "海岛", "购物"],
    ["islands without any shopping", "islands", "any shopping"],
  ])("parts %s into a wish and an exclusion", (text, wanted, avoided) => {
    expect(readWish(text)).toMatchObject({ wanted: [{ said: wanted }], avoided: [avoided] });
  });

  it("takes no name or set phrase for a denial", () => {
    expect(readWish("无锡 无障碍").avoided).toEqual([]);
  });
});

describe("scores", () => {
  it("puts a title above a tag, a tag above the body, and gives nothing for no match", () => {
    const documents = [
      document("沙漠露营"),
      document("甲", ["沙漠"]),
      document("乙", [], ["穿过沙漠"]),
      document("丙"),
    ];
    const [title, tag, body, none] = scores("沙漠", documents);
    expect([title > tag, tag > body, body > 0, none]).toEqual([true, true, true, 0]);
  });

  it("counts a rare word for more than a common one", () => {
    const [rare, common] = scores(
      "volcano lake",
      ["volcano", "lake", "lake", "lake"].map((title) => document(title)),
    );
    expect(rare).toBeGreaterThan(common);
  });

  it("finds a synonym in the other language", () => {
    expect(scores("with kids", [document("亲子农场")])[0]).toBeGreaterThan(0);
  });

  it("does not find what a text denies", () => {
    expect(mentions(["无购物", "no shopping"], "购物")).toBe(false);
    expect(mentions(["购物"], "shopping")).toBe(true);
  });
});
