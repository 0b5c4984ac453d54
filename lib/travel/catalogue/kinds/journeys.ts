import { z } from "zod";
import { RAIL_AGES } from "../ages";
import { CABINS, TRAIN_SEATS } from "../classes";
import type { OfferOf } from "../offer";
import { Bilingual, type Kind, type Setting } from "./kind";

const Stop = z.object({ name: Bilingual, code: z.string().optional() });
const Train = z.object({ from: Stop, to: Stop });
const Flight = Train.extend({
  airline: Bilingual.optional(),
  stops: z.int().min(0).optional(),
  baggageKg: z.int().min(0).optional(),
});

function showJourney({ from, to }: z.infer<typeof Train>, setting: Setting): OfferOf<"train">["details"] {
  const { locale, city, toCity, minutes } = setting;
  return {
    from: { ...from, name: from.name[locale], city },
    to: { ...to, name: to.name[locale], city: toCity },
    minutes,
  };
}

export const train: Kind<"train", z.infer<typeof Train>> = {
  details: Train,
  classes: TRAIN_SEATS,
  ages: RAIL_AGES,
  reach: "route",
  stop: "station",
  order: "earliest",
  cap: 20,
  words: () => ({ tags: [] }),
  show: showJourney,
};

export const flight: Kind<"flight", z.infer<typeof Flight>> = {
  details: Flight,
  classes: CABINS,
  reach: "route",
  stop: "airport",
  order: "earliest",
  cap: 20,
  words: ({ airline }) => ({ tags: [airline] }),
  show: (details, setting) => ({
    ...showJourney(details, setting),
    airline: details.airline?.[setting.locale] ?? "",
    stops: details.stops ?? 0,
    baggageKg: details.baggageKg,
  }),
};
