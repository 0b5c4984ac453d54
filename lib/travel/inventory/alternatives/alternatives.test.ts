import { describe, expect, it } from "vitest";
import { TOMORROW as date, withSample, yuan } from "@/test/inventory";

const { search, items } = withSample();

const train = { kind: "train", from: "北京", to: "上海", date };
const flight = { kind: "flight", from: "上海", to: "成都", date };
const hotel = { kind: "hotel", city: "杭州", date };
const [tour, concert] = [{ kind: "tour" }, { kind: "concert" }];

describe("alternatives", () => {
  const place = (arg, name) => ({ change: "place", arg, place: { name } });
  const changes = {
    limits: (query, { args }) => Object.fromEntries(Object.entries(query).filter(([name]) => !args.includes(name))),
    date: (query, { date }) => ({ ...query, date }),
    mode: ({ from, to, date }, { skill }) => ({ kind: skill, from, to, date }),
    place: (query, { arg, place }) => ({ ...query, [arg]: place.id }),
    via: (query, { place }) => ({ ...query, to: place.id }),
  };

  it.each([
    [
      { ...train, to: "三亚", trainType: "high_speed", count: 2 },
      { change: "limits", args: ["trainType"] },
    ],
    [
      { ...train, seat: "business", maxPrice: yuan(10), departAfter: "12:00" },
      { change: "limits", args: ["maxPrice"] },
    ],
    [
      { ...flight, to: "杭州" },
      { change: "mode", skill: "train" },
    ],
    [{ ...flight, from: "桂林", to: "巴黎" }, { change: "via" }],
    [{ ...flight, to: "日本" }, place("to", "东京")],
    [{ ...hotel, city: "昆山" }, place("city", "苏州")],
    [{ ...concert, artist: "薛之谦", city: "杭州" }, place("city", "上海")],
    [
      { ...concert, artist: "薛之谦", city: "成都", date },
      { change: "date", date: "2027-01-24" },
    ],
    [
      { ...tour, city: "北京", query: "故宫", date: "2027-01-11" },
      { change: "date", date: "2027-01-12" },
    ],
    [
      { ...concert, artist: "Nobody Known" },
      { change: "limits", args: ["artist"] },
    ],
  ])("to %j start with %j, and each finds something", async (query, first) => {
    const found = await search(query);
    expect(found.items).toEqual([]);
    expect(found.alternatives[0]).toMatchObject(first);
    for (const alternative of found.alternatives) {
      expect(await items(changes[alternative.change](query, alternative))).not.toEqual([]);
    }
  });

  it("offers the whole city when one station has no such train", async () => {
    const { alternatives } = await search({ ...train, from: "北京丰台" });
    expect(alternatives[0]).toMatchObject(place("from", "北京"));
  });

  it("shows a place's other tours when none has the words, and says so", async () => {
    const found = await search({ ...tour, city: "北京", query: "潜水", date });
    expect([found.items.length > 0, found.unmatched]).toEqual([true, ["潜水"]]);
  });

  it("offers no city that is far away", async () => {
    expect((await search({ ...hotel, city: "Reykjavik" })).alternatives).toEqual([]);
  });
});
