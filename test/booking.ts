import { randomUUID } from "node:crypto";
import { sql } from "drizzle-orm";
import { afterAll, beforeAll, beforeEach } from "vitest";
import { user } from "@/db/schema/auth";
import { readConfig } from "@/lib/platform/config";
import { confirmOrder, holdOrder } from "@/lib/travel/booking";
import { offerId } from "@/lib/travel/catalogue/offer-id";
import { toRows } from "@/lib/travel/catalogue/product";
import { readOffer } from "@/lib/travel/inventory/read-offer";
import { saveProducts } from "@/lib/travel/inventory/save";
import { findPlace } from "@/lib/travel/places";
import { NOW, openTestRuntime } from "./runtime";

/** Twelve days after `NOW`. */
export const DAY = "2027-01-20";

export const PEOPLE = [
  { name: "林小雨", document: "E12345678" },
  { name: "Omar Haddad", document: "X7654321" },
  { name: "赵一鸣", document: "11010519491231002X" },
];

export const peopleOf = (length) =>
  Array.from({ length }, (_, at) => PEOPLE[at] ?? { name: `Traveller ${at + 1}`, document: `P0000${at}` });

export const yuan = (units) => ({ amount: units * 100, currency: "CNY" });

const text = (zh, en) => ({ zh, en });

/** Leaves at 09:00 every day. */
export function train({ code = "G1", units = 5, price = yuan(100), ...changes } = {}) {
  return {
    kind: "train",
    key: code,
    code,
    title: text("杭州东 → 宁波", "Hangzhou East → Ningbo"),
    details: { from: { name: text("杭州东", "Hangzhou East") }, to: { name: text("宁波", "Ningbo") } },
    place: findPlace("杭州"),
    to: findPlace("宁波"),
    schedule: { startMinute: 9 * 60, minutes: 60 },
    fares: [
      { seat: "second", price, units },
      { seat: "first", price: { ...price, amount: price.amount * 2 }, units },
    ],
    ...changes,
  };
}

/** Check-in is at 14:00. */
export function hotel({ units = 2, ...changes } = {}) {
  return {
    kind: "hotel",
    key: "lakeside",
    code: "H1",
    title: text("湖畔客栈", "Lakeside Inn"),
    details: {},
    place: findPlace("杭州"),
    schedule: { startMinute: 14 * 60, minutes: 22 * 60 },
    fares: [{ seat: "double", name: text("大床房", "Double"), price: yuan(300), units }],
    ...changes,
  };
}

/** Leaves at 08:00 every day. */
export function tour({ units = 20, deposit = 50_000, ...changes } = {}) {
  const extras = [{ id: "single", name: text("单房差", "Single supplement"), price: 80_000 }];
  const prices = { price: yuan(3000), childPrice: 200_000, infantPrice: 30_000, deposit, extras };
  return {
    kind: "tour",
    key: "yunnan",
    code: "T1",
    title: text("云南三日游", "Three days in Yunnan"),
    details: {},
    place: findPlace("昆明"),
    schedule: { startMinute: 8 * 60, minutes: 58 * 60 },
    fares: [{ seat: "person", name: text("每人", "Per person"), units, ...prices }],
    ...changes,
  };
}

/** A shop for one test file, which is empty again and back at `NOW` before each test. */
export function useShop() {
  let now = NOW;
  const shop = {
    runtime: undefined,

    async reset() {
      now = NOW;
      shop.configure({});
      await shop.runtime.db.execute(sql`truncate users, products, terms, documents, audit_log, outbox, shop cascade`);
    },
    configure(settings) {
      shop.runtime.config = readConfig({ OFFLINE: "1", LOG_LEVEL: "silent", ...settings });
    },
    setTime(instant) {
      now = new Date(instant);
    },
    wait(minutes) {
      now = new Date(now.getTime() + minutes * 60_000);
    },

    /** Puts a product on sale, and gives a function that names its offers. */
    async sell(draft, source = "operator") {
      await saveProducts(shop.runtime.db, source, [draft]);
      const { fares } = toRows(source, draft);
      return ({ seat = fares[0].seat, date = DAY, ...period } = {}) =>
        offerId(fares.find((fare) => fare.seat === seat).id, { date, ...period });
    },
    async available(id) {
      return (await readOffer(shop.runtime, id, "en")).available;
    },

    async person(fields = {}) {
      const id = randomUUID();
      await shop.runtime.db.insert(user).values({ id, name: "Someone", email: `${id}@example.com`, ...fields });
      return { userId: id, channel: "web" };
    },
    guest: () => shop.person({ isAnonymous: true, email: `${randomUUID()}@guest.invalid` }),
    operator: async (fields = {}) => ({ ...(await shop.person({ role: "operator", ...fields })), channel: "desk" }),

    /** Holds `{offerId: count}` or `{offerId: party}`, or one of an offer. */
    hold(actor, basket, extras = {}, locale = "en") {
      const counts = typeof basket === "string" ? { [basket]: 1 } : basket;
      const items = Object.entries(counts).map(([offerId, party]) => ({
        offerId,
        ...(typeof party === "number" ? { count: party } : party),
      }));
      return holdOrder(shop.runtime, actor, { items, ...extras }, locale);
    },
    async book(actor, basket, extras = {}, locale = "en") {
      const { id, needs } = await shop.hold(actor, basket, extras, locale);
      return confirmOrder(shop.runtime, actor, id, { travellers: peopleOf(needs.travellers) });
    },
  };
  beforeAll(async () => {
    shop.runtime = await openTestRuntime({}, () => now);
  });
  beforeEach(shop.reset);
  afterAll(() => shop.runtime.close());
  return shop;
}
