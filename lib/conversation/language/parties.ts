import { EN_COUNT, toNumber, ZH_COUNT } from "./numerals";
import { END, exactly, type Joiner, type Reader, type Rule, rules, vocabulary } from "./patterns";
import type { PartyValue, Value } from "./span";

export interface Party {
  /** Everyone, with the children. */
  count: number;
  /** An age, or null, for each child. */
  children?: (number | null)[];
}

/** The party after a message, given its values in order and the party so far. Nothing if it does not speak of one. */
export function partyOf(said: Value[], before?: Party): Party | undefined {
  const values = said.filter((value) => value.type === "party");
  if (values.length === 0) return undefined;
  const stated = values.filter(({ change }) => !change);
  // In "one more, so 4 of us" the total already holds the change.
  const changes = values.at(-1)?.total && !values.at(-1)?.change ? [] : values.filter(({ change }) => change);
  const { count, children = [] } = withAges(
    changes.reduce(changed, restated(stated, before)),
    values.flatMap(({ ages = [] }) => ages),
  );
  return children.length > 0 ? { count, children } : { count };
}

function restated(values: PartyValue[], before: Party = { count: 1 }): Party {
  const last = <Key extends keyof PartyValue>(key: Key) => values.findLast((value) => value[key] !== undefined)?.[key];
  const [total, companions, children] = [last("total"), last("companions"), last("children")];
  const adults = last("adults") ?? (companions ? 1 + companions : undefined);
  const known = before.children ?? [];
  if (total && !children) return { count: total, children: total === before.count ? known : [] };
  if (!children) {
    const kept = companions ? [] : known;
    return adults ? { count: adults + kept.length, children: kept } : before;
  }
  const least = (adults ?? 1) + children.length;
  if (total) return { count: Math.max(total, least), children };
  if (last("isAmong")) return { count: Math.max(before.count, least), children };
  return { count: (adults ?? before.count - known.length) + children.length, children };
}

function changed({ count, children = [] }: Party, { change, count: people, children: young = [] }: PartyValue): Party {
  if (change === 1) return { count: count + people, children: [...children, ...young] };
  const left = Math.max(1, count - people);
  const staying = [...children];
  for (const age of young) staying.splice(age === null ? -1 : staying.indexOf(age), 1);
  return { count: left, children: staying.slice(0, left - 1) };
}

/** Ages go to the children who have none. Ages beyond those tell of more children, who were counted as adults. */
function withAges({ count, children = [] }: Party, ages: number[]): Party {
  if (ages.length === 0) return { count, children };
  const isRetold = ages.length >= children.length;
  const rest = [...ages];
  const aged = isRetold ? ages : children.map((age) => age ?? rest.shift() ?? null);
  return { count: Math.max(count, aged.length + 1), children: aged };
}

const unaged = (count: number): null[] => Array(count).fill(null);
const readTotal: Reader = ({ count }) =>
  toNumber(count) > 0 ? { type: "party", count: toNumber(count), total: toNumber(count) } : undefined;
const readAdults: Reader = ({ count }) => ({ type: "party", count: toNumber(count), adults: toNumber(count) });
const readChildren: Reader = ({ count }) => ({
  type: "party",
  count: toNumber(count),
  children: unaged(toNumber(count)),
});

const COMPANIONS = vocabulary({
  "parents|爸爸妈妈|爸妈|父母": { count: 2, children: 0 },
  "wife|husband|partner|spouse|(?:girl|boy)?friend|colleague|mom|mum|mother|dad|father|sister|brother": {
    count: 1,
    children: 0,
  },
  "老婆|老公|妻子|丈夫|太太|爱人|对象|[男女]朋?友|朋友|同事|闺蜜|妈妈?|爸爸?": { count: 1, children: 0 },
  "son|daughter|kid|child|儿子|女儿|孩子": { count: 1, children: 1 },
});

/** The speaker and those whom they name. */
const readCompany: Reader = ({ companion, count }) => {
  const named = COMPANIONS.meaningOf(companion) ?? { count: 1, children: 0 };
  const others = count ? toNumber(count) : named.count;
  return {
    type: "party",
    count: 1 + others,
    adults: 1 + others - named.children * others,
    children: unaged(named.children * others),
  };
};

