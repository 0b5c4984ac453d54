import { normalise } from "@/lib/platform/text/normalise";
import type { Checked } from "../situation/plan";
import type { Turn } from "../situation/situation";
import { checker } from "./check";
import { hasContact, hasLink } from "./claims";
import type { Evidence } from "./evidence";
import { isTableRow, splitSentences } from "./sentences";

/** The line breaks before a sentence, and the mark of the list item that it begins. */
const OPENING = /^\s*(?:(?:[-*+]|\d+[.)]) +)?/;
/** The user sees a row's number, but not its card's letter. */
const CARD_LETTER = /\b[A-H](?=#\d)/g;
const SHORT_CHARS = 40;
const MAX_CHOICE_CHARS = 80;

export interface Checking {
  push(delta: string): void;
  /** A reply that broke off ends in half a sentence, perhaps in half a number, so that is never passed on. */
  end(isFinished: boolean): Checked;
}

const LEANS_BACK = /^\s*(?:(?:it|its|that|this one|they)\b|它|这[趟班家个])/i;

export function startChecking(
  evidence: Evidence,
  { today, span }: Pick<Turn, "today" | "span">,
  say?: (sentence: string) => void,
): Checking {
  const judge = checker(evidence, today);
  const [sentences, dropped, lost]: [string[], string[], string[]] = [[], [], []];
  const leads = new Map<number, string>();
  let isGeneral = false;
  /** The opening of a dropped sentence, which the next one on its line takes over. */
  let opening = "";
  /** A table's heading and rule wait for a row that passes, so that no empty table is shown. */
  let head: string[] | undefined;
  /** A sentence that ends in a colon is held back too, until the first thing that it announces has passed. */
  let lead: string | undefined;
  let droppedAtLead = 0;

  function pass(sentence: string): void {
    sentences.push(sentence);
    say?.(sentence);
  }

  const splitter = splitSentences((written) => {
    const sentence = written.replace(CARD_LETTER, "");
    // A weak model may loop. A table's rule, or a few words in a list, may well come twice.
    const mayRepeat = isTableRow(sentence) || (sentence.includes("\n") && sentence.length < SHORT_CHARS);
    if (!mayRepeat && sentences.some((said) => said.trim() === sentence.trim())) return;
    const verdict = judge(sentence);
    const isNewLine = /^\s*\n/.test(sentence);
    if (verdict.fault) {
      // The trace gets the fault and not the sentence, since the user can open it.
      dropped.push(verdict.fault);
      lost.push(...verdict.about);
      if (isNewLine || sentences.length === 0) opening = OPENING.exec(sentence)?.[0] ?? "";
      return;
    }
    // "It is ¥14 more" says nothing once the sentence that named it has gone.
    if (opening && !isNewLine && LEANS_BACK.test(sentence)) return;
    const whole = opening && !isNewLine ? opening + sentence.trimStart() : sentence;
    opening = "";
    isGeneral ||= verdict.isGeneral;
    for (const { card, id } of verdict.leads ?? []) if (!leads.has(card)) leads.set(card, id);
    const isHead = isTableRow(whole) && (head ? head.length < 2 : !isTableRow(sentences.at(-1) ?? ""));
    if (isHead) {
      head = [...(head ?? []), whole];
      return;
    }
    const isListed = isTableRow(whole) || /^\s*(?:[-*+]|\d+[.)]) /.test(whole);
    const announced = lead !== undefined && (isListed || dropped.length === droppedAtLead) ? [lead] : [];
    lead = /[:：]\**$/.test(whole) ? whole : undefined;
    droppedAtLead = dropped.length;
    for (const ready of [...announced, ...(isTableRow(whole) ? (head ?? []) : []), ...(lead ? [] : [whole])])
      pass(ready);
    head = undefined;
  });

  return {
    push: splitter.push,
    end(isFinished) {
      if (isFinished) splitter.end();
      // A closing colon may announce the cards, so the held sentence is sent after all.
      if (lead && isFinished && dropped.length === droppedAtLead) pass(lead);
      span.note({ sentences: sentences.length, dropped });
      const isWhole = isFinished && sentences.length > 0 && dropped.length === 0;
      return { sentences, isWhole, isGeneral, lost: [...new Set(lost)], leads: [...leads.values()] };
    },
  };
}

/** A choice becomes the user's own message when it is tapped, so it must be short enough to have been read. */
export function isFitToTap(choice: string): boolean {
  const text = normalise(choice);
  return (
    text !== "" && text.length <= MAX_CHOICE_CHARS && !hasLink(text) && !hasContact(text) && !/\b[a-h]#\d/.test(text)
  );
}
