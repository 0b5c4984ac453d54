import { beforeAll, describe, expect, it } from "vitest";
import { dice } from "@/test/dice";
import { withSample, yuan } from "@/test/inventory";
import { placeNamed, randomProblem, wishesFor } from "@/test/trips";
import { gather } from "./gather";
import { entriesOf } from "./itinerary";
import { solve } from "./solve";
import { verify, verifyName } from "./verify";
import { cautionsOf, describeNoTrip } from "./wording";

const shop = withSample();
const of = (trip, ...kinds) => entriesOf(trip).filter(({ kind }) => kinds.includes(kind));
const rides = (trip) => of(trip, "train", "flight");
const spent = (entries) => entries.reduce((sum, { cost }) => sum + cost.amount, 0);
const stop = (name, more = {}) => ({ city: placeNamed(name), ...more });

async function plan(route, days, wishes = {}, adapt = (problem) => problem) {
  const problem = adapt(await gather(shop.runtime, wishesFor(route, days, wishes), "en"));
  const { trips, noTrip, lowest } = await solve(problem);
  expect(trips.flatMap((trip) => [...verify(trip, problem), ...verifyName(trip, trips)])).toEqual([]);
  return { problem, trips, trip: trips[0], noTrip, lowest };
}

const withOffers = (keep) => (problem) => ({ ...problem, connections: [], offers: problem.offers.filter(keep) });

const PLANS = {
  changes: () => plan("苏州 丽江", 4),
  there: () => plan("成都 成都", 2),
  elsewhere: () => plan("上海 北京", 3, { end: placeNamed("西安") }),
  own: () => plan("上海 北京", 3, { ownLegs: [1], destinations: [stop("北京", { ownStay: true })] }),
  unsold: () =>
    plan(
      "上海 北京",
      3,
      {},
      withOffers(({ kind }) => kind === "tour"),
    ),
  legs: () =>
    plan("北京 西安 成都", 5, {
      destinations: [stop("西安", { nights: 1 }), stop("成都")],
      legs: [{ mode: "flight" }, { mode: "high_speed", departAfter: "12:00" }, { mode: "flight" }],
    }),
  rooms: () => plan("上海 北京", 3, { people: 4, roomTypes: ["double", "twin"], hotels: ["Courtview"] }),
  parts: () =>
    plan("上海 北京 西安", 5, { hotelBudget: yuan(1000), transportBudget: yuan(3800), sightsBudget: yuan(200) }),
  toddler: () => plan("上海 北京", 4, { people: 3, children: [3] }),
  hostel: () =>
    plan(
      "上海 北京",
      3,
      { frail: true },
      withOffers(({ kind, title }) => kind !== "hotel" || /Hostel/.test(title)),
    ),
  plain: () => plan("上海 北京", 4),
};
const made = {} as Record<keyof typeof PLANS, Awaited<ReturnType<typeof plan>>>;
beforeAll(async () => {
  for (const [name, make] of Object.entries(PLANS)) made[name] = await make();
});

