import { readdirSync, readFileSync } from "node:fs";
import { beforeAll, expect, it } from "vitest";
import { withSample, yuan } from "@/test/inventory";
import { placeNamed, wishesFor } from "@/test/trips";
import { gather } from "./gather";
import { entriesOf } from "./itinerary";
import { solve } from "./solve";
import { verify } from "./verify";

const shop = withSample();
let sound;

beforeAll(async () => {
  const wishes = wishesFor("上海 北京", 4, { mustSee: ["故宫"], modes: ["train"], seat: "second", budget: yuan(9000) });
  const problem = await gather(shop.runtime, wishes, "zh");
  sound = { problem, trip: (await solve(problem)).trips[0] };
});

const shift = (iso, minutes) =>
  `${new Date(Date.parse(iso) + (minutes + 480) * 60_000).toISOString().slice(0, 19)}+08:00`;

/** A copy of the sound trip and its problem, with ways to reach into them. */
function copy() {
  const { trip, problem } = JSON.parse(JSON.stringify(sound));
  const entries = entriesOf(trip);
  const first = (kind) => entries.find((entry) => entry.kind === kind);
  return {
    trip,
    problem,
    wishes: problem.wishes,
    entries,
    first,
    sight: problem.sights.find(({ id }) => id === first("sight").ref),
    listed: (kind) => problem.offers.filter(({ id }) => id === first(kind).ref),
    remove: (test) => {
      for (const day of trip.days) day.entries = day.entries.filter((entry) => !test(entry));
    },
  };
}

const set = (targets, changes) => [targets].flat().map((target) => Object.assign(target, changes));

const BREAKS: [string, string, (parts: ReturnType<typeof copy>) => unknown][] = [
  ["total", "a wrong sum", ({ trip }) => trip.total.amount--],
  ["budget", "a fen too much", ({ trip, wishes }) => set(wishes.budget, { amount: trip.total.amount - 1 })],
  ["price", "an invented fare", ({ first }) => first("train").cost.amount--],
  ["price", "a child at an adult's fare", ({ first }) => set(first("train"), { children: [7] })],
  ["party", "a child left out", ({ wishes }) => set(wishes, { children: [7] })],
  ["price", "an invented entry fee", ({ sight }) => sight.price.amount++],
  ["price", "a price on a meal", ({ first }) => first("meal").cost.amount++],
  ["offer", "an invented offer", ({ problem }) => set(problem, { offers: [] })],
  ["offer", "an invented sight", ({ first }) => set(first("sight"), { ref: "none" })],
  ["offer", "a train at another time", ({ first }) => set(first("train"), { start: shift(first("train").start, 5) })],
  ["offer", "a hold on what is sold by link", ({ listed }) => set(listed("train"), { url: "https://example.com" })],
  ["stock", "too few seats left", ({ listed }) => set(listed("train"), { available: 1 })],
  ["party", "a seat too few", ({ first }) => first("train").count--],
  ["party", "a room too few", ({ wishes }) => set(wishes, { rooms: 2 })],
  ["stars", "a lesser hotel", ({ wishes }) => set(wishes, { stars: 5 })],
  ["bed", "no hotel", ({ remove }) => remove(({ kind }) => kind === "hotel")],
  ["bed", "a night short", ({ first }) => set(first("hotel").offer, { end: shift(first("hotel").end, -1440) })],
  ["bed", "a night in a seat", ({ first }) => set(first("train"), { end: shift(first("train").end, 1440) })],
  ["route", "no way home", ({ remove, entries }) => remove((entry) => entry === entries.at(-1))],
  ["route", "another origin", ({ wishes }) => set(wishes, { from: placeNamed("南京") })],
  ["dates", "a day short", ({ wishes }) => wishes.days++],
  ["mode", "a train for one who flies", ({ wishes }) => set(wishes, { modes: ["flight"] })],
  ["seat", "another class", ({ wishes }) => set(wishes, { seat: "first" })],
  ["hours", "a sight that has closed", ({ sight }) => set(sight, { closes: sight.opens + 1 })],
  ["hours", "a closing day", ({ sight }) => set(sight, { closedOn: [1, 2, 3, 4, 5, 6, 7] })],
  ["visit_length", "a hurried visit", ({ sight }) => set(sight, { minutes: 400 })],
  ["assumption", "hours assumed in silence", ({ sight }) => set(sight, { opens: undefined })],
  ["city", "a sight in another city", ({ sight }) => set(sight, { cityId: placeNamed("西安").id })],
  ["repeat", "a sight twice", ({ trip, first }) => trip.days[2].entries.push(first("sight"))],
  ["no_visit", "nothing to see", ({ remove }) => remove(({ kind }) => kind === "sight")],
  ["must_see", "a missing must-see", ({ remove }) => remove(({ title }) => title === "故宫博物院")],
  ["excluded", "what was ruled out", ({ wishes }) => set(wishes, { exclude: ["故宫"] })],
  ["overlap", "two things at once", ({ first }) => set(first("sight"), { end: shift(first("sight").end, 300) })],
  ["transfer", "no time to get there", ({ remove }) => remove(({ kind }) => kind === "transfer")],
  ["transfer", "a sight too far away", ({ sight }) => sight.point.latitude++],
  ["boarding", "a dash for the train", ({ entries }) => set(entries.at(-2), { end: shift(entries.at(-1).start, -29) })],
  ["boarding", "a train that has left", ({ problem, first }) => set(problem, { now: first("train").start })],
  ["meal", "no lunch", ({ remove }) => remove(({ title }) => title === "午餐")],
  ["meal", "no dinner", ({ remove }) => remove(({ title }) => title === "晚餐")],
  [
    "revision",
    "what was dropped",
    ({ problem, trip, sight }) => set(problem, { revision: { trip, drop: [sight.id] } }),
  ],
  ["revision", "no saving", ({ problem, trip }) => set(problem, { revision: { trip, cheaper: true } })],
  ...["concert", "tour", "car", "insurance"].map((kind) => [
    kind,
    `no ${kind}`,
    ({ wishes }) => set(wishes, { [kind]: true }),
  ]),
];

it("passes a sound trip", () => {
  const { trip, problem } = copy();
  expect(verify(trip, problem)).toEqual([]);
});

it.each(BREAKS)("rejects by its rule %s: %s", (rule, _, spoil) => {
  const parts = copy();
  spoil(parts);
  expect(verify(parts.trip, parts.problem).map((fault) => fault.rule)).toContain(rule);
});

it("imports nothing of the solver's", () => {
  const files = ["verify.ts", ...readdirSync(new URL("checks", import.meta.url)).map((name) => `checks/${name}`)];
  for (const file of files) {
    expect(readFileSync(new URL(file, import.meta.url), "utf8")).not.toMatch(
      /from "(?:.*solve|\.\.\/route|.*sight-options)/,
    );
  }
});
