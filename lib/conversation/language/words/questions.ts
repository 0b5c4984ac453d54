// How a question, or a supposition, is told from a wish to have something done. Each test is for normalised text.
import { phrases } from "@/lib/platform/text/phrases";
import { anyOf } from "../patterns";

export const QUESTION_WORDS = {
  asks: phrases(`how, what, what's, when, why, whether, can i, can we, could i, may i, do i, do we, will i, am i, does, is it
    is my, is the, is a, do you, tell me about, explain, do children, do kids
    吗 么 嘛 怎么 怎样 如何 是否 多少 多久 多大 多重 几件 几公斤 几天 几次 几点 几岁 了解 什么 啥 哪些 能否 能不能 可不可以 要不要 会不会 是不是 不赔 保不保 退不退`),
  /** Words that ask for a search, unless what is sought is a rule. */
  seeks: phrases("find, search, look for, looking for, show me, which, best, need a, want a, 找 有没有 有什么 有哪些"),
  /** Words that ask for a search or an action, however politely. */
  requests: phrases(`recommend, book, buy, cheapest
    i want to cancel, please cancel, can you cancel, could you cancel, with free, that allow, that cover, with no, friendly
    帮我退 帮我改 帮我取消 给我退 我要退 我要改 我要取消 推荐 哪个 哪家 哪款 哪种 哪班 最便宜 想买 要买 帮我订 想订 要订 免费取消的`),
  /** Phrases that contain a request's words without making one. */
  supposes: phrases(
    "if i book, if we book, i book, i booked, if i buy, do i need a, do we need a, do children need a, do kids need a",
  ),
  /** Words for the user's own order, which the orders answer and not the documents. */
  own: phrases("my order, the order, this order, my hold, sv, 订单"),
} satisfies Record<string, readonly string[]>;

/** A question mark, or a particle that stands for one: 有早餐吗, 能退不. */
const ENDING = /(?:[?吗呢么]|..[不没])[,.;!。\s]*$/;
const LEAD = "^\\W*(?:(?:and|so|but|ok) )?";
/** "Do it" and "do the second" are commands. */
const YES_OR_NO = new RegExp(
  `${LEAD}(?:is|are|can|does|will|should|do(?! (?:it|that|this|both)\\b| the \\w+(?: one)?(?: please)?\\W*$))\\b(?! not)`,
);
const QUESTION_WORD = new RegExp(
  anyOf(
    `${LEAD}(?:how|whats?|which|when|where|why|would(?! like| love| prefer| rather))\\b`,
    "多[少久长远大]|几[点个天号张]|怎么|什么|啥|哪|是否|有没有|(.)不\\1|嘛[,;!。\\s]*$",
  ),
);

/** Whether a sentence ends as only a question does. Use it where a statement must not be taken for one. */
export const endsAsQuestion = (sentence: string): boolean => ENDING.test(sentence);

/** Whether an English sentence opens as a yes-or-no question: "are pets allowed". */
export const opensAsQuestion = (sentence: string): boolean => YES_OR_NO.test(sentence);

/** Whether a sentence has any sign of a question. Use it where a question must not be taken for an order. */
export const mayBeQuestion = (sentence: string): boolean =>
  endsAsQuestion(sentence) || opensAsQuestion(sentence) || QUESTION_WORD.test(sentence);

/** Wordings that suppose something, and do not say that it is so. */
export const SUPPOSES = /如果|要是|假如|假设|万一|的话|\b(?:if|suppos(?:e|ing)|were to)\b/;

/** Wordings that put a condition on an order. */
export const CONDITIONAL = new RegExp(anyOf(SUPPOSES.source, "只要|\\b(?:unless|provided|as long as|once)\\b"));

/** Wordings that ask what happens in some event. */
export const WHAT_IF = /怎么办|咋办|怎么处理|万一|要是|\bwhat (?:happens )?if\b/;

/** Wordings that make a question one about the shop itself, such as where its office is. */
export const OF_THE_SHOP =
  /你们|你家|门店|公司|客服|旅行社|\b(?:your? (?:office|shop|agency)|the office|office hours|are you)\b/;
