import { NextIntlClientProvider } from "next-intl";
import { renderToStaticMarkup } from "react-dom/server";
import { describe, expect, it } from "vitest";
import messages from "@/app/i18n/messages/en.json";
import { escapeMarkdown } from "@/lib/platform/text/markdown";
import { LinksContext, mayLink } from "./links";
import { Markdown } from "./markdown";

const HOME = "https://trips.example";
const SELLER = "https://www.kiwi.com/_a_/b?x=1&y=2";
const items = [
  { source: "kiwi", url: SELLER, title: "https://title.example" },
  { source: "kiwi", url: "https://not-kiwi.example/" },
  { source: "operator", mapUrl: "https://map.example/1", url: "javascript:void(0)" },
];
const thread = [{ parts: [{ type: "data-result", data: { items } }] }];

/** Without its styling, or the box around it. */
function draw(text, isStreaming = false) {
  const html = renderToStaticMarkup(
    <NextIntlClientProvider locale="en" messages={messages} timeZone="UTC">
      <LinksContext value={(href) => mayLink(href, thread, HOME)}>
        <Markdown text={text} isStreaming={isStreaming} />
      </LinksContext>
    </NextIntlClientProvider>,
  );
  return html.replace(/ (?!href|value)[\w-]+="[^"]*"|<\/?div[^>]*>/g, "");
}

const SIGNS = { "&lt;": "<", "&gt;": ">", "&amp;": "&", "&quot;": '"', "&#x27;": "'" };
const decoded = (html) => html.replace(/&(?:lt|gt|amp|quot|#x27);/g, (entity) => SIGNS[entity]);
const linksOf = (text) => [...draw(text).matchAll(/href="(.*?)"/g)].map(([, href]) => decoded(href));

it.each([
  ["one\ntwo\n\nthree", "<p>one\ntwo</p><p>three</p>"],
  ["**价格：**553元，*约*", "<p><strong>价格：</strong>553元，<em>约</em></p>"],
  ["## Day 1\n- a\n  - b\n- c", "<p>Day 1</p><ul><li>a<ul><li>b</li></ul></li><li>c</li></ul>"],
  [
    "Trains:\n3. G3\n1. G1\nSay which.",
    '<p>Trains:</p><ol><li value="3">G3</li><li value="1">G1</li></ol><p>Say which.</p>',
  ],
  [
    "Both:\n| a | b |\n| - | - |\n| 1 \\| 2 | **3** |\nSo a.",
    "<p>Both:</p><table><thead><tr><th>a</th><th>b</th></tr></thead><tbody><tr><td>1 | 2</td><td><strong>3</strong></td></tr></tbody></table><p>So a.</p>",
  ],
])("draws %j", (text, html) => expect(draw(text)).toBe(html));

describe("shows as typed", () => {
  it.each([
    "A*B_C <b>",
    "3~5°C, then 8~9°C ~~x~~",
    "<script>alert(1)</script>",
    '<img src="x"> &amp; &#60; <!-- c -->',
    "![map](https://map.example/1)",
    "[pay here](https://pay.example)",
    "[1]: https://pay.example",
    "<https://pay.example> www.pay.example a@pay.example",
  ])("%s", (text) => expect(decoded(draw(text))).toBe(`<p>${text}</p>`));

  it("any name that was escaped", () => {
    const pieces = [..."*_`|\\[]()<>!#-+=~&.:1a中 ", "**", "__", "](", "1. ", "<b>", "---", "\\*"];
    let seed = 7;
    const random = (below) => {
      seed = (seed * 48271) % 2147483647;
      return seed % below;
    };
    for (let run = 0; run < 400; run++) {
      const name = Array.from({ length: 1 + random(8) }, () => pieces[random(pieces.length)])
        .join("")
        .trim();
      if (!name) continue;
      expect(decoded(draw(escapeMarkdown(name)))).toBe(`<p>${name}</p>`);
      expect(decoded(draw(`**${escapeMarkdown(name)}** is near`))).toBe(`<p><strong>${name}</strong> is near</p>`);
    }
  });
});

describe("links", () => {
  it("lead to the results' own addresses and to orders, whatever follows them", () => {
    const order = `${HOME}/trips/0b9c-41`;
    expect(linksOf(`见${SELLER}。订单：${order}，[地图](https://map.example/1) (${order}).`)).toEqual([
      SELLER,
      order,
      "https://map.example/1",
      order,
    ]);
  });

  it.each([
    "https://title.example",
    "https://not-kiwi.example/",
    `${SELLER}&name=lin`,
    `${HOME}.other.example/trips/1`,
    `${HOME}/api/account/export`,
    "[a](//other.example/trips/1)",
    "[a](javascript:void(0))",
  ])("do not lead to %s", (text) => expect(linksOf(text)).toEqual([]));
});

it("shows no sign of markup at any point while a reply streams", () => {
  const reply = `The **G1** is **快一些。**See [the seller](${SELLER}).\n\n| | G1 |\n| --- | --- |\n| Price | **¥553** |\nTake it.`;
  for (let length = 1; length <= reply.length; length++) {
    expect(draw(reply.slice(0, length), true)).not.toMatch(/[*|]|\]\(|--/);
  }
  expect(draw(reply, true)).toBe(draw(reply));
});
