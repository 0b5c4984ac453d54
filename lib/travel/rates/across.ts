import { currenciesIn, type Rates } from "@/lib/platform/exchange";
import type { Locale } from "@/lib/platform/locale";
import type { Money } from "@/lib/platform/money";
import type { TravelRuntime } from "../runtime";
import { ratesFor } from ".";
import { limitNotice } from "./notice";

interface Search<Result> {
  limits: (Money | undefined)[];
  /** Called without rates, the search must let through every price that is not in a limit's own currency. */
  search(rates?: Rates): Result | Promise<Result>;
  prices(found: Result): Money[];
}

/**
 * Runs a search whose limits and prices may be in any currency. If a second currency turns up, it looks up rates and
 * runs the search again with them. The notice says what each limit came to, or that it could not be applied.
 */
export async function acrossCurrencies<Result>(
  runtime: TravelRuntime,
  locale: Locale,
  { limits, search, prices }: Search<Result>,
): Promise<{ found: Result; rates?: Rates; notice?: string }> {
  const first = await search();
  const met = new Set(prices(first).map(({ currency }) => currency));
  // An empty search gets rates too, since the alternatives that are then tried must keep to the limit.
  const expected = met.size > 0 ? met : [runtime.config.LIVE_CURRENCY];
  const rates = await ratesFor(runtime, [...currenciesIn(limits), ...expected]);
  return { found: rates ? await search(rates) : first, rates, notice: limitNotice(limits, met, rates, locale) };
}
