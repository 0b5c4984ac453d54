import { z } from "zod";
import { Clock } from "@/lib/platform/time";
import { CONCERT_TIERS } from "../classes";
import { Bilingual, type Kind } from "./kind";

const Concert = z.object({ artist: Bilingual, venue: Bilingual.optional(), genre: Bilingual.optional() });

export const concert: Kind<"concert", z.infer<typeof Concert>> = {
  details: Concert,
  classes: CONCERT_TIERS,
  reach: "site",
  order: "earliest",
  cap: 8,
  words: ({ artist, venue, genre }) => ({ tags: [artist, genre], body: venue }),
  show: ({ artist, venue, genre }, { locale, city }) => ({
    city,
    artist: artist[locale],
    venue: venue?.[locale] ?? "",
    genre: genre?.[locale],
  }),
};

const Tour = z.object({
  summary: Bilingual.optional(),
  tags: z.array(Bilingual).optional(),
  route: Bilingual.optional(),
  programme: z.array(z.object({ day: z.int().min(1), text: Bilingual })).optional(),
  meeting: Bilingual.optional(),
  meetingTime: Clock.optional(),
  startTime: Clock.optional(),
  included: Bilingual.optional(),
  excluded: Bilingual.optional(),
  minGroup: z.int().min(1).optional(),
});

export const tour: Kind<"tour", z.infer<typeof Tour>> = {
  details: Tour,
  reach: "site",
  order: "best_rated",
  cap: 5,
  showsOneDate: true,
  words: ({ summary, route, programme = [], tags = [] }) => ({
    tags,
    body: summary ?? route,
    more: [route, ...programme.map(({ text }) => text)],
  }),
  show: (details, { locale, city, days }) => ({
    city,
    days,
    summary: details.summary?.[locale] ?? "",
    tags: details.tags?.map((tag) => tag[locale]) ?? [],
    route: details.route?.[locale],
    programme: details.programme?.map(({ day, text }) => ({ day, text: text[locale] })),
    meeting: details.meeting?.[locale],
    meetingTime: details.meetingTime,
    startTime: details.startTime,
    included: details.included?.[locale],
    excluded: details.excluded?.[locale],
    minGroup: details.minGroup,
  }),
};
