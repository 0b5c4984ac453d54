// The single mentions of people: "2 adults", "my wife", 5岁. `lists.ts` makes parties of them.
import { EN_COUNT, EN_SMALL, toNumber, ZH_COUNT, ZH_SMALL } from "../numerals";
import { ADULT_AGE } from "../parties";
import { anyOf, END, type Parts, type Reader, type Rule, rules, START } from "../patterns";
import type { PartyValue } from "../span";

const ZH_AGE = `(?:\\d\\d?|${ZH_SMALL}|两|半)(?: 周?岁[半多]?|个多?月大?)`;
const EN_YEARS = "(?:years?|yrs?)(?:[\\s-]olds?)?|y/?o";
const EN_NUMBER = `(?:\\d\\d?|${EN_SMALL})`;
const EN_AGE = `${EN_NUMBER}[\\s-]?(?:(?:years?|yrs?|months?)[\\s-]olds?|y/?o)`;
const AGE = new RegExp(`(\\d+|${EN_SMALL}\\b|${ZH_SMALL}|两|(?<!岁)半)([\\s-]?months?|个多?月)?`, "g");

/** The ages in some words, in whole years. */
function agesIn(words = ""): number[] {
  if (/^(?:under|[不未])/.test(words)) return [0];
  return [...words.matchAll(AGE)].map(([, number, months]) =>
    number === "半" ? 0 : Math.floor(toNumber(number) / (months ? 12 : 1)),
  );
}

