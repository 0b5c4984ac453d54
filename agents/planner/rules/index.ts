// Reads a message by rules. Each frame (a reader for one kind of message) proposes a reading, and the one that explains
// most is taken. See docs/understanding.md.

import { isDeepStrictEqual } from "node:util";
import { MAX_STEPS, type Step } from "@/lib/conversation/coordinator/step";
import { overlaps } from "@/lib/conversation/language/span";
import { normalise } from "@/lib/platform/text/normalise";
import type { Problem, Reading, Situation } from "../../situation/situation";
import { NO_MEMORY } from "../../situation/situation";
import type { Term } from "../terms/term";
import { clausesOf, has, isFiller, isUnknown, mentions, saidIn, split } from "../terms/term";
import type { Message } from "../terms/terms";
import { messageOf } from "../terms/terms";
import { orderBeside } from "./beside";
import { inOrder } from "./bind/steps";
import { isDoubted } from "./doubts";
import { amend } from "./frames/amend";
import { canceling } from "./frames/canceling";
import { asksToBook, choose, rowNamed } from "./frames/choose";
import { enquiry } from "./frames/enquiry";
import { exchange } from "./frames/exchange";
import { explore } from "./frames/explore";
import { fares } from "./frames/fares";
import type { Frame, Proposal } from "./frames/frame";
import { ground } from "./frames/ground";
import { guide } from "./frames/guide";
import { inspect } from "./frames/inspect";
import { orders } from "./frames/orders";
import { ownMoney } from "./frames/own-money";
import { party } from "./frames/party";
import { history, preferences } from "./frames/preferences";
import { question } from "./frames/question";
import { refundable } from "./frames/refundable";
import { route } from "./frames/route";
import { search } from "./frames/search";
import { statement } from "./frames/statement";
import { tour } from "./frames/tour";
import { revise, trip } from "./frames/trip";
import { watch } from "./frames/watch";

/** The frames, in order of precedence: on a tie, the earlier wins. */
const FRAMES: Frame[] = [
  watch,
  exchange,
  history,
  preferences,
  party,
  amend,
  orders,
  revise,
  ground,
  explore,
  fares,
  choose,
  ownMoney,
  canceling,
  guide,
  inspect,
  question,
  tour,
  trip,
  refundable,
  route,
  search,
  enquiry,
];

/** A proposal, joined with the best reading of what it leaves to others. */
interface Cover extends Omit<Proposal, "rest"> {
  /** How many of the message's tokens the proposal explains. */
  claims: number;
  unclaimed: string[];
}

/** Turns a message into a plan with no model, and says whether the plan explains all of it. */
export function readMessage(text: string, situation: Situation): Reading {
  const whole = readWhole(text, situation);
  return orderBeside(whole, text, situation, readWhole) ?? whole;
}

function readWhole(text: string, situation: Situation): Reading {
  const heard = messageOf(text, situation);
  const restarts = heard.tokens.some((token) => has(token, "restart"));
  const message = restarts ? { ...heard, brief: {}, memory: NO_MEMORY } : heard;
  const cover = bestCover(message, FRAMES);
  const { terms, steps, unclaimed, isGuess, isQuiet, brief = message.brief, chat } = cover;
  const focus = cover.focus ?? (cover.act === "plan" || cover.act === "search" ? undefined : rowNamed(message));
  const badDays = terms.flatMap(({ value, refusedBy, said }): Problem | [] =>
    value?.type === "impossible-date" && !refusedBy
      ? { kind: value.isUnclear ? "unclear-date" : value.type, said }
      : [],
  );
  // If the user asked to book and no step does, the reply must say so, or the order would seem to have been carried
  // out.
  const isUnheld = !steps.some(({ skill }) => ["book", "orders", "enquiry"].includes(skill)) && asksToBook(message);
  const sure = unclaimed.length === 0 && !isGuess && !isUnheld && !isDoubted(cover, message);
  const unapplied = isQuiet ? [] : unclaimed;
  const wishes = unapplied.filter((phrase) => !isTalk(phrase, terms, text));
  const problems = [
    ...badDays,
    ...(cover.problems ?? []),
    ...(isUnheld ? [{ kind: "not-held" as const, said: "" }] : []),
  ];
  // A number that no skill would take, as in "500 people", must not stop the turn.
  if (!steps.every((step) => hasValidArgs(step, situation)))
    return { steps: [], sure: false, unapplied, wishes, problems, brief: message.brief, chat: "unclear" };
  // Showing the same list again would pass for an answer to words that were not understood.
  if (
    cover.act === "search" &&
    unclaimed.length > 0 &&
    wishes.length + problems.length === 0 &&
    isRepeat(steps, message)
  )
    return { steps: [], sure, unapplied, wishes, problems, brief, chat: "unclear" };
  return { steps, sure, unapplied, wishes, problems, brief, focus, chat };
}

function hasValidArgs({ skill, args }: Step, { registry }: Situation): boolean {
  return Object.entries(registry.skill(skill).args).every(
    ([name, { schema }]) => args[name] === undefined || schema.safeParse(args[name]).success,
  );
}

