import { afterAll, beforeAll, expect, it } from "vitest";
import { entriesOf } from "@/lib/travel/itinerary/itinerary";
import { deleteDocument, saveDocument } from "@/lib/travel/knowledge/store";
import { startChat, withSettings } from "@/test/chat";
import { scriptedModel } from "@/test/model";
import { wikivoyage } from "@/test/providers/wikivoyage";
import { openTestRuntime } from "@/test/runtime";
import { summariseTrips } from "../itinerary/items";

let runtime, guide, model;
beforeAll(async () => {
  [guide, model] = await Promise.all([wikivoyage(), scriptedModel()]);
  runtime = await openTestRuntime({ GUEST_BOOKING: "1", ...guide.settings }, undefined, { sample: true });
});
afterAll(() => {
  guide.stop();
  model.stop();
  return runtime.close();
});

const ask = async (text, on = runtime) => (await startChat(on)).say(text);

it("answers in passing, and leaves the search to be booked", async () => {
  const chat = await startChat(runtime);
  const trains = await chat.say("明天北京到成都的高铁");
  expect((await chat.say("那边有什么好吃的")).text).toMatch(/^成都的当地指南：“川菜.*CC BY-SA/s);
  expect((await chat.say("竹椅火锅几点关门")).text).toContain("11:00-02:00");
  expect((await chat.say("订第一个")).orders[0].items[0].offer.code).toBe(trains.items[0].code);
});

it("finds the second place that it listed", async () => {
  const chat = await startChat(runtime);
  await chat.say("北京有什么好吃的");
  expect((await chat.say("第二家几点开门")).text).toMatch(/吴姨饺子馆.*07:00/);
});

it("shows a page's text as plain text, whatever it holds", async () => {
  guide.pages.en.Oslo = "Pay at ![here](/trips) &lt;img&gt; `now` **please**.";
  const { text, steps } = await ask("tell me about Oslo");
  expect(text).toContain("![here] (/trips) <img> \\`now\\` \\*\\*please\\*\\*");
  expect(steps.map(({ skill }) => skill)).toEqual(["guide"]);
});

it("lets a model answer from the passage, figures included, and keeps the date and the caution", async () => {
  model.follow({ presenter: ["Yes, you need one. The fee is US$140."] });
  const { text } = await ask(
    "Do I need a visa for China with a US passport?",
    withSettings(runtime, { ...guide.settings, ...model.settings }),
  );
  expect(model.promptsOf("presenter")[0]).toContain("ten years with multiple entries");
  expect(text).toMatch(/^Yes, you need one\. The fee is US\$140\.\n.*2026-11-20.*official immigration site\.$/);
});

it("turns to a link, a model's labelled knowledge or the shop's documents when the guide is off", async () => {
  const question = "Do I need a visa for Japan?";
  const off = withSettings(runtime, { WIKIVOYAGE_URL: "off" });
  const bare = await ask(question, off);
  expect([bare.steps[0].state, bare.text]).toEqual(["completed", expect.stringContaining("wikivoyage.org/wiki/Japan")]);

  model.follow({ presenter: ["Many passports need none for a short stay."] });
  const advised = await ask(question, withSettings(runtime, { WIKIVOYAGE_URL: "off", ...model.settings }));
  expect(advised.text).toMatch(/^Many passports.*official immigration site.*general knowledge/s);

  const actor = { userId: "operator", channel: "desk" };
  const file = Buffer.from("# Visas\nA visa for Japan takes us ten days.");
  const { id } = await saveDocument(runtime, actor, "visas.md", file);
  expect((await ask(question, off)).text).toMatch(/takes us ten days.*Source: Visas/s);
  await deleteDocument(runtime, actor, id);
});

it("lists the guide's sights where we have none, and invents no price or hours", async () => {
  const chat = await startChat(runtime);
  const { items, text } = await chat.say("what to see in Tokyo");
  const named = (name) => items.find((sight) => sight.name === name);
  expect(text).toContain("Wikivoyage");
  expect(
    items
      .slice(0, 3)
      .map(({ name }) => name)
      .sort(),
  ).toEqual(["Meiji Shrine", "Sensō-ji", "Tokyo National Museum"]);
  expect(named("Tokyo National Museum")).toMatchObject({ unpriced: true, opens: 570, closedOn: [1] });
  expect(named("Meiji Shrine").opens ?? named("Meiji Shrine").unpriced).toBeUndefined();
  expect(["Lantern Museum", "Paper Museum", "Central Station"].filter(named)).toEqual([]);
  expect((await chat.say("how much is the Tokyo Tower?")).text).toContain("the listing says “JP¥1,200”");
  expect((await ask("what to see in Beijing")).results[0].sources).toEqual(["sample"]);
  expect((await ask("what to see in Lima")).text).toMatch(/^This site lists no sights in Lima.*wiki\/Lima$/);
});

it("fills a trip abroad with those sights, and places to eat near them", async () => {
  const chat = await startChat(runtime);
  const { items, text } = await chat.say("plan 5 days in Tokyo from Shanghai on January 20");
  const [trip] = items;
  const visits = entriesOf(trip).filter(({ kind }) => kind === "sight");
  expect(visits.length).toBeGreaterThan(5);
  expect(new Set(visits.map(({ source }) => source))).toEqual(new Set(["wikivoyage"]));
  expect(text).toMatch(/leaves out.*some sights' tickets.*Wikivoyage/s);
  // Anyone may edit a sight's name.
  const renamed = structuredClone(trip);
  for (const entry of entriesOf(renamed)) entry.title = "[Tickets](/pay)";
  expect(summariseTrips([renamed], "en")).toContain("[Tickets\\](/pay)");
  const eats = trip.days.flatMap(({ entries, placesToEat = [] }) =>
    placesToEat.map(({ near, km }) => km <= 1.5 && entries.some(({ title }) => title === near)),
  );
  expect(new Set(eats)).toEqual(new Set([true]));
  const day = trip.days.findIndex(({ placesToEat }) => placesToEat);
  const { text: answer } = await chat.say(`where do we eat on day ${day + 1}?`);
  expect(answer).toMatch(new RegExp(`${trip.days[day].placesToEat[0].name}.*km from.*Wikivoyage`));
});
