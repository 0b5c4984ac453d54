import { TOPICS } from "@/lib/conversation/language/words/topics";
import type { Choice, Choices } from "@/lib/platform/text/choice";
import { phrases } from "@/lib/platform/text/phrases";

const fact = (zh: string, en: string, words: string): Choice => ({
  label: { zh, en },
  words: [zh, en.toLowerCase(), ...phrases(words)],
});

/**
 * What can be asked about an item on the screen, and the ways in which people ask it. The longest phrase wins, so
 * "how much luggage" is not "how much". No phrase is under two facts.
 */
export const FACTS = {
  price: fact(
    "价格",
    "Price",
    `多少钱 多钱 几多 几多钱 几块钱 多少元 多少块 什么价 啥价 啥价格 价钱 价位 票价 房价 房费 车费 团费 保费 租金 单价 费用 收费 花费 消费 报价
    门票 门票价格 门票钱 票钱 贵吗 贵么 贵嘛 贵不贵 贵不 便宜吗 便宜不 多贵 怎么卖 怎么收费 要钱吗 收钱 要收钱 要花钱吗 免费吗 免不免费 要门票吗 要买票吗
    一晚多少 每晚多少 一天多少 每天多少 一张多少 一个人多少 每人多少 人均 要花多少 得花多少
    how much, how much extra, cost, costing, priced, pricing, fare, rate, fee, charge, charging, pay, per night, a night, each night,
    night by night, for each night, nightly, per day, daily rate, per person, per head, per ticket, ticket price, admission, entrance fee, entry fee,
    is it expensive, is that expensive, how expensive, pricey, is it cheap, is it free, set me back, going for, pay anything, cost anything`,
  ),
  total: fact(
    "总价",
    "Total",
    `一共 总共 共计 合计 总计 总额 总费用 总花费 总金额 加起来 加一起 加在一起 算下来 一起多少钱 共多少钱 全部多少钱 一共多少钱 总共多少钱
    重新算 重新算一下 再算一下 算一下 怎么算的 怎么算出来 怎么来的 怎么得出 明细 价格明细 费用明细
    how did you get, how do you get, how did you work, how is that worked out, breakdown, break down, break that down, break it down,
    in total, total cost, total price, altogether, all together, in all, all in, overall cost, come to, comes to,
    add up to, adds up to, for all of us, for us all, for both of us, for everyone, for everybody, for the whole stay,
    for the entire stay, for the whole group, for the whole family, full price, full cost, the damage`,
  ),
  departure: fact(
    "出发",
    "Departure",
    `几点出发 几点开 几点发车 几点走 几点起飞 几点飞 几点的车 几点的飞机 什么时候出发 什么时候开 什么时候走 啥时候出发 啥时候走 何时出发
    出发时间 发车时间 开车时间 起飞时间 发车 起飞 出发站 始发站 起点站 出发机场 起飞机场 上车 从哪出发 从哪里出发 从哪儿出发 从哪走 从哪个站
    从哪个机场 哪个站出发 哪个站走 哪个站上 哪个机场出发 哪个机场飞 在哪坐 在哪里坐 去哪坐 在哪登机 哪天出发
    depart, departing, departed, leave, leaving, take off, takes off, taking off, takeoff, set off, sets off, origin,
    originate, originating, starting point, starting station, start from, starts from, fly from, flies from,
    flying from, fly out, flies out, flying out, go from, goes from, is it from, board, boarding, get on, catch it`,
  ),
  arrival: fact(
    "到达",
    "Arrival",
    `几点到 几点能到 几点到达 几点到站 几点落地 什么时候到 什么时候能到 啥时候到 何时到 多会儿到 哪天到 到达时间 到站时间 抵达时间 抵达 到站
    落地 降落 下车 到达站 终点站 终点 到达机场 到哪个站 到哪一站 到哪站 到哪个机场 哪个站下 到哪里 到哪儿 到哪 飞到哪 飞哪个机场 当天到吗 当天能到吗
    arrive, arriving, arrived, land, landing, reach, reaches, reaching, get in, gets in, getting in, get into,
    gets into, get there, gets there, getting there, be there, get off, touch down, touches down, pull in, pulls in,
    destination, end up, ends up, terminate, terminus, final stop, last stop, eta, fly into, flies into, flying into,
    it go to, flight go to, train go to, it fly to, flight fly to, it going to, flight going to, train going to,
    headed, heading to`,
  ),
  when: fact(
    "时间",
    "When",
    `几点 几点钟 几点的 什么时候 啥时候 什么时间 何时 哪天 哪一天 几号 周几 星期几 日期 时刻 几点开始 几点开场 几点开演 几点结束 几点散场
    开始时间 演出时间 结束时间 几点入住 几点退房 入住时间 退房时间 几点取车 几点还车
    what time, which time, what day, which day, what date, which date, the date, the time, timing, start time,
    starting time, end time, showtime, show time, check in time, check out time, checkout time, pickup time`,
  ),
  where: fact(
    "地点",
    "Where",
    `在哪 在哪里 在哪儿 在什么地方 在啥地方 在什么位置 哪个位置 地址 位置 具体位置 地理位置 地方在哪 位于 坐落 多远 远不远 远吗 近吗 哪条路 哪条街 哪个区 怎么走
    怎么去 最近 场馆 场地 哪个站 哪一站 哪个车站 哪个火车站 什么站 哪个机场 什么机场 在哪取车 取车点
    address, addresses, street address, location, located, situated, whereabouts, venue, what street, which street,
    what area, which area, neighbourhood, neighborhood, directions, station, airport, pickup location, pick it up, closest, nearest, how far, how close`,
  ),
  duration: fact(
    "时长",
    "Duration",
    `多久 要多久 多久到 多久能到 多长时间 多少时间 算上去机场的时间 算上路上的时间 门到门多久 几个小时 几小时 几个钟头 多少分钟 用时 耗时 历时 车程 飞行时间 游玩时间 玩多久 逛多久
    几天 多少天 几晚 几个晚上 几天几晚
    how long, how many hours, how many minutes, how many days, how many nights, how much time, travel time,
    journey time, flight time, flying time, running time, length`,
  ),
  phone: fact(
    "电话",
    "Phone",
    `电话号码 电话号 联系电话 联系方式 号码 座机 手机号 前台电话 怎么联系 如何联系 咋联系 联系他们 打电话
    phone number, phone no, telephone, telephone number, tel, contact, contacting, contact number, contact details,
    contact info, contact information, their number, its number, the number, a number, hotel's number, hotel number,
    number to call, call them, call the hotel, ring them, reach them, reach the hotel, reached, get in touch`,
  ),
  rating: fact(
    "评分",
    "Rating",
    `几分 多少分 打几分 分数 得分 打分 评价 口碑 好评 点评 评级 评分高吗 分高吗 分高不高
    rated, review, reviewed, score, user rating, guest rating, average rating, any good, how good`,
  ),
  stars: fact(
    "星级",
    "Stars",
    `几星 几星级 几颗星 什么档次 什么级别 酒店类型 什么类型
    how many stars, star rating, star level, what star`,
  ),
  baggage: fact(
    "行李额",
    "Baggage",
    `行李 托运 托运行李 免费托运 行李额度 行李箱 能带多少 多少公斤 几公斤
    luggage, bag, checked bag, suitcase, baggage allowance, luggage allowance, carry on, how much luggage,
    how much baggage, how many bags, how many kilos`,
  ),
  stops: fact(
    "经停",
    "Stops",
    `直飞吗 直达吗 是直飞 是直达 是不是直飞 是不是直达 直不直达 要转机 转机吗 要中转 中转吗 要换乘 换乘吗 要转车 转几次 停几站 停哪些站 经过哪些站 途经 停靠
    换乘多久 中转多久 转车多久 转机多久 换乘要多久 换乘时间 中转时间 转机时间 转车时间 换乘几次 换几次 换几次车 转几次车 倒几次车 在哪换 在哪换乘 在哪里换乘 在哪转 在哪里转 在哪中转
    在哪转车 在哪转机 怎么换乘 怎么转 换站 要换站 同站换乘 等多久 来得及吗 来不来得及 换乘来得及 换乘赶得上
    go direct, goes direct, fly direct, run direct, is it direct, is that direct, is this direct, a direct one, is it nonstop, is it non stop, is that nonstop,
    is it a direct, is that a direct, is this a direct, is it a nonstop, how many stops, number of stops, any stops,
    does it stop, layover, stopover, connection, change planes, change trains, is the change, for the change, the transfer,
    time to change, do i change, do we change, how many changes, the wait, enough time, change stations, change airports`,
  ),
  carrier: fact(
    "承运方",
    "Operator",
    `航空公司 航司 哪家航空 什么航空 哪个航空 哪家公司 哪个公司 什么公司 租车公司 保险公司 谁家的 承运 谁承保 航班号 车次 车次号
    airline, carrier, which company, what company, rental company, insurer, who operates, who runs, who flies,
    operated by, flight number, train number`,
  ),
  fares: fact(
    "票种",
    "Fare types",
    `什么座位 哪些座位 什么座 啥座 席别 座位类型 舱位 什么舱 哪些舱 房型 什么房间 哪些房间 什么房 票档 档位 哪些票 什么票 哪几种 哪几档
    what class, what classes, which class, which classes, other classes, seating class, cabin class, what fares,
    which fares, other fares, what rooms, which rooms, other rooms, room type, kind of room, type of room,
    kinds of room, types of room, seat type, what seats, which seats, ticket type, tier`,
  ),
  left: fact(
    "余量",
    "Availability",
    `还有票 有票吗 有票么 有没有票 有票没 余票 还有座 有座吗 还有房 有房吗 有没有房 有空房 还有位置 还有位子 还有名额 名额 余位 还剩 剩几 剩多少
    还有几张 还有几间 还有多少 卖完 售罄 满房 订满 还能订 还能买 库存 满了吗 满员了吗 报满
    seats left, tickets left, rooms left, places left, spots left, any left, many left, are left, still available,
    is it available, is that available, is it full, sold out, fully booked, vacancy, vacancies, remaining, in stock`,
  ),
  amenities: fact(
    "设施",
    "Amenities",
    `设备 配套 配置 配套设施 酒店设施 什么服务 哪些服务 特色 亮点
    amenity, facility, facilities, feature, equipment, what services, come with, comes with, highlights, perks`,
  ),
  capacity: fact(
    "可容纳",
    "Capacity",
    `能住下 能睡下 住的下 睡得下 够住 住不住得下 住几个人 住几人 能住几 可以住几 睡几个人 能睡几 住得下 坐几个人 坐几人 能坐几 可以坐几 坐得下 放得下 装得下 几座 几个座 几个座位 容纳
    sleep, how many people, how many guests, how many passengers, how many seats, how many can, it seat, it fit,
    fit, we fit, we all fit, big enough, occupancy, accommodate`,
  ),
  hours: fact(
    "开放时间",
    "Opening hours",
    `营业时间 开门 关门 开馆 闭馆 开园 闭园 几点开门 几点关门 几点开放 几点关 开到几点 什么时候开门 什么时候开放 开放吗 开不开
    open, opening, opening time, close, closing, closing time, closed, its hours, their hours, the hours,
    business hours, visiting hours`,
  ),
  terms: fact(
    "退改",
    "Refund terms",
    `能退 可以退 可退 能不能退 可不可以退 退得了 好退 能取消 可以取消 可取消 能不能取消 免费取消 能改 可以改签 能改签 能不能改 退改签 退改规则
    退改政策 退票规则 退票政策 取消政策 取消规则 退票费 退订费 改签费 手续费 违约金 扣多少 退多少
    扣多少钱 退多少钱 扣钱 扣费 怎么扣 取消要扣 取消扣 取消的话 取消费 取消费用 取消要多少钱 取消要钱 取消收费 如果取消 要是取消 退团 退的话 去不了 不去了能退 损失
    refundable, full refund, would i lose, would we lose, do i lose, do we lose, nonrefundable, non refundable, refund, refunded, refund policy, cancellation, cancelation, cancellation policy,
    cancellation fee, cancellation terms, free cancellation, change fee, changeable, cancellable, cancelable,
    can i cancel, can we cancel, if i cancel, if we cancel, can it be cancelled, can it be canceled, can it be changed,
    cost to cancel, fee to cancel, charge to cancel, canceling cost, cancelling cost, cancellation cost, cancellation charge,
    if i have to cancel, if we have to cancel, if i need to cancel, if we need to cancel, pull out, back out, money back, fare rules, terms, conditions, penalty`,
  ),
  programme: fact(
    "行程",
    "Programme",
    `安排 行程安排 日程 怎么安排 怎么玩 玩什么 玩啥 玩些什么 干什么 干啥 干嘛 做什么 去哪些地方 去哪些景点 哪些景点 什么景点 路线 线路 活动
    每天行程 每天的行程 每日行程 详细行程 每天安排 每天都 每天去哪 去哪些 都去哪 去什么地方
    program, itinerary, schedule, agenda, the plan, planned, activity, activities, what do we do, what do i do,
    what will we do, what will i do, what are we doing, what am i doing, what do we see, what will we see,
    what happens, what's on, what is on, which sights, what sights, day by day, each day, every day, daily itinerary, the route,
    where does it go, where do we go, what does it visit`,
  ),
  hotel: fact(
    "住宿",
    "Lodging",
    `住哪 住哪里 住哪儿 住在哪 住在哪里 住的哪 住什么酒店 住的什么酒店 住哪家 住哪个酒店 哪家酒店 哪个酒店 什么酒店
    which hotel, what hotel, where do we stay, where do i stay, where will we stay, where will i stay,
    where are we staying, where am i staying, where do we sleep, accommodation`,
  ),
  toStop: fact("去车站或机场的路", "Way to the stop", ""),
  fromStop: fact("出站后的路", "Way on from the stop", ""),
  eating: fact("沿途餐馆", "Places to eat nearby", ""),
  transport: fact(
    "交通",
    "Transport",
    `坐什么 坐啥 坐的什么 坐什么车 坐哪趟 哪趟车 哪个航班 什么航班 怎么过去 怎么回来 怎么回 交通方式 交通工具 大交通
    transportation, how do we get there, how do i get there, how do we get back, how do i get back, how do we travel,
    which flight, what flight, which train, what train`,
  ),
  cover: fact(
    "保障",
    "Cover",
    `保什么 保啥 保哪些 保额 保障范围 保障内容 赔多少 赔什么 赔付 包含什么 包含哪些 包括什么 包括哪些 含什么 含哪些 都含啥 包含啥 费用包含
    都包什么 包什么 包哪些 都包含 都包括 含些什么 费用说明 团费包含 价格包含
    covered, coverage, insured for, payout, pay out, pays out, up to how much, what limit, the limit, what's included, what is included, what does it include,
    what does that include, what does the price include, what is in the price, inclusions`,
  ),
  excluded: fact(
    "费用不含",
    "Not included",
    `不含什么 不含哪些 不含啥 不包含什么 不包含哪些 不包括什么 不包括哪些 不包什么 哪些不含 什么不含 哪些不包 哪些不包含 哪些不包括 什么不包
    哪些要自费 哪些自费 自费项目 哪些自理 哪些要自理 自己掏钱 自己出钱 隐形消费 隐性消费
    what's not included, what is not included, what isn't included, excluded, exclusions, what does it not include,
    what doesn't it include, left out, own expense, hidden cost, hidden fee, hidden charge, anything extra`,
  ),
  departures: fact(
    "团期",
    "Departures",
    `班期 出团日期 发团日期 出发日期 哪几个团期 哪些团期 什么团期 几个团期 其他团期 别的团期 其它团期 还有哪些团期 还有什么团期 哪天发团 哪天出团 哪天有团
    哪几天有团 哪几天发 哪几天出发 几号发团 几号出团 几号有团 什么时候发团 什么时候出团 什么时候有团 啥时候有团 哪些日期 其他日期 别的日期 哪些日子 发团时间 天天发 每天都发
    dates, departure dates, other dates, any other dates, what dates, which dates, available dates, start dates, other departures,
    any other departures, when does it run, what days does it run, which days does it run, how often, does it run every day`,
  ),
  whichDay: fact(
    "安排在哪天",
    "On which day",
    `第几天 哪天去 哪一天去 哪天玩 哪天游 哪天看 哪天逛 哪天上 什么时候去 啥时候去 几号去
    what day do we, which day do we, what day do i, which day do i, which day is, what day is, when do we see,
    when do we visit, when do we go to, when do we get to, when will we see, when will we visit`,
  ),
  meeting: fact(
    "集合",
    "Meeting point",
    `集合地点 集合时间 集合点 集合地 在哪集合 在哪里集合 在哪儿集合 哪里集合 哪儿集合 几点集合 什么时候集合 怎么集合 汇合 会合 碰头 上车点 在哪接
    meet, meeting, meet up, meeting place, meeting time, gather, assembly point, pickup point, pick up point, pick us up`,
  ),
  minGroup: fact(
    "成团人数",
    "Least group size",
    `成团 几人成团 几个人成团 多少人成团 几个人能成团 多少人能成团 多少人才能成团 几个人才能成团 最少几人 最少几个人 最少多少人 最低人数 最少人数 起订人数
    几人起 几个人起 人不够 人数不够 凑不够
    group size, minimum group, minimum group size, minimum number, minimum number of people, minimum size, minimum numbers,
    min group size, smallest group, how many people do you need, how many people does it need, how many people are needed,
    enough people`,
  ),
  children: fact(
    "儿童价",
    "Child's price",
    `儿童价格 儿童票 儿童票价 小孩价 小孩票 孩子票 婴儿价 婴儿票 算儿童 算小孩 算成人 算大人 儿童标准 儿童年龄 几岁以下 几岁以上 多大算 几岁算 几岁免费 半价 半票
    need a ticket, need their own ticket, need her own ticket, need his own ticket, child price, child fare, child rate, child ticket, children's price, children's prices, kids price, kids' price,
    child discount, infant price, infant fare, age band, age range, counts as a child, count as a child, count as children,
    up to what age, from what age, half price`,
  ),
  extras: fact(
    "附加项",
    "Extras",
    `单房差 房差 补房差 单人房差 单间差 单住 一个人住 自己住 单独住 住单间 附加项目 附加费 加购 可选项目 额外费用 其他费用 别的费用 其他收费
    single supplement, supplement, single room, own room, my own room, room to myself, single occupancy, add-on, add on,
    optional extras, extra cost, extra charge, extra fee, additional cost, other costs, other charges, surcharge`,
  ),
  deposit: fact(
    "定金",
    "Deposit",
    `订金 定金交 定金要交 交定金 订金交 预付 预付款 首付 先付 先交 付全款 交全款 全款
    down payment, up front, upfront, in advance, pay in full, prepay`,
  ),
  balance: fact(
    "付款情况",
    "Balance",
    `尾款 余款 剩下的钱 剩下的 付清 结清 付了多少 交了多少 已付 已经付 已交 付过 付款了吗 付了吗 付钱了吗 还要付 还要交 还需付 还需要付 还得付 还差多少 还欠 欠多少
    待付 应付 现在要付 现在付 什么时候付 什么时候交 哪天交 哪天付 最晚哪天 退了多少 退给我 退回来 退款了吗 退钱了吗 钱退了吗
    the rest, is the rest, remainder, remaining balance, final payment, due, owe, owed, owing, outstanding, paid, left to pay, still to pay,
    pay now, been charged, was i charged, been refunded, was refunded, was i refunded, did you refund`,
  ),
  payment: { label: { zh: "付款方式", en: "How to pay" }, words: TOPICS.payment },
  status: fact(
    "状态",
    "Status",
    `订单状态 订好了吗 订上了吗 订到了吗 订成功 成功了吗 确认了吗 出票了吗 取消了吗 保留到 保留多久 留多久 什么时候过期 过期 订单号
    is it booked, is it confirmed, is that confirmed, go through, gone through, went through, expire, expiry,
    held until, still held, still on hold, still booked, how long is it held, booking reference, reference number, confirmation number, order number,
    booking number`,
  ),
  travellers: fact(
    "出行人",
    "Travellers",
    `乘客 乘车人 乘机人 入住人 旅客 谁的名字 给谁订 写的谁 写的是谁
    traveler, passenger, whose name, what name, which name, who is it for, who's it for, who is on it, who's on it,
    who is going, who's going, who is travelling, who is traveling`,
  ),
  performer: fact(
    "演出者",
    "Performer",
    `谁唱 谁演 谁的演唱会 谁的演出 歌手 什么风格 曲风
    who is playing, who's playing, who is performing, who's performing, who is singing, artist, singer, genre,
    kind of music, type of music`,
  ),
  difference: fact(
    "区别",
    "Difference",
    `差别 差异 差在哪 差多少 差价 不同 不一样 对比 比较一下 比一比 比一下 相比 比起来 哪个好 哪个更好 哪个比较好 哪家好 哪趟好 哪个合适 哪个更合适
    选哪个 贵多少 便宜多少 快多少 慢多少 贵在哪 好在哪 好在哪里 好在哪儿 强在哪
    differ, different from, compare, compared, comparing, comparison, versus, vs, side by side, which is better,
    which one is better, which should i, how much more, how much cheaper, how much faster, how much longer,
    pros and cons`,
  ),
  details: fact(
    "详情",
    "Details",
    `介绍 简介 详细 详细信息 详细说说 具体信息 具体情况 具体说说 更多信息 说说 讲讲 展开说 什么样 啥样
    detail, tell me more, tell me about, more about, more info, more information, more on, describe, description,
    what is it like, what's it like, overview, rundown`,
  ),
} satisfies Choices;

export type Fact = keyof typeof FACTS;
