// Reads a message that no frame takes: small talk, or bare facts about a trip, such as "Beijing to Shanghai".
import { ROUTE } from "@/agents/situation/alternatives";
import { isJourney, isSameCity, slotsOf } from "@/agents/situation/slots";
import type { Brief } from "@/lib/conversation/coordinator/brief";
import type { Skill } from "@/lib/conversation/coordinator/skill";
import { placeById } from "@/lib/travel/places";
import type { Term } from "../../terms/term";
import { has, isDate, isFiller, isUnknown, mentions, skillsOf } from "../../terms/term";
import type { Message } from "../../terms/terms";
import { signsIn, termsOf } from "../../terms/terms";
import { bindAll } from "../bind/bind";
import { sceneOf } from "../bind/carry";
import { noteFacts } from "../bind/facts";
import { fromStartAlone } from "./explore";
import type { Proposal } from "./frame";
import { ACTS, isQuestion, sentencesOf } from "./frame";
import { askDocuments } from "./question";
import { proposeSearches } from "./search";

const SMALL_TALK = ["dismissal", "help", "thanks", "greeting"] as const;

/** The mode implied by two places of one kind: "PEK to PVG" is a flight. */
const MODE_BETWEEN: Record<string, string> = { airport: "flight", station: "train" };

export function statement(message: Message): Proposal {
  const { registry, memory, screen } = message;
  const terms = termsOf(message);
  const nothing = { act: "state" as const, terms, steps: [], isQuiet: true };
  const turnsDown = terms.filter((term) => has(term, "cue") && term.refusedBy);
  const isSmallTalk = terms.every(
    (term) => isFiller(term) || turnsDown.includes(term) || (turnsDown.length > 0 && has(term, "not")),
  );
  const talk = mentions(terms, "restart")
    ? "noted"
    : turnsDown.length > 0
      ? "dismissal"
      : SMALL_TALK.find((kind) => mentions(terms, kind));
  const isAsking = sentencesOf(terms).some(isQuestion) || mentions(signsIn(message, ACTS), "ask");
  if (isSmallTalk && talk && (!isAsking || talk === "help" || talk === "greeting"))
    return { ...nothing, terms: [], chat: talk };
  const isRoute = terms.some(({ place, role }) => place?.id && (role === "origin" || role === "destination"));
  const isOther = terms.some(
    (term) => has(term, "other") && !(screen.cards.length > 0 && /why|为什么|怎么|发票|电话|地址/i.test(term.said)),
  );
  if (mentions(terms, "errand") || (isOther && !isRoute)) return { ...nothing, isGuess: true };
  if (mentions(terms, "byRoad")) return { ...nothing, chat: "road", isGuess: true };

  const said = withPlaces(terms, message.brief);
  const isTravel =
    said.some(({ role }) => role === "origin" || role === "destination") ||
    terms.some(
      (term) => has(term, "travel") || term.value?.type === "party" || (said.length > 0 && has(term, "choice", "wish")),
    );
  const isOpen = Object.keys(message.brief).length + memory.steps.length + screen.cards.length > 0;
  if (!isTravel && !isOpen) return { ...nothing, isGuess: true };
  const strangers = terms.filter(isUnknown).length;
  const brief = isTravel || strangers === 0 ? noteFacts(terms, message.brief, message, true) : message.brief;
  if (brief === message.brief || !terms.some(({ used }) => used)) {
    // What the screen cannot answer is tried on the shop's documents.
    const steps = isAsking && strangers > 0 ? askDocuments(message.text, mentions(terms, "cue"), message) : [];
    return {
      ...nothing,
      steps,
      chat: steps.length > 0 ? "unanswered" : isTravel && !isAsking ? "noted" : "unclear",
      isGuess: true,
    };
  }

  const isStart = !brief.to && said.some(({ role }) => role === "origin");
  const ideas = isStart ? fromStartAlone(message) : undefined;
  if (ideas) return ideas;

  const fresh = termsOf(message);
  for (const [at, term] of fresh.entries()) term.role = terms[at]?.role;
  const searches = registry.skills.filter(({ personal }) => !personal);
  const fitting = skillsFor(fresh, brief, searches);
  const isForTour = message.goesByTour && said.some(({ role }) => role === "destination") && fitting.every(isJourney);
  const skills = isForTour ? searches.filter(({ id }) => id === "tour") : fitting;
  if (skills.length === 0) return { ...nothing, brief, chat: "noted", isGuess: isAsking };
  const scene = {
    ...sceneOf(message),
    open: [],
    brief: { ...brief, count: message.brief.count, children: message.brief.children },
  };
  const drafts = bindAll(
    skills.map((skill) => ({ skill, terms: fresh, isGuess: skills.length > 1 || strangers > 0 })),
    scene,
  );
  return proposeSearches(drafts, fresh, scene);
}

