// Readings in which every word has a place, and which new errands have still shown to be wrong too often to be sure of.
import type { Situation } from "@/agents/situation/situation";
import { isFiller, mentions } from "../terms/term";
import type { Proposal } from "./frames/frame";
import { isQuestion, sentencesOf } from "./frames/frame";

/** More sentences than this, each with something to say, are a story. */
const MAX_SENTENCES = 2;

export function isDoubted({ act, steps, terms }: Proposal, { screen, registry }: Situation): boolean {
  if (screen.cards.length + screen.orders.length === 0) return false;
  const telling = sentencesOf(terms).filter((sentence) => !sentence.every(isFiller));
  const isOrdered = (skill: string): boolean =>
    screen.orders.some(({ status, items }) => status === "held" && items.some(({ offer }) => offer.kind === skill));
  return (
    // A question that the documents get is as often about a row or an order.
    steps.some(({ skill }) => registry.skill(skill).answers) ||
    steps.some(({ missing }) => missing.includes("offers") || missing.includes("items")) ||
    (act === "search" &&
      (steps.some(({ skill }) => isOrdered(skill)) ||
        (!mentions(terms, "cue") && telling.length > MAX_SENTENCES) ||
        (!mentions(terms, "cue", "about") &&
          sentencesOf(terms).some(isQuestion) &&
          /\b(?:total|if|why|which)\b|一共|总共|如果|为什么/i.test(terms.map(({ said }) => said).join(" ")))))
  );
}
