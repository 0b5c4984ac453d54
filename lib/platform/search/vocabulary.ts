import { isHan } from "../text/is-han";
import { termsOf } from "./terms";

export const words = (list: string): string[] => list.trim().split(/\s+/);

/** Words that say nothing in any search. */
export const GRAMMAR_WORDS = words(`
  的 地 得 了 吗 呢 吧 啊 呀 和 与 及 或 或者 还有 以及 在 到 去 来 从 往 给 跟 对 带 带着 陪 有 是 要 想 想要 想去 想看 能 可以 能够
  我 我们 我想 我要 你 他 她 他们 自己 一个 一下 一些 一点 一起 个 些 点 这 那 这个 那个 什么 哪些 哪里 哪儿 地方 请 帮 帮我 找 查
  看 看看 看到 玩 游 逛 逛逛 吃 住 坐 泡 体验 参观 游览 游玩 欣赏 推荐 适合 合适 喜欢 感兴趣 希望 最好 比较 很 好 好玩 不错 都 也 就 又 还 再 会
  包含 包括 含 提供
  a an the and or of to in on at for from by with near around about into some any something somewhere anything
  i im id we me my our us you your it its is are be am do does can could would should will that which where what
  want wants like love looking look find show see seeing watch visit visiting go going get take have has need please
  good great nice best suitable friendly very really lots lot include includes including
`);

/** Words that say nothing about which offer is wanted. */
const OFFER_WORDS = words(`
  旅行 旅游 出游 出行 行程 线路 路线 团 跟团 旅行团 旅游团 景点 产品 酒店 宾馆 房间 保险 险 保 保障 附近 靠近 旁边 近 离
  trip trips tour tours travel travelling traveling holiday vacation package place places hotel hotels room rooms
  insurance cover covers covering coverage plan plans close stop stops
`);

/** Each line names one wish, so that any of its words finds the others. */
const SYNONYMS: string[][] = [
  "亲子 孩子 小孩 儿童 小朋友 带娃 娃 宝宝 家庭 全家 一家人 kids children child family toddler",
  "老人 老年 老年人 长辈 父母 爸妈 长者 elderly seniors parents grandparents older",
  "情侣 蜜月 浪漫 女朋友 男朋友 couples honeymoon romantic",
  "海边 海滩 沙滩 海滨 看海 大海 海景 beach seaside sea coast ocean",
  "海岛 岛屿 小岛 island",
  "熊猫 大熊猫 panda",
  "雪山 雪峰 snowy snowcapped",
  "购物 买东西 shopping shops",
  "徒步 爬山 登山 hiking trekking trek climbing",
  "美食 小吃 好吃 吃货 food foodie cuisine snacks eat",
  "历史 古迹 人文 history historic historical heritage",
  "摄影 拍照 photography photos",
  "轻松 休闲 悠闲 放松 relaxed easy leisurely gentle",
  "短途 周末 周边 short weekend",
  "避寒 暖和 温暖 热带 warm tropical",
  "避暑 凉快 凉爽 cool",
  "温泉 泡汤 hotsprings onsen",
  "滑雪 skiing snowboarding",
  "潜水 浮潜 diving snorkelling snorkeling scuba",
  "游船 游轮 邮轮 坐船 cruise boat",
  "高原 高反 高海拔 altitude plateau",
  "延误 晚点 delay",
  "境外 出境 出国 国外 海外 全球 overseas abroad international worldwide",
  "境内 国内 domestic",
  "行李 baggage luggage",
  "泳池 游泳池 游泳 pool swimming",
  "健身房 健身 gym fitness",
  "早餐 早饭 含早 breakfast",
  "停车 停车场 parking",
  "地铁 地铁站 metro subway underground",
  "市中心 市区 central centre center downtown",
  "宠物 狗 猫 pets dog cat",
  "无线 无线网 上网 wifi internet",
].map(words);

/** How one kind of search reads its words. */
export interface Vocabulary {
  stopWords: Set<string>;
  /** The terms of each word's synonyms, by its own terms. */
  synonyms: Map<string, string[][]>;
  /** Matches the Chinese synonyms, which are cut out first: the segmenter would split 看雪山 or 带娃 wrongly. */
  known: RegExp;
}

export function createVocabulary(stopWords: string[], groups: string[][]): Vocabulary {
  const known = groups.flat().filter((word) => isHan(word) && word.length > 1);
  const synonyms = groups.flatMap((group) => {
    const forms = group.map(termsOf);
    return forms.map((terms) => [terms.join(" "), forms] as const);
  });
  return {
    stopWords: new Set(stopWords),
    synonyms: new Map(synonyms),
    known: new RegExp(`(${known.sort((a, b) => b.length - a.length).join("|")})`),
  };
}

export const WISHES = createVocabulary([...GRAMMAR_WORDS, ...OFFER_WORDS], SYNONYMS);
