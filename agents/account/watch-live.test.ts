import { beforeEach, expect, it } from "vitest";
import { watches } from "@/db/schema/watches";
import { checkWatches, MAX_LIVE_SEARCHES_AN_HOUR } from "@/lib/conversation/watches/check";
import { listWatches } from "@/lib/conversation/watches/store";
import { startChat } from "@/test/chat";
import { withProviders } from "@/test/providers";
import { trainRow } from "@/test/providers/keyless";

const world = withProviders();
const TRAINS = "1月12日北京南到上海虹桥的火车";
const at = (num, price = 553) => [trainRow(0, { prices: [{ seat_name: "二等座", seat_type_code: "O", num, price }] })];

let runtime;
let rail;
beforeEach(async () => {
  ({ runtime, chinaRail: rail } = await world.start(["chinaRail"]));
  await runtime.db.delete(watches);
});

const searches = () => rail.argsOf("get-tickets").length + rail.argsOf("get-interline-tickets").length;
const statesOf = async ({ userId }) => (await listWatches(runtime, userId, "zh")).map(({ state }) => state);

/** Gives the number of searches that the provider got. */
async function later(minutes) {
  world.wait(minutes);
  const before = searches();
  await checkWatches(runtime);
  return searches() - before;
}

async function watching(...said) {
  const chat = await startChat(runtime);
  for (const text of said) await chat.say(text);
  return chat;
}

it("asks a provider once an hour for all the watches of one search, and takes its failure for no change", async () => {
  rail.rows = at("候补");
  const chats = [await watching(TRAINS, "有票了提醒我"), await watching(TRAINS, "低于600通知我")];
  expect([await later(30), await later(30), await later(10)]).toEqual([0, 1, 0]);
  rail.failure = "Error: get tickets data failed";
  await later(60);
  expect(await Promise.all(chats.map(statesOf))).toEqual([["waiting"], ["waiting"]]);
  Object.assign(rail, { failure: undefined, rows: at("有") });
  await later(60);
  expect(await Promise.all(chats.map(statesOf))).toEqual([["told"], ["told"]]);
});

it("keeps to an hour's searches, and takes the watch that has waited longest first", async () => {
  const chat = await watching(TRAINS, "降价了提醒我");
  const [{ id: _, ...row }] = await runtime.db.select().from(watches);
  const older = { ...row, userId: (await startChat(runtime)).userId, checkedAt: new Date(row.checkedAt.getTime() - 1) };
  const wish = { ...row.wish, query: { ...row.wish.query, code: "G0" } };
  const others = Array.from({ length: MAX_LIVE_SEARCHES_AN_HOUR }, (_, n) => ({ ...older, wish, searchKey: `${n}` }));
  await runtime.db.insert(watches).values(others);
  rail.rows = at("有", 100);
  await later(60);
  await later(10);
  expect(await statesOf(chat)).toEqual(["waiting"]);
  await later(50);
  expect(await statesOf(chat)).toEqual(["told"]);
});

it("waits for the day of sale when a train is not on sale yet", async () => {
  const chat = await startChat(runtime);
  expect((await chat.say("2月3日北京到上海的火车")).suggestions[0].text).toBe("开售那天提醒我");
  expect((await chat.say("有票了提醒我")).items).toMatchObject([{ until: "sale", lastDay: "2027-02-03" }]);
  rail.failure = "Error: get cookie failed";
  await later(12 * 24 * 60);
  expect(await statesOf(chat)).toEqual(["told"]);
});
