// An order and a question in one message: 订吧。能开发票吗？ Each is read by itself, and both are carried out.
import type { Reading, Situation } from "@/agents/situation/situation";
import { MAX_STEPS, type Step } from "@/lib/conversation/coordinator/step";
import { anyOf } from "@/lib/conversation/language/patterns";
import { CONDITIONAL } from "@/lib/conversation/language/words/questions";
import { normalise } from "@/lib/platform/text/normalise";
import { isAsking } from "@/lib/travel/knowledge/question";
import { has, mentions, saidIn, type Term } from "../terms/term";
import { messageOf } from "../terms/terms";
import { inOrder } from "./bind/steps";
import { commandsIn, isQuestion, sentencesOf } from "./frames/frame";
import { screenTerms } from "./frames/screen-terms";

type Read = (text: string, situation: Situation) => Reading;

/** Wordings that make the order wait for the answer: "if so, book it", 能退就订. */
const DEPENDS = new RegExp(
  anyOf(
    CONDITIONAL.source,
    "\\b(?:in that case|then|otherwise|after|before|until|when|later|maybe|might|probably)\\b",
    "否则|不然|再[订定报买退说]|[有能是含包以行在够退]了?我?们?就|可能|也许",
  ),
);
/** Wordings after an order that take it back, or make it wait. */
const HESITATES =
  /\b(?:but|wait|first|only if|unless|before|actually|hold on)\b|但|不过|等[等一下]|先[问别不]|之前|前提/;
/**
 * Wordings that make an order sound settled. One is needed if only a comma parts the order from the question:
 * 订第二趟，多少钱？ may be asking first.
 */
const DECIDED =
  /[吧了],|就[订定报]|我们?留|取消|^(?:好|行|可以|对|嗯)|\b(?:please|ok|okay|yes|great|fine|perfect|cancel|release)\b/;

const isOrder = ({ skill, args }: Step): boolean =>
  skill === "book" ? Boolean(args.offers) : skill === "orders" && args.action === "cancel";

/** The reading of a plain order with the question beside it, where the message as a whole gave no order. */
export function orderBeside(whole: Reading, text: string, situation: Situation, read: Read): Reading | undefined {
  const { screen, memory } = situation;
  const isTaken = whole.steps.some((step) => isOrder(step) || ["enquiry", "watch"].includes(step.skill));
  if (isTaken || screen.cards.length + screen.orders.length === 0) return undefined;
  const sentences = sentencesOf(screenTerms(messageOf(text, situation)));
  const plain = (terms: Term[]): string => normalise(saidIn(text, terms));
  const asks = (sentence: Term[]): boolean => isQuestion(sentence) || mentions(sentence, "ask", "asks", "which");
  const at = sentences.findIndex(
    // A bare 就, as in 就去这家吧, only says which one is meant, and orders nothing.
    (sentence) =>
      !asks(sentence) &&
      commandsIn(sentence, "book", "cancel", "refund", "change", "choose").some(({ said }) => said !== "就"),
  );
  if (at < 0 || sentences.length < 2) return undefined;
  // A question reaches back to the last full stop, but not past the order: 要是下雨，能退吗.
  const isOfQuestion = (index: number): boolean => {
    const sentence = sentences[index];
    if (!sentence || index === at) return false;
    return asks(sentence) || (/,\s*$/.test(plain(sentence)) && isOfQuestion(index + 1) && isStory(sentence, index));
  };
  const isStory = (sentence: Term[], index: number): boolean =>
    index < at || DEPENDS.test(plain(sentence)) || !sentence.some((term) => term.value ?? has(term, "fareName", "row"));
  const join = (some: Term[][]): string => some.map((sentence) => saidIn(text, sentence)).join(" ");
  const order = join(sentences.filter((_, index) => !isOfQuestion(index)));
  const question = join(sentences.filter((_, index) => isOfQuestion(index)));
  const next = plain(sentences[at + 1] ?? []);
  const isConditional =
    DEPENDS.test(`${normalise(order)} ${plain(sentences.slice(0, at + 1).flat())}`) ||
    (DEPENDS.test(next) && !isAsking(next) && !/,\s*$/.test(next));
  const hesitates = HESITATES.test(plain(sentences.slice(at + 1).flat()));
  const runsOn = /,\s*$/.test(plain(sentences[at] ?? [])) && isOfQuestion(at + 1);
  if (runsOn && !DECIDED.test(normalise(order))) return undefined;
  if (isConditional || hesitates || (question && !isAsking(question))) return undefined;

  // A remark before the order may go unread, unless it could say what is ordered: "Too pricey. Cancel it."
  const isRemark = (sentence: Term[], index: number): boolean =>
    index < at &&
    !sentence.some(
      (term) =>
        term.value ?? term.place ?? has(term, "row", "name", "fareName", "cue", "choice", "not", "denial", "wish"),
    );
  const bare = join(sentences.filter((sentence, index) => !isOfQuestion(index) && !isRemark(sentence, index)));
  const ordered = [...new Set([order, bare])]
    .map((words) => read(words, situation))
    .find(({ steps }) => steps.some(isOrder));
  if (!ordered || !question) return ordered && { ...ordered, sure: false };
  const isReleased = ordered.steps.some(({ skill }) => skill === "orders");
  const after = {
    brief: ordered.brief ?? situation.brief,
    screen: {
      ...screen,
      focus: ordered.focus?.length ? ordered.focus : screen.focus,
      orders: screen.orders.filter(({ status }) => !isReleased || status !== "held"),
    },
    memory: { ...memory, order: undefined, changing: undefined, waiting: undefined },
  };
  const asked = read(question, { ...situation, ...after });
  // A question about another row leaves the order undecided: "Book it. Or is the second cheaper?"
  const isOfAnother = asked.focus?.some((id) => !after.screen.focus.includes(id));
  if (isOfAnother && !isReleased) return undefined;
  return { ...withAnswer(ordered, asked), parts: { ordered, asked, question, after } };
}

/**
 * Adds a question's steps to an order's. The question may not hold or cancel anything, and changes the brief only after
 * a cancellation.
 */
export function withAnswer(ordered: Reading, asked: Reading): Reading {
  const holds = ordered.steps.some(({ skill }) => skill === "book");
  const isAct = ({ skill }: Step): boolean => skill === "book" || skill === "orders";
  const answers = asked.steps.some(isAct) ? [] : asked.steps;
  return {
    ...ordered,
    steps: inOrder(ordered.steps, answers).slice(0, MAX_STEPS),
    sure: false,
    problems: [...ordered.problems, ...asked.problems.filter(({ kind }) => kind !== "not-held")],
    brief: (holds ? undefined : asked.brief) ?? ordered.brief,
  };
}
