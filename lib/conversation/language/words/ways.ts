// How people ask for the way between two places, when they leave the mode open or mean to change.
import { phrases } from "@/lib/platform/text/phrases";

const WHO = phrases(
  "do i, do we, do you, does one, can i, can we, should i, should we, would i, would we, to, best to",
);
const GETTING = phrases("get, go, travel");

export const WAYS = {
  /** Phrases that ask for the way. */
  way: [
    ...WHO.flatMap((who) => GETTING.map((verb) => `how ${who} ${verb}`)),
    ...phrases("怎么 怎样 如何 咋 该怎么 要怎么").flatMap((how) =>
      phrases("走 去 过去 到 前往 坐车 坐 转车 回 回去 回来").map((go) => how + go),
    ),
    ...phrases("way to get, way to go, way of getting, 坐什么 坐什么车 坐啥 走法"),
  ],
  /** Phrases that ask for the way only when two places are named. */
  wayBetween:
    phrases(`way to travel, get me, get us, getting, travel option, transport option, transport, route, directions
    need to get to, have to get to, what do i do, what are my options, door to door, 交通方式 出行方式 交通方案 出行方案 路线 交通 门到门`),
  anyWay: phrases("any route, any way, via anywhere, 不限中转 不限换乘 在哪转都行 哪里转都行"),
  /** Words that ask for the way after "best", "cheapest" and their like. */
  means: phrases("way, option, 方式 办法 方案"),
  /** Words that compare one mode with the other. */
  versus: phrases(`or, vs, versus, compare, compared, comparison, which, better, best, than, worth, make more sense
    how much more, how much longer, how much faster, how much cheaper, 贵多少 快多少 慢多少 差多少 便宜多少
    还是 比 相比 对比 比较 比一下 比一比 比比 比起来 哪个 哪种 哪样 哪个好 更 合适 方便 好 值`),
  /** Words before the place of a change. */
  via: phrases(`via, by way of, through, 经 经由 途经 经过 取道`),
  /** A change of train or plane, beside its place or with none. */
  transfer:
    phrases(`change, changes, changing, change trains, change planes, changing trains, changing planes, transfer, transferring, connect
    connecting, connection, layover, stopover, indirect, 转 转车 转机 中转 换乘 换车 倒车 转乘 转一下 转一趟 联程 空铁联运`),
  noTransfer:
    phrases(`direct, nonstop, non-stop, no change, no changes, no transfer, no connection, no layover, no stopover
    without changing, without a change, without changes, without changing trains, without a transfer
    直达 直飞 不换乘 不转车 不中转 不转机 不倒车 不用换乘 不用转车`),
  oneTransfer: [
    ...phrases("change, transfer, connection, layover").flatMap((word) => [`one ${word}`, `1 ${word}`]),
    ...phrases("change once, changing once"),
    ...phrases("转 换 换乘 中转 转车 倒").flatMap((word) => [`${word}一次`, `${word}1次`]),
  ],
  /** Words that keep to one mode. */
  only: phrases(
    "only, just, stick to, rather, prefer, by, take, what about, how about, 只 只看 只坐 只要 只想 就坐 全程 坐 呢",
  ),
  anyMode: phrases("either, either way, any mode, both modes, 都行 都可以 都看看 不限方式 坐什么都行"),
  /** Words before the place where one has to be. */
  due: [
    ...phrases("must, need to, have to, got to, should, want to").flatMap((must) =>
      phrases("be, get, arrive").map((verb) => `${must} ${verb}`),
    ),
    ...phrases("必须 务必 得 要到 前到 一定要 最晚 最迟 要赶 赶"),
  ],
  /** Words before the time of a flight or train that one has a ticket for. */
  catching: phrases("for a, for an, for my, for our, catch a, catch my, catch our, make my, 赶 要赶 去赶"),
  /** Words that add nothing beside those above. */
  aside:
    phrases(`at most, no more than, max, maximum, is fine, is ok, don't mind, can, allowed, when should i leave, what time should i leave
    when do i need to leave, when do i have to leave, what time do i need to leave, when must i leave, would it be, in time
    最多 也行 也可以 可以 没关系 能接受 接受 几点出发 几点出门 几点走 什么时候出发 来得及 一点`),
  leaveLater: phrases(`later, leave later, later one, later departure, a bit later, too early
    晚一点 晚点 晚些 晚点的 晚点走 晚点出发 迟一点 太早 太早了`),
  leaveEarlier: phrases(`earlier, leave earlier, earlier one, earlier departure, a bit earlier, too late
    早一点 早点 早些 早点走 早点出发 太晚 太晚了`),
} satisfies Record<string, readonly string[]>;

export type WayWord = keyof typeof WAYS;

const STOPS = { en: phrases("airport, station, train station"), zh: phrases("机场 车站 火车站 高铁站") };

/** How people ask for the way to a station or airport, and on from one. */
export const GROUND = {
  asks: [
    ...WAYS.way,
    ...phrases("would, does, can, will, should").flatMap((verb) =>
      phrases("he, she, they").map((who) => `how ${verb} ${who} get`),
    ),
    ...phrases("how long, how far, how much time, is it far, 多久 多远 多长时间 远吗 远不远 几分钟 方便吗"),
  ],
  setOut:
    phrases(`leave home, leave the house, leave the hotel, leave the office, should i set out, should i leave, should we leave
    do i need to leave, do i have to leave, 几点出门 几点动身 几点从家 几点得出门 几点要出门 什么时候出门 提前多久出门`),
  toStop: [...STOPS.en.map((stop) => `to the ${stop}`), ...STOPS.zh.flatMap((stop) => [`去${stop}`, `到${stop}`])],
  arrived: [
    ...STOPS.en.map((stop) => `from the ${stop}`),
    ...STOPS.zh.flatMap((stop) => [`从${stop}`, `${stop}到`, `${stop}去`, `${stop}离`]),
    ...phrases(`after landing, after i land, after we land, once i land, once we land, when i land, when we land, once i arrive, when i arrive
      到了 落地后 落地以后 落地之后 下了飞机 下飞机 下了火车 下火车 下了高铁 下高铁 下了车 下车后 出站`),
  ],
  train: phrases("station, 车站 高铁站 下了火车 下火车 下了高铁 下高铁"),
  flight: phrases("airport, land, landing, 机场 落地 下了飞机 下飞机"),
  centre: phrases(
    "city centre, city center, downtown, into town, to town, the centre, the center, to the city, into the city, 市区 市中心 市里 进城",
  ),
  /** Words that ask about a connection or a service's rules, and not about the way. */
  other: phrases("change, layover, transfer, connection, check in, security, 换乘 中转 转机 转车 安检 值机 提前多久到"),
} satisfies Record<string, readonly string[]>;

export type GroundWord = keyof typeof GROUND;
