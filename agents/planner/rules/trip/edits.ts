// What is said of the days, visits and journeys of a trip that has been shown: "pandas on day 2", 去程太早了.
import type { Args } from "@/lib/conversation/coordinator/args";
import type { TripOutline } from "@/lib/conversation/coordinator/skill";
import { findTripDays } from "@/lib/conversation/language/ranks";
import type { Stretch } from "@/lib/conversation/language/span";
import { REVISING, type Revising, says } from "@/lib/conversation/language/words/revising";
import { normalise } from "@/lib/platform/text/normalise";
import { addDays, clockOf } from "@/lib/platform/time";
import { isCalled } from "@/lib/travel/itinerary/names";
import { type Location, placeById, within } from "@/lib/travel/places";
import { has } from "../../terms/term";
import type { Message } from "../../terms/terms";
import { clockAfter } from "../bind/values";
import type { Saying } from "./sayings";

/** A sentence, or one side of an "and". */
export interface Piece extends Stretch {
  words: string;
  tokens: Message["tokens"];
  /** The punctuation after the piece. */
  stop: string;
}

export function piecesOf({ text, tokens }: Pick<Message, "text" | "tokens">): Piece[] {
  const plain = normalise(text);
  const breaks = [...plain.matchAll(/(?:[,;!?。\n]|\.(?!\d))+ *| (?=(?:and|but) )|$/g)];
  return breaks.flatMap(({ index: end, 0: stop }, at) => {
    const last = breaks[at - 1];
    const start = last ? last.index + last[0].length : 0;
    const inside = tokens.filter((token) => start <= token.start && token.end <= end);
    return start < end ? { start, end, stop, words: plain.slice(start, end), tokens: inside } : [];
  });
}

/** The day of the trip that a piece names, from 1: by its number, or by its date. */
function dayIn({ words, start, tokens }: Piece, { date, days }: TripOutline): (Stretch & { day: number }) | undefined {
  const [nth] = findTripDays(words);
  if (nth) return { ...nth, day: nth.rank < 0 ? days : nth.rank };
  const dates = Array.from({ length: days }, (_, at) => addDays(date, at));
  return tokens.flatMap(({ value, ...token }) => {
    const at = value?.type === "date" && !value.last ? dates.indexOf(value.first) : -1;
    return at < 0 ? [] : { start: token.start - start, end: token.end - start, day: at + 1 };
  })[0];
}

const less = (words: string, ...kinds: Revising[]): string =>
  kinds.reduce((left, kind) => left.replace(REVISING[kind], " "), words);

const visitCalled = ({ visits }: TripOutline, name: string): string | undefined =>
  visits.find(({ title }) => [name, name.replace(/s$/, "")].some((one) => one.length > 1 && isCalled(title, one)))
    ?.title;

const MAX_NAME = 30;

const halfIn = (words: string): string | undefined =>
  (["morning", "afternoon"] as const).find((one) => says(words, one));

/** Reads "Lingyin Temple in the morning": the visit moves within the day that it already has. */
function readHalf({ words }: Piece, trip: TripOutline): Args | undefined {
  const move = visitCalled(trip, less(words, "morning", "afternoon", "move", "chatter").trim());
  const [day, moveHalf] = [trip.visits.find(({ title }) => title === move)?.day, halfIn(words)];
  return day && moveHalf ? { move, moveTo: addDays(trip.date, day - 1), moveHalf } : undefined;
}

/**
 * Finds words about one part that no argument can hold, such as a plan for one day or a class for one leg, so that they
 * are not applied to the whole trip.
 */
function unreadIn(piece: Piece, trip: TripOutline): Stretch | undefined {
  const { words, tokens, start } = piece;
  const [better] = words.matchAll(/(?:business|first) class|商务[舱座]|头等舱|一等座/g);
  if (better && says(words, "oneLeg"))
    return { start: start + better.index, end: start + better.index + better[0].length };
  const isMidway = (dayIn(piece, trip)?.day ?? 0) > 1 && tokens.some(({ value }) => value?.type === "date");
  const isMoved = tokens.some(
    (token) => has(token, "from", "departs", "back", "until", "correction", "about", "cue") || token.places.length > 0,
  );
  return isMidway &&
    !isMoved &&
    tokens.some(({ senses, value }) => !value && senses.length === 0) &&
    !says(words, "whether")
    ? piece
    : undefined;
}

