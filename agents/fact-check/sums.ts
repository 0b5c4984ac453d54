// Knows what each of an offer's sums stands for. A figure that is on the card may still be given as the wrong thing,
// such as a child's fare as the deposit.
import { departuresOf } from "@/lib/conversation/chat/screen";
import { type Money, toMajor } from "@/lib/platform/money";
import { type Order, standingItems } from "@/lib/travel/booking/order";
import type { Offer } from "@/lib/travel/catalogue/offer";
import { onDeparture } from "@/lib/travel/catalogue/other-days";
import { type Party, partyFor, quote, SINGLE_SUPPLEMENT } from "@/lib/travel/catalogue/quote";
import { feesOf, shareOf, termsOf } from "@/lib/travel/catalogue/terms";
import { CHARGING, isSameAmount } from "./arithmetic";

const LABELS = {
  child: /\b(?:child(?:ren)?|kids?|infants?|bab(?:y|ies)|year[- ]olds?)\b|儿童|小孩|孩子|婴|宝宝/,
  deposit: /\bdeposit\b|[定订]金/,
  single: /\bsingle (?:room )?supplement\b|单房差/,
};
type Label = keyof typeof LABELS;

/** Words with which a clause speaks of more than its label's own sum. */
const MIXED =
  /\b(?:adults?|total|in all|together|for (?:you|the|all)|with|without|plus|after|rest|balance|remain\w*|less|more|cheaper|saves?|than|older|over|from \d+)\b|[+=共总比省少多加含满超]|合计|成人|大人|尾款|余款|剩|便宜|以上/;
const ALL_ADULTS =
  /\b(?:if|otherwise|would|instead|than|all adults|(?:\d+|two|three|four|five) adults(?! (?:and|with|plus|\+)))\b|如果|若|否则|都按|比|[\d两三四五]个?[位名]?(?:大人|成人)(?!.*(?:孩|儿童))/;

export interface Sums {
  /** What `quote` gives for the party: its total, its deposit and the rest. */
  quoted: Money[];
  /** Each fee for canceling the party's places, and what it leaves. */
  fees: Money[];
  labelled: Record<Label, Money[]>;
  /** The party's total if its children paid as adults, where they do not. */
  miscounted: Money[];
}

export function sumsOf(fares: Offer[], party: Party): Sums {
  const offers = fares.flatMap((fare) => [
    fare,
    ...departuresOf(fare).map((departure) => onDeparture(fare, departure)),
  ]);
  const quotes = offers.map((offer) => ({
    offer,
    ...quote(offer, { ...partyFor(offer, party), extras: party.extras }),
  }));
  const alone = offers.flatMap((offer) => quote(offer, { count: 1 }).deposit ?? []);
  const withRest = (part: number, total: Money): Money[] =>
    part > 0 ? [part, total.amount - part].map((amount) => ({ ...total, amount })) : [];
  return {
    quoted: [...alone, ...quotes.flatMap(({ total, deposit }) => [total, ...withRest(deposit?.amount ?? 0, total)])],
    fees: quotes.flatMap(({ offer, lines, total }) =>
      feesOf(termsOf(offer)).flatMap(({ share }) => withRest(shareOf(share, lines), total)),
    ),
    labelled: {
      child: offers.flatMap(({ price, childPrice = price, infantPrice = childPrice }) => [childPrice, infantPrice]),
      deposit: [...alone, ...quotes.flatMap(({ deposit }) => deposit ?? [])],
      single: offers.flatMap(({ extras = [] }) =>
        extras.flatMap(({ id, price }) => (id === SINGLE_SUPPLEMENT ? price : [])),
      ),
    },
    miscounted: quotes.flatMap(({ offer, total }) => {
      const asAdults = quote(offer, { ...partyFor(offer, { count: party.count }), extras: party.extras }).total;
      return asAdults.amount === total.amount ? [] : asAdults;
    }),
  };
}

export function sumsOfOrder(order: Order): Sums {
  const all = standingItems(order).map(({ offer, count, children }) => sumsOf([offer], { count, children }));
  const labelled = (label: Label): Money[] => all.flatMap((sums) => sums.labelled[label]);
  return {
    quoted: [order.total],
    fees: [],
    labelled: {
      child: labelled("child"),
      single: labelled("single"),
      deposit: [order.balance.dueNow, order.balance.paid, ...labelled("deposit")],
    },
    miscounted: [],
  };
}

const isSum = (money: Money, sum: Money, times = 1): boolean =>
  sum.currency === money.currency && isSameAmount(toMajor(money), toMajor(sum) * times);

/** The sums that a sentence may state, though no card lists them. */
export function sumsFor(sentence: string, all: Sums[]): Money[] {
  return all.flatMap(({ quoted, fees, miscounted }) => [
    ...quoted,
    ...(CHARGING.test(sentence) ? fees : []),
    ...(ALL_ADULTS.test(sentence) ? miscounted : []),
  ]);
}

export const isMiscounted = (money: Money, all: Sums[]): boolean =>
  all.some(({ miscounted }) => miscounted.some((sum) => isSum(money, sum)));

/** Whether a clause's one price is called something that it is not. `counts` are what a sum may be multiplied by. */
export function isMisnamed(money: Money, clause: string, all: Sums[], counts: number[]): boolean {
  const [label, other] = (Object.keys(LABELS) as Label[]).filter((name) => LABELS[name].test(clause));
  if (!label || other || all.every(({ quoted }) => quoted.length === 0) || MIXED.test(clause)) return false;
  const sums = all.flatMap(({ labelled }) => labelled[label]);
  return !sums.some((sum) => [1, ...counts].some((times) => isSum(money, sum, times)));
}
