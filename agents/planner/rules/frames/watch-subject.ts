// What a message wants watched. The words that ask for the watch are taken out, and the rest is read as rows or a search.

import { isDeepStrictEqual } from "node:util";
import type { Search } from "@/agents/situation/alternatives";
import { countsIn } from "@/agents/situation/currency";
import { isChinaRail, openSearches } from "@/agents/situation/watchable";
import { idOf } from "@/lib/conversation/chat/screen";
import type { Args } from "@/lib/conversation/coordinator/args";
import { nextStepId, type Step } from "@/lib/conversation/coordinator/step";
import { toNumber } from "@/lib/conversation/language/numerals";
import { overlaps, type Stretch, stretchesOf } from "@/lib/conversation/language/span";
import { saysWatch, WATCH_WORDS, type WatchWord } from "@/lib/conversation/language/words/watching";
import { isWatchable, type Until } from "@/lib/conversation/watches/watch";
import { fromMajor, type Money } from "@/lib/platform/money";
import { isHan } from "@/lib/platform/text/is-han";
import { normalise } from "@/lib/platform/text/normalise";
import { has, idsOf, isFiller, isUnknown, mentions, skillsOf, type Term } from "../../terms/term";
import { blanked, type Message, messageOf, signsIn, termOf, termsOf } from "../../terms/terms";
import { stepOf } from "../bind/steps";
import { fares } from "./fares";
import { fareSignsIn } from "./fares-words";
import { ACTS, commandsIn, type Proposal, without } from "./frame";
import { findMentions, impliedRows, isFare, readAround } from "./pointing";
import { isFact, screenTerms } from "./screen-terms";
import { search } from "./search";
import { statement } from "./statement";

export const CONDITIONS: WatchWord[] = ["fallsTo", "cheaper", "returns", "sale"];
const ASKS: WatchWord[] = ["watch", "notify", "tell", "bookLater", "whenOnSale", "wonders"];

export type Read = Omit<Proposal, "act">;

export const find = (plain: string, ...kinds: WatchWord[]): Stretch[] =>
  kinds.flatMap((kind) => stretchesOf(plain, WATCH_WORDS[kind]));

/** The price that the user is waiting for, and where it stands in the message. */
function limitIn(plain: string, message: Message): (Stretch & { below: Money }) | undefined {
  const [lead] = find(plain, "fallsTo");
  // The price reader knows "under 500" but not "drops to 500", so that lead is rewritten as "<".
  const text = lead ? `${" ".repeat(lead.end - 1)}<${message.text.slice(lead.end)}` : message.text;
  for (const { value, start, end } of lead ? messageOf(text, message).tokens : message.tokens) {
    const below = value?.type === "price" && (value.about ?? value.max);
    if (below) return { start, end, below };
  }
  // In dollars or euros, a limit may be too small for the price reader to take for a price.
  const small = /(?:\b(?:under|below) |低于)(\d\d)\b(?: a night)?(?! ?(?:%|:|min|hour|[分小点号]))/.exec(plain);
  return small
    ? { start: small.index, end: small.index + small[0].length, below: fromMajor(Number(small[1]), countsIn(message)) }
    : undefined;
}

/** Reads how far a price must fall: "by 20%", "by $50", 降两成. */
function marginIn([words]: Stretch[], message: Message): { percent: number } | { drop: Money } | undefined {
  if (!words) return undefined;
  const said = normalise(message.text.slice(words.start, words.end)).replace(/^[a-z ]+|超过|以上|(?<=%) .*/g, "");
  const [, count, unit] = /^(.+?) ?(%|percent|成)$/.exec(said) ?? [];
  const percent = count && toNumber(count) * (unit === "成" ? 10 : 1);
  if (percent) return Number.isInteger(percent) && percent < 100 ? { percent } : undefined;
  const [{ value } = { value: undefined }] = messageOf(`under ${said}`, message).tokens;
  return value?.type === "price" && value.max ? { drop: value.max } : undefined;
}

export function begin(action: "start" | "ask", plain: string, whole: Message): Read | undefined {
  // "Book the train, and tell me if the hotel gets cheaper" is two requests.
  const own = find(plain, "watch", "notify", "tell", ...CONDITIONS);
  const terms = termsOf(whole, signsIn(whole, ACTS));
  const isApart = saysWatch(plain, "watch", "notify", "tell");
  const [verb] = isApart ? commandsIn(terms, "book") : [];
  const clause = terms.filter((term) => term.clause === verb?.clause);
  const isBefore = own.every(({ start }) => start >= (clause.at(-1)?.end ?? Infinity));
  const booked = isBefore ? terms.filter((term) => term.clause <= (verb?.clause ?? -1)) : [];
  // "Tell me if it drops, and show me hotels there" is two requests as well.
  const after = terms.filter(
    (term) => term.clause > (terms.findLast((one) => own.some((word) => overlaps(word, one)))?.clause ?? Infinity),
  );
  const other = isApart && mentions(after, "look") && mentions(after, "cue") ? after : booked;
  const message = other.length > 0 ? blanked(whole, other) : whole;
  const read = readWish(action, normalise(message.text), message);
  const later = terms.filter((term) => !other.includes(term));
  return read && other.length > 0 ? { ...read, rest: without(whole, later), isGuess: true } : read;
}