/**
 * Gives a role to each place that has none: the origin if the speaker is there, or else the end of the route that is
 * still open.
 */
function withPlaces(terms: Term[], { from, to }: Brief): Term[] {
  const named = terms.filter((term) => term.place?.id && !term.refusedBy);
  const places = named.filter(
    ({ place, role }) => named.length === 1 || role !== "at" || placeById(place?.id ?? "")?.kind !== "country",
  );
  const isPlain = terms.filter(isUnknown).length <= terms.length / 4;
  for (const term of places.filter(({ role }) => !role || role === "at")) {
    const clause = terms.filter((other) => other.clause === term.clause);
    const taken = places.map(({ role }) => role);
    const isHere =
      term.role === "at" &&
      !taken.includes("origin") &&
      mentions(clause, "here", "speaker") &&
      !clause.some(({ value }) => value?.type === "duration");
    const startsRoute =
      !taken.includes("origin") &&
      (taken.includes("destination") || term !== places.at(-1) || (to && !from && !term.role));
    if (isHere || (startsRoute && !isSameCity(term.place, to))) term.role = "origin";
    else if (
      !taken.includes("destination") &&
      (isPlain || taken.includes("origin") || mentions(terms, "travel") || terms.some(({ value }) => value))
    ) {
      term.role = "destination";
    }
  }
  return places;
}

/**
 * The skills that bare facts ask for: a hotel for nights in a place, a trip for a place and days, and a route for two
 * places.
 */
function skillsFor(terms: Term[], { from, to, date, days }: Brief, skills: Skill[]): Skill[] {
  const length = terms.find(({ value }) => value?.type === "duration")?.value;
  if (!to) return [];
  if (length?.type === "duration" && length.unit === "night")
    return skills.filter((skill) => slotsOf(skill).room && slotsOf(skill).location);
  const wanted = terms.filter((term) => !term.refusedBy);
  const refused = terms.flatMap((term) => (term.refusedBy ? skillsOf(term, "cue") : []));
  const choices = wanted.filter((term) => has(term, "choice") && !isFiller(term));
  const isWhole =
    length ||
    (days &&
      terms.some(({ place, value }) =>
        place ? placeById(place.id ?? "")?.kind !== "sight" : value?.type === "date",
      ) &&
      !terms.some(({ value }) => value?.type === "date" && value.last) &&
      !mentions(terms, "back", "until"));
  if (isWhole && skills.some(({ expansion }) => expansion)) return skills.filter(({ expansion }) => expansion);
  if (mentions(wanted, "cue") || !(from || (date && terms.some(isDate) && !terms.some(isUnknown)))) return [];
  const journeys = skills.filter((skill) => isJourney(skill) && skill.id !== ROUTE && !refused.includes(skill));
  const fitting = journeys.filter((skill) => choices.every((term) => skillsOf(term, "choice").includes(skill)));
  const stops = [...new Set(wanted.flatMap(({ place }) => (place ? placeById(place.id ?? "")?.kind : [])))];
  const mode = wanted.filter(({ place }) => place).length > 1 && stops.length === 1 && MODE_BETWEEN[stops[0] ?? ""];
  const [only, other] = (fitting.length > 0 ? fitting : journeys).filter(({ id }) => !mode || id === mode);
  return only && !other ? [only] : skills.filter(({ id }) => id === ROUTE);
}
