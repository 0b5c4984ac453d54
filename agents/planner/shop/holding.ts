// The holds that a customer's message makes, corrects or lets go. None is made unless the message leaves one choice.
import type { ShopFront } from "@/agents/situation/shop";
import type { Turn } from "@/agents/situation/situation";
import { departuresOf } from "@/lib/conversation/chat/screen";
import type { Step } from "@/lib/conversation/coordinator/step";
import type { Order } from "@/lib/travel/booking/order";
import type { Offer } from "@/lib/travel/catalogue/offer";
import { releaseOf } from "../hold";
import { inOrder, stepOf } from "../rules/bind/steps";
import { isUnknown } from "../terms/term";
import { anySays, type Clause, termsOfAll } from "./clauses";
import { type Heard, isStated, type Served } from "./heard";
import { namedIn, namesARoom } from "./names";
import { isOnlyWish, isSupposed, isUnmeant, OF_OTHERS } from "./orders";
import { ONE_MORE_ROOM, roomCountIn } from "./party";
import { among, hasPlaces, holdOf, inspecting, lookUp, ON_THE_CARD } from "./steps";

const CHANGES =
  /(?<![不别][要用想]?)[改换挪]|不对|错了|[记说看]错|还是[^坐开走]{1,10}吧|\b(?:instead|actually|change|switch|swap|make (?:it|that)|move|sorry|rather|then$)\b/;
const BESIDE_THE_HOLD =
  /另外再?[订报定]|再(?:帮我)?[订报定]|还[要想][订报定]|也(?:要(?![来去跟住]|一起)|保?留)|[那的间个]保?留着|\b(?:also|as well|too$|separate|keep)/;

/**
 * Whether the message corrects the open hold: each clause with a new day, party or room calls it a change, or says
 * nothing else.
 */
function corrects({ clauses, wanted }: Heard): boolean {
  const { before, says, goods } = wanted;
  if (
    !before.hold ||
    !(before.isPicked || anySays(clauses, /订单.{0,2}[改换]/)) ||
    says.seeks ||
    clauses.some(({ asks }) => asks)
  )
    return false;
  const telling = clauses.filter(
    (clause) =>
      clause.terms.some(({ value }) => value && value.type !== "time" && value.type !== "number") ||
      namesARoom(clause) ||
      roomCountIn([clause]) !== undefined ||
      (says.goods && namedIn(clause, goods).length > 0),
  );
  const isBare = ({ terms }: Clause): boolean =>
    !terms.some((term) => term.place) && terms.filter(isUnknown).length <= 2;
  const isMeant = (clause: Clause): boolean =>
    !/[不别][要用想]?[改换]|\b(?:don'?t|not) (?:change|move)/.test(clause.plain) &&
    !isUnmeant(clause) &&
    !isSupposed(clauses, clauses.indexOf(clause)) &&
    (CHANGES.test(clause.plain) || (isBare(clause) && !OF_OTHERS.test(clause.plain)));
  // A clause may only give the reason for the change, as the first does in 朋友也要来，改成两间.
  const isReason = (clause: Clause, at: number): boolean =>
    at < telling.length - 1 &&
    !isUnmeant(clause) &&
    clause.terms.some(({ value }) => value?.type === "party" && value.change);
  const isChange = anySays(clauses, CHANGES) || (!says.days && (says.party || says.types || says.rooms));
  return (
    isStated(wanted) &&
    isChange &&
    telling.length > 0 &&
    telling.every((clause, at) => isMeant(clause) || isReason(clause, at))
  );
}

/** The steps for a hold that the message orders, or for a correction of the hold just shown. */
export async function holding(heard: Heard, turn: Turn, shop: ShopFront): Promise<Served | undefined> {
  const { clauses, wanted, asked, instruction, brief, search, shown } = heard;
  const { before, types } = wanted;
  const asks = clauses.some((clause) => clause.asks);
  const more = before.hold && clauses.find(({ plain }) => ONE_MORE_ROOM.test(plain));
  const addsRoom = more && !asks && !isUnmeant(more) && !isSupposed(clauses, clauses.indexOf(more));
  // 再加一间 adds a room to the hold if it is of the same type, and makes a second hold otherwise.
  const isBeside = more
    ? !shown.some(({ id }) => id === before.hold?.items[0]?.offer.id)
    : anySays(clauses, BESIDE_THE_HOLD);
  const isOrdered = instruction
    ? instruction === "hold" && !(isOnlyWish(clauses) && (asks || !before.offer))
    : addsRoom || (!more && !isBeside && corrects(heard));
  const hasPastDay = termsOfAll(clauses).some(({ value }) => value?.type === "date" && value.first < turn.today);
  if (!isOrdered || hasPastDay) return undefined;

  const offers = shown.length > 0 ? shown : await unseen(heard, shop);
  const isOneChoice =
    offers.length === 1 || (offers.length > 1 && types.length > 1 && types.every(({ count }) => count));
  if (!isOneChoice || !offers.every((offer) => hasPlaces(offer, brief, wanted))) return undefined;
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

/**
 * The offers to hold when the customer has not seen them. There are none unless the conversation has settled every
 * detail.
 */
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
  if (types.length > 0) return among(found, wanted);
  const [cheapest] = found.toSorted((a, b) => a.price.amount - b.price.amount);
  const usual = wanted.isCheapest || found.length === 1 ? cheapest : before.offer;
  return usual ? among(found, { ...wanted, types: [{ name: usual.seatName }] }) : [];
}

/**
 * The step that releases a hold. With several, it must be the one named or just shown; otherwise all are listed, each
 * with its button.
 */
export function releasing({ wanted, instruction }: Heard, { screen, memory }: Turn): Step[] {
  const holds = screen.orders.filter(({ status }) => status === "held");
  if (instruction !== "release" || holds.length === 0) return [];
  const { says } = wanted;
  const fits = ({ kind, start, seatName }: Offer): boolean =>
    kind === wanted.kind &&
    (!says.days || start.startsWith(`${wanted.date}`)) &&
    (!says.types || wanted.types.some(({ name }) => name === seatName));
  const isNamed = says.days || says.types || says.goods || says.kind;
  const isMeant = ({ items, reference }: Order): boolean =>
    isNamed ? items.some(({ offer }) => fits(offer)) : reference === memory.order?.reference;
  const [meant, other] = holds.length === 1 ? holds : holds.filter(isMeant);
  return [meant && !other ? { ...releaseOf(meant), id: "s1" } : stepOf("orders", { action: "list" })];
}
