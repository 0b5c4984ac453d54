import { expect, it } from "vitest";
import { registry } from "@/agents";
import { checker } from "@/agents/fact-check/check";
import { gatherEvidence } from "@/agents/fact-check/evidence";
import { NOTHING_YET } from "@/agents/situation/situation";
import { cardsIn } from "@/lib/conversation/chat/screen";
import { formatMoney } from "@/lib/platform/money";
import { clockOf } from "@/lib/platform/time";
import { formatDuration } from "@/lib/travel/catalogue/describe";
import { totalFor } from "@/lib/travel/journeys";
import { startChat, withSettings } from "@/test/chat";
import { withSample } from "@/test/inventory";

const shop = withSample();
const talk = () => startChat(withSettings(shop.runtime, { GUEST_BOOKING: "1" }));
const idsHeld = ({ orders }) => orders.at(-1).items.map(({ offer }) => offer.id);
const idsOf = ({ legs }) => legs.map(({ id }) => id);
const TOKYO = "how do I get from Suzhou to Tokyo on Jan 20?";

it("holds all of a journey's legs as one order, for a family, and swaps it for another", async () => {
  const chat = await talk();
  const { items, text } = await chat.say(`${TOKYO} Two adults and a child aged 8`);
  const total = totalFor(items[0], { count: 3, children: [8] });
  expect(items[0].legs.map(({ kind }) => kind)).toEqual(["train", "flight"]);
  expect(total.amount).toBeLessThan(3 * items[0].total.amount);
  expect(text).toContain(`${formatMoney(total, "en")} for 3`);
  expect(text).toContain("estimates");

  const held = await chat.say("book the first one");
  expect([idsHeld(held), held.orders[0].total]).toEqual([idsOf(items[0]), total]);
  const swapped = await chat.say("actually, the second one instead");
  expect(swapped.orders.map(({ status }) => status)).toEqual(["canceled", "held"]);
  expect(idsHeld(swapped)).toEqual(idsOf(items[1]));
});

it("answers questions about a row with no new search", async () => {
  const chat = await talk();
  const { items } = await chat.say("1月20日深圳到西安，在长沙转车");
  expect(items.every(({ legs }) => legs.some(({ details }) => details.to.city.name === "长沙"))).toBe(true);
  for (const [question, answer] of [
    ["第二个换乘多久", formatDuration(items[1].changes[0].minutes, "zh")],
    ["第一个几点到", clockOf(items[0].to.at)],
    [`${items[0].legs[1].code}那个多少钱`, formatMoney(items[0].total, "zh")],
  ]) {
    const { steps, text } = await chat.say(question);
    expect([steps.map(({ skill }) => skill), text], question).toEqual([["inspect"], expect.stringContaining(answer)]);
  }
});

it("estimates the way to a stop and on from it, and leaves the search as it was", async () => {
  const chat = await talk();
  const { items } = await chat.say("how do I get from Beijing to Lujiazui on Jan 20?");
  const [{ from, to }] = items;
  for (const [question, answer] of [
    ["how do I get there from the airport?", `Lujiazui is an estimated ${formatDuration(to.roadMinutes, "en")}`],
    ["when should I leave home?", `set out at about ${clockOf(from.at)}`],
    ["how far is the Bund from the station?", "to The Bund is an estimated"],
  ]) {
    const { steps, text } = await chat.say(question);
    expect([steps.map(({ skill }) => skill), text], question).toEqual([["inspect"], expect.stringContaining(answer)]);
  }
  expect((await chat.say("the cheapest way on Jan 21")).steps[0].args.mode).not.toBe("flight");
});

it("falls back to flights only until they are turned down", async () => {
  const chat = await talk();
  const skillsOf = async (text) => (await chat.say(text)).steps.map(({ skill }) => skill);
  expect(await skillsOf("1月20日北京到上海的高铁，11点前到")).toEqual(["train", "flight"]);
  expect(await skillsOf("不坐飞机，只坐高铁")).toEqual(["train"]);
  expect(await skillsOf("11点半前到呢")).toEqual(["train"]);
});

it("compares a train with the plane, leaves later, and books by the mode", async () => {
  const chat = await talk();
  await chat.say("1月20日北京到上海的高铁");
  const compared = await chat.say("和飞机比哪个划算");
  expect(new Set(compared.items.map(({ legs }) => legs[0].kind))).toEqual(new Set(["train", "flight"]));
  const { items } = await chat.say("晚点走");
  expect(items.every(({ start }) => start > compared.items[0].start)).toBe(true);
  expect(idsHeld(await chat.say("订飞机那个"))).toEqual(idsOf(items.find(({ legs }) => legs[0].kind === "flight")));
});

it.each([
  ["flights from Guilin to Paris on Jan 20", "flight flight"],
  ["flights from Suzhou to Tokyo on Jan 20", "train flight"],
])("looks for a change when nothing runs direct: %s", async (message, kinds) => {
  const { steps, items, text } = await (await talk()).say(message);
  expect(steps).toMatchObject([{ skill: "flight" }, { skill: "route", insteadOf: "s1" }]);
  expect(items[0].legs.map(({ kind }) => kind).join(" ")).toBe(kinds);
  expect(text).toContain("journeys with a change");
});

it("keeps the places of a calendar that has nothing direct", async () => {
  const chat = await talk();
  await chat.say("which day is cheapest from Suzhou to Tokyo, Jan 20 to Jan 25?");
  const { steps, items } = await chat.say("Jan 21");
  expect(steps.at(-1)).toMatchObject({ skill: "route", args: { date: "2027-01-21" }, missing: [] });
  expect(items[0].legs).toHaveLength(2);
});

it("lets a model say what is true of a journey, and no more", async () => {
  const { message, items } = await (await talk()).say(TOKYO);
  const screen = { ...NOTHING_YET.screen, cards: cardsIn(message) };
  const evidence = gatherEvidence(
    { ...NOTHING_YET, screen, registry, locale: "en", today: "2027-01-08", text: TOKYO },
    [],
  );
  const [first, second] = items;
  const money = (amount) => formatMoney({ ...first.total, amount }, "en");
  const [train, plane] = first.legs;
  const passes = (sentence) => !checker(evidence, "2027-01-08")(sentence).fault;
  expect(
    [
      `Take ${train.code} at ${clockOf(train.start)} and then ${plane.code}, for ${money(first.total.amount)} in all.`,
      `${train.code} takes ${formatDuration(first.minutes, "en")} door to door, with ${formatDuration(first.changes[0].minutes, "en")} to change.`,
      `The second one is ${money(Math.abs(second.total.amount - first.total.amount))} more than the first.`,
      `${train.code} and ${plane.code} cost ${money(first.total.amount + 7700)} in all.`,
    ].map(passes),
  ).toEqual([true, true, true, false]);
});
