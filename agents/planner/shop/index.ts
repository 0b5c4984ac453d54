// The rules read every message alike. This fits their reading to what one shop sells and has written. See docs/search.md.
import type { ShopFront } from "@/agents/situation/shop";
import type { Reading, Turn } from "@/agents/situation/situation";
import { inFocus } from "@/lib/conversation/chat/screen";
import type { OfferRef } from "@/lib/conversation/coordinator/args";
import type { Step } from "@/lib/conversation/coordinator/step";
import { saysLargeParty } from "@/lib/conversation/language/words/staff";
import { normalise } from "@/lib/platform/text/normalise";
import { MAX_COUNT } from "@/lib/travel/booking/order";
import { SINGLE_SUPPLEMENT } from "@/lib/travel/catalogue/quote";
import { type Goods, MAX_KNOWN } from "@/lib/travel/goods";
import { isAsking, topicsIn } from "@/lib/travel/knowledge/question";
import { withAnswer } from "../rules/beside";
import { inOrder } from "../rules/bind/steps";
import { askedOfStaff } from "../rules/frames/enquiry";
import { skillsOf } from "../terms/term";
import { messageOf } from "../terms/terms";
import { givesUp } from "./asked";
import { anySays, type Clause, clausesIn } from "./clauses";
import { fromDocuments } from "./documents";
import { forStaff } from "./for-staff";
import { instructionIn } from "./orders";
import { asking, readingOf } from "./reading";
import { readAll } from "./tour-and-stay";
import { isKind, isOfGoods, withoutUnsold } from "./unsold";

/** A longer message is a letter, of which the rules make what they can. */
const MAX_LENGTH = 500;

const isHold = ({ skill, args }: Step): boolean => skill === "book" && Boolean(args.offers);

export async function fitToShop(reading: Reading, turn: Turn, shop: ShopFront): Promise<Reading> {
  const has = (id: string): boolean => turn.registry.skills.some((skill) => skill.id === id);
  if (!["knowledge", "tour", "hotel"].every(has)) return reading;
  const enquiry = reading.steps.find(({ skill }) => skill === "enquiry");
  const clauses = turn.text.length > MAX_LENGTH ? [] : clausesIn(turn);
  // After an enquiry, loose words are added to it. A question is still ours to try.
  const isAdded = enquiry !== undefined && !askedOfStaff(messageOf(turn.text, { ...turn, hasShop: true }));
  const isOpen = clauses.some(({ asks }) => asks)
    ? isAdded || enquiry?.args.action === "offer"
    : isAdded && enquiry.args.action === "offer";
  if (enquiry && !isOpen) {
    // Whoever asks how to complain is passed on, and is told what the terms say of it too.
    const asksHow = isAsking(turn.text) && topicsIn(turn.text).includes("complaint") && (await shop.ask(turn.text));
    return asksHow ? { ...reading, steps: inOrder(reading.steps, [asking(turn.text)]) } : reading;
  }
  const orders = reading.steps.some(isHold);
  if (actsOnOrders(reading, turn)) return withQuestion(reading, turn, shop);
  const forThem = orders || enquiry ? undefined : await forStaff(clauses, reading, turn, shop);
  if (forThem) return forThem;

  const isOwn = isOfOwnGoods(reading, clauses, turn, await shop.goods());
  const read = isOwn ? await readAll(clauses, turn, shop) : undefined;
  const own = read?.steps.every((step) => isInRange(step, turn)) ? read : undefined;
  if (orders && !(own && overrules(own, reading, clauses))) return withQuestion(reading, turn, shop);
  // A small company outing may join a tour as it is, so it is shown those before it is offered the staff.
  const isSmall = own?.steps.some(isOfGoods) && (own.brief?.count ?? Infinity) <= MAX_COUNT;
  if (own && enquiry?.args.action === "offer" && isSmall) return { ...own, steps: inOrder(own.steps, [enquiry]) };
  if (own && (!enquiry || enquiry.args.action === "send"))
    return withoutUnsold({ ...own, sure: own.sure || agrees(own, reading) }, turn, shop);
  if (enquiry && saysLargeParty(normalise(turn.text), turn.today)) return reading;
  // Words that say nothing of the shop's goods would only repeat the last search.
  const isStray = isOwn && !reading.sure && !enquiry && !reading.chat && turn.screen.cards.length > 0;
  return (
    (await fromDocuments(reading, turn, shop)) ??
    (isStray ? readingOf([], { chat: "unclear" }) : withoutUnsold(reading, turn, shop))
  );
}

