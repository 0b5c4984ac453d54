// Model-labelled: each line has two endings for its request, which ask for different things unless `same`.
import type { Pair } from "./pairs";

function rows(request: string, endings: string, same = false): Pair[] {
  const pairs = endings.split(/\n\s*/).map((line) => line.split(" | "));
  return pairs.map(([a, b]) => ({ a: request + a, b: request + b, same }));
}

/** Written before the cache had met them. */
const WISHES: Pair[] = [
  ...rows(
    "明天北京到上海的高铁，",
    `要靠窗 | 要靠过道
    想坐静音车厢 | 想坐餐车旁边
    要有充电插座 | 要有无线网络
    座位朝着行驶方向 | 座位背着行驶方向
    我要带一只猫 | 我要带一只狗
    要复兴号 | 要和谐号
    离厕所近一点 | 离厕所远一点
    想选A座 | 想选F座
    能带自行车的 | 能带滑雪板的
    座位挨在一起 | 座位分开坐`,
  ),
  ...rows(
    "后天广州飞成都的机票，",
    `要素食餐 | 要清真餐
    要空客的飞机 | 要波音的飞机
    可以免费改签的 | 可以免费退票的
    要宽体机 | 要窄体机
    含托运行李 | 含手提行李
    想坐机翼旁边 | 想坐机尾旁边
    能累积里程的 | 能兑换里程的
    需要轮椅服务 | 需要担架服务
    靠廊桥登机 | 坐摆渡车登机
    孕妇能坐的 | 婴儿能坐的`,
  ),
  ...rows(
    "明天杭州到南京的火车，",
    `我爸腿脚不方便 | 我爸眼睛不方便
    要报销凭证 | 要纸质车票
    学生票 | 军人票
    沿途能看到湖 | 沿途能看到山
    始发车 | 过路车
    车上卖咖啡的 | 车上卖盒饭的
    人少的车厢 | 人多的车厢
    用护照进站 | 用身份证进站
    用微信付款 | 用支付宝付款
    要下铺 | 要中铺`,
  ),
  ...rows(
    "周六三亚的天气，",
    `适合冲浪吗 | 适合潜水吗
    适合看日出吗 | 适合看日落吗
    花粉严重吗 | 雾霾严重吗
    涨潮厉害吗 | 退潮厉害吗
    适合晒被子吗 | 适合洗车吗
    老人受得了吗 | 宝宝受得了吗
    能放风筝吗 | 能飞无人机吗
    适合跑步吗 | 适合骑车吗
    穿裙子合适吗 | 穿西装合适吗
    能看到星星吗 | 能看到月亮吗`,
  ),
  ...rows(
    "周五在昆明租车三天，",
    `要白色的 | 要黑色的
    要烧汽油的 | 要烧柴油的
    带天窗 | 带行李架
    要丰田 | 要本田
    满油取车 | 满油还车
    要四驱 | 要两驱
    真皮座椅 | 织物座椅
    配防滑链 | 配备胎
    要本地牌照 | 要外地牌照
    押金用信用卡 | 押金用借记卡`,
  ),
  ...rows(
    "Trains from Beijing to Shanghai tomorrow, ",
    `window seat | aisle seat
    facing forwards | facing backwards
    in the quiet coach | in the family coach
    with a power socket | with a table
    I am bringing a cat | I am bringing a dog
    next to the toilet | away from the toilet
    seats together | seats apart
    with a student discount | with a senior discount
    on the sunny side | on the shady side
    paying by Visa | paying by Mastercard`,
  ),
  ...rows(
    "Flights from Guangzhou to Chengdu on Friday, ",
    `with a vegetarian meal | with a vegan meal
    with a kosher meal | with a halal meal
    on an Airbus | on a Boeing
    refundable fare | nonrefundable fare
    with a checked bag | with a carry-on bag
    wide-body aircraft | narrow-body aircraft
    earning miles | spending miles
    my son is travelling alone | my daughter is travelling alone
    I am allergic to peanuts | I am allergic to shellfish
    accompanied minor | unaccompanied minor`,
  ),
  ...rows(
    "Weather in Sanya on Saturday, ",
    `is it good for surfing? | is it good for diving?
    will I see the sunrise? | will I see the sunset?
    is the pollen bad? | is the smog bad?
    in Celsius | in Fahrenheit
    is it safe to swim? | is it unsafe to swim?
    is it fine for skiing? | is it fine for snowboarding?
    will the sea be calm? | will the sea be rough?
    is it all right for a wedding? | is it all right for a funeral?
    is it good for running? | is it good for walking?
    when is the tide coming in? | when is the tide going out?`,
  ),
  ...rows(
    "Rent a car in Kunming on Friday for three days, ",
    `a white one | a black one
    petrol engine | diesel engine
    with a sunroof | with a roof rack
    a Toyota | a Honda
    limited mileage | unlimited mileage
    with winter tyres | with summer tyres
    deposit by credit card | deposit by debit card
    tank full on collection | tank empty on collection
    fuel included | fuel excluded
    leather seats rather than cloth | cloth seats rather than leather`,
  ),
  ...rows(
    "Concerts in Shanghai next month, ",
    `with a seated floor | with a standing floor
    sung in Mandarin | sung in Cantonese
    with a male singer | with a female singer
    acoustic sets | electric sets
    with paper tickets | with mobile tickets
    suitable for toddlers | suitable for teenagers
    with sign language | with subtitles
    where alcohol is allowed | where alcohol is banned
    with violin | with cello
    with parking for cars | with parking for bikes`,
  ),
];

