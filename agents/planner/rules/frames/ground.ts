// The way to the station or airport of a train or flight that is shown or booked, and on from it.
import { idOf, inFocus, isOffer, shownOn } from "@/lib/conversation/chat/screen";
import { createLexicon, findPhrases } from "@/lib/conversation/language/lexicon";
import { overlaps } from "@/lib/conversation/language/span";
import { GROUND, type GroundWord } from "@/lib/conversation/language/words/ways";
import { normalise } from "@/lib/platform/text/normalise";
import { standingItems } from "@/lib/travel/booking/order";
import { type Leg, legsIn } from "@/lib/travel/journeys/journey";
import { cityOf, type Location, placeById, toPlace } from "@/lib/travel/places";
import type { Place } from "@/lib/travel/places/place";
import { isDate, isUnknown, mentions, type Term, use } from "../../terms/term";
import type { Message } from "../../terms/terms";
import { stepOf } from "../bind/steps";
import { type Frame, offers, sentencesOf, without } from "./frame";
import { findMentions } from "./pointing";
import { screenTerms } from "./screen-terms";

/**
 * One lexicon for each kind of phrase, since phrases may overlap: in 怎么去机场, the 去 ends one and starts the next.
 */
const WORDS = Object.entries(GROUND).map(([id, words]) => createLexicon([[words, id]]));

/** A row or an order, with its trains and flights. */
interface Ridden {
  id: string;
  legs: Leg[];
  /** The places that the search was between, which may be landmarks and not stations. */
  doors?: Partial<Record<End, Place>>;
}
type End = "from" | "to";

const isStop = ({ kind }: Location): boolean => kind === "station" || kind === "airport";
const isLeg = (item: unknown): item is Leg => isOffer(item) && (item.kind === "train" || item.kind === "flight");

export const ground: Frame = (message) => {
  const signs = WORDS.flatMap((lexicon) => findPhrases(lexicon, normalise(message.text), () => true));
  const wordsIn = (terms: Term[], ...words: GroundWord[]) =>
    signs.filter(
      (sign) => terms.some((one) => overlaps(one, sign)) && sign.senses.some((id) => words.includes(id as GroundWord)),
    );
  if (signs.length === 0 || !offers(message, "inspect")) return undefined;
  const terms = screenTerms(message);
  const sentences = sentencesOf(terms);
  const at = sentences.findIndex((sentence) => wordsIn(sentence, "asks", "setOut").length > 0);
  // 到了虹桥，去陆家嘴要多久 names the stop before it asks.
  const isOfStop = (sentence: Term[]): boolean =>
    wordsIn(sentence, "arrived").length > 0 && !sentence.some((term) => /[?？]/.test(term.said));
  const own = sentences.filter((sentence, index) => index === at || (index === at - 1 && isOfStop(sentence))).flat();
  if (own.length === 0 || own.some(isDate) || wordsIn(own, "other").length > 0) return undefined;

  // Beside a hotel, "how far is it from the station?" is about the hotel.
  const isRiding = inFocus(message.screen).some(({ item }) => isLeg(item) || legsIn(item).length > 0);
  if (!isRiding && mentions(own, "it", "row", "name") && own.every(({ place }) => !place)) return undefined;

  const named = own.filter(({ place }) => place?.id);
  const said = (...words: GroundWord[]): boolean => wordsIn(own, ...words).length > 0;
  const isToStop = said("setOut", "toStop") && !said("arrived");
  for (const ridden of riddenOn(terms, message))
    for (const end of isToStop ? (["from"] as const) : (["to", "from"] as const)) {
      const leg = end === "to" ? ridden.legs.at(-1) : ridden.legs[0];
      if (!leg || (said("train", "flight") && !said(leg.kind))) continue;
      const stop = leg.details[end];
      const doors = ridden.doors?.[end];
      const here = named.flatMap(({ places, place }) => {
        const isHere = (one: Location): boolean => cityOf(one).id === stop.city.id || one.id === doors?.id;
        return [placeById(place?.id ?? "") ?? [], places].flat().find(isHere) ?? [];
      });
      // The named places that are this leg's own stop. A different stop needs a new search.
      const stops = here.filter(({ name }, index) => isStopOf(stop.name, name[message.locale], named[index]));
      const [door, another] = here.filter(
        (one) => !stops.includes(one) && (cityOf(one) !== one || one.id !== stop.city.id),
      );
      const namesStop = stops.some((one) => cityOf(one) !== one) || said(end === "to" ? "arrived" : "toStop");
      const isAsked =
        namesStop ||
        (end === "to" ? said("centre") || (door && ridden.doors && door.id !== doors?.id) : said("setOut"));
      if (here.length < named.length || another || (door && isStop(door)) || !isAsked) continue;
      // "How long to Hongqiao?" asks about the ride itself, and not the way on from it.
      if (end === "to" && !door && !said("arrived", "centre") && !own.some(({ place }) => place?.id === null)) continue;

      own.forEach(use);
      const searched = placeById(doors?.id ?? "");
      const place = door ?? (searched && !isStop(searched) && !said("centre") ? searched : undefined);
      const facts = [end === "to" ? "fromStop" : "toStop"];
      return {
        act: "inspect",
        outranks: ["search", "route", "guide", "ask", "plan", "explore"],
        terms: own,
        steps: [stepOf("inspect", { items: [ridden.id], facts, door: place && toPlace(place, message.locale) })],
        brief: message.brief,
        rest: without(message, own),
        isGuess: own.some((term) => isUnknown(term) || term.place?.id === null),
        isQuiet: true,
      };
    }
  return undefined;
};

/**
 * Whether a name is this stop's. "Hongqiao" is a station, an airport and a district, and matches whichever it was taken
 * for.
 */
function isStopOf(stop: string, name: string, term: Term | undefined): boolean {
  const said = (term?.said ?? name).toLowerCase().replace(/ ?(?:国际)?(?:机场|火车站|高铁站|站|airport|station)$/, "");
  return stop.toLowerCase().includes(said) || name.startsWith(stop);
}

/**
 * The rows and orders that the question may be about, likeliest first: the row that is named, the order just shown, the
 * row in focus, then older orders and rows.
 */
function riddenOn(terms: Term[], message: Message): Ridden[] {
  const { screen, memory } = message;
  const pointing = terms
    .map((term) => ({ ...term, place: undefined }))
    .filter(({ senses }) => !senses.some(({ kind }) => kind === "name"));
  const rows = (shown: ReturnType<typeof inFocus>): Ridden[] =>
    shown.map(({ item, card }) => ({
      id: idOf(item) ?? "",
      legs: isLeg(item) ? [item] : legsIn(item),
      doors: card.args,
    }));
  const orders = screen.orders.map((order) => ({
    id: order.id,
    legs: standingItems(order).flatMap(({ offer }): Leg | [] => (isLeg(offer) ? offer : [])),
  }));
  const older = screen.cards.flatMap(shownOn);
  const focused = rows(inFocus(screen));
  const isShown = ({ id }: Ridden): boolean =>
    screen.orders.some((one) => one.id === id && one.reference === memory.order?.reference) &&
    screen.focus.length === 0;
  return [
    ...rows(findMentions(pointing, message)?.flat().slice(0, 1) ?? []),
    ...orders.filter(isShown),
    ...focused,
    ...orders,
    ...rows(older).map(({ id, legs }) => ({ id, legs })),
  ];
}
