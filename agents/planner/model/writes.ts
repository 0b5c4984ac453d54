// Lets a model hold, cancel, change, remember or watch only when the user's own message asks for it.
import { atomsOf } from "@/lib/conversation/language/lexicon";
import { mayBeQuestion } from "@/lib/conversation/language/words/questions";
import { saysWatch } from "@/lib/conversation/language/words/watching";
import { AppError } from "@/lib/platform/errors";
import { normalise } from "@/lib/platform/text/normalise";
import type { Turn } from "../../situation/situation";
import { valuesIn } from "../read-value";
import { askedOfStaff } from "../rules/frames/enquiry";
import { messageOf } from "../terms/terms";
import type { Draft } from "./draft";

const POINTER =
  "(?:\\b(?:it|this|that|these|those|both|one|first|second|third|fourth|last|\\w+est)\\b|\\d|[这那第它]|最|[一两二三四五][张间份个])";
const CHOOSE =
  "(?:\\b(?:take|go (?:with|for)|choose|pick|want|like|get|grab|do|have|meant?)\\b|[要选就来拿弄坐住]|说的是)";
const UNDO =
  "\\b(?:cancel|release|drop|refund|scrap|undo|wrong|meant|instead|swap|switch|replace|change)\\b|取消|退|撤|释放|错了|说的是|[改换]";

