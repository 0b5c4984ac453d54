// The searches that "tell me if it drops" speaks of, and the watch that a result invites.

import { inFocus, isOffer } from "@/lib/conversation/chat/screen";
import type { Graph } from "@/lib/conversation/coordinator/graph";
import type { Suggestion } from "@/lib/conversation/coordinator/step";
import { isWatchable, type Until } from "@/lib/conversation/watches/watch";
import type { Text } from "@/lib/platform/locale";
import { type Day, dayOf } from "@/lib/platform/time";
import type { Offer } from "@/lib/travel/catalogue/offer";
import { isOnChinaRail, saleOpensOn } from "@/lib/travel/catalogue/rail-sales";
import { dayRequest, type Mode } from "@/lib/travel/fares/calendar";
import { placeById } from "@/lib/travel/places";
import type { Place } from "@/lib/travel/places/place";
import { type Search, searchFor } from "./alternatives";
import { hasWayBack } from "./rows-for-model";
import type { Situation } from "./situation";
import { isSameCity } from "./slots";

/** The search that would find an offer which another kind of card shows, such as a day of a calendar. */
export function searchOf({ kind: skill, start, end, details }: Offer): Search {
  const date = dayOf(start);
  if ("from" in details) return { skill, args: { from: details.from.city, to: details.to.city, date } };
  return { skill, args: { city: Object(details).city, date, ...(skill === "hotel" && { endDate: dayOf(end) }) } };
}

/**
 * The searches that would find a row whose card is not a plain search. A calendar's day keeps the calendar's party and
 * limits, and includes its way back.
 */
export function waysOf(offer: Offer, card: Search): Search[] {
  if (card.skill !== "fares") return [searchOf(offer)];
  const back = hasWayBack(offer) ? offer.back : undefined;
  const out = dayRequest(card.args, dayOf(offer.start), offer.kind as Mode);
  const { count, children, cabin, seat } = card.args;
  const home =
    back && dayRequest({ count, children, cabin, seat, ...searchOf(back).args }, dayOf(back.start), back.kind);
  return home ? [out, home] : [out];
}

export function isRoundTrip([out, back, third]: Search[]): boolean {
  const meet = (a?: Search, b?: Search): boolean => isSameCity(a?.args.to as Place, b?.args.from as Place);
  return !third && meet(out, back) && meet(back, out);
}

/** An offer itself, or the one leg of a direct journey. */
export function offerIn(item: unknown): Offer | undefined {
  const [offer, next] = isOffer(item) ? [item] : (Object(item).legs ?? []);
  return next ? undefined : offer;
}

/**
 * What can be watched of a search: the search itself or, for a route, one search for each mode that has a direct way.
 */
export function watchableIn({ skill, args }: Search, items: unknown[], { registry, screen }: Situation): Search[] {
  // Of a calendar of fares, the cheapest day is watched, unless another is in focus.
  if (skill === "fares") {
    const item = inFocus(screen).find(({ card }) => card.items === items)?.item ?? items[0];
    return isOffer(item) ? waysOf(item, { skill, args }) : [];
  }
  if (skill !== "route") return isWatchable(skill) ? [{ skill, args }] : [];
  return [...new Set(items.flatMap((item) => offerIn(item)?.kind ?? []))].map((mode) => {
    const direct = searchFor({ change: "mode", skill: mode }, { skill, args }, registry);
    return mode === "flight" && args.cabin ? { ...direct, args: { ...direct.args, seat: args.cabin } } : direct;
  });
}

/** The last watchable searches that the user asked for, of this skill if one is named. */
export function openSearches(situation: Situation, skill?: string): Search[] {
  const { memory, screen } = situation;
  const itemsOf = (step: Search): unknown[] => screen.cards.find((card) => card.skill === step.skill)?.items ?? [];
  const fits = (search: Search): boolean => isWatchable(search.skill) && search.skill === (skill ?? search.skill);
  const led = inFocus(screen).flatMap(({ card, item }) => (isOffer(item) ? waysOf(item, card) : []));
  const isOfJourney = memory.steps.some(({ args }) => args.from && args.to) && !skill;
  const lists = [
    memory.unfound ?? [],
    memory.steps.flatMap((step) => watchableIn(step, itemsOf(step), situation)),
    led.filter(() => inFocus(screen).every(({ card }) => !isWatchable(card.skill))),
    // After a whole trip, an older search is not what "it" means.
    isOfJourney ? [] : memory.earlier.filter(fits).slice(0, 1),
  ];
  const found = lists.map((list) => list.filter(fits)).find((list) => list.length > 0) ?? [];
  return found.map(({ skill, args }) => ({ skill, args }));
}

/** Whether a search is for China's railways. Places that are not known count as China's. */
export function isChinaRail({ skill, args }: Search): boolean {
  const ends = [args.from, args.to].flatMap((end) => placeById((end as Place | undefined)?.id ?? "") ?? []);
  return skill === "train" && ends.every(isOnChinaRail);
}

export function isNotOnSale(search: Search, today: Day): boolean {
  return isChinaRail(search) && typeof search.args.date === "string" && saleOpensOn(search.args.date) > today;
}

const TAPS: Record<Until, Text> = {
  price: { zh: "降价了提醒我", en: "Tell me if the price drops" },
  seat: { zh: "有余位了提醒我", en: "Tell me when it's available" },
  sale: { zh: "开售那天提醒我", en: "Remind me when sales open" },
};

export function watchTap(until: Until, searches: Search[], { locale }: Pick<Situation, "locale">): Suggestion {
  return { text: TAPS[until][locale], request: { skill: "watch", args: { until, searches } } };
}

/** A suggestion to watch the first search that is sold out, has too few places for the party, or is not on sale yet. */
export function watchTaps(graph: Graph, situation: Situation): Suggestion[] {
  const { registry, today } = situation;
  const steps = graph.steps();
  if (!registry.skills.some(({ id }) => id === "watch") || steps.some(({ skill }) => skill === "watch")) return [];
  const taps = graph.results().flatMap(({ stepId, items, sources, alternatives = [] }) => {
    const step = steps.find(({ id }) => id === stepId);
    if (!step || step.insteadOf || step.goal || !isWatchable(step.skill)) return [];
    const search = { skill: step.skill, args: step.args };
    if (items.length === 0 && sources.includes("china-rail") && isNotOnSale(search, today))
      return watchTap("sale", [search], situation);
    const isTooFull = alternatives.some(
      (one) => one.change === "limits" && one.args.every((name) => name === "count" || name === "rooms"),
    );
    const isSoldOut = items.length > 0 && items.every((item) => isOffer(item) && item.available === 0);
    return isSoldOut || isTooFull ? watchTap("seat", [search], situation) : [];
  });
  return taps.slice(0, 1);
}
