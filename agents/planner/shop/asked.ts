// What a clause asks: facts that a product's listing has, or rules that only the shop's documents can have.
import type { Fact } from "@/agents/screen/facts";
import { phrases } from "@/lib/platform/text/phrases";
import type { GoodKind } from "@/lib/travel/goods";
import { topicsIn } from "@/lib/travel/knowledge/question";
import type { Subject } from "@/lib/travel/knowledge/subjects";
import { CALLED_OFF, factsIn, SUMS } from "../rules/frames/asked";
import { GIVES_UP } from "../rules/frames/canceling";
import type { Clause } from "./clauses";
import { seeks } from "./kind";
import { namesARoom } from "./names";

/** Topics that a listing's own figures answer, each with its fact. A document's figures could only contradict them. */
const LISTED: Partial<Record<Subject, Fact>> = {
  deposit: "deposit",
  balance: "balance",
  single: "extras",
  minGroup: "minGroup",
  meeting: "meeting",
  extraGuest: "capacity",
  roomType: "fares",
};
const OF_A_CHILD: Subject[] = ["child", "infant", "minor", "age"];
export const INCLUDES =
  /[含包管](?![团车间])|自理|自费|另外?[付算收给花]|\b(?:includ|cover|extra\b|part of|in the price)/;

export const isCounted = ({ terms }: Clause): boolean =>
  terms.some(
    ({ value }) => value?.type === "party" && Boolean(value.total ?? value.adults ?? value.companions ?? value.change),
  );

/** Whether the clause asks about the rules for children, and not what a party with a child pays. */
export const asksOfAChild = (clause: Clause): boolean =>
  clause.asks &&
  !isCounted(clause) &&
  !seeks(clause) &&
  !/亲子|带[着个]?(?:孩子|小孩|娃)|一共|总共|total/.test(clause.plain) &&
  topicsIn(clause.said).some((topic) => OF_A_CHILD.includes(topic));

/**
 * Topics that, beside these words, are part of the request (a sea view, a check-in day) and no question about a rule.
 */
const OF_THE_REQUEST: [Subject[], RegExp][] = [
  [["view", "bed"], /景|[大双]床|看得?到|cheapest|dorm|view|double|twin|king|queen/],
  [
    ["checkIn", "checkOut"],
    /[号日天晚一二三四五六\d]\s?(?:入住|退房)|(?<![晚迟点])退房.{0,3}(?:扣|手续费)|check(?:ing)?[ -]?(?:in|out) (?:on )?(?:the |\w{3,9} )?\d+(?![\d:]| ?[ap]m)/,
  ],
  [["hours"], /放假|假期|他?上班不|不上班/],
  [["seat"], /\b(?:have|many|left|enough)\b/],
  [["minStay"], /^(?!.*(?:最少|至少|起订|起住|只住|minimum))/],
  [["discount"], /便宜(?!一?[点些](?!的)|不|[吗么])|cheapest|cheaper (?:one|room|tour)/],
  [
    ["reschedule", "extend"],
    /[改换挪延推][到成为]?.{0,6}(?:[号日期晚天]|月份?)|[多再续]住|\b(?:instead|night|move|change)\b/,
  ],
];
const HAGGLES =
  /凑个整|抹个?零|少[点收]|打个折|再便宜|通融|破例|送[个了].*吧|\b(?:better (?:price|deal)|best price|an exception|negotia\w+)/;

export function rulesIn(clause: Clause): Subject[] {
  const isOfRequest = (topic: Subject): boolean =>
    OF_THE_REQUEST.some(([topics, words]) => topics.includes(topic) && words.test(clause.plain));
  const topics = topicsIn(clause.said).filter(
    (topic) => !LISTED[topic] && !isOfRequest(topic) && (!OF_A_CHILD.includes(topic) || asksOfAChild(clause)),
  );
  return HAGGLES.test(clause.plain) ? [...topics, "discount"] : topics;
}

/**
 * Wordings that look like canceling and are not: 9号退 and 晚点退 mean checking out, and a tour that the seller calls
 * off has other rules.
 */
const NO_CANCELING =
  /[号日点迟]退(?:房|$)|不退|去不去|人(?:数)?不够|不成团|[门车]票.{0,3}退|不去的|(?:山|那天).{0,3}不[上去]/;

export const givesUp = ({ plain }: Clause): boolean =>
  (GIVES_UP.test(plain) || /\b(?:cancle|lose)\b/.test(plain)) && !CALLED_OFF.test(plain) && !NO_CANCELING.test(plain);

/**
 * Facts that are inferred from words such as "when" and "how much", and so give way to any rule that is asked about.
 */
