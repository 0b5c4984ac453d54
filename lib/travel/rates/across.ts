import { currenciesIn, type Rates } from "@/lib/platform/exchange";
import type { Locale } from "@/lib/platform/locale";
import type { Money } from "@/lib/platform/money";
import type { TravelRuntime } from "../runtime";
import { ratesFor } from ".";
import { limitNotice } from "./notice";

interface Search<Result> {
  limits: (Money | undefined)[];
  /** With no rates, it lets through every price that is not in a limit's own currency. */
  search(rates?: Rates): Result | Promise<Result>;
  prices(found: Result): Money[];
}

/**
 * Runs a search whose limits and prices may be in any currency. Only if it meets a second one are rates looked up,
 * and the search run again by them. The notice says what each limit came to, or that it could not be applied.
 */
export async function acrossCurrencies<Result>(
  runtime: TravelRuntime,
  locale: Locale,
  { limits, search, prices }: Search<Result>,
): Promise<{ found: Result; rates?: Rates; notice?: string }> {
  const first = await search();
  const met = new Set(prices(first).map(({ currency }) => currency));
  // The days and places that are tried after an empty search must keep to the limit too.
  const expected = met.size > 0 ? met : [runtime.config.LIVE_CURRENCY];
  const rates = await ratesFor(runtime, [...currenciesIn(limits), ...expected]);
  return { found: rates ? await search(rates) : first, rates, notice: limitNotice(limits, met, rates, locale) };
}
