import { z } from "zod";
import type { Locale } from "@/lib/platform/locale";
import { Clock } from "@/lib/platform/time";
import type { Place } from "../../places/place";
import { CONCERT_TIERS } from "../classes";
import type { OfferOf } from "../offer";
import { Bilingual, type Kind } from "./kind";

const Concert = z.object({ artist: Bilingual, venue: Bilingual.optional(), genre: Bilingual.optional() });

export function showDetails(
  { artist, venue, genre }: z.infer<typeof Concert>,
  city: Place,
  locale: Locale,
): OfferOf<"concert">["details"] {
  return { city, artist: artist[locale], venue: venue?.[locale] ?? "", genre: genre?.[locale] };
}

export const concert: Kind<"concert", z.infer<typeof Concert>> = {
  details: Concert,
  classes: CONCERT_TIERS,
  reach: "site",
  order: "earliest",
  cap: 8,
  words: ({ artist, venue, genre }) => ({ tags: [artist, genre], body: venue }),
  show: (details, { locale, city }) => showDetails(details, city, locale),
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
