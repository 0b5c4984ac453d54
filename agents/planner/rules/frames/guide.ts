// What a place is like: its food, its money, whether it needs a visa.
import { cityAround } from "@/agents/situation/brief";
import { isTrip } from "@/agents/situation/rows-for-model";
import { isJourney, isStay } from "@/agents/situation/slots";
import { inFocus } from "@/lib/conversation/chat/screen";
import { itemsFrom } from "@/lib/conversation/coordinator/items";
import { MAX_STEPS, numbered, type Step } from "@/lib/conversation/coordinator/step";
import { createLexicon, findPhrases } from "@/lib/conversation/language/lexicon";
import { findRows, findTripDays } from "@/lib/conversation/language/ranks";
import { overlaps } from "@/lib/conversation/language/span";
import { GUIDE_WORDS } from "@/lib/conversation/language/words/guide";
import { opensAsQuestion, QUESTION_WORDS } from "@/lib/conversation/language/words/questions";
import { TOPICS } from "@/lib/conversation/language/words/topics";
import { findChoice } from "@/lib/platform/text/choice";
import { normalise } from "@/lib/platform/text/normalise";
import { REGIONS } from "@/lib/travel/explore/regions";
import type { GuideTopic } from "@/lib/travel/guides/api";
import { isOn, monthsIn, passportsIn } from "@/lib/travel/guides/passages";
import { TOPIC_RULES } from "@/lib/travel/guides/topics";
import { MAX_QUESTION } from "@/lib/travel/knowledge/api";
import { HEADING_MARK } from "@/lib/travel/knowledge/cite";
import { cityOf, distanceKm, findPlace, placeById, toPlace } from "@/lib/travel/places";
import type { Place } from "@/lib/travel/places/place";
import type { Term } from "../../terms/term";
import { clausesOf, has, idsOf, isDate, isFiller, isUnknown, mentions, saidIn, skillsOf } from "../../terms/term";
import type { Entry, Message } from "../../terms/terms";
import { signsIn, termsOf } from "../../terms/terms";
import { noteFacts } from "../bind/facts";
import { stepOf } from "../bind/steps";
import type { Frame, Proposal } from "./frame";
import { isQuestion, offers, sentencesOf, without } from "./frame";
import { askDocuments } from "./question";

const SKILL = "guide";
const RANKED = Object.keys(GUIDE_WORDS) as GuideTopic[];
/** The suffix that marks the id of a weak cue. */
const WEAK = "?";
/** Topics whose mere mention is a question about them. */
const NEEDS = ["entry", "internet", "money", "arrival"];
/** Skills that only look at a place, and change no plan. */
export const GLANCES = ["weather", "sight", SKILL];
export const hasGlanced = ({ memory }: Message): boolean => memory.steps.some(({ skill }) => GLANCES.includes(skill));
const IN_TOWN_KM = 30;

const WORDS = createLexicon(
  Object.entries(GUIDE_WORDS).flatMap(([id, { sure, weak }]): Entry[] => [
    [sure, { kind: "topic", id }],
    [weak, { kind: "topic", id: id + WEAK }],
  ]),
);
const ASKS = createLexicon([
  [[...QUESTION_WORDS.asks, "where", "which", "recommend", "any", "推荐", "哪", "有没有"], true],
]);
const PAYING = createLexicon([[TOPICS.payment, true]]);
/** Wordings that ask the shop for a service, which its documents answer and the guide does not. */
const ASKS_A_SERVICE =
  /你们|贵[社司]|代办|帮我?办|\b(?:(?:do|can|could|will) you (?!need|have to|know|tell|recommend|suggest|tip|get (?:a?round|from|to)|drink|use|pay)|your)\b/;
const OF_A_LISTING = /[含包](?![车间])|\b(?:includ|cover)/;
/** Wordings that point at a row: "does the second have a restaurant?". */
const POINTS_AT_A_ROW =
  /\b(?:(?:far|close|near) (?:is it|are they)|(?:does it|do they) (?:have|offer)|ones?|the (?:first|second|third))\b|[这那哪][个家](?!城市|国家|地方|季节)|第.[个家]|它/;