function readDay(piece: Piece, trip: TripOutline, isOtherDropped: boolean): Args | undefined {
  const named = dayIn(piece, trip);
  if (!named || named.day > trip.days) return undefined;
  const rest = `${piece.words.slice(0, named.start)} ${piece.words.slice(named.end)}`.replace(/^(?:and|but) /, "");
  const half = halfIn(rest);
  const isThen = (start: string): boolean => !half || clockOf(start) < "12:00" === (half === "morning");
  const there = trip.visits.filter(({ day, start }) => day === named.day && isThen(start)).map(({ title }) => title);
  const isAsked = piece.stop.includes("?") && !/^(?:can|could)\b|能|可以/.test(piece.words);
  if (!isAsked && says(rest, "tooFull")) return isOtherDropped || there.length < 2 ? {} : { exclude: there.slice(-1) };
  if (!isAsked && says(rest, "free")) return { exclude: there };
  const name = less(rest, "morning", "afternoon", "move").trim().replace(/ +/g, " ");
  const inName = piece.tokens.filter(({ said }) => name.includes(normalise(said)));
  const isSight = inName.some(({ places }) => places[0]?.kind === "sight");
  const isStrange =
    inName.length > 0 && inName.every(({ senses, value, places }) => !value && senses.length + places.length === 0);
  const isNew = name.length > 1 && name.length < MAX_NAME && (isSight || (isStrange && says(rest, "move")));
  const move = visitCalled(trip, name) ?? (isNew && !inName.some((token) => has(token, "not")) ? name : undefined);
  return move && !isAsked
    ? { move, moveTo: addDays(trip.date, named.day - 1), ...(half && { moveHalf: half }) }
    : undefined;
}

