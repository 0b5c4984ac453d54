// What terms of travel speak of, each in the words of customers and of contracts, in both languages.
import { phrases } from "@/lib/platform/text/phrases";

/** A question that names one of these is about it, and a passage that lacks it does not answer. */
const TOPICS = {
  // Money
  deposit: `定钱 下定 付定 交定 预缴 预收 先打 订位金 诚意金 占位费 先给 定金 订金 预付款 预付 首付 首款 先交 先付, deposit, down payment, up front, upfront, prepay, prepayment
    booking fee, to secure, to hold
    initial payment, first payment, pay now, pay today, secure my, secure a`,
  balance: `剩的钱 其他的钱 余下的 交完 给清 补款 全额付 剩下的 剩余 补尾款 余下 其余 尾款 余款 余额 剩下的钱 剩余款项 剩余团款 剩余费用 付清 结清 补齐 交齐 缴清 全款
    balance, pay the rest, the rest due, remainder, remaining amount, final payment, full payment, pay in full, paid in full
    remaining, outstanding, payment due
    pay the remaining, pay everything, whole amount, full amount, settle`,
  pledge: `预收押 退押 冻结 押金 保证金 预授权, security deposit, damage deposit, bond, pre-authorisation, pre-authorization
    hold on my card, pre-auth, refundable bond`,
  invoice: `开专票 发飘 抵扣 税点 开公司 电子发票 报账 票据 开具 凭据 发票 开票 开个票 开张票 收据 报销 专票 普票 抬头 税号 增值税, invoice, receipt, fapiao, vat, expense claim
    tax invoice, proof of payment
    for expenses, company name on, billing`,
  card: "信用卡 刷卡 银行卡 借记卡 银联 外卡 刷信用卡, credit card, debit card, card, mastercard, amex, american express, visa card, take visa, accept visa",
  cash: `现钞 纸币 零钱 取钱 取款 现金, cash
    atm, banknotes`,
  alipay: "支付宝, alipay",
  wechatPay:
    "微信支付 微信付 微信转 微信付款 用微信 支持微信 收微信 扫码 收款码, wechat pay, by wechat, with wechat, accept wechat, take wechat",
  paypal: "贝宝, paypal, apple pay, google pay",
  transfer:
    "转账 汇款 对公 打款 账号 账户 银行 电汇 打钱, bank transfer, wire, bank, bank details, account number, iban",
  instalments: "分期 花呗 白条, instalment, installment, payment plan, pay monthly, klarna",
  currency: "外币 日元 泰铢 兑换 美元 美金 欧元 汇率 换钱 换汇 币种, currency, dollars, euros, exchange rate, usd",
  discount: `打几折 有折 减钱 少收 少多少 省 免费名额 老带新 推荐朋友 套票 满减 每人减 免单 优惠价 差价 实惠 优惠 折扣 打折 便宜 减免 立减 半价 半票 免票 特价 优待 少点 砍价
    discount, concession, cheaper, reduction, reduced, deal, half price, percent off, special rate
    save, saving, lower price
    money off, any offers, promotion, promo, sale, bargain, referral`,
  groupRate: "团购 团体价 团队价 团体票, group rate, group discount, group price",
  earlyBird: "早鸟 早订 早报, early bird, early booking",
  protection:
    "跑路 倒闭 破产 资金监管 质保金, go bust, go under, bankrupt, insolvent, insolvency, trust account, financial protection, out of business",
  voucher: "代金券 优惠券 礼品卡 抵用券 优惠码, voucher, coupon, gift card, gift certificate, promo code",
  loyalty: `第二次 再次报名 回头 复购 上次报过 会员 积分 老客户 回头客 老客, loyalty, member, membership, loyalty points, earn points, returning, repeat customer, booked with you before
    repeat, travelled with you, second trip`,
  priceChange: `补差价 退差价 会涨 变贵 降了 上调 下调 浮动 价格会变 保价 涨价 降价 调价 加价 附加费 燃油 价格变动 价格调整, surcharge, price go up, price goes up, price increase, price change, price drop, price rise, fuel
    price match, price guarantee, price is fixed, prices change, cost more later, increase, go down`,
  tips: `司导服务费 导游服务费 司陪 红包 导服费 服务小费 小费 打赏, tip, tipping, gratuity, gratuities
    service charge
    tips kitty`,
  single: `住单人 要单间 开单间 一个房间 独自报名 独自参团 自己报名 就我一个 我自己一个 只有我一个 三个人怎么住 奇数 单数 补差 不跟别人 不想跟别人 不和别人 不想和别人 一人住 单住一间 自己睡 不拼 拼个房 配房 同住 打呼噜 单房差 房差 单间 单住 单人房 单人间 拼房 拼住 合住 一个人住 自己住 单独住 独住 一人一间 单人 落单 单男 单女 陌生人 自己一间 跟别人住 和别人住 跟别人一起住
    single supplement, supplement, single room, own room, room to myself, solo, share a room, sharing a room, room share, roommate, single occupancy, travelling alone, traveling alone, on my own, stranger, single traveller, single traveler
    sole occupancy, sole use, sharing, twin share, twin-share, by myself in, room on my own, single person
    coming alone, going alone, booking alone, just me, share with, room with a, private room, room of my own, paired, same-sex, same gender`,
  optional: `推荐项目 加点 另外的费用 还要花 还要另 还有别的钱 一价全包 杂费 强制自费 自费景点 自选 另外掏钱 另外花钱 另外收费 另外付 另行付费 另行收费 另收 自愿参加 加项 额外花 自费 另付 另收费 额外收费 额外费用 隐形消费 隐性消费 二次消费 其他费用 别的费用 其他收费, optional, optional extras, hidden, extra cost, own expense, extra charge, add-on
    not included, at extra cost, payable locally, pay extra for anything
    excursion, anything else to pay, other costs, additional costs, all-inclusive, spending money`,
  shopping: `进购物 拉去 卖场 免税店 土特产 翡翠 银器 茶叶店 不买 必须买 逼 强制 强迫 店里买 购物店 强制购物 带去买 卖东西 消费点 购物 进店 买东西 纯玩 强制消费 强迫消费 推销 逼着买 特产 玉器 纪念品, shopping, souvenir, shop stop, forced to buy, shops
    commission
    buy things, factory, sales pitch, pressure`,
  goodsBack: `买的东西 质量问题 商品 退货 假货, return goods, fake`,
  arrival: `什么时候退 多久退 几天退 退到哪 退哪 退回哪 工作日内退 收到退款 退款周期 到账 原路 退回 退到 打回 退款时间 回到卡, original payment, original method, original card, refund take, refunds take, credited, back on my card
    processed within, get my refund, receive my refund, refunded to, refunds are made, refunds are processed`,

  // Who may come
  infant: `小婴儿 小月龄 几个月大 奶娃 吃奶 抱着 婴儿 宝宝 婴幼儿 幼儿 小宝宝 襁褓, infant, baby, babies, toddler, newborn
    under-twos, under-threes, under twos, lap`,
  child: `小娃 娃娃 熊孩子 小学生 学龄 带娃 小家伙 童 儿童 小孩 孩子 小朋友 娃 小孩子 小童 亲子, child, children, kid, little one
    under-fives, under-12s, youngster, junior
    adults-only, adults only`,
  minor: `中学 十八岁 初中 高中 未成年 监护人 青少年 初中生 高中生 中学生 家长, minor, teenager, teen, unaccompanied, guardian, under 18
    under-18s, under 16, parental consent`,
  elderly: `岁数不小 年纪不小 老两口 老爸老妈 老父亲 老母亲 银发 夕阳红 八十 七十多 六十多 老年人 七旬 八旬 六旬 高年龄 年长 年迈 老人证 老年证 老人 老年 长者 长辈 高龄 老人家 年纪大 岁数大 上了年纪 爷爷 奶奶 外公 外婆 姥姥 姥爷 退休 老太太 老爷子
    elderly, senior, older, pensioner, retired, grandma, grandpa, grandmother, grandfather, grandparent, too old
    senior citizen, oap, upper age, in my 70s, in her 80s, in his 80s, in their 70s, seventies, eighties
    elder, ageing, aging, over-70s, over-65s`,
  age: `年龄 年纪 岁数 几岁 多少岁 周岁 岁, age, aged, how old, years old, year old
    how young, too young, youngest, oldest`,
  height: "身高 米以下 米以上 个子 多高, height, tall",
  student: "学生 大学生 学生证, student",
  soldier: "军人 军官 退役 退伍 教师 记者, military, veteran, teacher",
  pregnancy: `孕早期 孕中期 孕晚期 预产期 哺乳 大肚子 怀着 怀了 准妈妈 孕产妇 孕妇 怀孕 孕期 妊娠 有孕 身孕 孕周 孕, pregnant, pregnancy, expectant
    trimester
    weeks along, due date`,
  disability: `行动不方便 行走不便 不能走路 走不了路 坐轮椅 瘫 肢体 不良于行 中风 残疾证 残疾人 腿不好 腿不太好 助行器 聋 听障 轮椅 残疾 残障 无障碍 行动不便 腿脚 走不动 拐杖 走路不方便 盲人 视障
    wheelchair, disabled, disability, accessible, accessibility, mobility, step-free, crutches, walking frame, blind
    deaf, impaired, impairment, walker frame, scooter, stairs, steps
    limited mobility, walking stick, cane, cant walk far, hearing, visually, special needs, ramp`,
  condition: `心梗 脑梗 肺 肾 慢阻肺 过敏史 做过手术 吃着药 长期服药 有病 心律 起搏器 患者 患有 病人 腰 膝盖 关节 颈椎 腰椎 高血糖 冠心病 支架 癌 精神病 恐高 痛风 低血糖 疾病史 既往 高血压 心脏病 糖尿病 哮喘 癫痫 慢性病 病史 基础病 血压 心脏 手术 心脑血管 传染病
    blood pressure, heart, diabetes, diabetic, asthma, epilepsy, medical condition, pre-existing, surgery, hypertension
    bad back, back problem, knee, hip, arthritis, pacemaker, vertigo, of heights, chronic, health condition
    copd, cancer, stroke, insulin, cpap, health issue, health problem, medical history`,
  health: "健康 身体 体检 疾病, health, healthy, medical",
  fitness: `体力要求 徒步 爬坡 走路多 走得多 辛不辛苦 轻松吗 体质 新手 零基础 没经验 经验 没玩过 没学过 初学 爬山 爬得动 走多少路 走很多路 吃得消 吃不消 跟得上 体力 体能 强度 累 难度 辛苦, fitness, strenuous, difficult, difficulty, demanding, tiring, beginner, experience
    how fit, be fit, unfit, very fit, reasonably fit, how hard, novice, never done, never been, never tried, first time, first-timer, lesson, pace, keep up, stamina, grade
    how much walking, steep, uphill, out of shape, challenging, physically`,
  illness: `拉肚子 肠胃 生病住院 急性 突然病 病倒 发高烧 流感 食物中毒 诊断证明 病历 生了病 身体不适 重病 急病 就医 看病 医院 医生 医药费 医疗费 生病 病了 发烧 感冒 住院 患病 因病 病假 不舒服 突发疾病 阳了 新冠 不适, ill, illness, sick, sickness, unwell, hospital, hospitalised, covid, flu, fever
    doctor, medical expenses
    fall ill, food poisoning, doctors note, medical certificate, medical reasons, positive`,
  injury: `摔跤 出意外 出了事 人身伤害 人身损害 撞 被咬 意外伤 意外 伤到 摔了 扭伤 受伤 摔伤 摔倒 骨折 出事 事故 伤害 急救 崴, injury, injured, hurt, accident, first aid
    sprain, wound
    twist, fall over, get hurt, personal injury`,
  medicine: "药 药品 药物, medicine, medication, pills, prescription",
  altitude: `高山反应 高山病 红景天 头疼 高海拔 高反 高原 海拔 缺氧 氧气 吸氧 高原反应, altitude, oxygen, mountain sickness
    high altitude, acclimatise, acclimatize, acclimatisation, elevation`,
  seasick: `晕船 晕车, seasick, seasickness, carsick, motion sickness
    travel sick, travel sickness`,
  vaccine: "疫苗 接种 核酸, vaccine, vaccination, vaccinated, jab",
  foreigner: `美籍 外国朋友 外国护照 香港人 台湾人 澳门 非大陆 境外人士 外籍 外国人 外宾 老外 港澳台 外国 华侨 台胞, foreigner, foreign, non-chinese, nationality, overseas guest
    citizen, international guest, from abroad`,
  pet: `猫狗 犬只 犬类 宠物狗 小宠 鸟 鹦鹉 携宠 带宠 宠 小狗 小猫 猫猫 小动物 二哈 哈士奇 宠物 狗 猫 犬 狗狗 猫咪 毛孩子 动物 泰迪 金毛 柯基 兔子 仓鼠, pet, dog, cat, puppy, kitten, animal, labrador
    furry, four-legged, spaniel, terrier, retriever, poodle
    doggy, pooch, rabbit, hamster, parrot, pet-friendly, dog-friendly`,
  guideDog: "导盲犬 服务犬, guide dog, assistance dog, service dog, service animal, assistance animal",

  // Papers
  id: `没带身份证 忘带身份证 身份证过期 身份证丢 户口 军官证 回乡证 台胞证 电子身份证 证件照 带什么证件 带哪些证件 带啥证件 学生卡 证明文件 有效证件 原件 复印件 户籍 证件 身份证 户口本 户口簿 出生证明 实名 身份证件 通行证 临时身份证
    id, identification, identity, id card, document, paperwork, birth certificate
    photo id, proof of age
    driving licence as, id number`,
  passport: "护照, passport",
  visa: `过境签 电子签 面签 使馆 领馆 使领馆 入境 签证 免签 落地签 签注 送签 办签, visa
    entry requirements, esta, embassy, consulate, immigration`,
  visaRefused:
    "拒签 被拒 没签下来 签证没过 签不下来 没出签 拒绝入境, visa refused, visa is refused, visa refusal, visa denied, visa is denied, visa rejected, visa is rejected, visa gets rejected, refused a visa",
  invitation: "邀请函, invitation, invitation letter, letter of support",
  permit: "边境证 边防证 入藏函 许可证, permit",
  licence: "驾照 驾驶证 驾龄, driving licence, driver's license, drivers licence, driving license",
  contract: `电子合同 纸质合同 盖章 合同章 合同 协议 签约 签字 免责书 承诺书, contract, agreement, waiver, sign
    terms to sign, release form, liability form, consent form`,
  credentials:
    "资质 执照 正规 靠谱 经营许可 许可证号 骗, licensed, license number, accredited, legit, registered, atol, abta, bonded",
  privacy: `卖给 骚扰电话 手机号会 资料会 信息使用 保密 身份信息 证件信息 身份证号 第三方 隐私 个人信息 个人资料 泄露 信息安全 数据 我的信息, privacy, personal data, personal information, personal details, data, gdpr, my details, my information
    third parties, marketing, confidential
    share my, sell my, mailing list`,
  confirmation: `出行通知 行前通知 联系我们吗 导游联系 导游什么时候 会通知 确认邮件 订单确认 短信 通知我 什么时候通知 告知 车牌 确认单 出团通知 通知书 确认函 确认短信 行程单 凭证 电子票, confirmation, joining instructions, e-ticket, final details, travel documents
    text message, sms, notify, notified
    hear from you, be contacted, pre-departure, final itinerary, voucher by`,

  // Changes of plan
  substitute: `换个名字 改个名 让别人 给别人 让朋友 替 转卖 转名额 换一个人 出行人变更 换别人 换成我 改成别人 转给朋友 变更旅游者 更换人员 人员变更 名额转 转让 换人 更名 改名 换个人 替我 代替 顶替 转给 让给 替换 变更出行人 更换出行人 换名字 别人去 朋友去 第三人 换成别人
    name change, change the name, substitute, substitution, transferable, someone else, somebody else, another person, instead of me, transfer my, transfer your, transfer a booking, transfer the booking
    in her place, in his place, in my place, lead name, assign, replacement, swap names, change of name, change names
    take my spot, give my, pass on my, transfer it to, change the traveller, different person, different name, in someone`,
  reschedule: `改下时间 换下时间 晚几天 早几天 晚一周 改成下 挪 调到 延到 推到 改到下 换一期 改行期 变更出行时间 改个时间 改个日期 改一下日期 顺延 延后 改约 更换团期 保留名额 下一期 改期 改签 延期 换日期 改日期 改时间 换时间 推迟 换个日子 换一天 改天 转团 换团 改到 换到 往后推 换个时间 换个日期 更改日期 变更日期 改日子 更改出发
    reschedule, rebook, postpone, change the date, change my date, change of date, date change, change dates, changing dates, another date, different date, later date, another departure, different day, another day, move my, move our, amend, amendment
    push back, defer, rearrange, new date, alternative date
    move it, move the, move to, shift, later departure, transfer to another departure, transfer to another trip, transfer to another tour, credit note, change my booking, change our booking
    instead of saturday, instead of sunday, another time, different time`,
  leaveEarly: `外宿 归队 探亲 访友 看亲戚 看朋友 抽一天 单独活动 自己活动 脱离团队 擅自 不跟着 先离开 自己走 退出旅游 提前退团 中止 个人原因 未参加 不参加某 未游览 不想玩 没玩 不玩了 自行离队 退出 离团 脱团 中途 到一半 先走 先回 提前走 提前离 提前回 提前结束 半路 自行离 自愿放弃 不跟团 单独行动 离队 提前退房
    leave early, leave the tour, leave the group, leave the trip, leaving early, cut short, drop out, unused, partway, halfway, midway, skip
    opt out of, sit out, not take part, curtail, curtailment
    visit family, visit friends, go off on, break away, leave partway, go home early, join late, join the tour later`,
  late: `迟了 去晚 到晚了 起不来 没起来 误了 耽误 漏乘 掉队 超时 缺席 堵车 赶不到 赶不及 来不及 晚了 准时 过时 未能按时 迟到 没赶上 赶不上 误机 误车 误船 错过 来晚 晚到 起晚 睡过 逾时 过时不候 未按时 未准时 不等 等我 未到 没去
    late, miss, no-show, no show, latecomer, wait for, oversleep, show up, turn up
    you wait, traffic, on time, punctual, running behind, fail to arrive, fail to appear
    missed, overslept, dont show, dont turn up, leave without`,
  delay: `飞机晚 航班延 火车晚 延迟 取消航班 航班变动 备降 延误 晚点 停运 航班取消 滞留, delay, delayed, stranded
    flight is late, flight is cancelled, flight gets cancelled, missed connection, disruption`,
  minGroup: `发团吗 一定发 能不能成 能成团 成不了 凑不满 招不满 收不满 报不够 达不到 最少几个人 最少多少人 几人起 起订 最低成团 不发团 发不了团 保证发团 铁定 未成团 无法成团 人不多 几个人就能 人不齐 成团 不成团 成行 人数不足 人不够 人数不够 凑不够 凑不齐 最低人数 最少人数 人太少 人少 没凑 报名的人
    minimum number, minimum group, minimum of, enough people, too few, not enough, minimum size, guaranteed departure, undersubscribed
    few people, low numbers, minimum participants, insufficient, guaranteed to run, definitely run, only ones, nobody else
    fill up, doesnt fill, only a few, not many people, minimum required, viable
    definitely go ahead, guaranteed to go ahead`,
  groupSize: `团里几个人 一车多少人 人多吗 人多不多 多少人的团 几人团 封顶 限额 坐几个人 坐几人 几个人一车 每车乘坐 团队规模 团多大 一个团多少人 一团多少人 一个团几个人 一团几个人 团里多少人 团有多少人 每团 小团 大团 不超过人 人数上限 最多多少人 最多几个人 满员 多少人一个团 几个人一个团 多少人
    group size, how many people, how big, maximum of, small group, how large, size of the group, largest group
    per group, people per, group sizes, groups are, crowded
    never exceed, no more than, groups of up to
    how many others, how many in, many travellers, capped at, maximum group`,
  privateTour: `不和别人拼 不跟别人拼 一家人单独 自己一个团 单独一个团 单独安排 公司出游 企业 单位组织 量身 私人团 自己成团 不拼团 专属 包栋 整栋 包院 包团 定制 私家团 独立成团 团建 包车 包船 包场 包一条 包一辆 单独成团, bespoke, custom tour, custom trip, tailor-made, charter, corporate
    private tour, private trip, private group, private departure, private guide, privately, just for us, exclusive
    own group, just our family, exclusive use, customise, customize, team building`,
  weather: `天不好 天气不好 变天 下大雨 雨季 起雾 刮大风 看不到 风力 下暴雨 雷雨 雷电 高温 阴天 天气 下雨 下雪 雨天 大雨 大风 大雾 刮风 雨 风浪, weather, rain, raining, snow, wind, windy, fog, rainy
    knots, thunder, lightning, forecast, heat
    bad weather, pouring, drizzle, stormy, shine, sea conditions`,
  disaster: `天灾 滑坡 封闭 道路中断 雪灾 大雪封 地质灾害 突发事件 沙尘暴 管制 恶劣天气 极端天气 海啸 火山 封控 政府行为 停航 台风 地震 暴雨 洪水 泥石流 塌方 封路 疫情 罢工 战争 暴雪 自然灾害 封山 山体滑坡
    typhoon, earthquake, flood, storm, hurricane, landslide, pandemic, epidemic, strike, war, natural disaster, wildfire, volcano
    severe weather, extreme weather, terrorism, unrest, lockdown, closure, avalanche, cyclone, tsunami
    act of nature, travel advice, travel warning, outbreak, bushfire, blizzard`,
  forceMajeure:
    "不可抗力, force majeure, beyond our control, outside our control, unavoidable, extraordinary circumstances, act of god",
  sellerCancels: `你们不发 你们那边取消 你们原因 因我方 我方取消 我方原因 被你们 本社有权取消 团被取消 团取消了 行程被取消 你们取消 旅行社取消 本社取消 我社取消 旅行社原因 本社原因 我社原因 航空公司取消 被取消
    you guys cancel, cancelled by us, cancellation by us, canceled by us, you cancel on, you cancel the, called off, call off, airline cancels
    you have to cancel, tour is cancelled, trip is cancelled, tour gets cancelled, trip gets cancelled, we reserve the right to cancel, operator cancels, we may cancel`,
  routeChange: `限流 进不去 改游 约不上 约满 没票 少去 减少景点 漏景点 不按行程 缩水 替换景点 改路线 去不了某 景点去不了 不开放 临时调整 变动 调整行程 行程调整 行程变更 变更行程 改行程 行程会变 行程有变 顺序 景点关闭 景区关闭 闭园 临时关闭, itinerary change, change the itinerary, change the route, alter, alteration, route change
    itinerary may, schedule change, changes to the, substitute activities, as advertised, closed`,
  extend:
    "延住 续住 多住 多留 多玩 多待 延长 提前到 提前一天, extend, extension, extra night, stay longer, stay on, additional night",
  waitlist: "候补 排队, waitlist, waiting list",
  cutoff: `现在报还来得及 来得及报 报名截止 提前多久预订 提前多久预约 提前几天预订 最迟 临时报名 截止 最晚报名 提前多久报 提前几天报 提前多久订 提前几天订 当天报名, deadline, cut-off, last minute, how far in advance, how far ahead, bookings close
    too late to book, same day, same-day, book on the day, walk-in, walk in, short notice`,

  // On the way
  pickup: `接送机 接送站 接不接 管接 负责接 到了怎么 下飞机 下了飞机 下火车 下了高铁 举牌 来机场 去机场 到酒店接 住的地方接 接机服务 接一下 机场接 车站接 送到机场 送回 送到酒店 接车 派车 接机 送机 接送 接站 送站 来接 接我 去接 上门接 接人 有人接 接驳 班车 包接 接吗 送我
    pick up, pickup, pick us up, pick me up, picked up, airport transfer, transfer, shuttle, collect, drop off, drop us, met at
    collection, lift from, ride from, get from the airport, meet us at, meet me at
    greet, meet and greet, picks up, picking up, get to the hotel, from my hotel, from our hotel, to the airport
    pick-ups`,
  meeting: `集中 几点到 提前多久到 哪里等 在哪等 在哪见 哪见面 见面 出发时间 发车 出发地点 出发点 在哪上车 哪里上车 几点上车 上车时间 在哪出发 签到 集合 碰头 汇合 会合 上车点 上车地点 报到, meet, meeting point, assemble, assembly, gather, departure point
    meeting, start point, starting point, should i arrive, should we arrive, report to, rendezvous
    depart from, leave from, start from, set off, where does it start, where does the tour start, how early, muster`,
  luggage: `旅行箱 大箱子 登山包 件行李 行李超 驮 行李 行李箱 箱子 托运 行李额 背包 拉杆箱 超重, luggage, baggage, bag, suitcase, backpack, duffel, checked bag
    check in a bag, luggage can i check in, baggage transfer, luggage transfer, hold luggage, rucksack, case size, porter`,
  cabinBag: "登机箱 随身行李 手提行李, carry-on, cabin bag, hand luggage",
  storage: `放一下 放前台 放车上 暂存 代管 保存 储物柜 存包处 保管 寄 寄存 存放 存行李 放行李 寄放 存包 存一下, store, storage, locker, left luggage, leave my bags, leave our bags, leave luggage, leave my luggage, leave our luggage, leave my suitcase
    somewhere to put, somewhere to leave, leave things, cloakroom
    hold our bags, keep our bags, keep my bags, bag drop`,
  lost: `弄丢 搞丢 偷 抢 丢三落四 忘了拿 落在车 落在酒店 失物招领 补办 掉了 落车上 落下 忘拿 忘带走 找回 丢 丢失 遗失 被偷 被盗 失窃 落在 忘在 落了 遗留 失物 不见了 遗落, lost, loss, stolen, theft, left behind, left my, lost property, left something
    dropped, falls in, missing, mislaid
    forgot, forgotten, pickpocket, robbed, goes missing, left it`,
  valuables: `值钱 现金财物 随身物品 个人物品 贵重 财物 保险箱 钱包 首饰, valuables, belongings, wallet, jewellery, jewelry
    personal items, possessions`,
  damage: `吐在 呕吐 碰坏 搞坏 弄破 毁坏 人为损 照价 撞坏 损坏 弄坏 打碎 摔坏 弄脏 损毁 破损 污损 坏了 刮蹭, damage, break, broke, broken, breakage, scratch, stain
    damaged, wreck, ruin, spill
    soiling, throw up, throws up, vomit`,
  battery: "充电宝 移动电源 锂电池, power bank, battery, batteries",
  liquid: "液体 液态 洗发水 化妆品, liquid, shampoo, toiletries",
  knife: "刀 刀具 水果刀, knife, knives, blade",
  dangerous: "违禁品 危险品 易燃 易爆 打火机, dangerous goods, flammable, lighter",
  fireworks: "烟花 鞭炮 爆竹 仙女棒 孔明灯 燃放, fireworks, sparkler, sky lantern",
  drone: `飞行器 大疆 航模 无人机 航拍, drone
    uav`,
  bicycle: "自行车 单车 骑行 电动车, bicycle, bike, e-bike, cycling",
  pram: "婴儿车 推车 童车, pram, stroller, pushchair, buggy",
  childSeat: "安全座椅 儿童座椅, child seat, car seat, booster",
  seat: `坐一块 坐在一起 相邻 挨着 邻座 连座 靠过道 坐哪 副驾 副驾驶 后排 排座 轮换 坐一起 座位 选座 前排 靠窗 占座 车位 坐前面, seat, seating, sit
    front seat, window seat
    next to each other, sit together, aisle, legroom`,
  toilet: "上厕所 方便一下 厕所 洗手间, toilet, restroom, loo, wc, facilities",
  ensuite: "独立卫生间 卫生间 卫浴 独卫, bathroom, en-suite, ensuite, own bathroom",
  photo: `拍 照相 合照 修图 底片 宣传 拍视频 拍点 拍摄 合影 相片 摄像 拍照 摄影 照片 跟拍 旅拍 录像 肖像 视频 相机, photo, photograph, photography, picture, video, camera, film, image
    gopro, footage, filming
    selfie, social media, promotional, instagram`,
  clothing: `穿啥 穿什么 衣着 长裤 运动鞋 高跟鞋 裙子 冲锋衣 抓绒 冷不冷 冷吗 温差 气温 厚衣 雨具 帽子 衣服 穿 衣物 着装 外套 羽绒服 鞋 保暖 防晒, wear, clothes, clothing, dress, shoes, boots, jacket, footwear, waterproof
    cold, warm, layers, sunscreen, hat, dress code, sandals, trainers
    shorts, flip-flops, coat, raincoat, gloves, swimsuit, swimwear, attire, outfit`,
  gear: `装备租 用具 工具 冰爪 氧气瓶 头灯 护目镜 雪具 雪板 雪服 泳衣 护具 面镜 雨衣 装备 器材 睡袋 登山杖 头盔 帐篷, gear, equipment, kit, sleeping bag, helmet, poles, wetsuit, tent
    harness, goggles, mask, torch
    crampons, snowboard hire, rental gear, trekking poles, headlamp`,
  lifeJacket: "救生衣, life jacket, lifejacket, buoyancy aid",
  glasses:
    "近视 眼镜 隐形眼镜 度数, glasses, spectacles, contact lenses, contacts in, short-sighted, prescription mask",
  period: "例假 生理期 经期 大姨妈, my period, menstruating",
  spectator: "陪同人员 旁观 陪玩, spectator, non-diver, non-participant, ride along, just watch, only watch",
  certificate: "潜水证 考证 证书, certification, c-card, padi, logbook, open water, refresher",
  excess: "免赔 不计免赔 起赔, excess, deductible, damage waiver",
  breakdown: "抛锚 爆胎 故障 打不着火, breakdown, break down, puncture, flat tyre, flat tire, roadside",
  secondDriver:
    "换着开 轮流开 第二驾驶人 附加驾驶人, additional driver, second driver, named driver, share the driving",
  oneWay: "异地还车 异地还, one-way",
  agent: `携程 美团 飞猪 去哪儿网 途家 第三方平台 平台订, expedia, airbnb, agoda, viator, getyourguide, travel agent
    third-party booking, booking site, another website`,
  decoration: "布置 鲜花 气球, flowers, balloons, decorate, decoration",
  roomService: "送餐, room service",
  overstay: "滞留不归 脱团不归 非法滞留, overstay",
  swimming: `会水 不会水 怕水 旱鸭子 游泳 下水 水性 下海, swim, swimmer
    non-swimmer, able to swim`,
  diving: "潜水 浮潜, diving, dive, scuba, snorkel, snorkelling, snorkeling",
  skiing: "滑雪, ski, skiing, snowboard",
  riding: "骑马, horse, horseback",
  risky: "高风险 跳伞 蹦极 攀岩 漂流 滑翔, high-risk, skydiving, bungee, rafting, paragliding, extreme sports",
  cableCar: "索道 缆车 电瓶车 景交 观光车 环保车 小交通, cable car, gondola, ropeway, chairlift",
  admission: `景点票 大门票 免门票 门票钱 门票费 票价 门票 景区票 入园 首道, admission, entrance, entry fee, entry ticket, park fee
    entrance fee, tickets to, museum`,
  freeTime: `自由安排 自行活动 自行安排 外出 自己出去 晚上出去 逛街 自由活动 自由时间 自己逛 自己玩, free time, free day, at leisure
    on our own, explore by, downtime, spare time`,
  ending:
    "几点回 几点结束 几点能回 返程时间 散团 回到市区, we get back, we be back, does it end, does it finish, return you, finish time, back by",
  minStay:
    "最少住 至少住 起住 连住 只住一晚 住一晚 一晚起, minimum stay, night minimum, minimum nights, just one night, only one night, single night",
  extraGuest:
    "加人 多一个人 多住一个 超员 第三个人 住三个人 住几个人 限住, additional person, extra person, extra guest, additional guest, third adult, third person, extra adult, occupancy",
  nonGuest: "非住店 住店客人, non-resident, non-guest, house guest, open to the public",
  taxBack: "退税, tax refund, tax-free, vat refund",
  customs: "海关 申报 关税 违禁, customs, declare, duty",
  television: "电视 投影, tv, television, netflix",
  conduct: "不文明 闹事 打架 扰乱 劝退, behaviour, behavior, disruptive, abusive, misconduct",
  packing: `带什么 带些什么 带啥 准备什么 准备些什么 要带哪些 需要带哪些 必备 自备 请带 备好 物品清单
    what to bring, what should i bring, what should we bring, what do i need to bring, what do we need to bring, what to pack, should i pack, should we pack, packing list, kit list, please bring`,
  driveTime:
    "车程 坐多久 坐多长时间 路上多久 开多久 颠簸 路况, driving time, how long is the drive, hours of driving, time on the road, on the bus each day",
  fire: "用火 篝火 生火 点火 营火, campfire, bonfire, open fire, fire, candle",
  wildlife: "野生动物 海豚 鲸 投喂 喂食, wildlife, dolphin, whale, seal, sighting",
  fishing: `钓鱼 垂钓 海钓, fishing, angling
    fish from, go fishing, can i fish, can we fish`,
  litter: "垃圾 环保, litter, rubbish, trash",
  custom: "风俗 习俗 忌讳 禁忌 宗教 寺庙, local customs, etiquette, temple, religious",
  bereavement: "去世 过世 丧事 身故, bereavement, died, death, funeral, passed away",
  ownFood: "自带食物 自带食品 外卖 带吃的 自带酒水, own food, takeaway, outside food, own drinks",
  holdTime:
    "保留多久 留位 占位 自动失效 自动取消 未付款 未支付, hold my place, hold a place, provisional, unpaid, lapse",
  fuel: "加油 油费 满油 过路费 高速费, petrol, diesel, refuel, toll",
  mileage: "里程 公里数, mileage, miles, kilometres",
  offence: "违章 罚单 超速, speeding, parking ticket, traffic fine",
  language: `讲英 说英 外文 普通话讲解 听不懂 英语 英文 外语 中文 普通话 粤语 翻译 双语 语言 日语 韩语, english, language, mandarin, bilingual, translator, interpreter, speak, french, spanish, german
    spoken, english-speaking, chinese-speaking, languages`,
  insurance: `买保险 上保险 保费 有保障 被保险 人身意外 旅意险 医疗险 保险 意外险 责任险 投保 保单 旅游险 承保 保额 险, insurance, insured, insure, insurer
    travel cover, medical cover
    am i covered, are we covered, travel policy`,
  claim: "理赔 索赔 报案, claim",
  complaint: `服务不好 服务差 态度差 不愉快 反映 举报电话 找谁说 仲裁 起诉 法院 质监 异议 协商 售后 建议箱 投诉 不满意 意见 纠纷 争议 举报 维权 态度 差评 不满, complain, complaint, unhappy, dissatisfied, dispute, not happy, not satisfied, feedback, rude
    grievance, arbitration, court, governing law, jurisdiction, goes wrong, go wrong
    concern, disappointed, poor service, not as described, raise`,
  emergency: `出了状况 求助 报警 24小时电话 值班电话 紧急 应急 救援 急事, emergency, rescue, evacuation, urgent
    out-of-hours number, support line, helpline, helicopter`,
  signal: `打电话有 手机能用 通讯 通信 信号 电话卡 流量 漫游, signal, sim, roaming, reception on, mobile coverage
    phone signal, phone reception, mobile reception, cell service
    cellular, phone work, mobile work, cell coverage, phone coverage`,
  socket: `供电 有电 停电 电源 用电 插座 充电 转换插头 电压, socket, plug, adapter, charging, charge my, electricity
    power, charge a, usb`,

  // Meals
  breakfast: "早餐 早饭 早点 含早 双早, breakfast, brekkie",
  lunch: "午餐 中午 午饭 中饭 中餐, lunch, sandwich, packed lunch",
  dinner: "晚餐 晚饭, dinner, supper, evening meal",
  vegetarian: `全素 蛋奶素 不沾荤 吃斋 信佛 素食 吃素 素餐 不吃肉 素菜 斋, vegetarian, vegan, veggie, meat, plant-based
    pescatarian, meat-free`,
  halal: "清真 回民 回族 穆斯林 猪肉, halal, kosher, muslim, pork",
  allergy: `过敏源 乳糖 不耐受 坚果 过敏 花生 麸质 海鲜, allergy, allergic, allergen, gluten, nut, peanut, coeliac, celiac, lactose, intolerance, dairy
    shellfish, epipen, wheat, lactose-free`,
  diet: `不能吃 不爱吃 挑食 清淡 少油 儿童餐 吃得惯 吃不惯 特殊需求 饮食习惯 忌口 饮食禁忌 特殊饮食 特殊餐 饮食要求 不吃 吃不了 辣 口味 餐食要求, diet, dietary, spicy, spice, chili, chilli, special meal
    fussy, picky, dietary requirement, dont eat, doesnt eat, cant eat, restrictions on food`,
  alcohol: `喝点酒 白的 饮品 饮料 酒精 喝了酒 酗酒 喝两杯 喝酒 饮酒 酒水 啤酒 白酒 红酒 醉酒 酒后 带酒, alcohol, beer, wine, drunk, booze, alcoholic, corkage
    drink, drinking, under the influence, intoxicated, byo, liquor
    soft drinks, beverage, bar`,
  water: `热水壶 开水 饮水 水杯 矿泉水 饮用水 瓶装水 喝水, drinking water, bottled water
    water, refill`,
  smoking: `抽支烟 吸烟区 香烟 戒烟 吸电子烟 烟民 抽根 抽烟 吸烟 禁烟 无烟 电子烟 香烟 烟, smoke, smoking, vape, vaping, cigarette, smoker, non-smoking
    e-cigarette, cigar
    tobacco, smoke-free, cannabis`,

  // Staying
  checkIn: `什么时候能住 几点能进 领房卡 登记入住 提前入住 早点入住 几点能住 几点可以住 入住时间 几点入住 办理入住 办入住 入住 进房 住进 拿房, check in, check-in, checkin, get into the room, get into our room
    arrival time, room be ready
    ready from, we get in, i get in, get the keys, check us in, early arrival`,
  checkOut: `几点走 几点之前走 交房 晚点退房 延迟退房 晚点走 退房 离店, check out, check-out, checkout, vacate
    late check-out, late checkout
    be out by, have to leave by, need to leave by, vacated, departure time`,
  bed: `不占床 加一张床 多加床 沙发床 同床 跟大人睡 跟我们睡 和我们睡 一起睡 占床 床位 加床 床, bed, extra bed, rollaway
    share our bed, sofa bed, share a bed, sleep with us`,
  cot: "婴儿床, cot, crib",
  roomType: `双人床 单人床 两张床 连通房 同一间 大床 双床 标间 标准间 三人间 家庭房 套房 双人间 房型, twin, double room, double bed, triple, family room, suite, king
    queen, two beds, adjoining, connecting rooms, dorm, dormitory`,
  stars: `什么酒店 什么档次 住得怎么样 住的怎么样 酒店怎么样 酒店标准 几钻 准四 准五 同级 快捷酒店 星级 几星 四星 五星 三星 三钻 四钻 五钻 住宿标准 住宿条件 档次, star, standard of
    kind of hotel, type of hotel, kind of accommodation, hotels like, accommodation like, comfortable`,
  upgrade: "升级 升舱, upgrade",
  parking: `车放 车子停 停哪 停车费 免费车位 停车 车停 停车场 停车位 泊车 自驾 开车, parking, park, car park
    cars may be left, leave the car, leave my car, leave our car
    valet, garage`,
  evCharging: "充电桩 新能源 电车, ev, electric car, charging point, charger",
  wifi: `联网 网不好 热点 上网卡 无线 上网 网络 宽带 有网 网速, wifi, internet, wireless
    online access, broadband, get online, hotspot`,
  pool: "泳池 游泳池, pool, swimming pool",
  gym: "健身房 健身, gym",
  spa: `泡池 泡汤 温泉 按摩 桑拿 水疗, spa, sauna, massage, hot tub, hotspring
    jacuzzi, tub`,
  drying: "烘干 晾 晒衣服, drying room, drying shed, dryer, dry our, dry my",
  laundry:
    "洗衣 洗衣服 洗衣机 干洗 熨, laundry, dry cleaning, iron, ironing, washing machine, wash clothes, wash my clothes",
  kitchen: "厨房 做饭 煮 明火, kitchen, cook, self-catering",
  barbecue: "烧烤 烤串 烤肉 烤炉, barbecue, bbq, grill",
  aircon: `冷气 取暖 制冷 风扇 空调 暖气 地暖 电热毯 供暖, air conditioning, aircon, heating, heated, air-conditioned
    fan, heater, air con`,
  shower: `冲凉 冲澡 洗浴 浴室 浴缸 更衣室 换衣服 热水 洗澡 淋浴, shower, hot water
    changing room, bath, get changed`,
  washKit: "沐浴露 洗护 牙膏 梳子 牙刷 剃须刀 洗漱 拖鞋 一次性, toothbrush, slippers, soap, shower gel",
  towel: "床单 被褥 床品 布草 毛巾 浴巾, towel, linen, sheets, bedding, duvet, pillow",
  hairdryer: "吹风机 电吹风, hairdryer, hair dryer",
  lift: "电梯, lift, elevator",
  view: "海景 山景 湖景 江景 景观房 朝南, view",
  fridge: "冰箱 冷藏, fridge, freezer, minibar",
  insects: "蚊子 蚊虫 虫子 驱蚊 蛇, mosquito, midge, insect, tick, snake",
  nearby: "好玩的地方 超市 便利店 药店 夜市, things to do, supermarket, pub, pharmacy",
  vpn: "翻墙, vpn, firewall",
  childcare: "托管 看孩子 儿童乐园 游乐区, babysitter, babysitting, childcare, playground, kids club",
  guideSkill: "导游证 持证 老司机 从业, qualified, qualification, certified, trained",
  noise: `开趴 轰趴 打麻将 麻将 大声 安静时间 扰民 唱歌 安静 吵 噪音 喧哗 隔音 派对 聚会, quiet, noise, noisy, loud, parties, music
    quiet hours
    party, event, gathering, stag, hen`,
  visitor: `带朋友 外人 非住客 过来找我 朋友来 访客 来访 串门 留宿 会客 来找我 来看我, visitor, friend over, friends over
    unregistered, have friends, guests over`,
  curfew: `晚上到 夜里到 很晚才到 晚到店 夜里 晚点到 很晚到 到得晚 门禁 锁门 半夜 深夜 凌晨 夜间, curfew, midnight, late at night
    arrive late, arriving late, late arrival
    arriving after, arrive after, lands late, land late, get in late, after hours, out of hours, lockbox, self check-in, let us in, let me in, night porter, around the clock, 24-hour reception`,
  cleaning: `收拾 整理房间 换毛巾 卫生 打扫 清洁 保洁 换床单, cleaning, housekeeping, cleaned
    clean, serviced, maid`,
  key: "钥匙 房卡, key, key card",
  birthday: "生日 蛋糕 纪念日 蜜月 求婚, birthday, cake, anniversary, honeymoon",
  post: `寄回家 托运回 邮寄 快递 寄给 寄到 寄回 包邮 纸质, post, posted, courier, ship, paper
    shipping, sent home, send home, mail it, mailed`,

  // The shop itself
  phone: "电话 热线 手机号 号码 座机, phone, telephone, hotline, your number, call you, ring you, whatsapp",
  wechat: "微信 微信号 公众号 加微, wechat, weixin",
  email: "邮箱 电邮 邮件, email, e-mail",
  contact:
    "联系方式 怎么联系 如何联系 联系你们 联系客服 客服 联系我们 找谁 找你们, contact, get in touch, reach you, customer service",
  address: `地址 门店 店在 公司在 你们在哪 你们在什么地方 实体店 办公室 门市 店面 营业部 办公地点 店里 你们的位置
    address, office, where are you, your shop, your store, located, your location, based, in person`,
  hours: `几点上班 几点下班 休息 放假 节假日上班 晚上有人 周末有人 营业 你们上班 上班时间 上班吗 上班不 下班了吗 下班时间 工作时间 办公时间 开门 关门 服务时间 值班 有人在 休息日 打烊 客服时间
    opening hours, opening times, office hours, business hours, your hours, you open, you close, open on, open until, open from, open daily, are open, is open, working hours, office open, office close
    when are you open, closing time, reception hours, front desk`,
  identity: `你们是哪家 哪家旅行社 哪个旅行社 你们是谁 你们叫什么 你们是做什么 你们是干什么 什么公司 哪家公司 介绍一下你们 你们公司叫 店名
    who are you, which agency, what agency, which company, what company, about your company, about your agency, about yourselves`,
  howToBook: `报上名 报名成功 预订成功 订成功 怎么报名 如何报名 怎样报名 咋报名 怎么订 怎么预订 如何预订 怎么预定 怎么下单 报名流程 预订流程 报名方式 在哪报名
    how do i book, how do we book, how to book, how can i book, how can we book, how do i sign up, how do i reserve, booking process
    booking confirmed, booking is confirmed`,
  paid: `已经转 已转账 已经付 已付款 付了钱 付完 转完 转过去 付过 打过去 付好了 转好了 付款了 转账了
    i have paid, ive paid, i paid, we paid, already paid, sent the money, made the transfer, after i pay, once i pay`,
};