const AROUND_AGES = anyOf(
  "[\\s,.;!、。~&-]|years?|yrs?|old|y/?o|aged?|ages|months?|and|just|only|turned|now|is|are|s?he'?s?|they(?:'re)?|the|my|our|kids?|child|son|daughter|boy|girl",
  "周?岁[半多]?|个多?月|[和跟与了啦的是大小他她们刚才满]|今年|分别|孩子|宝宝|儿子|女儿",
);
const WHICH_CHILD =
  /\b(?:(?:other|older|younger|eldest|oldest|youngest|little|big)(?: one)?|one(?= is|'s))(?:'s)?|另?一个(?!多?月)|老[大二]/g;
const BOTH_CHILDREN = /\b(?:both|twins)\b|(?:两个|俩)?都|双胞胎/g;
const ONLY_AGES = new RegExp(`^(?:\\d\\d?(?!\\d)|${EN_SMALL}|${ZH_SMALL}|两|${AROUND_AGES})+$`);

/** The ages in a message that holds nothing else, as an answer to "how old?" may. */
export function findAges(text: string): number[] | undefined {
  const bare = text.replace(WHICH_CHILD, " ").replace(BOTH_CHILDREN, " ");
  const ages = text.length <= 80 && ONLY_AGES.test(bare) ? agesIn(bare) : [];
  if (ages.length === 1 && text.search(BOTH_CHILDREN) >= 0) return [...ages, ...ages];
  return ages.length > 0 ? ages : undefined;
}

type Role = "total" | "adults" | "companions" | "children";

/** A reader of people in one role. `size` is how many one word stands for: "parents" are two. */
function people(role: Role, size = 1): Reader {
  return (parts) => {
    const count = toNumber(parts.count) * (parts.plural && !parts.count ? 2 : size);
    if (count === 0 && role !== "children") return undefined;
    const [age] = role === "children" ? agesIn(parts.age) : [];
    return {
      type: "party",
      count,
      [role]: count,
      ...(age !== undefined && { ages: Array(count).fill(age) }),
      ...circumstances(parts, role),
    };
  };
}

function circumstances({ count, own, more, fewer, among }: Parts, role: Role): Partial<PartyValue> {
  if (more || fewer) return { change: more ? 1 : -1 };
  if (among) return { isAmong: true };
  return role === "companions" || (role === "children" && (own || !count)) ? { isNamed: true } : {};
}

const readAges: Reader = ({ age, both }) => {
  const ages = agesIn(age);
  if (ages.every((years) => years >= ADULT_AGE)) return undefined;
  return { type: "party", count: ages.length, ages: both ? [...ages, ...ages] : ages };
};
const readOthersGrown: Reader = () => ({ type: "party", count: 0, isAmong: true });
const readNoChildren: Reader = () => ({ type: "party", count: 0, children: 0 });

const ZH = `(?<count>${ZH_COUNT}) `;
const WE = "(?:我们|咱们)?(?:一共|总共|一行|共)?";
/** Words that, after the word for a child, name its parent or grandparent: 孩子爸, 孩子奶奶也去. */
const ZH_ITS_ELDER = "[他她]?(?:[爸妈](?![妈爸])|(?:奶奶|爷爷|外[公婆]|姥[姥爷])(?=也))";
const ZH_CHILD = `(?:小?孩子|小孩[子儿]?|儿童|小朋友|宝宝|婴儿|幼儿|娃娃?|[男女]孩|小?儿子|小?女儿|闺女|外?孙[子女])(?!${ZH_ITS_ELDER})`;
export const ZH_PAIR = "(?:爸爸妈妈|爸妈|父母|公婆|岳父母|爷爷奶奶|外公外婆|姥姥姥爷|二老)";
export const ZH_ADULT = anyOf(
  `(?:孩子|娃)${ZH_ITS_ELDER}`,
  "老婆|老公|妻子|丈夫|太太|媳妇儿?|爱人|老伴儿?|对象|未婚[妻夫]|[男女]性?朋?友|好?朋友|同事|同学|室友|闺蜜|领导|老板",
  "老?妈妈?|老?爸爸?|[母父]亲(?!节)|婆婆|公公|岳[父母]|爷爷|奶奶|外[公婆]|姥[姥爷]|[表堂]?(?:姐姐?|妹妹?|哥哥?|弟弟?)|老人",
);
/** Whose, how many and how old: 我的两个5岁的. */
const ZH_WHOSE = `(?<own>(?:我们|[我他她])[的家]?)?(?:(?<count>${ZH_COUNT}|[俩仨]|(?<=[加带少多])(?=个))(?:[个位名]|(?![\\d岁一二三四五六七八九十])))?(?:(?<age>${ZH_AGE})的?)?`;
const ZH_OTHERS = "(?:另外|其[他余它]|剩下|别)的?";
const ZH_NO_OWNER = "(?!的(?![旅行话])|家)";
const ZH_LABEL = `数?量? [:x×*]? ${ZH}(?![\\d岁周个月号日点天晚元块折张大小])[人位名]?`;

export const CHINESE_PEOPLE: Rule[] = [
  ...rules(
    [
      `(?<!万|其中有?)${WE}(?:全家)?${ZH}(?:[个名位口]?人(?![间房均民]|单独?住|(?<=[一1]个?人)[要是得]?多少)|[位名](?:乘客|旅客|游客|客人)?(?![于置])|个(?:乘客|旅客|座位|[男女]生|大?学生|姑娘))`,
      `${ZH}张(?![床家掖])`,
      `(?<=[订留占报])${ZH}个(?:位[置子]|名额)`,
      `(?:我们?)?[一全]家${ZH}(?:口人?|个?人)`,
      `(?:我们|咱们)${ZH}个(?![月小星礼晚])人?`,
      "(?:我们|咱们|[我咱他你]|[母父][女子]|[姐兄][妹弟]|[哥姐娘爷]儿?)(?<count>[俩仨])人?",
      "[就只]有?我(?:自己|一个人)|我?自己一个人|独自(?:一个?人)?|(?<=[加少多])个人",
      "(?<count>[俩仨])人",
      `(?:出行|出游|入住|总)?人(?=数)${ZH_LABEL}`,
      `人数[是为] ${ZH}[个位]?人?`,
    ],
    people("total"),
  ),
  ...rules(
    [
      `${WE}${ZH}[个位名张]?(?:大人|成年?人|老人)`,
      `${ZH}[大老](?= (?:${ZH_COUNT}) [大小老])`,
      `(?<=[大小] )${ZH}老(?![板师家])`,
      `(?:大人|成人)${ZH_LABEL}`,
      "(?<=[加少多])个(?:大人|成人)",
      `(?:${ZH_OTHERS})?${ZH}[个位名]人?都?是(?:大人|成年?人)`,
    ],
    people("adults"),
  ),
  ...rules(
    [
      "(?:我们)?(?:(?:夫妻|夫妇|情侣)(?:俩人?|[两二2]个?人|两个)|[小老]两口|两口子)|我们是?(?:夫妻|夫妇|情侣)|夫妻(?=[带和加])",
      `${ZH}对(?:夫妻|夫妇|情侣)`,
    ],
    people("adults", 2),
  ),
  ...rules([`${ZH_WHOSE}${ZH_PAIR}${ZH_NO_OWNER}`], people("companions", 2)),
  ...rules([`${ZH_WHOSE}${ZH_ADULT}(?!们|圈)${ZH_NO_OWNER}`], people("companions")),
  ...rules(
    [
      `${ZH_WHOSE}${ZH_CHILD}(?<plural>们)?(?!节|乐园|票)${ZH_NO_OWNER}`,
      `${ZH}[个位名张]?${ZH_CHILD}`,
      `(?<=[大老] )${ZH}小(?!时)`,
      `(?:儿童|小孩)${ZH_LABEL}`,
      `(?<among>(?<![还另没只再])有)一?个(?:(?<age>${ZH_AGE})的?)?${ZH_CHILD}${ZH_NO_OWNER}`,
      `(?<among>其中有?|包[括含]|含|有(?=..是))${ZH}[个位名]?是?(?:(?<age>${ZH_AGE})的?)?${ZH_CHILD}`,
    ],
    people("children"),
  ),
  ...rules([`${ZH_OTHERS}人?[都全]?是(?:大人|成年?人)`], readOthersGrown),
  ...rules(["(?:都|全部?)是(?:大人|成年?人)|没有?(?:小孩|孩子|儿童)"], readNoChildren),
  ...rules(
    [
      `(?:另?一个|[大小]的|老[大二]|分别是?|(?<both>都是?))?(?<!\\d岁?[到至~-])(?<age>(?:\\d\\d?[和、,])?(?=.{1,4}岁)${ZH_AGE})(?!以[上下内]|[到至~-]\\d)了?`,
      `\\((?<age>${ZH_AGE}(?:[和、,]${ZH_AGE}){0,3})\\)`,
      "(?<age>(?:不[满到]|未满)[1一]周?岁)",
      `(?<=${ZH_CHILD}[才刚]? )(?<age>${ZH_AGE})`,
    ],
    readAges,
  ),
];

const EN = `(?<count>${EN_COUNT}) `;
/** Words that may stand between a number and its tickets. They are left for others to read. */
const TICKET_KIND =
  "(?:one[\\s-]way|round[\\s-]?trip|return|train|rail|flight|plane|air|airline|bus|concert|event|premium|economy|business|first|second|class|flexible|value|vip|more|extra|cheap|sleeper|soft|hard)";
const PERSON = "(?:people|persons?|ppl|pax|passengers?|travell?ers?|guests?|individuals?|students)";
const GROWN_UP = "(?:adults?|grown-?ups?|seniors?)";
const CHILD = "(?:(?:grand)?(?:child|kid|son|daughter)|kiddo|infant|baby|toddler|teen(?:ager)?|boy|girl|little one)";
const CHILDREN = `(?:babies|${CHILD}(?:s|ren)|twins)`;
export const RELATIVE = anyOf(
  "wife|husband|hubby|partner|spouse|fianc[eé]e?|(?:girl|boy)?friend|[gb]f|buddy|mate|colleague|co-?worker|boss",
  "(?:grand)?(?:mother|father)|mom|mum|dad|grand[mp]a|sister|brother|sibling|cousin|aunt|uncle",
);
const KIND = "(?:(?:young|little|small|darling|lovely|teenage|elderly|older|younger|best|good|close|old|baby) ){0,2}";
const OWN = "(?:my|our|his|her|their)";
const NO_OWNER = "(?!'s|(?<=s)'|-friendly| friendly)";
const GROUP_OF = "(?:an? |my |our )?(?:party|group|family) of ";
const DIFFERENCE = "(?:(?<more>more|extra|additional)|(?<fewer>less|fewer)) ";
const LABEL = "(?:number of |no\\. of )?";
const AGES = `(?<age>${EN_NUMBER}(?: months?| (?:${EN_YEARS}))?(?: (?:,|,? and|&) ${EN_NUMBER}(?: months?| (?:${EN_YEARS}))?){0,4})(?: old)?`;
const AGES_END = `(?=${END}| (?:\\)|(?:and|from|to|on|in|for|now|so|but)\\b))`;

/** The ways to count a noun: "2 adults", "one more adult", "one adult less", "another adult", "Adults: 2". */
const counted = (noun: string): string[] => [
  `(?:${GROUP_OF})?${EN}(?:${DIFFERENCE})?${noun}`,
  `${EN}${noun} (?:(?<more>more)|(?<fewer>less|fewer))(?! than)`,
  `(?<more>another|an (?:extra|additional)) (?:${EN})?${noun}`,
  `${LABEL}${noun} [:=] (?<count>\\d\\d?)`,
];

export const ENGLISH_PEOPLE: Rule[] = [
  ...rules(
    [
      ...counted(PERSON),
      `${EN}(?:of us|tickets?|seats?)`,
      `(?<=\\b(?:book|hold|reserve|take|need) (?:the |us )?)${EN}(?:spots?|spaces?|places?(?! to))`,
      `(?<=\\bso )(?<count>${EN_SMALL}|\\d) (?:in all|in total|altogether)${END}`,
      `(?!one[\\s-]way)${EN}(?=(?:${TICKET_KIND}[\\s-]){1,4}(?:tickets?|seats?)\\b)`,
      `${GROUP_OF}(?<count>${EN_COUNT})`,
      `(?:party|group) size (?:[:=]|is|of)? (?<count>${EN_COUNT})`,
      `(?<=\\b(?:for|we are|we're|we'll be|we will be|there are|there will be) )(?<count>${EN_COUNT})(?=${END}| (?:from|to|on|in|at|for|and|please|with|going|leaving|departing|travell?ing|flying|today|tomorrow|tonight|next|this|now|altogether)\\b)(?! (?:to|and) \\d\\d?\\b(?! (?:${CHILD}|${CHILDREN})))`,
      "(?:just|only)(?: for)? (?:me|myself)|by myself|on my own|a single (?:ticket|seat|person|passenger)",
      `(?<!\\b(?:to|in|from) )solo|(?<=^|\\b(?:travell?ing|travel|going|go|flying|fly|i'm|am|be) )alone`,
      "(?<count>both) of us",
      `(?<=\\b(?:for|we are|we're) )${EN}(?:friends|mates|colleagues)(?! and (?:me|i|myself)\\b)`,
      `(?<=\\b(?:add|remove|drop) )(?:a (?:person|passenger|travell?er|guest)|someone)`,
    ],
    people("total"),
  ),
  ...rules(
    [...counted(GROWN_UP), `an? ${GROWN_UP}`, `(?:the other )?${EN}(?:of us )?are ${GROWN_UP}`],
    people("adults"),
  ),
  ...rules([`(?:the (?:others|rest)(?: of us)? are|everyone else is)(?: all| an)? ${GROWN_UP}`], readOthersGrown),
  ...rules(
    [
      `an? (?:(?:married|young|retired|elderly) )?couple(?=${END}| (?:with|and|from|in|on|looking|going|travell?ing|planning)\\b)`,
      `${EN}couples`,
      "(?<=\\bwe(?:'re| are) )a family(?= with\\b)",
    ],
    people("adults", 2),
  ),
  ...rules([`(?:${OWN} |the )?${KIND}(?:(?:grand)?parents|folks|in-laws)${NO_OWNER}`], people("companions", 2)),
  ...rules(
    [
      `(?:${OWN} |an? |the )?(?:${EN_AGE} )?${KIND}${RELATIVE}(?:-in-law)?${NO_OWNER}`,
      `(?:${OWN} )?${EN}(?:of my |other )?${KIND}(?:${RELATIVE}s?|buddies)${NO_OWNER}`,
      `${EN}(?:others|other (?:${PERSON}|${GROWN_UP}))`,
    ],
    people("companions"),
  ),
  ...rules(
    [
      ...counted(`(?:${CHILDREN}|${CHILD})`),
      `(?:(?<own>${OWN}|the) )?(?:(?<count>${EN_COUNT}|an?)\\b )?(?:(?<age>${EN_AGE}) )?${KIND}(?:(?<plural>${CHILDREN})|${CHILD})${NO_OWNER}`,
      `(?<own>${OWN}) (?<age>${EN_AGE})`,
      `(?<count>${EN_COUNT})\\s(?<age>${EN_AGE})`,
      `(?<among>including|incl\\.?) (?<count>${EN_COUNT}|an?) (?:${CHILDREN}|${CHILD})`,
      `${EN}(?<among>(?:of (?:them|us|whom|which) )?(?:is an?|are)) (?:${CHILDREN}|${CHILD})`,
    ],
    people("children"),
  ),
  ...rules([`(?:all|only) ${GROWN_UP}|no (?:kids|children)`], readNoChildren),
  ...rules(
    [
      `(?:an? )?(?<!\\d (?:-|to) )(?<age>(?:${EN_NUMBER}(?:, | and | & )){0,3}${EN_AGE})`,
      `(?:aged?|ages(?: are|:)?|(?:they|who|s?he)(?: are|'re| is|'s)) (?<both>both )?${AGES}${AGES_END}`,
      `(?<=(?:${CHILDREN}|${CHILD}) )(?:(?:is|are) (?<both>both )?|[,:] |of (?=\\d\\d?(?:,| and| &) \\d)|(?=\\d\\d?(?:,| and| &) \\d))${AGES}${AGES_END}`,
      `(?<=(?:${CHILDREN}|${CHILD}) )\\((?:aged? |ages )?(?<both>both )?${AGES}\\)`,
      `(?<age>under (?:1|one))(?: years?(?: old)?)?${END}`,
      // A bare "18 months" is an age, since nobody travels for so long. "12 months" is not, since insurance is sold by
      // the year.
      `${START}(?!12)(?<age>(?:[7-9]|[1-3]\\d) months)${END}`,
    ],
    readAges,
  ),
];
