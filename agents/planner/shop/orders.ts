// What a customer tells the shop to do: hold something, release it, or wait. A doubtful message is none of these.
import { anyOf } from "@/lib/conversation/language/patterns";
import { CONDITIONAL } from "@/lib/conversation/language/words/questions";
import { commandsIn } from "../rules/frames/frame";
import { anySays, type Clause } from "./clauses";

export type Instruction = "hold" | "release" | "wait";

const ZH_COUNT = "[一两二三四五六七八九十\\d]{1,2}";
const EN_THING =
  "(?:it|that|this|them|those|these|both|(?:the|an?|one|two|three|four|\\d+) (?:\\S+ ){0,3}(?:one|rooms?|suites?|doubles?|twins?|kings?|tour|trip|hike|places?|spots?|seats?))\\b";
/** Orders without a word for booking. Each needs its object, since the verbs have other uses: 给我开发票, "I'll have a look". */
const TAKES = new RegExp(
  anyOf(
    "(?:占|留|锁|保留).{0,5}(?:位|名额|间|套|房)|(?:占|留|锁)(?:上|着|一下|住)|登记上|[帮给].{0,2}办理|算上?我|拿下|安排上",
    `(?:[来开]|[吧就]报|[帮给]我们?先?报)${ZH_COUNT}[间套个人位](?![价收发])|[帮给]我们?先?[报占留锁][上起]?[吧了]?$|给(?:[他她][们俩]?|我?爸妈)报(?![销价个])|[订报]起`,
    `^(?:那|好的?|行|嗯)?我?们?[就先]?[报定](?:[上了吧这那它]|${ZH_COUNT}|$)|[要想]报(?![销价警])`,
    "^(?:yes,? |ok,? )?(?:that|this) one instead$",
    "[换改]成这[个间期]吧?$|就(?:它|这个|这间|这期|这样)[了吧]|就要这|就这么定|^(?:那就?|就)?要了|都要了",
    `\\b(?:(?:i|we)(?:'ll| will|ll) (?:take|have|go (?:with|for)|do)|let'?s (?:do|go (?:with|for)|take)|grab(?: me| us)?|save (?:me|us)) ${EN_THING}`,
    "\\b(?:go ahead|lock (?:it|that|this|us|them|those) in|put (?:me|us) (?:down|on)|count (?:me|us) in|(?:we|i)(?:'re|'m|re|m| are| am) in$)",
  ),
);
/** An order that is worded as a favour: "could you book it?". */
const FAVOUR =
  /[帮给替]我们?先?[订定占留锁]|[帮给替]我们?先?报[名上]|\b(?:can|could|would|will) (?:you|u) (?:please |just )?(?:book|hold|reserve|put (?:me|us)|sign (?:me|us))\b/;
const NO_ORDER = new RegExp(
  anyOf(
    "(?:[不别没]|还没有?|不用|不要|不想|不急着?)再?(?:[帮给替]我们?)?[订定报占留锁加开]",
    "\\b(?:don'?t|not|won'?t|haven'?t|never|no need|before (?:i|we))\\b",
    "[订定报]了.*之前|[订报]之前|好[订报]|[订定报]过|预订[须方流电]|报名(?:字|的?时|[要需]|费)|买|留(?:意|言|个?电话)",
  ),
);
/** Wordings that make a clause conditional or put it off. */
const DEPENDS = new RegExp(
  anyOf(
    CONDITIONAL.source,
    "再[订定报说]$|[天头后点]再[订定报]|[有能是含包以行在够退]了?我?们?就[订定报]|可能|也许|考虑|打算|准备",
    "\\b(?:later|maybe|might|probably|thinking (?:of|about))\\b",
  ),
);
const HESITATES = /^(?:but|wait|(?:only )?if|as long|provided|unless|hold on|只要|但|不过|等[等一下]|先问|前提)/;
/** Wordings that make an order a mere wish, if the customer has not yet seen the offer. */
const WISHES = /想|\b(?:(?:like|looking|hoping|planning) to|interested)\b/;

export const BOOKED_BEFORE = new RegExp(
  anyOf(
    "(?:之前|已经|上周|上个?月|前几天|前两天|昨天|上次|原来|早就|先前|电话里?).{0,10}[订定报](?:了|的|过|好)",
    "我们?[订定报](?:的|了|过)(?!话|[吧,]|$)|(?:原来|之前|我)的?(?:订单|那单|预订)|交[了过][定订]金|[定订]金(?:已经|都)?[交付]了",
    "\\b(?:already|have|i've|we've|ive|weve|i|we) (?:booked|reserved|signed up|paid)\\b",
    "\\b(?:my|our|existing) (?:booking|reservation)\\b|\\b(?:we're|i'm|we are|i am) booked\\b",
  ),
);

