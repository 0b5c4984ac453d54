// Reads the way between two places: with no mode named, with two modes to compare, with a change, or timed to reach a
// meeting.
import { ROUTE } from "@/agents/situation/alternatives";
import { isJourney, isSameCity } from "@/agents/situation/slots";
import { inFocus } from "@/lib/conversation/chat/screen";
import type { Args } from "@/lib/conversation/coordinator/args";
import type { Skill } from "@/lib/conversation/coordinator/skill";
import { createLexicon } from "@/lib/conversation/language/lexicon";
import type { Overlay } from "@/lib/conversation/language/overlay";
import { WAYS, type WayWord } from "@/lib/conversation/language/words/ways";
import { isHan } from "@/lib/platform/text/is-han";
import { clockOf } from "@/lib/platform/time";
import { ALIGHTING_MINUTES, BOARDING_MINUTES } from "@/lib/travel/catalogue/connection-times";
import { isJourneyItem } from "@/lib/travel/journeys/journey";
import { cityOf, type Location, placeById, placesNamed, toPlace, within } from "@/lib/travel/places";
import type { Sense, Term } from "../../terms/term";
import { choicesOf, has, idsOf, isFiller, isUnknown, mentions, skillsOf, use } from "../../terms/term";
import { type Entry, signsIn, termsOf } from "../../terms/terms";
import { bindAll } from "../bind/bind";
import { sceneOf } from "../bind/carry";
import { type Draft, putArg, type Scene } from "../bind/draft";
import { clockAfter } from "../bind/values";
import { findCues } from "../search/cues";
import { splitRequests } from "../search/requests";
import { type Frame, offers } from "./frame";
import { isFare } from "./pointing";
import { isFact, screenTerms } from "./screen-terms";
import { proposeSearches, withHold } from "./search";

const WORDS = createLexicon(Object.entries(WAYS).map(([id, words]): Entry => [words, { kind: "way", id }]));

/** "Later" means at least this much later than the journey in focus. */
const SHIFT_MINUTES = 30;

const is = (term: Term | undefined, ...words: WayWord[]): boolean =>
  term !== undefined && idsOf(term, "way").some((id) => words.includes(id as WayWord));

/** What a message says about a route, beyond what a train or flight search would read. */
interface Heard {
  /** The words for a train or a plane, each with its skill. */
  modes: Map<Term, Skill>;
  via?: Term;
  args: Args;
  /** The words that ask for a route. With none, the message is not about one. */
  cues: Term[];
}

export const route: Frame = (message) => {
  if (!offers(message, ROUTE)) return undefined;
  const signs = signsIn(message, WORDS);
  const scene = sceneOf(message);
  const isOpen = scene.open.some(({ skill }) => isJourney(skill));
  if (signs.length === 0 && !isOpen && !message.tokens.some(({ value }) => value?.type === "time")) return undefined;
  const skill = message.registry.skill(ROUTE);
  // 怎么走 is normally marked as off-topic, and would be read as part of an unknown name before it, so it becomes
  // filler here.
  const tokens = message.tokens.map((token) =>
    has(token, "other") && signs.some(({ start, end }) => start === token.start && end === token.end)
      ? { ...token, senses: [{ kind: "filler" as const }] }
      : token,
  );
  const terms = tagged(termsOf({ ...message, tokens }), signs);
  dropNamesake(terms);
  const heard = hear(terms, scene);
  if (heard.cues.length === 0 || isOfSomethingElse(terms, heard, scene)) return undefined;

  const place = heard.via?.place;
  for (const term of [...heard.cues, ...heard.modes.keys()]) {
    const kept = term.senses.filter((sense) =>
      sense.skill ? sense.skill === skill : !has({ senses: [sense] }, "wish", "other"),
    );
    term.senses = [...(term.refusedBy ? [] : [{ kind: "cue" as const, skill }]), ...kept];
    if (!term.value && choicesOf(term, skill).length === 0) use(term);
  }
  if (heard.via) Object.assign(heard.via, { place: undefined, role: undefined, used: true });
  keepFinest(terms);
  const cues = findCues(terms, scene);
  for (const [term, cued] of cues) if (isJourney(cued)) cues.set(term, skill);
  const requests = cues.size > 0 ? splitRequests(terms, cues, scene.open) : [{ skill, terms, open: openRoute(scene) }];
  const drafts = bindAll(requests, scene);
  for (const draft of drafts.filter((one) => one.skill === skill)) fill(draft, { ...heard.args, via: place }, scene);
  const proposal = proposeSearches(drafts, terms, scene, requests.length > 1);
  const isGuess = proposal.isGuess || terms.some((term) => isUnknown(term) && !term.used);
  return withHold({ ...proposal, act: "route", outranks: ["search", "inspect"], isGuess }, message);
};

