import type { Text } from "@/lib/platform/locale";
import type { Day } from "@/lib/platform/time";
import { cityOf, findPlace, type Location } from "../places";
import { unknownPlace } from "../places/unknown";
import { CIRCUITS, DESTINATIONS } from "./table";

/** An attraction: something that people go to a place for. */
export interface Draw {
  wishes: string[];
  /** The months in which it applies, from 1 for January. If absent, all year. */
  months?: number[];
  words: Text;
}

export interface Destination {
  city: Location;
  fame: number;
  best: number[];
  wet: number[];
  /** Each month's usual high, in °C. */
  highs: number[];
  isHigh: boolean;
  draws: Draw[];
}

export type Circuit = { city: Location; days: number }[];

export const monthOf = (day: Day): number => Number(day.slice(5, 7));

/** "11-2,6-6" is November to February, and June. */
function monthsIn(ranges: string): number[] {
  return (ranges.match(/\d+-\d+/g) ?? []).flatMap((range) => {
    const [first = 1, last = 1] = range.split("-").map(Number);
    return Array.from({ length: ((last - first + 12) % 12) + 1 }, (_, at) => ((first + at - 1) % 12) + 1);
  });
}

function cityNamed(name: string): Location {
  const place = findPlace(name);
  if (!place) throw unknownPlace(name, "to");
  return cityOf(place);
}

function readDraw(line: string): Draw {
  const [, wishes = "", months, zh = "", en = ""] = /^([a-z_,]+)(?:@(\S+))? (.+)\|(.+)$/.exec(line) ?? [];
  return { wishes: wishes.split(","), months: months ? monthsIn(months) : undefined, words: { zh, en } };
}

function readDestination(block: string): Destination {
  const [head = "", ...draws] = block.split("\n");
  const [name = "", fame, best = "", wet = "", highs = "", altitude] = head.split("|");
  return {
    city: cityNamed(name),
    fame: Number(fame),
    best: monthsIn(best),
    wet: monthsIn(wet),
    highs: highs.split(" ").map(Number),
    isHigh: altitude === "high",
    draws: draws.map(readDraw),
  };
}

let known: Map<string, Destination> | undefined;

/** The table's destinations by city id. They are parsed on first use, since that builds the gazetteer's index. */
export function destinations(): Map<string, Destination> {
  known ??= new Map(
    DESTINATIONS.trim()
      .split("\n\n")
      .map(readDestination)
      .map((one) => [one.city.id, one]),
  );
  return known;
}

export function circuits(): Circuit[] {
  return CIRCUITS.trim()
    .split("\n")
    .map((line) =>
      line.split(";").map((stop) => {
        const [name = "", days] = stop.split(" ");
        return { city: cityNamed(name), days: Number(days) };
      }),
    );
}