const ZH = `(?<count>${ZH_COUNT}) `;
const COMPANION = `(?<companion>${COMPANIONS.pattern})`;

export const CHINESE_PARTIES: Rule[] = [
  ...rules(
    [
      `(?:我们|咱们)?(?:一共|总共|一行|共)?${ZH}(?:[个名位口]?人(?![间房均民])|[位名](?:乘客|旅客|游客|客人)?(?![于置])|个(?:乘客|旅客|座位))`,
      `${ZH}张(?![床家掖])`,
      `一家${ZH}口人?`,
      `(?:我们|咱们|夫妻)${ZH}个(?![月小星礼晚])人?`,
      "(?:我们|咱们|[我咱他你]|夫妻)(?<count>[俩仨])人?|[就只]有?我(?:自己|一个人)|我自己一个人|独自一人",
      "(?<count>[俩仨])人",
    ],
    readTotal,
  ),
  ...rules([`${ZH}[个位名张]?(?:大人|成年?人|老人)`, `${ZH}[大老](?= (?:${ZH_COUNT}) [大小老])`], readAdults),
  ...rules([`${ZH}[个位名张]?(?:小孩子?|孩子|儿童|小朋友|宝宝|婴儿|娃)`, `(?<=[大老] )${ZH}小(?!时)`], readChildren),
  ...rules([`我[和跟与带]我?的?(?:${ZH}[个位])?${COMPANION}(?!们)`], readCompany),
];

const EN = `(?<count>${EN_COUNT}) `;
/** Words that may stand between a number and its tickets. They are left for others to read. */
const TICKET_KIND =
  "(?:one[\\s-]way|round[\\s-]?trip|return|train|rail|flight|plane|air|airline|bus|concert|event|premium|economy|business|first|second|class|flexible|value|vip|more|extra|cheap|sleeper|soft|hard)";
const ME = "(?:me|myself|i)";
const COMPANY = `(?:my |an? )?(?:${EN})?${COMPANION}(?:s|ren)?`;

export const ENGLISH_PARTIES: Rule[] = [
  ...rules(
    [
      `${EN}(?:people|persons?|ppl|pax|passengers?|travell?ers?|guests?|individuals?|of us)`,
      `${EN}(?:tickets?|seats?)`,
      `(?!one[\\s-]way)${EN}(?=(?:${TICKET_KIND}[\\s-]){1,4}(?:tickets?|seats?)\\b)`,
      `(?:an? |my |our )?(?:party|group|family) of ${EN}(?:people)?`,
      `(?<=\\b(?:for|we are|we're|there are|there will be) )(?<count>${EN_COUNT})(?=${END}| (?:from|to|on|in|at|for|and|please|with|going|leaving|departing|travell?ing|flying|today|tomorrow|tonight|next|this)\\b)(?! (?:to|and) \\d)`,
      "(?:just|only)(?: for)? (?:me|myself)|by myself|on my own|a single (?:ticket|seat|person|passenger)",
      "(?<count>both) of us",
    ],
    readTotal,
  ),
  ...rules([`(?:${EN}|an? )(?:adults?|grown-?ups?|seniors?)`], readAdults),
  ...rules([`(?:${EN}|an? )(?:child(?:ren)?|kids?|infants?|bab(?:y|ies)|toddlers?)`], readChildren),
  ...rules([`${ME} (?:and|with|plus) ${COMPANY}`, `${COMPANY} and ${ME}`], readCompany),
];

const PLUS = exactly("[,、]? (?:and|with|plus|[&+和加带跟与]|还有)?");

/** Adds up people of stated ages. A total beside them ("three people, one child") is not added. */
export const joinParties: Joiner = (left, gap, right) => {
  if (left.type !== "party" || right.type !== "party" || !PLUS.test(gap)) return undefined;
  if (left.total || right.total) return undefined;
  return {
    type: "party",
    count: left.count + right.count,
    adults: (left.adults ?? 0) + (right.adults ?? 0) || undefined,
    children: [...(left.children ?? []), ...(right.children ?? [])],
  };
};
