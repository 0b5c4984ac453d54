import type { Slot } from "@/agents/situation/slots";
import { get, isSameCity, slotsOf } from "@/agents/situation/slots";
import { cityOf, placeById } from "@/lib/travel/places";
import { distanceKm } from "@/lib/travel/places/distance";
import type { Place } from "@/lib/travel/places/place";
import type { Term } from "../../terms/term";
import { has, mentions, use } from "../../terms/term";
import type { Draft } from "./draft";
import { put } from "./draft";

const ENDS = ["origin", "destination"] as const;
type End = (typeof ENDS)[number];

/** Gives a request its places. `isAlone` is false when another request may want a place that this one could take. */
export function bindPlaces(draft: Draft, terms: Term[], isAlone: boolean): void {
  const named = terms.filter((term) => term.place && !term.refusedBy);
  // Names that the gazetteer knows are bound first.
  const places = [...named.filter((term) => term.place?.id), ...named.filter((term) => !term.place?.id)];
  if (slotsOf(draft.skill).origin) bindRoute(draft, places);
  else bindLocation(draft, places, isAlone);
  for (const term of terms) {
    if (term.place && term.refusedBy) use(term);
  }
}

/** The gazetteer lists some districts as cities. A city this near to another is taken for one of its districts. */
const DISTRICT_KM = 12;

/**
 * Turns a district into a keyword: on a trip to Tokyo, "near Shinjuku" is an area to look for and not a new
 * destination.
 */
export function markDistricts({ skill, terms }: Draft, to: Place | undefined): void {
  const city = placeById(to?.id ?? "");
  if (!city || !slotsOf(skill).room || !slotsOf(skill).location) return;
  for (const term of terms) {
    const area = placeById(term.place?.id ?? "");
    const isDistrict =
      area?.kind === "city" &&
      area.id !== city.id &&
      area.country === city.country &&
      distanceKm(area, city) < DISTRICT_KM;
    if (isDistrict) Object.assign(term, { place: undefined, senses: [] });
  }
}

const isCountry = ({ place }: Term): boolean => placeById(place?.id ?? "")?.kind === "country";

function take(draft: Draft, slot: Slot & (End | "location"), term: Term): boolean {
  const isTaken = isSameCity(get(draft, slot), term.place) || put(draft, slot, term.place);
  if (isTaken) use(term);
  return isTaken;
}

function bindLocation(draft: Draft, places: Term[], isAlone: boolean): void {
  // In "somewhere warm, I'm in Harbin", Harbin is the origin and not the place to search.
  const isAway = draft.terms.some(({ said }) => /^somewhere$/i.test(said));
  for (const term of isAway ? places : [])
    if (draft.terms.some((word) => word.clause === term.clause && has(word, "speaker"))) term.role = "origin";
  const named = places.filter((term) => term.role !== "origin");
  // A country that is named beside a city adds nothing.
  const others = named.every(isCountry) ? named : named.filter((term) => !isCountry(term));
  const candidates = others.length > 0 || !isAlone || isAway ? others : places;
  const slot = slotsOf(draft.skill).location ? "location" : "destination";
  for (const term of candidates) {
    // A sight that is named beside its city is a keyword: something to be near, or to see.
    const isInside =
      get(draft, slot) && placeById(term.place?.id ?? "")?.kind === "sight" && slotsOf(draft.skill).topic;
    if (isInside) Object.assign(term, { said: term.place?.said ?? term.said, place: undefined, senses: [] });
    else take(draft, slot, term);
    // A sight stays a keyword of a hotel search, since only a hotel's listing says what it is near.
    if (
      !isInside &&
      slotsOf(draft.skill).room &&
      slot === "location" &&
      placeById(term.place?.id ?? "")?.kind === "sight"
    )
      Object.assign(term, { said: term.place?.said ?? term.said, place: undefined, senses: [], used: false });
  }
}

function bindRoute(draft: Draft, places: Term[]): void {
  for (const term of places) {
    // The draft holds the way out, even when the words are about the way back.
    if (term.role === "origin") take(draft, draft.isReturn ? "destination" : "origin", term);
    if (term.role === "destination") take(draft, "destination", term);
    if (term.role === "back") take(draft, draft.back ? "origin" : "destination", term);
  }
  // "My first time in China" names no end of a route.

  const unmarked = places.filter(
    (term) => !term.role || (term.role === "at" && !(isCountry(term) && places.length > 1)),
  );
  for (const [index, term] of unmarked.entries()) {
    const repeated = ENDS.find((end) => isSameCity(get(draft, end), term.place));
    const end = repeated ?? likelyEnd(draft, term, index < unmarked.length - 1);
    if (end && take(draft, end, term)) term.role = end;
  }
}

/** Which end of a route a place with no "from" or "to" is. */
function likelyEnd(draft: Draft, term: Term, hasAnother: boolean): End | undefined {
  const free = ENDS.filter((end) => !get(draft, end));
  // The place where the speaker is cannot be the destination: "the wedding is in Kunming, and I'm in Shanghai".
  const isHome = (one: Term): boolean =>
    one.role === "at" &&
    /^(?:i'?m|we'?re|am|live|based|我|我们|人)$/i.test(draft.terms[draft.terms.indexOf(one) - 2]?.said ?? "");
  if (free.length === 2 && !isHome(term) && draft.terms.some((one) => one.place && isHome(one))) return "destination";
  if (free.length < 2 || hasAnother) return free[0];
  const refused = draft.terms.filter((other) => other.refusedBy);
  const corrected = ENDS.find((end) => refused.some(({ place }) => isSameCity(place, get(draft.open, end))));
  const asked = draft.open && ENDS.find((end) => !get(draft.open, end));
  if (corrected) return corrected;
  // A station or a district in one of the open search's cities makes that end more exact, and does not reverse the
  // route.
  const spot = placeById(term.place?.id ?? "");
  const refined = spot && cityOf(spot) !== spot && ENDS.find((end) => isSameCity(term.place, get(draft.open, end)));
  if (refined && !mentions(draft.terms, "speaker")) return refined;
  // 我在北京 says where one is, and "a train in Portland" where one is going.
  if (term.role === "at" && mentions(draft.terms, "here")) return "origin";
  return asked ?? "destination";
}
