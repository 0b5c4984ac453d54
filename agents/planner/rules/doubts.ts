// Readings that explain every word, but have proved wrong too often on new messages for the rules to be sure of them.
import type { Situation } from "@/agents/situation/situation";
import type { Step } from "@/lib/conversation/coordinator/step";
import { mentions, type Term } from "../terms/term";
import { isQuestion, type Proposal, sentencesOf } from "./frames/frame";

const PADDING = ["filler", "pause", "thanks", "greeting", "no", "and", "next", "correction"];
/** A follow-up with more sentences than this is too long to be sure of. A question in it counts as one more. */
const MAX_SENTENCES = 2;
/** Filler is safe to ignore in a short follow-up. With more words of it than this, some may carry meaning. */
const MAX_FILLER = 7;

const isPadding = ({ value, place, senses }: Term): boolean =>
  !value && !place && senses.every(({ kind }) => PADDING.includes(kind));

export function isDoubted({ act, steps, terms }: Proposal, { screen, registry }: Situation): boolean {
  if (screen.cards.length + screen.orders.length === 0 || act === "enquire") return false;
  const telling = sentencesOf(terms).filter((sentence) => !sentence.every(isPadding));
  const isHeld = ({ skill }: Step): boolean =>
    screen.orders.some(({ status, items }) => status === "held" && items.some(({ offer }) => offer.kind === skill));
  const asksWhich = ({ skill, args, after, missing }: Step): boolean =>
    missing.includes("items") || (skill === "book" && !args.offers && after.length === 0);
  // A search that names its skill and both its places stands by itself, however it is worded.
  const isWhole = act === "search" && mentions(terms, "cue") && terms.filter(({ place }) => place).length > 1;
  const isLong =
    telling.length + Number(telling.some(isQuestion)) > MAX_SENTENCES ||
    terms.filter((term) => isPadding(term) && !mentions([term], "pause")).length > MAX_FILLER;
  return (
    (isLong && !isWhole) ||
    // A question that the rules send to the documents is just as often about a row or an order.
    steps.some(({ skill }) => registry.skill(skill).answers) ||
    steps.some(asksWhich) ||
    (act === "search" && steps.some(isHeld))
  );
}
