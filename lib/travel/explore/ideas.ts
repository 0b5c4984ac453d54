// Finds the best few ideas for one question. All places are ranked roughly, and only the likeliest are priced.
import { type Rates, weighed } from "@/lib/platform/exchange";
import { addDays } from "@/lib/platform/time";
import { providersOf } from "../providers";
import { ratesFor } from "../rates";
import { type Candidate, placesOf } from "./candidate";
import type { ExploreCriteria } from "./criteria";
import { isOfClimate } from "./fit";
import { type Exploration, openMarket, searchesFor } from "./market";
import { findMentions } from "./mentions";
import { legsOf, type Outline, outlineCities, outlineRoutes } from "./outlines";
import { isAffordable, priceTrip } from "./price";
import { findReach } from "./reach";
import { findTours } from "./tours";

const [MAX_PLACES, MAX_ROUTES] = [4, 3];
/** The most rounds of pricing. When places turn out to be sold out or too dear, the next few are tried. */
const MAX_ROUNDS = 3;

export interface Ideas {
  best: Candidate[];
  /** The cheapest idea that only the budget rules out. */
  tooDear?: Candidate;
  /** The sources whose stock was searched. */
  sources: string[];
  rates?: Rates;
}

async function priceAll(
  exploration: Exploration,
  criteria: ExploreCriteria,
  outlines: Outline[],
): Promise<Candidate[]> {
  const { locale } = exploration;
  const trips = outlines.flatMap((outline) => {
    const legs = legsOf(outline, criteria);
    const searches = searchesFor(exploration, criteria, legs);
    if (searches > exploration.searchesLeft) {
      exploration.isCutShort = true;
      return [];
    }
    exploration.searchesLeft -= searches;
    exploration.priced++;
    return { outline, legs };
  });
  if (trips.length === 0) return [];
  const market = await openMarket(
    exploration,
    criteria,
    trips.flatMap(({ legs }) => legs),
  );
  const priced = trips.map(async ({ outline, legs }): Promise<Candidate[]> => {
    const { stops, date, days, met, score, usualHigh } = outline;
    const trip = await priceTrip(legs, days, market, criteria, locale);
    if (!trip) return [];
    const { sources, ownLegs, ...cost } = trip;
    const period = { date, endDate: addDays(date, days - 1) };
    const idea = { ...placesOf(stops, locale, ownLegs), ...cost, reason: outline.reason(locale), ...period, usualHigh };
    return [{ idea, met, score, sources: [...sources, ...outline.sources] }];
  });
  return (await Promise.all(priced)).flat();
}

async function priceBest(
  exploration: Exploration,
  criteria: ExploreCriteria,
  outlines: Outline[],
  wanted: number,
): Promise<Candidate[]> {
  // For "the cheapest", two more are priced, since the rough order of prices is not quite the true one.
  const size = criteria.query.sort === "cheapest" && criteria.rivals.length === 0 ? wanted + 2 : wanted;
  const priced: Candidate[] = [];
  for (let round = 0; round < MAX_ROUNDS; round++) {
    const good = priced.filter(({ idea }) => isAffordable(idea.total, criteria));
    const next = outlines
      .slice(round * size, (round + 1) * size)
      .filter(({ met }) => met.length >= (good[0]?.met.length ?? 0));
    if (good.length >= wanted || next.length === 0) break;
    priced.push(...(await priceAll(exploration, criteria, next)));
  }
  return priced;
}

/** Orders by total. An idea whose total leaves something out only looks cheap, so it comes last. */
function byTotal({ idea: a }: Candidate, { idea: b }: Candidate, { rates }: ExploreCriteria): number {
  const [one, other] = [weighed(a.total, rates), weighed(b.total, rates)];
  return a.leftOut.length - b.leftOut.length || one.currency.localeCompare(other.currency) || one.amount - other.amount;
}

function compare(a: Candidate, b: Candidate, criteria: ExploreCriteria): number {
  const { sort } = criteria.query;
  if (sort === "cheapest") return byTotal(a, b, criteria);
  return (
    (sort === "nearest" && (a.idea.minutes ?? 0) - (b.idea.minutes ?? 0)) ||
    b.met.length - a.met.length ||
    b.score - a.score
  );
}

/** Picks the ideas that meet the most wishes, each place once. Cheaper ones that meet fewer are not slipped in. */
function choose(all: Candidate[], criteria: ExploreCriteria, wanted: number): Omit<Ideas, "sources"> {
  const most = Math.max(...all.map(({ met }) => met.length));
  const fitting = all.filter(({ met }) => met.length === most || criteria.rivals.length > 0);
  const isDear = ({ idea }: Candidate): number => Number(!isAffordable(idea.total, criteria));
  const sorted = fitting
    .filter((one) => !isDear(one) || criteria.area?.isCity)
    .sort((a, b) => isDear(a) - isDear(b) || compare(a, b, criteria));
  const best = sorted.filter(({ idea }, at) => sorted.findIndex((other) => other.idea.id === idea.id) === at);
  const tooDear = best.length === 0 ? fitting.sort((a, b) => byTotal(a, b, criteria))[0] : undefined;
  return { best: best.slice(0, wanted), tooDear, rates: criteria.rates };
}

export async function findIdeas(exploration: Exploration, asked: ExploreCriteria): Promise<Ideas> {
  const { runtime } = exploration;
  const [reach, ownTours] = await Promise.all([findReach(runtime, asked), findTours(exploration, asked)]);
  const tours = ownTours ?? [];
  const providers = providersOf(runtime.config).filter(({ kind }) => kind !== "concert");
  const stored = [
    asked.query.budget,
    ...[...reach.cities.values()].flatMap(({ fare, room }) => [fare, room]),
    ...tours.map(({ idea }) => idea.total),
  ];
  // China's railway sells in yuan, whatever the others are asked for.
  const live = providers.map(({ kind }) => (kind === "train" ? "CNY" : runtime.config.LIVE_CURRENCY));
  const criteria = {
    ...asked,
    rates: await ratesFor(runtime, [...stored.flatMap((sum) => sum?.currency ?? []), ...live]),
  };
  const sources = [...new Set([...reach.sources, ...tours.flatMap((tour) => tour.sources)])];
  // A shop with real tours is not mixed with the sample's made-up journeys.
  const hasJourneys = reach.sources.includes("operator");
  const isLive = providers.some(({ kind }) => kind !== "hotel");
  if (ownTours && !hasJourneys && !isLive) return { ...choose(tours, criteria, MAX_PLACES), sources: ["operator"] };

  const routes = await priceBest(exploration, criteria, outlineRoutes(criteria, reach), MAX_ROUTES);
  const ofRoutes = choose([...routes, ...tours], criteria, MAX_ROUTES);
  if (routes.length > 0 && ofRoutes.best.length > 0) return { ...ofRoutes, sources };
  const wishes = [...criteria.wishes, ...criteria.refused.wishes].filter((wish) => !isOfClimate(wish));
  const mentions = await findMentions(runtime, [...reach.cities.keys()], wishes);
  const cities = await priceBest(exploration, criteria, outlineCities(criteria, reach, mentions), MAX_PLACES);
  return { ...choose([...cities, ...tours], criteria, MAX_PLACES), sources };
}
