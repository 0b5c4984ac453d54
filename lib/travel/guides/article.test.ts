import { expect, it } from "vitest";
import { readArticle } from "./article";
import { readHours } from "./hours";
import { excerptOf, readQuestion } from "./passages";

const read = (wikitext, language = "en", country?) =>
  readArticle({ title: "Town", language, wikitext, edited: "2026-11-20", isDisambiguation: false }, country);
const textOf = (...page: Parameters<typeof read>) =>
  read(...page)
    .paragraphs.map(({ text }) => text)
    .join("¶");

it.each([
  ["'''Bold''' [[Old Town|quarter]], [[Port]] and [https://example.org a site].", "Bold quarter, Port and a site."],
  ["[[File:A.jpg|thumb|The [[harbour]] at dusk]]\nA port.[[de:Stadt]]", "A port."],
  ["It is {{km|14}} away, {{convert|3|to|5|mi}} on, at {{C|30}}.", "It is 14 km away, 3–5 mi on, at 30°C."],
  ["{{EUR|2.50}}, {{JPY|300}} or {{THB|40}}", "€2.50, JP¥300 or 40 THB"],
  ["{{pagebanner|A.jpg}}{{Mapframe|1|2}}A town ({{lang|zh|镇}}){{dead link|May 2020}}.", "A town (镇)."],
  ["{{warningbox|Avoid the [[Border|border]].|lastedit=2026-01-01}}Calm.", "Avoid the border.¶Calm."],
  ["Tea &amp; cake&nbsp;here<!-- old --><ref>A book</ref>.", "Tea & cake here."],
  ['<b onclick="x()">Go</b><script>x()</script> to https://example.org/pay now', "Go to now"],
  ["Pay at http&#8203;s://example.org or ht{}tps://example.org or ht()tps://example.org now", "Pay at or or now"],
  ["See [the pier](/pay).", "See [the pier] (/pay)."],
  ['Start.<mapframe zoom=9 />\nThe <maplink text="pier"/>end.<ref name="a" />', "Start.¶The end."],
  ["No visa for:\n* [[France]]\n* Spain\n\nOthers apply.", "No visa for:\nFrance\nSpain¶Others apply."],
  [
    'Fares:\n{| class="wikitable"\n! Line !! Fare\n|-\n| style="a" | Red || {{EUR|2}}\n|}',
    "Fares:\nLine · Fare\nRed · €2",
  ],
  ["{{marker|name=The pier|lat=1|long=2}} is busy.", "The pier is busy."],
  ["A {{broken|template and [[link", "A broken|template and link"],
])("reads %j as plain text", (wikitext, text) => {
  expect(textOf(wikitext)).toBe(text);
});

it("writes Chinese in one script, and never leaves a bare ¥ for yen", () => {
  expect(textOf("乾清宮旁有-{zh-tw:計程車;zh-cn:出租车}-。票價¥500。", "zh", "JP")).toBe(
    "乾清宫旁有出租车。票价JP¥500。",
  );
});

it("keeps each listing under its headings, and leaves unknown what it does not give", () => {
  const { paragraphs, districts } = read(
    "[[Town/North_End#See|North]] [[/South/]] [[Townsville]]\n== See ==\n=== Old forts ===\n* {{See | name=[[Fort]] | lat=NA | long= | price= | content=Built in\n1850, {{km|2}} out.}} Steep.",
  );
  expect(districts).toEqual(["Town/North End", "Town/South"]);
  expect(paragraphs.at(-1)).toEqual({
    headings: ["See", "Old forts"],
    url: "https://en.wikivoyage.org/wiki/Town#Old_forts",
    text: "Built in 1850, 2 km out. Steep.",
    listing: { type: "see", name: "Fort", about: "Built in 1850, 2 km out. Steep.", isNotable: false },
  });
});

it("quotes an item of a long list with the words that lead to it", () => {
  const others = Array.from({ length: 90 }, (_, at) => `Country number ${at}`);
  const list = ["These may stay for 30 days without a visa:", ...others, "Canada"].join("\n");
  const { quote } = excerptOf(readQuestion("entry", "I have a Canadian passport"), list);
  expect(quote).toBe("These may stay for 30 days without a visa: … Canada");
});

it.each([
  ["09:00-17:00 daily", 540, 1020],
  ["Tu-Su 9:30AM–5PM", 570, 1020, [1]],
  ["10:00-18:00 (last entry 17:30), closed M and Tu", 600, 1080, [1, 2]],
  ["周二至周日 09:00～16:30", 540, 990, [1]],
  ["09:00-18:00，周二闭馆", 540, 1080, [2]],
  ["24 hours", 0, 1440],
  ["Mar-Sep 09:00-17:00, Oct-Feb 09:00-16:00"],
  ["M-F 09:00-17:00, Sa 10:00-13:00"],
  ["12:00-14:00, 19:00-22:00; closed Su", undefined, undefined, [7]],
  ["18:00-02:00"],
  ["Sunrise to sunset"],
  ["Tues-Sun 09:00-17:00", 540, 1020, [1]],
  // A word that could be read in two ways would double the work each time that it comes.
  ["Tues ".repeat(32)],
])("reads the hours %s only as far as they are plain", (written, opens?, closes?, closedOn?) => {
  expect(readHours(written)).toEqual({ opens, closes, closedOn });
});
