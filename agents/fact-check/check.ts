// The check guards offers and orders. A figure that is said of anything else is general knowledge, and passes.
import type { Rates } from "@/lib/platform/exchange";
import { type Money, toMajor } from "@/lib/platform/money";
import { normalise } from "@/lib/platform/text/normalise";
import { type Day, toMinutes } from "@/lib/platform/time";
import { convertedFrom, follows, isOfRate, isSameAmount, moneyIn, valuesOf } from "./arithmetic";
import { claimsBooking, hasContact, hasLink, withoutPhones } from "./claims";
import type { Evidence, Exhibit } from "./evidence";
import { type Fact, factsIn } from "./facts";
import { isTableRow } from "./sentences";
import {
  AS_A_LIMIT,
  BOUND,
  isGoingOn,
  isOnlyAdvice,
  numbersOfRows,
  OTHERS,
  type Subject,
  subjectOf,
  subjectOfTable,
} from "./subject";
import { isMiscounted, isMisnamed, type Sums, sumsFor } from "./sums";

/** Matches JSON. Data is quoted to a model as JSON, so a sentence that has some is repeating its prompt. */
const PROMPT_DATA = /[[{]"|":/;
const CLAUSE = /(?<!\d),|,(?!\d{3})|[;()—]|\b(?:but|while|whereas|so|then|and(?= an? | the ))\b/;
const PRICE_WORD = /\b(?:fare|price|costs?|total)\b|票价|价格|房价|总价|一共|合计/;
const SERVICE = /^(?:[gdcztksy]\d{1,4}|(?:[a-z]{2}|[a-z]\d|\d[a-z])\d{3,4}|sv-\w+)$/;
/** Terminals, aircraft and roads are numbered as trains and flights are. */
const NO_SERVICE = /^(?:t[1-5]|a3\d\d|b7\d\d|c919|cr\d+)$/;
const ROAD = /国道|公路|高速(?!列车|动车)|出口|\b(?:highway|expressway|mall|exit)\b/;
/** The largest number that is read as a day of the month, a party or a stay. A larger one may be a price. */
const MAX_COUNT = 40;

export interface Verdict {
  /** Why the sentence may not be shown. */
  fault?: string;
  /** The sentence has a figure from general knowledge. */
  isGeneral: boolean;
  /** The ids of the rows and orders that the sentence is about. */
  about: string[];
  /** The items that the sentence names, in the order in which it does. */
  leads?: { card: number; id: string }[];
}

interface Clause {
  words: string;
  subject: Subject;
  hasName: boolean;
  facts: Fact[];
}

interface Sentence {
  /** The sentence, normalised and without Markdown's marks. */
  text: string;
  /** The rows and orders that the sentence names, or calls "it". */
  named: Exhibit[];
  /** The rows that the sentence points at by number. */
  numbered: Exhibit[];
  clauses: Clause[];
}

/** Judges the sentences of one reply in turn, since a sentence may go on from the one before or add up its figures. */
export function checker(evidence: Evidence, today: Day): (sentence: string) => Verdict {
  const { exhibits } = evidence;
  const stated: Fact[] = [];
  let last: Pick<Sentence, "named" | "clauses"> = { named: [], clauses: [] };

  /** The heading of the table that is being written, which says what the sums in its rows are. */
  let heading = "";

  return (written) => {
    heading = isTableRow(written) ? heading || normalise(written) : "";
    const sentence = readSentence(written, heading, last, exhibits, today);
    const { text, named, numbered } = sentence;
    last = { ...sentence, named: named.length > 0 ? named : last.named };
    const about = idsOf(named.length > 0 ? named : numbered);
    const refuse = (fault: string, ids = about): Verdict => ({ fault, isGeneral: false, about: ids });
    const orders = idsOf(exhibits.filter(({ group }) => group === "order"));
    if (claimsBooking(text)) return refuse("claims a booking", orders.length > 0 ? orders : about);
    if (hasLink(normalise(written))) return refuse("holds a link or markup");
    if (PROMPT_DATA.test(text)) return refuse("repeats its prompt");
    if (hasContact(normalise(written), evidence.phones)) return refuse("gives a contact or payment details");

    const rows = [...last.named, ...numbered, ...exhibits.filter(({ isInFocus }) => isInFocus)];
    if (rows.length === 0 || OTHERS.test(text)) rows.push(...exhibits.filter(({ isAtHand }) => isAtHand));
    const { unfounded, passed, isGeneral } = weigh(sentence, heading, evidence, [...new Set(rows)], stated);
    if (unfounded)
      return refuse(`states a ${unfounded.type} that is not in the results`, about.length > 0 ? about : idsOf(rows));
    stated.push(...passed);
    return { isGeneral, about, leads: leadsIn(sentence) };
  };
}

/**
 * The items that a sentence leads with. An offer is known by its name, at the fare that is named. Trips share their
 * names, and so are known by number.
 */
function leadsIn({ text, named, numbered }: Sentence): Verdict["leads"] {
  const first = (names: string[]): number => Math.min(...names.map((name) => `${text} ${name}`.indexOf(name)));
  const offers = named
    .filter(({ fares }) => fares.length > 0)
    .sort((a, b) => first([...a.codes, ...a.titles]) - first([...b.codes, ...b.titles]));
  return [...offers, ...numbered.filter(({ group }) => group === "itinerary")].flatMap(({ card, id, fares }) => {
    const [fare] = fares.filter(({ name }) => text.includes(name)).sort((a, b) => first([a.name]) - first([b.name]));
    return card === undefined || !id ? [] : { card, id: fare?.id ?? id };
  });
}

const idsOf = (exhibits: Exhibit[]): string[] => exhibits.flatMap(({ id }) => id ?? []);

function readSentence(
  written: string,
  heading: string,
  last: Pick<Sentence, "named" | "clauses">,
  exhibits: Exhibit[],
  today: Day,
): Sentence {
  const text = normalise(written.replace(/^\s*(?:[-*+]|\d+[.)]) +/, "").replace(/[*_]/g, "")).trim();
  const own = exhibits.filter((exhibit) => isNamed(exhibit, text));
  const goesOn = isGoingOn(text);
  let subject = goesOn ? last.clauses.findLast(({ words }) => !isOnlyAdvice(words))?.subject : subjectOfTable(heading);
  const clauses = (isTableRow(text) ? [text] : text.split(CLAUSE)).map((words): Clause => {
    const here = own.filter((exhibit) => isNamed(exhibit, words));
    subject = subjectOf(words, { isNamed: here.length > 0, before: subject, hasOffers: exhibits.length > 0 });
    return {
      words,
      subject,
      hasName: here.length > 0,
      facts: factsIn(withoutNames(withoutPhones(words), here), today),
    };
  });
  const numbers = numbersOfRows(text);
  return {
    text,
    named: [...new Set([...own, ...(goesOn ? last.named : [])])],
    numbered: exhibits.filter(({ number = 0 }) => numbers.includes(number)),
    clauses,
  };
}

/** Each figure is quoted, or follows from others, or is general knowledge; or else it is unfounded. */
function weigh(
  sentence: Sentence,
  heading: string,
  evidence: Evidence,
  rows: Exhibit[],
  stated: Fact[],
): { unfounded?: Fact; passed: Fact[]; isGeneral: boolean } {
  const { text, named } = sentence;
  // A passage's sums have no names, so beside one nothing can be called misnamed.
  const meant = named.length > 0 ? named : evidence.exhibits;
  const sums = (): Sums[] => (meant.some(({ isPassage }) => isPassage) ? [] : meant.map((row) => row.sums));
  const quoted = (): Fact[] =>
    sumsFor(
      text,
      rows.map((row) => row.sums),
    ).map((money) => ({ type: "price", money }));
  const { rates } = evidence;
  const sumsSaid = moneyIn(sentence.clauses.flatMap(({ facts }) => facts));
  const figures = sentence.clauses.flatMap((clause) => {
    const known = clause.facts.length > 0 ? quotable(clause, sentence, evidence) : [];
    return clause.facts.map((said) => {
      const all = [...known, ...(said.type === "price" ? quoted() : [])];
      const fact = asSold(said, all, rates);
      const isRate = said.type === "price" && isOfRate(said.money, sumsSaid, rates);
      const isKnown = all.some((other) => isSame(fact, other));
      return { fact, clause, known, isQuoted: isRate || (isKnown && !isOtherFare(fact, clause, named)) };
    });
  });
  const misnamed = figures.find(({ fact, clause, isQuoted }) => {
    if (fact.type !== "price" || clause.subject === "general") return false;
    const isAlone = clause.facts.filter(({ type }) => type === "price").length === 1;
    const counts = [...evidence.counts, ...valuesOf([...clause.facts, ...evidence.asked], "count")];
    return (
      (!isQuoted && isMiscounted(fact.money, sums())) ||
      (isAlone && isMisnamed(fact.money, clause.words, sums(), counts))
    );
  });
  if (misnamed) return { unfounded: misnamed.fact, passed: [], isGeneral: false };
  const passed = figures.filter(({ isQuoted }) => isQuoted).map(({ fact }) => fact);
  let isGeneral = false;
  for (const { fact, clause, known } of figures.filter(({ isQuoted }) => !isQuoted)) {
    const { given } = evidence;
    const said = [...stated, ...figures.map((figure) => figure.fact), ...evidence.asked];
    const numbers = [...valuesOf(said, "count"), ...(/[×x*]/.test(text) ? valuesOf(said, "number") : [])];
    const counts = [...new Set([...evidence.counts, ...numbers.filter((n) => n > 1 && n <= MAX_COUNT)])];
    const operands = {
      text: heading + text,
      known,
      rows: rows.map(({ facts }) => facts),
      neighbours: () =>
        evidence.exhibits.flatMap((other) => (rows.some(({ card }) => card === other.card) ? other.facts : [])),
      gaps: rows.flatMap((row) => gapsOf(row, evidence.exhibits)),
      given,
      stated: [...stated, ...passed],
      counts,
      rates,
    };
    if (!follows(fact, clause.words, operands)) {
      if (isGuarded(fact, clause, known)) return { unfounded: fact, passed, isGeneral };
      const isFigure = !["number", "count", "code"].includes(fact.type);
      isGeneral ||= isFigure && (clause.subject === "general" || !AS_A_LIMIT.test(clause.words));
    }
    passed.push(fact);
  }
  return { passed, isGeneral };
}

/** A conversion of a known price is judged as that price, and so must be of the right fare too. */
function asSold(fact: Fact, known: Fact[], rates?: Rates): Fact {
  if (fact.type !== "price" || !rates || known.some((other) => isSame(fact, other))) return fact;
  return { ...fact, money: convertedFrom(fact.money, moneyIn(known), rates) ?? fact.money };
}

/**
 * The figures that a clause may quote. A sentence that names some rows of a group must take its figures from those, and
 * not from their neighbours.
 */
function quotable(
  { words, hasName, subject }: Clause,
  { text, named, numbered, clauses }: Sentence,
  evidence: Evidence,
): Fact[] {
  // A title may have been shortened, so beside one a clause with no name may be about any row.
  const sure = named.filter(({ codes }) => hasName || isGoingOn(text) || codes.some((code) => text.includes(code)));
  const isBeside = ({ group, isAtHand, fares }: Exhibit): boolean =>
    !sure.some((other) => other.group === group) && (isAtHand || fares.length === 0);
  const isNarrowed = sure.length > 0 && !OTHERS.test(text);
  const rows = evidence.exhibits.filter(
    (exhibit) => !isNarrowed || sure.includes(exhibit) || numbered.includes(exhibit) || isBeside(exhibit),
  );
  // The user's limit is no offer's price or time. But a flight that is not on the screen is known only from the talk.
  const isFromTalk = named.length === 0 && clauses.some(({ facts }) => facts.some(({ type }) => type === "code"));
  const isUsable = ({ type }: Fact): boolean =>
    isFromTalk ||
    AS_A_LIMIT.test(words) ||
    (type === "time" ? subject !== "named" : type !== "price" && type !== "stock");
  return [...rows.flatMap(({ facts }) => facts), ...evidence.given.filter(isUsable)];
}

/** How far each fare of a row is from the same fare in the other rows of its card. */
function gapsOf({ card, fares }: Exhibit, all: Exhibit[]): Money[] {
  const others = all.filter((other) => other.card === card).flatMap((other) => other.fares);
  return fares.flatMap(({ name, price }) =>
    others
      .filter((other) => other.name === name && other.price.currency === price.currency)
      .map((other) => ({ ...price, amount: Math.abs(price.amount - other.price.amount) })),
  );
}

/** Whether a figure that follows from nothing is said of an offer or an order. */
function isGuarded(fact: Fact, { subject, words, hasName }: Clause, known: Fact[]): boolean {
  if (fact.type === "code") return SERVICE.test(fact.code) && !NO_SERVICE.test(fact.code) && !ROAD.test(words);
  if (fact.type === "stock") return subject !== "general" || hasName;
  if (subject === "general") return false;
  switch (fact.type) {
    case "price":
    case "time": {
      // A round bound, as in "nothing leaves after 21:00", is a way of speaking and no offer's figure.
      const rest = fact.type === "price" ? toMajor(fact.money) % 50 : toMinutes(fact.readings[0] ?? "") % 30;
      return subject === "named" || !BOUND.test(words) || rest !== 0;
    }
    case "temperature":
    case "percent":
      return subject === "named" || known.some(({ type }) => type === fact.type);
    case "number":
      return PRICE_WORD.test(words) && fact.value > MAX_COUNT;
    default:
      return subject === "named";
  }
}

/**
 * Checks a few words that a model put in a search. They may hold plain numbers and whatever `said` holds, but no new
 * price, time, code or claim.
 */
export function isLabelUnfounded(label: string, said: string, today: Day): boolean {
  const [text, source] = [normalise(label), normalise(said)];
  if (source.includes(text)) return false;
  if (claimsBooking(text) || hasLink(text)) return true;
  const stated = factsIn(label, today).filter(({ type }) => ["price", "time", "code", "stock"].includes(type));
  const known = stated.length > 0 ? factsIn(said, today) : [];
  return stated.some((fact) => !known.some((other) => isSame(fact, other)));
}

/** Whether the text names a row or an order as a whole word: "G1" is not named by "G12". */
function isNamed({ codes, titles }: Exhibit, text: string): boolean {
  const runsOn = (before = "", after = ""): boolean => /[a-z\d]{2}/.test(before.slice(-1) + after.charAt(0));
  return [...codes, ...titles].some((name) => {
    const pieces = text.split(name);
    return pieces.slice(1).some((after, index) => !runsOn(name, after) && !runsOn(pieces[index], name));
  });
}

/** Blanks out names, since the figures in "7 Days Inn" or "Hotel 1913" state nothing. */
function withoutNames(words: string, named: Exhibit[]): string {
  const names = named.flatMap(({ codes, titles }) => [...titles, ...codes]).sort((a, b) => b.length - a.length);
  const whole = (name: string): RegExp => new RegExp(`${name.replace(/[^\p{L}\d ]/gu, ".")}(?![a-z\\d])`, "gu");
  return names.reduce((rest, name) => rest.replace(whole(name), " | "), words);
}

function isSame(stated: Fact, known: Fact): boolean {
  if (stated.type === "time")
    return known.type === "time" && stated.readings.some((clock) => known.readings.includes(clock));
  if (stated.type === "code") return known.type === "code" && stated.code === known.code;
  if (known.type === "price") {
    if (stated.type !== "price") return stated.type === "number" && stated.value === toMajor(known.money);
    return stated.money.currency === known.money.currency && isSameAmount(toMajor(stated.money), toMajor(known.money));
  }
  if (stated.type === "price" || !("value" in known)) return false;
  // A number whose unit was not read may be any of the figures.
  if (stated.type === "number" || stated.type === "count") return stated.value === Math.abs(known.value);
  return known.type === stated.type && stated.value === known.value;
}

/** Whether a clause gives one fare's name with only another's price. */
function isOtherFare(fact: Fact, { facts, words }: Clause, named: Exhibit[]): boolean {
  const isAlone = facts.filter(({ type }) => type === "price").length === 1 && !OTHERS.test(words);
  if (fact.type !== "price" || !isAlone) return false;
  const fares = named.flatMap((exhibit) => exhibit.fares);
  const priced = fares.filter(({ price }) => price.amount === fact.money.amount);
  const isSaid = ({ name }: Exhibit["fares"][number]): boolean => words.includes(name);
  return priced.length > 0 && fares.some(isSaid) && !priced.some(isSaid);
}
