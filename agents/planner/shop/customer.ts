// A shop has few products, so a customer's message is read for what it says of them, and any other words may go unread.
import type { Fact } from "@/agents/screen/facts";
import type { ShopFront } from "@/agents/situation/shop";
import type { Problem, Reading, Turn } from "@/agents/situation/situation";
import { departuresOf } from "@/lib/conversation/chat/screen";
import { type Brief, type BriefEdit, editBrief } from "@/lib/conversation/coordinator/brief";
import type { Step } from "@/lib/conversation/coordinator/step";
import type { Offer } from "@/lib/travel/catalogue/offer";
import { isReply } from "@/lib/travel/knowledge/api";
import { subjectsIn } from "@/lib/travel/knowledge/question";
import { placeById } from "@/lib/travel/places";
import { releaseOf } from "../hold";
import { partyEdit } from "../rules/bind/facts";
import { inOrder, stepOf } from "../rules/bind/steps";
import { SUPPOSES } from "../rules/frames/canceling";
import { DOUBTS_THE_PRICE } from "./asked";
import { anySays, type Clause } from "./clauses";
import { BOOKED_BEFORE, type Instruction, instructionIn, isOnlyWish } from "./orders";
import { ONE_MORE_ROOM } from "./party";
import { type Questions, questionsIn } from "./questions";
import { asking, readingOf } from "./reading";
import { among, hasPlaces, holdOf, inspecting, lookUp, OF_A_PARTY, ON_THE_CARD, searchFor, shownFor } from "./steps";
import { type Wanted, wantedIn } from "./wanted";

const CHANGES =
  /[改换挪]|不对|错了|算了|还是|\b(?:instead|actually|change|switch|swap|make (?:it|that)|move|sorry|rather)\b/;
const BESIDE_THE_HOLD = /另外再?[订报定]|再(?:帮我)?[订报定]|还[要想][订报定]|\b(?:also|as well|too$|separate)/;
const ECHOES = /呢$|^不[是对]|^我?是|\b(?:(?:what|how) about|the other|i meant?)\b|^(?:and|no)\b/;
const AGREES = /^(?:好的?|[是对]的?|行|可以|嗯+|yes|yeah|yep|sure|ok|okay)[啊呀]?$/;
const OF_A_HOLD: Fact[] = ["terms", "total", "deposit", "balance", "status"];
const MAX_COMPARED = 3;

/** All that was made of a message. */
interface Heard {
  clauses: Clause[];
  wanted: Wanted;
  asked: Questions;
  instruction?: Instruction;
  brief: Brief;
  search: Step;
  /** What is wanted, where the screen has it already. */
  shown: Offer[];
}

type Served = Pick<Reading, "steps"> & Partial<Reading>;

const isAsked = ({ facts, about, day }: Questions): boolean => facts.length + about.length > 0 || day !== undefined;
const isStated = ({ says: { kind: _, ...rest } }: Wanted): boolean => Object.values(rest).some(Boolean);

export async function readCustomer(clauses: Clause[], turn: Turn, shop: ShopFront): Promise<Reading | undefined> {
  const goods = await shop.goods();
  const wanted = wantedIn(clauses, goods, turn);
  const asked = askedAgain(await questionsIn(clauses, wanted, turn, shop), wanted, clauses, turn);
  const brief = editBrief(turn.brief, {
    ...partyEdit(wanted.party),
    ...stayTold(wanted, turn),
  });
  const problems = changesAnother(clauses, asked, turn) ? [{ kind: "booked-before", said: "" } satisfies Problem] : [];
  const instruction = problems.length > 0 ? undefined : instructionIn(clauses);
  const shown = wanted.says.limit ? [] : shownFor(wanted, turn);
  const heard = { clauses, wanted, asked, instruction, brief, search: searchFor(wanted, brief, goods, turn), shown };

  const served = (await holding(heard, turn, shop)) ?? (await showing(heard, turn, shop)) ?? { steps: [] };
  const { hold } = wanted.before;
  const release = instruction === "release" && hold ? [{ ...releaseOf(hold), id: "s1" }] : [];
  const reading = readingOf([release, served.steps, ...asked.written.map(({ query }) => [asking(query)])]);
  if (reading.steps.length + problems.length === 0) return instruction ? { ...reading, chat: "dismissal" } : undefined;
  const isKnown = ({ query, passage }: Questions["written"][number]): boolean =>
    passage !== undefined || subjectsIn(query).some(({ rank }) => rank === "topic" || rank === "field");
  // A first question that names nothing of the trade is not the shop's to answer.
  if (
    reading.steps.length === asked.written.length &&
    turn.screen.cards.length + problems.length === 0 &&
    !asked.written.some(isKnown)
  )
    return undefined;
  const isOnlyOurs =
    served.steps.length === 0 && asked.written.length > 0 && asked.written.every(({ passage }) => isReply(passage));
  const isNamed = wanted.says.goods && served.steps.length === 0 && shown.length === 1;
  return {
    ...reading,
    sure: clauses.length === 1 && isOnlyOurs,
    focus: isNamed ? shown.map(({ id }) => id) : undefined,
    ...served,
    steps: reading.steps,
    brief: anySays(clauses, SUPPOSES) || release.length > 0 ? turn.brief : brief,
    problems,
    isConsulted: true,
  };
}

/** Where and when a stay is, for the turns that search for none: "is the Langzhong one dog friendly? We come on Friday". */
function stayTold({ kind, goods: [good, other], says, around, date, endDate }: Wanted, { locale }: Turn): BriefEdit {
  const city = kind === "hotel" && says.goods && !other ? placeById(good?.cityId ?? "") : undefined;
  const days = around ? { date: around, endDate: null } : kind === "hotel" && says.days && { date, endDate };
  return { ...(city && { to: { id: city.id, name: city.name[locale] } }), ...days };
}

