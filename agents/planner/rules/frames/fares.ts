// "Which day is cheapest?", and what is said next to its calendar.
import { isJourney, isSameCity } from "@/agents/situation/slots";
import { editBrief } from "@/lib/conversation/coordinator/brief";
import type { Step } from "@/lib/conversation/coordinator/step";
import type { Stretch } from "@/lib/conversation/language/span";
import { normalise } from "@/lib/platform/text/normalise";
import { dayOf, daysBetween } from "@/lib/platform/time";
import type { DayFare } from "@/lib/travel/fares/calendar";
import type { Place } from "@/lib/travel/places/place";
import { has, isFiller, mentions, skillsOf, type Term } from "../../terms/term";
import { type Message, messageOf, signsIn, termsOf } from "../../terms/terms";
import { namesBothEnds } from "../bind/dates";
import { choose } from "./choose";
import { anchorDates, type DateTerm, datesIn, dayOn } from "./fares-days";
import { compareDays, FARES, isRead, MODES, modesIn, showDay } from "./fares-search";
import { addingIn, BETWEEN, fareSignsIn, lowPricesIn, OF_A_ROW, OF_A_TRIP, overlaps } from "./fares-words";
import { ACTS, type Act, commandsIn, type Frame, offers, type Proposal } from "./frame";
import { asksAFact, screenTerms } from "./screen-terms";

const OUTRANKS: Act[] = ["search", "inspect", "state", "plan", "tour", "ask", "route", "guide"];
/** A period of up to this many days after its first, such as a weekend, is no call for a calendar. */
const SHORT_PERIOD = 2;

export const fares: Frame = (message) => {
  if (!offers(message, FARES)) return undefined;
  const { memory, registry, brief } = message;
  const text = normalise(message.text);
  const signs = fareSignsIn(text);
  const calendar = calendarOf(message);
  // The 低 of 最低300 is part of a price.
  const cheap = lowPricesIn(text).filter(
    (low) => ![...signs, ...message.tokens.filter(({ value }) => value)].some((other) => overlaps(other, low)),
  );
  if ((signs.length + cheap.length === 0 && !calendar) || OF_A_TRIP.test(text)) return undefined;
  const isOpen = calendar !== undefined && memory.steps.includes(calendar);
  const adding = isOpen ? addingIn(text) : [];
  // After a verb of booking, "the 15th" would be read as a row.
  const verbs = isOpen ? commandsIn(termsOf(message, signsIn(message, ACTS)), "book") : [];
  const own = [...signs, ...cheap, ...adding, ...verbs];
  const heard = own.length > 0 ? { ...message, tokens: messageOf(blank(message.text, own), message).tokens } : message;
  const terms = termsOf(heard);
  if (isOpen) anchorDates(terms, calendar, cheap.length > 0, message);
  const dates = datesIn(terms).filter(({ said }) => !(isOpen && OF_A_ROW.test(said)));
  const period = dates.find(
    ({ value }) => value.last && (isOpen || daysBetween(value.first, value.last) > SHORT_PERIOD),
  );
  const claim = (proposal: Proposal): Proposal => ({
    ...proposal,
    outranks: OUTRANKS,
    terms: [...proposal.terms, ...claimed(message, own)],
  });

  if (isOpen && !period && verbs.length > 0) {
    const hold = holdOn(calendar, dates[0], [...signs, ...cheap], message);
    if (hold || dates.length === 0) return hold;
  }
  const modes = modesIn(terms, message, adding.length > 0);
  const isUnfit = terms.some(({ value }) => value?.type === "code" || value?.type === "impossible-date");
  if (modes.length === 0 || isUnfit || mentions(terms, "errand", "byRoad")) return undefined;
  const namesMode = terms.some(
    (term) => skillsOf(term, "cue", "hint").some(isJourney) && (!isFiller(term) || has(term, "to", "roundTrip")),
  );
  const namesRoute = ["origin", "destination"].every((end) => terms.some(({ place, role }) => place && role === end));
  const isOfJourney = memory.steps.some(({ skill }) => skill === FARES || isJourney(registry.skill(skill)));
  const hasLength = terms.some(({ value }) => value?.type === "duration");
  const known = { calendar, around: signs.find(({ around }) => around)?.around };

  // "The 5th to the 9th" is a trip out and back, and a place with days is a whole trip.
  const isRange = period && (!namesBothEnds(period) || BETWEEN.test(text));
  const asksLowest = cheap.length > 0 && isRange && (namesMode || (!hasLength && (namesRoute || isOfJourney)));
  const isOfItsDay = dates.length === 1 && !period && signs.every(({ isWhen }) => isWhen);
  if ((signs.length > 0 && !isOfItsDay) || asksLowest) {
    const isPlaced = terms.some(({ place }) => place?.id) || brief.to !== undefined;
    const isFirm = !signs.every(({ isWeak }) => isWeak) || asksLowest;
    const isMeant = namesMode || isOfJourney || (isFirm && (namesRoute || (isPlaced && memory.steps.length === 0)));
    const found = isMeant ? compareDays(modes, terms, known, heard) : undefined;
    // With one place and no mode, it may be the season that is asked about.
    return found && { ...claim(found), isGuess: found.isGuess || !(namesMode || namesRoute || isOfJourney) };
  }

  // What follows goes on with the calendar, and so must be read whole.
  const isRanking = terms.some(({ senses }) => senses.some((sense) => sense.kind === "choice" && sense.arg === "sort"));
  const isOfRows = dates.length === 0 && (isRanking || asksAFact(screenTerms(message)));
  if (!calendar || isOfRows || (namesRoute && namesMode) || (hasLength && terms.some(({ place }) => place)))
    return undefined;
  const [date, other] = dates;
  const isDay =
    date && !other && !period && !date.role && (isOpen || (date.value.loose && !terms.some(({ place }) => place)));
  const found = isDay
    ? showDay(modes, terms, date, calendar, heard)
    : (isOpen ? !date || period || other : isRange) && compareDays(modes, terms, known, heard);
  const isChanged =
    adding.length > 0 ||
    mentions(terms, "oneWay", "back", "roundTrip") ||
    terms.some((term) => term.used && !isFiller(term));
  return found && isChanged && terms.every(isRead) ? claim(found) : undefined;
};

