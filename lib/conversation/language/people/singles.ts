// Taking a tour's single supplement, or doing without it. A question about it is neither.
import { EN_SMALL, toNumber, ZH_SMALL } from "../numerals";
import { type Reader, type Rule, rules } from "../patterns";

const taking: Reader = ({ count, all }) => ({ type: "party", count: 0, singles: all ? "all" : toNumber(count) });
const notSharing: Reader = ({ all }) => ({ type: "party", count: 0, singles: all ? "all" : "unshared" });
const sharing: Reader = () => ({ type: "party", count: 0, singles: 0 });

/** Only the total may be asked for in the same breath. */
const ZH_UNASKED = "(?!(?![^,;.!。]*(?:一共|总共|总价)|(?:可以|行|好)[吗么])[^,;.!。]*(?:多少|怎么|什么|吗|么|呢|\\?))";
const ZH_SUPPLEMENT = "(?:单人?房差价?|单间差价?|单人间差价?|房差)";
const ZH_ALL = "(?<all>都|每个?人都?|各)";
const ZH_TAKE = "(?:[再还也]?(?:需?要加?|加上?|补上?|[含带算]上?|交|付))";
const ZH_SHARE = "(?:[和跟与](?:别人|其他人|陌生人|人))?拼[房住]";

export const CHINESE_SINGLES: Rule[] = [
  ...rules(
    [
      `(?<![不没别])${ZH_ALL}?${ZH_TAKE}(?:(?<count>\\d\\d?|${ZH_SMALL}|两)?[个份])?${ZH_SUPPLEMENT}${ZH_UNASKED}`,
      `(?<count>\\d\\d?|${ZH_SMALL}|两)[个份]${ZH_SUPPLEMENT}${ZH_UNASKED}`,
      `把?${ZH_SUPPLEMENT}${ZH_ALL}?也?(?:加上|补上|算上|要了?(?![加补交付多几]))${ZH_UNASKED}`,
    ],
    taking,
  ),
  ...rules(
    [`(?<!拼)${ZH_ALL}?不(?:想|要|愿意?|接受)?${ZH_SHARE}${ZH_UNASKED}`, `[要想](?:自己|单独)住一间房?${ZH_UNASKED}`],
    notSharing,
  ),
  ...rules(
    [
      `(?:不(?:需?要|用|想)?[加补交付含]?|别加|去掉|取消|退掉)${ZH_SUPPLEMENT}了?${ZH_UNASKED}`,
      `把?${ZH_SUPPLEMENT}(?:不要|不用|不加|去掉|取消)了?${ZH_UNASKED}`,
      `(?<!不)(?:可以|愿意|接受|还是|改成)${ZH_SHARE}${ZH_UNASKED}`,
      `(?<![不想要意受])${ZH_SHARE}(?:就行|就好|也行|也可以|吧)${ZH_UNASKED}`,
    ],
    sharing,
  ),
];

const EN_UNASKED = "(?<!\\b(?:how|what|is|does|do i|do we)\\b(?![^,;.!]*total)[^,;.!]*)";
const SUPPLEMENT = "single(?:[\\s-](?:room|occupancy|person))? supplements?";
const EN_ALL = "(?<all>both|each|all)";
const SHARE = "shar(?:e|ing)(?: a room| rooms| with (?:anyone|a stranger|strangers|someone))";

export const ENGLISH_SINGLES: Rule[] = [
  ...rules(
    [
      `${EN_UNASKED}(?:${EN_ALL} )?(?:with|add(?:ing)?|plus|and|includ(?:e|ing)|pay(?:ing)?|take|want|need) (?:(?:the|an?|(?<count>\\d\\d?|${EN_SMALL})) )?${SUPPLEMENT}`,
      `${EN_UNASKED}(?:with|add(?:ing)?|plus) (?:the |a )?${SUPPLEMENT} (?:for )?${EN_ALL}(?: of us)?`,
      `${EN_UNASKED}(?<count>\\d\\d?|${EN_SMALL}) ${SUPPLEMENT}`,
      `${EN_UNASKED}(?:(?:with|want|need|in) )?(?:my own room|a room (?:to myself|of my own))`,
    ],
    taking,
  ),
  ...rules(
    [
      `${EN_UNASKED}(?:(?:don'?t|do not) want to|rather not|not|won'?t|no) (?:${SHARE}|shar(?:e|ing)(?= ?(?:[,;.!]|$)))`,
    ],
    notSharing,
  ),
  ...rules(
    [
      `${EN_UNASKED}(?:no|without|drop|remove|skip|cancel|take off|(?:don'?t|do not) (?:want|need)) (?:the |a )?${SUPPLEMENT}`,
      `${EN_UNASKED}(?:happy to|i'?ll|i can|i will|(?:don'?t|do not) mind) ${SHARE}`,
    ],
    sharing,
  ),
];
