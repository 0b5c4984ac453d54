// Subjects that no one word names: a customer describes a situation, and a contract gives a figure.
import type { Subject } from "./subjects";

/**
 * Regular expressions, parted by semicolons and line ends, over lower-case text with no apostrophes. `~` is a gap of a few
 * words and `@` is a relative or a friend. An English one may end in -s, -ed or -ing.
 */
const PHRASINGS: Partial<Record<Subject, string>> = {
  // Money
  deposit: `先~[交付给打转]~(多少|一部分|一点|一半|点钱); (一次性?|一下子?|现在就)~[交付给][清完齐全]; [交付给]~(才能|才算|就能)~(留|占|锁|定下)
    pay ~ (all|lot|everything|whole thing|full amount) ~ (now|today|straight away|at once|in one go); how much ~ ~ (now|today|put down|to reserve|to confirm|to lock( in)?|to book)
    (订|报名|预订|下单)的?时候?~[交付给]~(多少|\\d|钱|全款); (报名|预订|下单)(时|当日|当天)[^,。]{0,6}[交付缴]; (take|pay|due|charge) ~ (when you book|at booking|on booking|at the time of booking)
    (money|payment|anything) ~ (come out|taken|charged) ~ (book|reserve); nothing is (charged|taken); (支付|付清?)(全部|全额)(房款|房费|费用|团款)`,
  balance: `(剩|余|后面|另一半|其余)~[钱款]~(时候|哪天|几号|[交付给补]); 到了~再[交付给]; 到店付; 全额预付; (rest|other half) of ~ (money|payment|cost); pay ~ (when|once) (we|i) (arrive|get there); pay on (arrival|the day)
    到店再?[付给]`,
  pledge: `[押压]~(钱|证件|多少); (hold|block|freeze) ~ on (my|our|the|a) ~ card; pending on`,
  invoice: `(公司|单位|财务)~(报(?!名)|入账|走账|要票|凭证); 开~票; (claim|put) ~ (back from|on expenses|through (work|the business)); (employer|accountant|accounts|work) ~ (need|want|reimburs\\w+)`,
  card: `(pay|paying|with|by|use|accept) (a |my )?visa(?! fee); visa,? (and |or )?master`,
  transfer: `[转打付]给~(司机|导游|领队|个人|私人|谁); 钱~[转打]到?哪`,
  discount: `\\d ?折; 减\\d+; % off; (knock|take) ~ off; (anything|something|bit) off; better (price|rate); pay less
    [一二三四五六七八九]{1,2}折; pays? \\S+ less; pay (the )?(full|same) (price|rate|fare|amount); pays? half`,
  groupRate: `(人多|团队|团体|\\d+个?人(以上|一起|同行)|满\\d+人)[^。;]{0,8}(优惠|便宜|折|减|免一); groups? of ~ ~ (discount|off|save); (discount|deal|cheaper) ~ (group|\\d+ of us)
    满\\d+人免; ([二三四五]?十[多几]?|\\d\\d多?)个?人[^。]{0,6}(优惠|便宜|折); (tenth|\\d+th) (person|place) ~ free; (free place|goes free)`,
  earlyBird: `(提前|早点?)~[报订]~(优惠|便宜|折|减); (discount|cheaper) ~ book\\w* ~ (early|ahead|in advance)`,
  loyalty: `(去年|上次|之前|以前)~(跟|报|参加|住)过?~你们; (stayed|been|came|travell?ed|toured) with you`,
  priceChange: `(报完|订完|付完|买完)~(便宜|[降涨]); (别人|同团|人家)~比我~(便宜|低); price ~ (gone|went|go|goes) (up|down); (cheaper|dearer) (now|since); ask ~ more money
    (别人|人家|同[车团]|大姐|他们)[^。]{0,12}(才花|只花|才[交给]|比我); 价格(可能)?(不同|不一|有差); (paid|paying) (less|more) than`,
  tips: `(给|塞)~(司机|导游|师傅|领队)~(意思|表示|辛苦费); (something|anything|extra|little) for the (guide|driver|crew|porter|staff); (guide|driver|crew)s? expect
    (thank|reward)\\w* (the|our) (guide|driver|crew|porter|staff); (guests|clients|people) (give|leave) (about|around)`,
  single: `(不认识|不熟|生人|别人|其他人|人家)~(一屋|一间|一个屋|同屋|同房|[住睡]); (自己|一个人|单独|独自)~(一屋|一间|个屋|个房|[住睡]); [找配有换]~室友; [跟和]~[分拼]~一?间; 睡眠?觉?[轻浅]; 拼~[房屋]
    (share|sharing|bunk|room|put in) with; (have|want|need) to share; (room|tent|cabin) (to|for) (myself|one); (travell?ing|coming|going|booking|be) by myself
    just (be )?me in; [一1]个人~(房费|房间|住宿); (dont|not|rather not) (want to )?share`,
  optional: `(到了|路上|中途|当地|后面|除了)~(还|再|另|又)~[收交掏花加]~[钱费]; 还有~(要花|要交|花钱|收费); on top; (what|anything) else ~ (pay|budget); (surprise|extra|other|additional) (cost|charge|fee)
    还有~(必须|需要|得)~[交付花]的?[钱费]; 哪些~(不含|不包|自己[出付掏])`,
  shopping: `[拉带逼催劝][着去我进们]~(买|店); 买~(玉|茶叶|银|药材|丝绸|珠宝|乳胶); (dragged|taken|herded|pushed) ~ (shop|store|market|showroom|buy); hard sell`,
  goodsBack: `买的~(镯子|玉|枕头|床垫|茶|药|首饰|东西)[^。]{0,16}退`,
  arrival: `(退款|退的钱|钱)~(多久|几天|多长时间|(什么|啥)时候)~[退到回]; (多久|几天).{0,2}退[款回钱]; (退款|钱|退了)~(还没|没见|没收)~[到退]; 退~工作日
    (how long|when|how soon|how quickly) ~ ~ (refund|money back); refund\\w* ~ ~ within \\d+; refund[^.]{0,60} takes? (up to |about )?\\d+; (still|not) ~ (waiting for|had|seen|received) ~ (refund|money)`,
  holdTime: `\\d+ ?(小时|分钟)内.{0,3}付; (多久|多长时间).{0,4}付; (先|帮我|给我)~[留锁]~(名额|房|一间|两天|几天); 留房; 保留\\d+; (hold|keep|save) ~ (place|spot|space|room|date|seat)s? (for|while|until); pencil
    房间?~[保留]{1,2}~[到至吗]`,

  // Who may come
  child: `[一二三四五六]年级; 幼儿园; 上小学; (my|our) (little(?! (dog|cat|pup))|youngest|eldest|boy|girl|twin)`,
  minor: `[初高][一二三](?![点些]); (刚|才)[中高]考完; 没有?(大人|家长); 没成年; without (an? |their |his |her )?(adult|parent|grown-up); school leaver; (least|over|under) (eighteen|sixteen); (both|all|only) 1[3-7](?! ?\\w)`,
  elderly: `(年纪|岁数|年龄)~(大|不小); [345]\\d年(出生|生|的); (in|late|early|mid) ~ [6-9]0s; (nan|nana|gran(?!d)|granny|grandad); getting on a bit
    (dad|mum|mom|mother|father|nan|husband|wife)s [6-9]\\d`,
  height: `1\\.\\d+ ?(米|m\\b); [一1]米; 1[0-5]\\d ?(cm|厘米|公分)`,
  age: `aged (\\w+) (or|and) (over|under|above)
    \\d\\d (or|and) (older|over|above|under|younger); (all|both|only) (19|2\\d)(?! ?\\w)`,
  weight: `胖; 块头; \\d+ ?(stone|lbs|pounds in weight); (big|large|heavy|bigger|larger) (guy|lad|bloke|man|woman|lady|person|side|build)`,
  pregnancy: `有了?(宝宝|喜)了; 肚子里; [怀有]~[二三头]胎; (weeks?|months?) (gone|along); baby (is )?(due|on the way); having a baby; (im|shes|is|am|were) expecting(?! (a (?!baby)|an |to |some|the )); bump`,
  disability: `(腿|脚|走路|上下楼|爬楼)~(不好|不便|不利索|不方便|费劲|吃力|困难); [爬上走]不[了动]~(楼梯?|台阶); 拄; 低楼层
    (cant|cannot|struggles?|trouble|difficulty|not good|not great|unsteady|bad) ~ (step|stair|walk|feet|legs); (hip|knee) (done|replace\\w*|op); ground[ -]floor; downstairs; level[ -](entry|access); rollator
    uses? a (walker|frame|stick)`,
  condition: `(做|动|开)[过了完]~(手术|刀|搭桥); (常年|一直|每天|长期)~[吃打]~(药|针|胰岛素); 三高; (had|having|after) ~ (operation|op|bypass|stent|heart attack); (back|neck|heart|chest) (trouble|issue|injury|pain); slipped disc; dodgy`,
  fitness: `(平时|很少|从来|不怎么|不太|不爱)~(运动|锻炼); [走爬骑][得不][动下]; (从来?)?没[有]?[爬骑划滑潜徒]步?过; 小白; (not|never) ~ (sporty|athletic|exercise|active|paddled|ridden|kayaked|surfed|climbed|hiked); couch potato; how (many miles|far) ~ (day|walk); \\d+ (km|miles) (a day|on foot|each day|per day); slow ~ (down|walker); hold ~ (back|everyone up)
    (will|would|can|could) (i|we|he|she) (manage|cope|handle it); able to (walk|cover|ride|cycle|paddle); never done
    [走爬骑]得?下来; never (sat|been) (on|in) a; (cover|walk|ride|cycle|paddle) (about |around |up to )?\\d+ ?(km|miles); 全程约?\\d+公里`,
  illness: `烧到; 上吐下泻; 得了~[炎病]; 查出; (come|came|comes|gone|goes|go|went) down with; (stomach|tummy) bug; chicken ?pox; norovirus; under the weather; taken ill; (is|feel|feeling|been|very|really) poorly(?! \\w+ed)`,
  injury: `(broke|broken|fractured|sprained|twisted) (my|his|her|an?) (wrist|ankle|leg|arm|foot|hip|rib|collarbone)`,
  altitude: `[3-5]\\d{3} ?(米|m\\b|metres); [三四五]千多?米; 喘不[上过]; thin air`,
  swimming: `不会游; (cant|cannot|not|weak|strong|confident) ~ (swim|swimmer|in (the )?water)`,
  foreigner: `(美|英|法|德|韩|泰)国(人|籍|的)|(日本|加拿大|澳洲|新加坡|马来西亚|俄罗斯)(人|籍|的); 不是中国; 绿卡`,
  pet: `主子; 边牧; 柴犬; 比熊; 萨摩; 拉布拉多; 法斗; 博美; 布偶; 英短; (collie|cockapoo|labradoodle|dachshund|whippet|greyhound|pug|beagle|lurcher|bulldog|husky|chihuahua|schnauzer|alsatian|pup|lab|staffie|jack russell|shepherd)`,
  id: `(只带|只有|没带|忘带|没办|还没有)~证; 刷脸; (show|prove) ~ (age|who i am|licen[cs]e)`,
  visaRefused: `签证~(没过|不过|拒|没下来|办不下|下不来|没批); visas? ~ (refus|reject|deni|declin|turned down|doesnt come|not come|not granted)\\w*`,
  privacy: `(信息|资料|电话|号码|手机号)~(给别人|外传|卖|删|乱用|流出); (do with|delete|keep|store|pass on|sell|share) (my|our) ~ (detail|email|number|address|info); spam; unsubscribe; newsletter`,
  confirmation: `(没人|还没|没有人|(什么|啥)时候)~(联系|通知|拉群|消息); (出发|发团|行)前[^。;]{0,16}联系; (算|是不是)~[订报定][上好]了; (havent|not|never) ~ (heard|had an email|got an email); (is|am|are) ~ (definitely|actually) (booked|confirmed); gone through; booking ~ (official|final|binding|firm); contract (begins|exists|is formed)`,

  // Changes of plan
  cancel: `(不批|没批|请不[到了下]|批不下)~假; 假~(没批|不批|请不); [去来走住]不[成了]; 不[去来住走]了; 要加班; 黄了; (现在|今天|这会儿?)~退~多少
    (wont|cant|cannot|not|unable to|no longer) (be )?(able to )?(come|coming|make it|making it|go any ?more|travel any ?more); (somethings?|something has) come up; plans ~ (changed|fallen through|fell through); (pull|drop)\\w* out; (cant|cannot) get ~ (off work|time off|leave)
    (what|how much) (will|would|do) (i|we) get back; lose what (we|i)
    (now|got|have) to work`,
  penalty: `[亏赔扣损]~多少; 白[交花付]; 打水漂; how much ~ (lose|out of pocket); lose (the lot|everything|it all)`,
  substitute: `名额~[给让转]; [换改]成?~(名字|个名); (换|让|叫|改成?)~@~[去来顶替代](?![给接]); @~[替顶代]; [替顶][我他她]; 位[置子]~[给让]
    (give|pass|transfer|sell|hand)\\w* ~ to (a |my |our |his |her )?@; @ ~ (instead|take (it|over|(my|his|her|their|our|the) (place|spot|ticket|booking|seat))); (swap|switch|change|put)\\w* ~ names?; send ~ instead
    (票|房间?|位子|订单)~[给让]~@~(用|住|去); (更换|变更|替换|更改).{0,3}(人|姓名); @ (use|have|take) (my|his|her|their|our|the) (ticket|place|spot|booking|seat|room)`,
  reschedule: `(改|换|更改|变更|调整|挪|推|延).{0,4}(日期|团期|日子|下周|下个?月|\\d+[号月]|明年|下次|后面|下一?[班期批趟]); (日期|团期|日子|时间).{0,4}([改换挪]|[订选填]错); (下周|下个月|明年)再[去来]; [订选]错~(日|天|号); 往[后前]~[挪推延改]; 留~(下次|以后)
    (chang|mov|switch|swap|push|shift|bump)\\w* ~ (date|(next|following|another|different|later) (week|weekend|month|year|day)|to (\\w+day|the \\d+\\w\\w)); in (january|february|march|april|may|june|july|august|september|october|november|december|spring|summer|autumn) instead; wrong (date|day|week|weekend|month); (rather than|instead of) \\w+day; (come|go|do it) ~ (week|day|month|weekend) (later|earlier|after|instead)
    push (it|this|the trip|things) (back|to); (move|change|switch|swap|transfer) your (stay|booking|date|trip|reservation)
    (start|leave|arrive|come) a (day|week) (later|earlier)`,
  leaveEarly: `(最后|后面|后|剩下|第.)~天~不[跟去玩走参住]; 提前~天~[走回撤离]; 不跟~(走|回|大部队); (leave|leaving|go home|head home|head off|check out) ~ ((day|night)s? (early|earlier|sooner)|after day); (cant|dont|not) finish; (turn back|give up|bail|peel off); (miss|skip|sit out) (a|one) (day|stage|section); (rest day|day off)
    turn (round|around); (return|bring|drop)\\w* ~ (early|sooner|earlier); 去了~天~(回家|回来|不想)
    (那天|这天|某天|有个景点|那个景点|其中)~不想?[去玩参]`,
  late: `[晚迟]~(分钟|一会|几分|半小时|半个小时); 堵在; 路上堵; 等~(一会|几分|一下我); 车~(开走|走了); (stuck|held up) (in|on|at); (minutes?|mins?|bit|running) (late|behind); (hold|wait) ~ (bus|boat|for us|for me); hang on for; slept in; (not|dont|cant) ~ there in time
    (车|船|你们|师傅|导游)能?不?能?等(一下|等|我|人|吗|多久)`,
  delay: `(航班|飞机|火车|高铁)~(晚|延|取消); (flight|train|ferry|plane)s? ~ ((is|was|runs?|running) late|delayed|cancell?ed|diverted)`,
  minGroup: `(不足|未满|少于|不满|未达到?|低于)\\s*\\d+\\s*[人名位]; (满|达到?|够)\\s*\\d+\\s*[人名位]~([发成开][团班行船]|出发); \\d+\\s*人起?[成发开][团班行]; 没有?(别|其他|什么|啥)?的?人~报; [凑招报收]不[到满够齐]; (就|只有|才)~[人俩个]~(也|还|能|会|照)~[发走开]; 几个?人~(才|就)~[发走开]
    (fewer than|at least|minimum of) \\w+ (people|guests|travell?ers|bookings|participants|passengers|riders|walkers|paddlers); (no ?one|nobody|no other\\w*) ~ (book|sign|join|turn); (definitely|guaranteed|confirmed) (to )?(be )?(run|running|going|go|happening); departures? (is |are )?guaranteed; numbers fall short; (only|just) ~ (of us|me|us|two|people) ~ (booked|signed up|still (run|go)); how many ~ (need|take) ~ (run|go ahead)
    (就|只有|才)(我们|我|咱)?(俩|[一两二三123]个?)人?[^。]{0,4}[能也会][走发开成去]; (will|does|would) (the |it )?~ still (go|run|operate|depart)(?! (ahead )?(if|in|when) ~ (rain|wet|weather))
    needs? (at least )?(\\d+|two|three|four|five|six|eight|ten) (people|guests|passengers|travell?ers|bookings|riders|walkers|to run)
    runs? (even )?(for|with) (just |only )?(one|two|a single)`,
  groupSize: `(不超过|最多|上限|限)\\s*\\d+\\s*[人名位]; 一[车团队船]~(几|多少)个?人; 几十[个号]?人; (more than|up to|at most|limited to|maximum of) \\w+ (people|guests|travell?ers|participants|passengers); how many ~ (in|on) (the|a|each|our|your) (group|tour|boat|trip|class); (big|huge|large|massive) (crowd|coach ?load|group tour); how many ~ (with us|be there|other people|others)
    每\\d+[名位个人]; 一个(老师|教练|领队|向导)~[带管]几; more than (eight|ten|twelve|fourteen|sixteen|twenty)\\b`,
  privateTour: `(只|就)[有要带]?(我们|咱们|自己)~(一家|自己人|家人)~(团|车|玩|走); 不想?[和跟]~(外人|别人|陌生人)~(拼团|拼车|一起玩|一车); (整[个栋条辆]|院子|全部房间)~包; 包下; 能全包; (whole|entire) (boat|house|place); (tour|trip|route) ~ just the \\w+ of us; (boat|bus|tour|guide|van|place) (all )?to ourselves`,
  weather: `预报; (chuck|tipp|pour|bucket|lash)\\w* (it )?down; (rough|choppy|swell|gale|blowing|downpour|showery|heatwave|cloudy|overcast)`,
  disaster: `路~(不通|断|封|堵死|冲); [封断]了?[路山航]; 封了; 被?困在; (road|pass)s? ~ (closed|blocked|shut|washed out); snowed in; cut off by`,
  sellerCancels: `你们~(取消|不发|不开|不走); (you|skipper|captain|guide) (end up |decides? to )(cancel|pull|call)\\w*; you (guys )?(call it off|pull the|cancel it); if we (have to )?cancel (a|the|your) (tour|trip|departure)
    (船|车|团)~(不开|不发|停开|停运)了?`,
  routeChange: `行程.{0,5}(调整|变|改); (调整|变更|更改|改).{0,3}(行程|路线|线路); 改道; 绕[路道行]; 景[点区]~(没去|不开|关|砍|跳过|换); (is|are|was) (shut|closed); sites? ~ close; (itinerar|route|programme)\\w* ~ (chang|alter|var|differ)\\w*; (chang|alter|var)\\w* ~ (itinerary|route|programme)`,
  extend: `(结束|玩完|散团)~(再|多)[住玩待留]; (add|tack|tag)\\w* ~ (night|day); (another|one more) night`,
  cutoff: `(明天|后天|今天|今晚)~(现在|还能|还可以)~[报订]; (still|too late to) (book|join|sign up|get on)`,

  // On the way
  pickup: `(机场|车站|高铁站|落地|下车)~(有人|有车|怎么[去到过走]|打车|[接送]); (get|come for|fetch|meet|grab) (us|me) (from|at|off); (get|getting) (to you|there|here) from; (no|without a|dont have a|havent got a) car
    (落地|下飞机|到站|下车)[^。]{0,10}有人; [还会]有人来吗; come (and )?get us
    where ~ you (get|collect|fetch) (us|me)
    meet (the|your|all) ~ (flight|train|ferry|plane)`,
  meeting: `(哪|什么地方)~(找你们|碰|等你们|上船|出发); 几点[^,。回]{0,4}(到|出发|开船|发车)(?!账); (where|what time|when) ~ (be there|find you|turn up|set off|show up|(tour|trip|boat|bus|walk)s? (leave|start|go from)); where do (we|i) go`,
  ending: `(几点|(什么|啥)时候)~(回到|回来|结束|散|完事); (返程|回程|回去)~(票|航班|飞机|高铁)~(几点|[订买]); (赶|最后一天)~(晚上|当晚|当天|下午)~(飞机|高铁|火车|航班); (be|get) back (in time|by|for|before); (what time|when) ~ (finish|over|get back|be back|be done|(trip|tour|boat) (get in|end|return)); (return|back|finish|end)s? (at|by) (about |around )?\\d+
    (returns?|back|finish(es)?|ends?) (about|around|approximately) \\d+; \\d+点~(回到|返回|散团|抵达|结束|到京)`,
  luggage: `\\d\\d ?寸; 几个箱; 大包小包; (big|large|two|hard|wheelie) (case|holdall); carry ~ (stuff|things|everything)`,
  storage: `(行李|箱子|(?<![钱红])包|东西).{0,5}[存放搁寄]; [存放搁].{0,3}(行李|箱子); (leave|drop|dump|stash|keep|hold|put|look after) ~ (bag|luggage|suitcase|case|backpack|stuff|things)s? (with you|somewhere|off|there|at|while|until|before|after|early|for|and)
    (left|leave|kept|stay) (at|in) (our|the) (office|depot|base|hotel|reception); somewhere (safe|secure)`,
  lost: `(?<![日降角])[落忘丢掉拉][在到]?了?~(车上|房间|酒店|屋里|床上|你们那|船上|店里); 找不[到着]; lose (my|our|a|the|it|something)(?! (deposit|money|place|booking|lot)); (i|we|@|ive|weve|have|has) (left|forgot) (my|our|his|her|their|a|an|the|some) \\w+( ~ (in|on|by|at|under|behind)( (the|your|our) \\w+)?)?; (anyone|you) (found|find|handed in); handed in; cant find (my|our)`,
  damage: `(不小心|孩子|娃)~([摔碰弄打砸][坏碎破脏烂]|洒|画|尿); (knock|smash|crack|spil|ripp|tore|dent|chip|snapp|scrap|prang)(s|ed|t|led)? (over|a|an|the|one|it|some|red|wine|coffee)`,
  seat: `坐~(前面|前边|前头|第一排|最后|后面|窗); (sit|ride|go|be) ~ (front|back of the|together|next to)`,
  photo: `(出镜|露脸|入镜|打码|朋友圈|小红书|抖音); 不想被拍; (my|our|kids|childrens) faces?; (on|onto) your (website|facebook|socials|page)`,
  gear: `(自己|需要|要)~(买|带|备)~(杖|板|盔|镜|睡袋); (bring|need|have|buy|use) (my|our) own (?!room|bath|stuff|bag|food|drink|wine|lunch|towel|car)`,
  toilet: `(内急|尿急|尿频|解手); need (a|to) (wee|pee); comfort (break|stop)
    (bathroom|restroom)s? (on (the |board)|stop|break)`,
  minStay: `(只|就|光)[住订定]~[一1]个?[晚天夜]; [两二三23]晚起; 单[订住]
    (just|only) ~ (one|1|a single|the one|\\w+day) night; (one|1|single)[ -]night (only|stay|booking); (stay|do) (one|1|a single) night; minimum ~ nights?; (at least|have to (book|stay)) \\w+ nights
    (just|only) (the |on )?(fri|satur|sun)day; (two|three|four|\\d)[ -]night (stay|minimum)`,
  extraGuest: `(多|再)[来加带住]~个~(人|朋友|大人); [挤住][得不]下(?![吗么]); 挤一[挤间]; 能[住睡][几三四五]个; (sleeps?|fit) (three|four|five|[3-6]); (squeeze|fit|add|bring) ~ (one more|another (person|adult|guest|friend)|third|fifth|extra one); one more (person|of us|guest)
    [三四五345]个?(大人|人|成人)~[住挤]一[间个]
    [住睡]~[三四五345]个?(大人|人|成人); 一家[三四五]口~(一间|住); (take|hold|fit|sleep)s? (up to )?(two|three|four|five|six|\\d) (adults|people|guests)`,
  bed: `[加放添搭支][一个张]{1,2}床; (folding|camp|put-up|pull-out|z)[ -]bed`,
  roomChoice: `住~(高|低)一?点; 房间?~(挨着|靠近|连着); 安排在?一[屋间起]; [二三四五六]楼`,
  cot: `(something|somewhere|anything) ~ to sleep in`,
  nearby: `(附近|周边|周围)~(有没有|有什么|有啥); (anything|anywhere|somewhere|what|restaurants?|shops?) ~ (nearby|near you|in the area|walking distance)`,
  guideSkill: `(司机|导游|领队|教练|师傅)~(几年|经验|资质|专业); how experienced`,
  invitation: `letter (from|for) (you|the (tour|company|agency|visa|embassy|consulate))`,
  admission: `pay ~ (to get in|to get into|to enter|entry); 进~(景区|景点|园)~[钱票]`,
  spectator: `(不玩|不下水|不潜|不滑|不骑|不参加)~(跟着|陪|看|上船); (只|就)~(陪|在旁边看|在岸上); (come|tag) along ~ (watch|without|not); (doesnt|dont) (dive|ski|surf|ride|paddle)`,
  certificate: `(没有?|不用|要)证~潜; (havent|not) dived`,
  overtime: `时间[长久]了~加钱; 用车不超过; 一天~用~(多久|几个?小时)`,
  licence: `(刚|才)~拿~[证本照]; 实习期; (just|only|recently) passed ~ test`,
  validity: `(还有|只剩|不到)~(个月|半年)~(到期|过期); \\w+ months? (left|remaining)`,
  vehicle: `(get|have|give (me|us)|hitch|cadge) a (lift|ride)`,
  driveTime: `(车上|坐车|路上)~(多久|多长时间|几个?小时); 行车\\d; (how long|how many hours) ~ (bus|coach|van|road|driving)`,
  emergency: `who (do|should|can) (we|i) (ring|call|phone); (get|got|are) lost`,
  agent: `booking\\.com; booked (through|via)`,
  nonGuest: `不住~(也|能|可以); 没住~你们; (not|arent|without) (staying|stopping|a guest|guests); staying (elsewhere|somewhere else)`,
  insurance: `出了?(事|意外)~(赔|保|谁管); (own|need|have|get|buy) cover`,
  complaint: `(导游|司机|领队|师傅|服务|前台)~(凶|骂|太差|很差|不好|甩脸|不负责|敷衍); 找谁~(说|反映|评理); 讨~说法; who ~ (speak|talk|write) to; (wasnt|werent|not|isnt) ~ (happy|impressed|good enough|acceptable); (was|were) (awful|terrible); (appalling|let down|unacceptable|filthy)`,
  signal: `(联系|打|找)[得不][上到通]~(家|我); 失联; (reach|contact|call|ring) (me|home); (stay|keep) in touch`,
  dinner: `晚上~(管饭|吃饭|吃啥|吃什么|的饭)`,
  language: `(不会|不懂|只会)~(说|讲|中文|汉语); (doesnt|dont|not|only) ~ (speak|understand)`,
  wildlife: `(dont|not|no|guarantee\\w*) ~ (see|spot) (any|a|the|one|them)`,

  // Meals
  meals: `(饭|吃的)~(自己|管|包|AA|aa); 饿; (fed|hungry|starve|starving); 一顿`,
  vegetarian: `不[吃碰沾]~[肉荤]; (doesnt|dont|not|no) eat ~ (meat|animal)`,
  allergy: `[吃碰]~(起疹|会肿|起包|休克); anaphyla\\w+; (cant|cannot) (have|eat) ~ (egg|milk|bread|soy|sesame)`,
  alcohol: `喝~(酒|两口|几杯|一杯|多了); 小酌; (pint|prosecco|champagne|fizz|bubbly|hungover|hangover|tipsy|cider|gin)`,
  smoking: `(来|抽|点)[一两]?[根支]; 烟瘾; (cig|ciggie|fag|light up|roll-up|rollie)`,

  // Staying
  checkIn: `(上午|早上|中午|一早|\\d点)~到~(进|房|住); (how early|what time|when|earliest) ~ ((we|i) get in|have the room|get the room|room ready|into the room|access the); rooms? (is |are )?(ready|available from)
    earliest ~ (turn up|arrive|come|get there); (ready|yours|available) (at|from) \\d+; arrive (between|from|after) \\d+; \\d+[点时:]\\d*[后起]~入住`,
  checkOut: `(下午|中午|[两一二三四\\d]点)~再(走|退); (几点|最晚)~(腾|搬|交钥匙|离开); (房间?|住|睡|待)~到(下午|中午|几点); 最后一天~(几点|晚点)~(走|离); 睡个?懒觉
    (have|need|got|must) (to )?be (out|gone); (what time|when) ~ (out of the|(have|need) to leave); (keep|have|stay in|hang on to)(ing)? (the|our|my) room ~ (until|till|longer|later|afternoon); lie[ -]in; kick us out
    leave by \\d+
    (rooms? back|packed up|out|depart|gone) by \\d+`,
  curfew: `(晚上|夜里)?(十[一二]?|1[012]|2[123])点~才~[到回]; (很晚|太晚|半夜)~[到回进]; (wont|not|dont) ~ (there|arrive|arriving|you|in) (until|till|til|before); (arriv|get|com)\\w* ~ (after|around|about|at) (9|10|11)(.\\d\\d)? ?pm; arriving later; key ?safe; locked out
    (in|land|arrive|arriving|there) ~ (at|about|around|after) (12|1|2|3)(.\\d\\d)? ?am
    back (very |quite |really )?late; (till|until) half (nine|ten|eleven); [八九十]一?点半?多?才能?到
    (回来|回去|到店|到那|到你们那)[^。]{0,6}(十[一二]|1[12]|凌晨.)点`,
  count: `\\d+ ?[个位名人件顿次间处]; (two|three|four|five|six|eight|ten|twelve|\\d+) (people|guests|per|estates|stops|meals|bags)`,
  parking: `车~[停放]; 开~车~[来去过]; (leave|put) (the|my|our) (car|van|motorbike|campervan); (we are|were|im|be) driving; (space|room|spot) for ~ (car|van); (motorhome|campervan|caravan)`,
  evCharging: `(特斯拉|比亚迪|蔚来|车)~充个?电; (charge|plug in|top up) (the|my|our|a|an) (electric )?(car(?!d)|tesla|ev)`,
  wifi: `(视频会|远程办公|要办公|网课); (work|working) (remotely|from the room); (zoom|video|teams) call; stream`,
  hourly: `(休息|睡|待|开)~几个?小时`,
  laundry: `wash (some|our|my|a few|your) ~ (clothes|things|kit)
    衣服~洗`,
  noise: `(玩|闹|聊|嗨)到~(半夜|很晚|点); ktv; 音响; (bachelor|bachelorette); (play|playing) ~ (guitar|speaker); light sleeper`,
  visitor: `@~(来|过来|上来)~(坐|看我|找我|玩|聊|吃饭); 不过夜; (@|he|she|they) ~ (pop|drop|come|coming|call) (in(?! place)|by|round|over); @ ~ (visit us|join us for)`,
  kitchen: `自己~(做|炒|烧|煮|烤)~(饭|菜|吃|肉|串); 热~(奶|饭|辅食); 借~[锅灶]; (make|heat|warm|prepare) ~ (own (meal|food|dinner)|bottle|baby food); microwave`,
  aircon: `(房间?|屋里?|晚上睡)~[冷热冻]; rooms? ~ (cold|hot|chilly|stuffy)
    (cold|hot|chilly|stuffy|warm) ~ (in the rooms?|at night|inside)`,

  // Figures
  included: `(price|rate|fee|cost|fare)s? (also )?cover; 团费之?[内里]`,
  price: `[¥$€£] ?\\d; \\d ?%
    [交付给要收加补扣退]多少; \\d ?[元块]; (usd|eur|gbp|nzd|aud|r|rs|thb|chf) ?\\d+`,
  clock: `\\d:\\d\\d; \\d ?点; \\d+ ?[ap]m`,
  time: `\\d ?个?(天|日|小时|分钟); \\d+ (day|hour|week|minute)`,
  phone: `\\d{3,4}[ -]\\d{3,4}[ -]?\\d{3,4}; 1\\d{10}`,
  hours: `(客服|电话|前台|热线)[^。]*\\d ?[点:][^。]{0,4}[到至\\x7e-] ?\\d; (周[末六日天]|星期[六日天]|节假日|现在).{0,2}有人`,
};

