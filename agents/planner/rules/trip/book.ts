// Reads a wish to book a whole trip that was shown: "book it", 订方案二.

import type { Reading, Situation } from "@/agents/situation/situation";
import { slotsOf } from "@/agents/situation/slots";
import { lastBundles } from "@/agents/situation/task-memory";
import { findRanks } from "@/lib/conversation/language/ranks";
import { normalise } from "@/lib/platform/text/normalise";
import { lastOf } from "../../basis";
import { type ActionWords, blanked } from "../action-words";
import { oneStep } from "../bind/steps";
import { isFiller, type Term } from "../terms/term";
import { pointedAt } from "./change";
import { isOwnWord } from "./signs";
import { choicesOf, readWholeTerms } from "./words";

/** Every other word must point at the trip, since this holds all of it. */
export function readWholeBooking(text: string, words: ActionWords, situation: Situation): Reading | undefined {
  const { registry, memory } = situation;
  const list = lastBundles(memory);
  if (!list || words.ordering("book").length === 0 || words.says("ask", "look")) return undefined;
  const skill = registry.skills.find(({ id }) => id === list.skill);
  if (!skill) return undefined;
  const { step, bundles } = lastOf(skill, memory);
  const ranks = findRanks(normalise(text));
  const terms = readWholeTerms(blanked(text, [...ranks, ...words.of("book", "choose")]), skill, situation);
  const pointed = pointedAt(text, terms, skill, bundles);
  const isOfTrip = (term: Term): boolean =>
    isOwnWord(term, skill) || choicesOf(term, skill).some(({ id }) => id === pointed?.choice);
  const isOnlyList = memory.shown?.every((shown) => shown === list) || terms.some((term) => isOwnWord(term, skill));
  const bundle = ranks.length > 0 ? pointed : (pointed ?? bundles[0]);
  if (!bundle || !isOnlyList || ranks.length > 1 || !terms.every((term) => isOfTrip(term) || isFiller(term)))
    return undefined;
  // With nothing to hold, the trip is shown again, with its links.
  if (bundle.offers.length === 0) return oneStep(skill.id, { ...step?.args, [slotsOf(skill).basis ?? ""]: bundle.id });
  return oneStep("book", { offers: bundle.offers });
}
