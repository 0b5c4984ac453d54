import { z } from "zod";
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

const Tour = z.object({ summary: Bilingual.optional(), tags: z.array(Bilingual).optional() });

export const tour: Kind<"tour", z.infer<typeof Tour>> = {
  details: Tour,
  reach: "site",
  order: "best_rated",
  cap: 5,
  showsOneDate: true,
  words: ({ summary, tags = [] }) => ({ tags, body: summary }),
  show: ({ summary, tags = [] }, { locale, city, days }) => ({
    city,
    days,
    summary: summary?.[locale] ?? "",
    tags: tags.map((tag) => tag[locale]),
  }),
};
