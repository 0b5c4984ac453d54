// Explains how a new price differs from the one at which `explore` suggested the place.

import type { Graph } from "@/lib/conversation/coordinator/graph";
import { isFrom, itemsFrom } from "@/lib/conversation/coordinator/items";
import type { Locale, Text } from "@/lib/platform/locale";
import { formatMoney } from "@/lib/platform/money";
import type { Idea } from "@/lib/travel/explore/idea";
import { entriesOf } from "@/lib/travel/itinerary/itinerary";
import type { Situation } from "../situation/situation";

const WORDS = {
  counted: (sum: string): Text => ({
    zh: `刚才推荐里的${sum}只算了交通和住宿。`,
    en: `The ${sum} that I gave before counted only the journeys and the hotel. `,
  }),
  adds: { zh: "方案的总价还含景点门票。", en: "The trip's total also has the sights' tickets. " },
  differs: { zh: "方案按游览安排重新选了班次或酒店。", en: "The trip chose its journeys or hotel afresh. " },
  against: (was: string, gap: string, isLess: boolean): Text => ({
    zh: `比刚才的${was}${isLess ? "便宜" : "贵"}${gap}。`,
    en: `That is ${gap} ${isLess ? "less" : "more"} than the ${was} before.`,
  }),
  same: { zh: "和刚才的价格一样。", en: "That is the same price as before." },
};

function against({ total: was }: Idea, { total: is }: Idea, locale: Locale): string[] {
  if (was.currency !== is.currency) return [];
  const gap = formatMoney({ ...is, amount: Math.abs(is.amount - was.amount) }, locale);
  return [
    is.amount === was.amount
      ? WORDS.same[locale]
      : WORDS.against(formatMoney(was, locale), gap, is.amount < was.amount)[locale],
  ];
}

/** Compares this turn's price with the suggestion that `explore` gave for the same place, unless a trip came between. */
export function afterIdea(graph: Graph, { screen, locale }: Situation): string[] {
  const ideas = itemsFrom([screen.cards.find((card) => isFrom(card, "explore", "itinerary"))], "explore");
  if (ideas.length === 0) return [];
  const [trip] = itemsFrom(graph.results(), "itinerary");
  const [again, other] = itemsFrom(graph.results(), "explore");
  const before = ideas.find(({ id }) => id === again?.id);
  if (before && again && !other) return against(before, again, locale);
  if (!trip) return [];
  const entries = entriesOf(trip);
  const idea = ideas.find(
    ({ place, date }) =>
      date === trip.days[0]?.date &&
      entries.some(({ offer }) => offer?.kind === "hotel" && offer.details.city.id === place.id),
  );
  if (!idea || idea.total.amount === trip.total.amount) return [];
  const isSame = idea.parts.every(({ offerId }) => entries.some((entry) => entry.offerId === offerId));
  const hasTickets = entries.some(({ kind, cost }) => kind === "sight" && cost?.amount);
  const why = [hasTickets && WORDS.adds[locale], !isSame && WORDS.differs[locale]].filter(Boolean).join("");
  return [(WORDS.counted(formatMoney(idea.total, locale))[locale] + why).trim()];
}
