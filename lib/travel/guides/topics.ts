// Where each topic is kept in an article, and the words by which a question finds its passage in either language.
import { phrases } from "@/lib/platform/text/phrases";
import type { GuideTopic } from "./api";

interface TopicRule {
  /** Matches a paragraph's headings, in lower case and joined by ">". */
  under: RegExp;
  /** Other sections to search when the question names a subject: tipping may be under "Eat". */
  also?: RegExp;
  /** Whose articles are read, in this order. */
  from: ("place" | "country")[];
  /** What a question that names no subject usually wants. Passages with these words come first. */
  usual?: string[][];
  /** The things that may be asked about, each as a list of its words in both languages. */
  subjects: string[][];
}

const subjects = (...groups: string[]): string[][] => groups.map(phrases);

const GET_IN = "(?:get in|抵达|到达|前往|入境)";

export const TOPIC_RULES: Record<GuideTopic, TopicRule> = {
  overview: {
    under: /^$|^(?:understand|了解|概况|简介)$/,
    also: /./,
    from: ["place", "country"],
    subjects: subjects(
      "plug, adapter, adaptor, socket, voltage, electricity, 插头 插座 电压 转换器",
      "speak english, language, 语言 英语 英文",
      "etiquette, manners, taboo, respect, 礼仪 禁忌 习俗 尊重",
      "nightlife, bar, club, 夜生活 酒吧",
      "shopping, 购物",
      "souvenir, 特产 纪念品 伴手礼",
      "toilet, restroom, 厕所 洗手间",
    ),
  },
  food: {
    under: /^(?:eat|饮食|用餐|餐饮|美食|就餐|吃)/,
    from: ["place"],
    subjects: subjects(
      "vegetarian, vegan, 素食 吃素 素菜",
      "halal, muslim, 清真",
      "street food, snack, night market, 小吃 夜市",
      "breakfast, 早餐 早点 早饭",
      "spicy, 辣的 吃辣 麻辣 不辣",
      "hot pot, hotpot, 火锅",
      "duck, 烤鸭",
      "sushi, 寿司",
      "noodle, ramen, 拉面 面条",
      "seafood, 海鲜",
    ),
  },
  sights: { under: /^(?:see|do|观光|景点|游览|活动)(?:>|$)/, from: ["place"], subjects: [] },
  transport: {
    under: /^(?:get around|周游|交通|当地交通|市内交通|四处走走|出行)/,
    from: ["place", "country"],
    subjects: subjects(
      "metro, subway, underground, tube, 地铁 捷运 轨道交通",
      "taxi, cab, uber, didi, ride hailing, 出租车 打车 的士 计程车 网约车 滴滴",
      "bus, buses, 公交 巴士 公共汽车",
      "bike, bicycle, cycling, 自行车 单车 骑行",
      "on foot, walk, walkable, 步行 走路",
      "day pass, transit card, travel card, transport card, ic card, rail pass, 交通卡 一卡通 公交卡 通票 一日券",
      "ferry, boat, 轮渡 渡轮",
    ),
  },
  arrival: {
    under: new RegExp(`^${GET_IN}(?!.*(?:visa|entry|customs|签证|海关))`),
    from: ["place"],
    usual: subjects(
      "ground transportation, express, centre, center, downtown, into town, 市区 市中心 快线 快轨",
      "train, subway, metro, shuttle, bus, 地铁 大巴 巴士 电车",
    ),
    subjects: subjects(
      "airport, by plane, 机场 航空 飞机",
      "taxi, cab, uber, 出租车 打车 的士 计程车",
      "bus, buses, coach, shuttle, 大巴 巴士 长途汽车",
      "metro, subway, 地铁",
      "ferry, boat, 轮渡 渡轮 坐船",
    ),
  },
  money: {
    under:
      /^(?:buy|购物)>.*(?:money|currenc|cost|tip|bank|card|pay|atm|货币|钱|消费|物价|小费|银行|支付|兑换|卡)|^(?:money|货币|消费)/,
    also: /^(?:buy|eat|respect|cope|购物|饮食|用餐|尊重|应对)/,
    from: ["country", "place"],
    subjects: subjects(
      "tip, tipping, gratuity, service charge, 小费 服务费",
      "atm, atms, cash machine, withdraw, 取款 取现 取钱 提款",
      "credit card, debit card, bank card, foreign card, mastercard, unionpay, 信用卡 刷卡 银联 银行卡",
      "alipay, wechat pay, mobile payment, apple pay, 支付宝 微信 移动支付",
      "cash, 现金",
      "exchange, change money, 换汇 兑换 换钱 汇率",
      "currency, 货币",
      "expensive, costs, prices, 物价 消费 贵不贵 贵吗",
      "bargain, haggle, haggling, 砍价 讲价 还价",
      "tax refund, tax free, vat, 退税 免税",
    ),
  },
  internet: {
    under: /^(?:connect|contact|通讯|通信|联系|联络)/,
    also: /^(?:cope|understand|stay safe|应对|了解)/,
    from: ["country", "place"],
    subjects: subjects(
      "sim, esim, mobile data, roaming, 电话卡 手机卡 流量 上网卡 漫游",
      "vpn, firewall, blocked, censorship, google, whatsapp, instagram, gmail, 翻墙 防火墙 屏蔽 谷歌",
      "wifi, 无线网",
    ),
  },
  safety: {
    under: /^(?:stay safe|安全|注意安全|治安|保持安全)/,
    from: ["place", "country"],
    subjects: subjects(
      "scam, rip off, tourist trap, 骗局 诈骗 被骗 宰客 被宰",
      "pickpocket, theft, thieves, 小偷 扒手 盗窃 扒窃",
      "at night, after dark, 晚上 夜间 深夜",
      "woman, women, female, girl, 女生 女性 女孩",
      "earthquake, typhoon, 地震 台风",
      "emergency, police, 报警 警察 紧急",
    ),
  },
  health: {
    under: /^(?:stay healthy|医疗|健康|保持健康|卫生|保健)/,
    also: /^(?:stay safe|cope|drink|安全|应对)/,
    from: ["place", "country"],
    subjects: subjects(
      "tap water, drinking water, the water, 自来水 饮用水 直饮",
      "vaccine, vaccination, jabs, 疫苗 接种",
      "altitude, 高反 高原反应 海拔",
      "hospital, doctor, clinic, 医院 看病 诊所 就医",
      "pharmacy, pharmacies, medicine, medication, 药店 买药 药品",
      "pollution, smog, air quality, 雾霾 空气 污染",
      "mosquito, malaria, dengue, 蚊子 疟疾 登革热",
    ),
  },
  climate: {
    under: /(?:^|>)(?:climate|weather|when to (?:go|visit)|气候|天气|最佳.*[时季])/,
    from: ["place", "country"],
    usual: subjects("best, pleasant, ideal, 最佳 最好 适合 宜人 舒适"),
    subjects: subjects(
      "spring, march, april, 春天 春季",
      "summer, june, july, august, 夏天 夏季",
      "autumn, september, october, november, 秋天 秋季",
      "winter, december, january, february, 冬天 冬季",
      "rainy season, monsoon, wet season, 雨季 梅雨",
      "cherry blossom, sakura, 樱花",
      "crowd, crowded, busy, peak season, high season, low season, 人多 拥挤 旺季 淡季",
    ),
  },
  stay: {
    under: /^(?:sleep|住宿)$|^(?:districts|区域|分区|城区)/,
    from: ["place"],
    usual: subjects("area, district, neighbourhood, neighborhood, central, convenient, 一带 附近 市中心 方便"),
    subjects: [],
  },
  days: { under: /(?:^|>)(?:itinerar|行程|旅行路线)/, from: ["place"], subjects: [] },
  company: { under: /(?:^|>).*(?:children|kids|亲子|儿童)/, from: ["place"], subjects: [] },
  entry: {
    under: new RegExp(
      `^${GET_IN}(?:$|>.*(?:visa|entry|passport|customs|immigration|签|入境|过境|海关|证件))|^(?:visa|签证)`,
    ),
    from: ["country"],
    usual: subjects("visa, passport, 签证 免签 护照"),
    subjects: subjects(
      "transit, layover, stopover, connecting, 过境 转机 中转",
      "on arrival, 落地签",
      "customs, declare, duty free, 海关 申报",
      "extend, extension, overstay, 延期 续签 逾期",
      "validity, valid for, 有效期",
      "permit, 通行证 入藏函",
    ),
  },
};

/** What the people of a country are called, beside its name. Any other country is found by the question's own words. */
export const NATIONALS: Record<string, string> = {
  ...{ US: "American,USA,US,U.S.", GB: "British,Britain,UK,U.K.", CA: "Canadian", AU: "Australian,Aussie,澳洲" },
  ...{ NZ: "New Zealander", IE: "Irish", DE: "German", FR: "French", IT: "Italian", ES: "Spanish", NL: "Dutch" },
  ...{ CH: "Swiss", SE: "Swedish", PL: "Polish", RU: "Russian", TR: "Turkish,Turkey", IL: "Israeli", IN: "Indian" },
  ...{ CN: "Chinese,大陆,内地", JP: "Japanese", KR: "Korean,Korea", SG: "Singaporean", MY: "Malaysian", TH: "Thai" },
  ...{ ID: "Indonesian,印尼", PH: "Filipino,Philippine", VN: "Vietnamese", PK: "Pakistani", BR: "Brazilian" },
  ...{ MX: "Mexican", ZA: "South African", NG: "Nigerian", HK: "Hong Kong,香港", TW: "Taiwanese" },
};

export const IN_THE_EU = ["IE", "DE", "FR", "IT", "ES", "NL", "SE", "PL"];
