// A product's prices and places, day by day.

import { eq } from "drizzle-orm";
import { z } from "zod";
import type { Database } from "@/db/client";
import { fares } from "@/db/schema/inventory";
import type { Actor } from "@/lib/identity/audit/record";
import { AppError } from "@/lib/platform/errors";
import { NearDay } from "@/lib/platform/listing";
import type { Locale } from "@/lib/platform/locale";
import { fromMajor, type Money } from "@/lib/platform/money";
import type { BaseRuntime } from "@/lib/platform/runtime";
import { addDays, type Day, daysBetween } from "@/lib/platform/time";
import { expireHolds } from "@/lib/travel/booking/expiry";
import { type Level, leftOn } from "@/lib/travel/booking/stock";
import { KINDS } from "@/lib/travel/catalogue/kinds";
import { poolOf } from "@/lib/travel/catalogue/product";
import { isSoldByUnit } from "@/lib/travel/catalogue/quote";
import { DAILY, runningDays } from "@/lib/travel/catalogue/schedule";
import { pricedOn } from "@/lib/travel/inventory/demand";
import { belowSold, Units, writeDay } from "../desk/edit-day";
import { noChildren } from "../desk/edit-product";
import { isDated } from "../import/days";
import { MAX_CALENDAR_DAYS } from "./form";
import {
  type Change,
  changeProducts,
  checkSales,
  faresOf,
  faresSoldOn,
  findStored,
  levelsOf,
  refuseRetired,
  type Schedule,
  type ScheduledFare,
  type StoredProduct,
  seatName,
} from "./stored";
import { productKeyOf, putSchedules, removeOthers } from "./write";

export const CalendarQuery = z.object({
  /** As 2027-02. Without it, the month of the next day that is sold. */
  month: z
    .string()
    .refine((month) => NearDay.safeParse(`${month}-01`).success, "must be a month, as YYYY-MM")
    .optional(),
});

export interface CalendarFare {
  seat: string;
  price: Money;
  childPrice?: Money;
  places: number;
  sold: number;
  left: number;
  isClosed: boolean;
  /** True when the day has a price or places of its own, and not its season's. */
  isOwn: boolean;
}

export interface Calendar {
  month: string;
  today: Day;
  seats: { seat: string; name: string; currency: string }[];
  /** Every day of the month. One that is not sold has no fares. */
  days: { day: Day; fares: CalendarFare[] }[];
}

/** In whole units of each fare's currency. */
const Sum = z.number().min(0).max(1e9);

/** What is not given stays as it is. */
export const CalendarEdit = z.strictObject({
  days: z.array(NearDay).min(1).max(MAX_CALENDAR_DAYS),
  /** The one fare to change. Without it, every fare is changed. */
  seat: z.string().max(200).optional(),
  /** Adds the days that are not sold yet, as copies of the nearest that is; or removes those that are. */
  departure: z.enum(["add", "remove"]).optional(),
  /** First gives the days the prices and places of their season again. */
  reset: z.boolean().optional(),
  price: Sum.optional(),
  childPrice: Sum.optional(),
  places: Units.optional(),
  isClosed: z.boolean().optional(),
});
export type CalendarEdit = z.infer<typeof CalendarEdit>;

type LevelOf = (scheduled: ScheduledFare, day: Day) => Level;

async function readLevels(db: Database, stored: StoredProduct, days: Day[]): Promise<LevelOf> {
  const found = await levelsOf(db, stored, days[0], days.at(-1));
  const levels = new Map(found.map((level) => [level.poolId + level.day, level]));
  return ({ fare }, day) =>
    levels.get(poolOf(fare) + day) ?? { poolId: poolOf(fare), day, units: null, isClosed: false, sold: 0 };
}

function show(scheduled: ScheduledFare, level: Level): CalendarFare {
  const { day, sold, isClosed, units, prices } = level;
  const fare = pricedOn(scheduled.schedule, { ...scheduled.fare, prices: prices && { [day]: prices } }, day);
  const money = (amount: number): Money => ({ amount, currency: fare.currency });
  return {
    seat: fare.seat,
    price: money(fare.price),
    childPrice: fare.childPrice === null ? undefined : money(fare.childPrice),
    places: units ?? fare.units,
    sold,
    left: leftOn(level, fare.units),
    isClosed,
    isOwn: units !== null || prices?.currency === fare.currency,
  };
}

