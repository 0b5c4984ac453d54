import { ARTISTS, VENUES } from "@/db/sample/concerts";
import { TOUR_TAGS, TOURS } from "@/db/sample/tours";
import { addDays, toClock } from "@/lib/platform/time";
import { DAY_MINUTES } from "../catalogue/period";
import type { Draft, FareDraft } from "../catalogue/product";
import { SINGLE_SUPPLEMENT } from "../catalogue/quote";
import { DAILY, weekdayBits } from "../catalogue/schedule";
import { between, describedRowsOf, glossaryOf, listOf, oneOf, placeOf, rowsOf, textOf, unitsUpTo, yuan } from "./table";
import { detailsOfTour } from "./tour-details";

const TOUR_HOURS = { start: 8, length: 10 };
const SHORT_BREAK_DAYS = 3;

export function sampleTours(): Draft<"tour">[] {
  const tag = glossaryOf(TOUR_TAGS);
  return describedRowsOf(TOURS).map(({ cells, title, summary }) => {
    const [code = "", places, length, price, weekdays, themes] = cells;
    const [start, ...visits] = listOf(places);
    const place = placeOf(start);
    const days = Number(length);
    const hasShopping = listOf(themes).includes("购物");
    const implied = [
      days === 1 && "一日游",
      days <= SHORT_BREAK_DAYS && "短途",
      place.country !== "CN" && "出境",
      !hasShopping && "纯玩无购物",
    ];
    return {
      kind: "tour",
      key: code,
      code,
      title,
      details: {
        ...detailsOfTour({
          start: place,
          visits: visits.map(placeOf),
          days,
          summary,
          isSmall: listOf(themes).includes("小团"),
          meetingTime: toClock(TOUR_HOURS.start * 60),
        }),
        tags: [...listOf(themes), ...implied.filter((name) => name !== false)].map(tag),
      },
      rating: hasShopping ? 4 : between(code, 4.4, 4.9),
      place,
      areas: visits.map(placeOf),
      schedule: {
        startMinute: TOUR_HOURS.start * 60,
        minutes: (days - 1) * DAY_MINUTES + TOUR_HOURS.length * 60,
        weekdays: weekdays ? weekdayBits([...weekdays].map(Number)) : DAILY.weekdays,
      },
      fares: [tourFare(code, Number(price), days)],
    };
  });
}

/** A tour with nights has a single supplement, and a longer one takes a deposit. */
function tourFare(code: string, price: number, days: number): FareDraft {
  const share = (part: number, step: number): number => yuan(price * part, step).amount;
  const single = { id: SINGLE_SUPPLEMENT, name: { zh: "单房差", en: "Single supplement" }, price: share(0.2, 10) };
  return {
    seat: "person",
    name: { zh: "每人", en: "Per person" },
    price: yuan(price),
    childPrice: share(0.6, 10),
    infantPrice: share(days > 1 ? 0.1 : 0, 10),
    extras: days > 1 ? [single] : undefined,
    deposit: days > SHORT_BREAK_DAYS ? share(0.3, 100) : undefined,
    units: unitsUpTo(code, 32),
  };
}

/** Tier, price against the cheapest, most units. */
const TIERS: [string, number, number][] = [
  ["stand", 1, 400],
  ["floor", 2.2, 120],
  ["vip_floor", 3.3, 30],
];
const TOUR_WEEKS = 8;
const SHOW_WEEKDAYS = [5, 6, 6, 7];

/** An artist plays one city a week, and starts over every few weeks, so some show is always to come. */
export function sampleConcerts(): Draft<"concert">[] {
  const venues = new Map(rowsOf(VENUES).map(([city, venue]) => [city, textOf(venue)]));
  return rowsOf(ARTISTS).flatMap(([name, genre, price, cities], row) => {
    const artist = textOf(name);
    const firstWeek = Math.floor(between(artist.en, 0, TOUR_WEEKS));
    return listOf(cities).map((city, week): Draft<"concert"> => {
      const key = `${artist.zh} ${city}`;
      const place = placeOf(city);
      return {
        kind: "concert",
        key,
        code: `LIVE${row + 1}-${week + 1}`,
        title: { zh: `${artist.zh}巡回演出·${place.name.zh}站`, en: `${artist.en} live in ${place.name.en}` },
        details: { artist, genre: textOf(genre), venue: venues.get(city) },
        place,
        schedule: {
          firstDay: addDays(DAILY.firstDay, 7 * (firstWeek + week)),
          everyWeeks: TOUR_WEEKS,
          weekdays: weekdayBits([oneOf(key, SHOW_WEEKDAYS)]),
          startMinute: oneOf(`${key} time`, [19 * 60, 19 * 60 + 30]),
          minutes: 150,
        },
        fares: TIERS.map(([seat, factor, most]) => ({
          seat,
          price: yuan(Number(price) * factor, 10),
          units: unitsUpTo(`${key} ${seat}`, most),
        })),
      };
    });
  });
}
