import { z } from "zod";
import { Money } from "@/lib/platform/money";
import { CAR_CLASSES } from "../classes";
import { Bilingual, type Kind } from "./kind";

/** How many a room of such a name usually sleeps. */
const usualGuests = (name: string): number => (/家庭|family/i.test(name) ? 4 : /三人|亲子|triple/i.test(name) ? 3 : 2);

const Hotel = z.object({
  address: Bilingual.optional(),
  phone: z.string().optional(),
  stars: z.int().min(1).max(5).optional(),
  amenities: z.array(Bilingual).optional(),
});

export const hotel: Kind<"hotel", z.infer<typeof Hotel>> = {
  details: Hotel,
  stay: {
    includesLastDay: false,
    allowsSameDay: false,
    takesStockDaily: true,
    startsOnRequest: false,
    defaultDays: 1,
    maxDays: 90,
  },
  reach: "site",
  order: "best_rated",
  cap: 10,
  keywordsOptional: true,
  words: ({ address, amenities = [] }) => ({ tags: amenities, body: address }),
  show: ({ address, phone, stars, amenities = [] }, { locale, city, rating, seatName = "", capacity, days, rate }) => ({
    city,
    address: address?.[locale],
    phone,
    stars,
    rating,
    amenities: amenities.map((amenity) => amenity[locale]),
    sleeps: capacity ?? usualGuests(seatName),
    ...(!capacity && { isSleepsAssumed: true }),
    nights: days,
    perNight: rate,
  }),
};

const Car = z.object({ company: Bilingual.optional(), features: z.array(Bilingual).optional() });

export const car: Kind<"car", z.infer<typeof Car>> = {
  details: Car,
  classes: CAR_CLASSES,
  stay: {
    includesLastDay: false,
    allowsSameDay: true,
    takesStockDaily: true,
    startsOnRequest: true,
    defaultDays: 1,
    maxDays: 90,
  },
  reach: "site",
  order: "cheapest",
  cap: 12,
  keywordsOptional: true,
  words: ({ company, features = [] }) => ({ tags: [company, ...features] }),
  show: ({ company, features = [] }, { locale, city, capacity, days, rate }) => ({
    city,
    company: company?.[locale],
    seats: capacity,
    features: features.map((feature) => feature[locale]),
    days,
    perDay: rate,
  }),
};

const Insurance = z.object({
  insurer: Bilingual.optional(),
  summary: Bilingual.optional(),
  tags: z.array(Bilingual).optional(),
  cover: z.array(z.object({ name: Bilingual, limit: Money })).optional(),
});

export const insurance: Kind<"insurance", z.infer<typeof Insurance>> = {
  details: Insurance,
  stay: {
    includesLastDay: true,
    allowsSameDay: true,
    takesStockDaily: false,
    startsOnRequest: false,
    defaultDays: 7,
    maxDays: 366,
  },
  reach: "scope",
  order: "best_rated",
  cap: 8,
  words: ({ insurer, summary, tags = [], cover = [] }) => ({
    tags: [insurer, ...tags, ...cover.map(({ name }) => name)],
    body: summary,
  }),
  show: ({ insurer, summary, cover = [] }, { locale, days }) => ({
    insurer: insurer?.[locale],
    summary: summary?.[locale] ?? "",
    days,
    cover: cover.map(({ name, limit }) => ({ name: name[locale], limit })),
  }),
};
