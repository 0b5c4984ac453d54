import { expect, it } from "vitest";
import { DAY, hotel, train, useShop, yuan } from "@/test/booking";
import { wishesFor } from "@/test/trips";
import { findPlace } from "../places";
import { gather } from "./gather";
import { entriesOf, isHeldTogether } from "./itinerary";
import { solve } from "./solve";
import { verify } from "./verify";

const shop = useShop();

it("costs what its order does, with children, and a stay that begins a night late in another season", async () => {
  const fares = [{ seat: "hard_sleeper", price: yuan(200), childPrice: 10_000, infantPrice: 0, units: 9 }];
  const [home, there] = [findPlace("北京"), findPlace("杭州")];
  await shop.sell(
    train({ code: "Z1", fares, place: home, to: there, schedule: { startMinute: 20 * 60, minutes: 720 } }),
  );
  await shop.sell(
    train({ code: "Z2", fares, place: there, to: home, schedule: { startMinute: 14 * 60, minutes: 480 } }),
  );
  const nights = { [DAY]: 900, "2027-01-21": 300, "2027-01-22": 500 };
  for (const [day, price] of Object.entries(nights)) {
    const schedule = { ...hotel().schedule, firstDay: day, lastDay: day };
    await shop.sell(hotel({ key: day, schedule, fares: [{ ...hotel().fares[0], price: yuan(price) }] }));
  }

  const wishes = wishesFor("北京 杭州", 4, { date: DAY, people: 4, children: [3, 9] });
  const problem = await gather(shop.runtime, wishes, "en");
  const [trip] = (await solve(problem)).trips;
  const entries = entriesOf(trip).filter(isHeldTogether);
  const basket = Object.fromEntries(entries.map(({ offerId, count, children }) => [offerId, { count, children }]));
  const { total } = await shop.hold(await shop.person(), basket);
  expect([trip.total, total, verify(trip, problem)]).toEqual([yuan(2600), yuan(2600), []]);
});