export async function readCalendar(
  runtime: BaseRuntime,
  id: string,
  asked: string | undefined,
  locale: Locale,
): Promise<Calendar> {
  await expireHolds(runtime);
  const stored = await findStored(runtime.db, runtime.now(), id);
  const { live, lead, today } = stored;
  const [next = today] = runningDays(lead, today, DAILY.lastDay);
  const month = asked ?? (live.length > 0 ? next : today).slice(0, 7);
  const days = Array.from({ length: 31 }, (_, at) => addDays(`${month}-01`, at)).filter((day) => day.startsWith(month));
  const levelOf = await readLevels(runtime.db, stored, days);
  const shown = [lead, ...live.filter(({ lastDay }) => lastDay >= `${month}-01` || lastDay >= today)];
  const seats = faresOf(shown).map(
    ({ fare }) =>
      [fare.seat, { seat: fare.seat, name: seatName(lead, fare)[locale], currency: fare.currency }] as const,
  );
  return {
    month,
    today,
    seats: [...new Map(seats).values()],
    days: days.map((day) => ({
      day,
      fares: faresSoldOn(stored, day).map((scheduled) => show(scheduled, levelOf(scheduled, day))),
    })),
  };
}

/** Changes all the days or none, and gives how many it applied to. Orders keep the prices that they have. */
export function editCalendar(
  runtime: BaseRuntime,
  actor: Actor,
  id: string,
  edit: CalendarEdit,
): Promise<{ days: number }> {
  return changeProducts(runtime, actor, [id], async (change) => {
    const before = await change.read(id);
    refuseRetired(before);
    const { lead, today } = before;
    const asked = [...new Set(edit.days)].sort();
    const [first = today] = asked;
    if (first < today) throw new AppError("invalid_request", { zh: `${first} 已经过去`, en: `${first} has passed` });
    if (edit.childPrice !== undefined && isSoldByUnit(lead)) throw noChildren();
    const isChosen = ({ fare }: ScheduledFare): boolean => edit.seat === undefined || fare.seat === edit.seat;

    if (edit.departure === "add") await addDepartures(change, before, asked, isChosen);
    const stored = edit.departure === "add" ? await change.read(id) : before;
    const levelOf = await readLevels(change.tx, stored, asked);
    const chosen = asked.flatMap((day) =>
      faresSoldOn(stored, day)
        .filter(isChosen)
        .map((scheduled) => ({ ...scheduled, level: levelOf(scheduled, day) })),
    );
    const [one] = chosen;
    if (!one)
      throw new AppError("invalid_request", {
        zh: "所选日期都不销售。请先添加这些日期",
        en: "None of these days is sold. Add them first",
      });
    const currencies = new Set(chosen.map(({ fare }) => fare.currency));
    if ((edit.price ?? edit.childPrice) !== undefined && currencies.size > 1) {
      throw new AppError("invalid_request", {
        zh: "所选日期的币种不同，请分开修改",
        en: "These days are priced in different currencies. Change them apart",
      });
    }
    if (edit.departure === "remove") await removeDepartures(change, stored, chosen);
    else for (const day of chosen) await setDay(change.tx, day, edit);

    const days = [...new Set(chosen.map(({ level }) => level.day))];
    const money = (units?: number): Money | undefined =>
      units === undefined ? undefined : fromMajor(units, one.fare.currency);
    await change.logOf(lead)(edit.departure ? `product.${edit.departure}_days` : "product.calendar", {
      days: runsOf(days),
      seat: edit.seat && seatName(lead, one.fare),
      reset: edit.reset,
      price: money(edit.price),
      childPrice: money(edit.childPrice),
      places: edit.places,
      isClosed: edit.isClosed,
    });
    return { days: days.length };
  });
}

