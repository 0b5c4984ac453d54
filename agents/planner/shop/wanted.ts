// What a customer wants of a shop: which product, when and for whom. What the message leaves unsaid stays as it was.
import type { Turn } from "@/agents/situation/situation";
import { findShown } from "@/lib/conversation/chat/screen";
import { type Party, roomsFor } from "@/lib/conversation/language/parties";
import type { Money } from "@/lib/platform/money";
import { addDays, dayOf, daysBetween } from "@/lib/platform/time";
import type { Good, GoodKind, Goods } from "@/lib/travel/goods";
import { subjectsIn } from "@/lib/travel/knowledge/question";
import type { Place } from "@/lib/travel/places/place";
import { isDate, mentions, type Term } from "../terms/term";
import { asksOfAChild, givesUp, OF_A_FEE, rulesIn } from "./asked";
import { anySays, type Clause, clausesIn, termsOfAll } from "./clauses";
import { type Days, stayIn, windowIn } from "./days";
import { ASKS_FOR_OTHERS, kindOf, seeks } from "./kind";
import { isOrder, isWaiting } from "./orders";
import { partyIn, roomCountIn } from "./party";
import { isCalled, productsIn, type RoomsWanted, roomsWanted } from "./product";
import { kindSoFar, type SoFar, soFar } from "./so-far";

export interface Wanted extends Days {
  kind: GoodKind;
  before: SoFar;
  /** The products that are meant. Empty while any will do. */
  goods: Good[];
  /** The place that is asked for, when no single product is known to be there. */
  place?: Place;
  /** Empty while any type of room will do. */
  types: RoomsWanted[];
  rooms?: number;
  party?: Party;
  maxPrice?: Money;
  isCheapest: boolean;
  /** Which parts this message itself has said, as opposed to earlier ones. `seeks` means that it asks what there is. */
  says: Record<"kind" | "goods" | "types" | "days" | "party" | "rooms" | "limit" | "seeks", boolean>;
}

const CHEAPEST = /最便宜|便宜(?:点|些|一点)?的|\bcheape(?:st|r (?:one|room|tour|option))|anything cheaper/;
const LIMITS = /预算|以[内下]|不超|最多|之内|\b(?:budget|under|below|max|less than|up to)\b/;
/** Wordings in which a day is not the trip's: 明天上班吗, "can I pay on Friday?". */
const OF_ANOTHER_DAY =
  /上班|营业|开门|付|交[定订尾钱]|转账|打款|联系|回复|答复|生日|快乐|满.{1,3}岁|\b(?:open|pay|paid|call|email|birthday|happy|turn(?:s|ed))\b/;

const AFTER_THE_TOUR = /(?:团|行程)(?:结束|完)|玩完|\bafter (?:the tour|it ends|it finishes|that)\b/;

/** Whether the clause says what is wanted, and does not only ask about a rule. */
const isOfGoods = (clause: Clause): boolean =>
  rulesIn(clause).length === 0 || isOrder(clause) || !clause.asks || seeks(clause) || clause.terms.some(isDate);

/** A message, with the kind of product that it is about. */
interface Talk {
  /** The clauses, without any that only say that the customer will think it over. */
  clauses: Clause[];
  /** The clauses that say what is wanted. */
  request: Clause[];
  kind: GoodKind;
  /** The message itself names the kind. */
  saysKind: boolean;
  /** No product has been spoken of before. */
  isFirst: boolean;
  /** The shop's products of that kind. */
  sold: Good[];
  before: SoFar;
  /** The message asks what there is. */
  isSeeking: boolean;
  /** The message asks what else there is. */
  wantsOthers: boolean;
  turn: Turn;
}

