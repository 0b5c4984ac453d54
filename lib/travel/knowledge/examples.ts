// Everyday ways to ask about a subject, and to state it, most of which never name it. All are made up.
import type { Subject } from "./subjects";

/** Each subject's examples, separated by slashes and line ends: how customers ask, then after "|" how terms say it. */
export const EXAMPLES: Partial<Record<Subject, string>> = {
  // Money
  deposit: `现在要先给多少 / 订的时候付多少 / 是一次付完还是先给一点 / 交多少才算订上 / 要马上付全款吗 / 能不能先少交点把位置占上
    how much do I pay now / do I have to pay it all today / what do you need from me to hold the dates / is anything taken when I book / do you charge my card straight away / can I pay part now and part later
    | 报名时每人先交500元 / 下单即付全款 / 支付首晚房费后订单生效 / 签约时支付总价的30%
    a quarter of the price is due on booking / we take 20% when you book / full payment is taken at the time of booking / the first night is charged when you reserve`,
  balance: `剩下的什么时候给 / 后面的钱到了再给行吗 / 最晚哪天要把钱交齐 / 可以到店再付吗 / 能不能玩完再结账
    when is the rest due / when do I have to have paid everything / can we pay the rest when we get there / what is the deadline for the last payment
    | 其余费用于出发前7天结清 / 抵达后付清 / the rest is due eight weeks before you come / the remainder is payable on arrival`,
  pledge: `入住的时候还要压钱吗 / 压的那笔钱什么时候还我 / 卡上被冻了一笔钱
    when do we get the £200 back / there is a pending charge on my account / do you hold any money on my card / I still have not had my bond back / why has an amount been blocked on my card
    | 退房查验无误后退还 / we hold £200 against damage and release it after departure / a hold is placed on your card`,
  pay: `钱怎么给你们 / 都能用什么付 / 钱转给谁 / how can I pay / what payment methods do you take | 支持微信支付宝及对公转账 / we accept bank transfer and cards`,
  priceChange: `订了以后价格还会变吗 / 我刚订完就便宜了能补给我吗 / 为什么别人比我便宜 / 后面会不会让我再补钱
    could the price go up after I book / it is cheaper now than when I booked / is the price locked in / will you ask for more money later
    | 报名后价格不再调整 / 因报名时间不同产生的差价不退 / we will not raise your price once you have paid / we may pass on increases in costs`,
  discount: `能便宜点吗 / 两个人一起报有没有少 / 有什么活动吗 / 价格还能商量吗 / can you do anything on the price / do we pay less / is there a special rate
    | 每人立减200元 / 可享九折 / they pay 15% less / we take 10% off`,
  included: `这个价钱都包括啥 / 价格里有哪些 / 团费里有没有 / what do I get for the money / what does the price cover / is that part of the price
    | 费用包含住宿用车门票和导游 / the price includes hotels, transport and a guide`,
  optional: `除了团费还要花什么钱 / 到了那边还有要交的吗 / 有没有另外收钱的项目 / 哪些要自己掏钱 / 不参加那些项目可以吗
    is there anything else we have to pay for / how much should I budget on top / what is not covered / are there any surprise costs
    | 以下项目费用自理自愿参加 / 不含个人消费 / these are paid locally / drinks are for your own account`,
  tips: `要不要给师傅意思一下 / 导游那边还要另外给钱吗 / should we give the guide something / what do people usually leave for the crew | 司导服务费每人每天50元 / most guests give about 10%`,
  shopping: `会不会带我们去买东西 / 不买会不会给脸色 / 要进几个店 / will we be taken to shops / is there any hard sell | 全程不进店 / 购买与否完全自愿 / we make no shopping stops`,
  single: `我一个人报名怎么住 / 不想和不认识的人睡一间 / 自己住一间要加多少 / 我们三个人房间怎么分 / 能帮我找个人一起住吗 / 就我自己去房费怎么算
    I am coming by myself, do I pay more / will I have to share with someone / how much for a room of my own / it will just be me in the room / can you pair me up with someone
    | 单人报名安排同性拼住否则补差 / 一人包房按1.75倍计 / prices are per person sharing / those travelling alone pay extra`,
  arrival: `退的钱多久能到 / 钱退到哪里 / 取消好几天了钱还没回来 / how long until the money is back in my account / I cancelled last week and have had nothing yet
    | 15个工作日内原路退回 / refunds are made within 14 days to the card you paid with`,
  holdTime: `能先帮我留着吗 / 不付钱能留多久 / 我商量一下位置会没吗 / can you keep it for me while I check / how long can you hold it without payment
    | 未付款的订单保留24小时 / we hold provisional dates for five days`,
  invoice: `回去要找单位报 / 能给个凭证报账吗 / 能开公司的名字吗 / I need something to give my employer / can I get it in my company's name`,
  protection: `钱交给你们安全吗 / 你们不会跑了吧 / is my money safe with you / what if you go under | your payments are held in trust until you travel`,

  // Who may come
  child: `小的要不要钱 / 上幼儿园的怎么收费 / 带个五岁的能去吗 / 多大开始算大人 / 两大一小多少钱
    do we pay for the little one / is it suitable for a six year old / can we bring the kids / what do you charge for our two girls
    | 12周岁以下按儿童价 / 1.2米以下免费 / under-fives go free / those aged 3 to 11 pay half`,
  age: `多大能参加 / 有没有岁数要求 / 这么大还能报吗 / 我才十九可以吗
    how old do you have to be / am I too old / is he old enough / we are all 19, can we book / is there a cut-off for age
    | 须年满18周岁 / 面向8至15周岁 / must be 21 or older / guests must be at least 16`,
  elderly: `我爸七十多了还能报吗 / 我妈年纪大了自己去行不行 / 带两位老人要什么手续 / my mother is 78, can she come / dad is getting on, is that a problem
    | 70周岁以上须家属陪同并签健康承诺书 / travellers over 70 need a letter from a doctor`,
  minor: `孩子自己去没有大人行吗 / 高中生几个同学能自己报吗 / 家长要跟着吗 / can my 16 year old come without us / does an adult have to go with them
    | 未满18周岁须监护人陪同 / under-18s must be accompanied`,
  fitness: `会不会很累 / 平时不运动能行吗 / 每天要走多少 / 从来没玩过可以吗 / 不会的话有人教吗 / 怕跟不上大家
    how hard is it / I am not very fit, will I keep up / I have never done it before / how far do we go each day / is it ok for complete beginners / what if I get too tired
    | 每天步行约10公里需要一定体力 / 无需经验教练会讲解 / you should be able to walk six hours a day / no experience is needed`,
  disability: `走路不太方便能去吗 / 上下楼费劲 / 要爬很多台阶吗 / she cannot manage stairs / he has trouble getting about / is it all on one level / is it hard to get in and out
    | 行动不便者请提前告知 / ground floor rooms are step-free / not suitable for those with limited mobility`,
  condition: `身体有点毛病能参加吗 / 去年做过手术 / 一直在吃药可以去吗 / I had an operation last year / I have a bad back, is it safe / do I need to tell you about my health
    | 患有严重疾病者不宜参加 / you must tell us of any medical condition`,
  illness: `路上病了怎么办 / 半夜发烧了你们管吗 / 玩的时候不舒服有人管吗 / what if I fall ill on the trip / what happens if someone gets sick while we are away
    | 途中身体不适的协助送医费用自理 / we will help you to a doctor at your own cost`,
  pet: `家里的毛孩子能一起去吗 / 它很乖不叫能带吗 / can we bring him, he is very well behaved / can he be left in the room / is he allowed on the furniture`,
  id: `要带什么证 / 证忘带了怎么办 / 小孩没有证怎么登记 / 手机里的照片可以吗 / what do I need to show / will a photo of it do / do we all need to bring it
    | 须出示本人有效证件原件 / every guest must show photo identification`,
  weight: `我比较胖能玩吗 / 两百斤可以吗 / I am a big guy, is there a limit / I weigh 18 stone | 体重不得超过100公斤 / the limit is 110 kg`,

  // Changes of plan
  cancel: `临时有事去不了了钱能退吗 / 还有五天出发现在不去扣多少 / 不想去了能拿回多少 / 单位不给假只能算了 / 订了能不能反悔 / 最晚什么时候退不扣钱 / 计划有变来不了
    we cannot come any more, where do we stand / something has come up, do I get anything back / how much would I lose if I pulled out now / what is the latest I can back out for free / our plans have changed, will I be charged
    | 出发前7天以上取消全额退款 / 3至6天扣50%当天不退 / 旅游者解除合同的按下列标准扣除费用
    cancel more than 30 days ahead and you lose only the deposit / free up to 48 hours before arrival / within 14 days nothing is refunded`,
  reschedule: `能换个时间去吗 / 这周不行了下周可以吗 / 想晚几天再去 / 日子订错了 / 钱先放你们那以后再用行吗
    can we come a different weekend / could we do Wednesday instead / can I push it to next year / I booked the wrong day / can we keep the money on account for later
    | 可免费改期一次 / 费用可保留半年内使用 / you may move your booking once without charge / your payment stays valid for another trip within a year`,
  substitute: `我去不了让别人去行吗 / 名额能给我朋友吗 / 换个人要加钱吗 / 票给家里人用可以吗
    can my sister go instead / could someone else have my place / can I give my ticket to a friend / one of us has dropped out, can another come
    | 可将名额转让他人 / 可自行找人顶替 / you may pass your place to another person / you may send someone in your place`,
  leaveEarly: `最后一天不跟了退钱吗 / 中间想自己出去一天 / 有个景点不想去能退吗 / 玩一半想回家 / 少住一晚能退吗
    if we go home a day sooner do we get it back / what if I cannot finish / can I sit out a day / can we go off on our own for a bit
    | 中途离团或自愿放弃的项目不退费 / no refund is given for unused days or services`,
  late: `晚到一会儿能等我吗 / 没赶上怎么办 / 路上堵车来不及了 / 睡过头了钱还退吗
    will you wait if we are a bit behind / we got there and it had already gone / what if we do not make it in time / we are stuck in traffic
    | 过时不候费用不退 / 最多等候10分钟 / we leave on time and cannot wait / missed departures are not refunded`,
  minGroup: `就我们两个人也走吗 / 人少会不会不发 / 这个团确定能走吗 / 几个人才能出发 / 没人报怎么办
    will it still run if it is only us / is it definitely going ahead / how many do you need for it to run / is it safe to book flights yet / what if nobody else signs up
    | 满10人发团不足的提前通知 / tours need five people to run / we go with a minimum of two`,
  groupSize: `一个团大概多少人 / 一辆车坐几个 / 会不会人很多 / how many others will there be / how big is the group / will it be crowded
    | 每团不超过20人 / we take twelve at most`,
  privateTour: `能不能就我们一家人 / 不想和别人一起 / 想整个包下来 / 路线能按我们的来吗 / can we have it just for our family / can we book the whole thing / can we choose where we go`,
  weather: `下雨还去吗 / 天不好还开吗 / 看预报那天不太好 / 什么时候知道能不能出发 / is it still on if it rains / the forecast looks bad / when will we know if it is going ahead / what if it is too hot
    | 小雨照常进行 / 因天气原因取消的可改期或退款 / we go rain or shine / the skipper decides whether it is safe to go`,
  disaster: `路封了走不了怎么办 / 被困在那边多出来的钱谁出 / 碰上天灾钱退吗 / who pays if we get stranded / what if the government says not to travel
    | 因不可抗力滞留增加的食宿费用由游客承担 / we are not liable for events beyond our control`,
  sellerCancels: `要是你们那边不发了呢 / 你们取消有赔偿吗 / what if you call it off / what do we get if you cancel on us | 因本社原因取消的全额退款 / if we cancel you may have another date or your money back`,
  routeChange: `景点没去成怎么算 / 行程会不会临时变 / 保证能进去吗 / 约不到票怎么办 / will we definitely see everything listed / what if a place is shut that day
    | 导游可调整游览顺序 / 未能预约的改游其他景点并退票款 / we may alter the route or the order of visits`,
  cutoff: `现在报还来得及吗 / 最晚什么时候报 / 明天的今天还能订吗 / 要提前几天订 / is it too late to get on tomorrow / do we need to book or can we just turn up | 出发前一天18点截止报名 / bookings close at noon the day before`,
  confirmation: `付完钱怎么没人联系我 / 怎么知道订上了没 / 导游什么时候找我 / 要不要打印 / I have paid but heard nothing / how do I know it has gone through / do I need to print anything / when do we get the details
    | 出发前一天导游会电话或短信通知 / show the code on your phone / we send final details two weeks before`,

  // On the way
  pickup: `到了有人来接吗 / 下了车怎么去住的地方 / 走的时候送不送 / 我住的地方能来接吗 / 没开车怎么到你们那 / 半夜到还有车吗
    can you come and get us / how do we get to you from the station / will someone be there when we land / can you take us back afterwards / we have no car, how do we reach you
    | 提供免费接站 / 市区酒店可上门接 / we can fetch you from the airport / a free shuttle runs from the station`,
  meeting: `早上几点在哪上车 / 在哪里坐车 / 要提前多久到 / 到了去哪找你们 / 几点出发 / 最晚几点得到
    where do we go and when / how early should we get there / what time does it leave / where do I find you on the day
    | 早上7点在地铁站A口集合发车 / 请于出发前30分钟到达 / be at the pier 30 minutes before the start / tours leave from our office at 9 am`,
  ending: `几点能回来 / 回去的票买几点的合适 / 最后一天什么时候结束 / 当天晚上的飞机来得及吗 / 结束后在哪里下车
    what time do we get back / will we be back in time for dinner / what time should I book my train home / where does it finish
    | 约晚上8点返回市区 / 建议预订18点以后的返程 / we are back at about 5.30 pm / do not book a flight home before 3 pm`,
  duration: `一共要玩多久 / 一趟多长时间 / how long are we out for / how long does it take / how much time should we allow | 全程约3小时 / trips last about three hours`,
  driveTime: `每天在车上多久 / 路上要几个小时 / 坐船要多久 / how much time is spent on the road / how long is the journey | 每日行车约5小时 / 航程约70分钟 / the drive takes two hours`,
  luggage: `能带多大的箱子 / 东西多车上放得下吗 / 一个人能带几件 / 要自己背吗 / how much can I bring / do we have to carry our own stuff / is there room for a big case
    | 每人限带一件24寸行李 / one bag of up to 20 kg is moved between hotels`,
  storage: `东西能先放你们那吗 / 退了房箱子放哪 / 用不上的东西能留下吗 / 玩的时候手机放哪
    can we leave our things with you / where do I put my stuff while we are out / is there somewhere safe for my things
    | 前台可免费寄存 / we will keep bags on the day you arrive or leave / lockers are provided`,
  lost: `东西好像落在你们那了 / 走的时候忘了拿 / 东西丢了你们赔吗 / I think I left something in the room / has anyone found my charger / what if it gets stolen
    | 遗留物品保存30天可到付寄回 / items left behind are kept for a month and can be posted`,
  damage: `不小心弄坏了要赔吗 / 孩子把床单弄脏了 / 碰了一下怎么算 / what if we break something / what would I owe if I had a bump / we spilled something on the carpet
    | 损坏物品照价赔偿 / breakages are charged at cost`,
  seat: `能坐前面吗 / 位置怎么排的 / 我们能挨着坐吗 / can I sit at the front / will we be together | 座位按报名先后安排 / seats are rotated daily`,
  gear: `东西要自己带还是你们有 / 什么都没有可以租吗 / 要自己准备什么工具 / do I need my own kit / can I borrow one from you / is everything supplied
    | 装备由我们提供 / all equipment is supplied / we lend these free of charge`,
  packing: `要带点什么 / 穿什么合适 / 需要准备什么东西 / what should I bring / what do we wear | 请自备外套和防晒用品 / bring a hat, a towel and a change of clothes`,
  photo: `有人帮忙拍吗 / 别把我发到网上 / 照片怎么拿 / do you take pictures of us / I do not want to be on your page | 所拍照片可能用于宣传 / we may use pictures in our marketing`,
  toilet: `路上能停下方便吗 / 中途停不停 / are there stops on the way / what if I need to go | 每两小时在服务区停一次 / we stop every two hours`,
  wildlife: `一定能看到吗 / 没看到退钱吗 / what if we do not see anything / are we sure to see them | 不保证一定看到 / sightings are never guaranteed / if we see none you may come again free`,
  spectator: `我不玩就在旁边陪着要钱吗 / 只跟着去不参加 / my wife does not want to take part, can she come along / can I just come and watch | 陪同人员收半价 / partners who do not take part pay less`,
  breakdown: `半路坏了怎么办 / 没电了打不着了 / what if it will not start / what happens if I get a flat | 车辆故障请致电免费救援 / we repair faults or replace it`,
  insurance: `出了事有没有保障 / 还用自己再买一份吗 / am I covered if something happens / will my own policy do`,
  complaint: `不满意找谁 / 我要反映个情况 / 跟说的不一样怎么办 / 师傅态度不好
    who do I tell if something is wrong / it was not what we were promised / it was not working all week and I want something back
    | 有意见请当场提出或拨打监督电话 / tell us at once so that we can put it right`,
  privacy: `我的信息会不会给别人 / 身份证号发给你们安全吗 / what do you do with my details / will you pass my email on | 个人信息仅用于订票和投保 / we pass your details only to our suppliers`,
  language: `听不懂中文怎么办 / will we understand the guide / my parents only speak Spanish | 仅提供普通话讲解 / tours are in English only`,

  // Meals
  meals: `吃饭怎么解决 / 管几顿 / 吃的要自己花钱吗 / 吃得怎么样 / do we get fed / do we need to bring food / can we get something to eat or a coffee / which meals do we get
    | 含5早8正十人一桌 / 正餐自理 / breakfast and four dinners are included / there is a café selling snacks and hot drinks`,
  dinner: `晚上有饭吃吗 / 晚上能在你们那吃吗 / can we eat with you in the evening | 可预订农家晚餐 / evening meals must be ordered by noon`,
  diet: `有些东西不能吃怎么办 / 能单独给我做吗 / will there be things she can eat / can you cater for me | 有忌口请提前告知 / tell us of dietary needs when you book`,
  ownFood: `能自己带吃的吗 / 点的东西能送上来吗 / can we bring our own sandwiches / can we get food delivered | 谢绝外带食品 / you may bring your own food`,
  water: `水能直接喝吗 / can you drink from the tap / can we fill our bottles | 每人每天一瓶水 / our water comes from a spring`,

  // Staying
  checkIn: `几点能进房间 / 上午就到了能先住进去吗 / 到早了有房吗 / what time can we get in / we arrive in the morning, can we have the room early / when is the room ready
    | 下午2点后入住 / rooms are ready from 3 pm / the cottage is yours from 4 pm`,
  checkOut: `最晚几点走 / 能多待一会儿下午再走吗 / 想睡到中午 / what time do we have to be out / can we keep the room a bit longer / when do we need to leave on the last day
    | 中午12点前退房 / please leave by 10 am / rooms must be vacated by 11 am`,
  curfew: `到那估计晚上十一点多了 / 很晚才到还有人吗 / 晚上回来晚了进得去吗 / we will not get there until midnight / will anyone be up to let us in / how do I get in if I arrive at night
    | 晚上10点后到店请提前联系获取密码 / 前台24小时有人 / the desk closes at 10 pm / reception is staffed around the clock / the key is in a key safe`,
  extraGuest: `一间能住三个大人吗 / 多来一个人怎么算 / 一家四口一间够吗 / 最多能住几个
    can five of us fit in one room / can one more stay over on the sofa / how many does it sleep / a friend wants to join us for a night
    | 每间限住两人多出的每位加收 / rooms hold four people at most / no more people may stay than are on the booking`,
  minStay: `只住一晚行吗 / 就订周六可以吗 / can we come for just one night / could we do just a weekend / do we have to take a full week | 周末两晚起订 / the shortest stay is three nights / short breaks are offered in winter`,
  roomChoice: `能安排在一起吗 / 想要高一点的 / 能指定哪一间吗 / can we be next to each other / can we all be in the same room / can I ask for a particular room | 房间由前台分配不能指定 / requests are noted but not guaranteed`,
  stars: `住的条件怎么样 / 晚上住哪 / 住什么样的地方 / what are the places we stay like / where do we sleep | 全程入住三钻酒店双人间 / we use small family-run hotels`,
  parking: `开车去车放哪 / 门口能停吗 / 车能开到门口吗 / where do we leave the car / is there room for two cars / we are driving, is there space | 门口可停5辆车 / there is space for one car`,
  evCharging: `开电车去能充吗 / can I plug the car in / can I charge it overnight | 设有两个充电桩 / there is a charger in the yard`,
  visitor: `朋友能上来坐坐吗 / 能去看看他吗 / can a friend come up / my sister lives nearby, can she come over for the day | 访客须登记并于23点前离开 / only registered guests may go upstairs / friends of guests may visit`,
  noise: `晚上能玩到几点 / 晚上吵不吵 / 想热闹一下可以吗 / can we play music in the evening / will we be able to sleep / we want a bit of a celebration | 22点后请保持安静 / please keep quiet after 10 pm`,
  kitchen: `能自己做点吃的吗 / 买了菜能帮忙做吗 / 能给孩子热一下吗 / can we make our own meals / is there anywhere to heat something up | 厨房可供使用 / 可代为加工 / guests may use the kitchen`,
  aircon: `房间里冷不冷 / 夏天屋里热吗 / does it get cold at night / will the room be too hot | 房间有地暖和空调 / rooms have fans and heaters`,
  cleaning: `每天有人收拾吗 / 走之前要打扫吗 / do they make up the room every day / do we have to clean before we go | 连住期间每三天打扫一次 / rooms are serviced every third day / wash up and take out the rubbish when you leave`,
  wifi: `有网吗 / 能在那办公吗 / can I get online / I need to work while I am there`,
  signal: `那边能打电话吗 / 家里人联系得上我吗 / will my phone work / can my family reach me`,
  nonGuest: `不住你们那能去吗 / 光去玩一下不过夜多少钱 / we are not staying, can we come for the day / do you have to be a guest | 非住客须购票 / day visitors are welcome`,
  season: `几月份有 / 冬天还开吗 / 那时候开放了吗 / is it open in January / do you run all year | 每年6月至9月开放 / it runs from May to October only`,
};