const openRoute = ({ open }: Scene) => open.findLast(({ skill }) => skill.id === ROUTE);

/**
 * Adds the route words' senses to their terms without replacing any, since those words contain grammar, such as the
 * "to" of "how to get to".
 */
function tagged(terms: Term[], signs: Overlay<Sense>[]): Term[] {
  for (const { start, end, senses } of signs) {
    const covered = terms.filter((term) => term.start < end && start < term.end);
    const isPart = covered.length === 1 && covered.some((term) => term.start < start || end < term.end);
    for (const term of isPart ? [] : covered.filter(({ place, value }) => !place?.id && value?.type !== "time")) {
      const isCount = term.value?.type === "number";
      if (!term.value || isCount)
        Object.assign(term, { senses: [...term.senses, ...senses], place: undefined, value: undefined });
    }
  }
  return terms;
}

function hear(terms: Term[], scene: Scene): Heard {
  const open = openRoute(scene);
  const latest = scene.open.findLast(({ skill }) => isJourney(skill));
  const caught = catchingIn(terms, scene);
  const modes = modesIn(terms);
  // "No sleeper trains" asks for no train.
  const isUnwanted = (term: Term): boolean => {
    const previous = terms[terms.indexOf(term) - 1];
    return Boolean(term.refusedBy ?? (has(previous, "choice") && previous?.refusedBy && !isHan(term.said)));
  };
  const wanted = [...new Set([...modes].flatMap(([term, { id }]) => (isUnwanted(term) ? [] : id)))];
  const [refused] = [...modes].flatMap(([term, { id }]) => (term.refusedBy && !isOfType(term) ? id : []));
  const via = viaIn(terms);
  const places = terms.filter((term) => term.place && term !== via);
  const said = (...words: WayWord[]): Term[] => terms.filter((term) => is(term, ...words));
  const isSorted = terms.some((term) => idsOf(term, "choice").some((id) => id === "cheapest" || id === "fastest"));

  const ways = terms.filter(
    (term, at) =>
      is(term, "means") &&
      terms.slice(Math.max(0, at - 2), at).some((word) => has(word, "choice") || is(word, "versus")),
  );
  const asking = [...said("way"), ...ways, ...(places.length > 1 ? said("wayBetween") : [])].filter((term) =>
    isOfGoing(terms.filter(({ clause }) => clause === term.clause)),
  );
  const fares = open && places.length === 0 && modes.size === 0 ? terms.filter(isFare) : [];
  const landed = asking.length > 0 && !caught && landingIn(terms, scene);
  const isAgainstOpen = wanted.length === 1 && latest && latest.skill.id !== wanted[0] && places.length === 0;
  const compares =
    (wanted.length > 1 && (said("versus").length > 0 || isSorted) && places.length < 3) ||
    (isAgainstOpen && (said("versus").some((term) => !has(term, "and")) || (isSorted && isComparative(scene.text))));
  const transfers = said("transfer", "oneTransfer").filter((term) => via ?? isTransfer(term, terms));
  const deadline = landed || caught ? undefined : markDeadline(terms);
  const isDoor = places.some((term) => isDoorOf(term) && term.role !== "origin");
  const hasEnds = places.length > 1 || latest !== undefined;
  // A route with an arrival time stays a route when one mode is named, since only a route can leave the day before.
  const isDue = open?.args.arriveBefore !== undefined && !terms.some(({ value }) => value);
  const narrows =
    open && places.length === 0 && (refused ?? (wanted.length === 1 && (isDue || said("only").length > 0)));
  const retiming = open && !terms.some(({ value }) => value) ? said("leaveLater", "leaveEarlier") : [];
  const isDirect = said("noTransfer").length > 0 || transfers.some((term) => term.refusedBy && !via);

  const cues = [
    // With one mode named and nothing to compare it with, the message is a plain search of that mode.
    ...(wanted.length === 1 && !isDoor && !open ? [] : asking),
    ...(compares || narrows ? modes.keys() : []),
    ...(via && (places.length > 0 || latest) ? said("via", "transfer") : []),
    ...(hasEnds && !isDirect ? transfers : []),
    ...(isDirect && (open ? places.length === 0 : places.length > 1) && wanted.every(() => open)
      ? [...said("noTransfer"), ...transfers]
      : []),
    ...(deadline && places.length > 0 && (isDoor || (wanted.length === 0 && (!latest || open))) ? [deadline] : []),
    ...(open && places.length === 0 && modes.size !== 1 && terms.every((term) => !has(term, "lift"))
      ? said("anyMode")
      : []),
    ...(open ? said("anyWay") : []),
    ...(caught ? said("catching") : []),
    ...fares,
    ...retiming,
  ];
  const weighs = compares || (asking.length > 0 && said("versus").length > 0) || said("anyMode").length > 0;
  const other = refused === "train" ? "flight" : "train";
  // A user who is looking at trains and asks for a connection still means trains.
  const kept = asking.length === 0 && !open && places.length < 2 ? latest?.skill.id : undefined;
  const mode = compares || wanted.length > 1 ? "both" : (wanted[0] ?? (refused ? other : weighs ? "both" : kept));
  const allowed = said("oneTransfer").length > 0 ? "1" : transfers.length > 0 && !via ? "2" : undefined;
  return {
    modes,
    via,
    cues,
    args: { mode, maxChanges: isDirect ? "0" : allowed, ...retimed(retiming, scene), ...landed, ...caught },
  };
}