/** The question beside an order is put to the shop too. */
async function withQuestion(reading: Reading, turn: Turn, shop: ShopFront): Promise<Reading> {
  if (!reading.parts) return reading;
  const { ordered, asked, question, after } = reading.parts;
  const answer = await fitToShop(asked, { ...turn, ...after, text: question }, shop);
  const answered = withAnswer(ordered, answer.steps.length > 0 ? answer : readingOf([[asking(question)]]));
  return { ...answered, isConsulted: answer.isConsulted };
}

/** A stay of 0 rooms, or a party of 500, is left to the rules. */
const isInRange = ({ skill, args }: Step, { registry }: Turn): boolean =>
  Object.entries(args).every(([name, value]) => registry.skill(skill).args[name]?.schema.safeParse(value).success);

const outline = ({ skill, args }: Step): string =>
  JSON.stringify([skill, args.date, args.count, args.children, args.items, args.offers]);

const agrees = (own: Reading, { sure, steps }: Reading): boolean =>
  sure && String(own.steps.map(outline)) === String(steps.map(outline));

/** The rules' hold stands, unless the shop's reading holds the same better, lets go, finds no room, or hears only a question. */
function overrules(own: Reading, { steps, sure, parts }: Reading, clauses: Clause[]): boolean {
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
    (!sure && !parts && !instruction && steps.length === 1 && clauses.some(({ asks }) => asks))
  );
}

function actsOnOrders({ steps }: Reading, { screen }: Turn): boolean {
  const standing = screen.orders.filter(({ status }) => status !== "held");
  return steps.some(({ skill, args }) =>
    skill === "orders"
      ? standing.length > 0 ||
        (screen.orders.length > 0 && args.action !== undefined && args.action !== "change" && !steps.some(isHold))
      : Boolean(args.replaces) || (skill === "inspect" && standing.some(({ id }) => String(args.items).includes(id))),
  );
}

const OF_THE_SHOP = /你们|你家|\b(?:your|do you (?:have|run|sell|offer))\b/;
const BUYS = /[订买卖租查](?![了好东])|有没?有?.{0,6}[票车险]|\b(?:book|buy|sell|rent|hire|arrange|need|find)\b/;
const OF_NO_GOODS = ["exchange", "remember", "history", "clock"];
/** The shop's reading takes no limit but these, so a sure search with any other stands. */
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

/** Whether the message is about the shop's own tours and hotels, or its rules, as far as anything says. */
function isOfOwnGoods(
  { steps, sure, chat, problems }: Reading,
  clauses: Clause[],
  turn: Turn,
  { named, hasOthers }: Goods,
): boolean {
  const count = Math.max(named.tour.length, named.hotel.length);
  const hasBadDay = problems.some(({ kind }) => kind.endsWith("-date"));
  if (count === 0 || clauses.length === 0 || hasBadDay || (sure && chat && chat !== "noted" && steps.length === 0))
    return false;
  const focus = inFocus(turn.screen).map(({ item }) => Object(item));
  // 机票包不包 and 刚下高铁 speak of other things, and ask for none.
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
    if (!isKind(skill) && skill !== "fares") return OF_NO_GOODS.includes(skill);
    return (
      hasOthers || Boolean(args.from && args.to) || isBought(skill) || (focus.length === 0 && !steps.some(isOfGoods))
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
  if (sure && (isLimited || isUnknown || (isAnswered && (steps.length > 1 || clauses.length === 1)))) return false;
  if (steps.length === 1 && steps[0]?.args.on && steps[0].args.items && clauses.length <= 2) return false;
  if (!hasOthers) return true;
  // Beside the sample or a provider, it must be asked of the shop, or go on from one of its own tours.
  const goesOn = focus.length > 0 && focus.every(({ kind, source }) => kind === "tour" && source === "operator");
  const isElsewhere = steps.some(({ skill, args }) => skill !== "inspect" && (args.city ?? args.to));
  return !isElsewhere && !isAnswered && (goesOn ? !sure : anySays(clauses, OF_THE_SHOP) && focus.length === 0);
}
