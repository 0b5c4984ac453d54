// What a customer is shown: a search, or an answer from the listings on the screen.
import type { Fact } from "@/agents/screen/facts";
import type { ShopFront } from "@/agents/situation/shop";
import type { Turn } from "@/agents/situation/situation";
import { toNumber } from "@/lib/conversation/language/numerals";
import { addDays, dayOf } from "@/lib/platform/time";
import { inOrder, stepOf } from "../rules/bind/steps";
import { DOUBTS_THE_PRICE } from "./asked";
import { anySays } from "./clauses";
import { type Heard, isAsked, isStated, type Served } from "./heard";
import { roomsIn } from "./names";
import { among, hasPlaces, inspecting, lookUp, ON_THE_CARD, searchFor } from "./steps";

const AGREES = /^(?:好的?|[是对]的?|行|可以|嗯+|yes|yeah|yep|sure|ok|okay)[啊呀]?$/;
const OF_A_HOLD: Fact[] = ["terms", "total", "deposit", "balance", "status"];
const MAX_COMPARED = 3;

export async function showing(heard: Heard, turn: Turn, shop: ShopFront): Promise<Served | undefined> {
  const { clauses, wanted, asked, instruction, brief, shown } = heard;
  const { says, before, kind } = wanted;
  const parts = await splitStay(heard, turn, shop);
  if (parts) return parts;
  // Beside a question about a rule, a party is only background and starts no search.
  const isScene =
    asked.written.length > 0 &&
    (clauses.some(({ asks }) => asks) || brief.count === turn.brief.count) &&
    !(says.days || says.seeks || says.limit || says.rooms || ((says.goods || says.types) && !before.offer));
  // With nothing held, a bare yes is answered with the total and a button to book.
  const isAgreed =
    shown.length === 1 && !before.hold && clauses.length > 0 && clauses.every(({ plain }) => AGREES.test(plain));
  const isNewKind =
    says.kind && !before.offer && clauses.some((clause) => clause.asks || /[想要订]|need|want/.test(clause.plain));
  const isWanted =
    instruction === "hold" ||
    (instruction !== "release" || says.seeks ? isStated(wanted) || isNewKind || isAgreed : false);
  if (
    !isAsked(asked) &&
    (!isWanted || (isScene && instruction !== "hold") || (instruction === "wait" && !says.days && !says.seeks))
  )
    return undefined;

  const isOnCard = asked.about.length === 0 && !asked.day && asked.facts.every((fact) => ON_THE_CARD.includes(fact));
  if (wanted.types.length > 1 && wanted.types.every(({ count }) => count) && isOnCard) return adding(heard, shop);
  // Some requests search again even if the offer is on the screen: the new card stores the number of rooms for a later
  // hold, and shows more.
  const isAfresh = isOnCard && !anySays(clauses, DOUBTS_THE_PRICE) && (says.seeks || (kind === "hotel" && says.days));
  if (
    shown.length === 0 ||
    (wanted.types.length < 2 && (isAfresh || (says.rooms && wanted.rooms !== before.search?.rooms)))
  )
    return searching(heard, isOnCard, turn, shop);

  const isOfHold =
    before.hold &&
    before.isPicked &&
    !isStated(wanted) &&
    asked.about.length === 0 &&
    asked.facts.every((fact) => OF_A_HOLD.includes(fact));
  const ids = isOfHold && before.hold ? [before.hold.id] : shown.slice(0, MAX_COMPARED).map(({ id }) => id);
  const usual: Fact[] = brief.count ? ["total"] : ["price", "left"];
  const isShort =
    kind === "tour" && shown.length === 1 && isOnCard && !shown.every((offer) => hasPlaces(offer, brief, wanted));
  const facts: Fact[] = isShort ? ["total", "departures"] : isAsked(asked) ? asked.facts : usual;
  const priced: Fact[] = facts.join() === "left" && isStated(wanted) ? [...usual, "left"] : facts;
  return { steps: inspecting({ ...asked, facts: priced }, wanted, brief, ids) };
}

const PART_OF_A_STAY = /(前|头|第|后|最后)([一两二三四\d])[晚天]|\b(first|last) (?:(\w+) nights|night)/;

