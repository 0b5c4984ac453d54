import { z } from "zod";
import type { Text } from "@/lib/platform/locale";
import { fromMajor } from "@/lib/platform/money";
import { Clock, type Day, DEFAULT_ZONE, instantAt, inZone, toMinutes } from "@/lib/platform/time";
import type { DetailsOf } from "../../catalogue/kinds";
import { idOf, routeTitle } from "../../catalogue/product";
import { inBoth, Label, type LiveFare, type LiveListing, maybe } from "../provider";
import { knownStation, Telecode } from "./stations";

const SEATS: Record<string, string> = {
  O: "second",
  M: "first",
  9: "business",
  4: "soft_sleeper",
  3: "hard_sleeper",
  1: "hard_seat",
  W: "standing",
};

/** English names for the rarer classes. In Chinese they keep the name that 12306 gives. */
const OTHER_SEATS: Record<string, string> = {
  P: "Premier class",
  D: "Preferred first class",
  S: "Second-class compartment",
  6: "Deluxe soft sleeper",
  A: "Deluxe high-speed sleeper",
  I: "First-class sleeper",
  F: "High-speed sleeper",
  J: "Second-class sleeper",
  2: "Soft seat",
};

const Price = z.object({
  seat_name: Label,
  seat_type_code: z.string().regex(/^[A-Z\d]{1,2}$/),
  num: z.string(),
  price: z.number().positive(),
});

// A train's dates are not read: some versions of the server count them from the day that it first set out.
export const Train = z.object({
  start_train_code: z.string().regex(/^[A-Z]?\d{1,5}$/),
  start_time: Clock,
  // A train that does not run that day is listed as taking 99:59.
  lishi: z.string().regex(/^[0-8]\d:[0-5]\d$/),
  from_station: Label,
  to_station: Label,
  from_station_telecode: Telecode,
  to_station_telecode: Telecode,
  prices: z.array(maybe(Price)),
});
export type Train = z.infer<typeof Train>;

/** Reads 12306's count of seats. 有 means that there are some, but not how many. */
function stockOf(num: string): Pick<LiveFare, "available" | "waitlist"> {
  if (num === "候补") return { available: 0, waitlist: true };
  if (["无", "--", ""].includes(num)) return { available: 0 };
  return /^\d+$/.test(num) ? { available: Number(num) } : {};
}

function stopOf(name: string, code: string): DetailsOf<"train">["from"] {
  return { name: knownStation(name)?.name ?? inBoth(name), code };
}

export function toTrainListing(train: Train, date: Day): Omit<LiveListing<"train">, "city"> {
  const { start_train_code: code, from_station_telecode: fromCode, to_station_telecode: toCode } = train;
  const [from, to] = [stopOf(train.from_station, fromCode), stopOf(train.to_station, toCode)];
  const timeAt = (minute: number): string => inZone(instantAt(date, minute, DEFAULT_ZONE), DEFAULT_ZONE);
  const leaves = toMinutes(train.start_time);
  const ends = `fs=${encodeURIComponent(train.from_station)},${fromCode}&ts=${encodeURIComponent(train.to_station)},${toCode}`;
  const url = `https://kyfw.12306.cn/otn/leftTicket/init?linktypeid=dc&${ends}&date=${date}&flag=N,N,Y`;

  const fares = train.prices.flatMap((fare): LiveFare[] => {
    if (!fare) return [];
    const { seat_name: zh, seat_type_code: type } = fare;
    const name: Text | undefined = SEATS[type] ? undefined : { zh, en: OTHER_SEATS[type] ?? zh };
    const id = `china-rail_${idOf(code, date, fromCode, toCode, type)}`;
    return [
      { id, seat: SEATS[type] ?? `class_${type}`, name, price: fromMajor(fare.price), url, ...stockOf(fare.num) },
    ];
  });
  return {
    code,
    title: routeTitle(from.name, to.name),
    details: { from, to },
    start: timeAt(leaves),
    end: timeAt(leaves + toMinutes(train.lishi)),
    fares,
  };
}
