// The stock words of Chinese listings, in English. They let an English reader name a product, and follow what it says.
import { hasHan } from "@/lib/platform/text/is-han";
import { normalise } from "@/lib/platform/text/normalise";
import { placesAt } from "../places";

/** Each entry is an English term, a colon, and the Chinese words for it. */
const ENTRIES = `
  return: 往返; flights: 机票; train tickets: 火车票 高铁票 动车票; boat tickets: 船票; travel there and back: 往返大交通 大交通
  hotels: 酒店 住宿 酒店住宿; guest house: 客栈 民宿; admission tickets: 门票 景点门票 景区门票 首道门票; cable cars: 索道 缆车
  breakfast: 早餐; lunch: 午餐 中餐; dinner: 晚餐; meals: 餐食 用餐 餐费 团餐; guide: 导游 导游服务; Chinese-speaking: 中文
  English-speaking: 英文 英语; the coach: 大巴 用车 旅游大巴 旅游车 旅游用车; shuttle: 电瓶车 观光车 景交车 区间车
  insurance: 保险 意外险 旅游保险 旅游意外险; the visa: 签证 签证费; tips: 小费; the single supplement: 单房差
  personal: 个人; spending: 消费; optional extras: 自费项目; shopping: 购物; no shopping stops: 纯玩
  airport pickup and drop-off: 接送机; airport pickup: 接机; a ride to the airport: 送机; station pickup and drop-off: 接送站
  station pickup: 接站; a ride to the station: 送站; check-in: 入住; free time: 自由活动; the way home: 返程 返回; arrival: 抵达
  airport: 机场; railway station: 火车站 高铁站; arrivals hall: 到达厅 到达大厅; exit: 出口 出站口; lobby: 大堂; square: 广场
  east gate: 东门; south gate: 南门; west gate: 西门; north gate: 北门; entrance: 门口 正门; visitor centre: 游客中心
  tour: 团 游 之旅; family: 亲子; small group: 小团; in-depth: 深度; photography: 摄影; food: 美食; hiking: 徒步; cycling: 骑行
  rainforest: 雨林 热带雨林; forest: 森林; snow mountain: 雪山; glacier: 冰川; grassland: 草原; desert: 沙漠; valley: 谷; gorge: 峡谷
  waterfall: 瀑布; lake: 湖; island: 海岛 岛; beach: 沙滩 海滩; cave: 溶洞; rice terraces: 梯田; hot springs: 温泉; wetland: 湿地
  old town: 古城 古镇; village: 古村 村寨; temple: 寺 寺庙; museum: 博物馆; park: 公园; botanical garden: 植物园; zoo: 动物园
  night market: 夜市; starlight: 星光; sunrise: 日出; sunset: 日落; show: 演出 表演; bonfire: 篝火; tea: 茶园 茶山 采茶
  cruise: 游船 游轮; bamboo raft: 竹筏; rafting: 漂流; skiing: 滑雪; diving: 潜水; horse riding: 骑马; camping: 露营
  elephant: 大象; wild elephant: 野象; panda: 熊猫 大熊猫; peacock: 孔雀; camel: 骆驼; monkey: 猴子 金丝猴; hotpot: 火锅`;

const WORDS = ENTRIES.trim()
  .split(/;|\n/)
  .flatMap((entry) => {
    const [english = "", chinese = ""] = entry.split(":").map((part) => part.trim());
    return chinese.split(" ").map((word) => ({ word, english }));
  })
  .sort((a, b) => b.word.length - a.word.length);

const DIGITS = "一二三四五六七八九十";
const COUNTED: [RegExp, string][] = [
  [/^(\d+)早(\d+)正餐?/, "$1 breakfasts and $2 main meals"],
  [/^(\d+)[日天]/, "$1-day"],
  [/^(\d+)晚/, "$1-night"],
  [/^(\d)[星钻]级?/, "$1-star"],
  [/^(\d+)号门/, "Gate $1"],
];

interface Piece {
  length: number;
  english?: string;
}

