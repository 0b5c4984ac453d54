// The places that someone is choosing between: "Paris or Tokyo?", 成都和厦门去哪个, "not both".
import { isJourney } from "@/agents/situation/slots";
import type { Stop } from "@/lib/conversation/coordinator/args";
import { createLexicon, findPhrases } from "@/lib/conversation/language/lexicon";
import { overlaps } from "@/lib/conversation/language/span";
import { normalise } from "@/lib/platform/text/normalise";
import { phrases } from "@/lib/platform/text/phrases";
import { findPlace, placeById, toPlace } from "@/lib/travel/places";
import type { Place } from "@/lib/travel/places/place";
import type { Term } from "../../../terms/term";
import { has, isFiller, split } from "../../../terms/term";
import type { Message } from "../../../terms/terms";

const ONLY_ONE =
  phrases(`not both, one or the other, only one of, just one of, can't decide, cant decide, torn between, deciding between, choose between, choosing between
  二选一 三选一 选一个 挑一个 不是两个都去 不是都去 只去一个 只能去一个 纠结`);
const WHICH = phrases(
  `which, which one, which is, better, compare, each, versus, vs, better than, cheaper than, warmer than, compared to, compared with, 比起 相比 比呢 比怎么样 哪个 哪一个 哪边 哪里更 去哪个 选哪个 对比 比较一下 比一比 还是`,
);
const CHOOSING = createLexicon([[[...ONLY_ONE, ...WHICH], true]]);
const ONE = createLexicon([[ONLY_ONE, true]]);
const THAN = /(?:\bthan |compared (?:to|with) |比起|^那?[跟和与])$/;
const OF_BOTH =
  /两个|这俩|两地|哪个更|哪个(?:便宜|好玩|暖和)|of the two|\bwhich (?:one )?is (?:better|cheaper|warmer|nicer)/;
const BROWSED = ["weather", "guide"];
const MOST = 4;
/** Questions on which place to visit first, in which both are wanted. */
const IN_WHICH_ORDER = /还是先|先去哪|\bfirst(?: or\b|\W*$)|\b(?:which|what) order\b/;
const SPOTS = ["airport", "station", "sight"];

export interface Rivals {
  places: Place[];
  /** The terms that name the places, if this message does. */
  terms: Term[];
  /** The words that ask for a choice. */
  asking: Term[];
}

/**
 * The places that are named as alternatives. With `isPlain`, the question is surely a choice, so they may stand far
 * apart in it.
 */
function namedTogether(terms: Term[], isPlain: boolean): Term[] {
  const isWhole = ({ place, refusedBy }: Term): boolean =>
    Boolean(place?.id) && !refusedBy && !SPOTS.includes(placeById(place?.id ?? "")?.kind ?? "");
  const isApart = (one: Term, next: Term): boolean => {
    const between = terms.slice(terms.indexOf(one) + 1, terms.indexOf(next));
    const isJoined = between.some((term) => has(term, "and")) || (between.length === 1 && between[0]?.said === ",");
    return !isJoined || between.length > 3 || !between.every(isFiller) || has(terms[terms.indexOf(one) - 1], "here");
  };
  // "From Beijing or Shanghai" is a choice of starts.
  const isStart = (term: Term): boolean =>
    has(terms[terms.indexOf(term) - 1], "from") || has(terms[terms.indexOf(term) + 1], "departs");
  const bound = terms.filter((term) => isWhole(term) && has(terms[terms.indexOf(term) - 1], "to"));
  const joined = split(terms.filter(isWhole), isApart).find((run) => run.length > 1 && !run.some(isStart));
  return joined ?? (isPlain && new Set(bound.map(({ place }) => place?.id)).size > 1 ? bound : []);
}

/** A quick test for a choice between places, which spares most messages the full reading. */
export const mayChoose = ({ text }: Message): boolean =>
  / or /i.test(text) || findPhrases(CHOOSING, normalise(text)).length > 0;

/** The places to choose between: those that the message names or, if it names none, those of the last reply. */
export function rivalsIn(
  terms: Term[],
  { text, memory, registry, locale, screen, brief }: Message,
): Rivals | undefined {
  const plain = normalise(text);
  if (IN_WHICH_ORDER.test(plain)) return undefined;
  const found = findPhrases(CHOOSING, plain);
  const isOnlyOne = findPhrases(ONE, plain).length > 0;
  const asking = terms.filter((term) => found.some((one) => overlaps(one, term)));
  const named = namedTogether(terms, isOnlyOne || /[去选]哪个|which (?:one )?(?:is better|should we)/.test(plain));
  const isOr = named.length > 0 && / or /.test(plain.slice(named[0]?.end, named.at(-1)?.start));
  const searches = memory.steps.map((step) => ({ step, skill: registry.skills.find(({ id }) => id === step.skill) }));
  const isPriced = searches.some(({ step, skill }) => skill?.refer && step.missing.length === 0);
  // Beside a search of flights or hotels, two places ask for that search in each.
  if (
    (found.length === 0 && !isOr) ||
    (!isOnlyOne && (isPriced || searches.some(({ skill }) => skill && isJourney(skill))))
  )
    return undefined;
  if (named.length > 0) return { places: named.flatMap(({ place }) => place ?? []), terms: named, asking };
  const other = terms.find((term) => term.place?.id && THAN.test(plain.slice(0, term.start)));
  if (other?.place && asking.length > 0 && brief.to && brief.to.id !== other.place.id) {
    const own = terms.find((term) => term.place && term.start < other.start);
    return { places: [own?.place ?? brief.to, other.place], terms: own ? [own, other] : [other], asking };
  }
  // Two places whose weather or guide was looked at in turn.
  const isBrowsing = screen.cards.every(({ skill }) => BROWSED.includes(skill));
  const browsed = [...memory.steps, ...memory.earlier].filter(({ skill }) => BROWSED.includes(skill));
  const seen = isBrowsing && OF_BOTH.test(plain) ? [...browsed, ...screen.cards].map(({ args }) => args.city) : [];
  const earlier = searches.flatMap(({ step: { args }, skill }) => {
    if (args.city) return args.city;
    const listed = `${args.region ?? ""}`.split(/, |、/).flatMap((name) => findPlace(name) ?? []);
    const stops = skill?.expansion ? [args.to, ...((args.onward ?? []) as Stop[])] : [];
    return isOnlyOne ? [...stops, ...listed.map((place) => toPlace(place, locale))] : [];
  }) as (Place | undefined)[];
  const places = [
    ...new Map(
      [...earlier, ...(seen as Place[])].flatMap((place) => (place?.id ? [[place.id, place] as const] : [])),
    ).values(),
  ];
  return places.length > 1 ? { places: places.slice(0, MOST), terms: [], asking } : undefined;
}
