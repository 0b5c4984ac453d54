// A message that says only who travels, when a hold has asked about them or has just been shown.
import { referTo } from "@/agents/offers/items";
import type { Args, OfferRef } from "@/lib/conversation/coordinator/args";
import { editBrief } from "@/lib/conversation/coordinator/brief";
import { findAges } from "@/lib/conversation/language/people/mentions";
import { normalise } from "@/lib/platform/text/normalise";
import type { Order } from "@/lib/travel/booking/order";
import { isSameChildren } from "@/lib/travel/catalogue/ages";
import { isSoldByUnit, partyFor } from "@/lib/travel/catalogue/quote";
import { inPlaceOf, isOfHold, openHold, partyHeld, withExtras } from "../../hold";
import type { Sense, Term } from "../../terms/term";
import { has, isFiller, mentions, saidIn, use } from "../../terms/term";
import type { Message } from "../../terms/terms";
import { partyEdit, partyIn } from "../bind/facts";
import { stepOf } from "../bind/steps";
import type { Frame } from "./frame";
import { isQuestion, sentencesOf } from "./frame";
import { screenTerms } from "./screen-terms";

/** Senses that show that the people belong to some other request: 返程两个人, "cancel one". */
const OTHER_WISHES: Sense["kind"][] = [
  "row",
  "name",
  "fareName",
  "fact",
  "look",
  "cancel",
  "refund",
  "cue",
  "back",
  "outbound",
  "roundTrip",
  "oneWay",
];

const PROTEST = /^(?:怎么|咋|为什么|为啥|why\b|how come\b)/i;

export const party: Frame = (message) => {
  const { waiting } = message.memory;
  const hold = openHold(message);
  const asked =
    waiting?.skill === "book" && waiting.missing.find((name) => ["children", "extras", "count"].includes(name));
  const args = asked ? argsAwaiting(waiting.args, message) : hold && argsOf(hold, message);
  if (!args) return undefined;
  const terms = screenTerms(message);
  const before = editBrief(message.brief, partyHeld(args, message));
  // In "why two children? Only one is", the question only repeats the mistake, so it is skipped.
  const [opening = [], ...others] = sentencesOf(terms);
  const isProtest = others.length > 0 && PROTEST.test(saidIn(message.text, opening));
  const stated = isProtest ? others.flat() : terms;
  const heard = asked === "children" ? asAges(stated, message.text) : stated;
  const said = partyIn(heard, { brief: before });
  const isTalk = (term: Term): boolean =>
    term.value?.type === "party" ||
    /^只有?$/.test(term.said) ||
    (!has(term, ...OTHER_WISHES) && (isFiller(term) || Boolean(term.refusedBy) || has(term, "not")));
  // 再订两张 is another booking, while 再加一个人 changes this one.
  const isAnother = !asked && mentions(terms, "next") && mentions(terms, "book");
  const isAsking = sentencesOf(stated).some((sentence) => isQuestion(sentence) && !mentions(sentence, "favour"));
  if (!said || !heard.every(isTalk) || isAnother || isAsking) return undefined;
  if (isProtest && said.count === before.count && isSameChildren(said.children, before.children)) return undefined;
  // A trip's offers were counted for its party, so another party needs another plan.
  const isCounted = (args.offers as OfferRef[]).some(({ count }) => count);
  if (isCounted && (said.count !== before.count || said.children?.length !== before.children?.length)) return undefined;

  terms.forEach(use);
  const brief = editBrief(before, partyEdit(said));
  const { children, singles = 0 } = brief;
  const step = stepOf(
    "book",
    withExtras({ ...args, count: said.count, children }, singles, message, Boolean(said.singles)),
  );
  const steps = inPlaceOf(hold && isOfHold(step, hold) ? hold : undefined, step, message);
  return {
    act: "book",
    outranks: ["inspect", "search", "route", "plan", "orders"],
    terms,
    steps,
    brief,
    isQuiet: true,
    isGuess: isProtest,
  };
};

/**
 * The arguments of a waiting hold. One that was to hold a search's result has no offers, so they are taken from that
 * search's card.
 */
function argsAwaiting(args: Args, { screen, memory, registry }: Message): Args {
  if (args.offers) return args;
  const searched = memory.steps.filter(({ id }) => memory.waiting?.after.includes(id));
  const cards = searched.flatMap(({ id }) => screen.cards.find(({ stepId }) => stepId === id) ?? []);
  return { ...args, offers: cards.flatMap(({ skill, items }) => registry.skill(skill).refer?.(items[0]) ?? []) };
}

/**
 * The arguments that would make this hold again, while it is being spoken of. Undefined for a trip, which is planned
 * again, and for a change, which keeps its people.
 */
function argsOf({ reference, items, replaces }: Order, { memory, screen, registry, brief }: Message): Args | undefined {
  const isSpokenOf =
    reference === memory.order?.reference || items.every(({ offer }) => screen.focus.includes(offer.id));
  const isOfTrip = items.length > 1 && screen.cards.some(({ skill }) => registry.skill(skill).tripOutline);
  const hasOwnRooms =
    items.filter(({ offer }) => offer.kind === "hotel").length > 1 ||
    items.some(({ offer, count }) => isSoldByUnit(offer) && count !== partyFor(offer, brief).count);
  if (!isSpokenOf || isOfTrip || hasOwnRooms || replaces) return undefined;
  const { count, children } = items.find(({ offer }) => !isSoldByUnit(offer)) ?? brief;
  return { offers: items.map(({ offer, extras }): OfferRef => ({ ...referTo(offer), extras })), count, children };
}

/** Reads bare numbers as ages, when ages were asked for: "4 and 9". */
function asAges(terms: Term[], text: string): Term[] {
  const ages = findAges(normalise(text));
  const [first] = terms;
  return ages && first
    ? [{ ...first, refusedBy: undefined, value: { type: "party", count: ages.length, ages } }]
    : terms;
}
