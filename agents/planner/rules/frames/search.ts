// Reads one or more searches, or a change to the open ones, and any order to hold what they find.
import { briefAfter } from "@/agents/situation/brief";
import { get, isJourney, whereOf } from "@/agents/situation/slots";
import { inFocus } from "@/lib/conversation/chat/screen";
import { editBrief } from "@/lib/conversation/coordinator/brief";
import type { Step } from "@/lib/conversation/coordinator/step";
import { MAX_STEPS, nextStepId } from "@/lib/conversation/coordinator/step";
import { endsAsQuestion } from "@/lib/conversation/language/words/questions";
import { normalise } from "@/lib/platform/text/normalise";
import { openHold, withExtras } from "../../hold";
import type { Term } from "../../terms/term";
import { isFiller, mentions, skillsOf } from "../../terms/term";
import type { Message } from "../../terms/terms";
import { messageOf, signsIn, termsOf } from "../../terms/terms";
import { bindAll } from "../bind/bind";
import { complete, sceneOf, shareAmong } from "../bind/carry";
import type { Draft, Scene } from "../bind/draft";
import { noteFacts } from "../bind/facts";
import { linkDrafts } from "../bind/links";
import { stepOf, toSteps } from "../bind/steps";
import { findCues } from "../search/cues";
import { readFollowUp } from "../search/follow-up";
import { splitRequests } from "../search/requests";
import type { Frame, Proposal } from "./frame";
import { ACTS, commandsIn, offers, verbsIn } from "./frame";
import { asksAFact, screenTerms } from "./screen-terms";

/** Superlatives. "Cheap" only sorts a list, while "the cheapest" picks one offer. */
const SUPERLATIVE = /最|\b\w{2,}est\b/;

export const search: Frame = (message) => {
  const scene = sceneOf(message);
  const terms = termsOf(message);
  const requests = splitRequests(terms, findCues(terms, scene), scene.open);
  const drafts = requests.length > 0 ? bindAll(requests, scene) : readFollowUp(terms, scene);
  if (drafts.length === 0) return undefined;
  const proposal = withHold(proposeSearches(drafts, terms, scene, requests.length > 1), message);
  const isOfHold = openHold(message)?.items.some(({ offer }) => drafts.some(({ skill }) => skill.id === offer.kind));
  const isMistakable = isOfHold && proposal.act === "search" && mentions(terms, "correction");
  return isMistakable ? { ...proposal, problems: [{ kind: "hold-stands", said: "" }] } : proposal;
};

export function proposeSearches(drafts: Draft[], terms: Term[], scene: Scene, areApart = false): Proposal {
  linkDrafts(drafts);
  if (areApart) shareAmong(drafts, scene);
  for (const draft of drafts) complete(draft, scene);
  const steps = toSteps(drafts);
  const isOneWay = mentions(terms, "oneWay") && drafts.some(({ skill }) => isJourney(skill));
  const brief = noteFacts(terms, editBrief(briefAfter(steps, scene), isOneWay ? { endDate: null } : {}), scene);
  // In the middle of a conversation, a strange word is more often talk than something to search for.
  const isLoose =
    scene.screen.cards.length > 0 &&
    drafts.some((draft) => get(draft, "topic") && draft.terms.some((term) => term.isLoose));
  return { act: "search", terms, steps, brief, isGuess: isLoose || drafts.some((draft) => isDoubtful(draft, scene)) };
}

/**
 * Whether a draft is a guess: it builds on an earlier guess, names a place that the gazetteer lacks, or has a "there"
 * with no place.
 */
export function isDoubtful(draft: Draft, { memory }: Scene): boolean {
  const isUnplaced = mentions(draft.terms, "there") && !whereOf(draft) && Object.keys(draft.picks).length === 0;
  const isStrange = [whereOf(draft), get(draft, "origin")].some((place) => place?.id === null);
  return Boolean(draft.isGuess || (memory.isGuess && draft.leansOnMemory)) || isUnplaced || isStrange;
}

