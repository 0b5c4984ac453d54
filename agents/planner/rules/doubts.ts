// Readings in which every word has a place, and which new errands have still shown to be wrong too often to be sure of.
import type { Situation } from "@/agents/situation/situation";
import type { Step } from "@/lib/conversation/coordinator/step";
import { mentions, type Term } from "../terms/term";
import { isQuestion, type Proposal, sentencesOf } from "./frames/frame";

const PADDING = ["filler", "pause", "thanks", "greeting", "no", "and", "next", "correction"];
/** A follow-up of more sentences than this is a story, and so is one of as many with a question in it. */
const MAX_SENTENCES = 2;
/** Filler is safe in a short follow-up. In a long one, it is where the meaning hides. */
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
    // A question that the documents get is as often about a row or an order.
    steps.some(({ skill }) => registry.skill(skill).answers) ||
    steps.some(asksWhich) ||
    (act === "search" && steps.some(isHeld))
  );
}