describe("the solver", () => {
  it("changes on the way where nothing is direct", () => {
    const { trip } = made.changes;
    expect(rides(trip).length).toBeGreaterThan(2);
    expect(entriesOf(trip).filter(({ change }) => change)).toHaveLength(rides(trip).length - 2);
  });

  it("buys no journey for one who is there, and ends where it is asked to", () => {
    expect([rides(made.there.trip), of(made.there.trip, "hotel").length]).toEqual([[], 1]);
    expect(of(made.there.trip, "sight").length).toBeGreaterThan(2);
    expect(rides(made.elsewhere.trip).map(({ offer }) => offer.details.to.city.name)).toEqual(["Beijing", "Xi'an"]);
  });

  it("leaves what the traveller arranges, or nobody sells, out of the total, and says so", () => {
    const owned = ({ trip }) =>
      entriesOf(trip).flatMap(({ kind, own, cost }) => (own ? `${kind} ${own} ${cost.amount}` : []));
    expect(owned(made.own)).toEqual(["hotel chosen 0", "transfer chosen 0"]);
    expect(owned(made.unsold)).toEqual(["transfer unsold 0", "hotel unsold 0", "transfer unsold 0"]);
    expect(cautionsOf(entriesOf(made.unsold.trip), "en")).toEqual([expect.stringMatching(/none on sale.*上海 → 北京/)]);
  });

  it("gives no trip, and no leg of one's own, when a wish is what leaves no journey", async () => {
    const late = await plan("上海 北京", 3, { legs: [{ departAfter: "23:58" }, {}] });
    expect(late.noTrip).toMatchObject({ limit: "transport", change: { legs: null } });
  });

  it("takes no journey whose boarding closed some seconds ago", async () => {
    const { problem, trip } = made.plain;
    const [{ kind, start, ref }] = rides(trip);
    const now = new Date(Date.parse(start) - (kind === "train" ? 30 : 90) * 60_000 + 20_000).toISOString();
    const [next] = (await solve({ ...problem, now, revision: { trip } })).trips;
    expect(rides(next)[0].ref).not.toBe(ref);
  });

  it("keeps to each leg's mode and each city's nights", () => {
    expect(rides(made.legs.trip).map(({ kind, start }) => `${kind} ${start.slice(8, 10)}`)).toEqual([
      "flight 15",
      "train 16",
      "flight 19",
    ]);
  });

  it("takes the rooms and the hotel that were asked for, or names what is lacking", async () => {
    expect(
      of(made.rooms.trip, "hotel").map(({ offer, count }) => `${offer.title}: ${count} ${offer.seatName}`),
    ).toEqual(["Courtview Hotel Beijing: 1 Double room", "Courtview Hotel Beijing: 1 Twin room"]);
    expect((await plan("上海 北京", 3, { hotels: ["Ritz"] })).noTrip).toMatchObject({
      limit: "hotel_name",
      subject: "Ritz",
    });
    expect((await plan("上海 北京", 3, { roomTypes: ["suite"] })).noTrip).toMatchObject({ limit: "room_type" });
  });

  it("keeps each part within its budget, and names the least that would do", async () => {
    for (const trip of made.parts.trips) expect(spent(of(trip, "hotel"))).toBeLessThanOrEqual(100_000);
    const { noTrip } = await plan("上海 北京", 3, { hotelBudget: yuan(10) });
    const least = noTrip.change.hotelBudget;
    expect(describeNoTrip(noTrip, "en")).toMatch(/with ¥[\d,.]+ for hotels/);
    expect(spent(of((await plan("上海 北京", 3, { hotelBudget: least })).trip, "hotel"))).toBe(least.amount);
    expect((await plan("上海 北京", 3, { hotelBudget: { ...least, amount: least.amount - 1 } })).trips).toEqual([]);
  });

  it("spares a small child the hostel that others get, unless nothing else fits", async () => {
    const hasHostel = ({ trips }) => trips.some((trip) => /Hostel/.test(of(trip, "hotel")[0].title));
    expect([made.plain, made.toddler, made.hostel].map(hasHostel)).toEqual([true, false, true]);
    expect(cautionsOf(entriesOf(made.hostel.trip), "en")).toEqual([
      expect.stringMatching(/is a hostel.*nothing else fits/),
    ]);
    expect(of(made.toddler.trip, "sight").length).toBeLessThan(of(made.plain.trip, "sight").length);
  });

  it("takes a hard sleeper for the frail only where the money needs it", async () => {
    const wishes = { frail: true, modes: ["train"] };
    const roughOf = ({ trip }) => entriesOf(trip).flatMap(({ rough = [] }) => rough);
    const easy = await plan("北京 成都", 5, wishes);
    const tight = await plan("北京 成都", 5, {
      ...wishes,
      budget: { ...easy.lowest, amount: easy.lowest.amount - 100 },
    });
    expect([roughOf(easy), roughOf(tight).length]).toEqual([[], 1]);
  });
});