export function wantedIn(all: Clause[], shop: Goods, turn: Turn): Wanted {
  const talk = talkOf(all, shop, turn);
  const { request, kind, before } = talk;
  const { goods, place, days, saysGoods } = goodsAndDays(talk);
  const people = partyIn(
    request.filter((clause) => !asksOfAChild(clause) && !/别的|别家|elsewhere/.test(clause.plain)),
    kind === "tour",
    turn,
  );
  // In a hotel, those who sleep alone take rooms, and pay no tour's supplement.
  const party = people && kind === "hotel" ? { ...people, singles: undefined } : people;
  const maxPrice = limitIn(request, kind, party?.count ?? turn.brief.count);
  const isCheapest = anySays(request, CHEAPEST);

  const { said, earlier } =
    kind === "hotel" ? roomsOf(talk, goods, people, days) : { said: NO_ROOMS, earlier: NO_ROOMS };
  const keepsTypes = said.types.length === 0 && !isCheapest && !talk.wantsOthers;
  const isOtherParty = party && turn.brief.count && party.count !== turn.brief.count;
  const keepsRooms = !isOtherParty && said.types.length < 2;
  return {
    kind,
    before,
    goods,
    place,
    ...(days ?? daysKept(talk, goods)),
    types: keepsTypes ? earlier.types : said.types,
    rooms: said.rooms ?? (keepsRooms ? earlier.rooms : undefined),
    party,
    maxPrice,
    isCheapest,
    says: {
      kind: talk.saysKind,
      goods: saysGoods,
      types: said.types.length > 0,
      days: days !== undefined,
      party: party !== undefined,
      rooms: said.rooms !== undefined,
      limit: maxPrice !== undefined || isCheapest,
      seeks: talk.isSeeking,
    },
  };
}

/** Decides whether a message is about tours or rooms: as it says, as the conversation has been, or as the shop sells. */
function talkOf(all: Clause[], shop: Goods, turn: Turn): Talk {
  const clauses = all.filter((clause) => !isWaiting(clause));
  const request = clauses.filter(isOfGoods);
  const current = kindSoFar(turn);
  const kindIn = (some: Clause[]): GoodKind | undefined =>
    some.map((clause) => kindOf(clause, shop, current)).findLast(Boolean);
  const saidKind = kindIn(request);
  // A question such as 客栈几点入住 shows no product, but still tells which kind the next message is about.
  const lastAsked = (): Clause[] => clausesIn({ ...turn, text: `${turn.memory.steps.at(-1)?.args.query ?? ""}` });
  const usualKind = current ?? kindIn(clauses) ?? kindIn(lastAsked());
  const kind = saidKind ?? (usualKind === "hotel" || shop.named.tour.length === 0 ? "hotel" : "tour");
  return {
    clauses,
    request,
    kind,
    saysKind: saidKind !== undefined,
    isFirst: !current,
    sold: shop.named[kind],
    before: soFar(kind, turn),
    isSeeking: request.some(seeks),
    wantsOthers: anySays(request, ASKS_FOR_OTHERS) && !anySays(request, /日期|时间|团期|dates/),
    turn,
  };
}

/** The products or the place that are meant, and any days that the message gives. A day may tell which tour is meant. */
function goodsAndDays(talk: Talk): Pick<Wanted, "goods" | "place"> & { days?: Days; saysGoods: boolean } {
  const { clauses, kind, sold, before, turn } = talk;
  const naming = clauses.filter(
    (clause) => isOfGoods(clause) || kind === "hotel" || /那[个条]|\bthe .+ (?:one|tour|trip)\b/.test(clause.plain),
  );
  const { named, place } = productsIn(naming, kind, sold, before);
  const saysGoods = named.length > 0 || place !== undefined;
  const isAnew = saysGoods || (talk.isSeeking && kind === "tour");
  // An unrelated question such as 今天股票怎么样 has a day, which must not become the trip's.
  const isUnrelated =
    talk.isFirst &&
    !talk.saysKind &&
    !isAnew &&
    clauses.some(({ asks, said }) => asks && subjectsIn(said).some(({ rank }) => rank === "word"));
  const days = daysIn(isUnrelated ? [] : clauses, kind, named.length > 0 ? named : sold, before, turn);
  const meant = goodsMeant(named, place, isAnew, sold, before, kind === "tour" ? days : undefined);
  // A guest house that was only asked about has no card yet, so it is found by the brief's city.
  const isByCity = kind === "hotel" && meant.length === 0 && !place;
  const goods = isByCity ? sold.filter(({ cityId }) => cityId === turn.brief.to?.id) : meant;
  const searched = isAnew ? undefined : (before.search?.city as Place | undefined);
  return { goods, place: goods.length > 0 ? undefined : (place ?? searched), days, saysGoods };
}