/** Writes each run of consecutive days as its first and last. */
function runsOf(days: Day[]): string[] {
  const all = new Set(days);
  const ends = days.filter((day) => !all.has(addDays(day, 1)));
  return days
    .filter((day) => !all.has(addDays(day, -1)))
    .map((day, at) => (day === ends[at] ? day : `${day} – ${ends[at]}`));
}

type Chosen = ScheduledFare & { level: Level };

async function setDay(tx: Database, { schedule, fare, level }: Chosen, edit: CalendarEdit): Promise<void> {
  const { currency } = fare;
  const amountOf = (units?: number): number | undefined =>
    units === undefined ? undefined : fromMajor(units, currency).amount;
  const kept = !edit.reset && level.prices?.currency === currency ? level.prices : undefined;
  const [price, childPrice] = [amountOf(edit.price) ?? kept?.price, amountOf(edit.childPrice) ?? kept?.childPrice];
  if (!KINDS[schedule.kind].stay && edit.price !== undefined && (fare.deposit ?? 0) > (price ?? 0)) {
    throw new AppError("invalid_request", {
      zh: `${level.day}的价格不能低于定金`,
      en: `The price for ${level.day} cannot be less than the deposit`,
    });
  }
  const units = edit.places ?? (edit.reset ? null : level.units);
  const [from, to] = [level.units ?? fare.units, units ?? fare.units];
  if (to < from && to < level.sold) throw belowSold(level);

  const hasPrices = (price ?? childPrice) !== undefined;
  // A single departure's prices are its fare's, as its places are, so that the form shows them too.
  if (hasPrices && isDated(schedule)) await tx.update(fares).set({ price, childPrice }).where(eq(fares.id, fare.id));
  const prices = hasPrices && !isDated(schedule) ? { currency, price, childPrice } : null;
  await writeDay(tx, schedule, fare.id, { ...level, units, prices, isClosed: edit.isClosed ?? level.isClosed });
}

async function addDepartures(
  { tx }: Change,
  stored: StoredProduct,
  days: Day[],
  isChosen: (scheduled: ScheduledFare) => boolean,
): Promise<void> {
  const { live, lead, today } = stored;
  const ahead = live.filter(({ lastDay }) => lastDay >= today);
  const models = faresOf(ahead.length > 0 ? ahead : [lead]).filter(
    (scheduled) => isChosen(scheduled) && !scheduled.fare.category,
  );
  const added = days.flatMap((day): Schedule[] => {
    const distance = ({ schedule }: ScheduledFare): number =>
      Math.max(daysBetween(day, schedule.firstDay), daysBetween(schedule.lastDay, day), 0);
    const sold = faresSoldOn(stored, day);
    const farFirst = models
      .filter(({ fare }) => !sold.some((one) => one.fare.seat === fare.seat))
      .sort((a, b) => distance(b) - distance(a));
    const nearest = farFirst.at(-1)?.schedule;
    if (!nearest) return [];
    const own = sold.find(({ schedule }) => isDated(schedule))?.schedule;
    const copies = new Map(farFirst.map(({ fare }) => [fare.seat, { ...fare, importedUnits: null }]));
    return [
      {
        ...(own ?? nearest),
        ...DAILY,
        firstDay: day,
        lastDay: day,
        fares: [...(own?.fares ?? []), ...copies.values()],
      },
    ];
  });
  await putSchedules(tx, stored, await productKeyOf(tx, stored), added);
}

/** Removes single departures. A season has no way to skip a day, so its days are closed instead. */
async function removeDepartures({ tx, read }: Change, stored: StoredProduct, chosen: Chosen[]): Promise<void> {
  const single = chosen.filter(({ schedule }) => isDated(schedule));
  const gone = new Set(single.map(({ fare }) => fare.id));
  const schedules = [...new Set(single.map(({ schedule }) => schedule))];
  await removeOthers(
    tx,
    schedules,
    schedules.map((one) => ({ ...one, fares: one.fares.filter(({ id }) => !gone.has(id)) })),
  );
  for (const { schedule, fare, level } of chosen.filter((one) => !single.includes(one))) {
    await writeDay(tx, schedule, fare.id, { ...level, isClosed: true });
  }
  await checkSales(tx, stored, await read(stored.lead.id));
}
