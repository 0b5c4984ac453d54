// The words that ask what a place is like. Of two topics in one clause, the earlier is meant: "is the water safe?"
import { phrases } from "@/lib/platform/text/phrases";
import type { GuideTopic } from "@/lib/travel/guides/api";

interface Cues {
  /** Words that ask the guide by themselves. */
  sure: string[];
  /**
   * Words that may describe a hotel or a trip, or be about something else, and so count only in a question about a
   * place.
   */
  weak: string[];
}

const cues = (sure: string, weak = ""): Cues => ({ sure: phrases(sure), weak: phrases(weak) });

export const GUIDE_WORDS = {
  entry: cues(
    `visa, evisa, e-visa, visa-free, entry requirement, entry rule, entry permit, travel permit, passport validity, arrival card
    customs allowance, customs rule, through customs, at customs, through immigration, at immigration
    签证 免签 落地签 电子签 过境签 入境 过境免签 海关 通行证 入藏函 护照有效期`,
    "immigration, customs, permit, passport, to enter, 过境 护照 什么证件",
  ),
  health: cues(
    `tap water, drink the water, water safe, food safe, safe to drink, vaccination, vaccine, altitude sickness, air quality, air pollution
    自来水 疫苗 高反 高原反应 空气质量 雾霾`,
    "jab, health, hospital, doctor, pharmacy, pharmacies, malaria, dengue, mosquito, mosquitoes, smog, pollution, altitude, 海拔 医院 看病 药店 买药 医疗 蚊子",
  ),
  stay: cues(
    `which area, what area, best area, good area, which neighbourhood, which neighborhood, best neighbourhood, best neighborhood, which district, best district
    which part of town, what part of town, which part of the city, where's best to stay, where is best to stay, where is good to stay
    住哪一片 住哪片 住哪一带 住哪个区 住哪个区域 住哪个位置 住哪个地段 住哪块 住哪边 住哪方便 住哪里方便 住哪儿方便 住哪比较方便 住哪里比较方便 住在哪里方便 住在哪里比较方便 住什么位置`,
  ),
  days: cues(
    `how many days do i need, how many days do we need, how many days do you need, how many days should, how many days is enough, how many days are enough
    how long do i need, how long do we need, how long should i stay, how long should we stay, how long should i spend, how long should we spend
    玩几天合适 玩几天比较合适 玩几天比较好 玩几天好 玩几天够 几天够 待几天合适 适合玩几天 需要玩几天 要玩几天 建议玩几天 一般玩几天`,
    "how many days, 玩几天",
  ),
  company: cues(
    "",
    `good for kids, good for children, good for families, good with kids, ok with kids, ok for kids, with a toddler, with a baby, for a toddler, kid friendly, family friendly
    good for seniors, good for older people, for elderly, much walking, 走很多路 走路多 适合带孩子 适合带小孩 适合带娃 适合孩子 适合小孩 适合亲子 适合带老人 适合老人 适合带父母 适合带爸妈`,
  ),
  arrival: cues(
    `from the airport, airport transfer, airport express, airport bus, airport shuttle, airport train, airport to the, airport to downtown
    airport to town, airport to city, get to the airport, way to the airport, into town, into the city
    机场到市 机场去市 机场怎么 机场进城 机场大巴 机场快线 机场快轨 怎么去机场 怎么到机场 去机场怎么 怎么进城 怎么去市区 怎么到市区 怎么去市里 怎么进市区`,
    "to the airport, to the city, to downtown, to the centre, to the center, to central, 到市区 去市区 到市中心 去市中心 进城 去机场",
  ),
  safety: cues(
    "is it safe, how safe, pickpocket, scam, tourist trap, safety tip, 治安 安全吗 安不安全 安全不 危险吗 危不危险 骗局 宰客 注意什么 注意事项 要注意的 避坑 女生自己去 女生一个人去 一个女生自己去 一个女生去 女孩子一个人",
    "safe, safer, safety, solo female, solo traveller, solo traveler, woman alone, unsafe, dangerous, crime, emergency number, earthquake, watch out for, be careful, 安全 危险 小偷 扒手 报警 地震 被宰",
  ),
  internet: cues(
    "sim, sim card, esim, e-sim, vpn, mobile data, roaming, google maps, great firewall, 电话卡 手机卡 流量卡 上网卡 翻墙 漫游 怎么上网",
    "internet, wifi, wi-fi, google, whatsapp, instagram, gmail, my phone, get online, 上网 网络 谷歌 流量",
  ),
  money: cues(
    `tipping, to tip, i tip, we tip, you tip, people tip, leave a tip, atm, what currency, which currency, local currency, exchange money
    change money, haggle, haggling, tax refund, 小费 换汇 换钱 取现 取钱 什么货币 用什么钱 退税 物价 消费水平 消费高`,
    `cash, credit card, debit card, foreign card, visa card, by card, my card, alipay, wechat pay, apple pay, currency, money, bargain, expensive
    pay for things, people pay, take cards, accept cards, 现金 刷卡 信用卡 支付宝 微信支付 银联 货币 砍价 贵不贵 贵吗`,
  ),
  climate: cues(
    `best time to visit, best time to go, best time to travel, best time of year, good time to visit, good time to go, best season, best month
    when to visit, when to go, when should i visit, when should we visit, when should i go, when should we go, which season, what season, rainy season, what to pack, should i pack, should we pack
    that a good time, it a good time, a good month, a bad time to
    什么季节 哪个季节 几月份去 几月去 几月份适合 几月适合 什么时候去最好 什么时候去比较好 什么时候去合适 什么时候去好 什么时候最适合 最佳季节 最佳旅游时间 最佳旅行时间 雨季 带什么衣服 几月最好 几月份最好`,
    "climate, best time, good time, when would be better, when is better, monsoon, cherry blossom, crowded, touristy, peak season, low season, 人多吗 人很多 人会不会很多 会不会人多 人多不多 人多不 挤不挤 旺季 淡季 气候 什么时候去 带什么 樱花",
  ),
  transport: cues(
    `get around, getting around, get about, move around, public transport, public transit, public transportation, local transport, transit card
    transport card, metro card, walkable, 市内交通 当地交通 公共交通 交通方便 交通怎么样 交通卡 一卡通 地铁怎么 怎么坐地铁 怎么打车 打车方便 打车贵 出行方便 怎么出行`,
    "metro, subway, taxi, cab, uber, didi, bus, buses, cycling, 地铁 打车 出租车 网约车 滴滴 公交 共享单车 交通",
  ),
  food: cues(
    `what to eat, where to eat, should i eat, should we eat, do we eat, can i eat, can we eat, good to eat, there to eat, places to eat, place to eat, must eat, must-try, local food
    local dish, local dishes, best food, food like, 好吃的 吃什么 吃啥 吃点什么 吃点啥 哪吃 哪里吃 哪儿吃 美食推荐 推荐美食 特色菜 特色小吃 必吃 招牌菜`,
    `food, eat, restaurant, cuisine, dish, dishes, street food, vegetarian, vegan, halal, sushi, ramen, hot pot, hotpot
    吃的 美食 小吃 餐厅 餐馆 饭馆 好吃 火锅 烤鸭 素食 清真 夜市`,
  ),
  overview: cues(
    "power adapter, travel adapter, plug adapter, plug type, what plug, speak english, etiquette, local customs, travel tips, 转换插头 什么插头 风俗 禁忌 特产 伴手礼",
    "plug, adapter, adaptor, voltage, nightlife, souvenir, 插头 电压 夜生活",
  ),
} satisfies Partial<Record<GuideTopic, Cues>>;