/** These come up all through a document, so they only narrow a question down. */
const FIELDS = {
  cancel: `解除 退出行程 有变 不参加了 不走了 走不了 不要了 作废 取消订单 取消 退团 退订 退票 退单 不去 去不了 不想去 不能去 去不成 解除合同 解约 退改 退掉 不住了 来不了 反悔 退保
    cancel, cancellation, cancelation, pull out, back out, can't go, cannot go, can't make it, can't come, withdraw, change my mind
    cant come, unable to travel, unable to attend, no longer, call it off, terminate`,
  refund: `退回来 退费用 退多少 可退 不退 退款 退钱 退费 退还 退 返还 退给, refund, refundable, money back, reimburse, repay, non-refundable
    repaid, returned, reimbursement, credit
    get anything back, get it back, much back`,
  change: "更改 变更 修改 改 换 调整, change, modify, switch, swap, move",
  penalty: `违约金 手续费 扣 损失 退票费 罚款 罚 扣费, penalty, forfeit, lose, retain, fine, fined
    do i lose, do we lose, would i lose, would we lose, will i lose, will we lose`,
  pay: `现付 自付 付款 支付 付钱 交钱 给钱 缴费 交费 付 缴纳 收款 交, pay, payment, paid, payable`,
  compensation:
    "赔 赔偿 赔付 补偿 负责 责任 保障 保, compensation, compensate, liable, liability, responsible, cover, coverage",
  meals: `吃东西 食物 食用 食品 菜 零食 小吃 点心 餐厅 饭菜 自助餐 餐费 餐 吃饭 用餐 餐食 团餐 正餐 伙食 管饭 饭 吃 餐饮 饮食 餐标 包吃, meal, food, eat, catering, cater
    snack, feed, tea, refreshments, picnic, restaurant, menu`,
  hotel:
    "酒店 宾馆 住宿 客栈 民宿 房间 客房 住 房, hotel, accommodation, room, lodge, guesthouse, stay, sleep, lodging",
  guide: "导游 领队 向导 讲解 司导 地陪 全陪, guide, leader, tour leader, instructor",
  driver: "司机 师傅, driver, skipper, captain",
  vehicle: `越野车 一辆车 每车 坐车 大巴 用车 旅游车 车辆 车上 中巴 商务车 什么车 巴士 车, coach, bus, vehicle, minibus, van, transport
    car, jeep, 4x4`,
  boat: "船 游船 邮轮 快艇, boat, cruise, ferry, on board, aboard",
  flight: "飞机 机票 航班 飞机票 航空 登机 大交通, flight, plane, fly, airline, airfare",
  airport: "机场, airport",
  train: "火车 高铁 动车 火车票 高铁票 列车 火车站 高铁站, train, rail, railway, station",
  concert: "演出 演唱会 演出票, concert",
  hire: "租 租车 租借 租赁 借 出租, hire, rent, rental, borrow",
  holiday:
    "春节 过年 国庆 节假日 五一 旺季 暑假 寒假 黄金周 假期, peak season, high season, public holiday, new year, christmas, spring festival",
  parents: "爸 妈 父母 爸妈 父亲 母亲 妈妈 爸爸 公婆 婆婆 岳父 岳母, mother, father, mum, mom, dad, parents",
  kin: "儿子 女儿 闺女 孙子 孙女 侄子 外甥, son, daughter, grandson, granddaughter, niece, nephew",
  alone:
    "一个人 独自 单独 陪同 陪伴 自己去, alone, accompanied, accompany, by myself, by himself, by herself, on his own, on her own",
  group: "团体 团队 多人 人以上 一群, large group, groups of, group booking, group of",
  weight: "公斤 千克 重量 多重 限重 体重 斤, kg, kilo, weight, weigh, heavy",
  size: "尺寸 大小 寸, size, dimension, big, cm",
  validity: "有效期 过期 到期 有效, runs out, valid, validity, expire, expiry",
  materials: "材料 资料 证明, proof, certificate, evidence",
  safety: "安全 危险, safe, safety, dangerous",
  itinerary: "景点 景区 行程安排, itinerary, sights, attraction",
  early: "提早 早到 早点到, early, earlier",
};

