// Reads a request for a whole trip, or a revision of the one that was shown.
import { briefAfter } from "@/agents/situation/brief";
import { NO_MEMORY } from "@/agents/situation/situation";
import { isSameCity } from "@/agents/situation/slots";
import type { Args } from "@/lib/conversation/coordinator/args";
import { editBrief } from "@/lib/conversation/coordinator/brief";
import type { TripOutline } from "@/lib/conversation/coordinator/skill";
import type { Step } from "@/lib/conversation/coordinator/step";
import { findRanks, findTripDays } from "@/lib/conversation/language/ranks";
import { overlaps } from "@/lib/conversation/language/span";
import { says } from "@/lib/conversation/language/words/revising";
import { TRIP_MARKS } from "@/lib/conversation/language/words/whole-trip";
import { normalise } from "@/lib/platform/text/normalise";
import { openHold } from "../../hold";
import { type LastTrip, lastTripOf } from "../../revised-trip";
import { clausesOf, has, isFiller, mentions, type Term, use } from "../../terms/term";
import { declaredBy, entriesOf, type Message, signsIn, termsOf, wordsOf } from "../../terms/terms";
import { complete, sceneOf } from "../bind/carry";
import type { Draft, Scene } from "../bind/draft";
import { partyEdit, partyIn } from "../bind/facts";
import { stepOf, toSteps } from "../bind/steps";
import { bindWhole } from "../trip/bind";
import { isAsShown, readChange } from "../trip/change";
import { aroundTrip, editsIn, marksIn, piecesOf, visitAsked } from "../trip/edits";
import { stopsOf } from "../trip/route";
import { apart, type Saying, sayingsIn } from "../trip/sayings";
import { asksForWhole, isLookUp, rivalsIn } from "../trip/signs";
import { settleStart } from "../trip/stops";
import type { Act, Frame, Proposal } from "./frame";
import { ACTS, commandsIn, offers, without } from "./frame";
import { isDoubtful } from "./search";
import { hotelsNamed, rowsPicked } from "./trip-picks";

const WORDS = wordsOf(({ skills }) => [
  ...entriesOf(TRIP_MARKS),
  ...skills.filter(({ expansion }) => expansion).flatMap(declaredBy),
]);

/** All the set phrases in a message, about a new trip or the one that was shown. */
function wishesIn(message: Message, last: LastTrip, shown?: TripOutline): Saying[] {
  const said = sayingsIn(message, last.step !== undefined);
  if (!shown) return apart([...said, ...editsIn(message)]);
  const plain = normalise(message.text);
  const numbered = findRanks(plain).filter(({ start, end }) => TRIP_NUMBER.test(plain.slice(start, end)));
  const isOfTrip = says(plain, "trip") || numbered.length > 0;
  const takes = (isOfTrip || says(plain, "take")) && !isOrdered(message);
  // A hotel may be taken from another trip: "trip 1 with the hotel from trip 2".
  const borrowed = numbered
    .slice(1, /hotel|酒店|住/.test(plain) && !/[?吗哪]|differ|区别/.test(plain) ? 2 : 1)
    .map(({ rank, ...span }) => ({
      ...span,
      args: { hotelName: last.tripOutlines[rank - 1]?.hotels.map(({ title }) => title).join(", ") },
    }));
  const hotels = [...borrowed, ...hotelsNamed(message, last.tripOutlines)];
  const marks = marksIn(message, "trip", "total", "asItIs");
  const others = [...hotels, ...marks, ...numbered.map((rank) => ({ ...rank, args: {} }))];
  const isChosen =
    isOfTrip ||
    commandsIn(actsIn(message), "choose", "change").length > 0 ||
    /\b(?:use|put)\b|用|(?:\bthen|吧)\W*$/.test(plain);
  const rows = takes && isChosen ? rowsPicked(message, shown, others) : [];
  const all = apart([...rows, ...hotels, ...said, ...editsIn(message, shown), ...marks]);
  const firm = all.map((one) => (takes && one.args.hotelName ? { ...one, isFirm: true } : one));
  // Once a row or a hotel is taken, the verb that takes it, such as "use", is explained too.
  const isTaken = rows.length > 0 || (takes && hotels.length > 0);
  const verbs = isTaken ? marksIn(message, "take").filter(({ start }) => /[a-z用]/.test(plain[start] ?? "")) : [];
  return apart([...firm, ...verbs, ...numbered.map((rank) => ({ ...rank, args: {}, isFirm: true, isAside: true }))]);
}

const TRIP_NUMBER = /trip|plan|方案/;

const actsIn = (message: Message): Term[] => termsOf(message, signsIn(message, ACTS));
const isOrdered = (message: Message): boolean => commandsIn(actsIn(message), "book").length > 0;

