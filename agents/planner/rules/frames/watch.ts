// Reads a wish to set, list, change or stop a watch: an alert for a lower price, a free seat or the start of sales.
import { isRoundTrip, openSearches } from "@/agents/situation/watchable";
import type { Args } from "@/lib/conversation/coordinator/args";
import type { Step } from "@/lib/conversation/coordinator/step";
import { dateNear } from "@/lib/conversation/language/dates/calendar";
import { overlaps, type Stretch, stretchesOf } from "@/lib/conversation/language/span";
import { saysWatch, type WatchWord } from "@/lib/conversation/language/words/watching";
import { isWatchable } from "@/lib/conversation/watches/watch";
import { fromMajor, type Money, toMajor } from "@/lib/platform/money";
import { normalise } from "@/lib/platform/text/normalise";
import { addDays, type Day } from "@/lib/platform/time";
import { has, isFiller, isUnknown, mentions, ranksOf, saidIn, skillsOf, type Term, use } from "../../terms/term";
import { blanked, type Message, signsIn, termOf, termsOf } from "../../terms/terms";
import { stepOf } from "../bind/steps";
import { fareSignsIn } from "./fares-words";
import { ACTS, type Act, COMMON_ACTS, commandsIn, type Frame, isQuestion, offers, sentencesOf, without } from "./frame";
import { screenTerms } from "./screen-terms";
import { search } from "./search";
import { begin, CONDITIONS, find, isSpare, ofSale, type Read, withSearches } from "./watch-subject";

const RIVALS: Act[] = [...COMMON_ACTS, "explore", "recall"];

/** A number below this is a party or a day, and not a price. */
const SMALLEST_LIMIT = 50;

// Short answers to a reply that was about watches.
const YES =
  /^(?:y(?:es|eah|ep)|ok(?:ay)?|sure|please(?: do)?|do (?:it|that)|go ahead|好的?|行|可以|要的?|嗯+|需要)[吧啊呀]?(?:[ ,]*(?:please|do (?:it|that)|thanks|谢谢))?\W*$/;
const STOP =
  /^(?:(?:actually|and|no|oh|please|ok)[ ,]+)*(?:stop|cancel|delete|remove)\b|取消|删[掉除了]|关[掉了]|停[掉止]/g;
const DELETES = /\b(?:cancel|delete|remove)\b|取消|删[掉除了]|关[掉了]/;
const UNDO = /^(?:(?:actually|no|oh|ok)[ ,]+)*(?:undo|never ?mind|forget)\b|算了|不[用要]了/g;
const NEW_LIMIT =
  /\b(?:actually|make (?:it|that)|change (?:it|that|the limit) to|set it to|instead|i meant?)\b|还是|改[成到为]|我是说/g;

/** What a message asks of watches, if anything. */
function actionOf(plain: string, message: Message): "start" | "stop" | "change" | "list" | "ask" | undefined {
  const says = (...kinds: WatchWord[]): boolean => saysWatch(plain, ...kinds);
  // A list beside a deletion is a stop: "Which alerts do I have? Delete the older one."
  if (says("stop") || (says("list") && DELETES.test(plain))) return "stop";
  if (says("change")) return "change";
  if (says("list")) return "list";
  const hasLimit = message.tokens.some(({ value }) => value?.type === "price");
  const isBare = (): boolean =>
    !says("price", "seat") && termsOf(blanked(message, find(plain, "notify", "noise"))).every(isFiller);
  // 低于500告诉我 waits for that price.
  const sum = /[低少]于|不到/.test(plain) ? message.tokens.find(({ value }) => value?.type === "price") : undefined;
  const [change, teller] = [find(plain, ...CONDITIONS)[0] ?? sum, find(plain, "tell")[0]];
  // Chinese puts what is waited for first: 告诉我什么时候开售 is a question.
  const isToldLater =
    change &&
    teller &&
    (/[a-z]/.test(plain.charAt(teller.start)) ? /\b(?:if|when|once)\b/.test(plain) : change.start < teller.start);
  // A watch needs a condition: "email me the price" and "remind me of the fare" are about now.
  const isWaitedFor = /\p{Script=Han}/u.test(plain)
    ? hasLimit || says("seat")
    : (hasLimit || says("price", "seat")) && /\b(?:if|when(?:ever)?|once|as soon as|me about)\b/.test(plain);
  const isNotified = says("notify") && (change || isWaitedFor || isBare());
  // "Would another day be cheaper?" compares days, and waits for nothing.
  const comparesDays = fareSignsIn(plain).some(({ isWhen }) => !isWhen);
  // 坐火车会不会便宜点 also compares, with another mode or day, and waits for nothing.
  const isOfOther =
    !says("cheaper") &&
    /便宜/.test(plain) &&
    message.tokens.some((token) => token.value ?? has(token, "cue", "choice"));
  if (says("wonders") && !isNotified && !isToldLater) return comparesDays || isOfOther ? undefined : "ask";
  if (says("wonders") && /提醒(?:功能|服务)|有.{0,4}提醒吗/.test(plain)) return "ask";
  if (says("watch") || isNotified || isToldLater) return "start";
  if (says("bookLater") && says("fallsTo", "cheaper", "returns") && !/[?吗]/.test(plain)) return "start";
  if (!says("sale", "whenOnSale")) return undefined;
  const isAsking =
    sentencesOf(termsOf(message)).some(isQuestion) || /\bwhen\b|时候|哪天|几[号点天]|多久|了没/.test(plain);
  return isAsking ? "ask" : undefined;
}

