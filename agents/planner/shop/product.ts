// The product and the room that a message points at.
import { toNumber } from "@/lib/conversation/language/numerals";
import { toMajor } from "@/lib/platform/money";
import type { Good, GoodKind, Rate } from "@/lib/travel/goods";
import { cityOf, placeById, within } from "@/lib/travel/places";
import type { Place } from "@/lib/travel/places/place";
import { has, isDate, ranksOf } from "../terms/term";
import { type Clause, termsOfAll } from "./clauses";
import { seeks } from "./kind";
import { namedIn, roomsIn, visitedIn } from "./names";
import { roomCountIn } from "./party";
import type { SoFar } from "./so-far";

const THE_OTHER = /另外?[一那][个条间种]|\bthe other (?:\w+ )?(?:one|tour|trip|room)\b/;
/** Wordings that pick a product by where it goes, as opposed to asking whether the one in focus goes there. */
const PICKS =
  /[那哪]一?[个条]|想[去看玩]|喜欢|要去|的团|线路?|呢$|\b(?:which|one|place|love|into|about|want to (?:see|visit|go)|like to (?:see|visit|go))\b/;
const POINTS = /^那?(?:这个?团?|它)|\b(?:does|is|will) (?:it|this|that)\b/;
const REFUSES = /(?<![去爬上看住要])不(?:想|要|用)?[去爬上看住要]|别[给推]|\b(?:not|don'?t want|skip|without)\b/;
const OF_LENGTH = /[天日]游|天的|天能|天就|那[个条]|day (?:\w+ )?(?:one|tour|trip)|day only/;
const COMPARES =
  /区别|差别|不同|不一样|对比|比较|[跟和].{1,10}比|比.{2,6}(?:贵|便宜)|哪[个种]|分别|还是.{1,8}[好呢]|\b(?:differen\w+|compar\w+|better|than|which (?:is|one)|versus|vs)\b/;

export const isCalled = (good: Good, title?: string): boolean => Object.values(good.title).includes(title ?? "");

/** Whether the clause names a rate by its price: "the 260 one", 380那个. */
function isPricedIn(plain: string, { price }: Rate): boolean {
  const [, sum] = /(\d{3,})(?: one\b|[块元]?的?那[个间种]|[块元]?的$)/.exec(plain) ?? [];
  return Number(sum) === toMajor(price);
}

function byLength({ plain, terms }: Clause, tours: Good[]): Good[] {
  const lengths = tours.map(({ days = 0 }) => days);
  const said = terms.flatMap(({ value }) =>
    value?.type === "duration" && value.unit === "day" && OF_LENGTH.test(plain) ? value.count : [],
  );
  if (/\bday trips?\b/.test(plain) && said.length === 0) said.push(1);
  if (/最长|长的那|\bthe longe(?:st|r)\b/.test(plain)) said.push(Math.max(...lengths));
  if (/最短|短的那|\bthe shorte(?:st|r)\b/.test(plain)) said.push(Math.min(...lengths));
  return tours.filter(({ days = 0 }) => said.includes(days));
}

function goodsOf(clause: Clause, kind: GoodKind, goods: Good[], { offer, rows }: SoFar): Good[] {
  const { plain, terms } = clause;
  const isInFocus = (good: Good): boolean => isCalled(good, offer?.title);
  const ranks = terms.some(isDate) ? [] : terms.filter((term) => has(term, "row")).flatMap(ranksOf);
  const numbered = ranks.flatMap((rank) => rows.at(rank > 0 ? rank - 1 : rank) ?? []);
  if (numbered.length > 0) return goods.filter((good) => numbered.some(({ title }) => isCalled(good, title)));
  if (THE_OTHER.test(plain) && offer) {
    const alike = byLength(clause, goods);
    const shown = rows.length > 1 ? goods.filter((good) => rows.some(({ title }) => isCalled(good, title))) : goods;
    return (alike.length > 0 ? alike : shown).filter((good) => !isInFocus(good));
  }
  if ((offer && POINTS.test(plain)) || REFUSES.test(plain)) return [];
  const priced = goods.filter(({ rates }) => rates.some((rate) => isPricedIn(plain, rate)));
  if (priced.length === 1) return priced;
  const isPicking = !offer || seeks(clause) || PICKS.test(plain);
  const named = namedIn(clause, goods, COMPARES.test(plain) || /或|还是|\bor\b/.test(plain));
  // 哪天去丽江 asks about the tour in focus, though another has 丽江 in its name.
  if (!isPicking && !named.some(isInFocus) && visitedIn(clause, goods.filter(isInFocus)).length > 0) return [];
  const visited = isPicking && named.length === 0 ? visitedIn(clause, goods) : [];
  const meant = [...named, ...visited];
  const ofLength = kind === "tour" ? byLength(clause, meant.length > 0 ? meant : goods) : [];
  return ofLength.length > 0 ? ofLength : meant;
}

/** The products that the message names: by name, by where they go, by row or by length. Or else the place that it asks for. */
export function productsIn(
  clauses: Clause[],
  kind: GoodKind,
  goods: Good[],
  before: SoFar,
): { named: Good[]; place?: Place } {
  const each = clauses.map((clause) => goodsOf(clause, kind, goods, before));
  const isCompared = clauses.some(({ plain }) => COMPARES.test(plain)) && new Set(each.flat()).size > 1;
  const named = isCompared
    ? [...new Set(each.flat())]
    : (each.findLast(({ length }) => length === 1) ?? each.findLast(({ length }) => length > 0));
  const isWish = (clause: Clause): boolean =>
    !before.offer ||
    seeks(clause) ||
    /想[去住]|客栈|酒店|呢$|(?:what|how) about|\b(?:hotels?|rooms?|stay) in\b/.test(clause.plain);
  const place = termsOfAll(clauses.filter(isWish)).find(
    ({ place, role, refusedBy }) =>
      place?.id && role !== "origin" && (!refusedBy || clauses.some(({ plain }) => /去不去/.test(plain))),
  )?.place;
  const area = placeById(place?.id ?? "");
  if (named || !area) return { named: named ?? [] };
  const isThere = ({ cityId }: Good): boolean => {
    const city = placeById(cityId ?? "");
    return city !== undefined && (within(city, cityOf(area)) || within(city, area) || within(area, city));
  };
  const there = kind === "hotel" ? goods.filter(isThere) : [];
  return there.length === 1 ? { named: there } : { named: [], place };
}

export interface RoomsWanted {
  name: string;
  count?: number;
}

/** The type of room that is turned down: the first in 不要套房要大床 and in "swap the twin for the suite". */
const TURNED_DOWN =
  /(?:不要|不用|不是|不住)\S{2,4}?(?=要|换|$)|\b(?:not|no|instead of) (?:the |a )?\w+(?: room)?|.*[换改][成为]|.*\b(?:switch|change|swap)\b.* (?:to|for)\b|.*(?:太[贵小]|不方便|不合适|too (?:expensive|small)).*/g;
const SOME_ROOMS = "[一两二三四五\\d][间套个]";
/**
 * The boundary between two types of room. Chinese needs no word there, and may put each number before its type or after
 * it.
 */
const AND = new RegExp(
  [
    "加上?|再来|再要|[和跟与或+]|还是|\\b(?:and|plus|or|than|vs)\\b",
    `(?<=[房床景]${SOME_ROOMS})(?=\\p{Script=Han}{2,6}${SOME_ROOMS})`,
    `(?<=${SOME_ROOMS}\\p{Script=Han}{2,6})(?=${SOME_ROOMS}\\p{Script=Han}{0,3}[房床景间套庭])`,
  ].join("|"),
  "u",
);

/** The types of room that are wanted: one, or several if each has its number or they are compared. */
export function roomsWanted(clauses: Clause[], names: string[], { offer }: SoFar): RoomsWanted[] {
  const said = clauses.flatMap((clause) =>
    clause.plain
      .replace(TURNED_DOWN, "")
      .split(AND)
      .flatMap((plain): RoomsWanted | [] => {
        const isOther = THE_OTHER.test(plain) && names.length === 2;
        const fitting = isOther ? names.filter((name) => name !== offer?.seatName) : roomsIn(plain, names);
        const name = fitting.length > 1 ? fitting.find((one) => one === offer?.seatName) : fitting[0];
        return name ? { name, count: roomCountIn([{ ...clause, plain }]) } : [];
      }),
  );
  // One number may go for every type: 大床和双床各一间.
  const [, each] =
    /各[要来订]?(.)间|\b(one|two) of each/.exec(clauses.map(({ plain }) => plain).join())?.filter(Boolean) ?? [];
  if (each) for (const type of said) type.count = toNumber(each);
  const types = said.filter(({ name }, at) => at === said.findLastIndex((other) => other.name === name));
  if (!clauses.some(({ plain }) => COMPARES.test(plain)))
    return types.every(({ count }) => count) ? types : said.slice(-1);
  const isAgainstFocus = types.length === 1 && offer && /比|than/.test(clauses.map(({ plain }) => plain).join());
  const others = isAgainstFocus ? names.filter((name) => name !== types[0]?.name).slice(0, 1) : [];
  return [...types, ...others].map((type) => ({ name: typeof type === "string" ? type : type.name }));
}
