// Puts the answers about one subject into a sentence, reading each fact as it applies to that kind of subject.

import { joinSentences } from "@/lib/platform/locale";
import { standingItems } from "@/lib/travel/booking/order";
import type { OfferKind } from "@/lib/travel/catalogue/offer";
import { FACTS, type Fact } from "./facts";
import { aboutIdea } from "./idea-facts";
import { aboutJourney } from "./journey-facts";
import { aboutRow, aboutSight, aboutUnpricedShow } from "./offer-facts";
import { aboutOrder, aboutTrip } from "./package-facts";
import { type Answers, type Asking, type Subject, said } from "./subject";
import { joinClauses, WORDING } from "./wording";

type Kind = OfferKind | Exclude<Subject["kind"], "offer" | "show">;
type Meanings = Partial<Record<Fact, Fact[]>>;

const kindOf = (subject: Subject): Kind =>
  subject.kind === "offer" ? subject.offer.kind : subject.kind === "show" ? "concert" : subject.kind;

const ENDS: Fact[] = ["departure", "arrival"];
const TIMES: Meanings = { departure: ["when"], arrival: ["when"] };
const JOURNEY: Meanings = {
  meeting: ["departure"],
  departures: ["departure"],
  where: ENDS,
  when: ENDS,
  hours: ENDS,
  programme: ENDS,
  transport: ["carrier", ...ENDS],
};

/** What a fact means for a kind that has no such fact of its own: a hotel's "arrival" is its check-in. */
const MEANINGS: Record<Kind, Meanings> = {
  train: { ...JOURNEY, capacity: ["left"], status: ["left"] },
  flight: { ...JOURNEY, capacity: ["left"], status: ["left"], cover: ["baggage"] },
  concert: { ...TIMES, hours: ["when"], status: ["left"], transport: ["where"], programme: ["performer", "when"] },
  hotel: { ...TIMES, hotel: ["where"], transport: ["where"], cover: ["amenities"], status: ["left"] },
  car: { ...TIMES, cover: ["amenities"], status: ["left"] },
  tour: {
    departure: ["when", "where"],
    arrival: ["when"],
    hours: ["when"],
    hotel: ["cover"],
    stars: ["cover"],
    transport: ["cover"],
    capacity: ["left", "minGroup"],
    status: ["left"],
  },
  insurance: { ...TIMES, amenities: ["cover"] },
  sight: { when: ["hours"], departure: ["hours"], stars: ["rating"], fares: ["price"], transport: ["where"] },
  journey: { ...JOURNEY, transport: ["transport"], programme: ["transport"], capacity: ["left"], status: ["left"] },
  trip: { fares: ["transport", "hotel"], hours: ["programme"] },
  idea: {
    departure: ["when", "transport"],
    arrival: ["transport"],
    where: ["transport"],
    fares: ["transport", "hotel"],
    stops: ["transport"],
    carrier: ["transport"],
    amenities: ["details"],
  },
  order: {},
  other: {},
};

const RIDE: Fact[] = [...ENDS, "duration", "price"];

/** The facts that describe each kind when the question names none. A comparison takes the first few. */
const OUTLINES: Record<Kind, Fact[]> = {
  train: [...RIDE, "left"],
  flight: [...RIDE, "carrier", "stops", "baggage"],
  concert: ["when", "where", "price", "performer", "left"],
  hotel: ["price", "rating", "stars", "where", "amenities", "phone"],
  car: ["price", "capacity", "amenities", "carrier"],
  tour: ["price", "duration", "when", "amenities", "details", "left"],
  insurance: ["price", "cover", "carrier", "programme"],
  sight: ["price", "rating", "duration", "hours", "where", "phone"],
  journey: [...RIDE, "stops"],
  trip: ["price", "transport", "hotel", "programme"],
  idea: ["total", "duration", "details", "when"],
  order: ["status", "total", "when", "travellers"],
  other: ["details"],
};

export const outlineOf = (subject: Subject): Fact[] => OUTLINES[kindOf(subject)];

export function answersOf(subject: Subject, count: number | undefined, asking: Asking): Answers {
  switch (subject.kind) {
    case "offer":
      return aboutRow(subject, asking);
    case "show":
      return aboutUnpricedShow(subject.show, asking);
    case "sight":
      return aboutSight(subject.sight, subject.party, asking);
    case "journey":
      return aboutJourney(subject, asking);
    case "trip":
      return aboutTrip(subject.trip, count, asking);
    case "idea":
      return aboutIdea(subject.idea, asking);
    case "order":
      return aboutOrder(subject.order, asking);
    case "other":
      return { details: said(subject.line) };
  }
}

/** The facts to answer for those that were asked. */
export function meant(facts: Fact[], subject: Subject, { day }: Asking): Fact[] {
  const kind = kindOf(subject);
  const namesEnd = facts.some((fact) => ENDS.includes(fact));
  const offers = subject.kind === "order" ? standingItems(subject.order).map(({ offer }) => offer) : [];
  const meaningOf = (fact: Fact): Fact[] => {
    const isOfTime = fact === "when" || fact === "where" || ENDS.includes(fact);
    if (day && isOfTime) return ["programme"];
    if (fact === "where" && facts.includes("meeting")) return [];
    if (fact === "excluded" && facts.includes("cover") && kind === "tour") return [];
    if (fact === "payment" && kind !== "order") return ["deposit"];
    if (fact === "balance" && kind !== "order") return ["deposit"];
    if (fact === "balance" && facts.includes("deposit")) return [];
    // "How long is the change, and where?" is about the change alone.
    if (kind === "journey" && facts.includes("stops") && ["duration", "where", "when"].includes(fact)) return [];
    // In "what time does it arrive", the time is the arrival's.
    if (fact === "when" && namesEnd) return [];
    if (kind === "order" && isOfTime) return offers.flatMap(({ kind }) => MEANINGS[kind][fact] ?? [fact]);
    if (kind === "order" && fact === "programme" && !offers.some((offer) => offer.kind === "tour"))
      return ["fares", ...meaningOf("when")];
    // "How much in total" is one question, and a total shows its price.
    if (fact === "price" && facts.includes("total")) return [];
    return MEANINGS[kind][fact] ?? [fact];
  };
  return [...new Set(facts.flatMap(meaningOf))];
}

/** A sentence that names the subject and ends with what its data does not say, and any list. Not yet escaped. */
export function statement(
  name: string,
  facts: Fact[],
  answers: Answers,
  more: string[],
  { locale }: Asking,
): Statement {
  const known = facts.flatMap((fact) => answers[fact] ?? []);
  const unknown = facts
    .filter((fact) => !answers[fact])
    .map((fact) => WORDING.nouns[fact]?.[locale] ?? FACTS[fact].label[locale].toLowerCase());
  const clauses = [...new Set(known.flatMap(({ clause, parts = [clause] }) => parts)), ...more];
  if (unknown.length > 0) clauses.push(WORDING.unknown(unknown)[locale]);
  const sentence = joinSentences([WORDING.about(name, joinClauses(clauses, locale))[locale]], locale) ?? "";
  return { sentence, list: known.flatMap(({ list = [] }) => list) };
}

export interface Statement {
  sentence: string;
  list: string[];
}