export const watch: Frame = (message) => {
  if (!offers(message, "watch")) return undefined;
  const plain = normalise(message.text);
  const action = actionOf(plain, message);
  const isOfService =
    saysWatch(plain, "disruption") && saysWatch(plain, "watch", "notify") && !saysWatch(plain, ...CONDITIONS, "stop");
  if (isOfService) return { ...disrupted(message), act: "watch", outranks: RIVALS };
  const proposal = !action
    ? (followUp(plain, message) ?? unwatchable(plain, message))
    : action !== "start" && action !== "ask"
      ? manageAmong(action, plain, message)
      : begin(action, plain, message);
  return proposal && { ...proposal, act: "watch", outranks: RIVALS };
};

/**
 * Answers "notify me if my flight is delayed" by saying that delays cannot be watched. A journey beside it is still
 * searched.
 */
function disrupted(message: Message): Read {
  const terms = termsOf(message);
  const isOwn = (sentence: Term[]): boolean =>
    saysWatch(normalise(saidIn(message.text, sentence)), "disruption", "notify", "watch");
  const others = sentencesOf(terms).filter((sentence) => !isOwn(sentence));
  const isSearch = others.flat().some(({ place }) => place?.id);
  const own = terms.filter((term) => !(isSearch && others.flat().includes(term)));
  own.forEach(use);
  // The "flight" of "if the flight changes" says what to search for.
  const taken = own.filter((term) => !has(term, "cue"));
  const rest = isSearch ? without(message, taken) : undefined;
  return { terms: own, steps: [stepOf("watch", { action: "ask" })], isGuess: true, rest };
}

/** Answers a wish to watch any other event by saying what can be watched. */
function unwatchable(plain: string, message: Message): Read | undefined {
  if (!saysWatch(plain, "anyEvent")) return undefined;
  const terms = termsOf(message).map((term) => ({ ...term, used: true }));
  return { terms, steps: [stepOf("watch", { action: "ask" })], isGuess: true };
}

/** The day that a term means. A bare day and "that day" count from the trip's date. */
function dayIn(value: Term["value"], { brief: { date }, today }: Message): Day | undefined {
  if (value?.type === "date") return dateNear(value, date ?? today).first;
  return value?.type === "date-shift" && date ? addDays(date, value.days) : undefined;
}

function sumOf({ value }: Term, before?: Money): Money | undefined {
  if (value?.type === "price") return value.max;
  const least = Math.min(SMALLEST_LIMIT, before ? toMajor(before) / 2 : Infinity);
  return value?.type === "number" && value.count >= least ? fromMajor(value.count, before?.currency) : undefined;
}

