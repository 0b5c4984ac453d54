// What terms of travel speak of, each in the words of customers and of contracts, in both languages.
import { phrases } from "@/lib/platform/text/phrases";

/** Topics: a question that names one is about it, and a passage that lacks it does not answer. */
const TOPICS = {
  // Money
  deposit: `定钱 下定 付定 交定 预缴 预收 先打 订位金 诚意金 占位费 先给 定金 订金 预付款 预付 首付 首款 先交 先付 预付金 意向金 订位费 头款 留位费 先交一部分 担保
    预订金 订房款, deposit, down payment, up front, upfront, prepay, prepayment, booking fee, to secure, to hold, initial payment, first payment, pay now
    pay today, secure my, secure a, advance payment, an advance, non-refundable advance, secures your, reservation fee, first instalment, holding fee
    to confirm a room, to confirm your, confirms your, payable when you book, payable on booking, due on booking`,
  balance: `剩的钱 其他的钱 余下的 交完 给清 补款 全额付 剩下的 剩余 补尾款 余下 其余 尾款 余款 余额 剩下的钱 剩余款项 剩余团款 剩余费用 付清 结清 补齐 交齐 缴清
    全款 其余费用 剩余部分 余下费用 剩下那部分 全额支付 全额预付, balance, pay the rest, the rest due, remainder, remaining amount, final payment
    full payment, pay in full, paid in full, remaining, outstanding, payment due, pay the remaining, pay everything, whole amount, full amount, settle
    settle up, the rest of it, rest is due, taken in full, final amount, final instalment, last payment, overdue, rest of the money, settled`,
  pledge: `预收押 退押 冻结 押金 保证金 预授权 压金 压钱 保证押金, security deposit, damage deposit, bond, pre-authorisation, pre-authorization, hold on my card
    pre-auth, refundable bond, pre-authorise, pre-authorize, preauth, incidentals, security bond, holding deposit, breakage deposit, caution money
    card hold`,
  invoice: `开专票 发飘 抵扣 税点 开公司 电子发票 报账 票据 凭据 发票 开票 开个票 开张票 收据 报销 专票 普票 抬头 税号 增值税 开单 单据 水单 住宿清单 消费明细
    数电票 发票抬头 开普票, invoice, receipt, fapiao, vat, expense claim, tax invoice, proof of payment, for expenses, company name on, billing, itemised
    itemized, folio, gst`,
  card: `信用卡 刷卡 银行卡 借记卡 银联 外卡 刷信用卡 刷个卡 万事达 境外卡, credit card, debit card, card, mastercard, amex, american express, visa card
    take visa, accept visa, contactless, chip and pin, discover card, diners, eftpos`,
  cash: "现钞 纸币 零钱 取钱 取款 现金 付现, cash, atm, banknotes, cashless, cheque, notes and coins, cash only",
  alipay: "支付宝, alipay",
  wechatPay:
    "微信支付 微信付 微信转 微信付款 用微信 支持微信 收微信 扫码 收款码, wechat pay, by wechat, with wechat, accept wechat, take wechat",
  paypal: "贝宝, paypal, apple pay, google pay",
  transfer: `转账 汇款 对公 打款 账号 账户 银行 电汇 打钱 公账 公户 对公账户 私人账户 个人账户, bank transfer, wire, bank, bank details, account number, iban, bacs
    eft, swift, sort code, direct debit, e-transfer, zelle, venmo`,
  instalments: `分期 花呗 白条 分两次 分几次 分批付, instalment, installment, payment plan, pay monthly, klarna, spread the cost, split the payment, pay in stages
    pay it off, afterpay`,
  currency: `外币 日元 泰铢 兑换 美元 美金 欧元 汇率 换钱 换汇 币种 泰币 港币 韩元 卢布 换算, currency, dollars, euros, exchange rate, usd, sterling, local currency
    exchange money, conversion, in pounds, in dollars, in euros`,
  discount: `打几折 有折 减钱 少收 少多少 省 免费名额 老带新 推荐朋友 套票 满减 每人减 免单 优惠价 实惠 优惠 折扣 打折 便宜 减免 立减 半价 半票 免票 特价 优待 少点
    砍价 折上折 叠加 同报 返现 减价 让利 划算 优惠活动 免一 免1 买一送一 立享 折优惠 更便宜 最低价, discount, concession, cheaper, reduction, reduced, deal
    half price, percent off, special rate, save, saving, lower price, money off, any offers, promotion, promo, sale, bargain, referral, rebate
    special offer, nhs`,
  groupRate: "团购 团体价 团队价 团体票 多人优惠 多人同行 多人报名, group rate, group discount, group price, bulk",
  earlyBird: "早鸟 早订 早报, early bird, early booking",
  protection:
    "跑路 倒闭 破产 资金监管 质保金, go bust, go under, bankrupt, insolvent, insolvency, trust account, financial protection, out of business",
  voucher: `代金券 优惠券 礼品卡 抵用券 优惠码 券 兑换码 储值卡 礼券 团购券 套餐券, voucher, coupon, gift card, gift certificate, promo code, gift voucher
    discount code, groupon`,
  loyalty: `第二次 再次报名 回头 复购 上次报过 会员 积分 老客户 回头客 老客 老营员 老学员 老顾客 老会员 熟客, loyalty, member, membership, loyalty points
    earn points, returning, repeat customer, booked with you before, repeat, travelled with you, second trip, return guest, past traveller, previous guest
    past guest`,
  priceChange: `补差价 退差价 会涨 变贵 降了 上调 下调 浮动 价格会变 保价 涨价 降价 调价 加价 附加费 燃油 价格变动 价格调整 差价 价差 价格不一样 价格不同 同团不同价
    surcharge, price go up, price goes up, price increase, price change, price drop, price rise, fuel, price match, price guarantee, price is fixed
    prices change, cost more later, increase, go down, price difference, currency fluctuation, raise your price, raise the price, price rises`,
  tips: `司导服务费 导游服务费 司陪 红包 导服费 服务小费 小费 打赏 辛苦费, tip, tipping, gratuity, gratuities, service charge, tips kitty, tip jar, whip-round
    whip round, at your discretion`,
  cardFee: "刷卡手续费, card fee, card surcharge, processing fee, transaction fee",
  tax: `税费 城市税 住宿税 旅游税 离境税 港务费 机建 税 综合服务费 资源费, tax, city tax, tourist tax, levy, resort fee, port fees, port charges, occupancy tax
    conservation fee`,
  single: `住单人 要单间 开单间 一个房间 独自报名 独自参团 自己报名 就我一个 我自己一个 只有我一个 三个人怎么住 奇数 单数 补差 不跟别人 不想跟别人 不和别人
    不想和别人 一人住 单住一间 自己睡 不拼 拼个房 配房 同住 打呼噜 单房差 房差 单间 单住 单人房 单人间 拼房 拼住 合住 一个人住 自己住 单独住 独住 一人一间
    单人 落单 单男 单女 陌生人 自己一间 跟别人住 和别人住 跟别人一起住 包房 拼不上 拼不到 同性 单间差 一人入住 单人入住 一个人报名 一个人去 一个人参加
    单独一间 一人一房 自己一个房间 单住房 补房差, single supplement, supplement, single room, own room, room to myself, solo, share a room, sharing a room
    room share, roommate, single occupancy, travelling alone, traveling alone, on my own, stranger, single traveller, single traveler, sole occupancy
    sole use, sharing, twin share, twin-share, by myself in, room on my own, single person, coming alone, going alone, booking alone, just me, share with
    room with a, private room, room of my own, paired, same-sex, same gender, snore, snoring, single use, room to yourself, room to themselves, room alone
    same sex, solo traveller, widow, travelling solo, lone traveller, one person in a, only me`,
  optional: `推荐项目 加点 另外的费用 还要花 还要另 还有别的钱 一价全包 杂费 强制自费 自费景点 自选 另外掏钱 另外花钱 另外收费 另外付 另行付费 另行收费 另收
    自愿参加 加项 额外花 自费 另付 另收费 额外收费 额外费用 隐形消费 隐性消费 二次消费 其他费用 别的费用 其他收费 自选项目 自理项目 自费项目 另计 另算
    不在团费 费用不含 不包括 加收项目 必消 必须消费, optional, optional extras, hidden, extra cost, own expense, extra charge, add-on, not included
    at extra cost, payable locally, pay extra for anything, excursion, anything else to pay, other costs, additional costs, all-inclusive, own account
    own cost, your expense, paid locally, charged separately, not in the price, other fees, extra fees, additional fees, any extras, the extras`,
  shopping: `进购物 拉去 卖场 免税店 土特产 翡翠 银器 茶叶店 不买 必须买 逼 强制 强迫 店里买 购物店 强制购物 带去买 卖东西 消费点 购物 进店 买东西 纯玩 强制消费
    强迫消费 推销 逼着买 特产 玉器 纪念品 诱导消费 购物点 购物场所 乳胶 珠宝 丝绸 玉石 购物团 套路, shopping, souvenir, shop stop, forced to buy, shops
    commission, buy things, factory, sales pitch, pressure, pressure to buy, obligation to buy, carpet shop, showroom, kickback`,
  goodsBack: "买的东西 质量问题 商品 退货 假货 退换 买到假 想退掉东西 小票, return goods, fake",
  arrival: `什么时候退 多久退 几天退 退到哪 退哪 退回哪 工作日内退 收到退款 退款周期 到账 原路 退回 退到 打回 退款时间 回到卡, original payment, original method, original card, refund take, refunds take, credited, back on my card
    processed within, get my refund, receive my refund, refunded to, refunds are made, refunds are processed`,

  // Who may come
  infant: `小婴儿 小月龄 几个月大 奶娃 吃奶 抱着 婴儿 宝宝 婴幼儿 幼儿 小宝宝 襁褓 周岁以下婴儿 不满两岁 不到两岁 月龄 尿不湿 奶粉, infant, baby, babies, toddler
    newborn, under-twos, under-threes, under twos, lap, babe in arms, carrier, diaper, nappy, nappies`,
  child: `小娃 娃娃 熊孩子 小学生 学龄 带娃 小家伙 童 儿童 小孩 孩子 小朋友 娃 小孩子 小童 亲子 小宝 大宝 二宝 小孩儿 小男孩 小女孩 幼童 宝贝 小男生 小女生
    幼儿园 学龄前 婴童, child, children, kid, little one, under-fives, under-12s, youngster, junior, adults-only, adults only, little ones, family-friendly
    family friendly, kiddo, grandchildren, grandkids, preschool, school-age, our boys, our girls`,
  minor: `中学 十八岁 初中 高中 未成年 监护人 青少年 初中生 高中生 中学生 家长 大人陪 成年人陪同 无人陪伴 委托书 监护 同意书 公证 单亲 父母一方 父母双方, minor
    teenager, teen, unaccompanied, guardian, under 18, under-18s, under 16, parental consent, accompanied by an adult, over-18s, responsible adult
    parent or guardian, consent letter, letter of consent, sole parent`,
  elderly: `岁数不小 年纪不小 老两口 老爸老妈 老父亲 老母亲 银发 夕阳红 八十 七十多 六十多 老年人 七旬 八旬 六旬 高年龄 年长 年迈 老人证 老年证 老人 老年 长者 长辈
    高龄 老人家 年纪大 岁数大 上了年纪 爷爷 奶奶 外公 外婆 姥姥 姥爷 退休 老太太 老爷子 老伴 老妈妈 高寿 古稀, elderly, senior, older, pensioner, retired
    grandma, grandpa, grandmother, grandfather, grandparent, too old, senior citizen, oap, upper age, in my 70s, in her 80s, in his 80s, in their 70s
    seventies, eighties, elder, ageing, aging, over-70s, over-65s, grandparents, octogenarian, over-60s, over-75s, over-80s`,
  age: `年龄 年纪 岁数 几岁 多少岁 周岁 岁 年满 未满 年龄段 招生对象 成年, age, aged, how old, years old, year old, how young, too young, youngest, oldest
    all ages, age limit, minimum age, age range`,
  height: "身高 米以下 米以上 个子 多高, height, tall",
  student: "学生 大学生 学生证, student",
  soldier: "军人 军官 退役 退伍 教师 记者, military, veteran, teacher",
  pregnancy: `孕早期 孕中期 孕晚期 预产期 哺乳 大肚子 怀着 怀了 准妈妈 孕产妇 孕妇 怀孕 孕期 妊娠 有孕 身孕 孕周 孕, pregnant, pregnancy, expectant
    trimester
    weeks along, due date`,
  disability: `行动不方便 行走不便 不能走路 走不了路 坐轮椅 瘫 肢体 不良于行 中风 残疾证 残疾人 腿不好 腿不太好 助行器 聋 听障 轮椅 残疾 残障 无障碍 行动不便 腿脚
    走不动 拐杖 走路不方便 盲人 视障 坡道 盲道 腿脚不便 不方便走路 手语 截瘫 偏瘫, wheelchair, disabled, disability, accessible, accessibility, mobility
    step-free, crutches, walking frame, blind, deaf, impaired, impairment, walker frame, scooter, stairs, steps, limited mobility, walking stick, cane
    cant walk far, hearing, visually, special needs, ramp, zimmer, roll-in, grab rail, grab bar, handrail, wet room, hoist, hearing loop, autism, autistic
    on crutches, paraplegic, quadriplegic, paralysed, amputee, ada, carer, powerchair, mobility scooter, climb stairs, unaided, walk-in shower, first floor
    upstairs only`,
  condition: `心梗 脑梗 肺 肾 慢阻肺 过敏史 做过手术 吃着药 长期服药 有病 心律 起搏器 患者 患有 病人 腰 膝盖 关节 颈椎 腰椎 高血糖 冠心病 支架 癌 精神病 恐高 痛风
    低血糖 疾病史 既往 高血压 心脏病 糖尿病 哮喘 癫痫 慢性病 病史 基础病 血压 心脏 手术 心脑血管 传染病 皮肤病 湿疹 皮炎 鼻炎 中耳炎 抑郁 肝炎 甲亢 贫血
    搭桥 心脏不好 腰突 腰间盘 骨质疏松 旧伤 伤口 犯病 旧病 老毛病 病症 既往病症 耳朵 鼻塞 半月板 韧带 旧疾 有伤 伤过 膝关节, blood pressure, heart, diabetes
    diabetic, asthma, epilepsy, medical condition, pre-existing, surgery, hypertension, bad back, back problem, knee, hip, arthritis, pacemaker, vertigo
    of heights, chronic, health condition, copd, cancer, stroke, insulin, cpap, health issue, health problem, medical history, eczema, skin condition
    angina, seizure, epileptic, asthmatic, inhaler, dementia, anxiety, back or neck, blood thinners, doctors letter, doctors clearance, fit to travel
    medical form, medical questionnaire, medical declaration, congested, congestion, blocked nose, sinus, ear infection, physician, gp, questionnaire, acl
    ligament, old injury`,
  health: "健康 身体 体检 疾病, health, healthy, medical",
  fitness: `体力要求 徒步 爬坡 走路多 走得多 辛不辛苦 轻松吗 体质 新手 零基础 没经验 经验 没玩过 没学过 初学 爬山 爬得动 走多少路 走很多路 吃得消 吃不消 跟得上
    体力 体能 强度 累 难度 辛苦 累不累 费体力 运动量 步行 走路 上坡 爬升 脚力 门槛 有基础 入门课 教学 初学者 第一次玩 运动习惯 不运动 缺乏锻炼 久坐 里程约
    fitness, strenuous, difficult, difficulty, demanding, tiring, beginner, experience, how fit, be fit, unfit, very fit, reasonably fit, how hard, novice
    never done, never been, never tried, first time, first-timer, lesson, pace, keep up, stamina, grade, how much walking, steep, uphill, out of shape
    challenging, physically, level of fitness, gym bunny, hilly, terrain, gradient, ascent, rough ground, uneven, cobbles, cobbled, jog, tough, moderate
    ability, skill level, inexperienced, instruction, tuition, beginners, all levels`,
  illness: `拉肚子 肠胃 生病住院 急性 突然病 病倒 发高烧 流感 食物中毒 诊断证明 病历 生了病 身体不适 重病 急病 就医 看病 医院 医药费 医疗费 生病 病了 发烧 感冒
    住院 患病 因病 病假 不舒服 突发疾病 阳了 新冠 不适 甲流 乙流 肺炎 手足口 水痘 发热 咳嗽 送医 急诊 输液 挂水 腹泻 中暑 阑尾炎 病情 拉肚 闹肚子, ill
    illness, sick, sickness, unwell, hospital, hospitalised, covid, flu, fever, medical expenses, fall ill, food poisoning, doctors note
    medical certificate, medical reasons, positive, infection, infectious, contagious, diarrhoea, diarrhea, a cold, symptoms, tested positive, in hospital
    tummy, stomach, upset stomach`,
  doctor:
    "医生 大夫 医务室 随队医生 队医 船医 医护 诊所 卫生院 急救包 急救箱, doctor, medic, nurse, clinic, infirmary, first aid kit, first aider",
  injury: `摔跤 出意外 出了事 人身伤害 人身损害 撞 被咬 意外伤 意外 伤到 摔了 扭伤 受伤 摔伤 摔倒 骨折 出事 事故 伤害 急救 崴 磕到 磕伤 擦伤 划伤 抓伤 咬伤 被挠
    烫伤 蜇, injury, injured, hurt, accident, first aid, sprain, wound, twist, fall over, get hurt, personal injury, bitten, stung, cut myself, bruise`,
  medicine:
    "药 药品 药物 服药 吃药 用药 喷药 常用药 处方 胰岛素 备药, medicine, medication, pills, prescription, tablets, meds, diamox",
  altitude: `高山反应 高山病 红景天 头疼 高海拔 高反 高原 海拔 缺氧 氧气 吸氧 高原反应 高原病 血氧 氧气瓶, altitude, oxygen, mountain sickness, high altitude
    acclimatise, acclimatize, acclimatisation, elevation, ams, oximeter, altitude sickness`,
  seasick: `晕船 晕车 晕船药 晕车药 晕机 晕 晕得厉害 会晕, seasick, seasickness, carsick, motion sickness, travel sick, travel sickness, queasy, nausea, sea legs
    ginger tablets, dramamine`,
  vaccine:
    "疫苗 接种 核酸 预防针 黄热 疟疾 小黄本, vaccine, vaccination, vaccinated, jab, malaria, yellow fever, inoculation, immunisation, shots, antimalarial",
  foreigner: `美籍 外国朋友 外国护照 香港人 台湾人 澳门 非大陆 境外人士 外籍 外国人 外宾 老外 港澳台 外国 华侨 台胞 台湾 港澳同胞 港籍 外籍人士 涉外 外国籍 外国游客
    非中国籍, foreigner, foreign, non-chinese, nationality, overseas guest, citizen, international guest, from abroad, non-resident alien, foreign national
    expat`,
  pet: `猫狗 犬只 犬类 宠物狗 小宠 鸟 鹦鹉 携宠 带宠 宠 小狗 小猫 猫猫 小动物 二哈 哈士奇 宠物 狗 猫 犬 狗狗 猫咪 毛孩子 动物 泰迪 金毛 柯基 兔子 仓鼠 寄养
    猫包 狗子 汪星人 喵 爱犬 宠物友好 遛狗 牵绳 拴绳, pet, dog, cat, puppy, kitten, animal, labrador, furry, four-legged, spaniel, terrier, retriever
    poodle, doggy, pooch, rabbit, hamster, parrot, pet-friendly, dog-friendly, kennel, canine, hound, on a lead, leash, emotional support, dogs welcome
    pet fee`,
  guideDog: "导盲犬 服务犬, guide dog, assistance dog, service dog, service animal, assistance animal",

  // Papers
  id: `没带身份证 忘带身份证 身份证过期 身份证丢 户口 军官证 回乡证 台胞证 电子身份证 证件照 带什么证件 带哪些证件 带啥证件 学生卡 证明文件 有效证件 原件
    复印件 户籍 证件 身份证 户口本 户口簿 出生证明 实名 身份证件 通行证 临时身份证 本人证件 驾驶证登记 临时身份证明 电子证件 出生证 身份信息登记 派出所
    身份凭证 一人一证 身份核验 人脸 身份证号码, id, identification, identity, id card, document, paperwork, birth certificate, photo id, proof of age
    driving licence as, id number, identity card, government-issued, photocopy, valid id, proof of identity`,
  passport: "护照, passport",
  visa: `过境签 电子签 面签 使馆 领馆 使领馆 入境 签证 免签 落地签 签注 送签 办签 签证材料 在职证明 银行流水 存款证明 资产证明 白本 出签 电子签证 入境卡 录指纹
    指纹 签证中心 销签 申根, visa, entry requirements, esta, embassy, consulate, immigration, evisa, e-visa, eta, schengen, visa-free, biometrics
    fingerprints`,
  visaRefused:
    "拒签 被拒 没签下来 签证没过 签不下来 没出签 拒绝入境, visa refused, visa is refused, visa refusal, visa denied, visa is denied, visa rejected, visa is rejected, visa gets rejected, refused a visa",
  invitation: "邀请函, invitation, invitation letter, letter of support",
  permit: "边境证 边防证 入藏函 许可证, permit",
  licence: "驾照 驾驶证 驾龄, driving licence, driver's license, drivers licence, driving license",
  contract: `电子合同 纸质合同 盖章 合同章 合同 协议 签约 签字 免责书 承诺书 免责协议 告知书 责任书 生死状, contract, agreement, waiver, sign, terms to sign
    release form, liability form, consent form, indemnity, disclaimer, assumption of risk`,
  credentials:
    "资质 执照 正规 靠谱 经营许可 许可证号 骗, licensed, license number, accredited, legit, registered, atol, abta, bonded",
  privacy: `卖给 骚扰电话 手机号会 资料会 信息使用 保密 身份信息 证件信息 身份证号 隐私 个人信息 个人资料 泄露 信息安全 数据 我的信息, privacy, personal data
    personal information, personal details, data, gdpr, my details, my information, third parties, marketing, confidential, share my, sell my, mailing list
    your details, your information, your data`,
  confirmation: `出行通知 行前通知 联系我们吗 导游联系 导游什么时候 会通知 确认邮件 订单确认 短信 通知我 什么时候通知 告知 车牌 确认单 出团通知 通知书 确认函 确认短信
    行程单 凭证 电子票 给我打电话 电话联系 与您联系 联系您 联系我 拉群 加群, confirmation, joining instructions, e-ticket, final details, travel documents
    text message, sms, notify, notified, hear from you, be contacted, pre-departure, final itinerary, voucher by`,

  // Changes of plan
  substitute: `换个名字 改个名 让别人 给别人 让朋友 替 转卖 转名额 换一个人 出行人变更 换别人 换成我 改成别人 转给朋友 变更旅游者 更换人员 人员变更 名额转 转让 换人
    更名 改名 换个人 替我 代替 顶替 转给 让给 替换 变更出行人 更换出行人 换名字 别人去 朋友去 第三人 换成别人 更换乘船人 更换入住人 换入住人 改入住人
    换乘客 转给他人 转赠 换游客 更换游客 更改姓名 名字写错 名字填错 替补 找人替 换他 换她 换成他 换成她 顶上, name change, change the name, substitute
    substitution, transferable, someone else, somebody else, another person, instead of me, transfer my, transfer your, transfer a booking
    transfer the booking, in her place, in his place, in my place, lead name, assign, replacement, swap names, change of name, change names, take my spot
    give my, pass on my, transfer it to, change the traveller, different person, different name, in someone, in your place, in their place, non-transferable
    misspelt, misspelled, spelt wrong, guest name, pass your place, pass your booking, give your place, in place of, instead of her, instead of him
    swap someone`,
  reschedule: `改下时间 换下时间 晚几天 早几天 晚一周 改成下 挪 调到 延到 推到 改到下 换一期 改行期 变更出行时间 改个时间 改个日期 改一下日期 顺延 延后 改约 更换团期
    保留名额 下一期 改期 改签 延期 换日期 改日期 改时间 换时间 推迟 换个日子 换一天 改天 转团 换团 改到 换到 往后推 换个时间 换个日期 更改日期 变更日期
    改日子 更改出发 换日子 改约时间 改到别的 顺延至 转期 转营 延期使用 不可退改 改档期, reschedule, rebook, postpone, change the date, change my date
    change of date, date change, change dates, changing dates, another date, different date, later date, another departure, different day, another day
    move my, move our, amend, amendment, push back, defer, rearrange, new date, alternative date, move it, move the, move to, shift, later departure
    transfer to another departure, transfer to another trip, transfer to another tour, credit note, change my booking, change our booking
    another time, different time, postponement, date transfer, transfer dates, carry over, roll over, new dates
    be moved, credited to, 
    `,
  leaveEarly: `外宿 归队 探亲 访友 看亲戚 看朋友 抽一天 单独活动 自己活动 脱离团队 擅自 不跟着 先离开 自己走 退出旅游 提前退团 中止 个人原因 未参加 不参加某 未游览
    不想玩 没玩 不玩了 自行离队 退出 离团 脱团 中途 到一半 先走 先回 提前走 提前离 提前回 提前结束 半路 自行离 自愿放弃 不跟团 单独行动 离队 提前退房 离营
    提前离店 提前下撤 下撤 中途退出 中途离开 提前还车 提前返回 提前离开 少住 放弃 去过了 不去那个 不进景区 不用餐 未使用, leave early, leave the tour
    leave the group, leave the trip, leaving early, cut short, drop out, unused, partway, halfway, midway, skip, opt out of, sit out, not take part, curtail
    curtailment, visit family, visit friends, go off on, break away, leave partway, go home early, join late, join the tour later, early departure
    early return, leaving the trek, leaving the tour, do not complete, shorten, quit, abandon, departing early, abort, not used, forgo, miss out`,
  late: `迟了 去晚 到晚了 起不来 没起来 误了 耽误 漏乘 掉队 超时 缺席 堵车 赶不到 赶不及 来不及 晚了 准时 过时 未能按时 迟到 没赶上 赶不上 误机 误车 误船 错过
    来晚 晚到 起晚 睡过 逾时 过时不候 未按时 未准时 不等 等我 未到 没去 误点 过号 没赶到 未入住 未能登船, late, miss, no-show, no show, latecomer, wait for
    oversleep, show up, turn up, you wait, traffic, on time, punctual, running behind, fail to arrive, fail to appear, missed, overslept, dont show
    dont turn up, leave without, no-shows, do not turn up, cannot wait, lateness, promptly, sharp`,
  delay: `飞机晚 航班延 火车晚 延迟 取消航班 航班变动 备降 延误 晚点 停运 航班取消 滞留, delay, delayed, stranded
    flight is late, flight is cancelled, flight gets cancelled, missed connection, disruption`,
  minGroup: `发团吗 一定发 能不能成 能成团 成不了 凑不满 招不满 收不满 报不够 达不到 最少几个人 最少多少人 几人起 起订 最低成团 不发团 发不了团 保证发团 铁定 未成团
    无法成团 人不多 几个人就能 人不齐 成团 不成团 成行 人数不足 人不够 人数不够 凑不够 凑不齐 最低人数 最少人数 人太少 人少 没凑 报名的人 起发 成班 开班
    满员发车 独立发车 不够人 才安排 人数要求, minimum number, minimum group, minimum of, enough people, too few, not enough, minimum size
    guaranteed departure, undersubscribed, few people, low numbers, minimum participants, insufficient, guaranteed to run, definitely run, only ones
    nobody else, fill up, doesnt fill, only a few, not many people, minimum required, viable, definitely go ahead, guaranteed to go ahead, minimum numbers
    as few as, under-subscribed, run with, go with a minimum, falls short, go ahead with`,
  groupSize: `团里几个人 一车多少人 人多吗 人多不多 多少人的团 几人团 封顶 限额 坐几个人 坐几人 几个人一车 每车乘坐 团队规模 团多大 一个团多少人 一团多少人
    一个团几个人 一团几个人 团里多少人 团有多少人 每团 小团 大团 不超过人 人数上限 最多多少人 最多几个人 满员 多少人一个团 几个人一个团 多少人 师资配比
    配比 师生比 一个班 小班 每组 每队 每船 核载 限乘 载客, group size, how many people, how big, maximum of, small group, how large, size of the group
    largest group, per group, people per, group sizes, groups are, crowded, never exceed, no more than, groups of up to, how many others, how many in
    many travellers, capped at, maximum group, ratio, capacity, at most, how many of us, class size, party size, per guide`,
  privateTour: `不和别人拼 不跟别人拼 一家人单独 自己一个团 单独一个团 单独安排 公司出游 企业 单位组织 量身 私人团 自己成团 不拼团 专属 包栋 整栋 包院 包团 定制 私家团
    独立成团 团建 包车 包船 包场 包一条 包一辆 单独成团 私人定制 单独包 独立小团 不拼人 单独发团 一单一团, bespoke, custom tour, custom trip, tailor-made
    charter, corporate, private tour, private trip, private group, private departure, private guide, privately, just for us, exclusive, own group
    just our family, exclusive use, customise, customize, team building, private hire, private charter, private vehicle, private booking, sole hire, buyout
    tailored, personalised`,
  weather: `天不好 天气不好 变天 下大雨 雨季 起雾 刮大风 看不到 风力 下暴雨 雷雨 雷电 高温 阴天 天气 下雨 下雪 雨天 大雨 大风 大雾 刮风 雨 风浪 小雨 阵雨 降雨 浪大
    海况 天公 风雨无阻 雾 下冰雹 天气原因 大雪 风雪 暴风雪 看不到景色 天气预报 能见度, weather, rain, raining, snow, wind, windy, fog, rainy, knots, thunder
    lightning, forecast, heat, bad weather, pouring, drizzle, stormy, shine, sea conditions, cloud, wet, hail, gust, visibility, rain or shine, inclement
    thunderstorm, monsoon, sunny, tropical storm, pour, tipping down, conditions permitting, sea state, too windy, too rough, storm warning, weather warning
    road conditions`,
  disaster: `天灾 滑坡 封闭 道路中断 雪灾 大雪封 地质灾害 突发事件 沙尘暴 管制 恶劣天气 极端天气 海啸 火山 封控 政府行为 停航 台风 地震 暴雨 洪水 泥石流 塌方 封路
    疫情 罢工 战争 暴雪 自然灾害 封山 山体滑坡 涨水 汛期 水位 山洪 山火 防火封控 道路不通 交通管制 封航 禁航 政策原因 政变 暴乱, typhoon, earthquake, flood
    storm, hurricane, landslide, pandemic, epidemic, strike, war, natural disaster, wildfire, volcano, severe weather, extreme weather, terrorism, unrest
    lockdown, closure, avalanche, cyclone, tsunami, act of nature, travel advice, travel warning, outbreak, bushfire, blizzard, eruption, flooding
    civil unrest, riot, government restrictions, border closure, foreign office, fcdo, road closure`,
  forceMajeure:
    "不可抗力, force majeure, beyond our control, outside our control, unavoidable, extraordinary circumstances, act of god",
  sellerCancels: `你们不发 你们那边取消 你们原因 因我方 我方取消 我方原因 被你们 本社有权取消 团被取消 团取消了 行程被取消 你们取消 旅行社取消 本社取消 我社取消 旅行社原因 本社原因 我社原因 航空公司取消 被取消
    you guys cancel, cancelled by us, cancellation by us, canceled by us, you cancel on, you cancel the, called off, call off, airline cancels
    you have to cancel, tour is cancelled, trip is cancelled, tour gets cancelled, trip gets cancelled, we reserve the right to cancel, operator cancels, we may cancel`,
  routeChange: `限流 进不去 改游 约不上 约满 没票 少去 减少景点 漏景点 不按行程 缩水 替换景点 改路线 去不了某 景点去不了 不开放 临时调整 变动 调整行程 行程调整
    行程变更 变更行程 改行程 行程会变 行程有变 顺序 景点关闭 景区关闭 闭园 临时关闭 调整路线 调整线路 更改景点 调换 游览顺序 替代景点 取消景点 闭馆
    改为外观 改走 另行安排, itinerary change, change the itinerary, change the route, alter, alteration, route change, itinerary may, schedule change
    changes to the, substitute activities, as advertised, closed, reroute, re-route, detour, diversion, vary the route, alternative route, chooses the sites
    choose the route, depending on conditions, subject to change`,
  extend: `延住 续住 多住 多留 多玩 多待 延长 提前到 提前一天 晚点回 晚几天回 多玩几天 再玩 延期返回 延迟返回 更改回程, extend, extension, extra night, stay longer
    stay on, additional night, fly home later, stay behind`,
  waitlist: "候补 排队, waitlist, waiting list",
  cutoff: `现在报还来得及 来得及报 报名截止 提前多久预订 提前多久预约 提前几天预订 最迟 临时报名 截止 最晚报名 提前多久报 提前几天报 提前多久订 提前几天订
    当天报名 提前预约 须预约 需要预约 要预约 现场买票 直接去, deadline, cut-off, last minute, how far in advance, how far ahead, bookings close
    too late to book, same day, same-day, book on the day, walk-in, walk in, short notice, book ahead, pre-book, book in advance, advance booking
    just turn up, walk-ups`,

  // On the way
  pickup: `接送机 接送站 接不接 管接 负责接 到了怎么 下飞机 下了飞机 下火车 下了高铁 举牌 来机场 去机场 到酒店接 住的地方接 接机服务 接一下 机场接 车站接 送到机场
    送回 送到酒店 接车 派车 接机 送机 接送 接站 送站 来接 接我 去接 上门接 接人 有人接 接驳 班车 包接 接吗 送我 接站点 摆渡车 穿梭巴士 免费接 接送范围
    包接送 三环 送到家 送我们 迎接 接机员 接站员, pick up, pickup, pick us up, pick me up, picked up, airport transfer, transfer, shuttle, collect, drop off
    drop us, met at, collection, lift from, ride from, get from the airport, meet us at, meet me at, greet, meet and greet, picks up, picking up
    get to the hotel, from my hotel, from our hotel, to the airport, pick-ups, fetch, courtesy bus, courtesy car, door to door, hotel pickup, drop-off
    dropped off, dropped at, from your door, from home, hotel transfer, joining point, pick-up point, pickup point`,
  connection: "联运 中转 转机 联程 外地客人, connecting flight, regional departure, layover, stopover",
  directions: `怎么走 怎么过去 怎么过来 怎么到 导航 地铁 公交 打车 出租车 路线图 多远 远不远 山路 好开吗, directions, how far are you, how far is, metro, subway, tube
    tram, public transport, taxi, cab, uber, sat nav, satnav, postcode, nearest station, bus stop, access road, get to you`,
  meeting: `集中 几点到 提前多久到 哪里等 在哪等 在哪见 哪见面 见面 出发时间 发车 出发地点 出发点 在哪上车 哪里上车 几点上车 上车时间 在哪出发 签到 集合 碰头 汇合
    会合 上车点 上车地点 报到 登船 码头 上船时间 启航 开船 开航时间 出发口 集合点 几点走 提前到达 在哪儿上车 哪儿上车 哪上车 在哪坐车 哪里坐车 哪儿集合
    几点开车 几点集合 哪里走 从哪走 从哪出发, meet, meeting point, assemble, assembly, gather, departure point, meeting, start point, starting point
    should i arrive, should we arrive, report to, rendezvous, depart from, leave from, start from, set off, where does it start, where does the tour start
    how early, muster, boarding, embark, embarkation, jetty, pier, dock, wharf, quay, trailhead, briefing, check in for the tour, boat leaves, bus leaves
    coach leaves, tour leaves, tour starts, start time, recognise the guide, recognize the guide, find the guide, find our guide, guide waits
    where we start`,
  luggage: `旅行箱 大箱子 登山包 件行李 行李超 驮 行李 行李箱 箱子 托运 行李额 背包 拉杆箱 超重 挑夫 搬行李 拎箱子 行李搬运 驮包 大件, luggage, baggage, bag
    suitcase, backpack, duffel, checked bag, check in a bag, luggage can i check in, baggage transfer, luggage transfer, hold luggage, rucksack, case size
    porter, holdall, daypack, day pack, kit bag, own pack, my pack, our cases, my case, big case`,
  cabinBag: "登机箱 随身行李 手提行李, carry-on, cabin bag, hand luggage",
  storage: `放一下 放前台 放车上 暂存 代管 保存 储物柜 存包处 保管 寄 寄存 存放 存行李 放行李 寄放 存包 存一下 寄存柜 行李房 存东西 锁柜 寄包 留在大巴 留在车上
    放车里 放在车上, store, storage, locker, left luggage, leave my bags, leave our bags, leave luggage, leave my luggage, leave our luggage
    leave my suitcase, somewhere to put, somewhere to leave, leave things, cloakroom, hold our bags, keep our bags, keep my bags, bag drop, luggage room
    padlock, bag storage, stay at our office, left at our office, left at the hotel, locked in, lock up our, secure storage, bike shed, bike store, ski room
    boot room, ski locker, leave on the bus, leave in the van`,
  lost: `弄丢 搞丢 偷 抢 丢三落四 忘了拿 落在车 落在酒店 失物招领 补办 掉了 落车上 落下 忘拿 忘带走 找回 丢 丢失 遗失 被偷 被盗 失窃 落在 忘在 落了 遗留 失物
    不见了 遗落 遗留物品 遗忘 忘了带走 没拿 没拔 忘了, lost, loss, stolen, theft, left behind, left my, lost property, left something, dropped, falls in
    missing, mislaid, forgot, forgotten, pickpocket, robbed, goes missing, left it, lost and found, unclaimed, left items, nicked, pinched, steal
    go overboard`,
  valuables: `值钱 现金财物 随身物品 个人物品 贵重 财物 保险箱 钱包 首饰 电脑 笔记本 保管箱 保险柜, valuables, belongings, wallet, jewellery, jewelry, personal items
    possessions, laptop, safe deposit, in-room safe, a safe`,
  damage: `吐在 呕吐 碰坏 搞坏 弄破 毁坏 人为损 照价 撞坏 损坏 弄坏 打碎 摔坏 弄脏 损毁 破损 污损 坏了 刮蹭 剐蹭 刮花 撞车 划痕 染色 染上 污渍 烫坏 尿床 赔偿价
    damage, break, broke, broken, breakage, scratch, stain, damaged, wreck, ruin, spill, soiling, throw up, throws up, vomit, prang, crash, collision, dent
    scrape, undamaged, windscreen, wear and tear, valet charge, smashed`,
  battery: "充电宝 移动电源 锂电池, power bank, battery, batteries",
  liquid: "液体 液态 洗发水 化妆品, liquid, shampoo, toiletries",
  knife: "刀 刀具 水果刀 管制刀具, knife, knives, blade, firearm, weapon, gun",
  dangerous: "违禁品 危险品 易燃 易爆 打火机, dangerous goods, flammable, lighter",
  pocketMoney: "零用钱 零花钱 带多少钱, pocket money, spending money",
  device:
    "手机 平板 平板电脑 电话手表 游戏机 电子产品 电子设备, ipad, mobile phones, smartphone, electronic devices, gadgets, screen time",
  appliance:
    "大功率 电器 电煮锅 电磁炉 小锅 电饭煲 养生壶 电热锅 卡式炉, appliance, hot plate, rice cooker, camping stove",
  fireworks: "烟花 鞭炮 爆竹 仙女棒 孔明灯 燃放, fireworks, sparkler, sky lantern",
  drone: "飞行器 大疆 航模 无人机 航拍, drone, uav, dji, mavic, quadcopter",
  bicycle: `自行车 单车 骑行 电动车 电助力 山地车 电瓶车租 小电驴 电驴 电摩 摩托车 踏板车 骑车, bicycle, bike, e-bike, cycling, ebike, electric bike, bike rack
    cyclist, cycle, moped, motorbike`,
  pram: "婴儿车 推车 童车, pram, stroller, pushchair, buggy",
  childSeat:
    "安全座椅 儿童座椅 宝宝座椅 婴儿座椅, child seat, car seat, booster, child restraint, baby seat, booster seat, infant seat, isofix",
  seat: `坐一块 坐在一起 相邻 挨着 邻座 连座 靠过道 坐哪 副驾 副驾驶 后排 排座 轮换 坐一起 座位 选座 前排 靠窗 占座 车位 坐前面 前头 副驾位 第一排 坐前边 换座
    seat, seating, sit, front seat, window seat, next to each other, sit together, aisle, legroom, seat rotation, up front with`,
  toilet: `上厕所 方便一下 厕所 洗手间 旱厕 公厕 茅房 马桶 卫生间吗 有卫生间 公共厕所, toilet, restroom, loo, wc, facilities, lavatory, portaloo, wee, pee
    toilet stop, washroom, compost toilet, flushing`,
  ensuite:
    "独立卫生间 卫生间 卫浴 独卫 公共卫生间 公用卫生间 公卫, bathroom, en-suite, ensuite, own bathroom, shared bathroom, private bathroom, shared facilities",
  photo: `拍 照相 合照 修图 底片 宣传 拍视频 拍点 拍摄 合影 相片 摄像 拍照 摄影 照片 跟拍 旅拍 录像 肖像 视频 相机 精修 原片 出片 摄影师 拍立得 三脚架 写真 商拍
    模特, photo, photograph, photography, picture, video, camera, film, image, gopro, footage, filming, selfie, social media, promotional, instagram
    photographer, pics, tripod, drone footage, photoshoot, photo shoot`,
  clothing: `穿啥 穿什么 衣着 长裤 运动鞋 高跟鞋 裙子 冲锋衣 抓绒 冷不冷 冷吗 温差 气温 厚衣 雨具 帽子 衣服 穿 衣物 着装 外套 羽绒服 鞋 保暖 防晒 泳衣 泳装 泳裤
    泳帽 比基尼 长袖 短袖 短裤 凉鞋 登山鞋 棉服 秋裤 手套 墨镜 头巾 洞洞鞋 速干衣 人字拖 雪地靴 防水鞋 穿戴 穿多少 带什么衣服, wear, clothes, clothing
    dress, shoes, boots, jacket, footwear, waterproof, cold, warm, layers, sunscreen, hat, dress code, sandals, trainers, flip-flops, coat, raincoat, gloves
    swimsuit, swimwear, attire, outfit, flip flops, smart casual, down jacket, fleece, sneakers, heels, jeans, trousers, long sleeves, shoulders, headscarf
    bikini, swimming costume, closed shoes, sunglasses, crocs, wellies, wellingtons, overalls, sportswear, formal, freezing, wear shorts, thermal layer`,
  gear: `装备租 用具 工具 冰爪 头灯 护目镜 雪具 雪板 雪服 护具 面镜 雨衣 装备 器材 睡袋 登山杖 头盔 帐篷 潜水服 湿衣 脚蹼 雪镜 雪鞋 滑雪板 浆板 鱼竿 渔具 防潮垫
    望远镜 溯溪鞋 雪杖 小桶 铲子 护膝 护臀 护具租, gear, equipment, kit, sleeping bag, helmet, poles, wetsuit, tent, harness, goggles, mask, torch, crampons
    snowboard hire, rental gear, trekking poles, headlamp, binoculars, fins, snorkel gear, rod, tackle, sleeping mat, dry bag, drysuit, paddle, saddle
    pannier, bcd, regulator, nitrox`,
  lifeJacket: "救生衣, life jacket, lifejacket, buoyancy aid",
  glasses: `近视 眼镜 隐形眼镜 度数 隐形 高度近视, glasses, spectacles, contact lenses, contacts in, short-sighted, prescription mask, prescription lenses, lenses
    eyesight, my glasses`,
  period: "例假 生理期 经期 大姨妈, my period, menstruating",
  spectator: `陪同人员 旁观 陪玩 不下水 不参与 只看 不漂 不滑 不潜 只随车 随行家属, spectator, non-diver, non-participant, ride along, just watch, only watch
    non-rider, non-skier, non-paddler, onlooker, companion, do not dive, do not ride, doesnt want to, not taking part, non-divers`,
  certificate: `潜水证 考证 证书 复习课, certification, c-card, padi, logbook, open water, refresher, last dived, logged dives, dive card, certification card
    qualification card`,
  excess: "免赔 不计免赔 起赔, excess, deductible, damage waiver",
  breakdown: `抛锚 爆胎 故障 打不着火 车坏了 坏在路上 没电了 拖车 道路救援, breakdown, break down, puncture, flat tyre, flat tire, roadside, wont start, flat battery
    mechanical, tow, towing, recovery`,
  secondDriver: `换着开 轮流开 第二驾驶人 附加驾驶人 多个人开 两个人开, additional driver, second driver, named driver, share the driving, extra driver, both drive
    take turns, another driver, other drivers`,
  oneWay:
    "异地还车 异地还 不同城市还 别的城市还, one-way, relocation fee, one way, different depot, different location, another city",
  overtime: "超时费 加班费 用车时间 用车时长 超出部分 超公里, overtime, extra hours, additional hour, per extra hour",
  camping: "露营 扎营 营地 营位, camping, campsite, campground, freedom camp, wild camp, holiday park, pitch, camp",
  gearbox: "自动挡 手动挡, automatic, manual, gearbox, transmission",
  border: "边境 过境 跨省 出省 跨境, border, cross-border, abroad with, out of the country, interstate",
  roads:
    "非铺装 土路 砂石路 越野 涉水 碾压 防滑链, gravel, unsealed, unpaved, off-road, dirt road, dirt track, 4wd, snow chains, chains, river crossing, sedan",
  handBack: "还车 取车 提车 交车, depot, return the van, return the car, returning the van, bring it back, late return",
  agent: `携程 美团 飞猪 去哪儿网 途家 第三方平台 平台订 第三方 抖音 直播间 小程序订 同程 大众点评 平台, expedia, airbnb, agoda, viator, getyourguide
    travel agent, third-party booking, booking site, another website, third-party website, third party, online travel agent, hostelworld, vrbo, tripadvisor
    klook, hotels.com, ota`,
  decoration: "布置 鲜花 气球, flowers, balloons, decorate, decoration",
  roomService: "送餐, room service",
  overstay: "滞留不归 脱团不归 非法滞留, overstay",
  swimming: `会水 不会水 怕水 旱鸭子 游泳 下水 水性 下海 不识水性 狗刨 玩水 戏水 野泳, swim, swimmer, non-swimmer, able to swim, water confident, tread water, a dip
    wild swimming, paddling pool, go in the water, get in the water`,
  diving: "潜水 浮潜 深潜 体验潜 水肺, diving, dive, scuba, snorkel, snorkelling, snorkeling, diver",
  skiing: "滑雪, ski, skiing, snowboard, slope, piste, ski lift",
  riding: "骑马, horse, horseback, canter, gallop, trot, saddle up, pony, mare, wrangler",
  camel: "骆驼 骑骆驼, camel",
  risky: "高风险 跳伞 蹦极 攀岩 漂流 滑翔, high-risk, skydiving, bungee, rafting, paragliding, extreme sports",
  cableCar:
    "索道 缆车 电瓶车 景交 观光车 环保车 小交通 摆渡 区间车 景区交通 扶梯, cable car, gondola, ropeway, chairlift, lift pass, ski pass",
  admission: `景点票 大门票 免门票 门票钱 门票费 票价 门票 景区票 入园 首道, admission, entrance, entry fee, entry ticket, park fee
    entrance fee, tickets to, museum`,
  freeTime: `自由安排 自行活动 自行安排 外出 自己出去 晚上出去 逛街 自由活动 自由时间 自己逛 自己玩 自由行动 自己安排, free time, free day, at leisure, on our own
    explore by, downtime, spare time, own thing, free afternoon, free evening`,
  season: `几月 几月份 什么季节 哪个季节 季节 淡季 开放期 花期 月份, season, time of year, best month, which month, all year, year-round, winter months
    summer months`,
  duration:
    "全程多久 玩多久 时长 要玩多长时间 历时, duration, how long does it last, how long is the tour, how long is the trip, lasts about, lasts around",
  ending: `几点回 几点结束 几点能回 返程时间 散团 回到市区 离船 下船 返回时间 回程时间 闭营 结束时间 解散, we get back, we be back, does it end, does it finish
    return you, finish time, back by, disembark, when are we back, we are back, finishes at, drop you back`,
  minStay: `最少住 至少住 起住 连住 只住一晚 住一晚 一晚起 起租 最短租期 两晚起订, minimum stay, night minimum, minimum nights, just one night, only one night
    single night, minimum hire, shortest hire, minimum rental, shortest stay, minimum booking, anything shorter, shorter stay, short break, short stay`,
  longStay:
    "长住 包月 月租 长租 住一个月, long stay, longest stay, maximum stay, monthly rate, weekly rate, whole month, long-term",
  extraGuest: `加人 多一个人 多住一个 超员 第三个人 住三个人 住几个人 限住 最多住 最多入住 可住 住几人 超住 多住一人 住得下 睡得下 住不下, additional person
    extra person, extra guest, additional guest, third adult, third person, extra adult, occupancy, maximum occupancy, number of guests, overnight guests
    will we fit, all fit, can sleep, sleep up to, holds up to, family of five, family of four, family of six`,
  nonGuest: `非住店 住店客人 非住客 不住宿 不住店 外来游客 散客, non-resident, non-guest, house guest, open to the public, day guest, day pass, day use
    non-residents`,
  taxBack: "退税, tax refund, tax-free, vat refund",
  customs: "海关 申报 关税 违禁, customs, declare, duty",
  television: "电视 投影, tv, television, netflix",
  conduct: `不文明 闹事 打架 扰乱 劝退 欺负 欺凌 霸凌 纪律 违纪 辱骂 赌博 黄赌毒, behaviour, behavior, disruptive, abusive, misconduct, bullying, bullied
    disorderly, antisocial, harassment, drugs, rowdy`,
  packing: `带什么 带些什么 带啥 准备什么 准备些什么 要带哪些 需要带哪些 必备 自备 请带 备好 物品清单 行李清单 带点啥 带点什么 准备啥, what to bring
    what should i bring, what should we bring, what do i need to bring, what do we need to bring, what to pack, should i pack, should we pack, packing list
    kit list, please bring, gear list, need to pack`,
  driveTime: `车程 坐多久 坐多长时间 路上多久 开多久 颠簸 路况 航程 船程 飞行时间 乘车时间, driving time, how long is the drive, hours of driving, time on the road
    on the bus each day, journey time, crossing takes, travel time`,
  fire: `用火 篝火 生火 点火 营火 烤火 火盆 蜡烛 香薰 焚火台 柴火 棉花糖 炭火 炉子 炉头 气罐 禁火, campfire, bonfire, open fire, fire, candle, fire pit, firepit
    firewood, log burner, wood burner, woodburner, fireplace, stove, logs, incense, burner, kindling, wood for, marshmallow, fire bowl, chiminea
    naked flame`,
  wildlife: `野生动物 海豚 鲸 投喂 喂食 猴子 熊 喂动物 看到鲸, wildlife, dolphin, whale, seal, sighting, bear, lion, big five, puffin, turtle, shark, orca, monkey
    elephant`,
  spectacle: "极光 日出 日落 云海 星空 银河 雾凇, aurora, northern lights, sunrise, sunset, stargazing",
  fishing: `钓鱼 垂钓 海钓, fishing, angling
    fish from, go fishing, can i fish, can we fish`,
  litter: "垃圾 环保, litter, rubbish, trash",
  custom: "风俗 习俗 忌讳 禁忌 宗教 寺庙, local customs, etiquette, temple, religious",
  bereavement:
    "去世 过世 丧事 身故 奔丧 白事 病危, bereavement, died, death, funeral, passed away, compassionate, terminally",
  ownFood: `自带食物 自带食品 外卖 带吃的 自带酒水 点外卖 叫外卖 奶茶 带零食 自带零食 外带 带饭 自带干粮, own food, takeaway, outside food, own drinks, own snacks
    food delivery, deliveroo, uber eats, doordash, takeout, order in, own picnic, fish and chips, order a pizza, bring food, bring snacks`,
  holdTime: `保留多久 留位 占位 自动失效 自动取消 未付款 未支付 保留至 保留到 留着 预留 给我留 帮我留 还留吗 保留时间 保留房间, hold my place, hold a place
    provisional, unpaid, lapse, hold provisional, held for, on hold`,
  fuel: "加油 油费 满油 过路费 高速费 油箱 加满 油量, petrol, diesel, refuel, toll, full tank, tank, fill it up, fill up the, gas tank",
  mileage:
    "里程 公里数 限里程 不限公里 里程限制, mileage, miles, kilometres, unlimited kilometres, kms, distance limit, how far we can drive, how far can",
  offence:
    "违章 罚单 超速 扣分 闯红灯 电子眼, speeding, parking ticket, traffic fine, speed camera, traffic offence, parking fine, infringement",
  language: `讲英 说英 外文 普通话讲解 听不懂 英语 英文 外语 中文 普通话 粤语 翻译 双语 语言 日语 韩语 韩文 日文 法语 德语 俄语 方言 讲解器, english, language
    mandarin, bilingual, translator, interpreter, speak, french, spanish, german, spoken, english-speaking, chinese-speaking, languages, italian, japanese
    korean, portuguese, dutch, commentary, audio guide, headset`,
  insurance: `买保险 上保险 保费 有保障 被保险 人身意外 旅意险 医疗险 保险 意外险 责任险 投保 保单 旅游险 承保 保额 险 旅行险 户外险 高原险 取消险 全险, insurance
    insured, insure, insurer, travel cover, medical cover, am i covered, are we covered, travel policy, policy covering, uninsured, full cover, cover is
    accident cover, dive cover`,
  claim: "理赔 索赔 报案, claim",
  complaint: `服务不好 服务差 态度差 不愉快 反映 举报电话 找谁说 仲裁 起诉 法院 质监 异议 协商 售后 建议箱 投诉 不满意 意见 纠纷 争议 举报 维权 态度 差评 不满
    监督电话 甩客 宰客 坑人 被坑 服务质量 骂人 意见单 意见表 回访, complain, complaint, unhappy, dissatisfied, dispute, not happy, not satisfied, feedback
    rude, grievance, arbitration, court, governing law, jurisdiction, goes wrong, go wrong, concern, disappointed, poor service, not as described, raise
    ombudsman, let us know at the time, problem during, dreadful, write to us`,
  emergency: `出了状况 求助 报警 24小时电话 值班电话 紧急 应急 救援 急事, emergency, rescue, evacuation, urgent
    out-of-hours number, support line, helpline, helicopter`,
  signal: `打电话有 手机能用 通讯 通信 信号 电话卡 流量 漫游 没信号 有信号 卫星电话 基站, signal, sim, roaming, reception on, mobile coverage, phone signal
    phone reception, mobile reception, cell service, cellular, phone work, mobile work, cell coverage, phone coverage, satellite phone, sat phone, esim, 4g
    5g, off-grid, off grid, will my phone, use my phone, use my mobile`,
  socket: `供电 停电 电源 用电 插座 充电 转换插头 电压 充电口 插头 插排 发电机 充个电 有电吗 没电 通电 电费 水电费, socket, plug, adapter, charging, charge my
    electricity, power, charge a, usb, outlet, solar, generator, voltage, hook-up, hookup, power point, battery charging, recharge, utilities
    electricity bill`,

  // Meals
  breakfast: `早餐 早饭 早点 含早 双早 早茶 吃早 自助早 打包早餐 路早, breakfast, brekkie, continental, fry-up, full english, brunch, cold tray, cooked breakfast
    early breakfast`,
  lunch: "午餐 中午 午饭 中饭 中餐, lunch, sandwich, packed lunch",
  dinner: "晚餐 晚饭 夜宵 宵夜 年夜饭, dinner, supper, evening meal, half board",
  vegetarian:
    "全素 蛋奶素 不沾荤 吃斋 信佛 素食 吃素 素餐 不吃肉 素菜 斋 素的 纯素, vegetarian, vegan, veggie, meat, plant-based, pescatarian, meat-free",
  halal: "清真 回民 回族 穆斯林 猪肉 民族饮食 不吃猪, halal, kosher, muslim, pork, jewish",
  allergy: `过敏源 乳糖 不耐受 坚果 过敏 花生 麸质 海鲜 鸡蛋过敏 芒果, allergy, allergic, allergen, gluten, nut, peanut, coeliac, celiac, lactose, intolerance
    dairy, shellfish, epipen, wheat, lactose-free, nut-free, gluten-free, dairy-free, gf, intolerant, cross-contamination`,
  diet: `不能吃 不爱吃 挑食 清淡 少油 儿童餐 吃得惯 吃不惯 特殊需求 饮食习惯 忌口 饮食禁忌 特殊饮食 特殊餐 饮食要求 不吃 吃不了 辣 口味 餐食要求, diet, dietary, spicy, spice, chili, chilli, special meal
    fussy, picky, dietary requirement, dont eat, doesnt eat, cant eat, restrictions on food`,
  alcohol: `喝点酒 白的 饮品 饮料 酒精 喝了酒 酗酒 喝两杯 喝酒 饮酒 酒水 啤酒 白酒 红酒 醉酒 酒后 带酒 茅台 开瓶费 洋酒 黄酒 酒, alcohol, beer, wine, drunk, booze
    alcoholic, corkage, drink, drinking, under the influence, intoxicated, byo, liquor, soft drinks, beverage, bar, whisky, vodka, cocktail, teetotal
    non-drinker, sober, drinks package, glass of wine, night out`,
  water: `开水 饮水 水杯 矿泉水 饮用水 瓶装水 喝水 直饮水 自来水 净水, drinking water, bottled water, water, refill, tap water, purification, purified
    water bottle, filtered water, drink the water, drink from the tap, from the tap`,
  smoking: `抽支烟 吸烟区 香烟 戒烟 吸电子烟 烟民 抽根 抽烟 吸烟 禁烟 无烟 电子烟 烟 雪茄 烟头 烟味 除味费 抽烟区 吸烟房, smoke, smoking, vape, vaping, cigarette
    smoker, non-smoking, e-cigarette, cigar, tobacco, smoke-free, cannabis, shisha, weed, marijuana`,

  // Staying
  checkIn: `什么时候能住 几点能进 领房卡 登记入住 提前入住 早点入住 几点能住 几点可以住 入住时间 几点入住 办理入住 办入住 入住 进房 住进 拿房 早到了 先进房间
    进房间 放我们进 到店时间, check in, check-in, checkin, get into the room, get into our room, arrival time, room be ready, ready from, we get in
    i get in, get the keys, check us in, early arrival, beds are ready, rooms are ready, early check-in`,
  checkOut: `几点之前走 交房 晚点退房 延迟退房 晚点走 退房 离店 续到 延时退房 延退, check out, check-out, checkout, vacate, late check-out, late checkout, be out by
    have to leave by, need to leave by, vacated, departure time, leave the room, out of the room`,
  bed: `不占床 加一张床 多加床 沙发床 同床 跟大人睡 跟我们睡 和我们睡 一起睡 占床 床位 加床 床 加个床 打地铺 地铺 榻榻米 床垫 钢丝床 折叠床 行军床, bed
    extra bed, rollaway, share our bed, sofa bed, share a bed, sleep with us, camp bed, foldaway, mattress, trundle, futon`,
  roomChoice: `楼层 高层 房号 指定房间 选房 挑房间 相邻房 隔壁 分房 同一层, floor, upper floor, room number, specific room, particular room, allocated, allocation
    adjacent, next door, same room as`,
  womenOnly: `女生间 女生房 男女混住 混住 男女分开 按性别, women only, women-only, female only, female-only, girls only, female dorm, mixed dorm, all-female
    ladies only`,
  bunk: "上铺 下铺 上下铺 铺位, bunk, bottom bunk, top bunk, lower bunk, lower bed, bottom bed, berth, ladder",
  cot: "婴儿床 宝宝床 床围, cot, crib, travel cot, pack n play, bassinet, stair gate",
  lounger: "躺椅 遮阳伞 沙滩椅, lounger, sunbed, beach chair, deckchair, parasol, umbrella",
  highChair: "宝宝椅 儿童餐椅 餐椅, high chair, highchair",
  roomType: `双人床 单人床 两张床 连通房 同一间 大床 双床 标间 标准间 三人间 家庭房 套房 双人间 房型, twin, double room, double bed, triple, family room, suite, king
    queen, two beds, adjoining, connecting rooms, dorm, dormitory`,
  stars: `什么酒店 什么档次 住得怎么样 住的怎么样 酒店怎么样 酒店标准 几钻 准四 准五 同级 快捷酒店 星级 几星 四星 五星 三星 三钻 四钻 五钻 住宿标准 住宿条件 档次, star, standard of
    kind of hotel, type of hotel, kind of accommodation, hotels like, accommodation like, comfortable`,
  upgrade:
    "升级 升舱 升商务舱 升头等舱 升房 好一点的舱 好一点的房 商务舱 头等舱 升等, upgrade, business class, first class, premium economy",
  parking: `车放 车子停 停哪 停车费 免费车位 停车 车停 停车场 停车位 泊车 自驾 开车 停车方便 停哪儿 车库 地库 限高 登记车牌 地下车库 房车, parking, park, car park
    cars may be left, leave the car, leave my car, leave our car, valet, garage, multi-storey, driveway, parking space, rv, self-parking, leave a car
    height limit`,
  evCharging: `充电桩 新能源 电车 快充桩 快充 慢充 特斯拉 充电枪, ev, electric car, charging point, charger, tesla, electric vehicle, chargepoint, charge point
    extension lead, granny charger`,
  wifi: `联网 网不好 热点 上网卡 无线 上网 网络 宽带 有网 网速 无线网 无线网络, wifi, internet, wireless, online access, broadband, get online, hotspot, starlink
    connectivity, connection`,
  pool: "泳池 游泳池 儿童池 无边泳池 戏水池, pool, swimming pool, lifeguard, plunge pool",
  gym: "健身房 健身 跑步机 瑜伽 锻炼, gym, treadmill, fitness centre, fitness center, fitness room, yoga, workout",
  waterTemperature: "水温 水凉 水冷, water temperature, water cold, water warm",
  shopOnSite: "小卖部 商店, shop on site, on-site shop, honesty shop, farm shop, vending machine",
  cctv: "监控 摄像头 保安, cctv, security camera, security guard",
  fence: "围栏 护栏 围墙, fence, fenced, unfenced, enclosed, gated",
  ticketing: "代订 代买 代购 帮忙订 帮忙买 抢票, book for us, concierge",
  costume: "汉服 藏服 苗服 民族服装 蒙古袍 和服 换装 化妆 妆造, costume, kimono, fancy dress",
  entertainment: "表演 晚会 歌舞 节目 篝火晚会, entertainment, live music, cabaret, evening show",
  wakeUp: "叫早 叫醒, wake-up call, alarm call",
  printing: "打印 复印 商务中心, printer, printing, business centre, business center",
  window: "窗户 有窗 无窗 暗房 采光, window, windowless, blackout",
  hourly: "钟点房 小时房 午休房 半天房 钟点, day room, day rate, by the hour, hourly rate, for a few hours",
  kettle: "烧水壶 热水壶 水壶 烧水 电水壶 喝热水 饮水机, kettle, tea and coffee, coffee machine, coffee maker",
  spa: `泡池 泡汤 温泉 按摩 桑拿 水疗 汤池 池子 入池 泡澡 汗蒸 足疗 泡温泉 能泡 泡一下 泡个, spa, sauna, massage, hot tub, hotspring, jacuzzi, tub, steam room
    onsen, hot spring, thermal`,
  venue:
    "会议室 会议 开会 开个会 场地 宴会厅 婚礼 年会 投影仪, meeting room, conference, function room, venue, wedding, co-working, coworking, workspace",
  games:
    "麻将 打麻将 麻将机 麻将房 棋牌 棋牌室 打牌 桌游 台球 唱k, mahjong, board games, games room, pool table, karaoke, table tennis",
  tattoo: "纹身 文身 刺青, tattoo",
  privateBath: "私汤 私人泡池 独立泡池, private hot tub, private onsen",
  drying: "烘干 晾 晒衣服, drying room, drying shed, dryer, dry our, dry my",
  laundry: `洗衣 洗衣服 洗衣机 干洗 熨 脏衣服 洗烘 换洗 挂烫机 熨斗 熨烫 皱了 衣服能洗 能洗衣, laundry, dry cleaning, iron, ironing, washing machine, wash clothes
    wash my clothes, washer, wash and dry, launderette, laundromat, dirty clothes, do washing, do some washing, pressing, creased, steamer, load of wash
    load of washing, coin machine`,
  kitchen: `厨房 做饭 煮 明火 厨具 锅碗 灶 炒菜 调料 微波炉 加工 代加工 帮忙做, kitchen, cook, self-catering, cookware, pots and pans, utensils, oven, hob
    kitchenette, crockery, dishwasher, toaster`,
  barbecue: "烧烤 烤串 烤肉 烤炉, barbecue, bbq, grill",
  aircon: `冷气 取暖 制冷 风扇 空调 暖气 地暖 电热毯 供暖 暖风 供热 有暖, air conditioning, aircon, heating, heated, air-conditioned, fan, heater, air con
    radiator, hot water bottle, electric blanket, ac, a/c`,
  shower: `冲凉 冲澡 洗浴 浴室 浴缸 更衣室 换衣服 热水 洗澡 淋浴 洗头 冲洗 冲个澡 洗个澡, shower, hot water, changing room, bath, get changed, freshen up, wash up
    rinse off, bathtub`,
  washKit: `沐浴露 洗护 牙膏 梳子 牙刷 剃须刀 洗漱 拖鞋 一次性 洗漱用品 六小件 洗头膏, toothbrush, slippers, soap, shower gel, conditioner, toothpaste, robe
    bathrobe`,
  towel:
    "床单 被褥 床品 布草 毛巾 浴巾 被子 枕头 四件套, towel, linen, sheets, bedding, duvet, pillow, blanket, bed linen, beach towel, made up, pillows",
  hairdryer: "吹风机 电吹风, hairdryer, hair dryer",
  lift: "电梯 直梯 升降梯, lift, elevator",
  view: "海景 山景 湖景 江景 景观房 朝南, view",
  fridge:
    "冰箱 冷藏 迷你吧 冷冻 冰块 冰一下, fridge, freezer, minibar, refrigerate, refrigerator, refrigeration, kept cold, keep cold, cool box, ice, milk",
  insects: `蚊子 蚊虫 虫子 驱蚊 蛇 蚊帐 驱蚊液 防蚊 蚂蟥 蟑螂 蜘蛛 壁虎 小虫 虫 蚊香 蚊 飞虫, mosquito, midge, insect, tick, snake, bedbug, repellent, mozzies
    leech, spider, sandfly`,
  nearby: "好玩的地方 超市 便利店 药店 夜市, things to do, supermarket, pub, pharmacy",
  vpn: "翻墙, vpn, firewall",
  childcare: "托管 看孩子 儿童乐园 游乐区, babysitter, babysitting, childcare, playground, kids club",
  guideSkill: "导游证 持证 老司机 从业, qualified, qualification, certified, trained",
  noise: `开趴 轰趴 大声 安静时间 扰民 唱歌 安静 吵 噪音 喧哗 隔音 派对 聚会 吵不吵 很吵 太吵 蹦迪 熄灯 安静一点 分贝 派对房 开派对, quiet, noise, noisy, loud
    parties, music, quiet hours, party, event, gathering, stag, hen, lights out, earplugs, soundproof, disturb, speakers, stag do, hen do, amplified, hush
    bluetooth speaker, peace`,
  visitor: `带朋友 外人 过来找我 朋友来 访客 来访 串门 留宿 会客 来找我 来看我 探视 探望 探营 看望 看看他 看看她 看孩子去 来我房间 来房间 到房间来, visitor
    friend over, friends over, unregistered, have friends, guests over, registered guests, visiting, come up to my room, outside guests, day visitor, pop in
    pop over, come over for`,
  curfew: `晚上到 夜里到 很晚才到 晚到店 晚点到 很晚到 到得晚 门禁 锁门 大门关 关大门 几点关门 前台24小时 24小时前台 晚归 回来晚 进得来 进得去 上锁, curfew
    midnight, late at night, arrive late, arriving late, late arrival, arriving after, arrive after, lands late, land late, get in late, after hours
    out of hours, lockbox, self check-in, let us in, let me in, night porter, around the clock, 24-hour reception, gate is locked, gates close, desk closes
    reception closes, key box, late check-in, come and go, do you lock, gate is shut, gates are locked, lock the door, late arrivals, cannot take arrivals
    past midnight, after midnight`,
  cleaning: `收拾 整理房间 换毛巾 卫生 打扫 清洁 保洁 换床单 清洁费 清扫 倒垃圾 搞卫生 做卫生 换洗床品, cleaning, housekeeping, cleaned, clean, serviced, maid
    cleaning fee, tidy, wash the dishes, strip the beds, make up the room, turn down, hygiene, hygienic`,
  key: "钥匙 房卡 门卡 门锁 密码锁 门卡丢 门锁密码 密码 取钥匙, key, key card, fob, keycard, front door key, door code, entry code",
  repairs:
    "维修 报修 不制冷 不制热 漏水 堵了 修一下 设施故障 用不了, repair, not working, isnt working, wasnt working, doesnt work, maintenance, faulty, leak",
  birthday: "生日 蛋糕 纪念日 蜜月 求婚, birthday, cake, anniversary, honeymoon",
  post: `寄回家 托运回 邮寄 快递 寄给 寄到 寄回 包邮 纸质 到付 寄过来 寄一下, post, posted, courier, ship, paper, shipping, sent home, send home, mail it, mailed
    postage, send it back, delivered`,
  afternoonTea: "下午茶, afternoon tea, cream tea",
  ramadan: "斋月, ramadan",
  parcels: "代收 收快递 寄到酒店 取快递 包裹, parcel, accept mail, deliveries, amazon",
  diploma: "研学证书 结营证书 实践证明 社会实践 结业, certificate of completion",
  updates: "家长群 群里 动态 报平安, keep me posted",
  volunteer: "义工 打工换宿 志愿者, volunteer, work exchange, workaway",

  // The shop itself
  phone: "电话 热线 手机号 号码 座机, phone, telephone, hotline, your number, call you, ring you, whatsapp",
  wechat: "微信 微信号 公众号 加微, wechat, weixin",
  email: "邮箱 电邮 邮件, email, e-mail",
  contact:
    "联系方式 怎么联系 如何联系 联系你们 联系客服 客服 联系我们 找谁 找你们, contact, get in touch, reach you, customer service",
  address: `地址 门店 店在 公司在 你们在哪 你们在什么地方 实体店 门市 店面 营业部 办公地点 店里 你们的位置, address, office, where are you, your shop, your store
    located, your location, based, in person`,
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

/** Fields: subjects that come up all through a document, and so only narrow a question down. */
const FIELDS = {
  cancel: `解除 退出行程 有变 不参加了 不走了 走不了 不要了 作废 取消订单 取消 退团 退订 退票 退单 不去 去不了 不想去 不能去 去不成 解除合同 解约 退改 退掉 不住了
    来不了 反悔 退保 退营 退房费 退课 退船票 撤单 不来了 不放人 退订单 退掉订单 不能来 退了 撤销 走不开 脱不开身 抽不开身 没法去 没办法去 去不了了, cancel
    cancellation, cancelation, pull out, back out, can't go, cannot go, can't make it, can't come, withdraw, change my mind, cant come, unable to travel
    unable to attend, no longer, call it off, terminate, cancelling, cant face going, cant afford, not coming, changing your mind, changed my mind
    cant travel, cannot travel, wont make it`,
  refund: `退回来 退费用 退多少 可退 不退 退款 退钱 退费 退还 退 返还 退给, refund, refundable, money back, reimburse, repay, non-refundable
    repaid, returned, reimbursement, credit
    get anything back, get it back, much back`,
  change: "更改 变更 修改 改 换 调整, change, modify, switch, swap, move",
  penalty: `违约金 手续费 扣 损失 退票费 罚款 罚 扣费, penalty, forfeit, lose, retain, fine, fined
    do i lose, do we lose, would i lose, would we lose, will i lose, will we lose`,
  pay: `现付 自付 付款 支付 付钱 交钱 给钱 缴费 交费 付 缴纳 收款 交, pay, payment, paid, payable`,
  compensation:
    "赔 赔偿 赔付 补偿 负责 责任 保障 保, compensation, compensate, liable, liability, responsible, cover, coverage",
  meals: `吃东西 食物 食用 食品 菜 零食 小吃 点心 餐厅 饭菜 自助餐 餐费 餐 吃饭 用餐 餐食 团餐 正餐 伙食 管饭 饭 吃 餐饮 饮食 餐标 包吃 一日三餐 三餐 桌餐
    餐食标准 几菜 饭钱 农家菜 咖啡 泡面, meal, food, eat, catering, cater, snack, feed, tea, refreshments, picnic, restaurant, menu, full board, dining
    dine, dish, coffee, cafe, café, hot drinks, soup`,
  hotel: `酒店 宾馆 住宿 客栈 民宿 房间 客房 住 房 屋 房子 住的 住哪, hotel, accommodation, room, lodge, guesthouse, stay, sleep, lodging, cabin, chalet, cottage
    apartment, villa, property, bedroom, teahouse, hostel, inn`,
  guide: `导游 领队 向导 讲解 司导 地陪 全陪 老师 教练 带队 带队老师 辅导员 讲解员 管家, guide, leader, tour leader, instructor, host, escort, coach driver
    sherpa, teacher in charge`,
  driver: "司机 师傅, driver, skipper, captain",
  vehicle: `越野车 一辆车 每车 坐车 大巴 用车 旅游车 车辆 车上 中巴 商务车 什么车 巴士 车, coach, bus, vehicle, minibus, van, transport
    car, jeep, 4x4`,
  boat: "船 游船 邮轮 快艇, boat, cruise, ferry, on board, aboard",
  flight: `飞机 机票 航班 飞机票 航空 登机 大交通 航司 值机 经济舱, flight, plane, fly, airline, airfare, airfares, air ticket, domestic flight
    international flight`,
  airport: "机场, airport",
  train:
    "火车 高铁 动车 火车票 高铁票 列车 火车站 高铁站 车票 动车票 卧铺 硬卧 软卧, train, rail, railway, station, sleeper",
  concert: "演出 演唱会 演出票, concert",
  hire: "租 租车 租借 租赁 借 出租 租用 借用 有租, hire, rent, rental, borrow, lend, loan",
  holiday: `春节 过年 国庆 节假日 五一 旺季 暑假 寒假 黄金周 假期 元旦 中秋 端午 清明 法定假日 除夕, peak season, high season, public holiday, new year, christmas
    spring festival, easter, bank holiday, thanksgiving, school holidays`,
  parents: "爸 妈 父母 爸妈 父亲 母亲 妈妈 爸爸 公婆 婆婆 岳父 岳母, mother, father, mum, mom, dad, parents",
  kin: "儿子 女儿 闺女 孙子 孙女 侄子 外甥, son, daughter, grandson, granddaughter, niece, nephew",
  alone:
    "一个人 独自 单独 陪同 陪伴 自己去, alone, accompanied, accompany, by myself, by himself, by herself, on his own, on her own",
  group: "团体 团队 多人 人以上 一群, large group, groups of, group booking, group of",
  weight: "公斤 千克 重量 多重 限重 体重 斤, kg, kilo, weight, weigh, heavy, lb, lbs",
  size: "尺寸 大小 寸, size, dimension, big, cm",
  validity: "有效期 过期 到期 有效, runs out, valid, validity, expire, expiry",
  materials: "材料 资料 证明, proof, certificate, evidence",
  safety: "安全 危险, safe, safety, dangerous",
  itinerary: "景点 景区 行程安排, itinerary, sights, attraction",
  early: "提早 早到 早点到, early, earlier",
  night: "夜里 夜间 半夜 深夜 凌晨, overnight, after dark",
  beach: "沙滩 海边 海滩, beach, shore",
  outdoors:
    "阳台 露台 院子 庭院 花园 甲板 天台 户外 室外, balcony, terrace, patio, garden, deck, outdoors, outside, courtyard, rooftop",
  reception: "前台 大堂, reception, lobby, the desk",
  arrive: "抵达 到达 落地 到店, arrive, arrival, get there",
  man: "男生 男性 男士, man, men, male",
  woman: "女生 女性 女士 女孩子 女导游, woman, women, female, lady, girl",
  driving: "驾驶 开车去 驾车, drive, driving, behind the wheel",
  walking: "爬 登山, walk, hike, hiking, climb, on foot",
};

/** Aspects: words that say what kind of answer is wanted, and almost nothing of its subject. */
const ASPECTS = {
  price: `加钱 加收 多少钱 费用 收费 价格 价钱 价 钱 费 元 免费 要钱 收钱 补 贵 团费 团款 多钱 几块 块钱 几多钱 花钱 掏钱 给钱吗 咋收费 怎么收费 另收钱 收取
    how much, cost, price, fee, charge, free, rate, extra, yuan, rmb, expensive, complimentary, pricey, fare, quid, bucks, percent`,
  time: "多久 几天 多长时间 什么时候 啥时候 何时 哪天 时间 工作日 天内 日内 小时 提前, how long, when, how soon, how many days, working day, business day, within, in advance, notice",
  clock: "几点 点前 点后 点到 点以 最晚 最早, what time, pm, o'clock, latest, earliest, noon",
  place: "在哪 哪里 哪儿 地点 位置, where",
  included: `包含 包括 含 包 不含 自理 提供 赠送 送 在内 里面吗 管不管 已含 配有 配备 备有 设有, include, inclusive, exclude, provide, supply, supplied
    part of the price, come with, comes with, thrown in, in the price`,
  bring: `携带 带 自带 带上 准备, bring, carry, pack, take along
    brought`,
  booking: `下了单 订单 报名 预订 预定 订 下单 参团 参加 报 预约, book, booking, reserve, reservation, join, sign up, participate, take part`,
  tour: "跟团游 跟团 旅行团 旅游团 团 行程 线路 旅游 旅行 出行 出游, tour, trip, holiday, trek, travel",
  start: "出发 出团 发团 行前, departure, depart, start",
  limit: "限制 上限 最多 最少 至少 最小 最大, limit, maximum, minimum, restriction, allowance, max",
  adult: "成人 大人, adult",
  weekday:
    "周末 周六 周日 周一 周二 周三 周四 周五 星期天 星期六 每天 晚上, weekend, saturday, sunday, monday, tuesday, wednesday, thursday, friday, daily, evening",
  count: "几个 几位 几名 几人 几件 几顿 几次 几间, how many",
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

/** Words of a topic that as often mean something else. */
export const FAINT =
  phrases(`省 累 腰 肺 撞 替 挪 雨 雾 拍 穿 寄 丢 偷 抢 险 床 药 税 券 晕 酒 童 逼 中午 半路 中途 一半 外出 退出 休息 手机 电脑 收拾 卫生 码头 平台 意见 态度 顺序 剩下的 其余 账号 告知 上班 忘了 公众号 身体 欧元 美元 热水 衣服 电话 微信 放弃 退了 膝盖 上门 月份
  break, broke, broken, late, miss, missed, wait for, dropped, post, ship, drink, water, party, event, power, cold, warm, save, deal, sale, positive, experience, closed, clean, bar, park, sit, key, store, collect, transfer, meet, sign, data, view, lift, pressure, bag, cases, steps, ladder, floor, lap, increase, raise, concern, remaining, sharing, settle, forgot, missing, office, based, connection, manual, cloud, wet, tough, delivered, visiting, awful, terrible, host, pitch, boarding, capacity, paper, charging, stop, taxi, ladder, outside, repair, leak, stomach, chains, fence, printing, camp, kitchen, card, turn up, show up, blind, glasses, collection, wedding, euros, dollars, milk, ice, settled, made up, window, peace, supplement, hip, heart, heat, wind, fire, lesson, grade, pace, ability, twin, king, suite, star, bath, bed, image, film, camera, kit, mask, pub, supermarket, deliveries, kettle, border, automatic, season, duty, declare, alter, skip, quit, shift, assign, replacement, contact, phone, email`);

/** For each subject, the broader ones whose passages may answer it: a typhoon is a case of force majeure. */
export const ANSWERED_BY: Partial<Record<Subject, Subject[]>> = {
  deposit: ["pledge", "balance", "pay", "holdTime", "howToBook"],
  infant: ["child", "age"],
  child: ["infant", "minor", "age", "height"],
  minor: ["child", "age", "alone"],
  elderly: ["age", "condition"],
  parents: ["elderly", "age"],
  age: ["elderly", "child", "minor", "infant"],
  condition: ["health", "fitness", "medicine", "illness"],
  health: ["condition", "fitness", "illness", "elderly"],
  illness: ["health", "doctor", "injury", "condition"],
  injury: ["emergency", "insurance", "illness", "doctor", "compensation"],
  disaster: ["forceMajeure", "weather", "routeChange"],
  weather: ["forceMajeure", "disaster", "sellerCancels", "delay"],
  disability: ["lift", "fitness", "roomChoice"],
  ending: ["duration"],
  extraGuest: ["bed", "visitor"],
  forceMajeure: ["disaster"],
  sellerCancels: ["minGroup", "forceMajeure", "cancel", "disaster", "weather"],
  minGroup: ["sellerCancels"],
  vegetarian: ["diet"],
  halal: ["diet"],
  allergy: ["diet"],
  diet: ["vegetarian", "halal", "allergy"],
  meals: ["breakfast", "lunch", "dinner", "diet", "vegetarian", "ownFood"],
  lunch: ["meals"],
  dinner: ["meals", "lunch"],
  breakfast: ["meals"],
  card: ["transfer", "cash", "alipay", "wechatPay"],
  cash: ["transfer", "card", "alipay", "wechatPay"],
  alipay: ["transfer", "card", "cash", "wechatPay"],
  wechatPay: ["transfer", "card", "cash", "alipay"],
  paypal: ["transfer", "card"],
  transfer: ["card", "cash", "alipay", "wechatPay"],
  pay: ["transfer", "card", "cash", "alipay", "wechatPay", "deposit", "balance", "holdTime"],
  cancel: ["refund", "sellerCancels", "leaveEarly"],
  refund: ["cancel", "penalty", "arrival", "leaveEarly"],
  penalty: ["price", "refund"],
  price: ["penalty", "discount"],
  arrival: ["refund"],
  change: ["reschedule", "substitute", "routeChange"],
  reschedule: ["change"],
  id: ["passport", "foreigner"],
  passport: ["id"],
  materials: ["id", "passport"],
  visa: ["visaRefused"],
  invitation: ["visa"],
  protection: ["credentials"],
  guideDog: ["pet"],
  cabinBag: ["luggage"],
  luggage: ["cabinBag"],
  valuables: ["lost", "storage"],
  lost: ["valuables", "storage"],
  ensuite: ["toilet", "shower"],
  towel: ["washKit"],
  drying: ["laundry"],
  excess: ["damage", "insurance"],
  breakdown: ["emergency", "repairs"],
  diving: ["risky"],
  skiing: ["risky"],
  riding: ["risky"],
  clothing: ["gear", "packing"],
  hire: ["included", "gear"],
  alone: ["single", "minor"],
  group: ["privateTour", "groupRate"],
  contact: ["phone", "wechat", "email"],
  phone: ["contact"],
  compensation: ["insurance", "claim", "damage", "refund"],
  hotel: ["stars", "roomType", "checkIn", "checkOut", "single", "bed"],
  airport: ["pickup", "flight"],
  kin: ["child", "minor", "infant", "age"],
  shower: ["ensuite", "toilet"],
  wifi: ["signal"],
  signal: ["wifi"],
  packing: ["clothing", "gear"],
  gear: ["clothing", "packing"],
  seasick: ["medicine", "seat"],
  bereavement: ["illness", "cancel"],
  altitude: ["condition", "illness", "doctor"],
  fire: ["kitchen"],
  kitchen: ["fire"],
  barbecue: ["fire", "kitchen"],
  fireworks: ["fire", "dangerous"],
  storage: ["luggage"],
  curfew: ["checkIn", "late", "holdTime"],
  washKit: ["packing"],
  cableCar: ["optional"],
  complaint: ["contact"],
  routeChange: ["change", "disaster", "forceMajeure"],
  delay: ["forceMajeure", "late", "curfew", "pickup", "weather", "holdTime"],
  claim: ["insurance", "compensation", "injury"],
  single: ["alone"],
  meeting: ["pickup"],
  damage: ["compensation", "excess", "pledge", "insurance"],
  late: ["curfew", "meeting", "cancel"],
  cleaning: ["towel"],
  medicine: ["illness", "vaccine", "doctor"],
  swimming: ["pool", "lifeJacket"],
  lifeJacket: ["gear", "swimming"],
  nonGuest: ["visitor"],
  tax: ["optional"],
  cardFee: ["card"],
  optional: ["included", "tax", "tips", "cableCar", "admission"],
  doctor: ["illness", "injury", "emergency"],
  directions: ["pickup", "address"],
  pickup: ["meeting", "directions"],
  appliance: ["kitchen", "fire", "socket"],
  device: ["signal", "valuables", "phone"],
  pocketMoney: ["cash", "optional"],
  toilet: ["ensuite"],
  roads: ["vehicle"],
  duration: ["ending", "driveTime"],
  roomChoice: ["roomType", "seat"],
  seat: ["roomChoice"],
  privateBath: ["spa"],
  games: ["noise"],
  venue: ["noise", "privateTour", "group"],
  train: ["flight"],
  night: ["curfew"],
  balance: ["deposit", "pay"],
  pledge: ["deposit", "damage"],
  holdTime: ["deposit"],
  groupRate: ["group"],
  fitness: ["walking", "health"],
  extend: ["reschedule", "checkOut"],
  leaveEarly: ["cancel"],
  substitute: ["change"],
  checkIn: ["curfew", "arrive"],
  checkOut: ["checkIn"],
  bed: ["extraGuest", "cot"],
  cot: ["bed"],
  visitor: ["nonGuest", "extraGuest"],
  roomType: ["bed"],
  stars: ["roomType", "hotel"],
  evCharging: ["socket"],
  socket: ["evCharging"],
  hairdryer: ["socket", "washKit"],
  laundry: ["drying"],
  ownFood: ["alcohol"],
  water: ["alcohol"],
  emergency: ["injury", "doctor"],
  insurance: ["excess"],
  admission: ["included"],
  shopping: ["optional"],
  goodsBack: ["shopping"],
  tips: ["optional"],
  foreigner: ["passport"],
  permit: ["border"],
  licence: ["driving"],
  lift: ["disability"],
  spectator: ["nonGuest"],
  noise: ["visitor"],
  birthday: ["decoration", "noise"],
  decoration: ["birthday"],
  height: ["child"],
  privateTour: ["group"],
  wildlife: ["spectacle"],
  season: ["holiday"],
  confirmation: ["howToBook"],
  howToBook: ["deposit", "confirmation"],
  agent: ["voucher"],
  vaccine: ["medicine"],
  fuel: ["included"],
  walking: ["fitness"],
  driving: ["licence"],
  arrive: ["checkIn"],
  highChair: ["cot"],
  parcels: ["post", "ownFood"],
  post: ["parcels", "lost"],
  kettle: ["kitchen", "water"],
  weight: ["size"],
  tattoo: ["spa"],
  bunk: ["bed"],
  driveTime: ["duration"],
  camping: ["extraGuest"],
  guideSkill: ["guide"],
  pet: ["guideDog"],
  camel: ["riding"],
  repairs: ["breakdown", "complaint", "damage"],
  key: ["curfew", "checkIn"],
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
  要注意 注意点 同学 闺蜜 容易 最后 受不了 商量 到店 里头 来着 倒是 居然 竟然 反正是 根本 顺路 要紧 不要紧 咋样 啥样 为啥 干嘛 能不 可不 好吧 说说 待 呆 不起 才行 就行
  separately, official, tonight, till, til, round, pop, easily, locally, live, end up, due, reckon, fancy, ish, tho, etc, yet, since, ask for, set up, whereabouts, big deal
  fit, lol, haha, btw, prob, probably, anymore, twice, different, proper, properly, honestly, cheers, spot, absolutely, sadly, pretty, super
  throw, third, second, land, lands, fall, wear out, january, february, march, april, june, july, august, september, october, november, december
  came, went, sent, gave, given, taken, bought, said, told, saw, seen, knew, known, thought, felt, kept, found, ran, heard, meant, gotten, began, begun, chose, home, go ahead
  good, great, nice, best, bad, right, alright, new, old, sure, is it fine, be fine, enough, special, specific, policy, policies, rule, terms, condition, regulation, requirement, option, question, problem, case, situation, information, info, details, process, service, ticket, company, agency, guest, customer, traveller, traveler, passenger, friend, wife, husband, partner, family, colleague, sister, brother, place
  俩 咱俩 我俩 没空 有空 正好 一部分 那部分 第一天 第二天 到底是 老是 总是 不然 要不 或是 没啥 有啥 咋样的 想着 准备去 这个月 上周 上个月 前天 有点儿
  本身 顺带 稍等 不好意思 打扰 有个 有点事 那种的 是吧 对吧 可以不 行不 中不 得不 能不能够 啥的 之类的
  havent, hasnt, wouldnt, couldnt, shouldnt, wasnt, werent, keen, terribly, hate, mad, happier, happy, glad, hey, hiya, quick, quickly, sooner, middle
  nowhere, kinda, gonna, wanna, pls, plz, thx, ta, folks, mate, cousin, boyfriend, girlfriend, fiance, fiancee, aunt, uncle, meant to, supposed
  apparently, literally, ideally, realise, realised, noticed, forget, remember, guess, believe, understand, assume, check, looking, booked in, lovely
  huge, tiny, massive, loads, plenty, whatever, whenever, anyhow, otherwise, unless, whilst, although
  别把 留个 厉害 严重 完全 普通 硬朗 估摸 特别是 一起去 跟着 带着 带上去, away, stand, strong, recognize, recognise, empty, mid, surprise
  凭啥 大姐 大哥 大叔 阿姨 花了 一千 八百 上次 那次 网上 三口 四口 谈 点事 还给 我留 过了 去过, usual, usually, neighbour, beside, jump, woke, wake, face
  final, secure, dodgy, proper, fine by, anyways, resort
  这几天 那几天 一周 陪, affect, deep, past, half past, severe, severely, mild
  经常 想叫 叫 来给 背上, sat, life, load, midweek, sensitive, street, seven, eight, nine, ten, recognised
  妹妹 姐姐 哥哥 弟弟 表姐 表妹 表哥 舅舅 二姨 小姨 姐妹 室友 女婿 儿媳`);
