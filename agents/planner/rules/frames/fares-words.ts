// The words that ask which day to travel.
import { EN_COUNT, toNumber, ZH_COUNT } from "@/lib/conversation/language/numerals";
import { overlaps, type Stretch, stretchOf } from "@/lib/conversation/language/span";
import type { Weekdays } from "@/lib/travel/fares/calendar";

export interface Sign extends Stretch {
  /** How many days before and after a day the words ask for. */
  around?: number;
  /** Set if the words ask for only one side of the day. */
  only?: "earlier" | "later";
  /** The words only leave the day open, and say nothing of prices. */
  isWeak?: boolean;
  /** The words are a "when", which beside a single day asks for the hour. */
  isWhen?: boolean;
}

const FEW_DAYS = 3;

const CHEAP = "(?:cheap(?:est|er)?|least expensive|less expensive|lowest(?: priced?)?|best[ -](?:priced?|value))";
const DAY = "(?:days?|dates?)";
const GO = "(?: (?:for (?:me|us) )?to (?:go|travel|leave|depart))?";
const EN_SPAN = `(?:(?<count>${EN_COUNT})|a few|a couple(?: of)?|few|several|some|a day or two|a(?= day| week))(?: or two)?(?: ?(?:days?|(?<weeks>weeks?)))?(?: or two)?`;
const ZH_CHEAP =
  "(?:会不会|是不是|会|能|是)?(?:最|更|比较|相对|稍微)?(?:便宜|划算|实惠|省钱|(?<=[更最较])省(?![时事心力])|合算|优惠|低)(?:一?点儿?|一?些|很多)?";
const ZH_DAY = "(?:哪一?天|哪几天|哪个?日期|哪个日子|几号|周几|星期几|礼拜几|什么时候|啥时候|何时|什么时间|哪段时间)";
const ZH_SPAN = `(?:(?<count>${ZH_COUNT})个?|几|一两|两三)(?:[天日]|(?<weeks>周|星期))`;

const patterns = (sources: string[]): RegExp[] => sources.map((source) => new RegExp(source, "g"));

const AROUND = patterns([
  `\\b${EN_SPAN} (?:either (?:way|side)(?: of)?|each (?:way|side)(?: of)?|on either side(?: of)?|(?:earlier|sooner) (?:or|and) later|later or earlier|before (?:or|and) after)\\b`,
  `(?:\\bgive or take|\\bplus or minus|±|\\+/?-|\\bflexible by) ?${EN_SPAN}`,
  `\\b(?:the )?(?:(?:nearby|surrounding|neighbou?ring|adjacent) ${DAY}|${DAY} (?:around(?: (?:it|that|then))?|either side(?: of)?))\\b`,
  "\\b(?:the )?day before or (?:the day )?after\\b",
  `(?:前后|左右)(?:各|差|相差|浮动)?[那这]?${ZH_SPAN}`,
  `(?:早|提前)(?:${ZH_SPAN})?(?:或者?|还是|和)?(?:晚|推迟|推后)(?:几|一两|两三|${ZH_COUNT})天`,
  "(?<=[节旦庆秋午明一号日])(?:前后|左右)(?=.*(?:哪一?天|几号))",
  `\\b(?:shift\\w*|mov(?:e|ed|ing)|flex\\w*|push\\w*)(?: it| the dates?| things)?(?: by)? ${EN_SPAN}(?<=days?|weeks?|two)\\b(?! (?:later|earlier|back|forward))`,
  "(?:错开|挪|差)个?(?:几|一两|两三)天",
  "(?:附近|临近|邻近|相邻)的?(?:几天|日期|日子)",
]);

const ONE_SIDE = patterns([
  "\\b(?:a few|a couple(?: of)?|several|some) days (?:(?<later>later)|earlier|sooner)\\b",
  "(?:(?<later>晚|推迟|往后推?)|早|提前)个?(?:几|一两|两三)天",
]);

