import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { entriesOf } from "@/lib/travel/itinerary/itinerary";
import { startChat } from "@/test/chat";
import { NOW, openTestRuntime } from "@/test/runtime";

let runtime;
beforeAll(async () => {
  runtime = await openTestRuntime({}, () => NOW, { sample: true });
});
afterAll(() => runtime.close());

const of = (trip, ...kinds) => entriesOf(trip).filter(({ kind }) => kinds.includes(kind));
const hotelOf = (trip) => of(trip, "hotel")[0].offer;
const ridesOf = (trip) => of(trip, "train", "flight").map(({ offer }) => offer);
const sightsOn = ({ days }, day) => days[day - 1].entries.filter(({ kind }) => kind === "sight");

async function planned(text) {
  const chat = await startChat(runtime);
  const next = async (words) => (await chat.say(words)).items[0];
  return { chat, next, trip: await next(text) };
}

describe("talking about a trip that was shown", () => {
  it("takes wishes for the hotel, and rows of later lists, into the trip", async () => {
    const { chat, next } = await planned("Plan 4 days in Chengdu from Shanghai on February 10 for two");
    expect(hotelOf(await next("no hostels, make it a 3 star hotel")).details.stars).toBe(3);
    expect(hotelOf(await next("make it a 4 star with a pool")).details.amenities).toContain("Pool");

    const { items: hotels } = await chat.say("what other hotels are there?");
    const second = hotels.find(({ title }) => title !== hotels[0].title);
    expect(hotelOf(await next("put the second one in the trip, what's the total?")).title).toBe(second.title);

    const [out] = ridesOf(await next("the flight out is too early"));
    const train = await next("show me trains for the way back");
    const revised = await next("the first one then");
    expect(ridesOf(revised).map(({ code }) => code)).toEqual([out.code, train.code]);
    expect(hotelOf(revised).title).toBe(second.title);
  });

  it("reads a day as a day of the trip, undoes a change, and books what is only restated", async () => {
    const { chat, next, trip } = await planned("2月10日从深圳去成都玩四天，三个人，想看熊猫");
    const moved = await next("熊猫挪到12号上午");
    const pandas = sightsOn(moved, 3).find(({ title }) => title.includes("熊猫"));
    expect(pandas.start.slice(0, 16) < "2027-02-12T12:00").toBe(true);

    const rested = await next("11号那天想休息");
    expect(sightsOn(rested, 2)).toEqual([]);
    expect(sightsOn(await next("算了，改回去"), 2)).toEqual(sightsOn(moved, 2));

    const { text, items } = await chat.say("11号晚上约了牌局");
    expect(text).toContain("没能用上");
    for (const { wishes } of [moved, rested, items[0]])
      expect(wishes).toMatchObject({ date: trip.wishes.date, people: 3 });
    expect((await next("改成13号出发")).wishes.date).toBe("2027-02-13");

    const { orders } = await chat.say("我没说要改人数，还是三个人。就这样订吧");
    expect(orders).toHaveLength(1);
  });

  it("keeps every stop and the party, and holds nothing for a choice of means", async () => {
    const { chat, next } = await planned("Plan 6 days in Beijing and Xi'an from Shanghai on February 3 for 3 friends");
    const { wishes } = await next("can we do Xi'an first? and day 4 is too packed");
    expect([wishes.people, ...wishes.destinations.map(({ city }) => city.name)]).toEqual([3, "Xi'an", "Beijing"]);
    const { orders, items } = await chat.say("we'd rather take the train");
    expect([orders, of(items[0], "flight")]).toEqual([[], []]);
  });

  it("links to a search for a journey that nobody here sells", async () => {
    const { text } = await (await startChat(runtime)).say("Plan 3 days in Chengdu from Lisbon on February 3");
    expect(text).toContain("google.com/travel/flights");
  });
});