/** These say what kind of answer is wanted, and almost nothing of its subject. */
const ASPECTS = {
  price: `加钱 加收 多少钱 费用 收费 价格 价钱 价 钱 费 元 免费 要钱 收钱 补 贵 团费 团款
    how much, cost, price, fee, charge, free, rate, extra, yuan, rmb, expensive`,
  time: "多久 几天 多长时间 什么时候 啥时候 何时 哪天 时间 工作日 天内 日内 小时 提前, how long, when, how soon, how many days, working day, business day, within, in advance, notice",
  clock: "几点 点前 点后 点到 点以 最晚 最早, what time, pm, o'clock, latest, earliest, noon",
  place: "在哪 哪里 哪儿 地点 位置, where",
  included: "包含 包括 含 包 不含 自理 提供 赠送 送, include, inclusive, exclude, provide, supply, supplied",
  bring: `携带 带 自带 带上 准备, bring, carry, pack, take along
    brought`,
  booking: `下了单 订单 报名 预订 预定 订 下单 参团 参加 报 预约, book, booking, reserve, reservation, join, sign up, participate, take part`,
  tour: "跟团游 跟团 旅行团 旅游团 团 行程 线路 旅游 旅行 出行 出游, tour, trip, holiday, trek, travel",
  start: "出发 出团 发团 行前, departure, depart, start",
  limit: "限制 上限 最多 最少 至少 最小 最大, limit, maximum, minimum, restriction, allowance, max",
  adult: "成人 大人, adult",
  weekday:
    "周末 周六 周日 周一 周二 周三 周四 周五 星期天 星期六 每天 晚上, weekend, saturday, sunday, monday, tuesday, wednesday, thursday, friday, daily, evening",
};