export const VAGUE = phrases(
  "price, when, where, duration, departure, details, left, stars, hotel, transport, amenities, fares, stops",
);
const OF_BOTH = "price, total, terms, deposit, balance, left, difference, details, status";
const FACTS_OF = {
  tour: phrases(`${OF_BOTH}, programme, whichDay, cover, excluded, departures, meeting, minGroup, children, extras
    when, departure, duration, hotel, stars, transport, stops`),
  hotel: phrases(`${OF_BOTH}, capacity, fares, where, amenities, stars, rating`),
};

export const DOUBTS_THE_PRICE =
  /(?:怎么|咋|为什么|为啥|why).*(?:贵|涨|价|\d{3}|expensive|more|so much|rooms)|不是.{0,4}(?:\d{3}|[百千])|^\d{3,}$|哪.{0,2}[天晚].{0,2}\d{3}|\d{3}是[一1两每]|涨价?[吗么吧不]/;

/** More ways to ask for a fact, which are unambiguous only in a shop with a few products. */
const ALSO_ASKS = {
  price: new RegExp(
    `${DOUBTS_THE_PRICE.source}|^多少$|[是要得人]多少$|什么价|价格|咋卖|好多钱|划算|[算报]个价|算一?下|算算|what would it be`,
  ),
  left: /(?:能|可以|还能)(?:报|订|定|参加|去)(?:名|上|得上)?[吗么不嘛]|有没?有?(?:位|名额|空|房)|还有.{0,6}[吗么没不]$|没有了|[只就]剩|满了|装得?下|\b(?:availab\w+|spaces?|spots?|places|seats|room) ?(?:left|for|on|$)|\bstill (?:have|open|free)/,
  programme: /都?[去玩]些?(?:哪些?|什么|啥)|怎么[玩走]的|怎么玩|\bwhere (?:does it|do we|will we) go\b/,
  departures:
    /(?:别的|其他|哪些|哪几)(?:日期|时间|天|期)|(?:什么时候|啥时候|几号|哪天|初几)(?:出发|走|有|发团)|(?:最近|最早|下)一?期|\bwhen (?:does|do|is) (?:it|they|the \w+(?: \w+)?) (?:run|leave|go|depart)|\bnext (?:one|date|departure)/,
  capacity: /住得下|能住[下几\d一二三四五]|够不够住|挤/,
  balance: /\bhow much (?:do|would|will) (?:i|we) (?:still )?owe\b/,
  minGroup: /一定能[走发]|几个人报了/,
  cover: /吃几顿|几餐|几正|\bwhat (?:do|would) (?:i|we) get\b(?! back)/,
} satisfies Partial<Record<Fact, RegExp>>;
export const OF_A_FEE = /[退扣损]|取消|cancel|cancle|lose|back|refund|fee/;
const OF_A_FARE = /收费|[要收]钱|怎么[算收]|优惠|便宜|半价|免|算大人|\b(?:pay|free|discount|cheaper|price)\b/;

/**
 * The facts of a listing that a clause asks for. `lead` is the clause before it, which may say what "how much?" is
 * about.
 */
export function factsAsked(clause: Clause, lead: Clause | undefined, kind: GoodKind): Fact[] {
  const { terms, plain, said } = clause;
  const named = [
    ...factsIn(terms, true).filter(
      (fact) => fact !== "terms" || givesUp(clause) || /改|扣|违约|chang|terms|refund/.test(plain),
    ),
    ...topicsIn(said.replace(/(?<=of us) sharing/i, "")).flatMap((topic) => LISTED[topic] ?? []),
    ...Object.entries(ALSO_ASKS).flatMap(([fact, words]) => (words.test(plain) ? fact : [])),
  ] as Fact[];
  if (givesUp(clause) || (lead && givesUp(lead) && OF_A_FEE.test(plain))) named.push("terms");
  if (asksOfAChild(clause) && !INCLUDES.test(plain) && (named.includes("price") || OF_A_FARE.test(plain)))
    named.push("children");
  const hasSum = named.some((fact) => SUMS.includes(fact));
  const isSpare = (fact: Fact): boolean =>
    (hasSum && ["price", "when", "departures", "departure"].includes(fact)) ||
    (fact === "price" && (named.includes("cover") || INCLUDES.test(plain))) ||
    (fact === "fares" && namesARoom(clause)) ||
    (fact === "balance" && givesUp(clause) && !/尾款|余款|balance/.test(plain)) ||
    // 有什么线路 asks which tours there are, and not for one tour's route.
    (seeks(clause) && fact !== "price" && fact !== "departures");
  return [...new Set(named)].filter((fact) => FACTS_OF[kind].includes(fact) && !isSpare(fact));
}