/** "Stop watching, I'll take the 27th" is two requests, and the second is left to the other frames. */
function manageAmong(action: "list" | "stop" | "change", plain: string, message: Message): Read {
  const own = find(plain, action, "list");
  const sentences = sentencesOf(termsOf(message, signsIn(message, ACTS)));
  const isOwn = (sentence: Term[]): boolean => sentence.some((term) => own.some((one) => overlaps(one, term)));
  const other = sentences
    .filter((sentence) => !isOwn(sentence) && commandsIn(sentence, "book", "choose").length > 0)
    .flat();
  if (other.length === 0 || DELETES.test(normalise(saidIn(message.text, other))))
    return manage(action, own, plain, message);
  const mine = blanked(message, other);
  const rest = blanked(
    message,
    sentences.flat().filter((term) => !other.includes(term)),
  );
  return { ...manage(action, own, normalise(mine.text), mine), rest };
}

function manage(action: "list" | "stop" | "change", own: Stretch[], plain: string, message: Message): Read {
  const taken = [...own, ...find(plain, "noise", "all", "price", "sale", "cheaper")].filter(
    ({ start, end }) => plain.slice(start, end) !== "那天",
  );
  // "Move it to the 4th" names a day, and no row.
  const terms = (action === "change" && /\bto the \d/.test(plain) ? termsOf : screenTerms)(blanked(message, taken));
  const { brief } = message;
  const pick = <T>(read: (term: Term) => T | undefined): T | undefined => {
    const term = terms.find((one) => read(one) !== undefined);
    return term && (use(term) ?? read(term));
  };
  const which = action !== "list" && {
    // The new limit, or that of the watch to stop.
    below: pick((term) => sumOf(term)),
    kind: pick((term) => skillsOf(term, "cue").find(({ id }) => isWatchable(id))?.id),
    // Of a route's two ends, the destination identifies a watch better.
    city: terms
      .filter(({ place }) => place?.id)
      .map((term) => use(term) ?? term.place)
      .at(-1),
    date:
      pick(({ value }) => dayIn(value, message)) ??
      (action === "stop"
        ? pick((term) => (has(term, "back") ? brief.endDate : has(term, "outbound") ? brief.date : undefined))
        : undefined),
    number: pick(
      (term) =>
        ranksOf(term).find((rank) => rank > 0) ??
        (term.value?.type === "number" && !term.used ? term.value.count : undefined),
    ),
    until: saysWatch(plain, "sale") ? "sale" : undefined,
  };
  // Words that were not understood may name one watch among several.
  const isPlain = terms.every((term) => term.used || isFiller(term));
  const isAll = action === "stop" && saysWatch(plain, "all") && isPlain;
  const asked = action === "stop" && !isPlain && !Object.values(which).some(Boolean) ? "list" : action;
  return {
    terms: [...taken.map((one) => termOf(one, message)), ...terms],
    steps: [stepOf("watch", { action: isAll ? "stop_all" : asked, ...which })],
    isQuiet: true,
  };
}

