// Questions about money in another currency. Like `inspect`, they are answered inside the turn.

import type { ArgsOf } from "@/lib/conversation/coordinator/args";
import { currency, limiting, oneOf, optional, price } from "@/lib/conversation/coordinator/args";
import { defineSkill } from "@/lib/conversation/coordinator/skill";
import type { ReplyLines } from "@/lib/conversation/coordinator/step";
import { AppError } from "@/lib/platform/errors";
import { convert, currenciesIn, type Rates, rateBetween } from "@/lib/platform/exchange";
import type { Text } from "@/lib/platform/locale";
import { joinSentences, type Locale } from "@/lib/platform/locale";
import { formatMoney } from "@/lib/platform/money";
import { ratesFor } from "@/lib/travel/rates";
import { nameRate } from "@/lib/travel/rates/notice";
import type { TravelRuntime } from "@/lib/travel/runtime";
import { EXCHANGE, shownIn } from "../situation/currency";
import type { Situation } from "../situation/situation";

/** What is quoted to someone who names no currency. */
const USUAL = ["USD", "EUR", "GBP", "JPY", "HKD"];

const YES = { yes: { label: { zh: "是", en: "Yes" } } };
const flag = (zh: string, en: string) => ({ ...optional(oneOf(YES, { zh, en })), unlisted: true });

const ARGS = {
  sum: optional(limiting(undefined, price("max", { label: { zh: "金额", en: "Sum" } }))),
  from: optional(currency({ zh: "原币种", en: "From" })),
  to: optional(currency({ zh: "换算成", en: "To" })),
  /** The traveller counts in it, so a sum that names no currency is in it too. */
  lasting: flag("此后都用", "From now on"),
  paying: flag("用它付款", "To pay in"),
  /** The sum is in money that the rules do not know, or of no one country. */
  unclear: flag("币种不明", "Currency unclear"),
};

export const exchange = defineSkill({
  id: EXCHANGE,
  title: { zh: "汇率", en: "Exchange rate" },
  description: 'Convert a sum, or give a rate; "from" and "to" are ISO codes. With "to" alone, show prices in it too.',
  args: ARGS,
  cues: { zh: [], en: [] },
  examples: [],
  tools: [],
  personal: true,
  call() {
    throw new AppError("not_found", { zh: "汇率只能在对话里查询", en: "rates are given only in a conversation" });
  },
  describe: ({ lines }: ReplyLines) => lines.join("\n"),
  tell: ([answer]) => answer ?? { lines: [] },
});

const WORDS = {
  isAbout: (sum: string, other: string): Text => ({ zh: `${sum}约合${other}`, en: `${sum} is about ${other}` }),
  same: (sum: string, code: string): Text => ({ zh: `${sum}本来就是 ${code}`, en: `${sum} is in ${code} already` }),
  atRate: (quotes: string[], rate: string): Text => ({
    zh: `${quotes.join("，")}（${rate}，来自 Frankfurter）`,
    en: `${quotes.join(", ")} (${rate}, from Frankfurter)`,
  }),
  unclear: {
    zh: "我不确定那是哪种货币，请用三个字母的代码再说一次，比如“1000 MXN 是多少人民币”",
    en: "I'm not sure which currency that is. Try its three-letter code, as in “1000 MXN in yuan”",
  },
  differs: { zh: "银行和信用卡的汇率会略有不同", en: "A bank's or a card's rate will differ a little" },
  noRate: (from: string, to: string): Text => ({
    zh: `目前查不到 ${from} 兑 ${to} 的最新汇率，请以银行的牌价为准`,
    en: `I have no current exchange rate from ${from} to ${to}; your bank can give you today's`,
  }),
  charged: (sold: string[], own: string): Text => ({
    zh:
      sold.join() === own
        ? `可以，这些价格本来就以 ${own} 收取`
        : `订单按标价的币种${sold.length > 0 ? `（${sold.join("、")}）` : ""}收取，在这里不能改用别的币种；如果用 ${own} 的银行卡付款，由发卡行按它的汇率换算`,
    en:
      sold.join() === own
        ? `Yes: these prices are charged in ${own}`
        : `An order is charged in the currency of its price${sold.length > 0 ? ` (${sold.join(", ")})` : ""}, and cannot be changed to another here. If you pay with a card in ${own}, your bank converts it at its own rate`,
  }),
};

/** A rate in words: "1 USD ≈ 7.013 CNY". Yen and won go by the hundred or the thousand, as on a bank's board. */
function quoteOf(from: string, to: string, rates: Rates | undefined, locale: Locale): string | [] {
  const rate = rateBetween(from, to, rates);
  if (!rate) return [];
  const units = rate < 0.001 ? 10_000 : rate < 0.1 ? 100 : 1;
  const figure = (value: number): string => value.toLocaleString(locale, { maximumSignificantDigits: 4 });
  return `${figure(units)} ${from} ≈ ${figure(units * rate)} ${to}`;
}

/** A wish to see prices in a currency gets no words here, since the whole reply then shows them so. */
export async function answerExchange(
  args: ArgsOf<typeof ARGS>,
  situation: Situation,
  runtime: TravelRuntime,
): Promise<ReplyLines> {
  const { locale, screen } = situation;
  const say = (...sentences: (string | undefined)[]): ReplyLines => ({
    lines: [joinSentences(sentences, locale) ?? ""],
  });
  const { sum, from = sum?.currency, paying } = args;
  if (args.unclear) return say(WORDS.unclear[locale]);
  if (paying && args.to) {
    const atHand = screen.orders.length > 0 ? screen.orders.map(({ total }) => total) : screen.cards[0]?.items;
    return say(WORDS.charged([...currenciesIn(atHand)], args.to)[locale]);
  }
  if (args.to && !from) return { lines: [] };

  const to = args.to ?? [shownIn(situation), "CNY"].find((own) => own && own !== from) ?? "USD";
  if (sum?.currency === to) return say(WORDS.same(formatMoney(sum, locale), to)[locale]);
  const others = from ? [from] : USUAL.filter((code) => code !== to);
  const rates = await ratesFor(runtime, [...others, to]);
  const quotes = others.flatMap((code) => quoteOf(code, to, rates, locale));
  if (!rates || quotes.length === 0) return say(WORDS.noRate(from ?? others[0] ?? "", to)[locale]);
  const converted = sum && convert(sum, to, rates);
  const back = from && !sum ? quoteOf(to, from, rates, locale) : [];
  return say(
    converted && WORDS.isAbout(formatMoney(sum, locale), formatMoney(converted, locale))[locale],
    WORDS.atRate([...quotes, back].flat(), nameRate(rates, locale))[locale],
    WORDS.differs[locale],
  );
}
