// Decides the currency of a sum that names none, or has only a ¥ or a $.
import { countsIn, isInJapan } from "@/agents/situation/currency";
import type { Situation } from "@/agents/situation/situation";
import { findCurrencies, hasBareSign } from "@/lib/conversation/language/currencies";
import type { PriceValue } from "@/lib/conversation/language/span";
import type { Token } from "@/lib/conversation/language/tokenize";
import { mapSums } from "@/lib/platform/exchange";
import { fromMajor, toMajor } from "@/lib/platform/money";
import { normalise } from "@/lib/platform/text/normalise";
import type { Sense } from "./term";

/** In a talk about Japan, a ¥ sum of at least this much is taken for yen and not yuan. */
const LIKELY_YEN = { night: 4000, fare: 20_000, budget: 60_000 };
/** In a currency with no cents, such as yen or won, a smaller sum than this is too low to be a price. */
const SMALLEST_IN_WHOLE_UNITS = 1000;
/** For a user whose currency is one of these, a plain $ means that currency. */
const DOLLARS = ["AUD", "CAD", "NZD", "SGD", "HKD", "TWD"];
const STAY = /hotel|hostel|room|night|stay|ryokan|酒店|宾馆|民宿|旅馆|住|晚/;

/** The tokens, with each sum that names no currency put in the one that the traveller most likely meant. */
export function withCurrencies(text: string, tokens: Token<Sense>[], situation: Situation): Token<Sense>[] {
  function meant({ start, end }: Token<Sense>, price: PriceValue): string | undefined {
    const plain = normalise(text);
    const [words, sum] = [plain.slice(start, end), price.about ?? price.max ?? price.min];
    const own = countsIn(situation);
    if (sum?.currency === "USD" && DOLLARS.includes(own ?? "") && !/us|american|美/.test(words)) return own;
    if (sum?.currency !== "CNY" || findCurrencies(words).length > 0 || /[元块]/.test(words)) return undefined;
    if (hasBareSign(words)) {
      const places = [situation.brief.to, ...tokens.map(({ places: [place] }) => place)];
      const isOfStay = price.per === "night" || STAY.test(plain) || situation.memory.steps[0]?.skill === "hotel";
      const least = LIKELY_YEN[price.isBudget && !price.per ? "budget" : isOfStay ? "night" : "fare"];
      const isYen =
        own === "JPY" ? toMajor(sum) >= SMALLEST_IN_WHOLE_UNITS : isInJapan(places) && toMajor(sum) >= least;
      return isYen ? "JPY" : undefined;
    }
    // The currency may follow the sum: "under 200 in euros".
    const after = findCurrencies(plain).find((named) => /^ in $/.test(plain.slice(end, named.start)));
    const isTooSmall = fromMajor(1, own).amount === 1 && toMajor(sum) < SMALLEST_IN_WHOLE_UNITS;
    return after?.currency ?? (isTooSmall ? undefined : own);
  }

  return tokens.map((token) => {
    const currency = token.value?.type === "price" && meant(token, token.value);
    return currency ? { ...token, value: mapSums(token.value, (sum) => fromMajor(toMajor(sum), currency)) } : token;
  });
}
