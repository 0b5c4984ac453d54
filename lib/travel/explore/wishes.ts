// The wishes that the table of destinations can answer, with the words by which people name them.
import type { Choice, Choices } from "@/lib/platform/text/choice";
import { phrases } from "@/lib/platform/text/phrases";

const wish = (zh: string, en: string, words: string): Choice => ({ label: { zh, en }, words: phrases(words) });

/** The ways to say that there should not be too much of something. */
const notToo = (zh: string, en: string): string =>
  [
    ...phrases("别太 不要太 不太 不能太 不想太 别那么 不那么 没那么 不要那么 不 怕 不要 太").map((not) => not + zh),
    `太${zh}了`,
    ...phrases(
      "not, not too, not so, not as, not that, isn't, isn't too, nowhere, nowhere too, nothing too, less, too, hate the",
    ).map((not) => `${not} ${en}`),
  ].join(",");

export const WISHES = {
  beach: wish(
    "海滩",
    "beach",
    `海边 看海 沙滩 海岛 大海 海滨 玩水 下海 游泳 潜水 浮潜 靠海 有海
    beaches, seaside, sea, ocean, coast, island, swim, swimming, snorkeling, snorkelling, diving`,
  ),
  snow: wish(
    "雪",
    "snow",
    "看雪 玩雪 滑雪 冰雪 雪景 下雪 赏雪 冰雕 冰灯, snowy, ski, skiing, snowboarding, ice festival",
  ),
  warm: wish(
    "暖和",
    "warm",
    `温暖 暖 避寒 过冬 晒太阳 热带 热一点
    warmer, warmth, hot, sun, sunshine, winter sun, tropical, escape the cold, escape the winter, warm weather`,
  ),
  cool: wish("凉快", "cool", "凉爽 避暑 清凉, cooler, escape the heat, beat the heat, cool weather"),
  not_cold: wish(
    "不太冷",
    "not too cold",
    `${notToo("冷", "cold")}, not freezing, mild, don't like the cold, don't like cold, can't stand the cold, 不喜欢冷`,
  ),
  not_hot: wish("不太热", "not too hot", notToo("热", "hot")),
  dry: wish("少雨", "dry", "不下雨 别下雨 不要下雨 雨少 天气好, sunny, no rain, not rainy, good weather, nice weather"),
  mountains: wish("山", "mountains", "爬山 登山 看山 山里 徒步 雪山 名山, hike, hiking, trekking, hills"),
  scenery: wish(
    "自然风光",
    "scenery",
    "风景 风景好 景色 景色好 看风景 山水 自然 大自然 风光 有山有水, nature, scenic, countryside, landscape, outdoors",
  ),
  flowers: wish("赏花", "blossom", "看花 有花 有花看 花海 樱花 看樱花 踏青, flowers, cherry blossom"),
  leaves: wish("赏秋", "autumn leaves", "红叶 枫叶 看红叶 秋色, autumn colours, fall colors, fall foliage, foliage"),
  old_town: wish("古镇", "old towns", "古城 老街 水乡 古村 古村落, ancient town, water town, canal town, old streets"),
  history: wish(
    "历史",
    "history",
    "古迹 名胜古迹 人文 文化 历史文化 古都 博物馆, historic, historical, culture, cultural, museum, temple, heritage",
  ),
  food: wish(
    "美食",
    "food",
    "好吃的 好吃 吃货 小吃 吃吃喝喝 逛吃 吃, foodie, good food, great food, street food, eat, eating",
  ),
  nightlife: wish("夜生活", "nightlife", "酒吧 夜市 热闹 夜景 蹦迪, night life, bars, clubbing, lively, night market"),
  quiet: wish(
    "安静",
    "quiet",
    `清静 清净 人少 人不多 人别太多 人不要太多 小众 放松 躺平 发呆 悠闲 不挤 不累 别太累 不要太累 不想太累 轻松
    quieter, peaceful, calm, relaxing, relax, unwind, chill, not crowded, not too crowded, less crowded, no crowds
    avoid the crowds, avoid crowds, away from the crowds, off the beaten track, off the beaten path`,
  ),
  shopping: wish("购物", "shopping", "逛街 买买买 血拼, shops"),
  romance: wish("浪漫", "romantic", "蜜月 度蜜月 情侣 纪念日, romance, honeymoon, anniversary"),
  kids: wish(
    "亲子",
    "for children",
    `遛娃 溜娃 亲子游 适合孩子 适合小孩 适合小朋友 适合带娃 适合带孩子 乐园 游乐园
    family friendly, kid friendly, child friendly, for kids, for families, for the kids, family, theme park`,
  ),
  elders: wish(
    "适合老人",
    "easy for elders",
    `老人 老年人 长辈 适合父母 适合爸妈 腿脚不便 腿脚不好 年纪大 年纪大了 少走路
    elderly, seniors, older people, not much walking, not too much walking, limited mobility`,
  ),
} satisfies Choices;

export type WishId = keyof typeof WISHES;
