// Starts one watch, unless what it would wait for is already true.
import type { ArgsOf } from "@/lib/conversation/coordinator/args";
import type { ReplyLines } from "@/lib/conversation/coordinator/step";
import { startWatch, type WatchRow } from "@/lib/conversation/watches/store";
import { offersFor, type Wish } from "@/lib/conversation/watches/wish";
import { waitsFor } from "@/lib/conversation/watches/wording";
import type { Actor } from "@/lib/identity/audit/record";
import { convert } from "@/lib/platform/exchange";
import { formatMoney, type Money } from "@/lib/platform/money";
import { DEFAULT_ZONE, dayIn, formatDay } from "@/lib/platform/time";
import { toCriteria } from "@/lib/travel/catalogue/criteria";
import { describeOffer } from "@/lib/travel/catalogue/describe";
import type { Offer } from "@/lib/travel/catalogue/offer";
import { saleOpensOn } from "@/lib/travel/catalogue/rail-sales";
import { rateOf } from "@/lib/travel/inventory/limits";
import { askProviders } from "@/lib/travel/inventory/live";
import type { Found } from "@/lib/travel/result";
import type { TravelRuntime } from "@/lib/travel/runtime";
import { searchOffers } from "@/lib/travel/search";
import type { Situation } from "../situation/situation";
import { isChinaRail, isNotOnSale, watchTap } from "../situation/watchable";
import type { WATCH_ARGS } from "./watch";
import { type Target, wishFor } from "./watch-wish";
import { WATCH_WORDING } from "./watch-wording";

export type Asked = ArgsOf<typeof WATCH_ARGS>;

export interface Watching {
  runtime: TravelRuntime;
  situation: Situation;
  actor: Actor;
  threadId: string;
  signal: AbortSignal;
}

/** The watch that was started, if any, and what to say. The lines are not yet escaped as Markdown. */
export interface Started extends ReplyLines {
  row?: WatchRow;
}

export async function start(target: Target, asked: Asked, watching: Watching): Promise<Started> {
  const { runtime, situation, actor, threadId, signal } = watching;
  const { locale, today } = situation;
  const base = wishFor(target, situation);
  const search = { skill: target.skill, args: base.args };
  const title = base.title[locale];
  if (asked.until === "sale") return untilSale(target, asked, watching);

  const find = (query: Wish["query"]): Promise<Found<Offer>> => searchOffers(runtime, query, locale, signal);
  const isForSeat = asked.until === "seat" && !asked.below;
  // The cheapest come first, so that a long list is not cut off before them.
  const query: Wish["query"] = { ...base.query, maxPrice: undefined, ...(!isForSeat && { sort: "cheapest" }) };
  if (!isForSeat && !asked.below) await requireEverySource(query, watching);
  const found = await find(query);
  const [best] = offersFor({ query }, found);
  const isWaitingForSale = !best && found.sources.includes("china-rail") && isNotOnSale(search, today);
  if (isWaitingForSale && !asked.below) return untilSale(target, asked, watching);

  const already = (wish: Wish, offer: Offer): Started => ({
    lines: [WATCH_WORDING.already(waitsFor(wish, locale), describeOffer(offer, locale))[locale]],
    answers: [{ text: WATCH_WORDING.show[locale], request: { skill: search.skill, args: wish.args } }],
    focus: [offer.id],
  });
  const begin = async (wish: Wish, note?: string): Promise<Started> => ({
    row: await startWatch(runtime, actor, { wish, threadId, isSample: found.sources.includes("sample") }),
    lines: [WATCH_WORDING.started(title, waitsFor(wish, locale))[locale], ...(note ? [note] : [])],
    focus: target.row && [target.row.id],
  });
  if (!best && found.unpriced?.some(({ show }) => show)) return { lines: [WATCH_WORDING.unpriced[locale]] };
  const lowest = best
    ? WATCH_WORDING.lowest(formatMoney(rateOf(best), locale))[locale]
    : WATCH_WORDING.unlisted[locale];

  // A search that its own limit left with nothing waits for that limit.
  const limit =
    asked.below ??
    (best && lessMargin(rateOf(best), asked, situation)) ??
    (best || asked.until === "price" ? base.query.maxPrice : undefined);
  if (limit) {
    const args = { ...base.args, maxPrice: limit };
    const wish: Wish = { ...base, until: "price", query: { ...query, maxPrice: limit }, args };
    const within = await find(wish.query);
    const [offer] = offersFor(wish, within);
    if (!offer && offersFor({ query }, within).length > 0)
      return { lines: [WATCH_WORDING.noRate(formatMoney(limit, locale))[locale]] };
    if (!offer) return begin(wish, lowest);
    if (asked.below || isForSeat) return already(wish, offer);
  }
  if (isForSeat || (!best && !asked.until)) {
    const wish: Wish = { ...base, until: "seat" };
    return best
      ? already(wish, best)
      : begin(wish, found.items.length === 0 ? WATCH_WORDING.unlisted[locale] : undefined);
  }
  if (!best) return { lines: [WATCH_WORDING.noPrice(title)[locale]], answers: [watchTap("seat", [search], situation)] };
  const was = found.items
    .filter(({ available }) => available !== 0)
    .map(rateOf)
    .reduce(lesser, rateOf(best));
  return begin({ ...base, until: "price", was, query: { ...query, maxPrice: { ...was, amount: was.amount - 1 } } });
}