/** The longest term or place name with which the text begins. */
function firstPiece(text: string): Piece {
  const figures = text.replace(/^[一二三四五六七八九](?=[日天晚星钻号])/, (digit) => `${DIGITS.indexOf(digit) + 1}`);
  const counted = COUNTED.flatMap(([pattern, english]) => {
    const [found] = pattern.exec(figures) ?? [];
    return found ? { length: found.length, english: found.replace(pattern, english) } : [];
  });
  const term = WORDS.find(({ word }) => text.startsWith(word));
  const places = placesAt(text, 0).flatMap(({ end, places: [place] }) =>
    place && end > 1 && !hasHan(place.name.en) && !text.slice(0, end).endsWith("古城")
      ? { length: end, english: place.name.en }
      : [],
  );
  const pieces = [...counted, ...(term ? [{ length: term.word.length, english: term.english }] : []), ...places];
  return pieces.sort((a, b) => b.length - a.length)[0] ?? { length: 1 };
}

function piecesOf(text: string): (Piece & { said: string })[] {
  const pieces = [];
  for (let rest = normalise(text); rest; ) {
    const piece = hasHan(rest.slice(0, 4)) ? firstPiece(rest) : { length: 1 };
    pieces.push({ ...piece, said: rest.slice(0, piece.length) });
    rest = rest.slice(piece.length);
  }
  return pieces;
}

/** The English of each term and place in a Chinese text. */
export const termsInEnglish = (text: string): string[] => piecesOf(text).flatMap(({ english }) => english ?? []);

/** Words such as "not" and "only", which can reverse the terms around them. A phrase that has one is not translated. */
const QUALIFIES = /[不无没免非仅只限除另自需须]/;

/** A short phrase term by term, if most of it is known. What is not known stays in Chinese. */
export function phraseInEnglish(phrase: string): string | undefined {
  const pieces = piecesOf(phrase);
  const unknown = pieces.flatMap(({ english, said }) => (english ? [] : said)).join("");
  if (2 * unknown.length >= phrase.length || QUALIFIES.test(unknown)) return undefined;
  return pieces
    .map(({ english, said }) => (english ? ` ${english} ` : said))
    .join("")
    .replace(/ +/g, " ")
    .trim();
}

/** Whole clauses that most agencies' terms have, each with its English. */
const STOCK_CLAUSES: [RegExp, string][] = [
  [/^(?:每天|当天)?(\d\d?:\d\d)[以之]?后(?:可以?)?(?:办理)?入住$/, "check-in is from $1"],
  [/^入住时间为?(\d\d?:\d\d)[以之]?后?$/, "check-in is from $1"],
  [/^(?:次日|离店当天)?(\d\d?:\d\d)[以之]?前(?:办理)?退房$/, "check-out is by $1"],
  [/^退房时间为?(\d\d?:\d\d)[以之]?前?$/, "check-out is by $1"],
  [/^(?:房[价费])?含(?:双人早餐|双早|两份早餐)$/, "breakfast for two is included"],
  [/^(?:房[价费])?含早餐?$/, "breakfast is included"],
  [/^(?:房[价费])?不含早餐?$/, "breakfast is not included"],
  [/^(?:院内|住店客人)?(?:可|提供)?免费停车$/, "parking is free"],
  [/^不占床位?$/, "no bed of their own"],
  [/^不含门票$/, "admission is not included"],
  [/^(?:全程)?(?:不安排|不进|无)购物店?$/, "there are no shopping stops"],
  [/^(?:全程)?无强制(?:自费|消费)(?:项目)?$/, "there are no compulsory extras"],
  [/^(?:孕妇不接待|不接待孕妇)$/, "pregnant travellers are not accepted"],
  [/^跟团游?(?:不得|不可|禁止|谢绝)携带(?:动物|宠物)$/, "no pets on tours"],
  [/^(?:客栈|酒店|民宿)可接待(\d+)公斤以下的小型犬$/, "the guest house takes small dogs under $1 kg"],
  [/^每晚加收清洁费(\d+)元$/, "cleaning costs ¥$1 more a night"],
  [
    /^(\d+)周?岁以上(?:游客|老人)?[须需]有?家属陪同并签署健康声明$/,
    "anyone over $1 needs a relative along and must sign a health declaration",
  ],
  [/^(\d+)[至-](\d+)周?岁儿童按儿童价收费$/, "children of $1 to $2 pay the child's price"],
];

/**
 * Translates the stock clauses of a passage. Other clauses are left out rather than guessed, since one word may reverse
 * them.
 */
export function clausesInEnglish(passage: string): string[] {
  return normalise(passage)
    .split(/[,;。、\n]/)
    .flatMap((said) => {
      const clause = said.trim();
      const [pattern, english = ""] = STOCK_CLAUSES.find(([one]) => one.test(clause)) ?? [];
      return pattern ? clause.replace(pattern, english) : [];
    });
}
