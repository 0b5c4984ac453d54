// How people ask to be told of a change. Each pattern is for normalised text.
import { findsAny } from "../patterns";

const ME = "(?:me|us)";
const IF = "(?:if|when(?:ever)?|once|as soon as|the (?:moment|minute|day)|should|in case)";
const ALERT = "(?:(?:price|fare|seat|ticket|sale|availability)[- ](?:drop )?)?(?:alerts?|reminders?|notifications?)";
const ZH_ALERT = "(?:降价|低价|价格|有票|余票|有房|开售|起售|放票|抢票)?(?:提醒|通知|监控|订阅)";
const ZH_SET = "(?:设置?|加|开|建|订阅?|来)一?[个下条]?";
const PLACES = "(?:seats?|tickets?|berths?|spots?|places?|spaces?|rooms?|beds?|vacanc(?:y|ies)|availability)";
const ZH_PLACES = "(?:余?票|座位?|位[置子]|空?房间?|名额|空位|铺位)";
const FALLS =
  "(?:drops?(?! (?:me|us|you|off))|(?<=(?:it|price|fare|rate|they|one|flight|ticket|hotel|\\d)s? )falls?(?! on)|dips?|decreases?|(?:go(?:es)?|comes?|gets?) down|(?:is|are|gets?) (?:reduced|discounted))";

