// Sayings: set phrases about a trip, whose words would by themselves ask for a search, such as "I've got my flights".
import type { Args } from "@/lib/conversation/coordinator/args";
import { anyOf, findsAny } from "@/lib/conversation/language/patterns";
import { overlaps, type Stretch } from "@/lib/conversation/language/span";
import { fromMajor } from "@/lib/platform/money";
import { normalise } from "@/lib/platform/text/normalise";
import type { Message } from "../../terms/terms";

export interface Saying extends Stretch {
  /** The arguments that the phrase sets. An undefined value clears one. */
  args: Args;
  /** The phrase's words also say something else, as 两位老人 also counts two people. */
  isAside?: boolean;
  /** The phrase can only be about the trip that was shown. */
  isFirm?: boolean;
  /** No argument can hold the wish, so its words are left for the reply to report. */
  isUnread?: boolean;
}

type Read = (match: RegExpExecArray, message: Message) => Saying["args"] | undefined;

const either = (words: string): string => anyOf(...words.trim().split(/\s*[,\n]\s*/));

const BED = /酒店|住|宾馆|民宿|房|hotel|accommodation|lodging|stay|room|airbnb|sleep/;
const RIDE = /票|交通|航班|[去回返]程|往返|开车|flight|train|ticket|transport|travel|way|driv/;
const BACK = /[回返]程|回来|回去|return|back|home/;
const OUT = /去程|去的|outbound|there|\bout\b/;

const ZH_THING = `(?:(?:往返|来回|去程|[回返]程|回来|回去|去)的?)?${either("机票, 火车票, 高铁票, 车票, 航班, 大?交通, 酒店, 住宿, 住的地方, 住处, 民宿, 宾馆, 去程, [回返]程, 往返")}`;
const ZH_THINGS = `${ZH_THING}(?:[和跟与、,]?${ZH_THING})?`;
const EN_THING = `(?:(?:my|our|the|an?|any) )?(?:own )?(?:return |outbound |round[- ]trip )?${either(`(?:plane |train |air )?tickets, flights?, trains?, transport(?:ation)?
  hotels?(?: room)?, accommodations?, lodging, place to stay, somewhere to stay, airbnb, way`)}(?: there and back| there| back| home| out)?`;
const EN_THINGS = `${EN_THING}(?:,? (?:and|or|&) ${EN_THING})?`;
const WE = "(?:\\b(?:i|we)(?:['’](?:ve|ll|m|re)| have| will| am| are| can)? )";
/** The end of a clause, so that 住宿不用太好 is not read as 住宿不用. */
const ENDS = "吧?(?![\\u4e00-\\u9fff])";
const DONE = "(?:booked|sorted|covered|arranged|taken care of)";

const OWN = findsAny(
  `${ZH_THINGS}(?:我们?|都|已经|已|也|早就)*(?:[买订定](?:好|过|完)了?|[买订定]了|有了|搞定了?|自理|自己(?:来|[订定买]|解决|安排|搞定)|(?:不用(?:你们?)?(?:[订定管]|安排)?|不需要)了?${ENDS})`,
  `(?:已经|已|自己|我们?)(?:[买订定](?:好了?|了|过了?)|有了?)${ZH_THINGS}了?`,
  `(?:不用|不需要|无需|不必)(?:帮我)?(?:[订定买]|安排)?${ZH_THINGS}了?${ENDS}`,
  `(?:不要|不含|不住|不订|去掉)(?:酒店|住宿|大?交通)了?${ENDS}`,
  "住在?(?:(?:朋友|亲戚|同学|父母|爸妈|自己|我)家里?|家里)(?!附近|旁)|我们?有地方住|自己开车(?:过?去|往返)?",
  `${WE}?(?:already )(?:have got|have|got|booked|bought) ${EN_THINGS}(?: ${DONE})?`,
  `${WE}(?:have got|have|got|booked|bought) ${EN_THINGS}(?: ${DONE})?(?: already)?(?! budget)\\b`,
  `\\b${EN_THINGS} (?:(?:is|are) )?(?:already |all )?${DONE}(?: already)?`,
  `${WE}?(?:arrange|book|sort out|sort|handle|make|find) (?:(?=(?:my|our) own)${EN_THINGS}|${EN_THINGS} (?:myself|ourselves))`,
  `${WE}?(?:don['’]?t|do not|won['’]t) need ${EN_THINGS}\\b|\\bno need for ${EN_THINGS}\\b`,
  "\\b(?:no|without(?: a| the)?|skip the|drop the|remove the) (?:hotels?|accommodation|transport)(?: needed)?(?= ?(?:[,.;!]|$|please|and\\b))",
  `${WE}?(?:be )?stay(?:ing)? (?:with (?:my |our |a )?(?:friends?|family|relatives|parents|sister|brother|cousin|aunt|uncle)|at home)`,
  `${WE}(?:be )?staying at [^,.;!?]{2,40}?(?= ?(?:[,.;!?]|$| (?:and|in|for|from)\\b))`,
  `${WE}(?:be )?driv(?:e|ing)(?: there| ourselves| myself)?(?: and back)?`,
);