/** Wordings that ask which day, if the message also has a word for a low price. */
const WHICH_DAY = patterns([
  `\\b(?:(?:on )?(?:which|what) (?:day|date)s?(?: of the week)?|when(?:'s| is| are| would| will)?(?: it| be)*|whenever|(?:on )?(?:an?other|any other|other|a different|different|some other) ${DAY})\\b`,
  "\\b(?:which|what)(?= weekend)|哪个(?=周末)|\\bwhich (?:week|month)\\b|哪个?(?:一?周|星期|月)(?![一二三四五六日末])",
  `${ZH_DAY}|(?:别的|其他|其它)的?(?:日期|日子|时间|天)|换[一个]?(?:天|日子|日期)|改天`,
]);
const LOW_PRICE = patterns([
  `\\b(?:${CHEAP}|costs? (?:the )?(?:least|less))(?: (?:fares?|prices?))?${GO}\\b`,
  `(?:价格|票价|价钱)?${ZH_CHEAP}(?:价格?)?|特价`,
]);

const CALENDAR = patterns([
  `\\b(?:${CHEAP} (?:${DAY}|time|week)(?: of the week)?|best ${DAY}(?= to (?:fly|take|catch)))${GO}\\b`,
  `\\b(?:(?:low )?(?:fares?|prices?) calendar|calendar of (?:fares|prices)|compare (?:the )?${DAY}|daily (?:fares|prices))\\b`,
  `\\b(?:lowest )?(?:fares?|prices?) (?:by|per|for each|for every|on each|each|across) ${DAY}\\b`,
  "哪一?天(?:最|比较)贵|\\b(?:which day is (?:the )?(?:most expensive|dearest)|(?:most expensive|dearest) day)\\b",
  "(?:低价|价格|票价|特价)日历|(?:价格|票价)(?:走势|趋势)|(?:每一?天|各天|每日)的?(?:最低)?(?:票价|价格|价钱|价)",
  "(?:最|比较|更)?(?:便宜|划算)的(?:一天|日期|日子)",
]);

const OPEN_DAY = patterns([
  `\\b(?:(?:my |our |the )?dates? (?:are|is) flexible|flexible (?:(?:on|with|about) (?:the |my )?)?${DAY}|any ${DAY}(?: (?:is fine|works|will do))?)\\b`,
  "(?:日期|时间)(?:比较|很|都)?(?:灵活|随意|不固定|没定)|哪天(?:走|出发)?都(?:行|可以)|随便哪天",
]);

function found(all: RegExp[], text: string): RegExpExecArray[] {
  return all.flatMap((pattern) => [...text.matchAll(pattern)]);
}

function reachOf({ 0: said, groups: { count, weeks } = {} }: RegExpExecArray): number {
  if (weeks) return 7 * (count ? toNumber(count) : 1);
  if (count) return toNumber(count);
  return /\ba day (?!or two)|day before/.test(said) ? 1 : FEW_DAYS;
}

/** Wordings that add the other mode to a calendar of trains or of flights. */
const ADDING = patterns([
  "\\b(?:include|including|add|also|too|as well|both|either)\\b(?=.*\\b(?:trains?|flights?)\\b)|(?<=\\b(?:trains?|flights?)\\b.*)\\b(?:too|as well)\\b",
  "(?:加上|算上|包括)(?=火车|飞机|机票|航班)|(?<=火车|飞机|机票|航班)(?:也|都|一起)(?:算上|加上|看看?|行|可以|比比?)",
]);

/** Words that, with a word for a low price and the other mode, compare that mode with the open one. */
export const WEIGHS = /\b(?:cheaper|less)\b|更|会不会|是不是|比|哪个|便宜[点些吗]/;
/** Finds the "home" of "the train home", which does not mean the way back when the route is named. */
export const homesIn = (text: string): Stretch[] =>
  found([/(?<=\b(?:train|flight|flying)) home\b/g], text).map(stretchOf);

