// Why a trip that was planned from an idea costs something else than the idea did.
import type { Graph } from "@/lib/conversation/coordinator/graph";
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
    notHeld: "现在还没有下单，说“订第一个”才会保留。",
  },
  en: {
    counted: (sum: string) => `The ${sum} that I gave before counted only the journeys and the hotel. `,
    adds: "The trip's total also has the sights' tickets. ",
    differs: "The trip chose its journeys or hotel afresh. ",
    notHeld: "Nothing is held until you say “book the first”.",
  },
};

export function afterIdea(graph: Graph, { screen, registry, locale }: Situation): string[] {
  const trip = graph
    .results()
    .flatMap(({ items }) => items)
    .find(isTrip);
  const card = screen.cards.find(({ skill, items }) => isOpenEnded(registry.skill(skill)) || items.some(isTrip));
  if (!trip || !card || card.items.some(isTrip)) return [];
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
  return [words.counted(formatMoney(idea.total, locale)) + why + words.notHeld];
}
