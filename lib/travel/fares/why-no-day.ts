// Explains a calendar with no price on any day, when the days' own gaps say too little, and suggests what to try.
import { joinSentences, type Locale } from "@/lib/platform/locale";
import type { Criteria } from "../catalogue/criteria";
import { brokenLimits } from "../inventory/limits";
import { nearestMiss } from "../inventory/nearest-miss";
import { selectTimetables } from "../inventory/select";
import { whyNotListed } from "../inventory/why-empty";
import { storedJourneys } from "../journeys";
import type { Alternative, Found } from "../result";
import type { TravelRuntime } from "../runtime";
import { searchLinks } from "../search-links";
import type { CalendarDay, Mode } from "./calendar";
import { type Candidate, cheapestOf } from "./cheapest";
import type { Leg, LiveDay } from "./live-days";
import { WORDS } from "./wording";

type Why = Pick<Found, "notice" | "alternatives" | "links">;

export async function whyNoDay(
  runtime: TravelRuntime,
  legs: Leg[],
  priced: { day: CalendarDay; ways: Candidate[][] }[],
  live: LiveDay[],
  locale: Locale,
): Promise<Why> {
  const gaps = priced.map(({ day }) => day.gap);
  if (gaps.includes("over_limits")) {
    const why = overLimits(
      priced.flatMap(({ ways }) => ways.find((way) => !cheapestOf(way)) ?? []),
      locale,
    );
    // A day that was not checked may meet the limits, so no reason is claimed.
    return gaps.includes("unchecked") ? { alternatives: why.alternatives } : why;
  }
  if (gaps.includes("sold_out") || gaps.includes("departed")) return {};
  if (priced.some(({ ways }) => ways.length > 1 && ways.every(cheapestOf))) return { notice: WORDS.noPair[locale] };

  const hasWayOut = priced.some(({ ways }) => ways[0]?.length);
  const lacking = legs.filter(({ offset }) => (hasWayOut ? offset > 0 : offset === 0));
  const reasonOf = (leg: Leg): Promise<string | undefined> => {
    const answers = live.flatMap((one) => (one.leg === leg && one.answer) || []);
    return whyNotListed(runtime, leg.criteria, answers, locale);
  };
  const reasons = gaps.every((gap) => gap === "none") ? await Promise.all(lacking.map(reasonOf)) : [];
  const searches = lacking.map(({ criteria }) => ({ ...criteria.query, date: criteria.first }));
  const [leg, other] = hasWayOut ? [] : lacking;
  const alternatives = leg && !other ? await otherMode(runtime, leg.criteria) : undefined;
  const { from = "", to = "" } = leg?.criteria.query ?? {};
  const isUnserved = leg && !alternatives && reasons.length > 0;
  const hasChange =
    isUnserved && (await storedJourneys(runtime, { from, to, date: leg.criteria.last }, locale)).length > 0;
  return {
    notice: joinSentences([...reasons, hasChange && WORDS.onlyDirect[locale]], locale),
    alternatives,
    links: hasChange ? undefined : await searchLinks(runtime, searches, locale),
  };
}

function overLimits(candidates: Candidate[], locale: Locale): Why {
  const open = candidates.filter((one) => !one.hasLeft() && one.offer().available !== 0);
  const searches = [...new Set(open.map(({ criteria }) => criteria))].filter(
    ({ from }) => from === open[0]?.criteria.from,
  );
  const sentences = searches.map((search) => {
    const offers = open.filter(({ criteria }) => criteria === search).map(({ offer }) => offer());
    const miss = nearestMiss(offers, search.query, locale);
    return miss && searches.length > 1 ? WORDS.by(search.query.kind as Mode, miss)[locale] : miss;
  });
  const [args] = open
    .map(({ offer, criteria: { query } }) =>
      brokenLimits(offer(), query).map((name) => (name === "seat" && query.kind === "flight" ? "cabin" : name)),
    )
    .sort((a, b) => a.length - b.length);
  return { notice: joinSentences(sentences, locale), alternatives: args && [{ change: "limits", args }] };
}

async function otherMode(runtime: TravelRuntime, criteria: Criteria): Promise<Alternative[] | undefined> {
  const { query, first } = criteria;
  const mode = query.kind === "train" ? "flight" : "train";
  const listings = await selectTimetables(runtime, [{ ...criteria, query: { kind: mode } }], [first, first]);
  const args = { mode, seat: null, cabin: null, trainType: null, airline: null };
  return listings.length > 0 ? [{ change: "args", args }] : undefined;
}
