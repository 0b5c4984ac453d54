// Reads "which day is cheapest?", and follow-ups to the calendar of fares that answers it.

import { isJourney, isSameCity } from "@/agents/situation/slots";
import { idOf, inFocus } from "@/lib/conversation/chat/screen";
import { editBrief } from "@/lib/conversation/coordinator/brief";
import { itemsFrom } from "@/lib/conversation/coordinator/items";
import type { Step } from "@/lib/conversation/coordinator/step";
import { countFrom } from "@/lib/conversation/language/dates/calendar";
import { overlaps, type Stretch } from "@/lib/conversation/language/span";
import { toMajor } from "@/lib/platform/money";
import { normalise } from "@/lib/platform/text/normalise";
import { clockOf, dayOf, daysBetween } from "@/lib/platform/time";
import { MAX_COUNT } from "@/lib/travel/booking/order";
import { costOf, type DayFare } from "@/lib/travel/fares/calendar";
import type { Place } from "@/lib/travel/places/place";
import { openHold } from "../../hold";
import { has, isFiller, mentions, skillsOf, type Term, use } from "../../terms/term";
import { blanked, type Message, messageOf, signsIn, termOf, termsOf } from "../../terms/terms";
import { namesBothEnds } from "../bind/dates";
import { stepOf } from "../bind/steps";
import { choose } from "./choose";
import { anchorDates, type DateTerm, datesIn, dayOn, sidesOf, withPartOfMonth, withSides } from "./fares-days";
import { compareDays, FARES, isRead, MODES, modesIn, showDay, showDays } from "./fares-search";
import {
  addingIn,
  BETWEEN,
  BY_HOW_MUCH,
  EITHER,
  fareSignsIn,
  homesIn,
  IS_IT_RETURN,
  leapIn,
  lowPricesIn,
  OF_A_ROW,
  OF_A_TRIP,
  WEIGHS,
  weekdaysIn,
} from "./fares-words";
import { ACTS, type Act, commandsIn, type Frame, offers, type Proposal, sentencesOf } from "./frame";
import { asksAFact, screenTerms } from "./screen-terms";