/** Written after the first set had shown its faults, and before they were mended. */
const HELD_OUT: Pair[] = [
  ...rows(
    "周六西安的酒店，",
    `枕头软一点 | 枕头硬一点
    窗户朝着马路 | 窗户朝着院子
    洗衣房在哪里 | 洗衣房多少钱
    能寄存行李 | 能邮寄行李
    要淋浴 | 要盆浴
    有人帮忙搬进去 | 有人帮忙搬出来
    房间要亮 | 房间要暗
    用支付宝付款 | 用微信付款
    地毯的房间 | 木地板的房间
    隔音比景色重要 | 景色比隔音重要`,
  ),
  ...rows(
    "后天武汉到长沙的高铁，",
    `盒饭几点卖 | 盒饭在哪卖
    有人接站 | 有人送站
    我晕车 | 我晕船
    充电宝能借吗 | 充电宝能带吗
    座位靠车头 | 座位靠车尾
    带着吉他 | 带着古筝
    空调开着的 | 空调关着的
    刷脸进站 | 刷脸出站
    要安静，再订个干净的酒店 | 要干净，再订个安静的酒店
    要宽敞，再订个酒店 | 再订个酒店，要宽敞`,
  ),
  ...rows(
    "Flights from London to Rome on Friday, ",
    `where is the lounge? | how much is the lounge?
    I am bringing a cello | I am bringing a violin
    help getting on the aircraft | help getting off the aircraft
    a kosher meal | a halal meal
    my son travels alone | my daughter travels alone
    on the sunny side | on the shady side
    I want to earn miles | I want to spend miles
    an upgrade with points | an upgrade with cash
    comfort matters more than speed | speed matters more than comfort
    something quiet, and a hotel | and a hotel, something quiet`,
  ),
  ...rows(
    "Hotels in Chengdu on Saturday, ",
    `with a firm mattress | with a soft mattress
    when does the sauna open? | when does the sauna close?
    a shuttle to the stadium | a shuttle from the stadium
    with the heating on | with the heating off
    a balcony is essential | a balcony is optional
    I need a kettle | I need a kettle and an iron
    my wife is deaf | my wife is blind
    who cleans the sheets? | who changes the sheets?
    where can I buy a bicycle? | where can I leave a bicycle?
    facing the sunrise | facing the sunset`,
  ),
];

/** One wish in two wordings, which only the semantic cache can answer with no model. */
const REWORDED: Pair[] = [
  ...rows(
    "明天北京到上海的高铁，",
    `车厢整洁吗 | 车厢干净吗
    要靠窗 | 我想要靠窗的
    我要带一只猫 | 带一只猫
    要有充电插座 | 需要有充电插座
    想坐安静的车厢 | 想坐清静的车厢
    能带自行车吗 | 可以带自行车吗
    座位要宽敞 | 座位要宽大
    盒饭多少钱 | 盒饭什么价格
    要复兴号 | 麻烦找复兴号
    我腿脚不方便 | 我行动不便`,
    true,
  ),
  ...rows(
    "Flights from London to Rome on Friday, ",
    `I want a window seat | window seat please
    with a vegetarian meal | I need a vegetarian meal
    I am bringing a bike | I am bringing a bicycle
    where is the lounge? | where's the lounge?
    something comfortable | something comfy
    I need extra legroom | I'd like extra legroom
    on a quiet aircraft | on a quiet airplane
    with my dog | I am taking my dog
    how much is wifi? | what does wifi cost?
    I am scared of turbulence | I am afraid of turbulence`,
    true,
  ),
];

export const SETS = { wishes: WISHES, "held-out wishes": HELD_OUT, "same wish": REWORDED };
