// The operator buys a requested order from its supplier. The order's row is the lock that makes it happen once.
import type { StoredSupply } from "@/db/schema/orders";
import { type Actor, recordWrite } from "@/lib/identity/audit/record";
import { openDocument } from "@/lib/identity/privacy/documents";
import { parseInput } from "@/lib/platform/errors";
import type { Locale } from "@/lib/platform/locale";
import { sendQueuedMail } from "@/lib/platform/mail/outbox";
import { type Day, dayOf } from "@/lib/platform/time";
import { LONG } from "@/lib/platform/transactions";
import { toMoney } from "../providers/duffel/client";
import type { DuffelOffer } from "../providers/duffel/offers";
import { type DuffelOrder, type Passenger, placeOrder, readDuffelOrder, reprice } from "../providers/duffel/orders";
import { faultOf } from "../providers/guard";
import type { TravelRuntime } from "../runtime";
import { findOrder, lockOrder, requireOperator, updateOrder } from "./access";
import { partyOf } from "./lines";
import { announceOrder } from "./notify";
import type { Order } from "./order";
import { presentOrder } from "./present";
import { itemsOf, type OrderRow, offerOf } from "./row";
import { checkSettled, hadNoEffect, supplyOf, withSupplier } from "./suppliers/state";
import { type IssueQuote, IssueRequest, ResolveRequest } from "./supply";
import { checkNotLeft } from "./timing";
import { refuse } from "./wording";

/** Asks the supplier for the order's current price, and changes nothing. */
export async function quoteIssue(runtime: TravelRuntime, actor: Actor, id: string): Promise<IssueQuote> {
  const offer = await freshOffer(runtime, await findAtDesk(runtime, actor, id));
  const price = toMoney(offer.total_amount, offer.total_currency);
  return { price, needsPassports: offer.passenger_identity_documents_required, isTest: !offer.live_mode };
}

/**
 * Checks the price again and buys the ticket from the supplier. An order that is issued already is returned unchanged.
 */
export async function issueOrder(
  runtime: TravelRuntime,
  actor: Actor,
  id: string,
  given: IssueRequest,
  locale?: Locale,
): Promise<Order> {
  const row = await findAtDesk(runtime, actor, id);
  const request = parseInput(IssueRequest, given);
  if (row.status === "confirmed" && row.supplier) return presentOrder(runtime, row, locale);

  const offer = await freshOffer(runtime, row);
  const price = toMoney(offer.total_amount, offer.total_currency);
  const most = request.acceptedPrice ?? { amount: row.total, currency: row.currency };
  if (price.currency !== most.currency || price.amount > most.amount) throw refuse.priceRose(price);
  const booking = { ...request, orderId: row.id, passengers: passengersOf(runtime, row, offer, request) };

  const record = recorder(runtime, actor, row);
  await record("order.place", { state: "placing", sentAt: runtime.now().toISOString() }, { price }, checkWaiting);
  const placed = await withSupplier(runtime, (wire) => placeOrder(offer, booking, wire)).catch(
    async (error: unknown) => {
      const fault = faultOf(error);
      const isRefused = hadNoEffect(fault);
      await record(
        "order.place_failed",
        { state: isRefused ? "waiting" : "unknown" },
        { why: { zh: fault.say("zh"), en: fault.message } },
      );
      throw isRefused ? fault : refuse.outcomeUnknown();
    },
  );
  return markIssued(runtime, record, placed, locale);
}

/** Settles an order whose outcome is unknown by what the operator found at the supplier: its order there, or none. */
export async function resolveOrder(
  runtime: TravelRuntime,
  actor: Actor,
  id: string,
  given: ResolveRequest,
  locale?: Locale,
): Promise<Order> {
  const row = await findAtDesk(runtime, actor, id);
  const { supplierOrderId } = parseInput(ResolveRequest, given);
  checkUnknown(row, runtime.now());
  const record = recorder(runtime, actor, row);
  if (supplierOrderId === null) {
    return presentOrder(runtime, await record("order.resolve", { state: "waiting" }, {}, checkUnknown), locale);
  }
  const placed = await withSupplier(runtime, (wire) => readDuffelOrder(supplierOrderId, wire));
  if (placed.metadata?.smartvoyage_order !== row.id || placed.cancelled_at) throw refuse.anotherOrder();
  return markIssued(runtime, record, placed, locale, checkUnknown);
}

