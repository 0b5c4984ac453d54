import { clockOf, dayOf, inZone, minutes } from "@/lib/platform/time";
import { idOf } from "../catalogue/product";
import { cityOf, distanceKm, type Location } from "../places";
import { alightingMinutes, boardingMinutes, roadMinutes, type Spot, spotAt } from "./allowances";
import type { Ask } from "./ask";
import type { Chain, Service } from "./best";
import type { AccessLeg, Change, Journey, Leg } from "./journey";

/** A change is overnight if the wait is at least this long and spans this time of night. */
const NIGHT = { minutes: 180, clock: "03:00" };

function changeOf(arriving: Service, leaving: Service): Change {
  const [end = "", start = ""] = [arriving.offer?.end, leaving.offer?.start];
  const wait = leaving.departs - arriving.arrives;
  const isLate = clockOf(end) <= NIGHT.clock;
  const isOvernight = wait >= NIGHT.minutes && clockOf(start) >= NIGHT.clock && (isLate || dayOf(start) > dayOf(end));
  return { minutes: wait, roadMinutes: roadMinutes(arriving.to, leaving.from), isOvernight };
}

/** A chain as a journey. All its services must have been read in full. */
export function toJourney(chain: Chain, { from, to, locale }: Ask): Journey[] {
  const { services, price, currency } = chain;
  const [first, last] = [services[0], services.at(-1)];
  if (!first?.offer || !last?.offer) return [];
  const legs = services.flatMap(({ offer }): Leg | [] => offer ?? []);

  function accessLeg(place: Location, stop: Spot, cityId: string | null, at: number, stopMinutes: number): AccessLeg {
    const isElsewhere = stop.place && cityId !== cityOf(place).id;
    return {
      name: place.name[locale],
      at: inZone(new Date(minutes(at)), place.zone),
      roadMinutes: roadMinutes(spotAt(place), stop),
      stopMinutes,
      ...(isElsewhere && { km: Math.round(distanceKm(place, stop.place ?? place)) }),
    };
  }
  return [
    {
      id: idOf(...legs.map(({ id }) => id)),
      legs,
      total: { amount: price, currency },
      start: first.offer.start,
      end: last.offer.end,
      minutes: chain.arrives - chain.leaves,
      from: accessLeg(from, first.from, first.offer.details.from.city.id, chain.leaves, boardingMinutes(first)),
      to: accessLeg(to, last.to, last.offer.details.to.city.id, chain.arrives, alightingMinutes(last)),
      changes: services.slice(1).map((leaving, at) => changeOf(services[at] ?? leaving, leaving)),
    },
  ];
}
