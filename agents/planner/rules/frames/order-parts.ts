// The words that narrow a cancellation or a change to part of an order: a person, so many tickets, an extra, one leg.
import type { Args } from "@/lib/conversation/coordinator/args";
import { EN_COUNT, toNumber, ZH_COUNT } from "@/lib/conversation/language/numerals";
import type { Overlay } from "@/lib/conversation/language/overlay";
import { partyOf } from "@/lib/conversation/language/parties";
import { normalise } from "@/lib/platform/text/normalise";
import { addDays, dayOf } from "@/lib/platform/time";
import { type Order, type OrderItem, standingItems } from "@/lib/travel/booking/order";
import { isSoldByUnit } from "@/lib/travel/catalogue/quote";
import { mentions, type Sense, type Term, use } from "../../terms/term";
import type { Message } from "../../terms/terms";

const COUNT = `(?<count>${ZH_COUNT}|\\b(?:${EN_COUNT}|an?)\\b)`;
const ROOMS = "间房?|个房间|(?:hotel )?rooms?\\b";
const PLACES =
  "张票?|个?人的?票?|位|个(?:名额|位置|座位)?|份|辆|(?:tickets?|seats?|places?|spots?|people|persons?|cars?|us)\\b";
const OF = "(?:of (?:the |my |our )?(?:\\w+ (?=rooms|tickets|seats))?)?";
const HOW_MANY = new RegExp(
  `(?<keep>只[留要]|只需要|保留|留下?|keep (?:only |just )?|(?:only|just) (?:need|want) )?(?:其中|有|just |only )?(?<!第)${COUNT} ?${OF}(?:(?<rooms>${ROOMS})|${PLACES}|(?=(?:train|flight|plane|concert|adult|child)\\w* (?:ticket|seat)|adult|child|kid))`,
);
const CHILD =
  /(?:(?<age>\d{1,2})(?: ?周?岁的?|[ -]?(?:years?|yrs?)[ -]?old(?:'s)? ?))(?:孩子|小孩|儿子|女儿|那个|son|daughter|kid|child)?|孩子|小孩子?|小朋友|儿童票?|宝宝|婴儿票?|娃|儿子|女儿|\b(?:child(?:ren)?|kids?|son|daughter|baby|infant|little one)(?:'s|s')?(?: (?:ticket|fare|place|seat)s?)?(?![a-z])/;
const ADULT =
  /大人|成人票?|老婆|老公|爱人|媳妇|同事|朋友|我?[爸妈]{1,2}|\b(?:adults?|wife|husband|partner|friend|colleague|mum|mom|dad|mother|father)(?:'s)?\b/;
const DROPS_OUT =
  /(?:临时|突然)?(?:有事)?(?:不去了|去不了了?|来不了了?|不能去了?|不来了|不参加了|不要了|不住了|不需要了|去掉|减掉)|\b(?:(?:can't|cannot|can not|can no longer|won't) (?:come|go|make it|join(?: us)?|travel|be (?:coming|joining(?: us)?))|(?:is|are)(?:n't| not) (?:coming|going|joining(?: us)?)|(?:has |have )?(?:dropped|pulled) out|(?:don't|no longer) need|remove|drop|take off)\b(?: any ?more| after all)?/;
const THE_REST =
  /(?:其[他它余]的?|别的|剩下的)人?都?(?:不[变动退]|保留|照[常旧]|留着|还去)|\S{1,4}(?:留着|不[退动]|保留)(?=[,.。]|$)|\b(?:but |and )?(?:keep|leave|not) (?:the|my|our|everything) ?\w*(?: as (?:it is|they are))?/;
const FEWER_NIGHTS = new RegExp(
  `少住${COUNT}[晚天]|提前(?<days>${ZH_COUNT})天退房|(?<en>${EN_COUNT}|a) (?:night (?:less|fewer|shorter)|(?:less|fewer) nights?|days? earl(?:y|ier)(?<=check ?out.*))`,
);

const MORE_ROOMS = new RegExp(
  `(?:再|多)(?:加|要)${COUNT}间房?|加(?<zh>${ZH_COUNT})间房?|\\badd (?:another|(?<en>${EN_COUNT}|a)(?: more| extra)?) rooms?\\b`,
);

const signOf = ({ index, 0: words }: RegExpExecArray, kind: "cancel" | "change" | "filler"): Overlay<Sense> => ({
  start: index,
  end: index + words.length,
  senses: [{ kind }],
  isFirm: true,
});

const counted = (words = "1"): number => (/^an?$/.test(words) ? 1 : toNumber(words));

export interface PartSaid {
  args: Args;
  signs: Overlay<Sense>[];
}

/** The orders that a message may be about, the one last shown first. */
export function ordersAtHand({ screen, memory }: Message): Order[] {
  const isShown = ({ reference }: Order): number => Number(reference === memory.order?.reference);
  return screen.orders.toSorted((a, b) => isShown(b) - isShown(a));
}

/** Reads a message as canceling part of an order. `hasVerb`: it says "cancel" in so many words. */
export function partToCancel(message: Message, hasVerb: boolean): PartSaid | undefined {
  const [orders, choosing] = [ordersAtHand(message), message.memory.order?.choosing];
  const text = normalise(message.text);
  // With a hold open, who stays at home is a correction of its party.
  const isBooked = orders[0]?.status === "confirmed";
  const isShown = isBooked && Boolean(message.memory.order);
  const dropsOut = isBooked ? DROPS_OUT.exec(text) : null;
  if (orders.length === 0 || !(hasVerb || dropsOut || isShown)) return undefined;

  const rest = THE_REST.exec(text);
  const said = rest ? text.replace(rest[0], " ".repeat(rest[0].length)) : text;
  const names = orders
    .flatMap(({ travellers, lines }) => [...travellers, ...lines].flatMap(({ name }) => name ?? []))
    .flatMap((name) => {
      const found = findName(name, said);
      return found ? [{ name, found }] : [];
    });
  const [child, adult, many] = names[0] ? [] : [CHILD.exec(said), ADULT.exec(said), HOW_MANY.exec(said)];
  const who =
    [...new Set(names.map(({ name }) => name))].join(", ") ||
    (child ? (child.groups?.age ?? "child") : adult && "adult");
  // With no verb, the words may be about a new search, unless the order is what was last shown or is named.
  const isOfOrder = dropsOut
    ? isShown || names.length > 0 || /\b(?:my|our)\b|订的|订单/.test(text)
    : (choosing && who) || many?.groups?.keep;
  if (!hasVerb && !isOfOrder) return undefined;

  const kind = many?.groups?.rooms ? "hotel" : undefined;
  const isOne = (child ?? adult) && !/children|kids|adults|们|都/.test(said);
  const count = many ? counted(many.groups?.count) : isOne ? 1 : undefined;
  const has = orders
    .flatMap(standingItems)
    .find(({ offer }) => (kind ? offer.kind === kind : !isSoldByUnit(offer)))?.count;
  const number = many?.groups?.keep && count ? (has ?? 0) - count : count;
  if (number !== undefined && number < 1) return undefined;
  const spans = [rest, child, adult, many, ...names.map(({ found }) => found)].flatMap((found) =>
    found ? [found] : [],
  );
  const verb = dropsOut ?? (hasVerb ? undefined : spans.shift());
  return {
    args: { who: who || undefined, number, kind, lines: who && !hasVerb && !dropsOut ? choosing?.join() : undefined },
    signs: [...(verb ? [signOf(verb, "cancel")] : []), ...spans.map((found) => signOf(found, "filler"))],
  };
}

/** In full or, in Latin letters, by its first word. */
function findName(name: string, text: string): RegExpExecArray | null {
  const [first = "", ...others] = normalise(name)
    .replace(/[^\p{L}\p{N} ]/gu, ".")
    .split(" ");
  const isLatin = /^[a-z]{3}/.test(first);
  const tail = others.length > 0 ? `(?: ${others.join(" ")})?` : "";
  return first.length < 2
    ? null
    : new RegExp(isLatin ? `\\b${first}${tail}(?:'s)?\\b` : `${first}${tail}[和跟与的]?`).exec(text);
}

/** "One more night", 少住一晚, 再加一间房: the new last day or size of a stay that is booked. */
export function stayResized(message: Message): PartSaid | undefined {
  const text = normalise(message.text);
  const [fewer, rooms] = [FEWER_NIGHTS.exec(text), MORE_ROOMS.exec(text)];
  const more = message.tokens.find(({ value }) => value?.type === "duration" && value.isExtra);
  const said = fewer ?? rooms;
  const size = counted(Object.values(said?.groups ?? {}).find(Boolean));
  const nights = fewer ? -size : more?.value?.type === "duration" && more.value.count;
  const kind =
    more?.value?.type === "duration" && more.value.unit === "day" && /租|\bcar\b/i.test(message.text) ? "car" : "hotel";
  const isOfOrder = message.memory.order || /\b(?:my|our)\b|我们?订?的|订单|续/i.test(message.text);
  const orders = ordersAtHand(message);
  const stays = orders
    .filter(({ status }) => status === "confirmed")
    .flatMap((order) => standingItems(order).flatMap((item) => (item.offer.kind === kind ? [{ order, item }] : [])));
  const [stay] = stays;
  const span = said ? { start: said.index, end: said.index + said[0].length } : more;
  if (!span || !stay || !isOfOrder || orders[0]?.status === "held") return undefined;
  if (stays.filter(({ order }) => order === stay.order || !message.memory.order).length > 1) return undefined;
  const { offer, count } = stay.item;
  const change = nights ? { endDate: addDays(dayOf(offer.end), nights) } : { count: count + size };
  return {
    args: { reference: stay.order.reference, kind, ...change },
    signs: [{ start: span.start, end: span.end, senses: [{ kind: "rebook" }], isFirm: true }],
  };
}

/** "Make it three", 再加一个孩子: more people are a change, and fewer are a cancellation of some. */
export function partyChanged(terms: Term[], order: Order | undefined): Args | undefined {
  const [item, another] =
    order?.status === "confirmed" ? standingItems(order).filter(({ offer }) => !isSoldByUnit(offer)) : [];
  const said = terms.filter(({ value, refusedBy }) => value?.type === "party" && !refusedBy);
  const party =
    item &&
    partyOf(
      said.flatMap(({ value }) => value ?? []),
      { count: item.count, children: item.children ?? [] },
    );
  if (!item || !party || party.count === item.count || (another && party.count > item.count)) return undefined;
  said.forEach(use);
  if (party.count > item.count) return { action: "change", kind: item.offer.kind, ...party };
  const hasFewerChildren = (party.children?.length ?? 0) + item.count - party.count === (item.children?.length ?? 0);
  return { action: "cancel", number: item.count - party.count, who: hasFewerChildren ? "child" : undefined };
}

/** Of an order's two journeys of one kind, the one that "the way back" or "to Chengdu" names. */
export function legNamed(terms: Term[], { kind }: Args, message: Message): Args {
  const to = terms.find(({ place, role }) => place?.id && role === "destination");
  const legs = ordersAtHand(message)
    .flatMap(standingItems)
    .filter(({ offer }) => "from" in offer.details && offer.kind === (kind ?? offer.kind))
    .toSorted((a, b) => a.offer.start.localeCompare(b.offer.start));
  const endsThere = ({ offer }: OrderItem): boolean =>
    "to" in offer.details && offer.details.to.city.id === to?.place?.id;
  const [arriving, another] = legs.filter(endsThere);
  const leg = to
    ? !another && arriving
    : mentions(terms, "back")
      ? legs.at(-1)
      : mentions(terms, "outbound") && legs[0];
  if (!leg || legs.length < 2) return {};
  return { kind: leg.offer.kind, code: leg.offer.code, on: dayOf(leg.offer.start), city: undefined };
}