/** The trip that is being revised: the one still under discussion, though other lists may have been shown since. */
function shownIn(
  { text, brief, registry }: Message,
  { step, tripOutlines, inFocus, args }: LastTrip,
): TripOutline | undefined {
  const there = step && args && stopsOf({ skill: registry.skill(step.skill), args });
  if (!there?.some((stop) => isSameCity(stop, brief.to)) || step?.missing.length) return undefined;
  const plain = normalise(text);
  const rank = findRanks(plain).find(({ start, end }) => TRIP_NUMBER.test(plain.slice(start, end)))?.rank;
  return (rank ? tripOutlines[rank - 1] : undefined) ?? inFocus ?? tripOutlines[0];
}

/** Reads what can only be a change to the trip that was shown, or an order for it. This outranks the other readings. */
export const revise: Frame = (message) => {
  const skill = message.registry.skills.find(({ expansion }) => expansion);
  const last = skill && lastTripOf(skill, message);
  const shown = last && shownIn(message, last);
  if (!skill || !last?.args || !shown) return undefined;
  const earlier = versionMeant(aroundTrip(message, shown));
  if (earlier) {
    const step = stepOf(skill.id, earlier);
    return { ...whole(message, step), act: "plan", brief: briefAfter([step], message) };
  }
  const plain = normalise(message.text);
  // "Why has it gone up?" is answered by what the total is made of.
  if (
    last.inFocus &&
    says(plain, "protest") &&
    says(plain, "dearer") &&
    piecesOf(message).every(({ words }) => /\d{3}/.test(words) || says(words, "dearer"))
  ) {
    return { ...whole(message, stepOf("inspect", { items: [shown.id], facts: ["total"] })), act: "inspect" };
  }
  const visit = last.inFocus && visitAsked(message, shown);
  const day = shown.visits.find(({ title }) => title === visit)?.day;
  const question = day ? { day, facts: ["programme"] } : { about: visit };
  if (visit) return { ...whole(message, stepOf("inspect", { items: [shown.id], ...question })), act: "inspect" };
  const isOrder = isOrdered(message) && (last.inFocus !== undefined || /trip|plan|itinerary|方案|行程/.test(plain));
  const read = readTrip(message, (sayings) => isOrder || sayings.some(({ isFirm }) => isFirm));
  if (!read?.draft.open) return undefined;
  const { draft, sayings, proposal } = read;
  if (!isAsShown(draft, last.args))
    return sayings.some(({ isFirm }) => isFirm) ? { ...proposal, outranks: RIVALS } : undefined;
  const verbs = commandsIn(actsIn(message), "book");
  const isVerb = (term: Term): boolean => verbs.some((one) => overlaps(one, term));
  const isPlain = draft.terms.every(
    (term) => isVerb(term) || ((term.used || isFiller(term)) && !has(term, "cue", "choice", "not")),
  );
  const isRestated = sayings.length > 0 || draft.terms.some(({ value }) => value);
  const ordered = last.tripOutlines.find(({ id }) => id === draft.args.basis);
  if (!isOrder || !isPlain || !isRestated || !ordered?.offers.length || openHold(message) || !offers(message, "book"))
    return undefined;
  draft.terms.forEach(use);
  const steps = [stepOf("book", { offers: ordered.offers })];
  return { act: "book", outranks: [...RIVALS, "plan"], terms: draft.terms, steps, focus: [ordered.id] };
};

const RIVALS: Act[] = ["search", "route", "explore", "book", "inspect", "ask", "guide", "state", "tour"];

/** A guess that gives the whole message one step, on the strength of a few of its words. */
function whole(message: Message, step: Step): Omit<Proposal, "act"> {
  const terms = termsOf(message).map((term) => ({ ...term, used: true }));
  return { outranks: [...RIVALS, "plan"], terms, steps: [step], isGuess: true };
}

/**
 * The earlier version of the trip that "undo that" or 恢复到刚才2月14号那个 means. A message that states anything else
 * is a new change.
 */
function versionMeant({ text, tokens, memory: { versions = [] } }: Message): Args | undefined {
  const plain = normalise(text);
  const [date] = tokens.flatMap(({ value }) => (value?.type === "date" ? value.first : []));
  const isBare = tokens.every(
    (token) =>
      (!token.value || token.value.type === "date") &&
      !has(token, "cue") &&
      !token.senses.some((sense) => sense.kind === "choice" && sense.arg !== "sort"),
  );
  if (!says(plain, "undo") || !isBare) return undefined;
  return (says(plain, "first") ? versions.toReversed() : versions).find((args) => !date || args.date === date);
}

export const trip: Frame = (message) => readTrip(message)?.proposal;