/** Whether a clause asks the way. "How do I get a visa for Japan?" and "get me a hotel in Rome" do not. */
function isOfGoing(clause: Term[]): boolean {
  const isOther = clause.some((term) => !isFiller(term) && skillsOf(term, "cue").some((skill) => !isJourney(skill)));
  const [place, another] = clause.filter((term) => term.place);
  const object = clause.find((_, at) => /^get$/i.test(clause[at - 1]?.said ?? "") && is(clause[at - 1], "way"));
  if (object && !is(object, "way", "wayBetween") && !has(object, "to", "from", "there", "back")) return false;
  return !isOther && (another !== undefined || (place?.role !== "at" && !clause.some(isUnknown)));
}

/** Reads "I land at PVG at 3 pm" as the start of the route, and the earliest time to leave from there. */
function landingIn(terms: Term[], { locale }: Scene): Args | undefined {
  const [stop, goal] = terms.filter(({ place }) => place);
  const clause = terms.filter((term) => term.clause === stop?.clause);
  const named = stop && stopNamed(stop, mentions(clause, "arrive"));
  const kind = named?.kind;
  if (!stop || !goal || clause.includes(goal) || stop.role === "origin" || goal.role === "origin") return undefined;
  if (!named) return undefined;
  Object.assign(stop, { role: "origin", place: toPlace(named, locale, stop.said) });
  const time = clause.find(({ value }) => value?.type === "time");
  const at = time?.value?.type === "time" && time.value.at;
  if (!time || !at) return {};
  Object.assign(time, { value: undefined, used: true });
  return { departAfter: clockAfter(at, ALIGHTING_MINUTES[kind === "airport" ? "abroad" : "train"]) };
}

/** The station or airport that a name stands for. Beside a word of flying, Pudong is the airport and not the district. */
function stopNamed({ place, said }: Term, isOfFlying: boolean): Location | undefined {
  const own = placeById(place?.id ?? "");
  if (own?.kind === "airport" || own?.kind === "station") return own;
  if (!own || !isOfFlying || cityOf(own) === own) return undefined;
  return [`${said} airport`, `${said}机场`].flatMap(placesNamed).find(({ kind }) => kind === "airport");
}

/** Reads "to Pudong for a 3 pm flight" as the way to that airport, early enough even for an international flight. */
function catchingIn(terms: Term[], { locale }: Scene): Args | undefined {
  const at = terms.findIndex(({ value }, index) => value?.type === "time" && is(terms[index - 1], "catching"));
  const [time, ride] = [terms[at], terms.slice(at + 1).find((term) => !isFiller(term))];
  const goal = terms.findLast(({ place, role }) => place && role !== "origin");
  const airport = goal && stopNamed(goal, true);
  const isFlight = ride && skillsOf(ride, "cue").some(({ id }) => id === "flight");
  if (time?.value?.type !== "time" || !time.value.at || !isFlight || airport?.kind !== "airport" || !goal)
    return undefined;
  const arriveBefore = clockAfter(time.value.at, -BOARDING_MINUTES.abroad);
  goal.place = toPlace(airport, locale, goal.said);
  for (const term of [time, ride]) Object.assign(term, { value: undefined, senses: [{ kind: "filler" }] });
  return { arriveBefore };
}

