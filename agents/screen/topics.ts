import { formatMoney } from "@/lib/platform/money";
import { type Keyword, keywordsOf } from "@/lib/platform/search/keywords";
import { presence } from "@/lib/platform/search/score";
import { fold, NEGATION, termsOf } from "@/lib/platform/search/terms";
import { createVocabulary, GRAMMAR_WORDS, WISHES, words } from "@/lib/platform/search/vocabulary";
import { standingItems } from "@/lib/travel/booking/order";
import type { Offer, OfferOf } from "@/lib/travel/catalogue/offer";
import { entriesOf } from "@/lib/travel/itinerary/itinerary";
import { LEFT_OUT } from "@/lib/travel/itinerary/wording";
import { findPlace } from "@/lib/travel/places";
import { WEATHER, weatherOf } from "./idea-facts";
import { offersIn, visitsIn } from "./package-facts";
import { type Asking, isJourney, type Subject } from "./subject";
import { dayInWords, daysOf } from "./tour-facts";
import { WORDING } from "./wording";

const ASKING_WORDS = words(`
  有没有 没有 是否 是不是 能不能 可不可以 含不含 包不包 带不带 包 管 送 配 配有 支持 允许 里面 里 它 这家 那家 么 嘛 不 没 用 服务 设施
  there has got come comes offer offers provide provides provided included allow allowed allows available serve served
  they this cover covers covered bring if whether service access use
`);

/** Each line names one thing, so that any of its words is a yes for the others. */
const SAME = [
  "泳池 游泳池 游泳 pool swimming swim",
  "健身房 健身 健身中心 gym fitness",
  "早餐 早饭 含早 早点 双早 早 breakfast",
  "午餐 午饭 中饭 lunch",
  "晚餐 晚饭 dinner supper",
  "餐饮 吃饭 用餐 餐食 管饭 含餐 餐费 饭 餐 吃 包吃 伙食 meals food",
  "停车 停车场 停车位 车位 parking carpark",
  "地铁 地铁站 metro subway underground",
  "无线 无线网 无线网络 上网 网络 宽带 wifi internet wireless",
  "宠物 狗 猫 pets dog cat",
  "水疗 spa",
  "接送机 接机 送机 接送 班车 shuttle pickup",
  "无障碍 轮椅 wheelchair accessible step-free",
  "洗衣 洗衣房 洗衣机 洗衣服 laundry washing",
  "厨房 做饭 kitchen kitchenette cook",
  "安静 quiet",
  "亲子 孩子 小孩 儿童 带娃 娃 宝宝 kids children child family",
  "座椅 安全座椅 seat",
  "自动挡 自动档 automatic",
  "纯电动 电动 电车 新能源 electric ev",
  "四驱 4wd awd four-wheel",
  "机票 航班 飞机 飞机票 flight airfare plane",
  "火车 火车票 车票 train rail",
  "住宿 酒店 宾馆 客栈 住 包住 hotel accommodation lodging",
  "门票 admission entrance entry",
  "保险 意外险 责任险 insurance",
  "小费 tips gratuities",
  "用车 大巴 旅游车 旅游大巴 交通 车费 coach bus transport",
  "自费 自理 optional",
  "签证 visa",
  "导游 讲解 讲解员 领队 guide",
  "集合 meet meeting",
  "购物 购物店 shopping shops",
  "缆车 索道 cable cableway gondola ropeway",
  "延误 晚点 delay",
  "行李 baggage luggage",
  "医疗 看病 medical",
  "意外 accident",
  "滑雪 skiing",
  "潜水 diving scuba",
  "室内 indoor indoors",
  "室外 户外 露天 outdoor outdoors",
].map(words);

export const AIRPORT_RIDE =
  /\b(?:airport (?:pick[ -]?ups?|transfers?|shuttles?|drop[ -]?offs?)|(?:pick(?:ed)? (?:us |me )?up|meet (?:us|me)|collect (?:us|me)|transfers?) (?:at|from|to) the airport)\b|机场接送/i;

const TOPICS = createVocabulary(
  [...GRAMMAR_WORDS, ...ASKING_WORDS].filter((word) => !SAME.flat().includes(word)),
  SAME,
);

/** What an agency may write in place of the first word. Its own words are quoted, since they say more or less. */
const WRITTEN_AS = [
  "meals 早餐 午餐 晚餐 正餐 团餐 早 breakfast lunch dinner",
  "lunch 正餐 团餐 用餐 餐费 餐食 meals",
  "dinner 正餐 团餐 用餐 餐费 餐食 meals",
  "breakfast 用餐 餐费 餐食 meals",
  "flight 大交通 往返交通",
  "train 大交通 往返交通",
  "admission tickets",
].map(words);

