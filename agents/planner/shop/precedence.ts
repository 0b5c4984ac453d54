// Decides when the shop's own reading of a message replaces that of the general rules.
import { hasRides, type ShopFront } from "@/agents/situation/shop";
import type { Reading, Turn } from "@/agents/situation/situation";
import { inFocus } from "@/lib/conversation/chat/screen";
import type { OfferRef } from "@/lib/conversation/coordinator/args";
import type { Step } from "@/lib/conversation/coordinator/step";
import { SINGLE_SUPPLEMENT } from "@/lib/travel/catalogue/quote";
import { type Goods, MAX_KNOWN } from "@/lib/travel/goods";
import { skillsOf } from "../terms/term";
import { givesUp } from "./asked";
import { anySays, type Clause } from "./clauses";
import { kindOf } from "./kind";
import { ASKS_FOR_A_NOTE, BOOKED_BEFORE, instructionIn, OF_OTHERS } from "./orders";
import { isKind, isOfGoods } from "./unsold";

export const isHold = ({ skill, args }: Step): boolean => skill === "book" && Boolean(args.offers);

const outline = ({ skill, args }: Step): string =>
  JSON.stringify([skill, args.date, args.count, args.children, args.items, args.offers]);

export const agrees = (own: Reading, { sure, steps }: Reading): boolean =>
  sure && String(own.steps.map(outline)) === String(steps.map(outline));

/**
 * Whether the shop's reading replaces a hold that the rules planned. It does if it holds the same offer better,
 * releases the hold, finds no places, or finds only a question.
 */
export function overrules(own: Reading, { steps, sure, parts }: Reading, clauses: Clause[]): boolean {
  const offersOf = (some: Step[]): OfferRef[] => some.filter(isHold).flatMap(({ args }) => args.offers as OfferRef[]);
  const [[offer, other], [ours]] = [offersOf(steps), offersOf(own.steps)];
  if (offersOf(own.steps).length > 1 && !other) return true;
  if (other || offer?.extras?.some((id) => id !== SINGLE_SUPPLEMENT)) return false;
  // The rules know more ways to correct the party of a hold.
  if (ours) return ours.id === offer?.id ? steps.length === 1 || ours.takes !== 1 : !sure;
  const instruction = instructionIn(clauses);
  const isFull = own.steps.some(({ args }) => String(args.facts) === "total,departures");
  return (
    isFull ||
    instruction === "release" ||
    (!parts &&
      !instruction &&
      (steps.length === 1
        ? !sure && clauses.some(({ asks }) => asks)
        : offer?.takes !== 1 && anySays(clauses, OF_OTHERS)))
  );
}

export function actsOnOrders({ steps }: Reading, { screen }: Turn): boolean {
  const standing = screen.orders.filter(({ status }) => status !== "held");
  return steps.some(({ skill, args }) =>
    skill === "orders"
      ? standing.length > 0 ||
        (screen.orders.length > 0 && args.action !== undefined && args.action !== "change" && !steps.some(isHold))
      : Boolean(args.replaces) || (skill === "inspect" && standing.some(({ id }) => String(args.items).includes(id))),
  );
}

const ASKS_WHAT_WE_SELL = /你们|你家|\b(?:your|do you (?:have|run|sell|offer))\b/;
const BUYS = /[订买卖租查](?![了好东])|有没?有?.{0,6}[票车险]|\b(?:book|buy|sell|rent|hire|arrange|need|find)\b/;
const OF_NO_GOODS = ["exchange", "remember", "history", "clock"];
/** The only arguments that the shop's reading can set, so a sure search with any other is kept as it is. */
const KNOWN_ARGS = [
  "city",
  "query",
  "date",
  "endDate",
  "nights",
  "days",
  "count",
  "children",
  "rooms",
  "maxPrice",
  "sort",
];

const ASKS_FOR_A_PLAN = /安排|规划|\bplan\b/i;