/** Reads an answer to what the last reply asked about a watch, or a correction of the watch just set. */
function followUp(plain: string, message: Message): Read | undefined {
  const { waiting, watched, steps: open, order } = message.memory;
  if (waiting?.skill !== "watch" && !watched) return undefined;
  const all = termsOf(message).map((term) => ({ ...term, used: true }));
  if (waiting?.skill === "watch") {
    const { searches: _, items: __, ...args } = waiting.args;
    if (waiting.missing.includes("below")) {
      const [below] = all.flatMap((term) => sumOf(term) ?? []);
      return below && { terms: all, steps: [stepOf("watch", { ...args, below })] };
    }
    if (waiting.missing.includes("date")) {
      const terms = termsOf(message);
      const day = terms.find(({ value }) => value?.type === "date")?.value;
      const isOnlyDay = day?.type === "date" && terms.every((term) => term.value === day || isFiller(term));
      if (isOnlyDay) return { terms: all, steps: [stepOf("watch", { ...waiting.args, date: day.first })] };
      return day && ofSale(args, message, message);
    }
    const found = search(message);
    const isAwaited = ({ skill }: Step): boolean =>
      waiting.missing.includes("searches") ? isWatchable(skill) : open.some((step) => step.skill === skill);
    return found?.steps.length && found.steps.every(isAwaited) ? withSearches(args, found, message) : undefined;
  }
  if (!watched || order) return undefined;
  const { action = "start", ...args } = watched.args;
  if (action === "ask")
    return args.until && YES.test(plain) ? { terms: all, steps: [stepOf("watch", args)] } : undefined;

  if (action === "change" && watched.ids.length > 1 && mentions(screenTerms(message), "row")) {
    const read = manage("change", [], plain, message);
    const steps = read.steps.map((step) => ({ ...step, args: { ...step.args, below: args.below } }));
    return read.terms.every(isSpare) && !mentions(all, "cue") ? { ...read, steps } : undefined;
  }
  const isJustSet = action === "start" && watched.ids.length > 0;
  const undo = [
    ...(watched.ids.length > 0 ? stretchesOf(plain, STOP) : []),
    // 算了，改成350 undoes only the limit.
    ...(isJustSet && !all.some((term) => sumOf(term)) ? stretchesOf(plain, UNDO) : []),
  ];
  const isChoice =
    action === "stop" && watched.ids.length > 0 && !mentions(all, "cue") && mentions(screenTerms(message), "row");
  if ((undo.length > 0 && !mentions(signsIn(message, ACTS), "order")) || isChoice) {
    // What follows "cancel that," is only the reason, unless it names something.
    const why = sentencesOf(termsOf(message)).slice(1).flat();
    const own = why.every((term) => isFiller(term) || isUnknown(term)) ? blanked(message, why) : message;
    const read = manage("stop", undo, plain, own);
    const { kind, action: heard } = read.steps[0]?.args ?? {};
    // "Cancel my flight" is about an order.
    const isOfOrder = kind !== undefined && (message.screen.orders.length > 0 || /\bmy\b|我的/.test(plain));
    return heard === "list" || isOfOrder || !read.terms.every(isSpare) ? undefined : read;
  }
  const another = isJustSet && saysWatch(plain, "besides") ? forAnotherDay(args, plain, message) : undefined;
  if (another) return another;
  if (action === "list" || action === "stop" || args.until === "sale" || args.until === "seat") return undefined;
  // A yes accepts the offer to watch each way, which follows a refusal to watch a round trip's total.
  if (action === "start" && watched.ids.length === 0 && YES.test(plain) && isRoundTrip(openSearches(message)))
    return { terms: all, steps: [stepOf("watch", { until: "price" })] };
  const lead = stretchesOf(plain, NEW_LIMIT);
  const said = termsOf(
    blanked(message, [...lead, ...find(plain, "noise", "eachWay", ...CONDITIONS), ...stretchesOf(plain, UNDO)]),
  ).filter((term) => !isFiller(term));
  // In 8号那个改成1500 the day says which watch to change.
  const isDated = said.length === 2 && said[0]?.value?.type === "date" && sumOf(said[1] as Term);
  if (lead.length > 0 && isDated) return manage("change", lead, plain, message);
  const [sum, ...others] = said;
  const below = sum && sumOf(sum, args.below as Money | undefined);
  // A sum alone, or with "I meant the total", is still about the watch.
  const isOfWatch = others.length === 0 || (lead.length > 0 && others.every((term) => isUnknown(term)));
  const { percent: _percent, drop: _drop, ...kept } = args;
  if (saysWatch(plain, "eachWay")) kept.eachWay = "yes";
  return below && isOfWatch
    ? {
        terms: all,
        steps: [stepOf("watch", { ...kept, ...(action === "change" && { action }), until: "price", below })],
      }
    : undefined;
}

/** Reads "and the 15th too": the watch just set, for another day. */
function forAnotherDay(
  { until, below, percent, drop, searches }: Args,
  plain: string,
  whole: Message,
): Read | undefined {
  const message = blanked(whole, find(plain, "besides", "notify", "watch"));
  const terms = termsOf(message);
  const [day, other] = terms.filter((term) => !isFiller(term));
  if (day?.value?.type !== "date" || other) return undefined;
  if (until !== "sale") {
    const found = search(message);
    return found && withSearches({ until, below, percent, drop }, found, message);
  }
  terms.forEach(use);
  return { terms, steps: [stepOf("watch", { until, searches, date: dayIn(day.value, message) })] };
}
