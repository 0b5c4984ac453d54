// What a shop's conversation has been about, which a message need not say again.
import type { Turn } from "@/agents/situation/situation";
import { inFocus, isOffer, shownOn } from "@/lib/conversation/chat/screen";
import type { Args } from "@/lib/conversation/coordinator/args";
import type { Order } from "@/lib/travel/booking/order";
import type { OfferOf } from "@/lib/travel/catalogue/offer";
import type { GoodKind } from "@/lib/travel/goods";
import { openHold } from "../hold";

type GoodOffer = OfferOf<GoodKind>;

export interface SoFar {
  /** The arguments of the last search of this kind. */
  search?: Args;
  /** The rows of the last search's card, each as its leading offer. */
  rows: GoodOffer[];
  /** What "it" means. */
  offer?: GoodOffer;
  /** The customer picked that offer, and it is not merely the first of a list. */
  isPicked: boolean;
  hold?: Order;
}

const isOf =
  (...kinds: string[]) =>
  (item: unknown): item is GoodOffer =>
    isOffer(item) && kinds.includes(item.kind);

export function soFar(kind: GoodKind, turn: Turn): SoFar {
  const { memory, screen } = turn;
  const search = [...memory.steps, ...memory.earlier].find(({ skill }) => skill === kind)?.args;
  const cards = screen.cards.filter(({ skill }) => skill === kind);
  const rows = cards
    .filter(({ messageId }) => messageId === cards[0]?.messageId)
    .flatMap(shownOn)
    .map(({ item }) => item)
    .filter(isOf(kind));
  const hold = screen.orders.find(({ status, items }) => status === "held" && isOf(kind)(items[0]?.offer));
  const held = hold?.items.map(({ offer }) => offer).find(isOf(kind));
  const [named, other] = inFocus(screen)
    .map(({ item }) => item)
    .filter(isOf(kind))
    .filter(({ id }) => screen.focus.includes(id));
  const isHoldMeant = hold && (hold.reference === memory.order?.reference || screen.focus.includes(hold.id));
  const picked = isHoldMeant ? held : other ? undefined : named;
  return { search, rows, offer: picked ?? rows[0] ?? held, isPicked: picked !== undefined, hold };
}

/** The kind of product that was last spoken of. */
export function kindSoFar(turn: Turn): string | undefined {
  const { memory, screen } = turn;
  const hold = openHold(turn);
  if (hold && hold.reference === memory.order?.reference) return hold.items[0]?.offer.kind;
  const last = memory.steps.findLast(({ skill }) => skill !== "knowledge")?.skill;
  const isShown = screen.cards.some(({ skill }) => skill === last);
  return isShown ? (inFocus(screen).at(-1)?.card.skill ?? last) : last;
}
