// The currency that the traveller counts in and is shown prices in, and the rates that a turn has use for.
import { isDeepStrictEqual } from "node:util";
import type { Card } from "@/lib/conversation/chat/screen";
import type { Brief } from "@/lib/conversation/coordinator/brief";
import type { Step } from "@/lib/conversation/coordinator/step";
import { findCurrencies } from "@/lib/conversation/language/currencies";
import { currenciesIn, type Rates, sumsIn } from "@/lib/platform/exchange";
import type { Money } from "@/lib/platform/money";
import { normalise } from "@/lib/platform/text/normalise";
import { placeById } from "@/lib/travel/places";
import type { CurrencyMemory, Situation, Turn } from "./situation";

export const EXCHANGE = "exchange";

type Known = Pick<Situation, "memory" | "preferences">;

/** The currency of a sum that the user gives without naming one. */
export const countsIn = ({ memory, preferences }: Known): string | undefined =>
  memory.currency?.countsIn ?? preferences?.currency;

export const shownIn = (known: Known): string | undefined => known.memory.currency?.shownIn ?? countsIn(known);

/** The limits and budgets that this turn brought, and did not carry on from an earlier one or a preference. */
export function newLimits({ memory, brief, registry }: Situation, steps: Step[], after?: Brief): Money[] {
  const before = sumsIn([brief, [...memory.steps, ...memory.earlier].map(({ args }) => args)]);
  const said = steps.flatMap(({ skill, args, fromMemory = [] }) =>
    Object.entries(args).filter(
      ([name]) => registry.skill(skill).args[name]?.limit === "price" && !fromMemory.includes(name),
    ),
  );
  return sumsIn([said, after]).filter((sum) => !before.some((old) => isDeepStrictEqual(old, sum)));
}

export function currencyAfter(situation: Situation, steps: Step[], brief?: Brief): CurrencyMemory | undefined {
  const { asked: _, ...kept } = situation.memory.currency ?? {};
  const next: CurrencyMemory = kept;
  const [limit] = newLimits(situation, steps, brief);
  if (limit) next.countsIn = limit.currency;
  // A limit in yuan may only mean that the cards' prices are in yuan, so it does not change the currency shown.
  if (limit && limit.currency !== "CNY") delete next.shownIn;
  const { sum, from, to, lasting, unclear } = Object(steps.find(({ skill }) => skill === EXCHANGE)?.args);
  if (sum ?? from) next.asked = { sum, from, to };
  else if (to && !unclear) Object.assign(next, { shownIn: to }, lasting && { countsIn: to });
  return Object.keys(next).length > 0 ? next : undefined;
}

/** Whether any of these places is in Japan, where a bare ¥ may be yen. */
export const isInJapan = (places: ({ id: string | null } | undefined)[]): boolean =>
  places.some((place) => placeById(place?.id ?? "")?.country === "JP");

/** The exchange rates between the prices at hand, the traveller's currency and any that the message names. */
export async function ratesInPlay(turn: Turn, fresh: Pick<Card, "items">[] = []): Promise<Rates | undefined> {
  const { screen, text, brief } = turn;
  const priced = currenciesIn([[...fresh, ...screen.cards].map(({ items }) => items), screen.orders]);
  const named = findCurrencies(normalise(text)).map(({ currency }) => currency);
  const own = [shownIn(turn) ?? [], brief.budget?.currency ?? []].flat();
  return turn.ratesFor?.([...(priced.size > 0 ? priced : ["CNY"]), ...named, ...own]);
}

/** The rates needed to find a row that the user names by its converted price, once prices have been shown converted. */
export async function ratesToPointBy(turn: Turn): Promise<Rates | undefined> {
  return shownIn(turn) && findCurrencies(normalise(turn.text)).length > 0 ? ratesInPlay(turn) : undefined;
}