const readOwn: Read = ([words]) => {
  const ride = words.replace(/(?:place|somewhere) to stay|already|sort out|staying (?:with|at).*/g, "");
  const isBoth = /往返|来回|and back|round|driv|开车|return (?:flights|tickets)/.test(ride);
  const way = isBoth || BACK.test(ride) === OUT.test(ride) ? "both_ways" : BACK.test(ride) ? "way_home" : "way_there";
  const isEvery = way === "both_ways" && /(?<!往返|来回)交通|transport|driv|开车/.test(ride);
  return {
    ...(BED.test(words) && { ownHotels: "every_night" }),
    ...(RIDE.test(ride) && { ownJourneys: isEvery ? "every_leg" : way }),
  };
};

const AFTER_ALL = findsAny(
  "(?:还是)?(?:加上|帮我加上?|也要|还是要|还是帮我[订定])(?:酒店|住宿|大?交通|往返交通|机票|车票)吧?",
  "\\b(?:add|include|put back|(?:i|we) do need) (?:a |the |my |our )?(?:hotels?|transport|flights|trains|journeys)(?: after all| back| too)?(?= ?(?:[,.;!]|$|please))",
);

const COUNT = "(?:\\d\\d?|[一两二三四五]|\\b(?:one|two|three|four|five|an?))";
const ROOM = either(`(?:${COUNT}[间个])?(?:(?:大床|双床|单床)[房间]?|标准?间|(?:家庭|亲子|三人)[房间]|套[房间])
  (?:${COUNT} )?\\b(?:(?:double|twin|king|queen|family|triple|single[- ]bed)(?:[- ](?:sized?|bed(?:ded)?))* (?:rooms?|beds?)|suites?)\\b
  (?:an? )?room with (?:a single bed|one bed|two beds|twin beds)
  ${COUNT} (?:double|twin|triple)s?(?= ?(?:[.;!]|\\x2c|$|and\\b|please|instead))`);
const ROOMS = new RegExp(
  `(?:房型|房间)?(?:[换改]成|[换改]为|住|要)?(${ROOM}(?:(?: ?[和加、,+] ?| and | plus | or |或者?)?${ROOM})*)(?:都行|都可以)?`,
  "g",
);

const readRooms: Read = ({ index, 0: words, 1: rooms = "" }, { text }) => {
  const start = index + words.indexOf(rooms);
  return { roomType: /或| or /.test(rooms) ? undefined : text.slice(start, start + rooms.length) };
};

const ZH_HOTEL = "(?:酒店|宾馆|饭店|客栈|民宿|小院|旅舍|山庄|公寓)";
const UNTIL = "(?= ?(?:[,.;!?。]|$| (?:instead|please|in|for|and|on|from|with)\\b))";
const NAMED_HOTEL = findsAny(
  `(?:酒店|住宿)(?:就|想)?(?:[换改](?:成|为|到)|指定|选|要|[订定]|住)在?([^\\s,.;!?。]{2,14}?)吧?(?=[,.;!?。\\s]|$)`,
  `(?:入住|[改换]住|住(?!宿)|[换改](?:成|为|到))在?([^\\s,.;!?。住]{2,12}?${ZH_HOTEL})`,
  "\\bstay (?:at|in) (?:one of )(?:these|the following) hotels:? ([^.;\\n]+)",
  `\\b(?:stay at|put (?:us|me) (?:up )?(?:at|in)|(?:change|switch|swap) (?:the |our |my )?hotel (?:to|for)) (?:the )?([a-z][a-z'’&\\- ]{2,50}?(?: ?\\([^)]*\\))?)${UNTIL}(?! for (?:no |at |\\d+ ?(?:min|hour)))`,
  "\\b(?:switch to|change to|move to|use|stay in|prefer|want|make it) the ((?:[a-z'’&-]+ ){1,3}(?:hotel|inn|resort|grand|hostel|courtyard|lodge))\\b",
);
/** Words that describe a hotel, and so do not name one. */
const DESCRIBES =
  /[的个家些点星晚间有带含]|[路街区站边里内下上]$|便宜|[好贵]|附近|经济|豪华|舒适|高档|干净|安静|市中心|[特亲][色子]|其他|别|^(?:快捷|连锁|度假|精品|商务|温泉|海景|青年)?(?:酒店|宾馆|民宿|客栈|旅舍)$|\d|\b(?:an?|one|some\w*|any|another|other|same|different|cheap\w*|better|best|nice\w*|first|second|third|last|star|least|most|home|near\w*|luxury|budget|that|this|airport)\b|^hotels?$/;