export type Subject = keyof typeof TOPICS | keyof typeof FIELDS | keyof typeof ASPECTS;
export type Rank = "topic" | "field" | "aspect";

export const SUBJECTS = Object.entries({ topic: TOPICS, field: FIELDS, aspect: ASPECTS }).flatMap(([rank, lists]) =>
  Object.entries(lists).map(([id, list]) => ({ id: id as Subject, rank: rank as Rank, words: phrases(list) })),
);

/** Topics that as often only set the scene for another: a drone for photos, a beer at lunch. */
export const SETTINGS: Subject[] = [
  "photo",
  "birthday",
  "breakfast",
  "lunch",
  "dinner",
  "checkIn",
  "weather",
  "child",
  "late",
  "optional",
  "phone",
  "clothing",
  "admission",
  "address",
  "post",
  "infant",
  "elderly",
  "seasick",
  "delay",
];

/** Why a customer cancels. Where the terms make no exception for it, their usual clause answers. */
export const REASONS: Subject[] = [
  "illness",
  "injury",
  "condition",
  "pregnancy",
  "bereavement",
  "child",
  "infant",
  "elderly",
];

/** A passage on one of the others may answer a question on the first: a typhoon is a case of force majeure. */
export const ANSWERED_BY: Partial<Record<Subject, Subject[]>> = {
  deposit: ["pledge"],
  infant: ["child", "age"],
  child: ["infant", "minor", "age"],
  minor: ["child", "age"],
  elderly: ["age"],
  parents: ["elderly"],
  age: ["elderly", "child", "minor", "infant"],
  condition: ["health"],
  health: ["condition", "fitness", "illness"],
  illness: ["health"],
  injury: ["emergency", "insurance"],
  disaster: ["forceMajeure", "weather", "routeChange"],
  weather: ["forceMajeure", "disaster"],
  disability: ["lift"],
  ending: ["meeting"],
  extraGuest: ["bed"],
  forceMajeure: ["disaster"],
  sellerCancels: ["minGroup", "forceMajeure", "cancel"],
  minGroup: ["sellerCancels"],
  vegetarian: ["diet"],
  halal: ["diet"],
  allergy: ["diet"],
  diet: ["vegetarian", "halal", "allergy"],
  meals: ["breakfast", "lunch", "dinner", "diet", "vegetarian"],
  lunch: ["meals"],
  dinner: ["meals"],
  breakfast: ["meals"],
  card: ["transfer", "cash", "alipay", "wechatPay"],
  cash: ["transfer", "card", "alipay", "wechatPay"],
  alipay: ["transfer", "card", "cash", "wechatPay"],
  wechatPay: ["transfer", "card", "cash", "alipay"],
  paypal: ["transfer", "card"],
  transfer: ["card", "cash", "alipay", "wechatPay"],
  pay: ["transfer", "card", "cash", "alipay", "wechatPay", "deposit", "balance", "holdTime"],
  cancel: ["refund", "sellerCancels", "leaveEarly"],
  refund: ["cancel", "penalty", "arrival"],
  penalty: ["price", "refund"],
  price: ["penalty", "discount"],
  arrival: ["refund"],
  change: ["reschedule", "substitute", "routeChange"],
  reschedule: ["change"],
  id: ["passport"],
  passport: ["id"],
  materials: ["id", "passport"],
  visa: ["visaRefused"],
  invitation: ["visa"],
  protection: ["credentials"],
  guideDog: ["pet"],
  cabinBag: ["luggage"],
  luggage: ["cabinBag"],
  valuables: ["lost"],
  lost: ["valuables"],
  ensuite: ["toilet"],
  towel: ["washKit"],
  drying: ["laundry"],
  excess: ["damage", "insurance"],
  breakdown: ["emergency"],
  diving: ["risky"],
  skiing: ["risky"],
  riding: ["risky"],
  clothing: ["gear"],
  hire: ["included"],
  alone: ["single", "minor"],
  group: ["privateTour", "groupRate"],
  contact: ["phone", "wechat", "email"],
  phone: ["contact"],
  compensation: ["insurance", "claim", "damage", "refund"],
  hotel: ["stars", "roomType", "checkIn", "checkOut", "single", "bed"],
  airport: ["pickup", "flight"],
  kin: ["child", "minor", "infant"],
  shower: ["ensuite", "toilet"],
  wifi: ["signal"],
  signal: ["wifi"],
  packing: ["clothing", "gear"],
  gear: ["clothing"],
  seasick: ["medicine"],
  bereavement: ["illness"],
  altitude: ["condition"],
  smoking: ["fire"],
  fire: ["kitchen"],
  kitchen: ["fire"],
  barbecue: ["fire", "kitchen"],
  fireworks: ["fire", "dangerous"],
  storage: ["luggage"],
  curfew: ["checkIn", "late"],
  washKit: ["packing"],
  cableCar: ["optional"],
  complaint: ["contact"],
  routeChange: ["change"],
  delay: ["forceMajeure"],
  claim: ["insurance", "compensation"],
  single: ["alone"],
  meeting: ["pickup"],
  damage: ["compensation"],
  late: ["curfew"],
  cleaning: ["towel"],
  medicine: ["illness"],
  swimming: ["pool", "lifeJacket"],
  lifeJacket: ["gear"],
  nonGuest: ["visitor"],
  clock: ["time"],
  time: ["clock"],
};