/**
 * Adds a hold of the best result of each search that singles out one offer, if the message asks to book. Other searches
 * stay searches.
 */
export function withHold(proposal: Proposal, message: Message): Proposal {
  const { registry, memory, text } = message;
  const { steps } = proposal;
  const signs = signsIn(message, ACTS);
  // A message that ends in a question is no answer to the waiting hold, even if another frame has taken that question.
  const isWaiting = memory.waiting?.skill === "book" && !endsAsQuestion(normalise(text));
  if (!offers(message, "book") || steps.length >= MAX_STEPS || !(isWaiting || mentions(signs, "book"))) return proposal;
  const terms = termsOf(message, signs);
  const [verb] = commandsIn(terms, "book");
  const isPlain = !proposal.isGuess && proposal.terms.every((term) => term.used || isFiller(term));
  // Beside words that the rules cannot read, only a verb that opens the message is surely meant.
  const isAsked = verb ? isPlain || terms.slice(0, terms.indexOf(verb)).every(isFiller) : isWaiting && isPlain;
  // The whole text is read again, since a question may be in a sentence that another frame has taken.
  if (asksAFact(screenTerms(messageOf(text, message)))) return proposal;
  if (!isAsked) return proposal;
  // An answer to "which day?" need not say "the cheapest" again.
  const isBest =
    SUPERLATIVE.test(normalise(text)) || (isWaiting && memory.steps.some(({ missing }) => missing.length > 0));
  const particular = (verb ? stepsToBook(steps, terms) : awaited(steps, message)).filter(({ skill, args }) => {
    const { refer, singledOutBy } = registry.skill(skill);
    // While a card is shown, a train or flight number alone singles out its row, at the cheapest class.
    const isRow = args.code !== undefined && message.screen.cards.length > 0;
    return (
      refer && ((isBest && args.sort !== undefined) || isRow || singledOutBy?.every((name) => args[name] !== undefined))
    );
  });
  // In "hold G1 on the 7th and cancel the one on the 6th", one of the two searches is for what should go.
  const hasTwoOfAKind = new Set(particular.map(({ skill }) => skill)).size < particular.length;
  if (particular.length === 0 || (hasTwoOfAKind && verbsIn(terms, "cancel", "refund").length > 0)) return proposal;
  const searched = particular.map(({ args }) => args).reverse();
  const { count, children } = [...searched, memory.waiting?.args].find((args) => args?.count) ?? {};
  const rooms = searched.find((args) => args.rooms)?.rooms;
  const hold = {
    ...stepOf("book", withExtras({ count, children, rooms }, proposal.brief?.singles, message)),
    id: nextStepId(steps),
    after: particular.map(({ id }) => id),
  };
  return { ...proposal, act: "book", steps: [...steps, hold] };
}

/**
 * The searches whose results are to be held, without those only to be shown: "book G351, and show the cheapest hotel".
 */
function stepsToBook(steps: Step[], terms: Term[]): Step[] {
  const [verbs, looks] = [verbsIn(terms, "book"), verbsIn(terms, "look")];
  const lastBefore = (among: Term[], at: number): number => among.findLast(({ start }) => start <= at)?.start ?? -1;
  const looked = terms.filter(({ start }) => lastBefore(looks, start) > lastBefore(verbs, start));
  const except = (some: Term[]): Step[] =>
    steps.filter(({ skill }) => !some.some((term) => skillsOf(term, "cue").some(({ id }) => id === skill)));
  // In "find the cheapest train and book it", what was looked at before the verb is its object.
  return except(looked).length > 0
    ? except(looked)
    : except(looked.filter(({ start }) => start > (verbs.at(-1)?.start ?? 0)));
}

/** The searches that an answer books: only those of the kind that the question was about. */
function awaited(steps: Step[], { memory: { waiting, steps: open }, screen }: Message): Step[] {
  const about = waiting?.missing.includes("offers")
    ? inFocus(screen).map(({ card }) => card)
    : open.filter(({ id }) => waiting?.after.includes(id));
  return steps.filter((step) => about.some(({ skill }) => skill === step.skill));
}