const KINDS_OF_DAY: [Weekdays, RegExp][] = [
  [
    "weekend",
    /\b(?:(?:an?|the) )?(?<!(?:this|next|that|first|last|long) (?:the )?)weekends?\b|(?<![这本下上]个?)周末|双休日/g,
  ],
  ["weekday", /\b(?:an? )?(?:week ?days?|mid-?week|work(?:ing)? ?days?)\b|工作日|平日|周中/g],
  ...["mon", "tues", "wednes", "thurs", "fri", "satur", "sun"].map((name, at): [Weekdays, RegExp] => [
    name.slice(0, 3) as Weekdays,
    new RegExp(
      `\\b(?:(?:a|any) ${name}day|${name}days)\\b|(?<=只能|只看|只要|哪个|每个?)(?:周|星期)${"一二三四五六日"[at]}|(?<![这本下上])周${"一二三四五六日"[at]}(?:出发|走)(?=的)`,
      "g",
    ),
  ]),
];
const RULED_OUT = {
  before:
    /(?:\b(?:no|not|can't(?: do| go| fly| travel)?|cannot do|avoid|except)(?: on| at)? |不要|别|避开|除了|不想|不能)$/,
  after: /^(?:不行|不要|除外|没空|走不了|要上班| (?:are|is) out)/,
};

/** Finds the days of the week that are wanted: "weekends only", 不要周末, "on a Friday". */
export function weekdaysIn(text: string): (Stretch & { on: Weekdays })[] {
  return KINDS_OF_DAY.flatMap(([kind, pattern]) =>
    found([pattern], text).flatMap((match) => {
      const { start, end } = stretchOf(match);
      const [before = ""] = RULED_OUT.before.exec(text.slice(0, start)) ?? [];
      const [after = ""] = RULED_OUT.after.exec(text.slice(end)) ?? [];
      const on = before || after ? ({ weekend: "weekday", weekday: "weekend" } as const)[kind as "weekend"] : kind;
      return on ? { start: start - before.length, end: end + after.length, on } : [];
    }),
  );
}

/**
 * Finds phrases such as "the week after" and "the month before", with the number of days by which they move the range.
 */
export function leapIn(text: string): (Stretch & { days: number })[] {
  const leaps = /\bthe (?:(?:week|month) (?:after|before)(?= ?(?:[,.?!]|$|instead))|following (?:week|month)\b)/g;
  return found([leaps], text).map((match) => ({
    ...stretchOf(match),
    days: (/week/.test(match[0]) ? 7 : 30) * (/before/.test(match[0]) ? -1 : 1),
  }));
}

/** Words that make "the 5th to the 9th" a range to choose in, and not a round trip. */
export const BETWEEN = /\bbetween\b|\b(?:some|any) ?time\b|之间|期间|之内|以内/;
export const OF_A_TRIP = /\b(?:plan (?:a|an|my|our|me|us)|itinerary)\b|规划|攻略|行程/;
/** Questions on whether a price is one way or return. */
export const IS_IT_RETURN =
  /\b(?:is|does) (?:that|this|it|the price)\b.*\b(?:return|both ways|round trip|one way|each way|back)\b|(?:是|含|包括).*(?:往返|来回|单程|回程|返程).*(?:吗|还是|不)|是单程还是/;
/** Questions on how much cheaper one day is than another. */
export const BY_HOW_MUCH =
  /[贵差省]多少|便宜多少|\b(?:how much (?:more|less|cheaper|extra)|save|difference|vs|versus|compared)\b/;
/** Words between two days to choose from. */
export const EITHER = /\b(?:or|vs|versus)\b|还是|和|跟|或|与/;
/** Ordinals that name a row, and not a day of the month, while a calendar is open. */
export const OF_A_ROW = /^(?:the )?(?:first|second|third)$/i;
const WHEN = /^when|时候|何时|时间/;
/** Questions for the hour and not the day: "when does the cheapest one leave?". */
const ASKS_THE_HOUR = /\bwhen (?:does|do)\b|\bcheapest one\b|便宜的那|(?:时候|时间)(?:起飞|发车|开|到|落地)/;

export const lowPricesIn = (text: string): Stretch[] => found(LOW_PRICE, text).map(stretchOf);
export const addingIn = (text: string): Stretch[] => found(ADDING, text).map(stretchOf);

/** Finds the wordings that ask which day to travel, in normalised text. No two overlap. */
export function fareSignsIn(text: string): Sign[] {
  const which = lowPricesIn(text).length > 0 ? found(WHICH_DAY, text) : [];
  const signs: Sign[] = [
    ...found(AROUND, text).map((match) => ({ ...stretchOf(match), around: reachOf(match) })),
    ...found(ONE_SIDE, text).map(
      (match): Sign => ({ ...stretchOf(match), around: FEW_DAYS + 2, only: match.groups?.later ? "later" : "earlier" }),
    ),
    ...found(CALENDAR, text).map(stretchOf),
    ...found(OPEN_DAY, text).map((match) => ({ ...stretchOf(match), isWeak: true })),
    ...which
      .map((match) => ({ ...stretchOf(match), isWhen: WHEN.test(match[0]) }))
      .filter(({ isWhen }) => !(isWhen && ASKS_THE_HOUR.test(text))),
  ];
  return signs.filter((sign, at) => !signs.slice(0, at).some((other) => overlaps(other, sign)));
}
