// Taking a tour's single supplement, or doing without it. A question about it is neither.
import { EN_SMALL, toNumber, ZH_SMALL } from "../numerals";
import { type Reader, type Rule, rules } from "../patterns";
import { RELATIVE, ZH_ADULT, ZH_PAIR } from "./mentions";

const taking: Reader = ({ count, all }) => ({ type: "party", count: 0, singles: all ? "all" : toNumber(count) });
const notSharing: Reader = ({ all }) => ({ type: "party", count: 0, singles: all ? "all" : "unshared" });
const sharing: Reader = () => ({ type: "party", count: 0, singles: 0 });

/** Rules out a question about the supplement. A question about the total may follow in the same sentence. */
const ZH_UNASKED = "(?!(?![^,;.!。]*(?:一共|总共|总价)|(?:可以|行|好)[吗么])[^,;.!。]*(?:多少|怎么|什么|吗|么|呢|\\?))";
const ZH_SUPPLEMENT = "(?:单人?房差价?|单间差价?|单人间差价?|房差)";
const ZH_ALL = "(?<all>都|每个?人都?|各)";
const ZH_TAKE = "(?:[再还也]?(?:需?要加?|加上?|补上?|[含带算]上?|交|付))";
const ZH_SHARE = "(?:[和跟与](?:别人|其他人|陌生人|人))?拼[房住]";

const ZH_ALONE = "(?:单独?住|(?:自己|独自)住(?=一[间个]|[吧了,;.!。]|$)|(?:单独|自己)(?=一间))(?:一个?(?:间房?|房间))?";
const ZH_WANTS = "(?:需?要|想要?|得|是)?";
/** Words for a pair, who share the room that they want to themselves. */
const ZH_TOGETHER = `(?:${ZH_PAIR}|[爸父](?=[妈母])|[俩们]|们(?=两)|们两个?人?)${ZH_WANTS}`;
const ZH_SOME = `(?<!第)(?:其中)?有?(?<count>\\d\\d?|${ZH_SMALL}|两)(?:[个位名]人?|人)(?:${ZH_ADULT})?`;

export const CHINESE_SINGLES: Rule[] = [
  ...rules(
    [
      `(?<![不没别][想要用]?|可以|能|${ZH_TOGETHER})(?:${ZH_SOME}|${ZH_ALL}|我?${ZH_ADULT})?${ZH_WANTS}${ZH_ALONE}${ZH_UNASKED}`,
      `(?:其中有?|有)(?<count>\\d|${ZH_SMALL}|两)(?:[个位名]人?|人)${ZH_WANTS}(?:住?单人?间|(?<=[一1].{1,3})住一间房?)${ZH_UNASKED}`,
      `(?:(?<=[我他她])|我?${ZH_ADULT})${ZH_WANTS}一个人住一间房?${ZH_UNASKED}`,
      `(?<count>\\d|${ZH_SMALL}|两)[个位名]${ZH_ADULT}${ZH_WANTS}(?:每个?人各?|各|一人)[住要]?一间房?${ZH_UNASKED}`,
      `(?<all>每个?人|一个?人)各?[住要]?一间房?${ZH_UNASKED}`,
      `(?<![不没别])${ZH_ALL}?${ZH_TAKE}(?:(?<count>\\d\\d?|${ZH_SMALL}|两)?[个份])?${ZH_SUPPLEMENT}${ZH_UNASKED}`,
      `(?<count>\\d\\d?|${ZH_SMALL}|两)[个份]${ZH_SUPPLEMENT}${ZH_UNASKED}`,
      `把?${ZH_SUPPLEMENT}${ZH_ALL}?也?(?:加上|补上|算上|要了?(?![加补交付多几]))${ZH_UNASKED}`,
    ],
    taking,
  ),
  ...rules([`(?<!拼)${ZH_ALL}?不(?:想|要|愿意?|接受)?${ZH_SHARE}${ZH_UNASKED}`], notSharing),
  ...rules(
    [
      `(?:不(?:需?要|用|想)?[加补交付含]?|别加|去掉|取消|退掉)${ZH_SUPPLEMENT}了?${ZH_UNASKED}`,
      `把?${ZH_SUPPLEMENT}(?:不要|不用|不加|去掉|取消)了?${ZH_UNASKED}`,
      `不(?:需?要|用|想)?单独?住了?${ZH_UNASKED}`,
      `(?<!不)(?:可以|愿意|接受|还是|改成)${ZH_SHARE}${ZH_UNASKED}`,
      `(?<![不想要意受])${ZH_SHARE}(?:就行|就好|也行|也可以|吧)${ZH_UNASKED}`,
    ],
    sharing,
  ),
];

const EN_UNASKED = "(?<!\\b(?:how|what|is|does|do i|do we)\\b(?![^,;.!]*total)[^,;.!]*)";
const SUPPLEMENT = "single(?:[\\s-](?:room|occupancy|person))? supplements?";
const EN_ALL = "(?<all>both|each|all)";
const EN_SOME = `(?<!(?:first|second|third|last|that|this|the) )(?<count>\\d\\d?|${EN_SMALL})(?: (?:of (?:us|them)|person|people|adults?))?`;
const EN_WANTS = "(?:with|in|(?:wants?|needs?|would like)(?: to)?|will(?: have)?|is|are)";
const EN_OWN = "(?:my|his|her|their|(?<=\\b(?:each|both) \\w{1,5} )our) own";
const EN_ALONE = `(?:${EN_OWN} rooms?|a room (?:to (?:my|him|her|them)sel(?:f|ves)|of ${EN_OWN})|(?:sleep|room)(?:s|ing)? alone)`;
const SHARE = "shar(?:e|ing)(?: a room| rooms| with (?:anyone|a stranger|strangers|someone))";

export const ENGLISH_SINGLES: Rule[] = [
  ...rules(
    [
      `${EN_UNASKED}(?:${EN_ALL} )?(?:with|add(?:ing)?|plus|and|includ(?:e|ing)|pay(?:ing)?|take|want|need) (?:(?:the|an?|(?<count>\\d\\d?|${EN_SMALL})) )?${SUPPLEMENT}`,
      `${EN_UNASKED}(?:with|add(?:ing)?|plus) (?:the |a )?${SUPPLEMENT} (?:for )?${EN_ALL}(?: of us)?`,
      `${EN_UNASKED}(?<count>\\d\\d?|${EN_SMALL}) ${SUPPLEMENT}`,
      `${EN_UNASKED}(?<!(?:n't|not|no) (?:want|need)? )(?:${EN_SOME} |${EN_ALL} |my ${RELATIVE} )?(?:${EN_WANTS} )?${EN_ALONE}`,
      `${EN_UNASKED}(?:${EN_SOME}|my ${RELATIVE}) (?:${EN_WANTS} )?a single(?: room)?`,
      `${EN_UNASKED}(?:a|one|1) room (?<all>each|per person)`,
      `${EN_UNASKED}(?<=\\b(?:want|need|like|in|with) )(?<all>our own|separate) rooms`,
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
