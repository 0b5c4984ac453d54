// Reads a form as the importer reads a sheet: each rate is a row, with the product's description beside it.
import { isDeepStrictEqual } from "node:util";
import type { Locale, Text } from "@/lib/platform/locale";
import type { Day } from "@/lib/platform/time";
import { DEFAULT_AGES } from "@/lib/travel/catalogue/ages";
import { KINDS } from "@/lib/travel/catalogue/kinds";
import type { OfferKind } from "@/lib/travel/catalogue/offer";
import { type Draft, toRows } from "@/lib/travel/catalogue/product";
import { isSoldByUnit } from "@/lib/travel/catalogue/quote";
import { DAILY, weekdayBits } from "@/lib/travel/catalogue/schedule";
import { whole } from "../import/cells/numbers";
import { type Sum, toMoney } from "../import/cells/prices";
import { asText, type FareClass } from "../import/cells/words";
import { type Days, shareADay } from "../import/days";
import { categoryOf } from "../import/dependent-fares";
import { draftOf, entriesOf, type Gathered, gather } from "../import/gather";
import { FORMS } from "../import/kinds";
import { PRICE, TOUR_SUMS } from "../import/kinds/fares";
import { type Field, optional } from "../import/kinds/field";
import { flawOf, readAlone } from "../import/row-reader";
import { build, placesOf } from "./cells";
import { FIELDS, isFixed, isJourney, type ProductForm, type Rate, type Remark, type Saved, type When } from "./form";
import { type Described, describedBy, nameInForm, schedulesInForm } from "./open-form";
import { faresOf, type Schedule, type StoredProduct } from "./stored";

export interface CheckedForm extends Saved {
  schedules: Schedule[];
  /** The key that a file would give it: by its code if that was typed, and else by its description. */
  key: string;
}

type Values = Record<string, unknown>;

const AGE = optional(whole(0, 18), "");
const SUM = { ...PRICE.price, required: false };
const RATE_FIELDS = ["seat", "price", "childPrice", "infantPrice", "single", "deposit", "stock", "currency", "extras"];
const DAY_FIELDS = ["date", "weekdays", "firstDay", "lastDay"];

const CAUSES = {
  empty: { zh: "不能为空", en: "must not be empty" },
  noRate: { zh: "至少要有一个价格", en: "there must be at least one price" },
  noDay: { zh: "请至少选择一天", en: "choose at least one day" },
  dependent: {
    zh: "儿童价、婴儿价和单房差不能单独出售，请填在成人价旁边",
    en: "a child's price, an infant's or a supplement is not sold alone; enter it beside the adult's",
  },
  ages: { zh: "成人的起始年龄要大于儿童的", en: "adults must begin at a greater age than children" },
  past: (day: Day): Text => ({ zh: `${day} 已经过去`, en: `${day} has passed` }),
  overlap: (number: number): Text => ({
    zh: `与“价格 ${number}”名称相同，日期重叠，同一库存会卖两次`,
    en: `has the name of "Price ${number}" and shares days with it, so the same places would be sold twice`,
  }),
};

const inBoth = ({ zh, en }: Text): Text => ({ zh: zh || en, en: en || zh });

/** Reads a form's fields, and collects the faults and warnings about them. */
class Reading {
  readonly faults: Remark[] = [];
  readonly warnings: Remark[] = [];
  readonly #outcomes = new Map<Field, Map<string, ReturnType<typeof readAlone>>>();
  readonly #today: Day;
  readonly #locale: Locale;

  constructor(today: Day, locale: Locale) {
    this.#today = today;
    this.#locale = locale;
  }

