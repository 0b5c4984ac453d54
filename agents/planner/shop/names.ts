// Which of a shop's few products and rooms a customer means. People use a piece of a name, in either language.
import { hasHan } from "@/lib/platform/text/is-han";
import { normalise } from "@/lib/platform/text/normalise";
import { termsInEnglish } from "@/lib/travel/catalogue/glossary";
import { roomInEnglish, roomTypeOf, VIEWS } from "@/lib/travel/catalogue/room-types";
import type { Good } from "@/lib/travel/goods";
import { topicsIn } from "@/lib/travel/knowledge/question";
import { placeById } from "@/lib/travel/places";
import { isFiller } from "../terms/term";
import type { Clause } from "./clauses";

/** Words that any product's name may have, and so tell none apart. */
const COMMON = new Set(
  `日游 一日 两日 天游 旅游 旅行 行程 线路 酒店 客栈 民宿 房间 床房 之旅 出发 自由 活动 返回 返程 入住 抵达 前往 游览 参观 下午 上午 晚上 中午 体验 我们 可以 一个
  the and with for from tour trip day night hotel guest house guesthouse room bed inn one two three four five six seven eight nine ten old new big lake mountain mount base people lunch dinner breakfast food you our your visit free time back home way
  morning afternoon evening drive then town park ticket group shopping stop travel there arrival check ride airport pickup city view`.split(
    /\s+/,
  ),
);

const MAX_STOP = 40;

const stem = (word: string): string => word.replace(/(?<=[a-z]{3}[^s])s$/, "").replace(/^jungle$/, "rainforest");

/**
 * The pieces by which names are matched: pairs of Chinese characters, English words, and the English for known Chinese
 * words.
 */
function marksIn(text: string): string[] {
  const plain = normalise(text);
  const pairs = [...plain.matchAll(/(?=(\p{Script=Han}{2}))/gu)].map(([, pair = ""]) => pair);
  const words = normalise([plain, ...termsInEnglish(plain)].join(" ")).match(/[a-z]{3,}/g) ?? [];
  return [...pairs, ...words.map(stem)].filter((mark) => !COMMON.has(mark));
}

/** Relatives in a party, who must not match a product's name: "a family of four", "my sister". */
const RELATIVES = /family of|\b(?:my|our|a|his|her|whole) (?:family\b(?! tour| trip)|(?:sister|brother)s?)/g;

/**
 * The pieces of a clause to match names with. A place counts by its own name alone, in both languages, so that one lake
 * does not match another.
 */
function marksOf({ plain, terms }: Clause): string[] {
  const places = terms.filter(({ place }) => place?.id);
  // Values and filler are left out, or a party would match "People's Park" in a listing, and "back" would match "back
  // by 17:00".
  const spent = terms.filter(
    (term) => term.place?.id ?? term.value ?? (isFiller(term) && /^[a-z]{3,}$/i.test(term.said)),
  );
  const rest = spent.reduce((text, { said }) => text.replace(normalise(said), " "), plain.replace(RELATIVES, ""));
  const names = places.flatMap(({ place, said }) => {
    const { zh = "", en = "" } = placeById(place?.id ?? "")?.name ?? {};
    return [
      normalise(said).slice(0, 2),
      normalise(said).slice(-2),
      zh.slice(0, 2),
      ...marksIn(`${en} ${hasHan(said) ? "" : said}`).slice(0, 2),
    ];
  });
  return [...marksIn(rest), ...names.filter((name) => !/^.?[城镇山湖]$/.test(name) || name === "雪山")];
}

/** Whether two pieces of a name match. "Emei" matches Emeishan. */
const isSame = (mark: string, said: string): boolean => mark === said || (said.length > 3 && `${said}shan` === mark);

/** The items that share the most pieces with what was said or, with `each`, all that share any. */
function closest<Item>(items: Item[], marks: (item: Item) => string[], said: string[], each = false): Item[] {
  const scores = items.map((item) => new Set(marks(item).filter((mark) => said.some((one) => isSame(mark, one)))).size);
  return items.filter((_, at) => scores[at] && (each || scores[at] === Math.max(...scores)));
}

const titleOf = ({ title }: Good): string => Object.values(title).join(" ");
const cityOf = ({ cityId }: Good): string => Object.values(placeById(cityId ?? "")?.name ?? {}).join(" ");

/**
 * The pieces of a clause that tell products apart. A city that several leave from does not, though one may have it in
 * its name.
 */
function telling(clause: Clause, goods: Good[]): string[] {
  const shared = goods.filter((good) => goods.some((other) => other !== good && other.cityId === good.cityId));
  const cities = shared.flatMap((good) => marksIn(cityOf(good)));
  return marksOf(clause).filter((mark) => !cities.includes(mark));
}

export function namedIn(clause: Clause, goods: Good[], each = false): Good[] {
  return closest(goods, (good) => marksIn(titleOf(good)), telling(clause, goods), each);
}

const sightsIn = (clause: Clause, goods: Good[]): string[] =>
  telling(clause, goods).filter((mark) => topicsIn(mark).length === 0);

/** The products that are at, or go to, what the clause speaks of: 有能看大象的吗, "the Dali one". */
export function visitedIn(clause: Clause, goods: Good[]): Good[] {
  return closest(
    goods,
    (good) => marksIn([titleOf(good), good.visits, cityOf(good)].join(" ")),
    sightsIn(clause, goods),
  );
}

/** The stop on these tours that the clause speaks of, in the listing's own words. */
export function stopIn(clause: Clause, tours: Good[]): string | undefined {
  const stops = tours.flatMap(({ visits }) => visits.split(/[\n、,，;；]/)).filter((stop) => stop.length <= MAX_STOP);
  const titles = tours.length === 1 ? marksIn(tours.map(titleOf).join()) : [];
  return closest(
    stops,
    marksIn,
    sightsIn(clause, tours).filter((mark) => !titles.includes(mark)),
  )[0];
}

/** The room types and views that a text names, however they are worded. */
function featuresIn(text: string): string[] {
  const plain = normalise(text).replace(/double[ -]check|\btwins\b|两张床?[吗么]/g, "");
  const views = Object.entries(VIEWS).flatMap(([zh, words]) => {
    const isSaid =
      plain.includes(zh) || words.some((word) => new RegExp(`${word}[ -]?(?:view|facing|side)`).test(plain));
    // A lake view counts as a sea view, since Chinese calls some lakes seas: 洱海.
    return isSaid ? (zh === "湖景" ? "海景" : zh) : [];
  });
  const isWatched = /看[得到]{0,2}(?:洱?海|湖)|[临靠面][海湖]的/.test(plain);
  const isFamily = /家庭|亲子[房间套]|\bfamily (?:room|suite|one)/.test(plain);
  const isDorm = /床位|多人间|\b(?:dorm|dormitory|bunk)s?\b/.test(plain);
  return [...views, roomTypeOf(plain)?.[0], isWatched && "海景", isFamily && "家庭", isDorm && "床位"].flatMap(
    (feature) => feature || [],
  );
}

export const namesARoom = ({ plain }: Clause): boolean => featuresIn(plain).length > 0;

export function roomsIn(plain: string, names: string[]): string[] {
  const own = (text: string): string[] => marksIn(text).filter((mark) => mark !== "family" && !mark.includes("房"));
  const marks = (name: string): string[] => [
    ...featuresIn(name),
    ...featuresIn((hasHan(name) && roomInEnglish(name)) || ""),
    ...own(name),
  ];
  return closest(names, marks, [...featuresIn(plain), ...own(plain)]);
}
