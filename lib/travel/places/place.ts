import { z } from "zod";
import type { Text } from "@/lib/platform/locale";

const Named = z.object({
  /** Null when the gazetteer does not know the name. */
  id: z.string().max(40).nullable(),
  name: z.string().min(1).max(100),
  /** The province, state or country. Given when the name alone could mean another place. */
  region: z.string().max(100).optional(),
});

/** A place as plans and results show it, named in one language. */
export const Place = Named.extend({
  /** The words by which the user named it. */
  said: z.string().max(100).optional(),
  /** The other places that share the name. */
  others: z.array(Named).max(4).optional(),
});
export type Place = z.infer<typeof Place>;

/** A row of the gazetteer. */
export interface Location {
  id: string;
  kind: "country" | "region" | "city" | "county" | "sight" | "station" | "airport";
  name: Text;
  latitude: number;
  longitude: number;
  zone: string;
  /** ISO 3166-1 alpha-2. */
  country: string;
  population: number;
  /** What it lies in or serves: a station's city, a county's city, a city's province or state, a region's country. */
  parentId?: string;
  /** An airport's IATA code. */
  code?: string;
  /** True for a county that is part of its city's built-up area, such as a 区. */
  urban?: boolean;
}

/** A place as a tool takes it. */
export const PlaceKey = z.string().trim().min(1).max(100).describe("A name in Chinese or English, or a place's id");

export function keyOf(place: Place): string {
  return place.id ?? place.name;
}
