// The role of each place in a question about where to go.
import type { Skill } from "@/lib/conversation/coordinator/skill";
import { placeById } from "@/lib/travel/places";
import type { Term } from "../../../terms/term";
import { has, mentions } from "../../../terms/term";
import { sentenceOf } from "../frame";
import { says } from "./words";

export interface Places {
  origin?: Term;
  /** Provinces and countries to look in. */
  areas: Term[];
  refused: Term[];
  /** The places that are not the origin, an area, or refused. */
  cities: Term[];
}

export const isArea = ({ place }: Pick<Term, "place">): boolean =>
  ["region", "country"].includes(placeById(place?.id ?? "")?.kind ?? "");

/** Sorts the places by role. `isAskedFor` says that the last reply asked for the start. */
export function placesIn(terms: Term[], skill: Skill, isAskedFor: boolean): Places {
  const before = (term: Term, steps = 1): Term | undefined => terms[terms.indexOf(term) - steps];
  const isSpeaker = (term: Term): boolean =>
    mentions(
      terms.filter(({ clause }) => clause === term.clause),
      "here",
      "speaker",
    );
  const isOutside = (term: Term): boolean =>
    isArea(term) &&
    ([1, 2].some((steps) => /^outside\b/i.test(before(term, steps)?.said ?? "")) ||
      /^[以之]外/.test(before(term, -1)?.said ?? ""));
  const isRefused = (term?: Term): boolean =>
    term?.place !== undefined &&
    (Boolean(term.refusedBy) ||
      isOutside(term) ||
      (has(before(term), "and") && isRefused(before(term, 2))) ||
      (says(sentenceOf(term, terms), skill, "talk", "been") && term.role !== "origin" && !isSpeaker(term)));
  const refused = terms.filter(isRefused);
  const wanted = terms.filter((term) => term.place && !refused.includes(term));
  // What is near a sight or a station is a question for the city's own searches.
  const isCentre = (term: Term): boolean =>
    ["city", "county"].includes(placeById(term.place?.id ?? "")?.kind ?? "") &&
    (says(terms, skill, "region", "nearby") || says(terms, skill, "hours") || /^near$/i.test(before(term)?.said ?? ""));
  const isStart = (term: Term): boolean =>
    !isArea(term) && term.role !== "destination" && (isAskedFor || isSpeaker(term) || isCentre(term));
  const origin = wanted.find(({ role }) => role === "origin") ?? wanted.find(isStart);
  const rest = wanted.filter((term) => term !== origin);
  return { origin, refused, areas: rest.filter(isArea), cities: rest.filter((term) => !isArea(term)) };
}
