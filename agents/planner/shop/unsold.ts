// Leaves out the searches for what a shop does not sell.
import { goesByTour, type ShopFront } from "@/agents/situation/shop";
import type { Reading, Turn } from "@/agents/situation/situation";
import type { Args } from "@/lib/conversation/coordinator/args";
import type { Step } from "@/lib/conversation/coordinator/step";
import { normalise } from "@/lib/platform/text/normalise";
import { KINDS } from "@/lib/travel/catalogue/kinds";
import type { OfferKind } from "@/lib/travel/catalogue/offer";
import { isAsking, topicsIn } from "@/lib/travel/knowledge/question";
import { findPlace, toPlace } from "@/lib/travel/places";
import type { Place } from "@/lib/travel/places/place";
import { stepOf } from "../rules/bind/steps";
import { isDate } from "../terms/term";
import { readTerms } from "../terms/terms";
import { asking, readingOf } from "./reading";

/** The skills that plan a journey. In an agency that sells only tours, they become a search for tours. */
const GOING = ["itinerary", "explore", "route"];
const BUYS = /[订买卖租有做查]|怎么[去走]|\b(?:book|buy|sell|rent|hire|arrange|do you|any|need|get to|find)\b/;

export const isOfGoods = ({ skill }: Pick<Step, "skill">): boolean =>
  skill === "tour" || skill === "hotel" || GOING.includes(skill);
export const isKind = (skill: string): skill is OfferKind => Object.hasOwn(KINDS, skill);

/** Whether the message names a place or a day. */
export const isParticular = (turn: Turn): boolean =>
  readTerms(turn.text, turn).some((term) => term.place?.id ?? isDate(term));

export async function withoutUnsold(reading: Reading, turn: Turn, shop: ShopFront): Promise<Reading> {
  const isOfSale = ({ skill }: Step): boolean => isKind(skill) || skill === "fares" || GOING.includes(skill);
  if (!reading.steps.some(isOfSale)) return reading;
  const kinds = await shop.kinds();
  const rides = (["train", "flight"] as const).filter((kind) => !kinds.includes(kind));
  const lacking = ({ skill, args }: Step): OfferKind[] => {
    if (isKind(skill)) return kinds.includes(skill) ? [] : [skill];
    const isRide = skill === "fares" || (skill === "route" && (args.from !== undefined || !goesByTour(kinds)));
    return isRide && rides.length === 2 ? rides : [];
  };
  const dropped = reading.steps.filter((step) => lacking(step).length > 0);
  const steps = reading.steps
    .filter((step) => !dropped.some(({ id }) => id === step.id || step.after.includes(id)))
    .map((step) =>
      goesByTour(kinds) && GOING.includes(step.skill) && !step.args.basis ? asTour(step, reading, turn) : step,
    );
  if (dropped.length === 0) return { ...reading, steps };
  // "Can we sit together on the plane?" asks for no flight.
  if (
    steps.length === 0 &&
    !reading.sure &&
    !isParticular(turn) &&
    isAsking(turn.text) &&
    !BUYS.test(normalise(turn.text))
  )
    return readingOf([[asking(turn.text)]]);
  const isOfRule = steps.length === 0 && isAsking(turn.text) && topicsIn(turn.text).length > 0;
  if (isOfRule && (await shop.ask(turn.text))) return readingOf([[asking(turn.text)]]);
  const problems = [...new Set(dropped.flatMap(lacking))].map((said) => ({ kind: "not-sold" as const, said }));
  return steps.length > 0
    ? { ...reading, steps, problems: [...reading.problems, ...problems] }
    : readingOf([], { sure: reading.sure, problems, chat: "instead" });
}

function asTour({ id, args }: Step, { brief = {} }: Reading, { locale }: Turn): Step {
  const { date, endDate, count, children, to } = { ...brief, ...args } as Args;
  const region = typeof args.region === "string" ? findPlace(args.region) : undefined;
  const city = (region && toPlace(region, locale)) ?? (args.stops as Place[] | undefined)?.[0] ?? args.city ?? to;
  return { ...stepOf("tour", { city, date, endDate, count, children }), id };
}