/** Words with which people ask, and which say nothing of what. */
export const SMALL_WORDS = phrases(`
  的 地 得 了 吗 呢 吧 啊 呀 嘛 么 哈 哦 啦 和 与 及 或 或者 还有 以及 在 到 去 来 从 往 给 跟 对 有 是 要 想 能 可以 能够 可 行 好 没 不 没有 也 都 就 又 还 再 会 才
  我 我们 你 你们 您 他 她 它 他们 咱们 自己 别人 人家 大家 你家 你们家 贵司 本社 我社 旅行社 公司 一个 一下 一些 一点 一起 个 些 点 这 那 这个 那个 这种 那种 这边 那边 这里 那里 这样 这次 到时 到时候
  什么 啥 哪些 哪个 哪种 怎么 怎样 怎么样 如何 咋 怎么办 咋办 咋整 怎么算 怎么弄 怎么处理 处理 为什么 多少 多大 几 几个 是否 能否 能不能 可不可以 是不是 有没有 要不要 会不会 行不行 用不用 好不好
  请 请问 你好 您好 麻烦 谢谢 帮 帮我 帮忙 问 问问 问下 想问 咨询 了解 知道 告诉 说 看 看看 打算 计划 考虑 担心 怕 听说 觉得 希望 想要 需要 必须 一定 应该 可能 也许 大概 一般 通常 正常 具体 到底 真的
  如果 要是 万一 假如 的话 因为 所以 但是 不过 而且 然后 还是 就是 只是 只有 已经 刚 刚刚 正在 现在 目前 最近 今天 明天 后天 昨天 下周 下个月 之前 之后 以前 以后 前 后 时 时候 期间 当天 临时 突然 有事 不小心 结果 发现 遇到 碰到 碰上 赶上 出现 发生 导致
  规则 规定 政策 须知 条款 要求 标准 说法 情况 问题 事情 事 东西 方面 方式 办法 流程 手续 注意 事项 条件 服务 安排 办 办理 允许 支持 接受 接待 收 算 用 使用 让 把 被 做 弄 搞 拿 拿到 收到 开 买 卖 走 玩 坐 上 下 里 里面 中 过 着 等 找 放 进 出 回 回来 回去 过去 过来 出去 进去
  很 太 比较 特别 非常 挺 有点 稍微 多 少 大 小 另外 其他 别的 额外 全部 所有 每 每人 每个 一样 同样 方便 合适 适合 照常 继续 直接 统一 专门 随便 管 票 人 位 名 家 家里 家人 一家 全家 朋友 同事 老婆 老公 爱人 对象 媳妇 先生 太太 女朋友 男朋友 游客 客人 旅客 单位 今年 第一次 路上 途中 全程 当地 现场 地方 平时 喜欢 习惯 一直 只 次 天 晚 月 号 年 张 间 份 件 一共 总共 随时 马上 立刻 尽快 其实 反正 好像 估计 肯定 确定 保证 实在 本来 原来 后来 以为 怎么回事 影响 关系 区别 推荐 建议 选择 选 给点 点儿 一声 一次 两个 几位 咱 俺 亲 老板 小姐姐 哈喽 那么 这么 什么样 哪家 哪位 谁 没事 可否 能行 得了 不了 不好 不太 不会 不能 不用 不要 不想 不是 不到 没法 无法 申请 享受 进行 属于 作为 关于 对于 按照 根据 通过 左右 以上 以下 以内 之类 等等 开始 结束 完 完了 以外 附近 旁边 周围 一会 身上 手上 自行 本人 个人 出来 起来 下来 上去 下去 得到 遇上 有人 没人 人员 工作人员 项目 活动 内容 部分 事儿 证 很乖 乖 之内 之间 提交 一块 儿 中间 那儿 这儿 哪天都 里边 外边 家人们 差 挺好 不错 正好 顺便 另 再说 比如 例如 包括在 好多 太多 上名 去不去 来不来 走不走 半 条 辆 顿 趟 名字 前面 后面 上面 外面 先 早上 上午 下午 白天 两 一 二 三 四 五 六 七 八 九 十
  a, an, the, and, or, of, to, in, on, at, for, from, by, with, without, near, around, about, into, onto, over, under, up, down, out, off, back, after, before, during, until, than, then, as, so, but, if, because, while, though, per, via
  i, im, ive, id like, id rather, id love, id prefer, id be, id have, ill be, ill have, ill need, ill get, we, weve, were, me, my, mine, our, us, you, your, youre, yours, he, she, his, her, him, hes, shes, it, its, they, them, their, this, that, thats, these, those, there, theres, here, myself, ourselves, one, ones, two, three, four, five, six, someone, anyone, everyone, people, person, guys
  is, are, am, be, been, being, was, do, does, did, done, doing, can, could, would, should, will, shall, may, might, must, have, has, had, having, not, no, dont, doesnt, didnt, cant, cannot, wont, isnt, arent, yes
  what, whats, which, who, whom, why, how, hows, whether, many, much, some, any, all, each, every, both, other, another, else, more, most, less, own, same, such, something, anything, everything, nothing, thing, kind, sort, type, way, lot, bit, little
  hi, hello, please, thanks, sorry, ok, okay, just, also, too, still, even, only, really, very, quite, actually, already, ever, again, anyway, exactly, usually, normally, possibly, maybe, now, today, tomorrow, yesterday, next, last, first, day, week, month, year, night, time, soon, later, once, along, ahead
  want, like, love, need, get, got, give, go, going, goes, gone, come, coming, take, taking, took, make, made, let, put, keep, use, using, see, look, find, know, tell, ask, say, think, wonder, hope, plan, try, help, happen, work, offer, accept, allow, permitted, arrange, handle, deal with, expect, require, necessary, able, possible, available, apply, send, receive, buy, leave, arrive, run, turn, end, decide, feel, mind, worry, worried, afraid, suppose, mean, welcome, suitable, count, manage, issue, sort out
  never, always, sometimes, often, somewhere, anywhere, total, totally, complete, completely, couple, pair, few, several, guy, stuck, chance, well, itll, theyre, theyll, youll, wed, whos, afterwards, beforehand, instead, rather, either, whole, entire, through, across, between, towards, upon, against, myself, yourself, himself, herself, themselves, anybody, somebody, nobody, cope, seem, sound, become, start off, stop, bother, prefer, choose, pick, share, add, ago, hour, minute, morning, afternoon, coming along, staff, team, activity, item, stuff, amount, number, part, able to, wanted, wondering, trouble, matter, idea, reason, suddenly, unfortunately, hopefully, obviously, definitely, basically, currently, recently, typically, generally
  要注意 注意点 女生 男生 同学 闺蜜 容易 最后 受不了 商量 到店 里头 来着 倒是 居然 竟然 反正是 根本 顺路 要紧 不要紧 咋样 啥样 为啥 干嘛 能不 可不 好吧 说说 待 呆 不起 才行 就行
  separately, official, tonight, till, til, round, pop, easily, locally, live, end up, due, reckon, fancy, ish, tho, etc, yet, since, ask for, set up, whereabouts, big deal
  fit, lol, haha, btw, prob, probably, anymore, twice, different, proper, properly, honestly, cheers, spot, absolutely, sadly, pretty, super
  throw, third, second, land, lands, fall, wear out, january, february, march, april, june, july, august, september, october, november, december
  came, went, sent, gave, given, taken, bought, said, told, saw, seen, knew, known, thought, felt, kept, found, ran, heard, meant, gotten, began, begun, chose, home, go ahead
  good, great, nice, best, bad, right, alright, new, old, sure, is it fine, be fine, enough, special, specific, policy, policies, rule, terms, condition, regulation, requirement, option, question, problem, case, situation, information, info, details, process, service, ticket, company, agency, guest, customer, traveller, traveler, passenger, friend, wife, husband, partner, family, colleague, sister, brother, place`);