function readTrip(
  heard: Message,
  isWanted?: (sayings: Saying[]) => boolean,
): { draft: Draft; sayings: Saying[]; proposal: Proposal } | undefined {
  const skill = heard.registry.skills.find(({ expansion }) => expansion);
  if (!skill) return undefined;
  const last = lastTripOf(skill, heard);
  const shown = shownIn(heard, last);
  const message = shown ? aroundTrip(heard, shown) : heard;
  const signs = signsIn(message, WORDS(message.registry));
  const isNamed = signs.some((sign) => has(sign, "plan", "sum", "cue", "hint"));
  if (!last.step && !isNamed && !message.tokens.some(({ value }) => value?.type === "duration")) return undefined;
  const sayings = wishesIn(message, last, shown);
  if (isWanted && !isWanted(sayings)) return undefined;
  const scene = sceneOf(message);
  const plain = normalise(message.text);
  // The name of a visit that was shown is read as one unknown word, whatever is in it: "Temple of Heaven", 人民公园.
  const names = last.tripOutlines
    .flatMap(({ visits }) => visits)
    .map(({ title }) => normalise(title))
    .sort((a, b) => b.length - a.length)
    .flatMap((name) =>
      plain.includes(name)
        ? { start: plain.indexOf(name), end: plain.indexOf(name) + name.length, senses: [], isFirm: true }
        : [],
    );
  const ranks = last.tripOutlines.length > 0 && last.step?.missing.length === 0 ? findRanks(plain) : [];
  // "The 10th" is a day, and not a row.
  const rows = ranks
    .filter(({ start, end }) => !/^\d+(?:st|nd|rd|th)$/.test(plain.slice(start, end)))
    .map((row) => ({ ...row, senses: [{ kind: "row" as const, ranks: [row.rank] }], isFirm: true }));
  const said = sayings.flatMap(({ start, end, isAside, isUnread }) =>
    isAside ? [] : { start, end, senses: [{ kind: isUnread ? ("wish" as const) : ("filler" as const) }], isFirm: true },
  );
  // The 4 of "day 4" is no number of people.
  const days = shown ? findTripDays(plain).map((day) => ({ ...day, senses: [], isFirm: true })) : [];
  const home = [...plain.matchAll(/(?<=\b(?:fly|go|head|come) )home\b/g)].map(({ index }) => ({
    start: index,
    end: index + "home".length,
    senses: [{ kind: "back" as const }],
    isFirm: true,
  }));
  const terms = termsOf(message, [...said, ...names, ...signs]);
  const isAsked = asksForWhole(terms, skill, scene);
  const changed =
    last.step &&
    readChange(
      termsOf(message, [...said, ...names, ...days, ...home, ...rows, ...signs]),
      last,
      isAsked,
      scene,
      sayings,
    );
  if (changed) return { draft: changed, sayings, proposal: propose(changed, scene, sayings) };
  if (!isAsked) return undefined;

  const rivals = rivalsIn(terms, skill);
  const aside = clausesOf(terms)
    .filter((clause) => clause.some((term) => rivals.includes(term)) && !mentions(clause, "plan") && isLookUp(clause))
    .flat();
  const draft: Draft = { skill, terms: terms.filter((term) => !aside.includes(term)), args: {}, picks: {} };
  bindWhole(draft, scene, sayings);
  complete(draft, scene);
  settleStart(draft, scene);
  const proposal = propose(draft, scene, sayings);
  // The other requests are read as if the trip had just been asked for, which gives them its place and days.
  const rest =
    aside.length > 0 ? without({ ...message, brief: proposal.brief ?? {}, memory: NO_MEMORY }, draft.terms) : undefined;
  return { draft, sayings, proposal: { ...proposal, rest } };
}

function propose(draft: Draft, scene: Scene, sayings: Saying[]): Proposal {
  const { terms } = draft;
  const steps = toSteps([draft]);
  const brief = editBrief(briefAfter(steps, scene), partyEdit(partyIn(terms, scene)));
  // A trip must be seen before it is held, so "make it three people and book it" only revises it.
  const verbs = commandsIn(actsIn(scene), "book");
  for (const term of terms) {
    if (has(term, "hint") && !has(term, "keyword")) use(term);
    if (draft.open && verbs.some(({ start }) => start === term.start)) term.senses = [];
    else if (has(term, "plan", "row")) use(term);
  }
  // 机票已经买好了 is about the trip, and not about an order.
  const isOwn = sayings.some(({ args }) => args.ownJourneys ?? args.ownHotels);
  return {
    act: "plan",
    outranks: ["search", "route", ...(isOwn ? (["orders", "inspect", "ask", "state"] as const) : [])],
    terms,
    steps,
    brief,
    isGuess: isDoubtful(draft, scene),
  };
}