/** Questions about how long places can be held, or what happens if a hold is not confirmed. */
export const ASKS_OF_HOLDING = new RegExp(
  anyOf(
    "(?:留|占|锁)着?.{0,3}(?:多久|多长|几天|到[明后周下今])|(?:能不能|可不可以|可以|能)先(?:占|留|锁)|(?:不|没|忘了)确认.{0,6}(?:怎|咋|会|扣)|不会扣.{0,2}钱",
    "\\b(?:how long (?:can|will|do|does|is) .*(?:hold|held|keep)|(?:hold|keep) .{0,20}(?:until|till) tomorrow|if (?:i|we) (?:don'?t|do not) confirm)",
  ),
);

export const ASKS_FOR_A_NOTE = /备注|\b(?:add|make|put|leave) a note\b/;

/** Wordings about other people, or about the past. */
export const OF_OTHERS = /[他她]们|朋友|别的|别家|[住去订报]过|\b(?:they|their|friend|elsewhere)\b/;

/** Whether the clause is negated or conditional, so that nothing may be held or changed because of it. */
export const isUnmeant = ({ plain }: Clause): boolean => NO_ORDER.test(plain) || DEPENDS.test(plain);

export function isOrder(clause: Clause): boolean {
  const { plain, terms, asks } = clause;
  if (isUnmeant(clause) || BOOKED_BEFORE.test(plain)) return false;
  if (asks) return FAVOUR.test(plain) && !/多少|怎么|多久|\bhow\b/.test(plain);
  return commandsIn(terms, "book").length > 0 || TAKES.test(plain);
}

const ZH_LEAD = "(?:那|就|算了|还是|我们?|先|都|暂时|麻烦|请|你|[帮给]我|把){0,5}";
const ZH_HOLD = "(?:(?:刚才?的?)?[这那][个单间]?|刚才的|订单|预订|房间?|团)?";
/** An order to release a hold. It must be the whole clause, so that 别取消 and 接机帮我取消 do not match. */
const RELEASES = new RegExp(
  anyOf(
    `^${ZH_LEAD}${ZH_HOLD}${ZH_LEAD}(?:不要了|不[订定报]了?|别[订定报留]了?|不去了|不住了|不用留了|(?:取消|退掉|释放|放掉|撤了)掉?${ZH_HOLD})[了吧啊哈]{0,2}$`,
    "^(?:(?:ok|okay|please|just|actually|then|so|no|and) ){0,3}(?:(?:cancel|release|drop|scrap|forget)(?: it| that| this| (?:the|my|our|that) (?:hold|booking|order|room|tour|reservation))?|let (?:it|that|them) go|(?:don'?t|do not) book(?: it| that)?)(?: please| then| after all| for now)?$",
  ),
);
const WAITS = new RegExp(
  anyOf(
    "商量|汇报|请示|考虑|想想|想一下|再看看|再说|回头|晚点(?!退|到)|稍后|等会|答复|问问(?:我|家|他|她|老|再)|先这样|再回你|不用[订定报]",
    "^(?:那就?)?(?:算了|不用了|不了)吧?$",
    "\\b(?:think (?:ab(?:ou)?t it|it over)|let me (?:think|check|ask|talk)|get back to you|(?:check|talk|discuss|ask) (?:it )?(?:with|to) my)\\b",
    "\\b(?:sleep on it|maybe later|come back|not for (?:me|us)|no thanks|never ?mind|just browsing|have a look|(?:i|we)'?ll wait|bye)\\b",
  ),
);

export const isWaiting = ({ plain, asks }: Clause): boolean => !asks && WAITS.test(plain);

/** Whether this clause, or one before it, makes it conditional: "if my wife can't come, and it rains, cancel it". */
export const isSupposed = (clauses: Clause[], at: number): boolean =>
  clauses.some(({ plain, asks }, index) =>
    index === at ? DEPENDS.test(plain) : index < at && !asks && CONDITIONAL.test(plain),
  );

export function instructionIn(clauses: Clause[]): Instruction | undefined {
  const at = clauses.findLastIndex(isOrder);
  const released = clauses.findLastIndex(
    ({ plain, asks }, index) => !asks && RELEASES.test(plain) && !isSupposed(clauses, index),
  );
  if (released > at) return "release";
  const isPutOff = anySays(clauses.slice(at + 1), HESITATES) || clauses.slice(at + 1).some(isWaiting);
  if (at >= 0 && !isSupposed(clauses, at) && !isPutOff) return "hold";
  // A short 算了 means "wait" only as the last clause: 算了，换一个吧 goes on to something else.
  const waits = clauses.some(
    (clause, index) => isWaiting(clause) && (clause.plain.length > 3 || index === clauses.length - 1),
  );
  return waits ? "wait" : undefined;
}

export const isOnlyWish = (clauses: Clause[]): boolean =>
  clauses.filter(isOrder).every(({ plain }) => WISHES.test(plain));