function isRepeat(steps: Step[], { memory, screen }: Situation): boolean {
  const isOpen = ({ skill, args, missing }: Step): boolean =>
    missing.length === 0 && memory.steps.some((open) => open.skill === skill && isDeepStrictEqual(open.args, args));
  return screen.cards.length > 0 && steps.every(isOpen);
}

function bestCover(message: Message, frames: Frame[]): Cover {
  const proposals = frames.flatMap((frame, at) => {
    const proposal = frame(message);
    return proposal ? { ...proposal, later: frames.slice(at + 1) } : [];
  });
  const final = proposals.find(({ isFinal }) => isFinal);
  if (final) return coverOf(final, message);
  // If two proposals outrank each other, the earlier one stays.
  const isOutranked = ({ act, outranks }: Proposal, at: number): boolean =>
    proposals.some((other, place) => other.outranks?.includes(act) && (place < at || !outranks?.includes(other.act)));
  const [best, rival] = proposals
    .filter((proposal, at) => !isOutranked(proposal, at))
    .map((proposal) => joined(coverOf(proposal, message), proposal.rest && bestCover(proposal.rest, proposal.later)))
    .sort((a, b) => b.claims - a.claims || a.unclaimed.length - b.unclaimed.length);
  if (!best) return coverOf(statement(message), message);
  const fitsAsWell = rival?.claims === best.claims && rival.unclaimed.length === 0 && rival.act !== best.act;
  return { ...best, isGuess: best.isGuess || fitsAsWell };
}

function coverOf({ rest: _, ...proposal }: Proposal, { text, tokens }: Message): Cover {
  const firm = proposal.terms.filter(({ used, isLoose }) => used && !isLoose);
  const claims = tokens.filter((token) => firm.some((one) => overlaps(one, token))).length;
  return { ...proposal, claims, unclaimed: unclaimedIn(text, proposal.terms) };
}

/**
 * Joins a reading with that of the rest of the message. A trip or a hold runs first; a remark or a question runs after
 * the search that it goes with.
 */
function joined(own: Cover, rest?: Cover): Cover {
  if (!rest || (rest.steps.length === 0 && rest.chat !== "noted")) {
    return { ...own, isGuess: own.isGuess || Boolean(rest?.unclaimed.length) };
  }
  const [first, second] = own.act === "plan" || own.act === "book" ? [own, rest] : [rest, own];
  const steps = inOrder(first.steps, second.steps);
  return {
    ...rest,
    // When a hold is being released, the other reading's problems with that hold no longer apply.
    problems: own.act === "orders" ? own.problems : rest.problems,
    chat: own.chat,
    focus: own.focus,
    brief: first.brief,
    terms: [...first.terms, ...second.terms],
    steps: steps.slice(0, MAX_STEPS),
    claims: own.claims + rest.claims,
    unclaimed: [...first.unclaimed, ...second.unclaimed],
    isGuess: own.isGuess || rest.isGuess || steps.length > MAX_STEPS,
  };
}

/** Unexplained words with no more filler than this between them are reported as one phrase. */
const MAX_GAP = 2;
export const MAX_PHRASES = 6;

/** The phrases that the reading leaves unexplained, in the user's own words. */
function unclaimedIn(text: string, terms: Term[]): string[] {
  const phrases = clausesOf(terms).flatMap((clause) => {
    const refusers = new Set(clause.flatMap((term) => (term.used ? [] : (term.refusedBy ?? []))));
    // A word of dismissal beside a cue is not filler: "cancel my flight" must not pass for a search.
    const isLeft = (term: Term): boolean =>
      !term.used && (has(term, "dismissal") ? mentions(clause, "cue") : !isFiller(term));
    const left = [...clause.entries()].filter(([, term]) => refusers.has(term) || isLeft(term));
    const isApart = (from: number, to: number): boolean =>
      to - from - 1 > MAX_GAP || clause.slice(from + 1, to).some((term) => term.used);
    return split(left, ([from], [to]) => isApart(from, to)).map((group) => group.map(([, term]) => term));
  });
  return [...new Set(phrases.map((phrase) => saidIn(text, phrase)))].slice(0, MAX_PHRASES);
}

const WANTS =
  /[要想得需能须带有只别不坐住吗]|希望|喜欢|最好|附近|的$|\b(?:wants?|needs?|must|like|prefer|rather|with|without|no|not|only|near|has|have|can|should)\b/;

/**
 * Whether an unexplained phrase is only talk, and no wish that was missed: unknown words in a clause that asks for
 * nothing, such as "I'm a student" or 急！
 */
function isTalk(phrase: string, terms: Term[], text: string): boolean {
  const start = text.indexOf(phrase);
  const own = terms.filter((term) => term.start >= start && term.start < start + phrase.length);
  const clause = terms.filter((term) => term.clause === own[0]?.clause && !has(term, "pause"));
  const isStrange = own.every((term) => isFiller(term) || (isUnknown(term) && !has(term, "wish")));
  const asks = mentions(clause, "cue", "about") || WANTS.test(normalise(saidIn(text, clause)));
  // A single stray character is not worth reporting.
  return phrase.length < 2 || (isStrange && !asks && clause.length < terms.length - 1);
}
