import { WORLD_CITIES } from "@/db/sample/cities";
import {
  AMENITIES,
  CARS,
  HOTELS,
  INSURANCE,
  RENTAL_FIRMS,
  ROOMS,
  SEAFRONT,
  SEASIDE,
  WITHOUT_METRO,
} from "@/db/sample/stays";
import type { Text } from "@/lib/platform/locale";
import { DAY_MINUTES } from "../catalogue/period";
import type { Draft } from "../catalogue/product";
import type { Location } from "../places";
import { chineseCities } from "./network";
import {
  between,
  describedRowsOf,
  glossaryOf,
  listOf,
  oneOf,
  phoneOf,
  placeOf,
  rowsOf,
  textOf,
  unitsUpTo,
  yuan,
} from "./table";

interface Market {
  name: string;
  place: Location;
  /** The factor by which its prices differ from a middling city's. */
  dearness: number;
}

function markets(): Market[] {
  return [
    ...chineseCities().map(({ name, place, size }) => ({ name, place, dearness: 0.7 + size * 0.18 })),
    ...rowsOf(WORLD_CITIES).map(([name = "", dearness]) => ({
      name,
      place: placeOf(name),
      dearness: Number(dearness),
    })),
  ];
}

function codeOf(prefix: string, market: number, row: number): string {
  return `${prefix}${market + 10}${row + 1}`;
}

const amenity = glossaryOf(AMENITIES);

/** Fits a hotel's surroundings to its city. */
function surroundings(city: string, address: string, amenities: string[]): { address: Text; amenities: Text[] } {
  const isBySea = amenities.includes("湖景") && listOf(SEASIDE).includes(city);
  const local = amenities
    .filter((name) => name !== "近地铁" || !listOf(WITHOUT_METRO).includes(city))
    .map((name) => (name === "湖景" && isBySea ? "海景" : name));
  return { address: textOf(isBySea ? SEAFRONT : address), amenities: ["无线网", ...local].map(amenity) };
}

export function sampleHotels(): Draft<"hotel">[] {
  return markets().flatMap(({ name: city, place, dearness }, market) =>
    rowsOf(HOTELS).map(([name, stars, price, address = "", amenities], row): Draft<"hotel"> => {
      const brand = textOf(name);
      const key = `${city} ${brand.zh}`;
      const nightly = Number(price) * dearness * between(`${key} price`, 0.9, 1.15);
      const rooms = rowsOf(ROOMS).filter((room) => Number(room[4]) <= Number(stars));
      return {
        kind: "hotel",
        key,
        code: codeOf("H", market, row),
        title: { zh: `${place.name.zh}${brand.zh}`, en: `${brand.en} ${place.name.en}` },
        details: { stars: Number(stars), phone: phoneOf(key), ...surroundings(city, address, listOf(amenities)) },
        rating: Math.round(between(`${key} rating`, 38, 45) + Number(stars) * 0.8) / 10,
        place,
        schedule: { startMinute: 14 * 60, minutes: 22 * 60 },
        fares: rooms.map(([seat = "", roomName, sleeps, factor]) => ({
          seat,
          name: textOf(roomName),
          price: yuan(nightly * Number(factor)),
          units: unitsUpTo(`${key} ${seat}`, 24),
          capacity: Number(sleeps),
        })),
      };
    }),
  );
}

export function sampleCars(): Draft<"car">[] {
  return markets().flatMap(({ name: city, place, dearness }, market) =>
    rowsOf(CARS).map(([seat = "", model, seats, price, features], row): Draft<"car"> => {
      const title = textOf(model);
      const key = `${city} ${title.zh}`;
      const daily = Number(price) * dearness * between(`${key} price`, 0.95, 1.1);
      return {
        kind: "car",
        key,
        code: codeOf("R", market, row),
        title,
        details: { company: textOf(oneOf(key, listOf(RENTAL_FIRMS))), features: listOf(features).map(textOf) },
        place,
        schedule: { startMinute: 10 * 60, minutes: DAY_MINUTES },
        fares: [{ seat, price: yuan(daily), units: unitsUpTo(key, 16), capacity: Number(seats) }],
      };
    }),
  );
}

export function sampleInsurance(): Draft<"insurance">[] {
  return describedRowsOf(INSURANCE).map(
    ({ cells: [code = "", insurer, price, scope, tags, cover], title, summary }, row) => ({
      kind: "insurance",
      key: code,
      code,
      title,
      details: {
        insurer: textOf(insurer),
        summary,
        tags: listOf(tags).map(textOf),
        cover: listOf(cover)
          .map((item) => item.split("="))
          .map(([name, limit]) => ({ name: textOf(name), limit: yuan(Number(limit)) })),
      },
      // The table lists the most widely useful plans first, so they get the highest ratings.
      rating: 5 - row / 10,
      areas: listOf(scope).map(placeOf),
      schedule: { startMinute: 0, minutes: DAY_MINUTES - 1 },
      fares: [{ seat: "person", name: { zh: "每人", en: "Per person" }, price: yuan(Number(price)), units: 999 }],
    }),
  );
}