const readHotel: Read = (match, { text }) => {
  const name = match.slice(1).find(Boolean) ?? "";
  const start = match.index + match[0].lastIndexOf(name);
  const names = text.slice(start, start + name.length).split(/\s*(?:, or |,| or )\s*/);
  return DESCRIBES.test(name) && names.length === 1 ? undefined : { hotelName: names.join(" / ").slice(0, 100) };
};

const ONE_WAY = findsAny(
  "单程(?!.{0,3}(?:不超|最多|\\d|[一两三四五六七八]))|只要去程|(?:不用|不要|不需要|不含|没有|去掉)(?:安排)?[回返]程了?|不用?(?:回来|回去|返回)了?(?![\\u4e00-\\u9fff])|不回[\\u4e00-\\u9fff]{2,4}(?<!酒店|宾馆)了",
  `\\bone[- ]way\\b(?! (?:or|under|below|is|should|at most))|\\b(?:no|without a|without the|drop the|skip the) (?:return|way back)(?: (?:trip|journey|leg|flight|train))?(?: needed)?`,
  `${WE}?(?:not|won['’]t be) (?:coming|going|flying) (?:back|home)|${WE}?(?:not returning|(?:don['’]?t|do not) need (?:a return|to (?:come back|return)))`,
);
const WAY_BACK = findsAny(
  "(?:加上|还是要|也要)[回返]程|[改换]成往返",
  "\\b(?:add (?:a|the) (?:return|way back)|make it a round[- ]trip)\\b",
);

const THERE = findsAny(
  "(?:我们?)?人?(?:已经|已)?就?在(?:当地|本地|那[里儿边]?)了(?![\\u4e00-\\u9fff])|我是本地人",
  `${WE}(?:be )?(?:already t?here|t?here already)`,
);

const FRAIL = findsAny(
  "老人家?|老年人|长辈|爷爷|奶奶|外公|外婆|姥姥|姥爷|孕妇|怀孕了?|轮椅|(?:年纪|岁数)(?:比较|很|都)?大了?|年迈|体弱|(?:腿脚|行动|身体)(?:不[太大]?(?:好|方便|便|利索))|走不[动了]太?[多远]?路?|(?<!\\d)(?:[7-9]\\d|6[5-9]|[七八九]十[一二三四五六七八九]?)多?岁",
  "\\b(?:elderly|frail|seniors?|grand(?:ma|pa|mother|father|parents)|pregnant|(?:(?:in|uses?) a )?wheelchair|(?:limited|reduced) mobility|can(?:not|['’]?t) walk (?:far|much)|bad (?:knees?|hip|back)|in (?:his|her|their|our|my) (?:70s|80s|seventies|eighties)|(?:[7-9]\\d|6[5-9])[- ]years?[- ]old)\\b",
);

const MEANS = "(?:坐|乘|by )?(?:飞机|高铁|火车|动车|planes?|flights?|flying|trains?)";
const ANY_MEANS = findsAny(
  `(?=[^,.;]*飞机)${MEANS}(?:[和或跟、/]者?${MEANS})+(?:都(?:可以|行|可)|均可|皆可)`,
  "\\b(?:either |by )(?:train or (?:by )?(?:plane|flight|air)|(?:plane|flight|air) or (?:by )?train)\\b",
);
const NO_HOSTEL = findsAny(
  "(?:不想?|别|不要)住?(?:青旅|青年旅[舍社])了?",
  "\\b(?:no|not an?|not in an?|avoid) hostels?\\b",
);