const OUTRANKS: Act[] = ["search", "inspect", "state", "plan", "tour", "ask", "route", "guide"];
/** A period that ends within this many days of its start, such as a weekend, is too short for a calendar. */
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
  const isBetween = BETWEEN.test(text) && message.tokens.some(({ value }) => value?.type === "date" && value.last);
  if ((signs.length + cheap.length === 0 && !calendar && !isBetween) || OF_A_TRIP.test(text)) return undefined;
  const isOpen = calendar !== undefined && memory.steps.includes(calendar);
  const adding = isOpen ? addingIn(text) : [];
  // The verb of booking is blanked out, since after it "the 15th" would be read as a row.
  const commands = calendar ? commandsIn(termsOf(message, signsIn(message, ACTS)), "book", "choose") : [];
  const verbs = commands.filter(isBooking);
  const choosing = commands.filter((verb) => !isBooking(verb) && verb.said.includes(" "));
  const homes = message.tokens.filter(({ places }) => places.length > 0).length > 1 ? homesIn(text) : [];
  const isCompared = isOpen || signs.length > 0;
  const weekdays = isCompared ? weekdaysIn(text) : [];
  const leaps = leapIn(text);
  const own = [...signs, ...cheap, ...adding, ...verbs, ...choosing, ...homes, ...weekdays, ...leaps];
  const cut = own.length > 0 ? { ...message, tokens: blanked(message, own).tokens } : message;
  const heard = withSides(withPartOfMonth(cut, calendar));
  const terms = termsOf(heard);
  const isCheapestDay = cheap.length > 0 && terms.some(({ value }) => value?.type === "date-shift" && value.days === 0);
  if (isOpen || (calendar && isCheapestDay)) anchorDates(terms, calendar, cheap.length > 0, message);
  const dates = datesIn(terms).filter(({ said }) => !(isOpen && OF_A_ROW.test(said)));
  const isOfJourney = memory.steps.some(({ skill }) => skill === FARES || isJourney(registry.skill(skill)));
  const isBounded = sidesOf(dates, terms).length > 0;
  const period = dates.find(
    ({ value }) =>
      isBounded ||
      (value.last &&
        (isOpen || (isOfJourney && cheap.length > 0) || daysBetween(value.first, value.last) > SHORT_PERIOD)),
  );
  const claim = (proposal: Proposal): Proposal => ({
    ...proposal,
    outranks: OUTRANKS,
    terms: [...proposal.terms, ...own.map((one) => termOf(one, message))],
  });

  // "Make it the day after" moves a hold that was just taken from the calendar.
  const isMoved =
    isOpen && dates.length === 1 && memory.order && openHold(message) && mentions(terms, "correction", "change");
  if (calendar && !period && (verbs.length > 0 || isMoved) && (isOpen || dates.length > 0)) {
    const hold = holdOn(calendar, dates, terms, [...signs, ...cheap], message);
    if (hold || dates.length === 0) return hold;
  }
  const rivals = isOpen && !period ? rivalsOn(calendar, dates, terms, text, message) : [];
  if (rivals.length > 1) {
    terms.forEach(use);
    return claim({
      act: "inspect",
      terms,
      steps: [stepOf("inspect", { items: rivals, facts: ["price", "difference"] })],
    });
  }
  // "Is the train cheaper?" wants both prices.
  const isOtherMode = isOpen && !modesIn(terms, message, false).includes(`${calendar.args.mode}`);
  const isWeighed = isOtherMode && cheap.length > 0 && WEIGHS.test(text);
  const modes = modesIn(terms, message, adding.length > 0 || (isWeighed && mentions(terms, "cue")));
  const isUnfit = terms.some(({ value }) => value?.type === "code" || value?.type === "impossible-date");
  if (modes.length === 0 || isUnfit || mentions(terms, "errand", "byRoad")) return undefined;
  const namesMode = terms.some(
    (term) => skillsOf(term, "cue", "hint").some(isJourney) && (!isFiller(term) || has(term, "to", "roundTrip")),
  );
  const namesRoute = ["origin", "destination"].every((end) => terms.some(({ place, role }) => place && role === end));
  const hasLength = terms.some(({ value }) => value?.type === "duration");
  const known = {
    calendar,
    // Two days that are named without asking for the cheapest are the exact range, with no days added around them.
    around: signs.length + cheap.length === 0 && dates.length === 2 ? 0 : signs.find(({ around }) => around)?.around,
    only: signs.find(({ only }) => only)?.only,
    on: weekdays.at(-1)?.on,
    leap: leaps[0]?.days,
  };

  const isEither = dates.length === 2 && !period && EITHER.test(text.slice(dates[0]?.end, dates[1]?.start));
  if (
    isEither &&
    signs.length + cheap.length > 0 &&
    (namesMode || isOfJourney) &&
    !mentions(terms, "back", "roundTrip") &&
    !BETWEEN.test(text)
  )
    return claim(showDays(modes, terms, heard));

  // "The 5th to the 9th" is a trip out and back, and a place with days is a whole trip.
  const isRange = period && (!namesBothEnds(period) || BETWEEN.test(text));
  const asksLowest =
    (cheap.length > 0 || (isBetween && namesMode && !mentions(terms, "back", "roundTrip"))) &&
    isRange &&
    (namesMode || (!hasLength && (namesRoute || isOfJourney)));
  const isOfItsDay = dates.length === 1 && !period && signs.every(({ isWhen }) => isWhen);
  if ((signs.length > 0 && !isOfItsDay) || asksLowest || (isOfJourney && leaps.length > 0)) {
    const isPlaced = terms.some(({ place }) => place?.id) || brief.to !== undefined;
    const isFirm = !signs.every(({ isWeak }) => isWeak) || asksLowest;
    const isMeant =
      namesMode ||
      isOfJourney ||
      (namesRoute && isRange) ||
      (isFirm && (namesRoute || (isPlaced && memory.steps.length === 0)));
    const found = isMeant ? compareDays(modes, terms, known, heard) : undefined;
    // With one place and no mode this is a guess, since the question may be about the season.
    return found && { ...claim(found), isGuess: found.isGuess || !(namesMode || namesRoute || isOfJourney) };
  }

  // The remaining cases are follow-ups to the calendar.
  if (isOpen && calendar.args.nights && dates.length === 0 && IS_IT_RETURN.test(text)) {
    terms.forEach(use);
    const items = inFocus(message.screen).flatMap(({ item }) => idOf(item) ?? []);
    return claim({ act: "inspect", terms, steps: [stepOf("inspect", { items, facts: ["price", "total"] })] });
  }
  const isRanking = terms.some(({ senses }) => senses.some((sense) => sense.kind === "choice" && sense.arg === "sort"));
  const hasLimit = terms.some(({ value }) => value?.type === "price" || (value?.type === "time" && !value.at));
  const isOfRows =
    dates.length === 0 &&
    !(isOtherMode && namesMode && cheap.length > 0) &&
    !known.on &&
    !hasLimit &&
    (isRanking || asksAFact(screenTerms(message)));
  if (!calendar || isOfRows || (namesRoute && namesMode) || (hasLength && terms.some(({ place }) => place)))
    return undefined;
  const [date, other] = dates;
  const isDay =
    date &&
    !other &&
    !period &&
    !date.role &&
    (isOpen || isCheapestDay || (date.value.loose && !terms.some(({ place }) => place)));
  const found = isDay
    ? showDay(modes, terms, date, calendar, heard)
    : (isOpen ? !date || period || other : isRange) && compareDays(modes, terms, known, heard);
  const isChanged =
    adding.length + weekdays.length > 0 ||
    (mentions(terms, "oneWay", "back", "roundTrip") && (terms.every(isRead) || !/[?吗]/.test(text))) ||
    terms.some((term) => term.used && !isFiller(term));
  if (!found || !(isChanged || (isOpen && mentions(terms, "wish")))) return undefined;
  // With words left over, the message may be a question about a row. The calendar still fits better than a search with
  // no day.
  return terms.every(isRead) ? claim(found) : isOpen ? { ...claim(found), outranks: ["search", "route"] } : undefined;
};