function readWish(action: "start" | "ask", plain: string, message: Message): Read | undefined {
  const says = (...kinds: WatchWord[]): boolean => saysWatch(plain, ...kinds);
  const margins = find(plain, "fallsBy");
  const limit = margins.length > 0 ? undefined : limitIn(plain, message);
  const margin = marginIn(margins, message);
  const isPrice = limit || margin || says("cheaper", "fallsTo", "wonders") || (says("price") && !says("seat"));
  const until: Until | undefined = says("sale", "whenOnSale")
    ? "sale"
    : isPrice
      ? "price"
      : says("returns", "seat")
        ? "seat"
        : undefined;
  // A word inside a longer one is left alone: the "ticket" of "air ticket", the 价 of 性价比.
  const isInside = ({ start, end }: Stretch): boolean =>
    message.tokens.some(
      (token) =>
        token.start < end &&
        start < token.end &&
        (token.start < start || end < token.end) &&
        Boolean(token.value ?? token.places[0] ?? token.senses.find(({ skill }) => skill)),
    );
  const taken = [
    ...find(plain, ...ASKS.filter((kind) => kind !== "wonders"), ...CONDITIONS),
    ...(says("wonders")
      ? stretchesOf(
          plain,
          /\b(?:would|might|going to|likely to|think|(?:a )?good|(?:or )?(?:should \w+|better to|worth) wait\w*)\b|(?:要不要|还是)再?等等|会不会|还?会再?(?:降价?|便宜|跌)?/g,
        )
      : []),
    ...find(plain, "price", "seat", "noise").filter(
      (one) => !isInside(one) && (until === "sale" || !fareSignsIn(plain).some((sign) => overlaps(sign, one))),
    ),
    ...(limit ? [limit, ...find(plain, "eachWay")] : []),
  ];
  const rest = blanked(message, [...taken, ...margins]);
  const { watched } = message.memory;
  const isJustSet = (watched?.args.action ?? "start") === "start" && Boolean(watched?.ids.length);
  const scope = {
    eachWay: limit && says("eachWay") ? "yes" : undefined,
    replaces: isJustSet && !says("besides") ? "yes" : undefined,
  };
  const args = { action: action === "ask" ? action : undefined, until, below: limit?.below, ...margin, ...scope };
  const read = until === "sale" ? ofSale(args, rest, message) : ofSubject(args, rest);
  const own = [
    ...taken.map((one) => termOf(one, message)),
    ...margins.map((one) => termOf(one, message, Boolean(margin))),
  ];
  // Beside unknown words, only an unmistakable request sets a watch. "Keep an eye on my bags" and "tell me when the
  // room is ready" do not.
  const isPlainRequest =
    (says("watch", "notify", "tell") && says(...CONDITIONS)) ||
    (limit && find(plain, "notify", "tell").some(({ start }) => isHan(plain.charAt(start)))) ||
    (says("watch") && until);
  const isStrange =
    read?.terms.some((term) => isUnknown(term) && !term.used) ||
    (!says(...CONDITIONS, "watch") && read && isQuestionOfFact(rest));
  if (!read || (isStrange && !isPlainRequest && action === "start")) return undefined;
  return { ...read, terms: [...own, ...read.terms] };
}

const isQuestionOfFact = (rest: Message): boolean => screenTerms(rest).some(isFact);

export const isSpare = (term: Term): boolean =>
  term.used === true || isFiller(term) || has(term, "it", "one", "both", "asks", "when");