/** Today's price less the drop that is waited for. A drop of all of it, or in a currency with no rate, is any drop. */
function lessMargin(price: Money, { percent, drop }: Asked, { rates }: Situation): Money | undefined {
  const margin = percent ? (price.amount * percent) / 100 : drop && convert(drop, price.currency, rates)?.amount;
  return margin && margin < price.amount ? { ...price, amount: Math.floor(price.amount - margin) } : undefined;
}

const lesser = (a: Offer["price"], b: Offer["price"]): Offer["price"] =>
  b.currency === a.currency && b.amount < a.amount ? b : a;

/**
 * Throws while a provider is failing: today's price is then not known, and the provider's return would pass for a drop.
 */
async function requireEverySource(query: Wish["query"], { runtime, situation, signal }: Watching): Promise<void> {
  const answers = await askProviders(runtime, toCriteria(query, runtime.now()), situation.locale, signal);
  const fault = answers.find((answer) => answer.fault)?.fault;
  if (fault) throw fault;
}

async function untilSale(target: Target, { action }: Asked, watching: Watching): Promise<Started> {
  const { runtime, situation, actor, threadId } = watching;
  const { locale, today } = situation;
  const wish: Wish = { ...wishFor(target, situation), until: "sale" };
  const search = { skill: target.skill, args: wish.args };
  const { date } = wish.query;
  if (!isChinaRail(search) || !date)
    return { lines: [WATCH_WORDING.notRail[locale]], answers: [watchTap("seat", [search], situation)] };

  // Called only to refuse a day that has passed, or a place that is not known.
  toCriteria(wish.query, runtime.now());
  const said = [wish.title[locale], formatDay(saleOpensOn(date), locale, today)] as const;
  if (!isNotOnSale(search, dayIn(runtime.now(), DEFAULT_ZONE)))
    return {
      lines: [WATCH_WORDING.open(...said)[locale]],
      answers: [{ text: WATCH_WORDING.show[locale], request: search }],
    };
  if (action === "ask")
    return {
      lines: [WATCH_WORDING.opens(...said)[locale], WATCH_WORDING.remind[locale]],
      answers: [watchTap("sale", [search], situation)],
    };
  const row = await startWatch(runtime, actor, { wish, threadId, isSample: false });
  return { row, lines: [WATCH_WORDING.reminds(...said)[locale]] };
}
