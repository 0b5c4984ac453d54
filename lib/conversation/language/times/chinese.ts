import { TWO_DIGITS, ZH_SMALL } from "../numerals";
import { anyOf, END, type Rule, rules, TO } from "../patterns";
import {
  readAnyTime,
  readEitherPart,
  readEnding,
  readNoRedEye,
  readPartOfDay,
  readSociable,
  readTime,
  readWindow,
} from "./readers";

const AFTER_A_DAY = "(?<=[今明昨天号日]|(?:周|星期|礼拜).)";
const PART = anyOf(
  "凌晨|一大早|清[晨早]|早[上晨间]|[上中下正]午|午[后夜]|傍晚|黄昏|[深半]夜|晚[上间]|夜[里间晚]|白天(?!鹅)",
  // 早 and 晚 alone mean "early" and "late", unless they follow a day or lead a clock time.
  `${AFTER_A_DAY}[早晚夜晨](?![点餐饭些市景]|一[点些])`,
  `[早晚](?=\\d|(?!一点)${ZH_SMALL}点)`,
);

const HOUR = anyOf(TWO_DIGITS, ZH_SMALL, "[两零]");
const HOUR_MARK = anyOf("点", "时(?![间候])", ":(?=\\d\\d)");
const MINUTE = anyOf("[半整钟]", "[一三]刻", "\\d\\d", `(?:\\d|零?${ZH_SMALL})(?=分)`, "[二三四五]?十五?");
const clock = (hour: string, minute: string): string =>
  `(?<${hour}>${HOUR}) ${HOUR_MARK}(?<${minute}>${MINUTE})?(?::\\d\\d|分|多)?钟?`;

/** 一点 is "a bit", unless a part of the day leads it or what follows suits a clock. */
const NOT_A_BIT = "(?!(?!(?<=^|[,。 就订坐])一点那?[班趟])一点(?![半钟整\\d十二三四五]|一刻|[以之][前后]|[到至].点))";
const TIME = `(?:(?<part>${PART})的? |${NOT_A_BIT})${clock("hour", "minute")}`;
const BOUND = anyOf("(?<after>[以之过]?后(?!天))", "左右|前后", "(?<before>[以之]?前(?![往天]))");
const WINDOW_START = `(?:(?<part>${PART}) )?(?<hour>${HOUR})(?:[点时:](?<minute>${MINUTE})?分?)?`;
const IS_FINE = "(?:的?[都均皆也](?:行|可以?|好|成|ok|没问题|无所谓))";
const NOT_A_GREETING = `(?!好(?:${END}|[啊呀]))`;

export const CHINESE_TIMES: Rule[] = [
  ...rules(
    [
      // 下午三点半, 十点以前
      `${TIME}(?: ${BOUND})?`,
      `(?<after>不早于|(?<!不)晚于|最早)${TIME}`,
      `(?<before>不晚于|(?<!不)早于|最[晚迟])${TIME}`,
    ],
    readTime,
  ),
  // 五点散会以后
  ...rules(
    [`${TIME}[才就]?(?:(?<work>下班|放学)|散会|下课|散场|[开考办忙吃]完[会试事饭]?|(?:会议)?结束)(?:[以之]?后)?`],
    readEnding,
  ),
  // 上午下午都行, 下午或晚上
  ...rules(
    [
      `(?<part>${PART}|早(?=晚))(?:[、和跟或]|或者|还是)?(?<laterPart>${PART}|晚)${IS_FINE}`,
      `(?<part>${PART})(?:或者?)(?<laterPart>${PART})(?!${HOUR}[点:])`,
    ],
    readEitherPart,
  ),
  ...rules(
    [
      `(?:几点钟?|什么时[间段]|任何时[间段]|全天|哪个时段)(?:的|出发|走)?${IS_FINE}|不限(?:出发)?时[间段]|任[何意]时[间段]|随便几点`,
      `(?:出发)?时[间段](?:不限制?|无所谓|随[便意]|没有?(?:要求|限制)|${IS_FINE})|几点都?无所谓`,
    ],
    readAnyTime,
  ),
  ...rules(["(?:别|不要|不想|不能|不)(?:太|那么)(?:(?<early>早)|晚)(?:的|出发|走)?"], readSociable),
  ...rules(["(?:别|不要|不坐|不想坐|避开)红眼(?:的)?", "红眼(?:航班)?的?就?(?:不要|算了|不坐)"], readNoRedEye),
  // 8点到10点, 上午九点至下午两点
  ...rules(
    [`${WINDOW_START} ${TO} (?:次日|第二天)?(?<laterPart>${PART})?${clock("lastHour", "lastMinute")}(?:之间)?`],
    readWindow,
  ),
  // 下午, 中午以前
  ...rules([`(?<part>${PART})${NOT_A_GREETING}(?:(?<after>[以之]后)|(?<before>[以之]前))?`], readPartOfDay),
];