const A_DEED =
  /\b(?:book|call|order|reserve|buy|get me|find me)\b.*\b(?:taxi|cab|uber|table|bus|restaurant)|\btickets?\b|[订叫约].{0,3}(?:车|餐厅|位)|[车巴船]票/;
const NAMES_A_PASSPORT =
  /passport|citizen|护照|公民|国籍|^(?:i'?m|i am|we'?re|we are) (?:an? )?(?:[a-z]+(?:an|ish|ese)|french|dutch|swiss|thai)s?\W*$|^我们?是.{2,5}人/;
/** Wordings that ask where to go, and not about one place. */
const WHERE_TO = /\bwhere (?:can|should|could) (?:i|we) (?:go|travel)\b|去哪[里儿]?(?:玩|旅)/;
const WHICH_PLACES = /\b(?:which|what) (?:countries|cities|places)\b|哪些.{0,4}(?:国家|城市|地方)/;
/** Wordings in which a country is the traveller's own, as in "is Ireland on the list?", and not the one to enter. */
const IS_LISTED = /\b(?:list|eligible|qualif\w+|one of them)\b|名单|在不在|在内/;
const MORE =
  /^\W*(?:(?:ok|okay|yes|please|can you|could you)\W+)*(?:tell me more|more|more details?|go on|anything else|what else|还有呢|还有吗|还有别的吗|然后呢|继续|再?(?:详细|具体|多)(?:说说|讲讲|说点|一?点|一?些))(?: please| about (?:it|that))?[^\p{L}]*$/u;
