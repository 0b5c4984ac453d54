import { normalise } from "@/lib/platform/text/normalise";
import { atomsOf, createLexicon, findPhrases } from "./lexicon";
import { ANSWERS } from "./words/answers";

type Word = keyof typeof ANSWERS;

/** What a user says to a question about an order. `again` means that the question should be put once more. */
export type Answer = "confirm" | "cancel" | "leave" | "again";

const LEXICON = createLexicon<Word>(Object.entries(ANSWERS).map(([word, list]) => [list, word as Word]));

const WAITS =
  /^(?:[那哦啊嗯,]|等等|等一?下|\b(?:oh|wait|hang on|actually|no)\b| )*(?:先[别不]要?(?:急着)?(?:退|订|取消|确认)了?|(?:don'?t|do not) (?:cancel|confirm|book)(?: it| anything)?(?: yet)?)[,.。!] ?(?:我|让我|等|就是问问|let me|i |i'|we |(?:was )?just )[^?\d]*$/;

/**
 * The answer that a whole message gives to the question about an order. Undefined if the message says anything else.
 */
export function readAnswer(text: string, asked: "confirm" | "cancel", isChange = false): Answer | undefined {
  const plain = normalise(text);
  const found = findPhrases(LEXICON, plain);
  const covered = atomsOf(plain).every((atom) =>
    found.some(({ start, end }) => start <= atom.start && atom.end <= end),
  );
  // Leaving things as they are does no harm, so a reason may follow: 先别退，我问问别人.
  if (!covered && WAITS.test(plain)) return "leave";
  // The lexicon does not see an emoji or a sign, which may reverse the meaning, so a message with one is no answer.
  if (!covered || /[^\p{L}\s,.!。~']/u.test(plain)) return undefined;
  const words = new Set(found.flatMap(({ senses }) => senses));
  const has = (...any: Word[]): boolean => any.some((word) => words.has(word));

  if (has("change") && !(isChange && asked === "confirm")) return undefined;
  if (has("keep")) return "leave";
  if (asked === "confirm") {
    const [agrees, refuses] = [has("yes", "confirm", "book", "change"), has("no", "cancel", "drop")];
    // "Yes, cancel it" is a cancellation, and its yes confirms nothing.
    if (has("cancel") && !has("no", "confirm", "book", "change", "unsure")) return "cancel";
    if (refuses) return agrees ? "again" : "cancel";
    if (!has("unsure") && (agrees || (has("fine") && !has("thanks")))) return "confirm";
    return has("fine", "unsure", "hum") ? "again" : undefined;
  }
  if (has("no")) return has("yes", "confirm", "cancel") ? "again" : "leave";
  if (has("book", "drop", "unsure")) return "again";
  if (has("confirm") && has("order") && !has("cancel")) return "again";
  if (has("yes", "confirm") || (has("cancel") && has("fine", "hum"))) return "cancel";
  return has("fine", "cancel", "hum") ? "again" : undefined;
}

/** Whether the text says yes outright. Before another request, 好的 and "ok" may only be a way to go on. */
export function isFirm(text: string): boolean {
  return findPhrases(LEXICON, normalise(text)).some(
    ({ senses }) => senses.includes("yes") || senses.includes("confirm"),
  );
}
