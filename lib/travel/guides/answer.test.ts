import { describe, expect, it } from "vitest";
import { readConfig } from "@/lib/platform/config";
import { withProviders } from "@/test/providers";
import { EDITED } from "@/test/providers/wikivoyage";
import { json } from "@/test/stand-in";
import { askGuide } from "./answer";
import { wikivoyage as serviceFor } from "./wikivoyage";

const world = withProviders({ sample: true });

async function start(settings = {}) {
  const { runtime, wikivoyage } = await world.start(["wikivoyage"], settings);
  const ask = (place, topic?, question?, locale = "en") => askGuide(runtime, { place, topic, question }, locale);
  return { ask, wikivoyage };
}

it.each([
  ["Harbin", "climate", "what is it like in January?", /around -12°C in January.*down coat/],
  ["Sanya", "days", "how many days?", /give Sanya 4 or 5 days/],
  ["Lhasa", "company", "ok with my parents?", /high altitude/],
])("answers from its own notes where the guide is silent: %s, %s", async (place, topic, question, note) => {
  const { ask } = await start();
  const { items, notice } = await ask(place, topic, question);
  expect([items[0].text, notice]).toEqual([expect.stringMatching(note), expect.stringContaining("own notes")]);
});

it.each([
  ["China", "entry", "Do I need a visa with a US passport?", /^Citizens of the United States need a visa.*US\$140/],
  ["Beijing", "entry", "can australians go without a visa", /up to 30 days:.*Australia/s],
  ["Japan", "entry", "I am German, can you tell us about visas?", /the EU may stay for 90 days/],
  ["Beijing", "entry", "visa for a layover", /240 hours/],
  ["Hong Kong", "entry", "visa", /its own immigration system/],
  ["Tokyo", "money", "should I tip?", /no tipping in Japan/],
  ["China", undefined, "where do I buy a SIM card?", /prepaid SIM card/],
  ["Beijing", "health", "is the tap water safe?", /^Do not drink/],
  ["Beijing", "safety", "any scams?", /tea house/],
  ["Tokyo", "safety", undefined, /^Japan is among the safest/],
  ["Beijing", "climate", "when should I go?", /September and October/],
  ["Beijing", "arrival", "how much is a taxi from the airport?", /about ¥120/],
  ["NRT", "arrival", "how do I get into town?", /Skyliner/],
  ["Tokyo", "food", "where to eat ramen", /^Ramen Kaze.*JP¥1,000/],
  ["Paris", "transport", "is the metro cheap?", /€2.50/],
  ["New York", undefined, undefined, /five boroughs/],
])("finds the passage for %s, %s: %s", async (place, topic, question, passage) => {
  const { ask } = await start();
  expect((await ask(place, topic, question)).items[0].quote).toMatch(passage);
});

it.each([
  ["东京", "entry", "要签证吗", "zh", /^中国大陆的旅客需要/],
  ["成田机场", "arrival", "怎么去市区", "zh", /^从成田机场/],
  ["纽约", "overview", undefined, "zh", /五个行政区/],
  ["日本", "money", "要给小费吗", "en", /no tipping/],
  ["巴黎", "food", undefined, "en", /set lunch/],
])("answers %s, %s in Chinese, or else in English and says so", async (place, topic, question, language, passage) => {
  const { ask } = await start();
  const { items, notice } = await ask(place, topic, question, "zh");
  expect(items[0]).toMatchObject({ language, quote: expect.stringMatching(passage) });
  expect(notice.includes("英文版")).toBe(language === "en");
});

it("credits, links and dates entry rules, and says when they do not name the passport", async () => {
  const { ask } = await start();
  const { sources, items, notice } = await ask("Chengdu", "entry", "I have a Brazilian passport");
  expect(sources).toEqual(["wikivoyage"]);
  expect(items[0]).toMatchObject({ url: "https://en.wikivoyage.org/wiki/China#Visas", edited: EDITED });
  expect(notice).toMatch(/does not mention what you asked.*CC BY-SA 4.0.*2026-11-20.*official immigration site/);
});