/** Whether a verb books. A bare 就 or 要 only names a day to look at. */
const isBooking = (verb: Term): boolean => has(verb, "book") || /take/i.test(verb.said);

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

/**
 * The rows to compare: those of "the 10th or the 20th?", or a day and the cheapest for "how much more is the 25th?".
 */
function rivalsOn(calendar: Step, dates: DateTerm[], terms: Term[], text: string, message: Message): string[] {
  const items = itemsFrom([message.screen.cards.find(({ skill }) => skill === FARES)], FARES);
  const named = dates.map(({ value }) => items.find(({ start }) => dayOf(start) === dayOn(calendar, value, message)));
  const isElse =
    BETWEEN.test(text) ||
    mentions(terms, "back", "roundTrip", "choice") ||
    terms.some(({ place, value }) => place ?? (value && value.type !== "date"));
  if (isElse || named.includes(undefined)) return [];
  const rivals = named.length === 1 && BY_HOW_MUCH.test(text) ? [items[0], ...named] : named;
  return [...new Set(rivals.flatMap((fare) => fare?.id ?? []))];
}

/** Holds the day that is named, the cheapest, or the row that is pointed at, and gives the brief its days. */
function holdOn(
  calendar: Step,
  dates: DateTerm[],
  terms: Term[],
  own: Stretch[],
  message: Message,
): Proposal | undefined {
  const cards = message.screen.cards.filter(({ skill }) => skill === FARES);
  const [date, home] = dates;
  const day = date && dayOn(calendar, date.value, message);
  const back = day && home && countFrom(home.value, day).first;
  const details = terms.filter(
    (term) => day && !term.refusedBy && fits(term, itemsFrom(cards.slice(0, 1), FARES)[0]) !== undefined,
  );
  // "The flight on the 12th" may be on an older calendar than the trains'.
  const items = itemsFrom(details.length > 0 ? cards : cards.slice(0, 1), FARES);
  const isNamed = (fare: DayFare): boolean =>
    dayOf(fare.start) === day &&
    (!back || (fare.back !== undefined && dayOf(fare.back.start) === back)) &&
    details.every((term) => fits(term, fare));
  const named = day ? items.find(isNamed) : own.length > 0 ? items[0] : undefined;
  // Once a day's list is open, its rows are meant, unless a price or "cheapest" singles out the calendar's.
  const isOfList = !message.memory.steps.includes(calendar) && own.length === 0 && !details.some(({ value }) => value);
  if ((day && !named) || isOfList) return undefined;
  const asides = sentencesOf(terms).filter(
    (sentence) =>
      day &&
      !sentence.some(({ value }) => value) &&
      mentions(sentence, "dismissal", "not") &&
      sentence.every((term) => isFiller(term) || has(term, "cue", "not")),
  );
  const ways = back
    ? terms.filter((term) => has(term, "back", "outbound", "roundTrip", "and") || term.said === "out")
    : [];
  const taken = [...own, ...dates, ...details, ...ways, ...asides.flat()];
  // The words that named the row are replaced by "this one", so that `choose` can read the rest.
  const rest = named && messageOf(`${blanked(message, taken).text} this one`, message);
  const hold = choose(rest ? { ...rest, screen: { ...message.screen, focus: [named.id] } } : message);
  const held = items.find(({ id }) => hold?.focus?.includes(id));
  if (!hold || !held || (named && held !== named)) return undefined;
  return {
    ...hold,
    outranks: [...OUTRANKS, "book"],
    terms: [...hold.terms, ...(named ? taken.map((one) => termOf(one, message)) : [])],
    brief: editBrief(hold.brief ?? message.brief, {
      date: dayOf(held.start),
      endDate: held.back && dayOf(held.back.start),
    }),
  };
}

/** Whether a mode, number, time or price is this fare's. Undefined for any other word. */
function fits(term: Term, fare: DayFare | undefined): boolean | undefined {
  const { value } = term;
  if (!fare) return undefined;
  if (value?.type === "code") return value.code === fare.code;
  if (value?.type === "time" && value.at) return value.at === clockOf(fare.start);
  const sum = value?.type === "price" && value.max ? toMajor(value.max) : value?.type === "number" ? value.count : 0;
  if (sum > MAX_COUNT) return Math.abs(toMajor(costOf(fare)) - sum) < 1;
  const modes = skillsOf(term, "cue").filter(isJourney);
  return modes.length > 0 && !has(term, "choice") ? modes.some(({ id }) => id === fare.kind) : undefined;
}
