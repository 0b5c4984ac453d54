import { emailOf, type Owner } from "@/lib/identity/auth/owner";
import type { Config } from "@/lib/platform/config";
import type { AppError } from "@/lib/platform/errors";
import type { OfferKind } from "../catalogue/offer";
import type { Needs } from "./order";
import { type Item, itemsOf, type OrderRow, offerOf, placesOf } from "./row";
import { refuse } from "./wording";

/** Whom a booking of each kind must name: everyone with a document, everyone by name, or only the lead traveller. */
const NAMED: Record<OfferKind, "documents" | "names" | "lead"> = {
  train: "documents",
  flight: "documents",
  concert: "documents",
  insurance: "documents",
  tour: "names",
  hotel: "lead",
  car: "lead",
};

/** How many names and documents an order needs. The same people take every item, so the largest party decides. */
export function peopleFor(items: Item[]): Pick<Needs, "travellers" | "documents"> {
  const countsOf = (named: string): number[] =>
    items
      .filter((item) => NAMED[offerOf(item).kind] === named)
      .flatMap(placesOf)
      .map(({ traveller = 0 }) => traveller + 1);
  const documents = Math.max(0, ...countsOf("documents"));
  return { travellers: Math.max(1, documents, ...countsOf("names")), documents };
}

export function needsOf(config: Config, row: OrderRow, owner: Owner): Needs {
  const isRealHold = row.status === "held" && !row.isSample;
  return {
    ...peopleFor(itemsOf(row)),
    contact: isRealHold && !row.phone && !row.email && !emailOf(owner),
    account: isRealHold && owner.isAnonymous && !config.GUEST_BOOKING,
  };
}

/** The first thing that stops a hold from being confirmed as it stands. */
export function obstacleTo(config: Config, { travellers }: OrderRow, needs: Needs): AppError | undefined {
  if (needs.account) return refuse.guest();
  if (travellers.length < needs.travellers) return refuse.needsNames(needs.travellers);
  const undocumented = travellers.slice(0, needs.documents).findIndex(({ document }) => !document);
  if (undocumented >= 0) return refuse.needsDocument(undocumented + 1);
  // An operator who sells to guests has chosen to sell to people whom they may not be able to reach.
  if (needs.contact && !config.GUEST_BOOKING) return refuse.needsContact();
  return undefined;
}
