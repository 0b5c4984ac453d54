// A tour and a stay in one message: asked for one after the other, or added up and held together.
import { referTo } from "@/agents/offers/items";
import type { ShopFront } from "@/agents/situation/shop";
import type { Reading, Turn } from "@/agents/situation/situation";
import { editBrief } from "@/lib/conversation/coordinator/brief";
import { partyFor } from "@/lib/travel/catalogue/quote";
import { withExtras } from "../hold";
import { partyEdit } from "../rules/bind/facts";
import { stepOf } from "../rules/bind/steps";
import { isDate } from "../terms/term";
import { anySays, type Clause, termsOfAll } from "./clauses";
import { readCustomer } from "./customer";
import { kindOf } from "./kind";
import { instructionIn } from "./orders";
import { partyIn } from "./party";
import { readingOf } from "./reading";
import { soFar } from "./so-far";

const BOTH =
  /两[个样]都(?:[给帮]我)?(?:订|要|安排)|团[和跟].{0,4}[都一]|一起订|团费?[加和跟](?:上)?(?:房|客栈|住宿)|(?:房[间费]?|客栈|住宿)[加和跟]上?团|\b(?:(?:book|hold|take|for|do) (?:them )?both(?! of us)|(?:and|plus) the (?:tour|rooms?|guest ?house|stay))\b/;
const ASKS_THE_TOTAL = /一共|总共|多少|\b(?:total|altogether|how much|come to)\b/;

/** Adds up, or holds together, the tour and the stay that were last shown. */
function together(clauses: Clause[], turn: Turn): Reading | undefined {
  const [tours, stays] = [soFar("tour", turn), soFar("hotel", turn)];
  const [tour, stay] = [tours.offer, stays.offer];
  if (!tour || !stay || !anySays(clauses, BOTH) || termsOfAll(clauses).some(isDate)) return undefined;
  const brief = editBrief(turn.brief, partyEdit(partyIn(clauses, false, turn)));
  const { count = 1, children, singles } = brief;
  if (instructionIn(clauses) !== "hold") {
    const step = stepOf("inspect", { items: [tour.id, stay.id], facts: ["total"], count, children });
    return anySays(clauses, ASKS_THE_TOTAL) ? readingOf([[step]], { brief, isConsulted: true }) : undefined;
  }
  // A tour or stay that is held already is left as it is.
  const rooms = partyFor(stay, { count, children, rooms: stays.search?.rooms as number | undefined }).count;
  const offers = [
    ...(tours.hold ? [] : [{ ...referTo(tour), count }]),
    ...(stays.hold ? [] : [{ ...referTo(stay), count: rooms }]),
  ];
  const step = stepOf("book", withExtras({ offers, count, children }, singles, turn));
  return offers.length > 0 ? readingOf([[step]], { brief, isConsulted: true }) : undefined;
}

/** Reads a customer's message. If it asks for both a tour and a stay, each is read from its own clauses. */
export async function readAll(clauses: Clause[], turn: Turn, shop: ShopFront): Promise<Reading | undefined> {
  const joint = together(clauses, turn);
  if (joint) return joint;
  const goods = await shop.goods();
  const kinds = clauses.map((clause) => kindOf(clause, goods, "tour"));
  const first = kinds.find(Boolean);
  const at = kinds.findIndex(
    (kind, index) =>
      kind &&
      kind !== first &&
      /然后|再[去住在]|之后|完|\b(?:then|after)/.test(`${clauses[index - 1]?.plain} ${clauses[index]?.plain}`),
  );
  const isNew = first !== undefined && soFar(first, turn).offer === undefined;
  if (at < 0 || !isNew || instructionIn(clauses)) return readCustomer(clauses, turn, shop);
  const one = await readCustomer(clauses.slice(0, at), turn, shop);
  const other = await readCustomer(
    clauses.slice(at),
    { ...turn, brief: { ...turn.brief, count: one?.brief?.count, children: one?.brief?.children } },
    shop,
  );
  return one && other ? readingOf([one.steps, other.steps], { brief: one.brief, isConsulted: true }) : (one ?? other);
}
