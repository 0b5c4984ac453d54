// What a customer tells the shop to do: hold something, let it go, or wait.
import { commandsIn } from "../rules/frames/frame";
import { anySays, type Clause } from "./clauses";

export type Instruction = "hold" | "release" | "wait";

const TAKES =
  /(?:占|留|锁|保留).{0,5}(?:位|名额|间|房|上|着|一下|住)|(?:帮|给)我们?先?(?:占|留|锁|报|来|开)|^(?:那|好的?|行|嗯)?我?们?[就先]?[报定](?!销|个?价|金|制)|[要想]报|就(?:它|这个|这间|这期|这样)[了吧]|^(?:那就?|就)?要了|都要了|就要这|拿下|安排上|就这么定|登记上|(?:给|帮).{0,2}办理|算[上]?我|开[一两二三\d][间套]|[订报]起|[吧就]报[一两二三四五\d]+[个人位]|来[一两二三四\d][间套]|\b(?:(?:i|we)(?:'ll| will|ll) (?:take|have|go (?:with|for)|do)|let'?s (?:do|go (?:with|for)|take)|go ahead|lock (?:it|that|this|us|them|those) in|put (?:me|us) (?:down|on)|count (?:me|us) in|(?:we|i)(?:'re|'m|re|m| are| am) in$|save (?:me|us)|grab|\w+ tickets? (?:for|to|please))\b/;
/** Asked as a favour, it is still an order. */
const FAVOUR =
  /(?:能|可以|可不可以|能不能|麻烦|请)?先?(?:帮|给|替)我们?先?[订定占留报锁]|\b(?:can|could|would|will) (?:you|u) (?:please |just )?(?:book|hold|reserve|put|sign|save|lock)/;
const NOT_NOW =
  /(?:[不别没]|还没有?|不用|不要|不想|不急着?)(?:帮我)?[订定报占留]|\b(?:don'?t|not|won'?t|haven'?t|before (?:i|we))\b|[订定报]了.*之前|[订报]之前|[订报]的话|好[订报]|预订[须方流电]|报名(?:字|的?时|[要需]|费)|买/;
/** The order waits for something. */
const DEPENDS =
  /\b(?:if|unless|provided|as long as|once|later|maybe|might|probably|thinking (?:of|about))\b|如果|要是|假如|万一|只要|的话|再[订定报说]|[有能是含包以行在够退]了?我?们?就[订定报]|可能|也许|考虑|打算|准备/;
const HESITATES = /^(?:but|wait|(?:only )?if|as long|provided|unless|hold on|只要|但|不过|等[等一下]|先问|前提)/;
/** It is a wish, where the customer has yet to see what it would be. */
const WISHES = /想|\b(?:(?:like|looking|hoping|planning) to|interested)\b/;

export const BOOKED_BEFORE =
  /(?:之前|已经|上周|上个?月|前几天|前两天|昨天|上次|原来|早就|先前|电话里?).{0,10}[订定报](?:了|的|过|好)|我们?[订定报](?:的|了|过)(?!话|[吧,]|$)|(?:原来|之前|我)的?(?:订单|那单|预订)|交[了过][定订]金|[定订]金(?:已经|都)?[交付]了|\b(?:already|have|i've|we've|ive|weve|i|we) (?:booked|reserved|signed up|paid)\b|\b(?:my|our|a|existing) (?:booking|reservation)\b|\b(?:we're|i'm|we are|i am) booked\b/;

export function isOrder({ plain, terms, asks }: Clause): boolean {
  if (NOT_NOW.test(plain) || DEPENDS.test(plain) || BOOKED_BEFORE.test(plain)) return false;
  return asks
    ? FAVOUR.test(plain) && !/多少|怎么|多久|\bhow\b/.test(plain)
    : commandsIn(terms, "book").length > 0 || TAKES.test(plain);
}

const RELEASES =
  /^(?:那|那就|算了|还是|我们?|刚才的?|这个|那个|这单|房间?|团|先|就|都|暂时)*(?:不要了|不[订定报]了|别[订定报留]了?|不[订定报]$|不去了|不住了|不用留了)|(?<![不别能以费])(?:取消|退掉|释放|放掉|撤了)(?:掉|了|吧|订单|预订|$)|\b(?:cancel|release|drop|scrap|forget) (?:it|that|this|the (?:hold|booking|order|room|tour)|my)|\b(?:don'?t|do not) book\b|^(?:please )?cancel(?: please)?$/;
const WAITS =
  /商量|汇报|请示|考虑|想想|想一下|再看看|再说|回头|晚点|稍后|等会|答复|问问(?:我|家|他|她|老)|先这样|问问再|再回你|不用[订定报]|^(?:那就?)?(?:算了|不用了|不了)吧?$|\b(?:think (?:about it|it over)|let me (?:think|check|ask|talk)|get back to you|(?:check|talk|discuss|ask) (?:it )?(?:with|to) my|sleep on it|maybe later|come back|think abt it|not for (?:me|us)|no thanks|never ?mind|just browsing)\b/;

export const isWaiting = ({ plain, asks }: Clause): boolean => !asks && WAITS.test(plain);

export function instructionIn(clauses: Clause[]): Instruction | undefined {
  const at = clauses.findLastIndex(isOrder);
  const isSupposed = (index: number): boolean => anySays(clauses.slice(Math.max(0, index - 1), index + 1), DEPENDS);
  const released = clauses.findLastIndex(
    ({ plain, asks }, index) => !asks && RELEASES.test(plain) && !isSupposed(index),
  );
  if (released > at) return "release";
  const isPutOff = anySays(clauses.slice(at + 1), HESITATES) || clauses.slice(at + 1).some(isWaiting);
  if (at >= 0 && !isSupposed(at) && !isPutOff) return "hold";
  // 算了，换一个吧 goes on to something else.
  return clauses.some((clause, index) => isWaiting(clause) && (clause.plain.length > 3 || index === clauses.length - 1))
    ? "wait"
    : undefined;
}

export const isOnlyWish = (clauses: Clause[]): boolean =>
  clauses.filter(isOrder).every(({ plain }) => WISHES.test(plain));