/** Whether a word names a type of train. 不坐绿皮车 refuses that type, and not the railway. */
const isOfType = (term: Term): boolean => idsOf(term, "choice").includes("regular");

const isComparative = (text: string): boolean => /\b(?:cheaper|faster|quicker)\b|会不会|是不是|[吗么]/i.test(text);

function modesIn(terms: Term[]): Map<Term, Skill> {
  return new Map(
    terms.flatMap((term): [Term, Skill][] => {
      const isVerb = /^(?:fly|flying|飞|飞到|飞去)$/i.test(term.said);
      const skill = (isVerb ? skillsOf(term, "hint") : skillsOf(term, "cue")).find(({ args }) => args.code);
      return skill && isJourney(skill) ? [[term, skill]] : [];
    }),
  );
}

/** The place to change at: "via Wuhan", "changing in Wuhan", 在武汉转车, 经武汉. */
function viaIn(terms: Term[]): Term | undefined {
  return terms.find((term, at) => {
    if (!term.place || term.refusedBy) return false;
    const [previous, earlier, next] = [terms[at - 1], terms[at - 2], terms[at + 1]];
    const isLed = is(previous, "via") || (has(previous, "at") && is(earlier, "transfer", "oneTransfer"));
    const isEnd = term.role === "destination" && !terms.slice(at + 1).some(({ place }) => place);
    return isLed || (is(next, "transfer", "oneTransfer") && isHan(next?.said ?? "") && !isEnd);
  });
}

/** Whether a word means changing trains or planes. By themselves, "change" and 转 mean other things. */
function isTransfer(term: Term, terms: Term[]): boolean {
  if (!/^(?:change|changing|connect|transfer|转)$/i.test(term.said)) return true;
  return Boolean(term.refusedBy) || /^an?$/i.test(terms[terms.indexOf(term) - 1]?.said ?? "");
}

/** Finds the time by which the user must be somewhere, and marks it as an arrival. */
function markDeadline(terms: Term[]): Term | undefined {
  const time = terms.find(({ value, clause, role }) => {
    if (value?.type !== "time" || !(value.at ?? (value.after ? undefined : value.before))) return false;
    const beside = terms.filter((term) => term.clause === clause);
    const isDue =
      beside.some((term) => is(term, "due")) && !beside.some((term) => /^(?:leave|depart|出发|走)$/i.test(term.said));
    return role === "arrival" || isDue || mentions(beside, "meeting");
  });
  if (!time) return undefined;
  time.role = "arrival";
  const [venue, other] = terms.filter(
    ({ place, clause, role }) => place && clause === time.clause && role !== "origin",
  );
  if (venue && !other) venue.role = "destination";
  return time;
}

/** Whether a place is a district or a landmark, which lies some way from its city's stations. */
function isDoorOf({ place }: Term): boolean {
  const location = placeById(place?.id ?? "");
  return location !== undefined && cityOf(location) !== location && !["station", "airport"].includes(location.kind);
}

/** Drops a venue that matched a district of another city: in 去西安，面试在钟楼 the venue is in Xi'an. */
function dropNamesake(terms: Term[]): void {
  const goal = terms.find(({ place, role }) => place?.id && role === "destination");
  const hasStart = terms.some(({ place, role }) => place && role === "origin");
  for (const term of goal && hasStart ? terms : [])
    if (
      term.role === "at" &&
      isDoorOf(term) &&
      !terms.some((other) => other !== term && isSameCity(other.place, term.place))
    )
      Object.assign(term, { place: undefined, role: undefined });
}

/** Keeps the more exact of two places: in "to Shanghai, and be in Lujiazui by two", the journey ends in Lujiazui. */
function keepFinest(terms: Term[]): void {
  for (const inner of terms.filter(isDoorOf)) {
    const outer = terms.find((term) => term !== inner && !isDoorOf(term) && isSameCity(term.place, inner.place));
    const [small, large] = [inner, outer].map((term) => placeById(term?.place?.id ?? ""));
    if (!outer || !small || !large || !within(small, large)) continue;
    outer.place = inner.place;
    Object.assign(inner, { place: undefined, used: true });
  }
}

