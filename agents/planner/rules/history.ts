// Reads a question about what the user looked up before.
import type { Reading, Situation } from "../../situation/situation";
import { blanked } from "./action-words";
import { oneStep } from "./bind/steps";
import type { HabitWords } from "./habit-words";
import { isFiller, isUnknown, runsOf, saidIn, skillsOf } from "./terms/term";
import { readTerms } from "./terms/terms";

export function readHistory(text: string, words: HabitWords, situation: Situation): Reading | undefined {
  if (!words.says("lookedUp")) return undefined;
  const rest = blanked(text, words.of("lookedUp", "earlier"));
  const terms = readTerms(rest, situation);
  // With a date or a price in it, the message goes on to ask for something new.
  if (terms.some(({ value }) => value)) return undefined;
  const kind = terms.flatMap((term) => (isFiller(term) ? [] : skillsOf(term, "cue", "hint")))[0]?.id;
  const city = terms.findLast(({ place }) => place?.id)?.place;
  const topics = runsOf(terms, (term) => isUnknown(term) || skillsOf(term, "keyword").length > 0);
  const query =
    topics
      .map((run) => saidIn(rest, run))
      .join(" ")
      .slice(0, 200) || undefined;
  return oneStep("history", { kind, city, query });
}