/** Reads a visit that is not wanted: 长城爬不动, "we've already seen the Bund". */
function readUnwanted({ words, tokens, stop }: Piece, trip?: TripOutline): Args | undefined {
  if (
    !says(words, "unwanted") ||
    /^不想?去|[和跟、吗]|\b(?:not|n['’]t) (?:skip|drop)|[不别]要?[去删]掉/.test(words) ||
    stop === " "
  )
    return undefined;
  const isOuting = (place?: Location): boolean =>
    place?.kind === "sight" ||
    Boolean(place && trip?.hotels.some(({ details: { city } }) => isInside(place, placeById(city.id ?? ""))));
  const name = less(words, "unwanted", "move", "chatter").trim();
  const unwanted =
    (trip && (visitCalled(trip, name) ?? visitCalled(trip, name.replace(/(?<=\w \w+) \w+$/, "")))) ??
    tokens.find(({ places }) => isOuting(places[0]))?.said;
  return unwanted ? { exclude: unwanted } : undefined;
}

const isInside = (place: Location, city?: Location): boolean =>
  city !== undefined && city.id !== place.id && within(place, city);

/** "Too early" moves a journey by at least this much, since one a few minutes later would not help. */
const STEP_MINUTES = 30;

function readRide({ words, tokens }: Piece, { rides }: TripOutline): Args | undefined {
  const way = Number(says(words, "later")) - Number(says(words, "earlier"));
  const isBack = says(words, "back");
  const ride = rides.at(isBack ? -1 : 0);
  const [time] = tokens.flatMap(({ value }) => (value?.type === "time" ? (value.before ?? value.at ?? []) : []));
  if (time && says(words, "beHome") && !tokens.some(({ value }) => value?.type === "date")) return { backBy: time };
  const isOfDays =
    findTripDays(words).length === 0 &&
    tokens.some(({ value }) => value && value.type !== "time" && value.type !== "number");
  if (!way || !ride || !says(words, "ride") || isOfDays || /\b(?:than|not|no)\b|[不别]要?太/.test(words))
    return undefined;
  const edge = clockAfter(ride.leaves, way * STEP_MINUTES);
  const [after, before] = way > 0 ? [edge, undefined] : [undefined, edge];
  const times = isBack ? { backAfter: after, backBefore: before } : { departAfter: after, departBefore: before };
  // "A later train" asks for a train, even if the trip flies.
  const asked = /\b(?:later|earlier) (train|flight)|[早晚]一?[点些]的(?:(高铁|火车|动车)|飞机|航班)/.exec(words);
  const mode = asked && (asked[1] ?? (asked[2] ? "train" : "flight"));
  if (!mode || mode === ride.kind) return times;
  return { ...times, ...(isBack ? { backMode: mode } : { mode, backMode: rides.at(-1)?.kind }) };
}

/** Reads a protest such as "why 4 people?", which only repeats the mistake that the rest of the message corrects. */
function readProtest({ words, stop }: Piece): Args | undefined {
  const isProtest =
    (says(words, "protest") && !/怎么(?:样|走|去|安排|玩)|\bwhy (?:not|don)|^ugh ./.test(words)) ||
    stop.startsWith("??");
  if (!isProtest && words !== "不是") return undefined;
  const [hostel] = /hostel|青年旅舍|青旅/.exec(words) ?? [];
  return hostel ? { exclude: hostel === "hostel" ? hostel : "青年旅舍" } : {};
}

/** Reads "swap day 2 and day 3". */
function readSwap({ text }: Message, trip: TripOutline): Saying | undefined {
  const plain = normalise(text).replace(/\bdays (\d) and (\d)/, "day $1 day  $2");
  const [one, other, third] = findTripDays(plain).map(({ rank }) => (rank < 0 ? trip.days : rank));
  if (!one || !other || third || !says(plain, "swap")) return undefined;
  const moved = trip.visits.filter(({ day }) => day === one || day === other);
  const move = moved.map(({ title }) => title).join("|");
  const moveTo = moved.map(({ day }) => addDays(trip.date, one + other - day - 1)).join("|");
  const own = piecesOf({ text, tokens: [] }).filter(
    ({ words }) => says(words, "swap") || findTripDays(words).length > 0 || /^and \d$/.test(words),
  );
  return move
    ? { start: own[0]?.start ?? 0, end: own.at(-1)?.end ?? 0, args: { move, moveTo }, isFirm: true }
    : undefined;
}

export function editsIn(message: Message, trip?: TripOutline): Saying[] {
  const pieces = piecesOf(message);
  const drops = pieces.some(
    (piece) => readUnwanted(piece, trip) ?? /\b(?:drop|skip|remove)\b|去掉|不去|删/.test(piece.words),
  );
  const edits = pieces.flatMap((piece): Saying[] => {
    const { start, end } = piece;
    const args =
      (trip && pieces.length > 1 ? readProtest(piece) : undefined) ??
      (trip && (readDay(piece, trip, drops) ?? readHalf(piece, trip) ?? readRide(piece, trip))) ??
      readUnwanted(piece, trip);
    const unread = trip && !args && unreadIn(piece, trip);
    if (unread) return [{ start: unread.start, end: unread.end, args: {}, isUnread: true }];
    // A past date, as in "we did it last year", does not move the trip.
    const isPast =
      trip &&
      piece.tokens.some(
        ({ value }) =>
          value?.type === "date" && (value.last ?? value.first) < message.today && /last|ago|去年|上/.test(piece.words),
      );
    return args ? [{ start, end, args, isFirm: true }] : isPast ? [{ start, end, args: {} }] : [];
  });
  return [(trip && readSwap(message, trip)) ?? [], edits].flat();
}

/** Finds words of these kinds, as set phrases that change no argument. */
export function marksIn({ text }: Message, ...kinds: Revising[]): Saying[] {
  return kinds
    .flatMap((kind) => [...normalise(text).matchAll(REVISING[kind])])
    .map(({ index, 0: words }) => ({ start: index, end: index + words.length, args: {}, isFirm: true }));
}

const MONTH = 31;
/** Puts each bare day of the month in the trip's own month, or in whichever is nearest to the trip. */
export function aroundTrip(message: Message, { date }: TripOutline): Message {
  const near = Array.from({ length: MONTH + 2 }, (_, at) => addDays(date, at % 2 ? (at + 1) / 2 : -at / 2));
  const tokens = message.tokens.map((token) => {
    const { value } = token;
    if (value?.type !== "date" || value.last) return token;
    if (value.loose !== "day-of-month" && !/^\d+[号日]/.test(token.said)) return token;
    const isLater = message.tokens.some(
      (other) => has(other, "back", "until") || (other.start < token.start && other.value?.type === "date"),
    );
    const days = isLater ? Array.from({ length: MONTH }, (_, at) => addDays(date, at)) : near;
    const first = days.find((day) => day >= message.today && day.slice(8) === value.first.slice(8));
    return first ? { ...token, value: { ...value, first } } : token;
  });
  return { ...message, tokens };
}

/** The visit that a question is about: "is the Bund in there?", 哪天去故宫. */
export function visitAsked(message: Message, trip: TripOutline): string | undefined {
  const [piece, other] = piecesOf(message);
  if (!piece || other || !says(piece.words, "whether")) return undefined;
  const name = less(piece.words, "whether", "trip", "move", "chatter").trim();
  const sight = piece.tokens.find(({ places, said }) => places[0]?.kind === "sight" && normalise(said).endsWith(name));
  return visitCalled(trip, name) ?? (name ? sight?.said : undefined);
}
