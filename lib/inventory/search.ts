import type { Found } from "../coordinator/result";
import { AppError } from "../errors";
import type { Locale } from "../locale";
import type { Runtime } from "../runtime";
import type { Offer } from "./offer";
import type { OfferQuery } from "./query";

export async function searchOffers(_runtime: Runtime, _query: OfferQuery, _locale: Locale): Promise<Found<Offer>> {
  throw new AppError("unavailable", "No inventory is loaded.");
}