/** 前两晚住海景，后两晚换套房: a search for each part of the stay that was shown, and their total. */
async function splitStay({ clauses, wanted, brief }: Heard, turn: Turn, shop: ShopFront): Promise<Served | undefined> {
  const { offer } = wanted.before;
  const goods = await shop.goods();
  const names = wanted.goods.flatMap(({ rates }) => rates.flatMap(({ name }) => name?.[turn.locale] ?? []));
  const parts = clauses
    .flatMap(({ plain }) => plain.split(/ and |(?<=[房景床])(?=后|最后)/))
    .flatMap((plain) => {
      const [, end, count = "1"] = PART_OF_A_STAY.exec(plain)?.filter(Boolean) ?? [];
      const [name, other] = roomsIn(plain, [...new Set(names)]);
      return end && name && !other ? { name, nights: toNumber(count), isLast: /后|last/.test(end) } : [];
    });
  if (offer?.kind !== "hotel" || parts.length !== 2) return undefined;
  const [first, last] = [dayOf(offer.start), dayOf(offer.end)];
  const searches = parts.map(({ name, nights, isLast }) => {
    const [date, endDate] = isLast ? [addDays(last, -nights), last] : [first, addDays(first, nights)];
    return [searchFor({ ...wanted, types: [{ name }], date, endDate }, brief, goods, turn)];
  });
  const total = { ...stepOf("inspect", { facts: ["total"], rooms: wanted.rooms }), id: "s3", after: ["s1", "s2"] };
  return { steps: [...searches.reduce(inOrder), total] };
}

/** The total of several types of room. An id is given once for each room of its type. */
async function adding({ wanted, search, shown }: Heard, shop: ShopFront): Promise<Served> {
  const offers =
    shown.length > 0 || search.missing.length > 0 ? shown : among(await lookUp(search, wanted, shop), wanted);
  const items = offers.flatMap(({ id }, at): string[] => Array(wanted.types[at]?.count).fill(id));
  const total = stepOf("inspect", { items, facts: ["total"], rooms: items.length });
  if (shown.length > 0) return { steps: [total] };
  return { steps: items.length > 0 ? [search, { ...total, id: "s2", after: ["s1"] }] : [search] };
}

async function searching(
  { clauses, wanted, asked, brief, search }: Heard,
  isOnCard: boolean,
  turn: Turn,
  shop: ShopFront,
): Promise<Served> {
  const { kind, says, types } = wanted;
  const isAll = kind === "tour" && Object.keys(search.args).every((name) => name === "count" || name === "children");
  if (isAll && isOnCard && wanted.goods.length !== 2)
    return {
      steps: [stepOf("tour", {})],
      chat: says.kind || says.party ? "tours" : "goods",
      sure: clauses.length === 1 && says.seeks && !says.party,
    };
  if (search.missing.length > 0) return { steps: asked.written.length > 0 && !wanted.around ? [] : [search] };
  if (kind === "tour" && wanted.goods.length === 2 && search.args.days === undefined && asked.facts.length > 0) {
    const goods = await shop.goods();
    const each = wanted.goods.map((good) => [searchFor({ ...wanted, goods: [good] }, brief, goods, turn)]);
    const compared = inspecting(asked, wanted, brief).map((step) => ({ ...step, id: "s3", after: ["s1", "s2"] }));
    return { steps: [...each.reduce(inOrder), ...compared] };
  }
  // A search would leave out a type of room that is too small for the party. If the customer named that type, it is
  // shown with its capacity.
  const [room] =
    types.length === 1 && (brief.count ?? 1) > 2 && !wanted.rooms
      ? among(await lookUp(search, wanted, shop), wanted)
      : [];
  const isShort = room !== undefined && !hasPlaces(room, brief, wanted);
  const { count: _, children: __, ...forAnyone } = search.args;
  const facts: Fact[] = isShort ? ["capacity", "left"] : asked.facts.filter((fact) => !ON_THE_CARD.includes(fact));
  const isCompared = wanted.goods.length > 1 && facts.length === 0 && asked.facts.length > 0;
  const beyond = inspecting(
    { ...asked, facts: isCompared ? asked.facts : types.length > 1 ? ["fares"] : facts },
    wanted,
    brief,
  );
  return {
    steps: [
      isShort ? { ...search, args: forAnyone } : search,
      ...beyond.map((step) => ({ ...step, id: "s2", after: ["s1"] })),
    ],
  };
}