/** Spaces in place of the frame's own words, so that the rest is cut into tokens without them and keeps its places. */
function blank(text: string, own: Stretch[]): string {
  return own.reduce((rest, { start, end }) => rest.slice(0, start) + " ".repeat(end - start) + rest.slice(end), text);
}

function claimed({ text }: Message, own: Stretch[]): Term[] {
  return own.map(({ start, end }) => ({
    start,
    end,
    said: text.slice(start, end),
    senses: [],
    places: [],
    clause: -1,
    used: true,
  }));
}

/** The open calendar, or the one from which the open search's day was taken. */
function calendarOf({ memory }: Message): Step | undefined {
  const gaveTheDay = ({ args: range }: Step): boolean =>
    memory.steps.some(
      ({ skill, args }) =>
        MODES.includes(skill) &&
        isSameCity(args.to as Place | undefined, range.to as Place | undefined) &&
        `${range.date}` <= `${args.date}` &&
        `${args.date}` <= `${range.endDate}`,
    );
  return (
    memory.steps.find(({ skill }) => skill === FARES) ??
    memory.earlier.find((step) => step.skill === FARES && gaveTheDay(step))
  );
}

/** Holds the day that is named, the cheapest, or the row that is pointed at. The trip then has its days. */
function holdOn(calendar: Step, date: DateTerm | undefined, own: Stretch[], message: Message): Proposal | undefined {
  const items = (message.screen.cards.find(({ skill }) => skill === FARES)?.items ?? []) as DayFare[];
  const day = date && dayOn(calendar, date.value, message);
  const named = day ? items.find(({ start }) => dayOf(start) === day) : own.length > 0 ? items[0] : undefined;
  if (day && !named) return undefined;
  const taken = date ? [...own, date] : own;
  const rest = named && messageOf(blank(message.text, taken), message);
  const hold = choose(rest ? { ...rest, screen: { ...message.screen, focus: [named.id] } } : message);
  const held = items.find(({ id }) => hold?.focus?.includes(id));
  if (!hold || !held || (named && held !== named)) return undefined;
  return {
    ...hold,
    outranks: [...OUTRANKS, "book"],
    terms: [...hold.terms, ...(named ? claimed(message, taken) : [])],
    brief: editBrief(hold.brief ?? message.brief, {
      date: dayOf(held.start),
      endDate: held.back && dayOf(held.back.start),
    }),
  };
}
