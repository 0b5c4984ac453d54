// The words of grammar that every frame knows, by what they mark.
import { phrases } from "@/lib/platform/text/phrases";

const ERRANDS = phrases(`remind me to, reminder, alarm, translate, translation, how do you say, how to say, how do i say
  how do you spell, definition of, to do list, todo list, shopping list, playlist
  提醒我 闹钟 备忘录 翻译 怎么说 怎么读 怎么写 一首`);

/** Ways to travel that no skill searches. */
const BY_ROAD = phrases(
  "bus, coach ticket, taxi, cab, uber, lyft, ferry, 开车 打车 出租车 公交 公交车 大巴 坐地铁 汽车票 大巴票 船票",
);

export const MARKS = {
  /** Marks that end a clause. */
  pause: [",", ";", ":", ".", "?", "!", "。", "\n"],
  /** Marks that join two places into a route. */
  dash: ["-", "~", "—", "→", ">", "->", "/"],
  and: ["、", "&", "+", ...phrases("and, or, plus, as well as, versus, vs, 和 跟 与 及 以及 或 或者 或是 还是")],
  /** Words that open another request. */
  next: phrases(`also, then, after that, afterwards, next, besides, by the way, btw, additionally
    再 还有 然后 顺便 另外 同时 还要 还想 接着 之后 并且 并 顺带 此外 对了`),

  /** Words before the place or time at which something starts. */
  from: phrases(`from, out of, leave, leaving, depart, departing, departure, origin, start, starting, begin, beginning
    take off, taking off, set off, setting off, head out, heading out, outbound, coming from, live in, based in
    pick up, pickup, picking up, pick it up, picking it up, collect, check in, checking in, checkin
    从 由 自 坐标 当前位置 目前位置 所在地 出发地 出发城市 起点 始发站 出发站 出发日期 出发时间 去程 离开`),
  /** Words after the place or time at which something starts. */
  departs: phrases("出发 起飞 始发 发车 几点发 几点开 启程 动身 走 开始 起 入住 取车 提车 过去 过来"),
  /** Words before the place or time at which something ends. */
  to: phrases(`to, into, towards, toward, destination, visit, visiting, bound for, leave for, leaving for, depart for
    departing for, headed for, heading for, headed, heading, reach, be in, going, fly into
    到 去 至 往 飞 飞往 飞到 飞去 前往 开往 发往 去往 直飞 目的地 终点 终点站 到达站 赶到 来`),
  arrive: phrases(`arrive, arriving, arrival, land, landing, get there, gets in, get in, getting in, be there, get to
    get me there, be home, get home, be back by, 到家 到达 抵达 落地 到站 能到 赶到 要到`),
  /** Events whose time is one to arrive by. */
  meeting:
    phrases(`meeting, appointment, interview, wedding, funeral, exam, conference, a dinner, a lunch, presentation, ceremony
    开会 的会 有个会 有会 会是 面试 考试 婚礼 约在 约了 见客户 饭局 上课 报到`),
  /** Words for being at a place by some time: "be in Shanghai by two". */
  present: phrases("be in, be at, reach, make it to, be back in, get me to, get us to"),
  /** Words that make an arrival time that of the way back. */
  home: phrases("home, be home, get home, be back by, 到家"),
  /** Words after the earliest time at which one can leave. */
  onlyThen: phrases("才能 才可以 才有空"),
  /** Words that put a bare hour in the evening. */
  afterWork: phrases("after work, 下班 下班后 下了班"),
  /** Words that make the time just named one to arrive by. */
  byThen: phrases(
    "by then, before then, before that, before it starts, in time for, 那之前 这之前 在那之前 赶在那之前 在此之前",
  ),
  /** Words that ask for the last departure that arrives in time. */
  justInTime: phrases("closest to, nearest to, without being after, without going over, 最接近 最靠近 卡着点"),
  /** Words before the place where something is. */
  at: phrases("in, at, near, around, nearby, close to, next to, for, within, 在 住在 人在 位于 靠近"),
  /** Words before the place where the speaker is: 我在北京. */
  here: phrases("在 住在 人在 位于"),
  /** Words that lead to people and shows as often as to places. */
  loose: phrases("for, the"),
  /** Words before a performer's name. */
  by: phrases("by, featuring, starring"),
  /** Words that, right before a date, make it the end of a range. */
  through: ["to", "到", "至", "-", "~"],
  until:
    phrases(`until, till, til, untill, through, thru, up to, upto, up until, ending, end, check out on, checking out
    checkout, check-out date, drop off, dropoff, drop it off, dropping it off, 截至 截止 直到 住到 用到 租到 退房 离店 还车 结束`),
  /** Words for the way home. */
  back: phrases(`back, return, returning, way back, coming home, flying home, heading home, way home, flight home, train home, home again, inbound, other way, other direction, opposite direction, reverse
    回 回来 回去 返回 回程 返程 飞回 回到 反过来 反方向`),
  roundTrip: phrases("round trip, roundtrip, there and back, and back, both ways, two way, 往返 来回 双程 往返票"),
  outbound: phrases("outbound, way out, way there, outward, going out, going there, 去程 去的时候 去的那"),
  oneWay: phrases("one way, 1 way, oneway, no return, 单程 不要回程 不用回程 不要返程 不回来"),
  /** Words by which speakers say where they are. */
  speaker: phrases("i'm, i am, we're, we are, current location, 当前位置  现在在"),
  /** Words that show that a message is about travel, whatever else it says. */
  travel:
    phrases(`travel, traveling, travelling, trip, vacation, vacay, holiday, honeymoon, getaway, journey, destination, abroad
    旅游 旅行 出游 出行 度假 蜜月 出差 出国 出境 散心 回老家`),
  /** Words that clear the brief. */
  restart:
    phrases(`start over, start again, start afresh, start from scratch, new trip, different trip, another trip, forget all that
    forget everything i said, 重新开始 重新来 从头来 从头开始 重来 换个行程 新的行程 之前的不算 前面的不算`),
  /** Words before something that is neither asked for nor refused: "not just flights". */
  notOnly: phrases("不是更, not just, not only, more than just, 不只是 不只 不光 不光是 不仅 不仅是 不止"),
  /** Words for a place that was named before. */
  there: phrases(
    "there, that city, that place, that area, same area, over there, same city, same place, 那边 那里 那儿 当地 那个城市 那地方 这边 这里",
  ),

  /** Words that refuse what comes next, even a few words on. */
  not: phrases(`not, don't, do not, won't, wouldn't, can't do, cannot do, rather not, without, except, excluding, exclude, avoid, anything but
    instead of, rather than, other than, skip, forget, forget about, not sitting on, not sitting in, can't sit on, can't stand
    不要 不想 不是 不坐 不用 不需要 不去 不带 不含 不住 不看 不喜欢 不考虑 不选 先不订 先不看 先不查 先不管 先不用 别 除了 排除 避开 坐不了 不敢坐 不包含 不包括`),
  /** Words that refuse only the very next word, and are otherwise an answer. */
  no: phrases("no, 不 没有"),
  /** Words that suggest something for the open request. */
  about: phrases("what about, how about, with, only, prefer, 呢 要 带 含 只要 最好"),
  /** Words that take back what was said. */
  correction:
    phrases(`actually, instead, make it, make that, change, change to, change it to, switch, switch to, i mean, i meant
    scratch that, move, shift, push, postpone, bring forward, 挪 挪到 推迟到 提前到 我是说 我说的是 改 改成 改为 改到 换 换成 换到 不对 错了 说错了`),

  greeting: phrases(`hi, hello, hey, hiya, howdy, greetings, good morning, good afternoon, good evening, good day
    how are you, 你好 您好 嗨 哈喽 哈啰 喂 在吗 在不在 早上好 上午好 中午好 下午好 晚上好 早安 你们好`),
  thanks: phrases(`thanks, thank you, thx, cheers, appreciate, appreciated, great, perfect, awesome, wonderful, ok, okay
    got it, sounds good, bye, goodbye, see you, that's all, that is all
    谢谢 多谢 感谢 谢了 谢啦 辛苦了 辛苦 好的 好嘞 好吧 太好了 知道了 明白了 收到 再见 拜拜 不错`),
  help: phrases(`help, what can you do, what do you do, who are you, what are you, how does this work, how do you work
    what can i ask, how do i use this
    帮助 能做什么 会做什么 能干什么 能干嘛 会什么 会干什么 可以做什么 能做些什么 能帮我做什么 你是谁 有什么功能 有哪些功能 怎么用`),
  dismissal: phrases(`never mind, nevermind, forget it, forget that, cancel, no thanks, no thank you
    no need, 算了 不用了 不要了 不去了 不查了 不需要了 不看了 取消 没事了`),

  /** Travellers' wishes that may fit no argument. They are listed so that they are not taken for another subject. */
  wish: phrases(`direct, nonstop, non-stop, layover, stopover, connection, window, window seat, aisle, aisle seat
    legroom, luggage, checked bag, refundable, flexible, wheelchair, red-eye, lower berth, upper berth, sleeping car
    dining car, quiet car, car seat, automatic, manual, electric, good view, air quality, typhoon, pollen
    on time, the airport, train station, railway station, rail station, airline, air lines, airways
    直达 直飞 中转 转机 换乘 经停 靠窗 过道 下铺 上铺 中铺 连座 托运 行李额 可退 退改 红眼 学生票 儿童票 轮椅 自动挡 手动挡 新能源
    空气质量 空气 雾霾 台风 火车站 高铁站 动车站 飞机场
    航空 航空公司`),
  byRoad: BY_ROAD,
  /** Jobs for another kind of assistant. The cues in such a clause ask for no search: "remind me to book a hotel". */
  errand: ERRANDS,
  /** Phrases on other subjects, listed so that no cue, place or filler is found inside them. */
  other: [
    ...ERRANDS,
    ...BY_ROAD,
    ...phrases(`why, what time is it, what day is it, what's the time, what's the date, what is the date, time zone
    flight attendant, flight mode, airplane mode, plane mode, flight status, car wash, car insurance, car payment
    my car, my room, living room, meeting room, conference room, room temperature, body temperature, sales forecast
    rain check, music video, listen to music, listen to some music, what music, cable car, credit card, train my
    train a, train your, how to train, health insurance, life insurance, my insurance, my policy, phone number, address, my calendar
    为什么 星期几 周几 几点了 飞行模式 打飞机 纸飞机 开火车 汽车 电影票 彩票 股票 发票 车险 医保 社保
    团购 团队 导航 电话 地址 怎么走 怎么办 怎么做 好吃 好看 好听
    traffic, directions, apartment, house to rent, rent a house
    路况 播放 餐馆`),
  ],
} satisfies Record<string, readonly string[]>;

export type Mark = keyof typeof MARKS;
