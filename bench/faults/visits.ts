// What the guests come for. Each buys once at most, so a second order of theirs is a doubled one.
import { randomUUID } from "node:crypto";
import type { Order } from "@/lib/travel/booking/order";
import type { Offer } from "@/lib/travel/catalogue/offer";
import { FOR_THE_MODEL, pastWeather, trainSearch } from "../site/messages";
import { eventsIn } from "../site/visitor";
import type { Guest } from "./guest";
import type { Shop } from "./shop";

const TRAVELLER = { name: "王芳", document: "E12345678" };
/** So that buyers meet on the same seats. */
const TRAINS_ON_SALE = 8;

type Visit = (guest: Guest, n: number, shop: Shop) => Promise<unknown>;

const lookUp: Visit = async ({ say }, n) => {
  await say(trainSearch(n));
  await say("那后天呢");
  await say(pastWeather(n));
};

const askTheModel: Visit = ({ say }) => say(FOR_THE_MODEL);

/** Leaves an interrupted turn for good. */
const askAndLeave: Visit = ({ say }) => say(FOR_THE_MODEL, true);

/** Leaves an interrupted turn for another message. */
const askAndMoveOn: Visit = async ({ say }, n) => {
  await say(FOR_THE_MODEL, true);
  await say(trainSearch(n));
};

/** The weather keeps the turn open after its hold is made, which is when a fault could double it. */
const buyInChat: Visit = async ({ say, orders }, n) => {
  if (!(await say(trainSearch(n % TRAINS_ON_SALE)))) return;
  await say(`订第一个，再看看${pastWeather(n)}`);
  if (orders.size > 0) await say("确认");
};

const buyOnPage: Visit = async ({ say, call }, n) => {
  const reply = await say(trainSearch(n % TRAINS_ON_SALE));
  const offer = reply && eventsIn<{ data: { items: Offer[] } }>(reply, "data-result")[0]?.data.items[0];
  if (!offer) return;
  const hold = { items: [{ offerId: offer.id, count: 1 }], idempotencyKey: randomUUID() };
  const order = await call<Order>("/api/orders", hold);
  if (order) await call(`/api/orders/${order.id}/confirm`, {});
  if (order && n % 4 === 0) await call(`/api/orders/${order.id}/cancel`, {});
};

const buyAndPay: Visit = async ({ say, call }, n, shop) => {
  await say(trainSearch(n));
  const hold = { items: [{ offerId: shop.offerId, count: 1 }], idempotencyKey: randomUUID() };
  const { id } = (await call<Order>("/api/orders", hold)) as Order;
  await call(`/api/orders/${id}/confirm`, {});
  const checkout = await call<{ url: string }>(`/api/orders/${id}/pay`, { method: "stripe" });
  if (checkout) await shop.pay(checkout.url);
};

export const VISITS = [
  lookUp,
  buyInChat,
  buyOnPage,
  buyAndPay,
  askTheModel,
  buyInChat,
  askAndLeave,
  buyOnPage,
  askAndMoveOn,
];

/** Gives the guest a session, without which a cut turn could not be found again. */
export const arrive = ({ call }: Guest): Promise<unknown> => call("/api/travellers", TRAVELLER);