it("names its operator, and keeps an article for a day, for any question", async () => {
  const { ask, wikivoyage } = await start({ WIKIVOYAGE_CONTACT: "ops@example.com" });
  await Promise.all([ask("China", "money"), ask("Beijing", "entry")]);
  await ask("China", "internet");
  expect(wikivoyage.calls.map(({ headers }) => headers["user-agent"])).toEqual([
    expect.stringMatching(/^smartvoyage\/[\d.]+ \(ops@example.com\)$/),
  ]);
  world.wait(24 * 60 + 1);
  await ask("China", "money");
  expect(wikivoyage.calls).toHaveLength(2);
});

it("keeps to Wikimedia's lower limit until it has a contact to give", () => {
  const limitWith = (settings) => serviceFor(readConfig(settings)).rate.requests;
  expect([{}, { WIKIVOYAGE_CONTACT: "a@b.cn" }, { PUBLIC_URL: "https://b.cn" }].map(limitWith)).toEqual([10, 200, 200]);
  expect(() => readConfig({ WIKIVOYAGE_URL: "https://mirror.example.com/api.php" })).toThrow(/\{lang\}/);
});

it("says that there is no article, and does not take a namesake's", async () => {
  const { ask, wikivoyage } = await start();
  wikivoyage.pages.en.Lima = "A city in Ohio.\n{{geo|40.74|-84.1}}";
  for (const place of ["Lima", "Nowhere [at all]"]) {
    expect(await ask(place)).toMatchObject({ items: [], notice: expect.stringContaining("has no article on") });
  }
});

describe("without the guide", () => {
  const html = (status) => (_, response) => response.writeHead(status, { "content-type": "text/html" }).end("<html>");

  it.each([
    ["429", (_, response) => response.writeHead(429, { "retry-after": "30" }).end("Too many"), /limit on requests/],
    ["an HTML page", html(200), /could not be read/],
    ["403", html(403), /refused/],
    ["silence", () => {}, /did not answer in time/],
  ])("after %s it gives a link, and does not wait again for a while", async (what, handler, reason) => {
    const { ask, wikivoyage } = await start(what === "silence" ? { PROVIDER_TIMEOUT_MS: "1000" } : {});
    wikivoyage.behave(handler);
    const found = await ask("Tokyo", "entry");
    expect(found).toMatchObject({ items: [], unpriced: [{ url: "https://en.wikivoyage.org/wiki/Japan" }] });
    expect(found.notice).toMatch(reason);
    expect(found.notice).toMatch(/official immigration site/);
    await ask("Paris", "food");
    expect(wikivoyage.calls).toHaveLength(1);
  });

  it("serves what it has kept during an outage, and tries again later", async () => {
    const { ask, wikivoyage } = await start();
    await ask("Paris");
    wikivoyage.behave(html(200));
    await ask("Tokyo");
    wikivoyage.behave();
    expect([(await ask("Paris")).sources, (await ask("Tokyo")).sources]).toEqual([["wikivoyage"], []]);
    world.wait(11);
    expect((await ask("Tokyo")).sources).toEqual(["wikivoyage"]);
  });

  it("does not keep an error that came with status 200", async () => {
    const { ask, wikivoyage } = await start();
    wikivoyage.behave((_, response) => json(response, { error: { code: "ratelimited", info: "Slow down" } }));
    expect((await ask("Paris")).notice).toMatch(/limit on requests/);
    wikivoyage.behave();
    expect((await ask("Paris")).items).not.toEqual([]);
  });

  it.each([
    ["off", /turned off/],
    ["", /offline mode/],
  ])("with the setting %j it asks nobody, and lists our own sights as what they are", async (url, reason) => {
    const { ask, wikivoyage } = await start({ WIKIVOYAGE_URL: url });
    const { sources, items, notice } = await ask("Beijing", "sights");
    expect([sources, wikivoyage.calls]).toEqual([["sample"], []]);
    expect(items[0].text).toContain("Great Wall");
    expect(notice).toMatch(reason);
    expect(notice).toContain("sample data");
  });
});