/** It would change or cancel a booking that this customer does not have here. */
function changesAnother(clauses: Clause[], { facts }: Questions, { screen, memory }: Turn): boolean {
  const isOfBooking =
    anySays(clauses, BOOKED_BEFORE) || (memory.canceling !== undefined && anySays(clauses, /不退了|帮我[改退]/));
  const changes =
    anySays(clauses, /[改换挪]|[想要我]退|取消|\b(?:change|move|switch|cancel|reschedule)\b/) ||
    facts.includes("status");
  return screen.orders.length === 0 && isOfBooking && changes;
}

/** "And the other one?" asks again what was last asked. */
function askedAgain(asked: Questions, wanted: Wanted, clauses: Clause[], { memory, today }: Turn): Questions {
  if (isAsked(asked) || asked.written.length > 0 || !memory.inspected || !anySays(clauses, ECHOES)) return asked;
  if (!isStated(wanted) || wanted.says.seeks || (wanted.says.kind && !wanted.before.offer)) return asked;
  const { facts = [], about, day } = memory.inspected as { facts?: Fact[]; about?: string; day?: number };
  const { goods, types, days } = wanted.says;
  if (!(goods || types || days) && !facts.some((fact) => OF_A_PARTY.includes(fact))) return asked;
  const on = memory.canceling && (anySays(clauses, /今天|现在|today|now/) ? today : memory.canceling.on);
  return { ...asked, facts, about: about ? [about] : [], day, on };
}

/** A hold that is ordered, or that corrects the one just shown. */
async function holding(heard: Heard, turn: Turn, shop: ShopFront): Promise<Served | undefined> {
  const { clauses, wanted, asked, instruction, brief, search, shown } = heard;
  const { says, before } = wanted;
  // 再加一间 of the same is one more in the hold, and of anything else a hold of its own.
  const addsRoom = before.hold !== undefined && anySays(clauses, ONE_MORE_ROOM);
  const isBeside = addsRoom
    ? !shown.some(({ id }) => id === before.hold?.items[0]?.offer.id)
    : anySays(clauses, BESIDE_THE_HOLD);
  const asks = clauses.some((clause) => clause.asks);
  const corrects =
    before.hold &&
    before.isPicked &&
    !instruction &&
    !asks &&
    !isBeside &&
    isStated(wanted) &&
    !says.seeks &&
    (anySays(clauses, CHANGES) || says.party || says.types || says.rooms);
  if (
    !(instruction === "hold" || corrects || (addsRoom && !asks && !instruction)) ||
    (instruction && isOnlyWish(clauses) && (asks || !before.offer))
  )
    return undefined;
  const offers = shown.length > 0 ? shown : await unseen(heard, shop);
  const isOne = offers.length === 1 || (wanted.types.length > 1 && wanted.types.every(({ count }) => count));
  if (offers.length === 0 || !isOne || !offers.every((offer) => hasPlaces(offer, brief, wanted))) return undefined;
  const steps = holdOf(offers, wanted, brief, turn, isBeside);
  const focus = offers.map(({ id }) => id);
  const beyond = { ...asked, facts: asked.facts.filter((fact) => !ON_THE_CARD.includes(fact)) };
  if (shown.length > 0) return { steps: inOrder(steps, inspecting(beyond, wanted, brief, focus)), focus };
  // The search comes first, so that its card shows the places as they were, and later questions have a row to ask about.
  const searched = inOrder([search], inOrder(steps, inspecting(beyond, wanted, brief)));
  return {
    steps: searched.map((step, at) => (at > 0 && step.after.length === 0 ? { ...step, after: ["s1"] } : step)),
    focus,
  };
}

/** What the customer has not seen is held only if the message and the talk before it leave one choice. */
async function unseen({ wanted, search, brief, clauses }: Heard, shop: ShopFront): Promise<Offer[]> {
  const { kind, goods, types, date, endDate, before, says } = wanted;
  const isFirstQuestion = !before.offer && clauses.some(({ asks }) => asks);
  if (goods.length !== 1 || search.missing.length > 0 || isFirstQuestion || (says.limit && !wanted.isCheapest))
    return [];
  const found = await lookUp(search, wanted, shop);
  if (kind === "tour") {
    const offers = among(found, wanted);
    const days = departuresOf(offers[0]).filter((one) => !date || (date <= one.date && one.date <= (endDate ?? date)));
    return days.length === 1 && brief.count ? offers : [];
  }
  const cheapest = found.toSorted((a, b) => a.price.amount - b.price.amount)[0];
  const usual = wanted.isCheapest || found.length === 1 ? cheapest : before.offer;
  return types.length > 0
    ? among(found, wanted)
    : usual
      ? among(found, { ...wanted, types: [{ name: usual.seatName }] })
      : [];
}

/** A search, or an answer from the listings on the screen. */
async function showing(heard: Heard, turn: Turn, shop: ShopFront): Promise<Served | undefined> {
  const { clauses, wanted, asked, instruction, brief, shown } = heard;
  const { says, before, kind } = wanted;
  // Beside a question on a rule, a party only sets the scene.
  const isScene =
    asked.written.length > 0 &&
    (clauses.some(({ asks }) => asks) || brief.count === turn.brief.count) &&
    !(says.days || says.seeks || says.limit || says.rooms || ((says.goods || says.types) && !before.offer));
  // With nothing held, a bare yes is told what it would cost, with a tap to book.
  const isAgreed = shown.length === 1 && !before.hold && clauses.every(({ plain }) => AGREES.test(plain));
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
  // A card keeps the rooms for a later hold, and tells more of what is asked for afresh.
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
  // A search leaves out a type of room that cannot take the party, which the customer has asked about by name.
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
