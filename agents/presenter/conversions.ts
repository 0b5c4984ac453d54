// Adds a price in the traveller's currency beside each of the seller's. Skills put their own prices into words, so this
// finds the prices in the finished lines.

import type { Emit } from "@/lib/conversation/chat/events";
import type { Graph } from "@/lib/conversation/coordinator/graph";
import { findCurrencies, hasBareSign } from "@/lib/conversation/language/currencies";
import { approximately, currenciesIn, type Rates, rateBetween } from "@/lib/platform/exchange";
import type { Text } from "@/lib/platform/locale";
import { joinSentences, type Locale } from "@/lib/platform/locale";
import { formatMoney, fromMajor } from "@/lib/platform/money";
import { normalise } from "@/lib/platform/text/normalise";
import { nameRate } from "@/lib/travel/rates/notice";
import { briefAfter } from "../situation/brief";
import { currencyAfter, EXCHANGE, isInJapan, newLimits, shownIn } from "../situation/currency";
import type { Plan } from "../situation/plan";
import type { Turn } from "../situation/situation";
import type { Writer } from "./writer";

const WORDS = {
  beside: (price: string, other: string): Text => ({ zh: `${price}（约${other}）`, en: `${price} (≈ ${other})` }),
  atRate: (own: string, rate: string, sold: string[]): Text => ({
    zh: `${own} 金额是按${rate}折算的约数，实际按 ${sold.join("、")} 收费`,
    en: `Sums in ${own} are approximate, at ${rate}; you are charged in ${sold.join(" or ")}`,
  }),
  noRate: (own: string, sold: string[]): Text => ({
    zh: `目前没有 ${sold.join("、")} 兑 ${own} 的汇率，只能显示原币价格`,
    en: `I have no current exchange rate from ${sold.join(" or ")} to ${own}, so I can give only the seller's prices`,
  }),
  fromNow: (own: string): Text => ({
    zh: `好的，以其他货币标价时，我会同时给出 ${own} 的约数`,
    en: `All right: beside a price in another currency I'll show about how much it is in ${own}`,
  }),
  already: (own: string): Text => ({ zh: `好的，价格以 ${own} 显示`, en: `All right: prices are shown in ${own}` }),
  takenAsYen: {
    zh: "这里的 ¥ 我按日元理解；如果是人民币，请说“是人民币”",
    en: "I took your ¥ for yen; say “I meant yuan” if it was not",
  },
  takenAsYuan: {
    zh: "这里的 ¥ 我按人民币理解；如果是日元，请说“是日元”",
    en: "I took your ¥ for yuan; say “I meant yen” if it was not",
  },
};

export interface Converting extends Writer {
  /** What the reply must add: the rate behind the conversions that were written, or that there is no rate. */
  remarks(): string[];
}

const signOf = (currency: string, locale: Locale): string =>
  formatMoney(fromMajor(0, currency), locale).replace("0", "");

/** Matches a sum as `formatMoney` writes it, unless it is one side of a conversion already. */
function patternOf(currency: string, locale: Locale): RegExp {
  const sign = signOf(currency, locale).replace("$", "\\$");
  const figure = "(\\d{1,3}(?:,\\d{3})*(?:\\.\\d+)?)(?![,.]?\\d)";
  return new RegExp(`(?<![A-Z]|is about |约合|≈ |（约)${sign}${figure}(?! is about|约合)`, "g");
}

/** Tells the page the traveller's currency, and gives a writer that adds it to every price that code writes. */
export async function converting(
  writer: Writer,
  graph: Graph,
  plan: Plan,
  turn: Turn,
  emit: Emit,
): Promise<Converting> {
  const { locale, screen, registry } = turn;
  const steps = graph.steps();
  const own = shownIn({ ...turn, memory: { ...turn.memory, currency: currencyAfter(turn, steps, plan.brief) } });
  if (!own) return { ...writer, remarks: () => [] };

  const priced = currenciesIn([[...graph.results(), ...screen.cards].map(({ items }) => items), screen.orders]);
  // An empty result may still name the lowest price that it met.
  const met = graph
    .results()
    .flatMap((result) => (result.items.length > 0 ? [] : Object.keys(result.rates?.perEuro ?? {})));
  const others = [...new Set([...priced, ...met])].filter((currency) => currency !== own);
  const rates = await turn.ratesFor?.([own, ...others]);
  if (rates || own !== (shownIn(turn) ?? own)) emit({ type: "currency", currency: own, rates });
  const known = others.filter((currency) => rateBetween(currency, own, rates));
  const written = new Set<string>();

  function annotate(line: string, currency: string, by: Rates): string {
    return line.replace(patternOf(currency, locale), (price, figure: string) => {
      const other = approximately(fromMajor(Number(figure.replaceAll(",", "")), currency), own ?? currency, by);
      if (other) written.add(currency);
      return other ? WORDS.beside(price, formatMoney(other, locale))[locale] : price;
    });
  }

  const asked = steps.find(({ skill }) => skill === EXCHANGE)?.args;
  const isWish = Boolean(asked?.to) && !(asked?.sum ?? asked?.from ?? asked?.paying ?? asked?.unclear);
  const isAlone = steps.every(({ skill }) => registry.skill(skill).personal);
  // A document is quoted as it stands.
  const isQuoting = steps.length > 0 && steps.every(({ skill }) => registry.skill(skill).quotes);
  return {
    ...writer,
    lines(lines) {
      const shown = (line: string): string =>
        known.reduce((text, one) => (rates ? annotate(text, one, rates) : text), line);
      writer.lines(isQuoting ? lines : lines.map(shown));
    },
    run(sentence) {
      // A model writes its own conversions. They are only noticed here, so that the remark on the rate follows.
      if (
        sentence.includes(signOf(own, locale).replace("US$", "$")) ||
        findCurrencies(normalise(sentence)).some(({ currency }) => currency === own)
      )
        for (const currency of known) written.add(currency);
      writer.run(sentence);
    },
    remarks() {
      const lacking = others.filter((currency) => !known.includes(currency));
      const noted = others.length === 0 && priced.size > 0 ? WORDS.already(own)[locale] : WORDS.fromNow(own)[locale];
      const sentences = [
        signRemark(graph, plan, turn),
        rates && written.size > 0 && WORDS.atRate(own, nameRate(rates, locale), [...written])[locale],
        isWish && (lacking.length > 0 ? WORDS.noRate(own, lacking)[locale] : written.size === 0 && isAlone && noted),
      ];
      return [joinSentences(sentences, locale) ?? []].flat();
    },
  };
}

/** On a trip to Japan a ¥ may be yen or yuan, so the reply says which it was taken for. */
function signRemark(graph: Graph, plan: Plan, turn: Turn): string | undefined {
  const [limit] = hasBareSign(normalise(turn.text)) ? newLimits(turn, graph.steps(), plan.brief) : [];
  if (!limit) return undefined;
  if (limit.currency === "JPY") return WORDS.takenAsYen[turn.locale];
  const { to, onward = [] } = briefAfter(graph.steps(), { ...turn, brief: plan.brief ?? turn.brief });
  return limit.currency === "CNY" && isInJapan([to, ...onward]) ? WORDS.takenAsYuan[turn.locale] : undefined;
}
