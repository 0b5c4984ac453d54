import { sampleDocuments as written } from "@/db/sample/documents";
import type { Text } from "@/lib/platform/locale";
import { DEFAULT_AGES, RAIL_AGES } from "../catalogue/ages";
import type { OfferKind } from "../catalogue/offer";
import { BALANCE_DAYS, DEFAULT_TERMS, describeFees } from "../catalogue/terms";

/** The sample's documents, which quote the same fees and ages that the sample is sold by. */
export function sampleDocuments(): ({ name: string } & Text)[] {
  const fees = (kind: OfferKind): Text => ({
    zh: describeFees(DEFAULT_TERMS[kind], "zh"),
    en: describeFees(DEFAULT_TERMS[kind], "en"),
  });
  return written({ fees, ages: DEFAULT_AGES, railAges: RAIL_AGES, balanceDays: BALANCE_DAYS });
}