/** The days for a message that gives none. */
function daysKept({ kind, sold, before, isFirst, isSeeking, wantsOthers, turn }: Talk, goods: Good[]): Days {
  if (kind === "hotel")
    return isFirst && !before.search ? { date: turn.brief.date, endDate: turn.brief.endDate } : daysSoFar(kind, before);
  const isSameTour = goods.some((good) => isCalled(good, before.offer?.title));
  const earlier = daysSoFar(kind, { ...before, isPicked: before.isPicked && isSameTour });
  // The earlier days are dropped for tours that do not leave on them, and for "what else?".
  const leaves = (tours: Good[]): boolean => tours.some((good) => leavesOn(good, earlier));
  const isDropped = wantsOthers || (isSeeking && !earlier.endDate) || !leaves(goods.length > 0 ? goods : sold);
  return isDropped ? {} : earlier;
}

type Rooms = Pick<Wanted, "types" | "rooms">;
const NO_ROOMS: Rooms = { types: [] };

/** The types and the number of rooms, as the message gives them and as they were before it. */
function roomsOf(talk: Talk, goods: Good[], people?: Party, days?: Days): { said: Rooms; earlier: Rooms } {
  const { clauses, request, sold, before, turn } = talk;
  const rates = (goods.length > 0 ? goods : sold).flatMap((good) => good.rates);
  const names = new Set(rates.flatMap(({ name }) => name?.[turn.locale] ?? []));
  const types = roomsWanted(clauses, [...names], before);
  const earlier = roomsSoFar(before, names, turn);
  // With several types, each has its own number.
  if ((types.length > 0 ? types : earlier.types).length > 1) return { said: { types }, earlier };
  // "One more room" adds to the earlier rooms only for the same stay.
  const isSameStay = !days && types.every(({ name }) => name === before.offer?.seatName);
  const rooms = roomCountIn(request, isSameStay ? (earlier.rooms ?? 1) : 0) ?? roomsFor(people);
  return { said: { types, rooms }, earlier };
}

const leavesOn = ({ rates }: Good, { date, endDate = date }: Days): boolean =>
  !date || !endDate || rates.some(({ first, last }) => first <= endDate && date <= last);

/** The products that are meant. The one in focus stays until another is named, or a day on which only others leave. */
function goodsMeant(
  named: Good[],
  place: Place | undefined,
  isAnew: boolean,
  all: Good[],
  before: SoFar,
  leaving?: Days,
): Good[] {
  const { offer, isPicked, rows } = before;
  if (place) return [];
  const kept = !isAnew && (isPicked || rows.length === 1) ? all.filter((good) => isCalled(good, offer?.title)) : [];
  const meant = named.length > 0 ? named : all.length === 1 ? all : kept;
  if (!leaving?.date || named.length === 1) return meant;
  const [own, any] = [meant, all].map((goods) => goods.filter((good) => leavesOn(good, leaving))) as [Good[], Good[]];
  if (own.length > 0) return own;
  return named.length > 0 || any.length === 0 ? meant : any.length === 1 ? any : [];
}

function daysSoFar(kind: GoodKind, { search = {}, offer, isPicked }: SoFar): Days {
  if (offer && isPicked) return { date: dayOf(offer.start), ...(kind === "hotel" && { endDate: dayOf(offer.end) }) };
  return { date: search.date, endDate: search.endDate, nights: search.nights } as Days;
}

