import type { Locale } from "@/lib/platform/locale";
import type { Location } from "../places/place";
import type { Entry } from "./itinerary";

/** Where Amap is the map that works. Google's is blocked on the mainland, and drawn hundreds of metres off. */
const AMAP_COUNTRIES = ["CN", "HK", "MO"];

type Spot = Pick<Entry, "kind" | "title" | "address" | "point" | "offer">;

/** A link that opens a map app at an entry in `city`; for a journey, at the station that it leaves from. */
export function mapLink(spot: Spot, city: Location, locale: Locale): string | undefined {
  const name = nameOnMap(spot);
  if (!name) return undefined;
  const { point } = spot;
  if (!AMAP_COUNTRIES.includes(city.country)) {
    const query = point ? `${point.latitude},${point.longitude}` : `${name}, ${spot.address ?? city.name[locale]}`;
    return link("https://www.google.com/maps/search/", { api: "1", query });
  }
  if (!point) return link("https://uri.amap.com/search", { keyword: name, city: city.name.zh, callnative: "1" });
  // Amap takes the longitude first, and reads it as China's shifted GCJ-02 unless it is told otherwise.
  const position = `${point.longitude},${point.latitude}`;
  return link("https://uri.amap.com/marker", { position, coordinate: "wgs84", name, callnative: "1" });
}

/**
 * The name to look up on a map. The sample's hotels and venues are made up, so they have none; its sights and stations
 * are real.
 */
function nameOnMap({ kind, title, offer, address }: Spot): string | undefined {
  if (kind === "sight") return title;
  if (offer?.kind === "train" || offer?.kind === "flight") return offer.details.from.name;
  if (offer?.source === "sample") return undefined;
  if (kind === "concert") return offer?.kind === "concert" ? offer.details.venue : address;
  return offer?.kind === "hotel" ? offer.title : undefined;
}

function link(base: string, query: Record<string, string>): string {
  return `${base}?${new URLSearchParams(query).toString().replaceAll("+", "%20")}`;
}