/** Reads what is to be watched: rows on the screen, the open search, or a new search. */
function ofSubject(args: Args, rest: Message): Read {
  const terms = screenTerms(rest);
  const named = findMentions(terms, rest)?.flat();
  // A bare "it" is the whole search, until a row has been singled out.
  const isPointed = terms.some(
    (term) => has(term, "it") && (rest.screen.focus.length > 0 || /one|[这那该]/.test(term.said)),
  );
  const rows = named ?? (isPointed ? impliedRows(terms, rest) : []);
  const party = readAround(rows, terms, rest);
  if (rows.length > 0 && !party && terms.every(isSpare)) {
    const isOneFare = terms.some(isFare);
    const items = rows.flatMap(({ row, item }) =>
      (isOneFare || (!named && item !== row.items[0] && isChosen(item, rest)) ? [item] : row.items).flatMap(
        (fare) => idOf(fare) ?? [],
      ),
    );
    const focus = rows.flatMap(({ item }) => idOf(item) ?? []);
    return {
      terms: terms.map((term) => ({ ...term, used: true })),
      steps: [stepOf("watch", { ...args, items })],
      focus,
    };
  }
  // A complaint such as "too pricey" is only the reason for the watch.
  const isReason = (term: Term): boolean => idsOf(term, "choice").includes("cheapest") && !/est|最/.test(term.said);
  const all = screenTerms(rest).filter((term) => !isReason(term));
  if (all.every((term) => isSpare(term) && !isFact(term) && !has(term, "cue", "choice", "back")))
    return { terms: [], steps: [stepOf("watch", { ...offered(args, rest), ...(args.until ? args : {}) })] };

  const found = calendarFor(rest) ?? search(rest) ?? statement(rest);
  const steps = found.steps.filter(({ skill }) => skill !== "book");
  if (steps.length > 0) return withSearches(args, { ...found, steps }, rest);
  // What was named is not on the screen, so the open search must not be watched in its place.
  const isElse = named !== undefined || all.some((term) => term.place ?? term.value);
  const step = { ...stepOf("watch", args), missing: isElse ? ["searches"] : [] };
  return { terms: termsOf(rest), steps: [step], brief: found.brief, isGuess: true };
}

/** For a month or a range of days, the cheapest day is watched, through a fare calendar. */
function calendarFor(rest: Message): Read | undefined {
  if (fareSignsIn(normalise(rest.text)).length > 0) return fares(rest);
  const isRange = rest.tokens.some(({ value }) => value?.type === "date" && value.last);
  return isRange ? fares(messageOf(`${rest.text} cheapest`, rest)) : undefined;
}

/**
 * The arguments taken from the last reply: the watch that it offered, for "remind me then", or the subject of the one
 * that it set, for a correction.
 */
function offered({ until, replaces }: Args, { memory: { watched } }: Message): Args {
  const { action, ...args } = watched?.args ?? {};
  if (replaces) return { items: args.items, searches: args.searches };
  return action === "ask" && !until ? args : {};
}

const isChosen = (item: unknown, { screen }: Message): boolean => screen.focus.includes(idOf(item) ?? "");

/** The steps that watch these searches. A search that is on the screen already is not run again. */
export function withSearches(args: Args, { steps, ...found }: Read, { screen }: Message): Read {
  const watched = steps.filter(({ skill }) => isWatchable(skill));
  const isShown = ({ skill, args: own }: Step): boolean =>
    screen.cards.some((card) => card.skill === skill && isDeepStrictEqual(card.args, own));
  if (steps.every(isShown) && watched.length > 0) {
    const searches = watched.map(({ skill, args: own }): Search => ({ skill, args: own }));
    return { ...found, steps: [stepOf("watch", { ...args, searches })] };
  }
  const after = (watched.length > 0 ? watched : steps).map(({ id }) => id);
  return { ...found, steps: [...steps, { ...stepOf("watch", args), id: nextStepId(steps), after }] };
}

/**
 * Reads a question or a reminder about when rail tickets go on sale. It needs only the travel day, so no search is run.
 */
export function ofSale(args: Args, rest: Message, message: Message): Read | undefined {
  const cued = termsOf(message).flatMap((term) => skillsOf(term, "cue").map(({ id }) => id));
  const open = openSearches(rest);
  const isOfTrains = cued.length > 0 ? cued.includes("train") : open.length === 0 || open.some(isChinaRail);
  // For anything but trains, a question goes to the shop's documents, and a watch waits for something to be available.
  if (!isOfTrains) return args.action === "ask" ? undefined : ofSubject({ ...args, until: "seat" }, rest);
  const terms = termsOf(rest);
  if (!terms.some((term) => term.place ?? term.value) && !mentions(terms, "back")) {
    const isKnown = (term: Term): boolean => isFiller(term) || skillsOf(term, "cue", "hint").length > 0;
    if (!terms.every(isKnown) && open.length === 0 && cued.length === 0) return undefined;
    const searches = openSearches(rest, "train");
    const step = stepOf("watch", { ...args, searches: searches.length > 0 ? searches : undefined });
    return { terms: terms.map((term) => ({ ...term, used: isKnown(term) })), steps: [step] };
  }
  const found = search(cued.length > 0 ? rest : messageOf(`${rest.text} train`, rest));
  const searches = found?.steps.filter(({ skill }) => skill === "train").map(({ skill, args }) => ({ skill, args }));
  const isStrange = found?.terms.some((term) => !term.used && !isFiller(term)) && cued.length === 0;
  return found && searches?.length && !isStrange
    ? { ...found, steps: [stepOf("watch", { ...args, searches })] }
    : undefined;
}