async function findAtDesk({ db }: TravelRuntime, actor: Actor, id: string): Promise<OrderRow> {
  await requireOperator(db, actor);
  return findOrder(db, actor, id);
}

type Check = (row: OrderRow, now: Date) => void;

function checkWaiting(row: OrderRow, now: Date): void {
  if (row.status !== "requested") throw refuse.notRequested();
  checkSettled(row, now);
}

function checkUnknown(row: OrderRow, now: Date): void {
  if (supplyOf(row, now)?.state !== "unknown") throw refuse.notUnknown();
}

async function freshOffer(runtime: TravelRuntime, row: OrderRow): Promise<DuffelOffer> {
  checkWaiting(row, runtime.now());
  const [item] = itemsOf(row);
  if (!item) throw refuse.fareGone();
  checkNotLeft(item, runtime.now());
  const offer = await withSupplier(runtime, (wire) => reprice(offerOf(item).id, partyOf(item), wire));
  if (!offer) throw refuse.fareGone();
  return offer;
}

const ageOn = (day: Day, bornOn: Day): number =>
  Number(day.slice(0, 4)) - Number(bornOn.slice(0, 4)) - Number(day.slice(5) < bornOn.slice(5));

/**
 * The passengers to send to the supplier. Each child takes the place that was priced for their age, and document
 * numbers are sent only if the airline requires them.
 */
function passengersOf(
  { secret }: TravelRuntime,
  row: OrderRow,
  offer: DuffelOffer,
  { passengers }: IssueRequest,
): Passenger[] {
  if (passengers.length !== offer.passengers.length) throw refuse.passengerCount(offer.passengers.length);
  const day = dayOf(offer.slices[0].segments[0].departing_at);
  const free = new Set(offer.passengers);
  return passengers.map(({ passport, ...details }, at) => {
    const aged = (wanted?: number): Passenger["place"] | undefined => [...free].find(({ age }) => age === wanted);
    const place = aged(ageOn(day, details.bornOn)) ?? aged(undefined);
    if (!place) throw refuse.wrongBirthDates(offer.passengers.flatMap(({ age }) => age ?? []));
    free.delete(place);
    const person = { ...details, place };
    if (!offer.passenger_identity_documents_required) return person;
    const document = row.travellers[at]?.document;
    if (!passport || !document) throw refuse.needsPassports();
    return { ...person, passport: { ...passport, number: openDocument(secret, document) } };
  });
}

type Recorder = (
  action: string,
  supply: Omit<StoredSupply, "source">,
  details: object,
  check?: Check,
) => Promise<OrderRow>;

/**
 * Returns a function that moves the order to its next supplier state: under the order's lock, if `check` still passes,
 * and with an audit entry.
 */
function recorder(runtime: TravelRuntime, actor: Actor, { id, reference }: OrderRow): Recorder {
  const { db, now } = runtime;
  return (action, supply, details, check) =>
    db.transaction(async (tx) => {
      const [row] = await lockOrder(tx, id);
      check?.(row, now());
      await recordWrite(tx, now(), actor, { action, subject: id, details: { reference, ...supply, ...details } });
      const status = supply.state === "issued" ? "confirmed" : row.status;
      const moved = await updateOrder(tx, row, { status, supplier: { source: "duffel", ...supply } });
      if (supply.state === "issued") await announceOrder({ ...runtime, db: tx }, moved);
      return moved;
      // No short timeout here: the supplier's answer cannot be fetched again, so it must be stored.
    }, LONG);
}

async function markIssued(
  runtime: TravelRuntime,
  record: Recorder,
  placed: DuffelOrder,
  locale?: Locale,
  check?: Check,
): Promise<Order> {
  const supply = { state: "issued", orderId: placed.id, bookingReference: placed.booking_reference } as const;
  const row = await record("order.issue", supply, {}, check);
  sendQueuedMail(runtime);
  return presentOrder(runtime, row, locale);
}
