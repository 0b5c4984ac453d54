// Builds the steps of a hold, for the rules and the model alike: its party, its extras, and the open hold that it
// replaces.
import { findShown, isOffer } from "@/lib/conversation/chat/screen";
import type { Args, OfferRef } from "@/lib/conversation/coordinator/args";
import type { BriefEdit } from "@/lib/conversation/coordinator/brief";
import type { Step } from "@/lib/conversation/coordinator/step";
import { normalise } from "@/lib/platform/text/normalise";
import { MAX_COUNT, type Order } from "@/lib/travel/booking/order";
import type { Offer } from "@/lib/travel/catalogue/offer";
import { isSoldByUnit, quote, SINGLE_SUPPLEMENT } from "@/lib/travel/catalogue/quote";
import { legsIn } from "@/lib/travel/journeys/journey";
import { isHeldAs, type Line, linesOf } from "../offers/items";
import type { Situation } from "../situation/situation";

type Seen = Pick<Situation, "screen">;

export const openHold = ({ screen }: Seen): Order | undefined => screen.orders.find(({ status }) => status === "held");

function offerShown(id: string, { screen }: Seen): Offer | undefined {
  const item = findShown(screen, id)?.item;
  const legs = screen.cards.flatMap(({ items }) => items.flatMap(legsIn));
  const held = screen.orders.flatMap(({ items }) => items.map(({ offer }) => offer));
  return isOffer(item) ? item : [...legs, ...held].find((offer) => offer.id === id);
}

const supplements = (singles = 0): string[] => Array(singles).fill(SINGLE_SUPPLEMENT);

/**
 * Adds the single supplements, and the extras that the step names by id or by name, to the offers that sell them. With
 * `isAsked`, an extra is also added to a tour that does not sell it, so that the hold is refused with that reason.
 */
export function withExtras(args: Args, singles: number | undefined, seen: Seen, isAsked = false): Args {
  const { extras: named = [], offers: refs, ...rest } = args as { extras?: string[]; offers?: OfferRef[] };
  if (!refs) return singles && named.length === 0 ? { ...args, extras: supplements(singles) } : args;
  const offers = refs.map((ref) => {
    const { kind, extras: sold = [] } = offerShown(ref.id, seen) ?? {};
    const idOf = (name: string): string => sold.find((extra) => normalise(extra.name) === normalise(name))?.id ?? name;
    const own = [...(ref.extras ?? []), ...named.map(idOf)];
    const others = singles === undefined ? own : own.filter((id) => id !== SINGLE_SUPPLEMENT);
    const isTaken = (id: string): boolean => sold.some((extra) => extra.id === id) || (isAsked && kind === "tour");
    const extras = [...others, ...supplements(singles)].filter(isTaken);
    return { ...ref, extras: extras.length > 0 ? extras : undefined };
  });
  return { ...rest, offers };
}

/**
 * The party that a hold's arguments name, as a change to the brief. A number of rooms or cars says nothing about it.
 */
export function partyHeld(args: Args, seen: Seen): BriefEdit {
  const line = linesOf(args, []).find(({ id }) => {
    const offer = offerShown(id, seen);
    return offer && !isSoldByUnit(offer);
  });
  if (!line) return {};
  const singles = line.extras?.filter((id) => id === SINGLE_SUPPLEMENT).length;
  return { count: line.count, children: line.children?.length ? line.children : null, singles: singles ?? null };
}

/** Whether the step is for exactly the offers of this hold. */
export function isOfHold({ args }: Pick<Step, "args">, { items }: Order): boolean {
  const lines = linesOf(args, []);
  return lines.length === items.length && items.every(({ offer }) => lines.some(({ id }) => id === offer.id));
}

/** Whether a hold must be released to make way for this step. The hold is kept if the step is bound to fail. */
export function givesWayTo(hold: Order, { args }: Pick<Step, "args">, seen: Seen): boolean {
  const lines = linesOf(args, []);
  const willFail = (line: Line): boolean => {
    const offer = offerShown(line.id, seen);
    const { lines: quoted = [], needsAges } = offer ? quote(offer, line) : {};
    const lacksExtra = quoted.filter(({ extra }) => extra).length < (line.extras?.length ?? 0);
    return Boolean(needsAges) || lacksExtra || line.count > Math.min(MAX_COUNT, offer?.available ?? MAX_COUNT);
  };
  return !hold.items.every((item) => lines.some((line) => isHeldAs(item, line))) && !lines.some(willFail);
}

export function releaseOf({ reference }: Order): Omit<Step, "id"> {
  return { skill: "orders", args: { action: "cancel", reference }, missing: [], after: [], state: "submitted" };
}

/**
 * The step, preceded by the release of the hold that it replaces. The release goes first, since that hold may have the
 * last places.
 */
export function inPlaceOf(hold: Order | undefined, step: Step, seen: Seen): Step[] {
  if (!hold || !givesWayTo(hold, step, seen)) return [step];
  return [
    { ...releaseOf(hold), id: "s1" },
    { ...step, id: "s2", after: ["s1"] },
  ];
}
