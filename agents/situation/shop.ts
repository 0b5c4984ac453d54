import { itemsFrom } from "@/lib/conversation/coordinator/items";
import { findValues } from "@/lib/conversation/language/values";
import { normalise } from "@/lib/platform/text/normalise";
import type { Day } from "@/lib/platform/time";
import type { Offer, OfferKind } from "@/lib/travel/catalogue/offer";
import type { OfferQuery } from "@/lib/travel/catalogue/query";
import type { Goods } from "@/lib/travel/goods";
import type { Passage } from "@/lib/travel/knowledge/api";
import { topicsIn } from "@/lib/travel/knowledge/question";
import type { Subject } from "@/lib/travel/knowledge/subjects";
import type { StepResult } from "@/lib/travel/result";

const OF_A_PARTY = ["child", "infant", "minor", "age", "single"];

/** What a turn can look up about the shop that it speaks for. Nothing is loaded until it is needed. */
export interface ShopFront {
  /** The kinds that a search could find, whoever supplies them. */
  kinds(): Promise<OfferKind[]>;
  goods(): Promise<Goods>;
  /** What a search would find. */
  find(query: OfferQuery): Promise<Offer[]>;
  /** What `knowledge` would answer. */
  ask(question: string): Promise<Passage | undefined>;
  /** The question of the answer that the operator wrote for this gap. */
  questionFor(gapKey: string): Promise<string | undefined>;
}

/** Whether a result says only that a product's listing does not answer the question. */
export const isSilent = (result: StepResult): boolean => itemsFrom([result], "inspect")[0]?.isSilent === true;

/** The topics of a message, without the children who are only counted in its party: 两大一小. */
export function topicsBeside({ text, today }: { text: string; today: Day }): Subject[] {
  const isCounted = findValues(normalise(text), today).some(({ type }) => type === "party");
  return topicsIn(text).filter((topic) => !(isCounted && OF_A_PARTY.includes(topic)));
}

export const hasRides = (kinds: OfferKind[]): boolean => kinds.includes("train") || kinds.includes("flight");

/** Whether the shop sells tours but no trains or flights, so that a tour is the only way to get anywhere. */
export function goesByTour(kinds: OfferKind[]): boolean {
  return kinds.includes("tour") && !hasRides(kinds);
}
