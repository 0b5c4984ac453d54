import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { fromMajor, toMajor } from "@/lib/platform/money";
import { entriesOf } from "@/lib/travel/itinerary/itinerary";
import { startChat, withSettings } from "@/test/chat";
import { scriptedModel } from "@/test/model";
import { duffel, duffelRow } from "@/test/providers/duffel";
import { frankfurter } from "@/test/providers/frankfurter";
import { NOW, openTestRuntime } from "@/test/runtime";

let runtime, bank, model;
beforeAll(async () => {
  [bank, model] = await Promise.all([frankfurter(() => NOW), scriptedModel()]);
  runtime = await openTestRuntime({ ...bank.settings, GUEST_BOOKING: "1" }, undefined, { sample: true });
});
afterAll(async () => {
  bank.stop();
  model.stop();
  await runtime.close();
});

const TRAINS = "trains from Beijing to Shanghai tomorrow";
const TRIP = "Plan a 3-day trip from Shanghai to Beijing on 2027-01-15";
const DATED = "the reference rate of Thu, Jan 7";

async function last(messages: string[], on = runtime) {
  const chat = await startChat(on);
  let reply;
  for (const text of messages) reply = await chat.say(text);
  return reply;
}
const currencyPart = ({ message }) => message.parts.find(({ type }) => type === "data-currency")?.data;
const inDollars = ({ amount }) => `$${Math.round(amount / 700)}`;

it("asks for no rate while there is one currency", async () => {
  const reply = await last([`${TRAINS} under ¥600`, "how much is the second one?"]);
  expect([bank.calls, currencyPart(reply)]).toEqual([[], undefined]);
});

describe("a price", () => {
  it("is given in the currency that is asked for, dated, and so is the order, which is charged in yuan", async () => {
    const chat = await startChat(runtime);
    const [{ price }] = (await chat.say(TRAINS)).items;
    const asked = await chat.say("how much is that in dollars?");
    expect(asked.text).toContain(`(≈ ${inDollars(price)})`);
    expect(currencyPart(asked)).toEqual({
      currency: "USD",
      rates: { date: "2027-01-07", perEuro: { USD: 1.2, CNY: 8.4 } },
    });
    const held = await chat.say(`book the ${inDollars(price)} one at 06:25`);
    expect(held.orders[0].total).toEqual(price);
    expect(held.text).toContain(`Sums in USD are approximate, at ${DATED}; you are charged in CNY.`);
    await chat.say("stop converting");
    expect((await chat.say("hotels in Shanghai")).text).not.toContain("$");
  });

  it("follows a saved preference into a new thread, as does a sum that names no currency", async () => {
    const first = await startChat(runtime);
    await first.say("以后都用美元显示价格");
    const reply = await (await startChat(runtime, first.userId)).say("明天上海的酒店，100以内");
    expect(reply.steps[0].args.maxPrice).toEqual(fromMajor(100, "USD"));
    expect(reply.text).toMatch(/¥[\d.]+（约US\$\d+）.*US\$100约合¥700/s);
  });

  it.each([
    [["what is 100 USD in yuan"], "$100 is about ¥700. 1 USD ≈ 7 CNY"],
    [["what is 100 USD in yuan", "and in yen?"], "$100 is about JP¥14,000"],
    [["5万日元是多少钱"], "JP¥50,000约合¥2,500"],
    [["明天上海到东京的机票", "汇率多少"], "100 JPY ≈ 5 CNY"],
    [["100 roubles in yuan"], "no current exchange rate from RUB to CNY"],
    [[TRAINS, "show prices in roubles"], "no current exchange rate from CNY to RUB"],
    [[TRAINS, "can I pay in dollars?"], "charged in the currency of its price (CNY)"],
    [["hotels in Tokyo tomorrow under ¥15000"], "I took your ¥ for yen"],
    [["hotels in Tokyo tomorrow under ¥800"], "I took your ¥ for yuan"],
  ])("is answered with no model: %j", async (messages, words) => {
    expect(await last(messages)).toMatchObject({ route: "rules", text: expect.stringContaining(words) });
  });
});

it.each([
  ["route", "how do I get from Beijing to Shanghai tomorrow under"],
  ["fares", "which day is cheapest to fly from Beijing to Shanghai next week, under"],
  ["explore", "where can I go from Shanghai for 2 days with"],
])("holds %s to a limit in dollars as to the same in yuan", async (skill, words) => {
  const [dollars, yuan] = [await last([`${words} $70`]), await last([`${words} ¥490`])];
  expect([dollars.steps[0].skill, dollars.items.length > 0]).toEqual([skill, true]);
  expect(dollars.items).toEqual(yuan.items);
  expect(dollars.text).toContain("$70 is about ¥490");
});

describe("a trip", () => {
  it("keeps to a budget in dollars as it does to the same in yuan", async () => {
    const [dollars, yuan] = [await last([`${TRIP}, budget $250`]), await last([`${TRIP}, budget ¥1750`])];
    expect(dollars.items.length).toBeGreaterThan(0);
    expect(dollars.items.map(({ id }) => id)).toEqual(yuan.items.map(({ id }) => id));
    expect(dollars.text).toContain(`$250 is about ¥1,750 at ${DATED}`);
    expect((await last([`${TRIP}, budget $20`])).text).toMatch(/budget is too small.*\(≈ \$\d+\).*\$20 is about ¥140/s);
  });

  it("is planned without a budget that has no rate, and says so", async () => {
    const reply = await last([`${TRIP}, budget $5`], withSettings(runtime, { FRANKFURTER_URL: "off" }));
    expect(reply.items.length).toBeGreaterThan(0);
    expect(reply.text).toContain("the limit of $5 was not applied");
  });

  it("counts a seller's flight in pounds in its total, and keeps the seller's price", async () => {
    const seller = await duffel();
    const moved = (row, day, from, to) =>
      JSON.parse(
        JSON.stringify(row)
          .replaceAll("2027-01-09", day)
          .replace("LHR", from)
          .replace("JFK", to)
          .replace(/Europe\/London|America\/New_York/g, "Asia/Shanghai"),
      );
    seller.rows = [
      moved(duffelRow(0, { total_amount: "100.00" }), "2027-01-15", "PVG", "PEK"),
      moved(duffelRow(1), "2027-01-17", "PEK", "PVG"),
    ];
    const shop = withSettings(runtime, { ...bank.settings, ...seller.settings });
    const reply = await last(["Fly from Shanghai to Beijing on 2027-01-15, plan a 3-day trip"], shop);
    seller.stop();
    const flight = entriesOf(reply.items[0]).find(({ source }) => source === "duffel");
    expect([flight.cost, flight.offer.price]).toEqual([fromMajor(1050), fromMajor(100, "GBP")]);
    expect(reply.text).toContain("what is charged in GBP is counted at");
  });
});

it("gives a model the rates in play, and lets only its true conversion through", async () => {
  const chat = await startChat(runtime);
  const [{ code, price }] = (await chat.say(TRAINS)).items;
  const [right, wrong] = [7, 5].map((rate) => `${code} is about $${Math.round(toMajor(price) / rate)}.`);
  model.follow({ planner: [{ steps: [], say: `${right} ${wrong}` }] });
  const asking = withSettings(runtime, { ...bank.settings, ...model.settings, PLANNER: "model" });
  const { text } = await (await startChat(asking, chat.userId, chat.threadId)).say("Is it dear in US dollars?");
  expect(model.promptsOf("planner")[0]).toContain("Exchange rates of 2027-01-07: 1 USD = 7 CNY");
  expect(text).toContain(right);
  expect(text).not.toContain(wrong);
});