/** A few of a listing's words. Only a tag says that a thing is there: a sentence may say anything of it. */
interface Passage {
  text: string;
  isTag?: boolean;
  /** Which of a tour's lists the passage is from. */
  list?: "included" | "excluded" | "days";
}

const tags = (texts: string[]): Passage[] =>
  texts.map((text) => ({ text, isTag: !NEGATION.test(fold(text)) && !/不|禁/.test(text) }));

const sentences = (...texts: (string | undefined)[]): Passage[] =>
  texts.flatMap((text = "") => text.split(/[。！？；]|[.!?;](?:\s|$)/).filter(Boolean)).map((text) => ({ text }));

/**
 * The items of one of a tour's lists, each with what it has in brackets. An item that denies something is only quoted.
 */
function itemsOf(list: "included" | "excluded", text = ""): Passage[] {
  const items = text.match(/(?:[（(][^）)]*[）)]|[^、,，;；。\n])+/g) ?? [];
  const denies = (item: string): boolean => NEGATION.test(fold(item.replace(/[（(].*[）)]/, "")));
  return items.map((item) => ({ text: item.trim(), list: denies(item) ? undefined : list }));
}

function passagesOfTour(tour: OfferOf<"tour">, asking: Asking): Passage[] {
  const { included, excluded, summary, route, meeting } = tour.details;
  const days = daysOf(tour).map(
    ({ day, text }): Passage => ({
      text: WORDING.of(dayInWords(tour, day, asking), text)[asking.locale],
      list: "days",
    }),
  );
  return [
    ...itemsOf("included", included),
    ...itemsOf("excluded", excluded),
    ...days,
    ...sentences(summary, route, meeting, tour.title),
    ...tags(tour.details.tags),
  ];
}

function passagesIn(offer: Offer, asking: Asking): Passage[] {
  switch (offer.kind) {
    case "train":
    case "flight":
      return [];
    case "concert":
      return sentences(offer.title, offer.details.artist, offer.details.genre);
    case "hotel":
      return [...tags(offer.details.amenities), ...sentences(offer.seatName, offer.details.address)];
    case "car":
      return tags(offer.details.features);
    case "tour":
      return passagesOfTour(offer, asking);
    case "insurance":
      return [
        ...tags(offer.details.cover.map(({ name, limit }) => `${name} ${formatMoney(limit, asking.locale)}`)),
        ...sentences(offer.details.summary),
      ];
  }
}

function passagesOf(subject: Subject, asking: Asking): Passage[] {
  const { locale } = asking;
  const parts = (offers: Offer[]): Passage[] => [
    ...tags(
      offers.map((offer) => `${WORDING.kinds[offer.kind][locale]} ${isJourney(offer) ? offer.code : offer.title}`),
    ),
    ...offers.flatMap((offer) => passagesIn(offer, asking)),
  ];
  switch (subject.kind) {
    case "offer":
      return [...passagesIn(subject.offer, asking), ...sentences(...subject.fares.map(({ seatName }) => seatName))];
    case "show":
      return sentences(subject.show.title, subject.show.details.artist, subject.show.details.genre);
    case "sight": {
      const { indoor, interests, address } = subject.sight;
      return [
        ...tags(indoor === undefined ? [] : [WORDING.indoor(indoor)[locale]]),
        ...sentences(...interests, address, subject.sight.guide?.about),
      ];
    }
    case "trip": {
      const entries = entriesOf(subject.trip);
      const leftOut = subject.trip.leftOut.map((one) => WORDING.leftOut(LEFT_OUT[one][locale])[locale]);
      const hasAdmission = entries.some(({ kind, cost }) => kind === "sight" && cost.amount > 0);
      const visits = [
        ...visitsIn(entries).map(({ title }) => title),
        ...(hasAdmission ? [WORDING.kinds.sight[locale]] : []),
      ];
      return [...sentences(...leftOut), ...tags(visits), ...parts(offersIn(entries))];
    }
    case "journey":
      return parts(subject.journey.legs);
    case "idea":
      return sentences(subject.idea.reason, ...subject.idea.parts.map(({ title }) => title));
    case "order":
      return parts(standingItems(subject.order).map(({ offer }) => offer));
    case "other":
      return sentences(subject.line);
  }
}

function has({ text }: Passage, keyword: Keyword): boolean {
  return presence(keyword, new Set([...termsOf(text), ...(text.match(/\p{Script=Han}/gu) ?? [])])) > 0;
}

