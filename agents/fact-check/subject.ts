// What a clause speaks of, told from its words. Each function takes normalised text.
import { toNumber } from "@/lib/conversation/language/numerals";
import { isRough } from "./arithmetic";

/** A row or order by its name; some offer, which is assumed when offers are shown; or the world at large. */
export type Subject = "named" | "offer" | "general";

/** Advice on when to set out. */
const ADVICE =
  /\b(?:allow|be at|get to|be there|aim|set (?:off|out)|head (?:out|to)|leave (?:home|the|your|by|around|yourself)|buffer|spare|margin|(?:gives|leaves) you|held for)\b|预留|留出|提前|出门|动身|赶到|余量|富余|保留|剩下?约?\d+分钟/;
/** Things that nobody sells here. */
const WORLD = new RegExp(
  [
    "\\b(?:metro|subway|underground|maglev|taxis?|cabs?|didi|bus(?:es)?|coach|shuttle|ferry|tram|cable car|bikes?|walk(?:ing)?|on foot|drive|transfer to|ride (?:to|into|from)",
    "entry|entrance|admission|museums?|parks?|temples?|palace|shops?|markets?|restaurants?|meals?|lunch|dinner|food|street|tips?|visas?|permits?|passports?|sim|esim|atms?|cash|exchange",
    "security|immigration|customs|sunrise|sunset|rush hour|traffic|altitude|festival|season|(?:go(?:es)? )?on sale|sales open|presale)\\b",
    "地铁|磁悬?浮|打车|出租车|网约车|滴滴|公交|大巴|巴士|客车|班车|机场线|轮渡|索道|缆车|单车|步行|走路|开车|车程|路上",
    "门票|景区|博物[馆院]|公园|寺|夜市|餐厅|吃|[午晚]饭|小吃|小费|签证|免签|护照|电话卡|现金|汇率",
    "安检|值机|海关|入境|出站|进站|检票|日出|日落|高峰|堵车|海拔|[旺淡]季|开售|起售|预售|放票|候补",
  ].join("|"),
);
const HABIT =
  /\b(?:usually|typically|generally|normally|often|tends?|most|on average|in general|expect|(?:in|during) (?:spring|summer|autumn|fall|winter|january|february|march|april|may|june|july|august|september|october|november|december))\b|一般|通常|往往|普遍|多数|大多|平均|常年|往年|[春夏秋冬][季天]|月份/;
const GOODS =
  /\b(?:trains?|flights?|fares?|tickets?|seats?|class|hotels?|rooms?|tours?|cars?|polic(?:y|ies)|orders?|total|price)\b|[票房]价|车票|机票|价格|总[价共计]|一共|合计|[趟班]|高铁|火车|航班|酒店|[等务]座|舱|团|订单/;
/** Words that point at something that has been shown. */
const DEFINITE =
  /\b(?:this|that|these|those|the (?:first|second|third|last|cheapest|fastest|earliest)) (?:one|train|flight|hotel|room|tour|trip|fare|option)s?\b|[这那][趟班家间款几]|这个(?:团|酒店|航班|方案|行程)|第[一二三四五六\d][趟班家个]|#\d/;

/** Words that give a bound, such as a budget or a deadline, or ask for one. */
export const BOUND =
  /预算|[以之][内下上前后]|[低高早晚少多]于|超[过出]|不到|[上下]限|[点\d][前后内]|\?|\b(?:under|below|within|over|above|than|budget|limit|before|after|by|until)\b/;

/** Words about a bound or the user's own plans. A clause with these may repeat the user's figures. */
export const AS_A_LIMIT = new RegExp(`${BOUND.source}|要求|[你您赶]|会议|[开散的]会|\\b(?:asked|your?|meeting)\\b`);

/** Words that bring in rows or fares which the sentence does not name. */
export const OTHERS =
  /\b(?:others?|rest|next|than|instead|versus|vs|compared|both|all|either|cheapest|fastest|earliest|latest|the \d\d?:\d\d)\b|其[他它余]|别的|另|比|都|最[便早晚快贵]|\d ?的?那[趟班]/;

/** Whether a sentence has the last one's subject. */
export const isGoingOn = (text: string): boolean => /^(?:it|its|it's|they)\b|^它|^[这该][趟班家]/.test(text);

/** Whether a clause is only advice on when to set out, which names nothing that a later "it" could mean. */
export const isOnlyAdvice = (words: string): boolean => ADVICE.test(words) && !WORLD.test(words);

const ORDINALS = ["first", "second", "third", "fourth", "fifth", "sixth"];

/** The rows that a sentence points at by number. */
export function numbersOfRows(text: string): number[] {
  const found = text.matchAll(
    /\b(first|second|third|fourth|fifth|sixth)\b(?![ -]class)|(?:#|第|\b(?:row|trip|option) |方案)([一二三四五六七八九]|\d+)(?![天晚日])/g,
  );
  return [...found].map(([, word, numeral = ""]) => (word ? ORDINALS.indexOf(word) + 1 : toNumber(numeral)));
}

/** A table of cities, days or sights is advice. */
export function subjectOfTable(heading: string): Subject | undefined {
  const isAdvice = /\b(?:city|days?|route|sights?|place|destination|way)\b|城市|天数|景点|路线|目的地|方式/.test(
    heading,
  );
  return isAdvice && !GOODS.test(heading) ? "general" : undefined;
}

interface Setting {
  /** The clause has the name of a row or an order. */
  isNamed: boolean;
  /** The subject of the clause before it. */
  before?: Subject;
  /** There are rows or orders to speak of. */
  hasOffers: boolean;
}

export function subjectOf(words: string, { isNamed, before, hasOffers }: Setting): Subject {
  const [isWorld, isHabit, isGoods] = [WORLD.test(words) || ADVICE.test(words), HABIT.test(words), GOODS.test(words)];
  const isHedged = isHabit || isRough(words);
  // "A taxi from the Hilton costs about ¥30" is about the taxi.
  if (isNamed || (hasOffers && DEFINITE.test(words))) return isWorld && isHedged ? "general" : "named";
  if (
    isHabit ||
    (isWorld && (isHedged || !/\b(?:fare|total)\b|票价|总[价共计]|一共|合计/.test(words.replace("门票", ""))))
  )
    return "general";
  if (before === "general" && (isHedged || !isGoods || !hasOffers)) return before;
  if (before === "named") return before;
  if (isHedged)
    return hasOffers && /\b(?:fare|total|price)\b|[票房]价|总[价共计]|一共|合计/.test(words) ? "offer" : "general";
  return hasOffers || isGoods ? "offer" : "general";
}