/**
 * Whether a whole trip is asked of a shop that has the trains or flights to plan it with. A shop with tours of its own
 * offers those first, unless the message asks for a plan in so many words.
 */
export async function isTripToPlan({ steps, sure }: Reading, { text }: Turn, shop: ShopFront): Promise<boolean> {
  if (!sure || !steps.some(({ skill }) => skill === "itinerary" || skill === "explore")) return false;
  if (!hasRides(await shop.kinds())) return false;
  return (await shop.goods()).named.tour.length === 0 || ASKS_FOR_A_PLAN.test(text);
}

/** Whether the message appears to be about the shop's own tours, hotels or rules. */
export function isOfOwnGoods(
  { steps, sure, chat, problems }: Reading,
  clauses: Clause[],
  turn: Turn,
  goods: Goods,
): boolean {
  const { named, hasOthers } = goods;
  const count = Math.max(named.tour.length, named.hotel.length);
  const hasBadDay = problems.some(({ kind }) => kind.endsWith("-date"));
  if (count === 0 || clauses.length === 0 || hasBadDay || (sure && chat && chat !== "noted" && steps.length === 0))
    return false;
  const focus = inFocus(turn.screen).map(({ item }) => Object(item));
  // 机票包不包 and 刚下高铁 mention flights and trains without asking to buy any.
  const isBought = (id: string): boolean =>
    clauses.some(
      ({ plain, terms }) =>
        BUYS.test(plain) && terms.some((term) => skillsOf(term, "cue", "hint").some((skill) => skill.id === id)),
    );
  const isOther = ({ skill, args }: Step): boolean => {
    if (isOfGoods({ skill }) || skill === "book" || skill === "inspect")
      return skill === "route" && Boolean(args.from) && sure;
    if (skill === "watch") return true;
    if (skill === "weather")
      return (
        hasOthers ||
        (clauses.filter(({ asks }) => asks).length < 2 &&
          !clauses.some(givesUp) &&
          !anySays(clauses, /多少|价|how much/))
      );
    if (!isKind(skill) && skill !== "fares") return OF_NO_GOODS.includes(skill) && !anySays(clauses, ASKS_FOR_A_NOTE);
    return (
      hasOthers ||
      Boolean(args.from && args.to) ||
      isBought(skill) ||
      focus.some(({ kind }) => kind === skill) ||
      (focus.length === 0 && !steps.some(isOfGoods) && !clauses.some((clause) => kindOf(clause, goods)))
    );
  };
  if (
    steps.some(isOther) ||
    (steps.some(isHold) && focus.some(({ kind, source }) => source !== "operator" || !(kind in named)))
  )
    return false;
  const isLimited = steps.some(
    ({ skill, args }) => skill in named && Object.keys(args).some((name) => !KNOWN_ARGS.includes(name)),
  );
  const isAnswered = steps.some(({ skill, args }) => skill === "inspect" && !String(args.facts).includes("payment"));
  const isUnknown = count >= MAX_KNOWN && steps.some(({ args }) => args.query);
  const isWhole = isAnswered && (steps.length > 1 || clauses.length === 1) && !anySays(clauses, BOOKED_BEFORE);
  if (sure && (isLimited || isUnknown || isWhole)) return false;
  if (steps.length === 1 && steps[0]?.args.on && steps[0].args.items && clauses.length <= 2) return false;
  if (!hasOthers) return true;
  // When the sample or a provider sells too, the message must address the shop, or follow up on one of the shop's own
  // tours.
  const goesOn = focus.length > 0 && focus.every(({ kind, source }) => kind === "tour" && source === "operator");
  const isElsewhere = steps.some(({ skill, args }) => skill !== "inspect" && (args.city ?? args.to));
  return !isElsewhere && !isAnswered && (goesOn ? !sure : anySays(clauses, ASKS_WHAT_WE_SELL) && focus.length === 0);
}
