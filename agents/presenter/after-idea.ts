// How a price compares with that of the idea it came from: the same place priced again, or its planned trip.
import type { Graph } from "@/lib/conversation/coordinator/graph";
import type { Locale } from "@/lib/platform/locale";
import { formatMoney } from "@/lib/platform/money";
import type { Idea } from "@/lib/travel/explore/idea";
import { entriesOf } from "@/lib/travel/itinerary/itinerary";
import { isTrip } from "../situation/rows-for-model";
import type { Situation } from "../situation/situation";
import { isOpenEnded } from "../situation/slots";

const WORDS = {
  zh: {
    counted: (sum: string) => `刚才推荐里的${sum}只算了交通和住宿。`,
    adds: "方案的总价还含景点门票。",
    differs: "方案按游览安排重新选了班次或酒店。",
    against: (was: string, gap: string, isLess: boolean) => `比刚才的${was}${isLess ? "便宜" : "贵"}${gap}。`,
    same: "和刚才的价格一样。",
  },
  en: {
    counted: (sum: string) => `The ${sum} that I gave before counted only the journeys and the hotel. `,
    adds: "The trip's total also has the sights' tickets. ",
    differs: "The trip chose its journeys or hotel afresh. ",
    against: (was: string, gap: string, isLess: boolean) =>
      `That is ${gap} ${isLess ? "less" : "more"} than the ${was} before.`,
    same: "That is the same price as before.",
  },
};

function against({ total: was }: Idea, { total: is }: Idea, locale: Locale): string[] {
  if (was.currency !== is.currency) return [];
  const gap = formatMoney({ ...is, amount: Math.abs(is.amount - was.amount) }, locale);
  const words = WORDS[locale];
  return [is.amount === was.amount ? words.same : words.against(formatMoney(was, locale), gap, is.amount < was.amount)];
}

export function afterIdea(graph: Graph, { screen, registry, locale }: Situation): string[] {
  const trip = graph
    .results()
    .flatMap(({ items }) => items)
    .find(isTrip);
  const card = screen.cards.find(
    ({ skill, items }) => registry.skills.find(isOpenEnded)?.id === skill || items.some(isTrip),
  );
  if (!card || card.items.some(isTrip)) return [];
  const [again, other] = graph.results().flatMap(({ skill, items }) => (skill === card.skill ? (items as Idea[]) : []));
  const before = (card.items as Idea[]).find(({ id }) => id === again?.id);
  if (before && again && !other) return against(before, again, locale);
  if (!trip) return [];
  const entries = entriesOf(trip);
  const idea = (card.items as Idea[]).find(
    ({ place, date }) =>
      date === trip.days[0]?.date &&
      entries.some(({ offer }) => offer?.kind === "hotel" && offer.details.city.id === place.id),
  );
  if (!idea || idea.total.amount === trip.total.amount) return [];
  const words = WORDS[locale];
  const isSame = idea.parts.every(({ offerId }) => entries.some((entry) => entry.offerId === offerId));
  const hasTickets = entries.some(({ kind, cost }) => kind === "sight" && cost?.amount);
  const why = [hasTickets && words.adds, !isSame && words.differs].filter(Boolean).join("");
  return [(words.counted(formatMoney(idea.total, locale)) + why).trim()];
}