const ASKS = {
  hold: new RegExp(
    `\\b(?:(?:re)?book|reserve|buy|purchase|hold|order|lock|sign (?:me|us) up|go ahead|go with|(?:i|we)'?ll take|let'?s (?:take|do|get)|(?<=^|[,;.] ?)add|(?:take|pick|choose|do) the|instead|swap|switch|replace|change (?:it |that )?to)\\b|[订买购抢锁占]|(?<![一确决规肯])定(?!金)|下单|报名|^(?:[那好行嗯吧 ,]*)就(?![是算])|[改换]成|${CHOOSE}.*${POINTER}|${POINTER}.*(?:吧|please)`,
  ),
  cancel: new RegExp(
    `${UNDO}|\\b(?:get rid|not going|can't go|no longer|don't (?:want|need)|remove|take (?:\\w+ ){0,2}off|(?:dropped|pulled) out|can't (?:come|make))\\b|不[要去想需来加改换]|[去来]不了|[去删减]掉|算了`,
  ),
  change:
    /\b(?:change|move|switch|swap|upgrade|rebook|reschedule|push|postpone|make it|instead|extend|(?:more|extra|another) night|add)\b|[改换挪加]|[多续少]住|升[级舱]|推迟|提前|延/,
  remember:
    /\b(?:remember|forget|note|save|always|never|usually|prefer|from now|in future|i|i'm|my|we|our)\b|[记忘我俺]|以后|今后|平时|一般|总是|每次|喜欢|偏好|习惯|常|本人/,
};

const CLAUSE_END = /(?<=[,;!?。\n]|\. )(?![,;!?。\s]*$)| (?=and (?:how|what|which|when|where|is|are|does|will)\b)/;
const OPENS_WITH_IF = /^\W*(?:(?:and|so|but|ok) )?if\b|如果|要是/;
const FAVOUR =
  /\b(?:(?:can|could|would|will) you(?! tell| check| show)|(?:can|could|may) (?:i|we) (?:just )?(?:book|reserve|take|have the|get the)|please(?! tell| check| show))\b|[帮给替]我们?(?![看查问算])|麻烦|请(?!问)|^[改换].*(?:行|好|可以)[吗不么]/;
const REFUSAL =
  /\b(?:don't|do not|not|never|no need to|before (?:i|we)) (?:\w+ ){0,2}(?:book|reserve|buy|hold|cancel|change)|(?:[别不没]|不[要用想]|先不)再?(?:急着)?(?:预?[订定]|买|取消|退|改)/;
const YES = /^(?:y(?:es|eah|ep)|ok(?:ay)?|sure|please|go ahead|do it|sounds good|好|行|可以|是|对|嗯|要|没问题)/;

/** The last question of a reply, which a bare yes would answer. */
const lastQuestion = (reply: string): string => reply.match(/[^.。!\n]*\?[^?]*$/)?.[0] ?? "";

function writeOf({ skill, args }: Draft): keyof typeof ASKS | undefined {
  if (skill.id === "book") return "hold";
  if (skill.id === "remember") return Object.keys(args).length > 0 ? "remember" : undefined;
  if (skill.id !== "orders" || args.action === undefined) return undefined;
  const action = normalise(String(args.action));
  return /list|show|options|查看/.test(action) ? undefined : /cancel|取消/.test(action) ? "cancel" : "change";
}

/**
 * Throws if the step changes the user's data and the message does not ask for that. The message may be a yes to a
 * question in `lastReply`.
 */
export function checkAskedFor(draft: Draft, { text, screen, memory, today }: Turn, lastReply = ""): void {
  if (draft.skill.id === "watch") checkWatch(draft, normalise(text), memory, normalise(lastReply));
  const write = writeOf(draft);
  if (!write) return;
  const clauses = normalise(text).trim().split(CLAUSE_END);
  const requests = clauses.filter(
    (clause) =>
      (!(mayBeQuestion(clause) || OPENS_WITH_IF.test(clause)) || FAVOUR.test(clause)) &&
      (write === "cancel" || !REFUSAL.test(clause)),
  );
  const isAllRequest = requests.length === clauses.length;
  const offer = lastQuestion(normalise(lastReply));
  const isAnswer =
    memory.waiting?.skill === draft.skill.id ||
    // A party that is stated just after a hold corrects that hold.
    (write === "hold" &&
      memory.order?.asks === "confirm" &&
      valuesIn(text, today).some(({ type }) => type === "party")) ||
    (ASKS[write].test(offer) &&
      (YES.test(normalise(text)) || (write === "hold" && (new RegExp(POINTER).test(text) || isOneOf(text, offer)))));
  // Before any search the model has read only the user's words, so no seller's text can have steered it.
  const hasReadOthers = screen.cards.length + screen.orders.length + memory.steps.length > 0;
  // With no hold to lose, a cancel or change step only quotes a fee or holds a replacement, which is how a question
  // about the cost is answered.
  const isHarmless =
    draft.skill.id === "orders" &&
    screen.orders.length > 0 &&
    screen.orders.every(({ status, replaces }) => status !== "held" || replaces);
  const isQuote =
    isHarmless &&
    (Boolean(memory.order?.asks) || clauses.some((clause) => ASKS[write].test(clause) && !REFUSAL.test(clause)));
  const isAsked =
    isQuote || requests.some((clause) => ASKS[write].test(clause)) || (isAllRequest && (isAnswer || !hasReadOthers));
  if (!isAsked) {
    const advice = `answer it, or ask in "say" with a choice that does`;
    throw new AppError("invalid_request", `the message does not plainly ask to ${write}; ${advice}`);
  }
  if (hasReadOthers && write === "remember") checkOwnWords(draft, text);
}

/**
 * Replaces the arguments of a model's enquiry step. A model may only offer to pass a thread to staff; it is sent only
 * when the rules find that request in the user's words.
 */
export function withOwnEnquiry(draft: Draft, turn: Turn): Draft {
  if (draft.skill.id !== "enquiry") return draft;
  const args = askedOfStaff(messageOf(turn.text, turn)) ?? { action: "offer", wanted: turn.text };
  return { ...draft, args, picks: {}, after: [] };
}

const TELL_LATER =
  /\b(?:watch|track|monitor|keep an eye|hear from you|get back to me|(?:tell (?:me|us)|let (?:me|us) know)\b.*\b(?:if|when|once|as soon as|should)|(?:if|when|once|should)\b.*\b(?:tell (?:me|us)|let (?:me|us) know))\b|留意|关注|[了话就再].*(?:告诉我|[跟和]我说)/;

/**
 * Throws unless the message asks to start or stop an alert. Such a wish looks like a question ("tell me if…"), so only
 * its words are tested.
 */
function checkWatch({ args }: Draft, plain: string, { waiting, watched }: Turn["memory"], lastReply: string): void {
  const action = normalise(String(args.action ?? "start"));
  if (/list|show|ask|查看|询问/.test(action)) return;
  const asksToStart = (words: string): boolean =>
    saysWatch(words, "watch", "notify") ||
    TELL_LATER.test(words) ||
    (saysWatch(words, "bookLater") && saysWatch(words, "fallsTo", "cheaper", "returns"));
  const offer = lastQuestion(lastReply);
  const isAnswer =
    waiting?.skill === "watch" ||
    (YES.test(plain) && (asksToStart(offer) || /alert|remind|notify|you know|告诉你/.test(offer)));
  const isAsked = /stop|取消/.test(action)
    ? saysWatch(plain, "stop") ||
      (isAnswer && (ASKS.cancel.test(offer) || /\bstop\b|停/.test(offer))) ||
      (watched !== undefined && (ASKS.cancel.test(plain) || /\bstop\b/.test(plain) || watched.args.action === "stop"))
    : // "Stop that alert and watch the 18th" asks for both.
      plain
        .split(/[,;。]|\b(?:and|then)\b/)
        .some(
          (part) => asksToStart(part) && !saysWatch(part, "stop") && !/\b(?:stop|no|not|don't)\b|[不别]/.test(part),
        ) ||
      (!saysWatch(plain, "stop") &&
        (asksToStart(plain) ||
          saysWatch(plain, "change") ||
          isAnswer ||
          (watched !== undefined && ASKS.change.test(plain))));
  if (!isAsked) {
    throw new AppError("invalid_request", `the message does not plainly ask to ${action} an alert; offer it in "say"`);
  }
}

/** Whether the message repeats one of the options in a question: 双床 answers 要订大床房还是双床房？ */
const isOneOf = (text: string, offer: string): boolean =>
  offer.includes(normalise(text).replace(/[\s.,!。吧的]+$/, "") || "\n\n");

/** Throws unless at least half of a note's words are the user's, since every later model call is shown the note. */
function checkOwnWords({ skill, args }: Draft, text: string): void {
  const said = new Set(atomsOf(normalise(text)).map(({ key }) => key));
  for (const [name, value] of Object.entries(args)) {
    const words = skill.args[name]?.kind === "text" ? atomsOf(normalise(String(value))) : [];
    if (words.filter(({ key }) => said.has(key)).length * 2 < words.length) {
      throw new AppError("invalid_request", `${skill.id}.${name} must be in the user's own words`);
    }
  }
}
