// What search engines read of the shop and its products, in the vocabulary of schema.org.
import { toMajor } from "@/lib/platform/money";
import { photoPath } from "../photos/photo";
import type { Branded } from "../shop";
import { cheapestOf } from "./days";
import { productPath } from "./paths";
import type { ProductPage } from "./product-page";

const WEEKDAYS = ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"];
const MAX_OFFERS = 30;

/** JSON-LD for a script element. `<` is escaped, since one in the operator's words could end the element. */
export function toJsonLd(data: object): string {
  return JSON.stringify({ "@context": "https://schema.org", ...data }).replaceAll("<", "\\u003c");
}

export function shopData(shop: Branded, site: string): object {
  const logo = shop.logo && site + photoPath(shop.logo.id, "preview");
  const spans = shop.hours.spans.map(({ weekdays, opens, closes }) => ({
    "@type": "OpeningHoursSpecification",
    dayOfWeek: weekdays.map((weekday) => WEEKDAYS[weekday - 1]),
    ...(opens === closes ? { opens: "00:00", closes: "23:59" } : { opens, closes }),
  }));
  return {
    "@type": "TravelAgency",
    name: shop.name,
    url: `${site}/`,
    description: shop.about || undefined,
    logo,
    image: logo,
    telephone: shop.phone || undefined,
    email: shop.email || undefined,
    address: shop.address || undefined,
    openingHoursSpecification: spans.length > 0 ? spans : undefined,
  };
}

const availability = (left: number): string => `https://schema.org/${left > 0 ? "InStock" : "SoldOut"}`;

/** A tour has an offer for each of its next departures; a hotel, one for the range of its nights' prices. */
function offersOf({ lead, days }: ProductPage, url: string): object | undefined {
  const cheapest = cheapestOf(days);
  if (!cheapest) return undefined;
  if (lead.kind === "tour") {
    return days.slice(0, MAX_OFFERS).map(({ date, price, available }) => ({
      "@type": "Offer",
      name: date,
      url: `${url}?date=${date}`,
      price: toMajor(price),
      priceCurrency: price.currency,
      priceValidUntil: date,
      availability: availability(available),
    }));
  }
  return {
    "@type": "AggregateOffer",
    url,
    lowPrice: toMajor(cheapest.price),
    priceCurrency: cheapest.price.currency,
    availability: availability(cheapest.available),
  };
}

export function productData(page: ProductPage, description: string, shop: Branded, site: string): object {
  const { lead, photos } = page;
  const url = site + productPath(lead);
  const common = {
    name: lead.title,
    description,
    url,
    sku: lead.code,
    image: photos.length > 0 ? photos.map(({ id }) => site + photoPath(id, "preview")) : undefined,
    offers: offersOf(page, url),
  };
  if (lead.kind === "hotel") {
    const { city, address, phone, stars, amenities } = lead.details;
    return {
      "@type": ["Product", "Hotel"],
      ...common,
      address: { "@type": "PostalAddress", addressLocality: city.name, streetAddress: address },
      telephone: phone,
      starRating: stars && { "@type": "Rating", ratingValue: stars },
      amenityFeature: amenities.map((name) => ({ "@type": "LocationFeatureSpecification", name, value: true })),
    };
  }
  const stops = lead.details.programme?.map(({ day, text }) => ({ "@type": "ListItem", position: day, name: text }));
  return {
    "@type": ["Product", "TouristTrip"],
    ...common,
    provider: shopData(shop, site),
    itinerary: stops && { "@type": "ItemList", itemListElement: stops },
  };
}
