// Works out which day a question about the cancellation fee is about.
import type { Turn } from "@/agents/situation/situation";
import { SUPPOSES } from "@/lib/conversation/language/words/questions";
import { addDays, type Day, dayOf } from "@/lib/platform/time";
import type { Offer } from "@/lib/travel/catalogue/offer";
import { feesOf, termsOf } from "@/lib/travel/catalogue/terms";
import { dayOfCanceling } from "../rules/frames/canceling";
import { messageOf } from "../terms/terms";
import { anySays, type Clause } from "./clauses";
import { BOOKED_BEFORE } from "./orders";
import type { Wanted } from "./wanted";

const BY_WHEN = /最[晚迟]|哪天之前|几号之?前|什么时候之?前|\b(?:until when|by when|latest|last day|deadline)\b/;

/** The last day before the cancellation fee next rises. */
function lastDayOfFee(offer: Offer, { today }: Turn): Day | undefined {
  return feesOf(termsOf(offer))
    .map(({ hoursBefore }) => addDays(dayOf(offer.start), -Math.ceil(hoursBefore / 24)))
    .find((day) => day >= today);
}

/** The day on which the customer would cancel: the one named, or today for an existing booking. */
export function dayGivenUp(clauses: Clause[], { date, before: { offer } }: Wanted, turn: Turn): Day | undefined {
  if (offer && anySays(clauses, BY_WHEN)) return lastDayOfFee(offer, turn);
  const start = date ?? (offer && dayOf(offer.start));
  const message = messageOf(turn.text, turn);
  const tokens = message.tokens.filter(({ value, said }) => Object(value).first !== start && said !== "那天");
  const isNow =
    anySays(clauses, /现在|\bnow\b/) ||
    ((anySays(clauses, BOOKED_BEFORE) || anySays(clauses, /要扣多少/)) && !anySays(clauses, SUPPOSES));
  const day = dayOfCanceling({ ...message, tokens }, start) ?? (isNow ? turn.today : undefined);
  return day && day >= turn.today ? day : isNow ? turn.today : undefined;
}