describe("the verifier", () => {
  const set = Object.assign;
  const own = (trip, kind) => entriesOf(trip).find((entry) => entry.own && entry.kind === kind);
  const leave = (trip, gone) =>
    trip.days.map((day) => set(day, { entries: day.entries.filter((entry) => entry !== gone) }));
  const BREAKS: [string, string, keyof typeof PLANS, (parts: (typeof made)["plain"]) => unknown][] = [
    [
      "connection",
      "a change that cannot be made",
      "changes",
      ({ trip }) => set(rides(trip)[0].offer, { end: rides(trip)[1].start }),
    ],
    [
      "bed",
      "a night between two rides",
      "changes",
      ({ trip }) => set(rides(trip)[0], { end: "2027-01-14T22:00:00+08:00" }),
    ],
    ["route", "a change that goes no farther", "changes", ({ trip }) => leave(trip, rides(trip)[1])],
    [
      "route",
      "no way there for one who is not",
      "there",
      ({ problem }) => set(problem.wishes, { from: placeNamed("上海") }),
    ],
    ["dates", "a morning that is past", "there", ({ problem }) => set(problem, { now: "2027-01-15T12:00:00+08:00" })],
    ["route", "another end", "elsewhere", ({ problem }) => set(problem.wishes, { end: undefined })],
    [
      "route",
      "a way back that is not wanted",
      "plain",
      ({ problem }) => set(problem.wishes, { end: placeNamed("北京") }),
    ],
    ["own", "a ticket for one who has it", "plain", ({ problem }) => set(problem.wishes, { ownLegs: [0] })],
    [
      "own",
      "a hotel for one who has a bed",
      "plain",
      ({ problem }) => set(problem.wishes.destinations[0], { ownStay: true }),
    ],
    ["own", "a journey left to one who asked for it", "own", ({ problem }) => set(problem.wishes, { ownLegs: [] })],
    [
      "own",
      "a journey on sale called unsold",
      "unsold",
      ({ problem }) => problem.offers.push(rides(made.plain.trip)[0].offer),
    ],
    [
      "own",
      "a room on sale called unsold",
      "unsold",
      ({ problem }) => problem.offers.push(of(made.plain.trip, "hotel")[0].offer),
    ],
    ["price", "a price on one's own journey", "own", ({ trip }) => own(trip, "transfer").cost.amount++],
    ["bed", "nights that nobody arranges", "own", ({ trip }) => leave(trip, own(trip, "hotel"))],
    [
      "assumption",
      "guessed times in silence",
      "own",
      ({ trip }) => set(trip, { assumptions: trip.assumptions.filter((one) => one !== "own_times") }),
    ],
    ["mode", "a flight on the leg by train", "legs", ({ problem }) => set(problem.wishes.legs[2], { mode: "train" })],
    [
      "seat",
      "a class that was ruled out",
      "plain",
      ({ problem, trip }) => set(problem.wishes, { notSeats: [rides(trip)[0].offer.seat] }),
    ],
    ["mode", "a slow train", "legs", ({ trip }) => set(rides(trip)[1].offer, { code: "K1" })],
    ["leg_time", "a train too late", "legs", ({ problem }) => set(problem.wishes.legs[1], { departBefore: "11:00" })],
    ["city_days", "a night too few in a city", "legs", ({ problem }) => problem.wishes.destinations[0].nights++],
    ["room_type", "another type of room", "rooms", ({ problem }) => set(problem.wishes, { roomTypes: ["twin"] })],
    ["party", "one of two rooms", "rooms", ({ trip }) => leave(trip, of(trip, "hotel")[1])],
    ["hotel_name", "another hotel", "rooms", ({ problem }) => set(problem.wishes, { hotels: ["Waysheaf"] })],
    ["hotel_name", "a hotel that was passed over", "plain", ({ problem }) => set(problem.wishes, { hotels: ["Ritz"] })],
    [
      "part_budget",
      "dear rooms",
      "parts",
      ({ problem, trip }) => set(problem.wishes.hotelBudget, { amount: spent(of(trip, "hotel")) - 1 }),
    ],
    [
      "part_budget",
      "dear fares",
      "parts",
      ({ problem, trip }) => set(problem.wishes.transportBudget, { amount: spent(rides(trip)) - 1 }),
    ],
    [
      "part_budget",
      "dear sights",
      "parts",
      ({ problem, trip }) => set(problem.wishes.sightsBudget, { amount: spent(of(trip, "sight", "tour")) - 1 }),
    ],
    ["care", "a hostel in silence", "hostel", ({ trip }) => set(of(trip, "hotel")[0], { rough: undefined })],
    [
      "care",
      "a hostel beside a hotel that would do",
      "hostel",
      ({ problem }) => problem.offers.push(...made.elsewhere.problem.offers),
    ],
    ["care", "a hard sleeper in silence", "toddler", ({ trip }) => set(rides(trip)[0].offer, { seat: "hard_sleeper" })],
    [
      "care",
      "a red-eye in silence",
      "toddler",
      ({ trip }) => set(rides(trip)[0].offer, { start: "2027-01-15T01:00:00+08:00" }),
    ],
    ["pace", "a full day for a toddler", "toddler", ({ trip }) => trip.days[1].entries.push(...of(trip, "sight"))],
    [
      "revision",
      "a revision that hides what it is",
      "plain",
      ({ problem, trip }) => set(problem, { revision: { trip } }),
    ],
    [
      "kept",
      "other journeys, when a hotel was to change",
      "plain",
      ({ problem }) =>
        set(problem, {
          revision: { trip: made.plain.trips.at(-1), swap: [of(made.plain.trips.at(-1), "hotel")[0].ref] },
        }),
    ],
  ];

  it.each(BREAKS)("rejects by its rule %s: %s", (rule, _, name, spoil) => {
    const parts = JSON.parse(JSON.stringify(made[name]));
    spoil(parts);
    expect(verify(parts.trip, parts.problem).map((fault) => fault.rule)).toContain(rule);
  });

  it.each(["cheapest", "comfortable", "most_to_see"])("rejects the name %s on another of the trips", (style) => {
    const { trips } = made.plain;
    const other = style === "cheapest" ? trips.at(-1) : trips[0];
    expect(verifyName({ ...other, style }, trips).map(({ rule }) => rule)).toEqual(["name"]);
  });
});

it("gives only sound trips for random requests with these limits, and for their revisions", async () => {
  let answered = 0;
  for (let seed = 0; seed < 25; seed++) {
    const problem = await randomProblem(shop.runtime, `limits ${seed}`, { hasLimits: true });
    const { trips } = await solve(problem);
    expect(
      trips.flatMap((trip) => [...verify(trip, problem), ...verifyName(trip, trips)]),
      `seed ${seed}`,
    ).toEqual([]);
    if (trips.length === 0) continue;
    answered++;
    const { one } = dice(`revision ${seed}`);
    const trip = one(trips);
    const { ref, kind } = one(entriesOf(trip).filter(({ count }) => count));
    const revised = { ...problem, revision: { trip, [kind === "sight" ? "drop" : "swap"]: [ref] } };
    expect(
      (await solve(revised)).trips.flatMap((next) => verify(next, revised)),
      `seed ${seed}`,
    ).toEqual([]);
  }
  expect(answered).toBeGreaterThan(12);
}, 120_000);