/** A keyword with the looser synonyms that searches use, by which a beach finds a sea view. */
function loosely({ said, forms }: Keyword): Keyword {
  return { said, forms: [...forms, ...(WISHES.synonyms.get(termsOf(said).join(" ")) ?? [])] };
}

/** A topic's keywords as a tour's lists may put them. A place goes by its name in either language. */
function asListed(topic: string, keywords: Keyword[]): Keyword[] {
  const place = findPlace(topic);
  const names = place ? [topic, ...Object.values(place.name)] : [];
  if (place && !TOPICS.synonyms.has(termsOf(topic).join(" "))) return [{ said: topic, forms: names.map(termsOf) }];
  return keywords.map(({ said, forms }) => {
    const others = WRITTEN_AS.filter(([word = ""]) => forms.some((form) => `${form}` === `${termsOf(word)}`));
    return { said, forms: [...forms, ...others.flat().map(termsOf)] };
  });
}

type Findings = Record<"listed" | "quoted" | "absent" | NonNullable<Passage["list"]>, Set<string>>;

/** What the listing has, what else it says of these topics, and what it leaves unsaid. */
function findingsOf(about: string, subject: Subject, asking: Asking): Findings {
  const passages = passagesOf(subject, asking);
  const [listed, quoted, absent] = [new Set<string>(), new Set<string>(), new Set<string>()];
  const lists = { included: new Set<string>(), excluded: new Set<string>(), days: new Set<string>() };
  for (const topic of about
    .split(/\s*(?:[,，、;；/]|(?<=吃)(?=[包管]?住)|\b(?:and|or)\b|还有|以及|或者)\s*/i)
    .filter(Boolean)) {
    const keywords = keywordsOf(topic.replace(/\bcable cars?/i, "cableway").replace(AIRPORT_RIDE, "pickup"), TOPICS);
    const written = asListed(topic, keywords);
    const having = (all: Keyword[]): Passage[] =>
      passages.filter((one) => one.list && all.length > 0 && all.every((word) => has(one, word)));
    // What is left out as 索道 is left out as 雪山索道 too. That does not hold of what is included.
    const inLists =
      having(written).length > 0
        ? having(written)
        : having(written.slice(-1)).filter(({ list }) => list === "excluded");
    // The list of what is included answers "are meals included?" better than each day's lunch does.
    const priced = inLists.filter(({ list }) => list !== "days");
    const telling = priced.length > 0 && !asking.asksDay ? priced : inLists;
    for (const { list, text } of telling) if (list) lists[list].add(text);
    if (telling.length > 0) continue;
    const whole = passages.find((passage) => keywords.length > 0 && keywords.every((one) => has(passage, one)));
    if (whole) {
      (whole.isTag ? listed : quoted).add(whole.text);
      continue;
    }
    const missing = keywords.filter((keyword) => !passages.some((passage) => has(passage, keyword)));
    if (missing.length === keywords.length) absent.add(topic);
    else for (const { said } of missing) absent.add(said);
    for (const keyword of keywords) {
      const exact = passages.find((one) => has(one, keyword));
      const near = exact ?? passages.find((one) => has(one, loosely(keyword)));
      // "Parking" is no yes to "free parking".
      if (near) (exact?.isTag && missing.length === 0 ? listed : quoted).add(near.text);
    }
  }
  return { listed, quoted, absent, ...lists };
}

export function speaksOf(about: string, subject: Subject, asking: Asking): boolean {
  if (subject.kind === "idea" && WEATHER.test(about)) return true;
  const { absent: _, ...found } = findingsOf(about, subject, asking);
  return Object.values(found).some(({ size }) => size > 0);
}

export function lookFor(about: string, subject: Subject, asking: Asking): string[] {
  if (subject.kind === "idea" && WEATHER.test(about)) return [weatherOf(subject.idea, asking.locale)];
  const { listed, quoted, absent, included, excluded, days } = findingsOf(about, subject, asking);
  return [
    [...days],
    included.size > 0 ? WORDING.included([...included])[asking.locale] : [],
    excluded.size > 0 ? WORDING.excluded([...excluded])[asking.locale] : [],
    listed.size > 0 ? WORDING.listed([...listed], absent.size + quoted.size === 0)[asking.locale] : [],
    quoted.size > 0 ? WORDING.says([...quoted])[asking.locale] : [],
    absent.size > 0 ? WORDING.unmentioned([...absent])[asking.locale] : [],
  ].flat();
}