export const WATCH_WORDS = {
  /** Wordings that ask for a watch, whatever stands beside them. */
  watch: findsAny(
    `\\b(?:(?:set(?: up)?|create|add|make|start|put) (?:me )?(?:an? |the )?(?:\\w+ )?alerts?|(?:price|fare|seat|ticket)[- ](?:drop )?(?:alerts?|watch|tracking))(?: (?:for|on))?\\b`,
    "\\bkeep (?:an eye (?:on|out for)|tabs on|watching|track of)\\b",
    "(?:^|(?<=\\b(?:please|you|pls|and|then|just|also|ok) )|(?<=[,.] ))(?:watch|track|monitor)\\b(?= (?:it|this|that|them|these|those|both|for|[a-z]{1,2}\\d|(?:(?!my )\\S+ ){0,3}(?:prices?|fares?|flights?|trains?|hotels?|one|seats?|tickets?|second|first|third)\\b))",
    `(?:${ZH_SET})?(?:降价|低价|价格|有票|余票|有房|开售|起售|放票)(?:提醒|通知|监控)(?:我们?)?(?:一下)?`,
    "盯[着住紧]?(?:一下|下|点)?|蹲(?:一下|一?个)|(?<=[帮给替]我们?)(?:监控|关注|留意)着?(?:一下)?|(?:监控|(?:关注|留意)一下)(?=.*[价票])",
  ),
  /** Wordings about being told later, so any condition beside them is one to wait for. */
  notify: findsAny(
    `\\b(?:alert|notify|remind|ping|e-?mail|message|text|warn|update|bother|bug|buzz|nudge) ${ME}(?: ${IF}| (?:about|of|on))?\\b`,
    `\\b(?:tell ${ME}|let ${ME} know) (?!if)${IF}\\b`,
    `\\b(?:send|give|get|want|like) (?:${ME} )?an? (?:alert|notification|reminder|e-?mail|message|heads[- ]up|shout)(?: ${IF})?\\b`,
    `\\b(?:be|get) (?:notified|alerted|told)(?: ${IF})?\\b|\\bkeep ${ME} posted\\b`,
    `\\b(?:set(?: up)?|create|add) an? (?:reminder|notification)\\b|${ZH_SET}提醒`,
    "(?:记得)?(?:提醒|通知)(?:一下|下)?(?:我们?)?(?:一下|一声|下)?|(?:叫|喊|call)我(?:一下|一声)?|给?我?发个?(?:邮件|消息|信息|短信)(?:给我|告诉我|通知我|提醒我)?",
  ),
  /** Wordings that may ask about now, and so ask for a watch only beside a change. */
  tell: findsAny(`\\b(?:tell ${ME}|let ${ME} know)(?: if)?\\b`, "(?:告诉我|[跟和]我说|告知我?)(?:一下|一声)?"),
  /** A wish to book later, which becomes a watch, since nothing is ever booked automatically. */
  bookLater: findsAny(
    `\\b(?:book|buy|grab|reserve|hold|get)\\b(?=.* ${IF}\\b)|(?<=\\b${IF}\\b.*)\\b(?:book|buy|grab|reserve)\\b`,
    // The wish must follow a change to wait for: 有票的话订两张 is an order for now.
    "(?<=[了降跌].{0,12})(?:自动|直接)?(?:预?订|买|下单)|(?<=[了话时就再].{0,4})(?:自动)?抢",
  ),

  /** Wordings before the price that is waited for. */
  fallsTo: findsAny(
    `\\b(?:${FALLS} to|hits?|reach(?:es)?|gets? to)(?= \\D{0,4}\\d)`,
    "(?:降价?|跌|掉|便宜)[到至破](?=.{0,2}[\\d一二两三四五六七八九])",
  ),
  fallsBy: findsAny(
    `\\b(?<=${FALLS} )(?:by (?:at least |more than )?)?\\D?\\d[\\d,.]*(?: ?(?:%|percent|yuan|rmb|dollars))?`,
    "\\b\\d+ ?% (?:off|cheaper|less|lower)\\b",
    "(?<=降价?了?|便宜了?|跌了?)(?:超过)?[\\d一二两三四五六七八九十百千]+(?:%|成|块钱?|元)?(?:以上)?(?![下点些\\d])",
  ),
  cheaper: findsAny(
    `\\b${FALLS}(?: in price)?\\b|\\b(?:gets?|becomes?|go(?:es)?) (?:any )?(?:cheaper|lower)\\b`,
    "\\b(?:go(?:es)?|gets?|comes?)(?= (?:under|below)\\b)|\\b(?:prices?|fares?) changes?\\b",
    "降价|跌价|掉价|减价|打折|变便宜|便宜(?:一?[点些])?(?=了|的话|的时候|就|再)|(?:降|跌|下降)(?:下来)?(?=了|的话|的时候|就|再)",
    "(?:降|跌|便宜)(?=(?:超过)?[\\d一二两三四五六七八九十百千]+(?:%|成|块|元|以上))",
  ),
  price: findsAny(
    "\\b(?:(?:better|lower|cheaper) )?(?:prices?|fares?|rates?|deals?)\\b|\\bcheaper\\b",
    "价格|票价|总价|房价|价钱|低价|特价|(?<=[这那]个?)价",
  ),
  returns: findsAny(
    `\\b(?:(?:opens?|frees?|comes?|turns?|shows?|pops?) up|comes? back|(?:becomes?|is|are) (?:available|free) again|becomes? (?:available|free)|back in stock|(?:is|are|gets?) released|(?:someone|anyone|somebody) cancels|a cancell?ation)\\b`,
    `(?:[又再]?有|出|放出)${ZH_PLACES}(?=了|的话|的时候|时|就|再)|(?<=^|[座卧舱房票的,等])有(?=了)|有人(?:退票?|取消)|补票了|回流票?|捡漏`,
  ),
  seat: findsAny(
    `\\b(?:there(?:'s| is| are) )?(?:an? |any |more )?${PLACES}(?: (?:is |are )?(?:available|left|free|back)| again)?\\b|\\b(?:is|are|'s) (?:available|back|bookable)\\b`,
    `有${ZH_PLACES}|余票|名额|能[订买](?=了)|可以[订买](?=了)`,
  ),
  sale: findsAny(
    "\\b(?:(?:go(?:es)?|comes?) on sale|(?<=\\b(?:when|once)\\b.*)(?:(?:be|are|is) )?on sale|on sale(?= yet)|(?:sales?|booking|bookings) (?:opens?|starts?|begins?)|opens? for (?:sale|booking))\\b",
    "开售|起售|开卖|放票|开票|开抢|预售期?|开始[卖售]票?",
  ),
  whenOnSale: findsAny(
    "\\bwhen (?:can|could) (?:i|we) (?:start to )?(?:buy|book)\\b|\\bhow (?:far|early|long|many days) (?:ahead|in advance) can (?:i|we) (?:buy|book)\\b",
    "(?:什么时候|啥时候|哪天|几号|何时|提前(?:几天|多久|多少天))才?(?:能|可以|开始)(?:买|订|抢)",
  ),
  /** Questions that only a watch can answer. */
  wonders: findsAny(
    `\\b(?:will|would|might|going to|likely to)\\b.{0,30}\\b(?:drop|go down|come down|fall|get cheaper)\\b(?! (?:me|us|off|it))|\\bdo you (?:have|do|offer|support|send) ${ALERT}`,
    "\\b(?:should (?:i|we)|better to|worth) wait(?:ing)?\\b|要不要再?等等|还是再等等",
    "(?<![去走]|[去走]会不)(?:会不会|还?会再?)(?:降价?|便宜|跌)|有没?有?.{0,2}提醒(?:功能|服务|吗)",
  ),

  /** Delays and cancellations of a service, which no source reports. */
  disruption: findsAny(
    "\\b(?:delay\\w*|(?:is|gets?|it's) (?:cancell?ed|late|rescheduled)|gate|(?:schedule|times?|flight|train) changes?)\\b",
    "延误|晚点|停运|登机口|(?<!价格?有?)(?:变动|变化)|改时间|(?:航班|车次)[^,。]{0,4}取消",
  ),
  eachWay: findsAny("\\b(?:each|either|per) (?:way|leg)\\b", "每一?程|单程|各自?|分别"),
  besides: findsAny("\\b(?:also|too|as well|another)\\b", "也|另外|再[加设]"),
  /** A wish to be told of something, whatever it is. */
  anyEvent: findsAny(`\\b(?:alert|notify|ping|warn) ${ME} ${IF}\\b`, "(?:了|的话)就?(?:通知|提醒)我"),

  stop: findsAny(
    `\\b(?:stop|cancel|delete|remove|clear|drop|end|disable|kill|turn off|switch off|unsubscribe from|get rid of|forget|never ?mind|(?:don't|do not|no longer) (?:need|want))\\b(?=(?: [\\w'-]+){0,5} (?:alerts?|reminders?|notifications?|watch(?:es)?)\\b)`,
    "\\b(?:stop|quit|don't|do not|no need to) (?:watch(?:ing)?|track(?:ing)?|monitor(?:ing)?|alert(?:ing)?|notify(?:ing)?|remind(?:ing)?)\\b|\\bunwatch\\b|\\bno more (?=alerts)",
    "(?:取消|关掉|关闭|删除|删掉|停止|停掉|撤销|撤掉|清空|退订)(?=[^,。;了]{0,14}(?:提醒|监控|盯)(?!我))",
    "(?<=(?:提醒|监控)[^,。;我]{0,4})(?:取消|关掉|关闭|关了|删除|删掉|删了|停掉|停了|不要了|不用了)",
    "(?:别|不用|不要|不必|不需要)再?(?:帮我|给我)?(?:提醒|通知|盯着?|监控)",
  ),
  change: findsAny(
    "\\b(?:change|lower|raise|update|move|set)\\b(?= (?:my|the|that)(?: [\\w'-]+){0,3} alert to\\b)",
    "(?<=提醒[^,。;我]{0,4})[改调][成到为]",
  ),
  list: findsAny(
    "\\bhow (?:will|would|do) (?:you (?:tell|notify|alert|let)|i (?:be|get) (?:told|notified|alerted))(?: me)?(?: know)?\\W*$|(?:怎么|如何)(?:通知|提醒)我?",
    `\\bwhat (?:am i|are you|are we) (?:still )?(?:watching|tracking|monitoring)\\b|\\b(?:my|any active|active|list(?: all| the)?|show(?: me)?(?: all)?(?: the)?|what|which|have any) (?:${ALERT}|watch(?:es| ?list))\\b|^(?:alerts|watches)\\W*$`,
    `(?:我的|查看|看看|看下|看一下|哪些|什么|几[个条]|设[置]?[了的过])${ZH_ALERT}(?!我)|提醒列表|提醒都?还在|[在都]盯着?(?:什么|哪些|啥)`,
  ),
  /** What a watch is called, and words that say nothing beside a request for one. */
  noise: findsAny(
    `\\b(?:${ALERT}|watch(?:es)?|${IF}|ever|again|anymore|any more|anything|something|set|by e-?mail|have|has|does|will|yet|there's|it's|they're|active)\\b`,
    `${ZH_ALERT}|如果|要是|假如|万一|一旦|的话|的时候|到时候?|记得|及时|第一时间|马上|立刻|那天|当天|功能|设置?[了的过]?|什么时候|啥时候|哪天|几号|几点|了没有?|[条等就再了把]|(?<![小几])时(?!间)`,
  ),
  all: findsAny(
    "\\b(?:all|every|everything|both|alerts|watches|reminders|notifications)\\b",
    "全部|所有|全都?|(?<![成首])都|清空",
  ),
};

export type WatchWord = keyof typeof WATCH_WORDS;

export const saysWatch = (plain: string, ...kinds: WatchWord[]): boolean =>
  kinds.some((kind) => plain.search(WATCH_WORDS[kind]) >= 0);