function retimed(words: Term[], { screen }: Scene): Args {
  const journey = inFocus(screen).find(({ item }) => isJourneyItem(item))?.item;
  if (words.length === 0 || !isJourneyItem(journey)) return {};
  const isLater = is(words[0], "leaveLater");
  const clock = clockAfter(clockOf(journey.start), isLater ? SHIFT_MINUTES : -SHIFT_MINUTES);
  // "Later" and "earlier" must not also be read as a sort order.
  for (const word of words) word.senses = word.senses.filter(({ skill }) => !skill);
  return { [isLater ? "departAfter" : "departBefore"]: clock };
}

/**
 * Whether the message is no route after all, but a question about a row, the way across one town, a stay of some days,
 * or a way that is not by rail or air.
 */
function isOfSomethingElse(terms: Term[], { via, modes, cues }: Heard, scene: Scene): boolean {
  const { brief, screen, registry } = scene;
  const places = terms.filter((term) => term.place?.id && term !== via);
  const [first, second] = places;
  const isStay = terms.some(({ value }) => value?.type === "duration" || value?.type === "code");
  const isOffTopic = terms.some((term) => has(term, "errand", "byRoad") && !term.refusedBy);
  if (isStay || isOffTopic) return true;
  if (second) return places.every(({ place }) => isSameCity(place, first?.place)) && !brief.from;
  const focused = inFocus(screen).map(({ card }) => registry.skill(card.skill));
  const isPointed = screen.cards.length > 0 && mentions(screenTerms(scene), "row", "name");
  const isDated = terms.some(({ value }) => value?.type === "time");
  if (first) {
    const isInTown = first.role !== "origin" && isSameCity(first.place, brief.to) && first.place?.id !== brief.to?.id;
    return isInTown && !isDated && (isPointed || !focused.some(isJourney));
  }
  const isAsked = screen.cards.length > 0 && screenTerms(scene).some((term) => idsOf(term, "fact").includes("stops"));
  const isOfRow = focused.some((skill) => skill.tripOutline || skill.id === "tour" || skill.id === "sight");
  const isOfChange =
    !/有没?有?直|\b(?:any|is there an?) (?:direct|non)|(?:some|any)thing/i.test(scene.text) &&
    isAsked &&
    /[?？吗么]|多久|多长|哪|几|\b(?:how|where|is|does)\b/i.test(scene.text);
  const isOfFare = modes.size === 0 && terms.some(isFare) && screenTerms(scene).some(isFact);
  const isOfCue = ({ clause }: Term): boolean => !openRoute(scene) || cues.some((cue) => cue.clause === clause);
  const hasStrangers = terms.some((term) => isUnknown(term) && !term.refusedBy && isOfCue(term));
  return (
    isPointed || isOfChange || isOfFare || isOfRow || (modes.size < 2 && (hasStrangers || !(brief.to ?? scene.open[0])))
  );
}

/** Gives a draft the route's arguments, and marks the words that said them as used. */
function fill(draft: Draft, args: Args, scene: Scene): void {
  const { skill, back, isReturn } = draft;
  for (const [name, value] of Object.entries(args))
    putArg(isReturn && back && skill.args[name]?.kind === "clock" ? { skill, args: back } : draft, name, value);
  const { terms } = draft;
  if (args.maxChanges === "0") draft.lifted = [...(draft.lifted ?? []), "via"];
  if (terms.some((term) => is(term, "anyWay"))) draft.lifted = [...(draft.lifted ?? []), "via", "maxChanges"];
  if (args.via) draft.lifted = [...(draft.lifted ?? []), "maxChanges"];
  if (args.departAfter ?? args.departBefore)
    draft.lifted = [...(draft.lifted ?? []), args.departAfter ? "departBefore" : "departAfter"];
  // "Which is cheaper?" is answered by comparing both modes, so the list keeps its usual order.
  if (args.mode === "both" && !/最|est\b/.test(scene.text)) delete draft.args.sort;
  terms.filter((term) => has(term, "way") && (!term.refusedBy || is(term, "transfer", "noTransfer"))).forEach(use);
}