function roomsSoFar(
  { search = {}, offer, isPicked, hold }: SoFar,
  names: Set<string>,
  { memory, screen }: Turn,
): Rooms {
  const { items = [], rooms } = (memory.inspected ?? {}) as { items?: string[]; rooms?: number };
  const each = items.length === rooms ? items.map((id): string => Object(findShown(screen, id)?.item).seatName) : [];
  if (new Set(each).size > 1)
    return { types: [...new Set(each)].map((name) => ({ name, count: each.filter((one) => one === name).length })) };
  const held = isPicked && hold?.items.some((item) => item.offer.id === offer?.id) ? hold.items : [];
  if (held.length > 1) return { types: held.map(({ offer, count }) => ({ name: offer.seatName, count })) };
  const name = [...names].find((one) => (isPicked ? one === offer?.seatName : `${search.query}`.endsWith(one)));
  return { types: name ? [{ name }] : [], rooms: held[0]?.count ?? (search.rooms as number | undefined) };
}

/**
 * The days that the message sets for the trip, leaving out past days, days of canceling or paying, and days within the
 * tour.
 */
function daysIn(clauses: Clause[], kind: GoodKind, goods: Good[], before: SoFar, turn: Turn): Days | undefined {
  const { today, brief } = turn;
  const { offer } = before;
  const departures = goods.flatMap(({ rates }) => rates.flatMap(({ first, last }) => (first === last ? first : [])));
  const isOfFee =
    clauses.some(givesUp) && clauses.some((clause) => clause.asks && (givesUp(clause) || OF_A_FEE.test(clause.plain)));
  const dated = clauses.flatMap((clause): Clause | [] => {
    if (
      OF_ANOTHER_DAY.test(clause.plain) &&
      !mentions(clause.terms, "cue", "hint") &&
      !/那[期个]|的团/.test(clause.plain)
    )
      return [];
    const isAside = offer ? isOfFee : isOfFee && givesUp(clause);
    const isOwn = ({ value, said }: Term): boolean => {
      // The 6日 of a tour's name is its length.
      if (/^.{1,2}日$/.test(said) && goods.some(({ title }) => title.zh.includes(said))) return false;
      if (value?.type !== "date") return !isAside;
      const isOnTour =
        kind === "tour" && offer && !value.last && dayOf(offer.start) < value.first && value.first <= dayOf(offer.end);
      return departures.includes(value.first) || !(isAside || isOnTour || value.first < today);
    };
    return { ...clause, terms: clause.terms.filter(isOwn) };
  });
  const known = daysSoFar(kind, before);
  const tour = kind === "hotel" && anySays(clauses, AFTER_THE_TOUR) ? soFar("tour", turn).offer : undefined;
  if (tour) {
    const lengths = dated.map((clause) => ({ ...clause, terms: clause.terms.filter((term) => !isDate(term)) }));
    const nights = known.date && known.endDate ? daysBetween(known.date, known.endDate) : 1;
    const stay = { date: dayOf(tour.end), endDate: addDays(dayOf(tour.end), nights) };
    return stayIn(lengths, stay) ?? stay;
  }
  return kind === "hotel" ? stayIn(dated, { ...known, around: brief.date }) : windowIn(dated, known, departures, today);
}

/** The highest price for a night, or for one person on a tour. A price that is only mentioned is no limit. */
function limitIn(clauses: Clause[], kind: GoodKind, people = 1): Money | undefined {
  const limits = clauses.filter(({ plain }) => LIMITS.test(plain));
  const price = termsOfAll(limits).find(({ value }) => value?.type === "price")?.value;
  if (price?.type !== "price" || !price.max) return undefined;
  const isForAll = kind === "tour" && price.per !== "person" && anySays(limits, /总|一共|total|all/);
  return isForAll ? { ...price.max, amount: Math.round(price.max.amount / people) } : price.max;
}