const A_HOSTEL = findsAny(
  "(?:住|[换改]成|[换改]住)个?(?:青旅|青年旅[舍社])",
  "\\b(?:stay(?:ing)? (?:in|at)|switch to|use|go with|put us in|put me in) (?:an?|the) hostel\\b|\\b(?:a )?hostels? (?:is|are) (?:fine|ok)\\b",
);
const NO_EARLY_START = findsAny(
  "不想?(?:起太?早|早起)|起不了太?早",
  "\\b(?:(?:s?he|we|i)['’]\\w+ )?(?:no|not (?:great|good) with|hates?) early (?:starts?|mornings?)",
);
const MID_RANGE = findsAny(
  "中档的?(?:酒店)?|中等的?酒店",
  "\\bmid[- ]?(?:range|priced)(?: hotel)?|\\b(?:decent|proper) hotel",
);
const NICE = findsAny(
  "\\bsomewhere (?:nice|special|romantic) to stay|\\ba (?:really )?(?:nice|good) hotel\\b(?! (?:near|in|with))",
);
/** A hotel's name that is known by its capitals: "the Waysheaf Inn", "that Hilton one". */
const TITLED = /\b(?:the|that) ((?:[a-z'’]+ ){1,2})(inn|hotel|resort|lodge|one)\b(?: (?:was|is) fine)?/g;

const readTitled: Read = ({ index, 0: words, 1: name = "" }, { text, tokens }) => {
  const start = index + words.indexOf(name, 3);
  const own = tokens.filter((token) => start <= token.start && token.start < start + name.length);
  const isName = own.every(
    (token) => /^\p{Lu}/u.test(token.said) && !token.value && token.senses.length + token.places.length === 0,
  );
  return isName ? { hotelName: text.slice(start, start + name.length - 1) } : undefined;
};

/** The patterns with their readers. Where two matches overlap, the earlier in this list is taken. */
const SAYINGS: [RegExp, Read][] = [
  [ONE_WAY, () => ({ end: "one_way", backTo: undefined })],
  [WAY_BACK, () => ({ end: undefined })],
  [THERE, () => ({ start: "already_there" })],
  [ANY_MEANS, () => ({ mode: undefined, backMode: undefined })],
  [NO_HOSTEL, ([words]) => ({ exclude: words.includes("hostel") ? "hostel" : "青年旅舍" })],
  [OWN, readOwn],
  [
    /(?<!other |different |[ew]r |ing )\b(?:train|flight|fly) home\b(?! (?:from|to|on|in|at))/g,
    ([words]) => ({ backMode: words.startsWith("train") ? "train" : "flight" }),
  ],
  [ROOMS, readRooms],
  [A_HOSTEL, ([words]) => ({ hotelName: words.includes("hostel") ? "hostel" : "青年旅舍" })],
  [NAMED_HOTEL, readHotel],
  [TITLED, readTitled],
  [NO_EARLY_START, () => ({ departAfter: "08:00" })],
  [MID_RANGE, () => ({ stars: 3 })],
  [NICE, () => ({ stars: 4 })],
  [findsAny("不限房型|房型不限|什么房型都行", "\\bany (?:type of room|room type)\\b"), () => ({ roomType: undefined })],
];
const REFUSED = /(?:不|别|\bnot|n['’]t|\bno|\bavoid)(?:想|要|用| want to| wish to| want| like to)? ?$/;

const PARTS = {
  hotelBudget: "酒店|住宿|宾馆|房费|hotels?|accommodations?|lodging",
  transportBudget:
    "(?<!市内|当地|城内)(?:往返|来回|城际|大)?(?:交通|路费|机票|火车票|车票)|(?<!intra-?city |local )(?:inter-?city )?(?:transport(?:ation)?|flights|trains|airfare|fares)",
  sightsBudget:
    "景点门票|门票|景点|游览|sightseeing|sights|attractions?(?: tickets)?|activities|entry fees|admissions?",
};
const ZH_LIMIT =
  "(?:的|上|方面|费用?|总共|一共|总|合计|加起来|预算|花费|花|最多|不要?超过|别超过|控制在|只有|大概|改成|改为|降到|加到|提高到|为|是|在|[: ])*";
const EN_LIMIT =
  "(?: (?:total|budget|costs?|spend(?:ing)?|is|of|to|at|should|must|be|not|no|more|than|exceed|under|below|within|up|most|max|in all)|:)* ?";
const EN_LEAD =
  "(?:(?:(?:the|a|our|my) )?(?:total )?(?:budget|costs?|spend(?:ing)?) (?:for|on|of) |keep |spend )?(?:the )?";
const IN_ALL = /预算|总|一共|合计|加起来|费|budget|total|spend|in all|altogether|(?:for|on) /;

/**
 * Reads a budget for one part of the trip. A sum beside a hotel is for a night, unless something says that it is the
 * total.
 */
function partBudgets({ tokens }: Message, plain: string): Saying[] {
  return tokens.flatMap(({ start, end, value }) => {
    const sum = value?.type === "price" && !value.per ? (value.about ?? value.max) : undefined;
    const money = sum ?? (value?.type === "number" && value.count >= 50 ? fromMajor(value.count) : undefined);
    if (!money) return [];
    const figure = start + Math.max(0, plain.slice(start, end).search(/[\d¥$€£一两二三四五六七八九]/));
    return Object.entries(PARTS).flatMap(([name, nouns]): Saying[] => {
      const before = new RegExp(`${EN_LEAD}(?:${nouns})(?:${ZH_LIMIT}|${EN_LIMIT})$`).exec(
        plain.slice(Math.max(0, figure - 80), figure),
      );
      const after = new RegExp(
        `^(?:(?: in total| total)? (?:for|on) (?:the )?(?:${nouns})(?: in total| in all| altogether)?|的?(?:${nouns})预算)`,
      ).exec(plain.slice(end));
      const span = {
        start: Math.min(start, figure - (before?.[0].length ?? 0)),
        end: end + (before ? 0 : (after?.[0].length ?? 0)),
      };
      const words = plain.slice(span.start, span.end);
      const isNightly =
        /^ ?(?:[每一]晚|\/晚|(?:a|per) night)/.test(plain.slice(span.end)) ||
        /每[晚天]$/.test(plain.slice(0, span.start));
      const [inAll = ""] =
        /^ (?:in total|in all|total|altogether|for the whole stay)/.exec(plain.slice(span.end)) ?? [];
      const isForAll = name !== "hotelBudget" || ((inAll || IN_ALL.test(words)) && !isNightly);
      return (before ?? after) && isForAll
        ? [{ start: span.start, end: span.end + inAll.length, args: { [name]: money } }]
        : [];
    });
  });
}

/** Drops overlapping sayings, keeping the earlier in the list. */
export function apart(all: Saying[]): Saying[] {
  const overlap = (a: Saying, b: Saying): boolean => !a.isAside && !b.isAside && overlaps(a, b);
  const kept: Saying[] = [];
  for (const one of all) if (!kept.some((other) => overlap(one, other))) kept.push(one);
  return kept;
}

/**
 * Finds the sayings in a message. With `isOpen`, a trip has been shown, so a part that was left out can be asked for
 * again.
 */
export function sayingsIn(message: Message, isOpen: boolean): Saying[] {
  const plain = normalise(message.text);
  const afterAll: Read = ([words]) => (BED.test(words) ? { ownHotels: undefined } : { ownJourneys: undefined });
  const table: typeof SAYINGS = isOpen ? [...SAYINGS, [AFTER_ALL, afterAll]] : SAYINGS;
  const found = table.flatMap(([pattern, read]) =>
    [...plain.matchAll(pattern)].flatMap((match): Saying[] => {
      const args = !REFUSED.test(plain.slice(Math.max(0, match.index - 20), match.index)) && read(match, message);
      return args ? [{ start: match.index, end: match.index + match[0].length, args }] : [];
    }),
  );
  const all = [...partBudgets(message, plain), ...found];
  const isAlong = ({ index }: RegExpExecArray): boolean =>
    !/(?:不带|没有|\bno|\bwithout(?: the| my)?) ?$/.test(plain.slice(0, index));
  const frail = [...plain.matchAll(FRAIL)].filter(isAlong).map(
    ({ index, 0: words }): Saying => ({
      start: index,
      end: index + words.length,
      args: { care: "frail" },
      isAside: true,
    }),
  );
  return [...apart(all), ...frail];
}