const SOMEONE = {
  zh: "(?:[爸妈哥姐弟妹姨舅叔姑嫂]|朋友|同事|同学|闺蜜|室友|老公|老婆|媳妇|对象|亲戚|家人|儿子|女儿|别人|其他人)",
  en: "(?:friend|mate|colleague|sister|brother|cousin|mum|mom|mother|dad|father|parent|grandparent|grandma|grandad|family|kid|son|daughter|wife|husband|partner|boyfriend|girlfriend|niece|nephew|aunt|uncle|neighbour|flatmate|in-law|relative|someone|somebody)s?",
};

function patternOf(phrasing: string): string {
  if (/\p{Script=Han}/u.test(phrasing)) return phrasing.replaceAll("~", "[^,。;?!]{0,5}?").replaceAll("@", SOMEONE.zh);
  const words = phrasing.replaceAll("~ ", "(?:[^ ,.;?!]+ ){0,4}?").replaceAll("@", SOMEONE.en);
  return /^[\w(@]/.test(phrasing) ? `\\b${words}(?:s|e?d|ing)?\\b` : words;
}

const PATTERNS = Object.entries(PHRASINGS).map(([subject, list]) => {
  const patterns = list.split(/[;\n]/).map((phrasing) => patternOf(phrasing.trim()));
  return { subject: subject as Subject, pattern: new RegExp(patterns.join("|")) };
});

/** The subjects that a normalised text gets at, each with the words that do so. */
export function phrasingsIn(plain: string): { subject: Subject; words: string }[] {
  const text = plain.replaceAll("'", "");
  return PATTERNS.flatMap(({ subject, pattern }) => {
    const words = pattern.exec(text)?.[0];
    return words ? { subject, words } : [];
  });
}