  /** A field gets one remark, though its rate may be read for many dates. */
  #say(remarks: Remark[], field: string, cause: Text, rate?: number): void {
    if (!remarks.some((one) => one.field === field && one.rate === rate))
      remarks.push({ field, rate, cause: cause[this.#locale] });
  }

  fault(field: string, cause: Text, rate?: number): void {
    this.#say(this.faults, field, cause, rate);
  }

  read<Value>(id: string, field: Field<Value> | undefined, given = "", rate?: number): Value | undefined {
    if (!field) return undefined;
    const known = this.#outcomes.get(field) ?? new Map();
    const outcome = known.get(given) ?? readAlone(field, given, this.#today);
    this.#outcomes.set(field, known.set(given, outcome));
    if (outcome.cause) this.fault(id, outcome.cause, rate);
    if (outcome.warning) this.#say(this.warnings, id, outcome.warning, rate);
    return outcome.value;
  }
}

export function checkForm(
  kind: OfferKind,
  form: ProductForm,
  today: Day,
  locale: Locale,
  stored?: StoredProduct,
): CheckedForm {
  const reading = new Reading(today, locale);
  const { faults, warnings } = reading;
  const drafts: Draft[] = [];
  const gathered: Gathered = {
    services: new Map(),
    sights: new Map(),
    draftAt: ({ variant }) => drafts[variant] as Draft,
  };
  const current = stored ? schedulesInForm(stored) : [];
  const formerOf = (days: Days): Schedule | undefined => current.find((one) => shareADay(one, days)) ?? stored?.lead;
  const shown = stored && describedBy(stored.lead, stored, locale);
  const descriptions = new Map<Schedule | undefined, Values>();
  const describe = (former?: Schedule): Values => {
    const own = former && describedBy(former, { today }, locale);
    const values =
      descriptions.get(former) ?? readDescription(reading, kind, withEdits(kind, form, shown, own), own, former);
    descriptions.set(former, values);
    return values;
  };
  describe(stored?.lead);
  if (form.rates.length === 0) reading.fault("rates", CAUSES.noRate);

  const seats = seatsOf(reading, kind, form.rates, stored);
  for (const [at, rate] of form.rates.entries()) {
    const prices = { ...readRate(reading, kind, rate, at), seat: seats[at] };
    const stretches = stretchesOf(rate.when);
    if (stretches.length === 0) reading.fault("when", CAUSES.noDay, at);
    for (const { days, values } of stretches) {
      const isKept = stored?.live.some(({ lastDay }) => lastDay === days.lastDay);
      if (days.lastDay < today && !isKept) reading.fault("when", CAUSES.past(days.lastDay), at);
      const description = describe(formerOf(days));
      if (faults.length > 0) continue;
      try {
        const draft = withDeskPrices(build(kind, { ...description, ...prices, ...values }, today), rate, reading, at);
        const clash = gather(gathered, draft, { row: at + 1, variant: drafts.push(draft) - 1 });
        const isSameSeat = clash && seats[clash.otherRow - 1]?.seat === seats[at]?.seat;
        if (clash) reading.fault("when", isSameSeat ? CAUSES.overlap(clash.otherRow) : clash.cause(clash.otherRow), at);
      } catch (error) {
        const { field = "name", cause } = flawOf(error);
        if (DAY_FIELDS.includes(field)) reading.fault("when", cause, at);
        else reading.fault(field, cause, RATE_FIELDS.includes(field) ? at : undefined);
      }
    }
  }
  if (faults.length > 0) return { faults, warnings, schedules: [], key: "" };

  const schedules = [...gathered.services.values()].flatMap(entriesOf).map((entry): Schedule => {
    const { product, fares } = toRows("operator", draftOf(gathered, { ...entry, lead: undefined }));
    return { ...product, ...keptFrom(formerOf(product), product), fares };
  });
  return { faults, warnings, schedules, key: drafts[0]?.key ?? "" };
}

/**
 * The description for one departure. It keeps its `own` value of each field, such as its time, unless the operator has
 * changed that field from what the form had `shown`.
 */
function withEdits(kind: OfferKind, form: Described, shown?: Described, own?: Described): Described {
  if (!shown || !own) return form;
  const pick = <Value>(given: Value, was: Value, its: Value): Value => (isDeepStrictEqual(given, was) ? its : given);
  const cells = FIELDS[kind].map((id) => {
    const [given = "", was = "", its = ""] = [form, shown, own].map((one) => one.cells[id]);
    return [id, isFixed(kind, id) ? its : pick(given, was, its)];
  });
  return {
    name: pick(form.name, shown.name, own.name),
    cells: Object.fromEntries(cells),
    programme: pick(form.programme, shown.programme, own.programme),
    childFrom: pick(form.childFrom, shown.childFrom, own.childFrom),
    adultFrom: pick(form.adultFrom, shown.adultFrom, own.adultFrom),
  };
}

function readDescription(
  reading: Reading,
  kind: OfferKind,
  given: Described,
  own?: Described,
  former?: Schedule,
): Values {
  const { fields } = FORMS[kind];
  const places: Values = former ? placesOf(former) : {};
  const values: Values = {};
  const name = inBoth(given.name);
  for (const text of Object.values(name)) reading.read("name", fields.name, text);
  if (name.zh && !isJourney(kind)) values.name = name;
  for (const id of FIELDS[kind]) {
    const isStoredPlace = places[id] && given.cells[id] === own?.cells[id];
    values[id] = isStoredPlace ? places[id] : reading.read(id, fields[id], given.cells[id]);
  }
  const days = given.programme.flatMap((text, at) => (text ? { day: at + 1, text: asText(text) } : []));
  if (days.length > 0) values.programme = [days];

  const [from, under] = [
    reading.read("childFrom", AGE, given.childFrom),
    reading.read("adultFrom", AGE, given.adultFrom),
  ];
  if (isSoldByUnit({ kind }) || (from ?? under) === undefined) return values;
  const usual = KINDS[kind].ages ?? DEFAULT_AGES;
  if ((from ?? 0) >= (under ?? usual.adultFrom)) reading.fault("adultFrom", CAUSES.ages);
  return { ...values, childAges: { from, under } };
}

function readRate(reading: Reading, kind: OfferKind, rate: Rate, at: number): Values {
  const { fields } = FORMS[kind];
  const ids = ["price", "childPrice", "infantPrice", "single", "stock", "currency"] as const;
  const values: Values = Object.fromEntries(ids.map((id) => [id, reading.read(id, fields[id], rate[id], at)]));
  const capacity = kind === "hotel" ? "sleeps" : "seats";
  values[capacity] = reading.read("capacity", fields[capacity], rate.capacity, at);
  // A stay's deposit is for all its nights, and so may be more than the price of one.
  if (KINDS[kind].stay) reading.read("deposit", SUM, rate.deposit, at);
  else values.deposit = reading.read("deposit", TOUR_SUMS.deposit, rate.deposit, at);
  const extras = rate.extras.map(({ name, price }) => {
    if (!inBoth(name).zh) reading.fault("extras", CAUSES.empty, at);
    return { name: inBoth(name), sum: reading.read("extras", PRICE.price, price, at) };
  });
  return { ...values, extras: [extras] };
}

/** Adds what the form can say and a sheet cannot: a deposit of 0, a stay's deposit, and the ids of renamed extras. */
function withDeskPrices(draft: Draft, rate: Rate, reading: Reading, at: number): Draft {
  const fares = draft.fares.map((fare) => {
    const given = KINDS[draft.kind].stay ? reading.read<Sum>("deposit", SUM, rate.deposit, at) : undefined;
    const deposit = given
      ? toMoney(given, fare.price.currency, "deposit").amount
      : (fare.deposit ?? (rate.deposit ? 0 : undefined));
    const first = (fare.extras?.length ?? 0) - rate.extras.length;
    const kept = fare.extras?.map((extra, index) => ({ ...extra, id: rate.extras[index - first]?.id ?? extra.id }));
    const areDistinct = new Set(kept?.map(({ id }) => id)).size === kept?.length;
    return { ...fare, deposit, extras: areDistinct ? kept : fare.extras };
  });
  return { ...draft, fares };
}

/**
 * The seat of each rate. A stored fare's name means that fare. If all of a fare's rates have a new name, the fare is
 * renamed, and keeps its seat and so its sales.
 */
function seatsOf(reading: Reading, kind: OfferKind, rates: Rate[], stored?: StoredProduct): (FareClass | undefined)[] {
  const known = faresOf([
    ...(stored?.all.filter(({ withdrawn }) => withdrawn !== "merged") ?? []),
    ...(stored?.live ?? []),
  ]);
  const byName = new Map(
    known.filter(({ fare }) => !fare.category).map((scheduled) => [nameInForm(scheduled).zh, scheduled.fare]),
  );
  const seatsByName = new Map([...byName].map(([name, { seat }]) => [name, seat]));
  const isInUse = (seat: string): boolean => rates.some(({ name }) => seatsByName.get(inBoth(name).zh) === seat);
  return rates.map((rate, at) => {
    const name = inBoth(rate.name);
    const read = reading.read("seat", FORMS[kind].fields.seat as Field<FareClass | undefined>, name.zh, at);
    const mayRename = kind === "hotel" || kind === "tour";
    const isOwn = known.some(({ fare }) => fare.seat === rate.seat);
    if (read && !seatsByName.has(name.zh) && mayRename && isOwn && rate.seat && !isInUse(rate.seat))
      seatsByName.set(name.zh, rate.seat);
    let seat = seatsByName.get(name.zh) ?? read?.seat;
    // A renamed fare keeps the seat of its first name, so a new fare of that name needs another.
    while (seat && read?.name && !seatsByName.has(name.zh) && isInUse(seat)) seat += "+";
    if (read && !byName.has(name.zh) && categoryOf(kind, read.seat)) reading.fault("seat", CAUSES.dependent, at);
    return read && seat ? { seat, name: read.name && name } : undefined;
  });
}

function stretchesOf(when: When): { days: Days; values: Values }[] {
  if ("dates" in when) {
    return [...new Set(when.dates)].map((day) => {
      const run = { firstDay: day, lastDay: day };
      return { days: { ...DAILY, ...run }, values: { date: [run] } };
    });
  }
  const [firstDay, lastDay, weekdays] = [
    when.firstDay || undefined,
    when.lastDay || undefined,
    weekdayBits(when.weekdays),
  ];
  const days = { ...DAILY, firstDay: firstDay ?? DAILY.firstDay, lastDay: lastDay ?? DAILY.lastDay, weekdays };
  return weekdays ? [{ days, values: { weekdays: [{ weekdays }], firstDay, lastDay } }] : [];
}

/**
 * Keeps what the form does not show: a journey's title, and the places of a tour that release 0.1 stored with no route.
 */
function keptFrom(former: Schedule | undefined, next: Omit<Schedule, "fares">): Partial<Schedule> {
  if (!former) return {};
  if (isJourney(next.kind)) return { title: former.title };
  const hasRoute = [former, next].some(({ details }) => (details as { route?: Text }).route);
  const isSameStart = former.areas[0] === next.areas[0];
  return next.kind === "tour" && !hasRoute && isSameStart
    ? { areas: [...new Set([...next.areas, ...former.areas])] }
    : {};
}