const NATIONAL = /^(?:'s)? ?(?:passport|citizen|national|护照|公民|籍|人(?!民币|多))/;

/** Questions on what a place is like, with "@" for the place. */
const WHAT_LIKE =
  /what(?:'?s| is| are) (?:@ (?:\w+ )?like|it like (?:in |to visit )?@|it like(?: there|\W*$| and)|@ (?:known|famous) for)|tell me (?:\w+ ){0,2}about @|(?:know|information|info|overview) (?:about|on|of) @|is @ (?:worth|a (?:good|nice) (?:place|city)|nice|(?:any )?good(?: in| at|\W*$)|ok in)|(?:guide|introduction) (?:to|for) @|@ (?:travel )?guide|(?:介绍|了解|说说|讲讲|聊聊)一?下?@|@的?(?:介绍|简介|概况)|@(?:这个?(?:地方|城市|国家))(?:怎么样|咋样|如何)|(?:@|那[里边儿]).{0,4}?(?:好玩[吗么不]|适合去玩?吗|去合适吗|好不好玩|值得去|值不值得|是个?(?:什么|怎样|怎么样)|有什么特[色点])/;
/** "How is @?", which beside an open search asks for that search in another place. */
const HOW_IS = /^\W*(?:how(?:'s| is) @|@(?:怎么样|咋样|如何))\W*$/;

/**
 * The terms with the guide's words. Words of a remote agent that the operator added, such as one for visas, stay that
 * agent's.
 */
function guideTerms(message: Message): Term[] {
  const taken = message.tokens.filter(({ senses }) => senses.some(({ skill }) => skill?.isRemote));
  const signs = signsIn(message, WORDS).filter((sign) => !taken.some((one) => overlaps(one, sign)));
  return termsOf(message, signs);
}

const topicsOf = (terms: Term[]): string[] => terms.flatMap((term) => idsOf(term, "topic"));
const isLength = ({ value }: Term): boolean => value?.type === "duration";
const isAirport = ({ place }: Term): boolean => placeById(place?.id ?? "")?.kind === "airport";

/** The guide's step in the last reply that searched or showed anything. */
function lastAsked({
  memory,
  screen,
}: Message): { args: { city?: Place; topic?: GuideTopic; query?: string }; isWaiting: boolean } | undefined {
  const open = memory.steps.find(({ skill }) => skill === SKILL);
  const [card] = screen.cards;
  if (open) return { args: open.args, isWaiting: open.missing.length > 0 };
  return card?.skill === SKILL ? { args: card.args, isWaiting: false } : undefined;
}

/** The places asked about: not whose passport it is, nor where the traveller starts. */
function placesIn(terms: Term[], message: Message): Place[] {
  const { text, locale } = message;
  const { topic, city, query = "" } = lastAsked(message)?.args ?? {};
  const entered = topic === "entry" ? placeById(city?.id ?? "")?.country : undefined;
  const isHome = ({ id }: Place): boolean => {
    const { kind, country = "" } = placeById(id ?? "") ?? {};
    if (!entered || kind !== "country" || country === entered) return false;
    return IS_LISTED.test(normalise(text)) || passportsIn(query, entered).includes(country);
  };
  const named = terms.flatMap((term, at): Place | [] => {
    // `markPlaces` misses the country in "is Japan expensive?", which has no preposition.
    const country = isUnknown(term) ? term.places.find(({ kind }) => kind === "country") : undefined;
    const place = term.place ?? (country && toPlace(country, locale, term.said));
    const isStart = (term.role === "origin" || has(terms[at - 1], "from")) && !isAirport(term);
    const isOwn = place && term.role !== "destination" && isHome(place);
    return place && !term.refusedBy && !isStart && !isOwn && !NATIONAL.test(normalise(text.slice(term.end)))
      ? place
      : [];
  });
  const known = named.filter(({ id }) => id);
  const cityId = (place: Place): unknown => cityAround(place, locale).id;
  const distinct = known.filter((place, at) => known.findIndex((other) => cityId(other) === cityId(place)) === at);
  if (distinct.length === 0) return named.slice(0, 1);
  // "Japan or Korea" is two questions, while "from Narita to Shinjuku" and "Beijing, China" are about one place.
  const isList = terms.some((term, at) => has(term, "and") && terms[at - 1]?.place && terms[at + 1]?.place);
  const bound = distinct.find((place) => terms.some((term) => term.place === place && term.role === "destination"));
  const airport = terms.find(isAirport)?.place;
  return isList ? distinct : [airport ?? bound ?? distinct[0] ?? []].flat();
}

function isOverview(sentence: Term[], message: Message): boolean {
  const { text, memory, screen } = message;
  const term = sentence.find(({ place }) => place);
  // If rows are in focus, "what's it like?" is about one of them.
  if (!term && inFocus(screen).length > 0 && !mentions(sentence, "there")) return false;
  const [start, end] = [sentence[0]?.start, sentence.at(-1)?.end];
  const said = normalise(
    term
      ? `${text.slice(start, term.start).replace(/\bthe $/i, "")}@${text.slice(term.end, end)}`
      : saidIn(text, sentence),
  );
  const isOnACard = screen.cards.length > 0 && placeById(term?.place?.id ?? "")?.kind === "sight";
  if (isOnACard || sentence.some((one) => has(one, "cue") && !isFiller(one))) return false;
  return WHAT_LIKE.test(said) || (HOW_IS.test(said) && (memory.steps.length === 0 || Boolean(lastAsked(message))));
}

/** Whether the words of a topic only describe something that is sought: "a hotel near the metro", "insurance for a visa". */
function describes(rest: Term[], heard: string[], asks: boolean): boolean {
  const sought = rest.flatMap((term) => (asks ? skillsOf(term, "cue") : skillsOf(term, "cue", "hint")));
  // A journey may be mere background to a question on entry: "do I need a visa if my flight connects there?".
  const isOnTheWay = asks && heard.some((id) => id === "entry" || id === "arrival");
  return sought.some((skill) => !(isOnTheWay && isJourney(skill)) && !(heard.includes("stay") && isStay(skill)));
}

/** The topics that a sentence asks the guide about, if it does. */
function topicsAsked(sentence: Term[], all: Term[], message: Message): GuideTopic[] {
  const { text, brief, memory } = message;
  const heard = topicsOf(sentence);
  const said = normalise(saidIn(text, sentence));
  if (heard.length === 0)
    return isOverview(sentence, message) ? [monthsIn(said).length > 0 ? "climate" : "overview"] : [];
  const rest = sentence.filter((term) => !has(term, "topic") && !term.place && !isFiller(term));
  const isSure = heard.some((id) => !id.endsWith(WEAK));
  const isPlaced = placesIn(sentence, message).length > 0;
  const isNear = isPlaced || placesIn(all, message).length > 0 || brief.to !== undefined;
  // A forecast or a list of sights does not count as an open search, since it is about the place as the guide is.
  const isSearching = memory.steps.some(({ skill }) => !GLANCES.includes(skill)) && !lastAsked(message);
  const isAlone = all.length === sentence.length;
  const opens = opensAsQuestion(said) || (isSure && /^\W*(?:what|how|when)\b/.test(said));
  const asks = isQuestion(sentence) || opens || ((isSure || isAlone) && findPhrases(ASKS, said).length > 0);
  if (describes(rest, heard, asks) || mentions(sentence, "errand") || A_DEED.test(said) || OF_A_LISTING.test(said))
    return [];
  if (!isPlaced && ((findPhrases(PAYING, said).length > 0 && !hasGlanced(message)) || WHERE_TO.test(said))) return [];

  // A heading such as "best restaurants in Paris" asks without being a question. "I want to eat hot pot", among a
  // trip's wishes, does not.
  const isHeading = isAlone && !rest.some(({ value }) => value) && rest.length <= (isPlaced && !isSearching ? 2 : 0);
  const isNeed = heard.some((id) => NEEDS.includes(id));
  const isWish = !(asks || isHeading || isNeed) || (rest.some(isLength) && !isNeed && !isQuestion(sentence) && !opens);
  const isOfPlace = heard.includes("entry") || heard.includes("stay");
  const isOfRows = isSearching && !isPlaced && (!isSure || (!isOfPlace && POINTS_AT_A_ROW.test(said)));
  // Many unknown words suggest another subject: "is it safe to microwave foil?".
  const isStrange =
    rest.filter(isUnknown).length > Number(isSure) + Number(isNear) + Number(Boolean(lastAsked(message))) ||
    mentions(rest, "other");
  const isElse = !isPlaced && !heard.includes("entry") && (isStrange || !(isSure || isNear));
  const isRoute = !isSure && sentence.some((term) => term.place && term.role === "origin" && !isAirport(term));
  if (isWish || isOfRows || isElse || isRoute) return [];
  const topics = clausesOf(sentence).flatMap((clause) => {
    const ids = topicsOf(clause).map((id) => id.replace(WEAK, ""));
    const topic = RANKED.find((one) => ids.includes(one));
    return topic === "transport" && sentence.some(isAirport) ? "arrival" : (topic ?? []);
  });
  const isAlsoOverview = /\blike and\b/.test(said) && isOverview(sentence, message);
  return isAlsoOverview ? ["overview", ...topics] : topics;
}

/**
 * Whether the sentence asks the way between an airport and its city, as "from Narita to Tokyo" does without naming a
 * topic.
 */
function isIntoTown(sentence: Term[]): boolean {
  const [from, to] = ["origin", "destination"].map((end) =>
    placeById(sentence.find(({ place, role }) => place && role === end)?.place?.id ?? ""),
  );
  if (!from || !to || (from.kind === "airport") === (to.kind === "airport")) return false;
  const isNamed = sentence.some((term) => skillsOf(term, "cue").some(({ id }) => id === "train" || id === "flight"));
  return !isNamed && (cityOf(from).id === cityOf(to).id || distanceKm(from, to) < IN_TOWN_KM);
}

function propose(topics: unknown[], places: Place[], query: unknown, terms: Term[]): Proposal {
  const steps = (places.length > 0 ? places : [undefined])
    .flatMap((city) =>
      topics.map((topic) => ({ ...stepOf(SKILL, { city, topic, query }), missing: city ? [] : ["city"] })),
    )
    .slice(0, MAX_STEPS);
  for (const term of terms) term.used = true;
  return {
    act: "guide",
    outranks: ["inspect", "search", "plan", "state", "ask", "tour"],
    terms,
    steps: numbered(steps),
  };
}

/** Reads a change to the last question: "and Osaka?", "Japan" when a place was asked for, or "with a UK passport?". */
function followUp(terms: Term[], message: Message): Proposal | undefined {
  const last = lastAsked(message);
  if (!last) return undefined;
  const { topic, query, city } = last.args;
  const text = message.text.slice(0, MAX_QUESTION);
  const isOwn = city !== undefined && !mentions(terms, "cue") && !terms.some(({ value }) => value);
  const places = placesIn(terms, message);
  if (city && MORE.test(normalise(text))) {
    const proposal = propose([topic], [city], query, terms);
    return { ...proposal, steps: proposal.steps.map((step) => ({ ...step, args: { ...step.args, length: "whole" } })) };
  }
  if (isOwn && topic === "entry" && NAMES_A_PASSPORT.test(normalise(text)))
    return propose([topic], [city], text, terms);
  const isGoing = terms.some(
    ({ place, role }) => place && (role === "origin" || (role === "destination" && !last.isWaiting)),
  );
  if (places.length > 0 && !isGoing && terms.every((term) => term.place ?? isFiller(term))) {
    const asked = city?.said ? query?.replace(city.said, places[0]?.name ?? "").slice(0, MAX_QUESTION) : query;
    const earlier = message.memory.steps.filter(({ skill }) => GLANCES.includes(skill));
    const topics = new Set([topic, ...earlier.flatMap(({ skill, args }) => (skill === SKILL ? [args.topic] : []))]);
    const proposal = propose([...topics], places, asked, terms);
    const beside = earlier.flatMap(({ skill, args }) =>
      skill === SKILL ? [] : stepOf(skill, { ...args, city: places[0] }),
    );
    const steps = numbered([...beside, ...proposal.steps].slice(0, MAX_STEPS));
    return { ...proposal, steps, isGuess: places.some(({ id }) => !id) };
  }
  const [card] = message.screen.cards;
  const titles = itemsFrom([card], SKILL).map(({ title }) => normalise(title));
  // With no other rows to mean, "the second one" is the second place that the card lists.
  const [{ ranks: [rank = 0] = [] } = {}] = inFocus(message.screen).length === 0 ? findRows(normalise(text)) : [];
  const listed = rank !== 0 && titles.filter((title) => !title.includes(HEADING_MARK)).at(rank > 0 ? rank - 1 : rank);
  if (city && listed) return propose([topic], [city], listed, terms);
  const isOfCard = (topic && isOn(topic, text)) || titles.some((title) => normalise(text).includes(title));
  return isOwn && isOfCard && !places.some(({ id }) => id) && !A_DEED.test(normalise(text))
    ? propose([topic], [city], text, terms)
    : undefined;
}

/** "Where do we eat on day 2?" is answered by the trip on the screen, if that day has places to eat. */
function eatingOnTheDay({ text, screen }: Message): Step | undefined {
  const trip = [...inFocus(screen).map(({ item }) => item), ...screen.cards.map(({ items }) => items[0])].find(isTrip);
  const [{ rank = 0 } = {}] = findTripDays(normalise(text));
  const day = trip && (rank < 0 ? trip.days.length : rank);
  return day && trip.days[day - 1]?.placesToEat
    ? stepOf("inspect", { items: [trip.id], facts: ["eating"], day })
    : undefined;
}

/**
 * The places that the user is choosing between. Entry rules are given for all the ideas shown, which are in few
 * countries.
 */
function underDiscussion(topics: GuideTopic[], { screen, locale }: Message): Place[] {
  const card = screen.cards.find(({ skill }) => skill === "explore");
  const named = `${card?.args.region ?? ""}`
    .split(/, |、/)
    .flatMap((name) => (findChoice(REGIONS, name) ? [] : (findPlace(name) ?? [])));
  if (named.length > 0) return named.map((place) => toPlace(place, locale));
  return topics.includes("entry") ? itemsFrom([card], "explore").map(({ place }) => place) : [];
}

/** Whether a message has a question for the guide. */
export function asksGuide(message: Message): boolean {
  const terms = guideTerms(message);
  return offers(message, SKILL) && sentencesOf(terms).some((one) => topicsAsked(one, terms, message).length > 0);
}

export const guide: Frame = (message) => {
  if (!offers(message, SKILL)) return undefined;
  const { text, brief } = message;
  const terms = guideTerms(message);
  const sentences = sentencesOf(terms);
  const asked = sentences.map((one): GuideTopic[] =>
    isIntoTown(one) ? ["arrival"] : topicsAsked(one, terms, message),
  );
  const topics = [...new Set(asked.flat())];
  if (topics.length === 0) return followUp(terms, message);

  const eating = topics.join() === "food" ? eatingOnTheDay(message) : undefined;
  if (eating) return { ...propose([], [], undefined, terms), steps: [eating] };

  const isRequest = (sentence: Term[]): boolean =>
    sentence.some((term) => (has(term, "cue") && !term.refusedBy) || isLength(term) || term.value?.type === "code") ||
    (sentence.some(({ place, role }) => place && role === "origin") && sentence.some(isDate));
  const questions = sentences.filter((_, at) => asked[at]?.length).flat();
  const unasked = sentences.filter((_, at) => !asked[at]?.length);
  // A limit in a sentence of its own belongs to the search beside it.
  const isLimit = (sentence: Term[]): boolean => unasked.some(isRequest) && sentence.some(({ value }) => value);
  const others = unasked.filter((sentence) => isRequest(sentence) || isLimit(sentence)).flat();
  const own = terms.filter((term) => !others.includes(term));
  const query = sentences
    .filter(([first]) => first && own.includes(first))
    .map((sentence) => saidIn(text, sentence))
    .join(" ")
    .slice(0, MAX_QUESTION);
  const rest = others.length > 0 ? without(message, own) : undefined;
  if (ASKS_A_SERVICE.test(normalise(saidIn(text, questions)))) {
    if (findPhrases(PAYING, normalise(query)).length > 0) return undefined;
    return {
      ...propose([], [], query, own),
      steps: askDocuments(query, true, message),
      chat: "unanswered",
      rest,
      isGuess: true,
    };
  }
  const named = [questions, own, others].map((some) => placesIn(some, message)).find((places) => places.length > 0);
  const known = lastAsked(message)?.args.city ?? brief.to;
  // After a country's visa, "what is there to eat?" is still about the city of the trip.
  const isCountry = placeById(known?.id ?? "")?.kind === "country";
  const places = named ?? (known ? [isCountry ? (brief.to ?? known) : known] : underDiscussion(topics, message));
  // What is said around the question, such as when and with whom, is about the trip.
  const around = own.filter((term) => !questions.includes(term) && (term.value || term.role === "destination"));
  const noted = noteFacts(around, brief, message, true);
  const strangers = own.filter(isUnknown).length;
  const isGuess =
    places.some(({ id }) => !id) ||
    strangers > (named ? 3 : 1) ||
    rest !== undefined ||
    WHICH_PLACES.test(normalise(query));
  // Two cities of one country have the same rules.
  const countries = places.map(({ id, name }) => placeById(id ?? "")?.country ?? name);
  const isNational = topics.every((topic) => TOPIC_RULES[topic].from[0] === "country");
  const distinct = places.filter((_, at) => !isNational || countries.indexOf(countries[at] ?? "") === at);
  // A question on climate or packing gets the month of its date, such as "next month", or else of the trip.
  const [day = brief.date] = terms.flatMap(({ value }) => (value?.type === "date" ? value.first : []));
  const isOfMonth = day && topics.includes("climate") && monthsIn(query).length === 0;
  const month =
    isOfMonth && new Intl.DateTimeFormat(message.locale, { month: "long", timeZone: "UTC" }).format(new Date(day));
  const dated = month ? `${query} (${month})`.slice(0, MAX_QUESTION) : query;
  return { ...propose(topics, distinct, dated, own), brief: noted, rest, isGuess };
};
