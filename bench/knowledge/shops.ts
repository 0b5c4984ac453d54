/**
 * Made-up shops' terms, with model-labelled questions. Each line is a question and words of the clause that answers it;
 * a question with none should find nothing. All have been seen in tuning, so measure on new ones.
 */
export const SHOPS: { fileName: string; text: string; questions: string }[] = [
  {
    fileName: "报名须知.txt",
    text: `青禾国际旅行社国内游报名须知
一、报名与付款
1. 报名时请提供全部出行人的姓名及有效身份证件号码，因信息错误产生的损失由旅游者承担。
2. 报名当日缴纳团款的30%作为预付款，余款应于出发前5日结清。
3. 本社接受银行转账、支付宝及微信支付，不收取现金。
二、特殊人群
1. 70周岁以上旅游者须提供三个月内的体检报告并由直系亲属陪同，80周岁以上恕不接待。
2. 妊娠24周以上者不予接待。
3. 未满18周岁者须由监护人陪同出行。
4. 患有严重心脑血管疾病者不宜参加高海拔线路。
三、住宿与用餐
1. 全程安排双人标准间。出现单男单女时，本社尽量安排拼住，无法拼住的须补足房差。
2. 正餐十人一桌，八菜一汤，自行放弃用餐的不退餐费。
3. 有清真或素食需求的，请于报名时告知。
四、解除与变更
1. 旅游者于行程开始前7日以上解除合同的，全额退还团款；不足7日的，按团款的40%扣除必要费用。
2. 行程开始前3日，旅游者可将合同权利义务转让给第三人，增加的费用由旅游者承担。
3. 报名人数不足16人的，本社于出发前5日通知，旅游者可选择延期或全额退款。
4. 因不可抗力导致行程无法继续的，本社扣除已实际发生的费用后退还余款。
5. 应退款项于15个工作日内按原支付渠道退回。
五、行程中
1. 请按出团通知的时间集合，逾时15分钟未到视为自动放弃，费用不退。
2. 行程中擅自离团的，未发生的费用不予退还，离团期间的安全责任自负。
3. 旅游车内禁止吸烟，谢绝携带任何动物。
4. 贵重物品请随身保管，遗失本社不承担赔偿责任。
5. 本社承诺全程不进购物店。
六、其他
1. 团费已含旅行社责任险，建议另行购买人身意外险。
2. 行程结束后30日内可申请增值税电子普通发票，项目为旅游服务费。
3. 对服务质量有异议的，请在返程后90日内拨打质监电话 0571-00000000。`,
    questions: `
报名要先交多少钱|30%
剩下的钱最晚什么时候给|出发前5日
能给现金吗|不收取现金
我爸今年76了，身体挺好的，能报吗|70周岁
老人家跟团有没有年龄限制|70周岁
我老婆怀孕五个月了还能去不|妊娠
孩子16岁，想自己跟团去玩可以吗|监护人
我有心脏病，能不能参加|心脑血管
就我一个人去，住宿怎么算|拼住
不想跟陌生人住一间咋办|拼住
我是回民，吃饭方便吗|清真
团餐几个菜啊|八菜一汤
临时有事去不了，钱能退吗|解除合同
我去不了了，能让我姐替我去吗|第三人
要是人没凑够怎么办|不足16人
碰上台风走不了，钱怎么算|不可抗力
退的钱几天能到|15个工作日
早上起晚了没赶上车会等我吗|逾时
玩到一半想先走，后面的钱退不退|擅自离团
我家泰迪很乖的，能带着一起吗|动物
车上能抽烟不|禁止吸烟
手机丢了你们赔吗|遗失
会不会被拉去买东西|购物店
你们给买保险吗|责任险
公司要报销，能开票吗|发票
导游态度太差了找谁投诉|质监
Can I bring my cat?|动物
My mother is 82, can she join?|80周岁
Do you have vegetarian food?|素食
Can I get a receipt for my company?|发票
How long does a refund take?|15个工作日
Is travel insurance included?|责任险
可以带无人机吗|
酒店有游泳池吗|
导游会说英语吗|
学生有优惠吗|
可以分期付款吗|
要给司机小费吗|
行李可以带多重|
有机场接送吗|
大巴上有wifi吗|
轮椅能上车吗|
房间里有吹风机吗|
老客户有积分吗|
Do I need a visa?|
Can I choose my seat on the coach?|`,
  },
  {
    fileName: "常见问题.md",
    text: `# 山隐民宿常见问题

Q：几点可以办理入住和退房？
A：14:00 以后入住，次日 12:00 前退房。延迟到 18:00 前加收半天房费。

Q：房费含早吗？
A：每间房含两份早餐，供应时间为 7:30 至 9:30，多出的每位 30 元。

Q：是否接待携宠客人？
A：一楼庭院房可接待 10 公斤以下的小型犬，每晚加收清洁费 80 元。

Q：自驾方便吗？
A：门口有 6 个免费车位，先到先得。暂无充电桩。

Q：从高铁站怎么过来？
A：连住两晚以上免费接站一次，请提前一天告知车次。

Q：带孩子怎么收费？
A：1.2 米以下儿童与大人同床免费。加床每晚 120 元，婴儿床免费提供。

Q：需要押金吗？
A：入住时收取押金 300 元，查房无误后退还。物品损坏照价赔偿。

Q：订了以后还能改吗？
A：入住前 3 天可免费更改日期一次，节假日订单不可更改。

Q：可以自己做饭吗？
A：公共厨房免费使用。院内禁止烧烤和燃放烟花。

Q：有什么要遵守的？
A：客房内全面禁烟。22:00 后请勿喧哗。访客须在前台登记，不得留宿。

Q：外宾可以住吗？
A：可以，请出示护照原件。

Q：离店后行李怎么办？
A：前台可免费寄存至当天 20:00。

Q：洗漱用品要自己带吗？
A：我们提供毛巾和吹风机，不提供一次性牙刷。二楼有自助洗衣机。`,
    questions: `
最早几点能进房间|14:00
想下午三点再走，晚点退房要加钱吗|半天房费
早饭几点开始|7:30
我们三个人，早餐够吗|两份早餐
能带狗狗吗|小型犬
开车过去有地方停吗|车位
我开的电车，能充电吗|充电桩
你们能来车站接我们吗|接站
五岁小孩要另外收钱吗|同床免费
能加一张床吗|加床
有宝宝睡的小床吗|婴儿床
押金多少|300
不小心把杯子打碎了要赔吗|照价赔偿
想往后推一天行不行|更改日期
院子里能烧烤不|禁止烧烤
房间能抽烟吗|禁烟
朋友晚上过来找我，可以住下吗|不得留宿
我男朋友是外国人，能住吗|护照
退房以后箱子能放你们那吗|寄存
要不要自己带牙刷|牙刷
有地方洗衣服吗|洗衣机
What time is check-in?|14:00
Is there parking?|车位
Are dogs allowed?|小型犬
Can we leave our bags after check-out?|寄存
Do you have a cot for our baby?|婴儿床
能开发票吗|
有电梯吗|
房间有空调吗|
wifi密码多少|
可以刷信用卡吗|
晚餐有什么吃的|
住三晚有折扣吗|
附近有药店吗|
能帮忙买景区门票吗|
可以租自行车吗|
Is there a gym?|
Is it wheelchair accessible?|`,
  },
  {
    fileName: "conditions.md",
    text: `# Fellside Walking Holidays: Booking Conditions

## 1. Paying for your holiday

A non-refundable deposit of £150 per person secures your place. The remainder falls due eight weeks before departure.

We take debit cards and bank transfers. We are unable to accept American Express.

## 2. If you change or cancel

Written notice received more than 56 days before departure forfeits the deposit only. After that, the cancellation charge is 60% of the price.

You may move to another departure once, for an administration fee of £35. A booking may be transferred to another person up to 14 days before departure.

## 3. If we change or cancel

Each holiday needs a minimum of five participants. Should it not reach that number, we will tell you four weeks ahead and repay you in full.

Walks go ahead in rain. The leader may alter the route where conditions are unsafe.

We pay no compensation for events beyond our control.

## 4. Who can take part

- Participants must be at least 14, and those under 18 must be accompanied by an adult.
- There is no upper age limit, but you should be able to walk for six hours on rough ground.
- Tell us of any pre-existing medical condition when you book.
- With the exception of assistance dogs, animals are not permitted.
- Groups never exceed 12 walkers.

## 5. Accommodation and meals

Prices are based on two people sharing. Sole occupancy is available at a supplement of £180.

Breakfast and a packed lunch are provided daily; evening meals are not. We cater for vegan and gluten-free diets given two weeks' notice.

## 6. Baggage and equipment

We carry one bag of up to 15 kg between inns. Boots and waterproofs are essential, and poles can be hired for £10.

## 7. Getting there

A complimentary shuttle meets the 15:10 train at Penrith. Cars may be left at the first inn at the owner's risk.

## 8. General

Adequate travel insurance is a condition of booking. Gratuities are at your discretion.

Photographs taken by our leaders may appear in our brochures unless you opt out.

Any grievance should be raised with the leader at once, and in writing within 28 days.`,
    questions: `
how much do I have to pay up front?|£150
when do I need to pay the rest|eight weeks
can I pay with amex|American Express
Something's come up and we can't go. What do we lose?|56 days
can I switch to a different date|£35
My wife broke her ankle. Can her sister go in her place?|another person
what if not enough people sign up|minimum of five
do you still walk if it's raining|in rain
what happens if there's a rail strike or a flood|beyond our control
my son is 12, can he come?|at least 14
I'm 79, is that too old?|upper age
I have asthma, is that a problem?|medical condition
can I bring my labrador|animals
how big are the groups|12 walkers
I'm travelling on my own, do I pay more for my own room?|£180
is dinner included|evening meals
I'm coeliac, can you cope with that?|gluten-free
how heavy can my suitcase be|15 kg
what shoes do I need|Boots
can I rent walking poles|poles
will someone pick me up from the station|shuttle
where can I park|Cars may be left
do I have to be insured|insurance
should we tip the guide|Gratuities
I don't want my picture used|Photographs
how do I complain|grievance
定金多少|£150
可以带狗吗|animals
行李限重多少|15 kg
需要给小费吗|Gratuities
吃素的话有饭吃吗|vegan
is there wifi at the inns|
do you give a student discount|
can I pay in instalments|
do you sell gift vouchers|
does the leader speak German|
can I fly my drone|
is there a laundry at the hotel|
do I need a visa for the UK|
can I smoke in my room|
what time is check-out|
are there toilets along the way|
可以开发票吗|
孕妇能参加吗|
can I get my boots repaired on the way|`,
  },
  {
    fileName: "出海须知.md",
    text: `# 蓝湾出海一日游 游客须知

**费用说明**

成人 398 元，含往返船票、午餐、浮潜装备和教练。深潜、摩托艇为自费项目。

身高 1.2 米以下儿童半价，3 周岁以下婴幼儿不得登船。持学生证立减 30 元。

**接送**

三亚湾、大东海区域酒店免费接送，海棠湾每人加收 40 元。自行前往的请于 8:20 在游艇码头 2 号门集合。

**天气**

遇大风、大雾海事部门通知停航的，可改期或全额退款。小雨照常出海。

**安全**

不会游泳也可以浮潜，须全程穿着救生衣。孕妇及高血压、哮喘患者禁止下水。饮酒后不得参加任何水上项目。

潜水后 18 小时内请勿乘坐飞机。容易晕船的游客请于开船前半小时服药。

**随身物品**

请自备泳衣、毛巾和防晒用品。码头设有储物柜和淋浴间。

**照片**

教练免费拍摄水下照片 5 张，视频每段 100 元。

**包船**

15 人以上可包船，请提前 3 天联系。`,
    questions: `
中午管饭吗|午餐
有没有要另外花钱的项目|自费
小朋友多少钱|半价
宝宝才一岁半能上船吗|不得登船
大学生便宜点不|学生证
我们住海棠湾，来接吗|40 元
自己过去的话在哪碰头|2 号门
明天要是下雨还去吗|小雨
刮台风去不了退钱吗|停航
我是旱鸭子，能浮潜吗|不会游泳
血压有点高可以下水吗|高血压
晚上的飞机，白天潜水有影响吗|18 小时
我晕船怎么办|服药
毛巾要自己带吗|自备
玩完有地方洗澡吗|淋浴
给拍照吗|水下照片
公司二十个人团建能单独包一条船吗|包船
I can't swim, can I still snorkel?|不会游泳
Do you pick up from hotels?|免费接送
Is lunch included?|午餐
船上有厕所吗|
可以带宠物上船吗|
码头能停车吗|
含保险吗|
能钓鱼吗|
要带身份证吗|
70岁老人能去吗|
午餐有清真的吗|
能看到海豚吗|
Does the instructor speak English?|`,
  },
  {
    fileName: "参团协议.md",
    text: `# 漠北行户外 草原沙漠线路 参团协议

## 费用

团费包含行程内越野车、蒙古包及酒店住宿、所列景点首道门票。骑骆驼、滑沙、烤全羊为自选项目，价格以现场公示为准。

同行满6人的，每人减100元；现役军人、残疾人凭证件退还门票差价。

## 预订

下单后24小时内未付款的，订单自动失效。出发前一天20点前，领队会以短信告知车牌号和上车时间。

## 车辆

每车乘坐4名客人，座位每日轮换，不接受指定。受后备箱空间所限，每人限带一件24寸以内的箱子。

## 住宿条件

草原段住蒙古包，无独立卫浴，夜间23点后停止供电。部分路段没有手机信号。

## 健康

本线路日均车程5小时，路面颠簸，腰椎疾病患者及6岁以下儿童不建议参加。草原昼夜温差可达20度，请备好厚外套。

## 行为规范

严禁野外用火。未经牧民同意不得进入私人牧场。边境地区禁止使用无人飞行器。

## 变更

如遇沙尘暴、道路管制，领队有权调整游览顺序或替换同等景点。游客因个人原因未参加的项目，费用不予退还。

## 信息使用

您提供的证件信息仅用于投保和购票，行程结束后30天内删除。

## 争议

协商不成的，提交呼和浩特仲裁委员会仲裁。`,
    questions: `
骑骆驼要另外掏钱吗|自选
门票都包了吧？|首道门票
我们一共八个人，能不能给点优惠|减100
有残疾证能便宜吗|残疾人
下了单多久之内要付钱|24小时
什么时候能知道几点上车|短信
一辆车坐几个人|4名
我晕车，能一直坐副驾吗|轮换
28寸的行李箱能带不|24寸
蒙古包里能洗澡吗|卫浴
晚上能给手机充电吗|供电
那边有网吗，我得随时回消息|信号
每天要坐多久的车|5小时
我腰不太好能去吗|腰椎
四岁的孩子能带吗|6岁
那边冷不冷，穿什么合适|厚外套
晚上能点篝火吗|用火
想带大疆去拍点视频可以吗|飞行器
刮沙尘暴了怎么办|沙尘暴
有个景点我不想去，能退门票钱吗|个人原因
我的身份证号你们会不会拿去干别的|仅用于
Is there a private bathroom in the yurt?|卫浴
How many people per car?|4名
能开专票吗|
可以带猫吗|
有素食吗|
能刷卡吗|
司机会说英语吗|
有接机服务吗|
一个人报名要补房差吗|
孕妇可以去吗|
能看到星星吗|
车上能放儿童座椅吗|
外国人能报名吗|`,
  },
  {
    fileName: "faq.txt",
    text: `Harbour Kayak Tours - Frequently Asked Questions

Do I need to have paddled before?
Not at all. Every trip opens with a 20-minute lesson on the beach.

Is there a weight restriction?
Our boats carry up to 120 kg per paddler.

How young can paddlers be?
From age 6, in a double kayak with a parent.

When should I arrive?
Please be at the boathouse on Quay Street 30 minutes ahead. We cannot hold the group for anyone, and latecomers are treated as no-shows.

What is provided?
Buoyancy aid, spray jacket and a dry bag. Bring a change of clothes and sunscreen.

Can I leave things with you?
Lockers are free. We take no responsibility for phones or cameras dropped in the water.

What about the conditions?
We call off trips when the wind exceeds 15 knots. You can then choose a new date or a full refund.

Do you feed us?
Half-day trips include tea and a flapjack. Our snacks may contain nuts.

Will we see wildlife?
Seals are seen on most trips, though sightings are never guaranteed.

Can I buy a trip as a present?
Gift cards are sold online and last for 12 months.

Are there facilities?
The boathouse has changing rooms and hot showers. The nearest car park is on Mill Lane, at £4 a day.

Who may not take part?
Anyone under the influence of drink or drugs will be turned away. We advise against paddling after the sixth month of pregnancy.

Do you take parties?
Stag, hen and school groups of eight or more get 10% off.`,
    questions: `
I've never been in a kayak, is that ok?|20-minute
is it suitable for total beginners|20-minute
I'm a big guy, about 110 kilos. Will I fit?|120 kg
can my 4 year old come along|age 6
where do we meet|Quay Street
we're stuck in traffic, will you wait?|latecomers
do you supply life jackets|Buoyancy
what should I bring|change of clothes
is there somewhere to put my backpack|Lockers
what if my phone falls in|dropped
what happens if the weather's bad|15 knots
my daughter has a peanut allergy, are the snacks safe|nuts
do we get anything to eat|flapjack
any chance of seeing seals?|Seals
I'd like to get this for my dad's birthday, do you do vouchers?|Gift cards
can I shower afterwards|showers
where do I leave the car|Mill Lane
we'll have had a couple of beers at lunch, problem?|influence
I'm 5 months pregnant, can I go|pregnancy
there are 10 of us, any discount?|10% off
有更衣室吗|changing rooms
几岁可以参加|age 6
can I bring my dog in the kayak|
do you take photos of us|
can I pay cash on the day|
do you pick up from hotels|
is there a student rate|
do I need insurance|
can I rent a kayak without a guide|
is the boathouse wheelchair accessible|
do you run night trips|
can I fish from the kayak|`,
  },
  {
    fileName: "出境条款.md",
    text: `# 远帆假期 出境游预订条款

## 第一条 证件与签证
旅游者应持有效期六个月以上的因私护照。签证材料须于出发前20个工作日交齐。因旅游者自身原因被使领馆拒签的，签证费不退，其余费用扣除实际损失后退还。

## 第二条 价格
报价不含境外司导服务费，每人每天80元，随团费一并收取。因航空公司上调燃油附加费产生的差额由旅游者补足。

## 第三条 航班
团队机票一经开出不得签转、更改。座位由航空公司随机分配，本社无法保证同行人相邻。每人可免费托运一件23公斤以内的行李。

## 第四条 住宿
欧洲部分酒店不配备空调及一次性洗漱用品。夫妻可安排同住，但不保证大床。12岁以下不占床儿童减团费800元。

## 第五条 餐食
行程所列正餐以中式团餐为主。对食物过敏者应在报名表中注明。

## 第六条 境外纪律
旅游者不得擅自脱团或滞留不归。如需探亲访友，须提前书面申请并缴纳每天500元离团费。

## 第七条 健康
75周岁以上者须签署健康承诺书。请自备常用药品，领队不得向旅游者提供药物。

## 第八条 财物
每人携带出境的人民币现钞不得超过2万元。护照遗失的，领队协助补办，费用自理。

## 第九条 通讯
本社为每两人提供一台随身WiFi，损坏或丢失赔偿500元。

## 第十条 退税
购物退税由旅游者自行办理，本社不对退税结果负责。`,
    questions: `
护照还有四个月就到期了能去吗|六个月
办签证的东西最晚啥时候给你们|20个工作日
万一签证没过，钱还能退吗|拒签
到了那边还要给导游小费吗|80元
报完名以后还会涨价吗|燃油
飞机上我们一家能坐一块儿吗|相邻
箱子最多能带多少斤|23公斤
酒店有牙刷拖鞋吗|洗漱
我和我老公想要一张大床可以吗|大床
小孩跟我们睡能少多少钱|800元
每天吃中餐还是西餐|中式
我对虾过敏要提前说吗|过敏
我想中间抽一天去看看在巴黎的女儿|探亲
奶奶今年77了能不能报|75周岁
要是感冒了领队那有药吗|药品
身上最多能带多少现金|2万
护照弄丢了咋办|补办
在国外怎么上网|WiFi
买的包能退税吗|退税
What if my visa is refused?|拒签
How much luggage can I check in?|23公斤
能开发票吗|
可以带宠物吗|
孕妇能参加吗|
送不送保险|
可以升级商务舱吗|
需要打疫苗吗|
多少人成团|
酒店有健身房吗|
转换插头你们提供吗|
可以用花呗吗|`,
  },
  {
    fileName: "stay.md",
    text: `# Terms of Stay - Pinecrest Cabins

### Reservations
Guests must be 21 or older to reserve. A two-night minimum applies on weekends, and three nights over public holidays.

### Arrival and departure
Cabins are ready from 4 pm and must be vacated by 10 am. Guests arriving after 8 pm will find their key in the lockbox by the gate.

### Occupancy
Rates cover two guests. Each additional person is $25 a night; under-threes stay free.

### Animals
Up to two dogs may stay in cabins 1 to 4 for $30 per stay. They may not be left unattended.

### Fires
Fires are permitted only in the pits provided, and never during a county burn ban. Firewood is sold at the office.

### Hot tubs
Tubs close at 10 pm. Children under 12 must be supervised, and glass is prohibited.

### Housekeeping
Bed linen and towels are supplied. Cabins are not serviced during stays of under a week. Please wash your dishes before leaving.

### Winter access
Between November and March, tyre chains or four-wheel drive are required on the access road.

### Conduct
Events and gatherings are not allowed. Smoking indoors incurs a $250 cleaning charge.

### Connectivity
There is no cellular coverage. Satellite internet is available in the lodge only.

### Forgotten items
Items left behind are kept for 30 days and mailed at your expense.`,
    questions: `
I'm 19, can I book a cabin?|21 or older
can we stay just one night on a Saturday|two-night
what time can we get in|4 pm
when do we have to be out by|10 am
our flight lands late so we won't get there until 11pm, is that ok|lockbox
how much for a third adult|$25
do I pay for my 2 year old|under-threes
are you pet friendly|two dogs
can we have a campfire|pits
can the kids use the jacuzzi|supervised
do we need to bring sheets|linen
does someone clean the cabin every day|serviced
do I need snow chains in January|chains
can I throw my birthday party there|gatherings
can I smoke|$250
is there wifi|Satellite
will my phone work up there|cellular
I think I left my charger in the cabin|30 days
可以带狗吗|two dogs
几点退房|10 am
is breakfast included|
do you have a pool|
is there an EV charger|
can I pay with PayPal|
do the cabins have air conditioning|
do you give military discounts|
is there a washing machine|
can we rent bikes|
are any cabins wheelchair accessible|
is there a TV|`,
  },
  {
    fileName: "拼团须知.txt",
    text: `岭南风旅行社 散客拼团须知

【报名】
提交订单并支付全款后视为报名成功。发团前一日18:00前导游会电话联系，请保持手机畅通。

【儿童】
身高未超过1.4米的儿童按小童价计费，仅含车位及导服；超高部分的门票和早餐请家长现付。

【长者】
65岁以上长者凭身份证享受景区优惠的，由导游现场退还门票差额。无家属陪同的70岁以上长者恕不受理。

【住房】
酒店按两人一间安排，本社不提供拼房服务，单数报名须补房差。部分温泉酒店需另付押金，离店时退回。

【乘车】
车位按报名先后编排。车上禁止食用榴莲等气味较大的食物。为保障安全，怀抱婴儿也须占座。

【行程】
景点游览先后以导游当天安排为准。如遇景区限流，将改游同价位景点。

【取消】
出发前48小时以外取消不收费用，48小时以内收取车位损失每人150元。

【温泉】
请自带泳衣。皮肤病患者及酒后不宜浸泡。

【票据】
如需报销凭证，请于回程后一周内凭订单号到门市领取。

【保障】
本社已为每位游客投保旅游意外伤害保险，最高保额20万元，75岁以上保额减半。`,
    questions: `
怎么样才算报上名了|报名成功
导游啥时候联系我啊|18:00
我家娃一米三，按什么价|1.4米
小孩的价格包早饭吗|现付
我妈有老年证，门票能退点钱不|差额
我爷爷72，想自己一个人跟团|恕不受理
我们三个人住怎么安排，能帮忙找人拼吗|房差
住酒店要交押金么|押金
想坐前面一点可以吗|报名先后
车上可以吃东西吗|榴莲
八个月的宝宝抱着坐要买座位吗|怀抱
景区人太多进不去怎么办|限流
后天的团，今天取消要扣钱吗|48小时
泡温泉要带泳衣吗|泳衣
能给开发票吗|报销凭证
团费里有保险吗|意外
Do I need to bring a swimsuit?|泳衣
Is insurance included?|意外
可以带小狗吗|
孕妇能去吗|
有没有上门接送|
中途能提前回来吗|
有素食可以选吗|
全程有购物点吗|
能用信用卡吗|
行李有限制吗|
酒店有没有无线网|
团队人多有优惠吗|`,
  },
  {
    fileName: "small-print.md",
    text: `# Vineyard Wheels: the small print

**Booking and payment**

Full payment is taken at the time of booking. Prices are in Australian dollars and include GST.

**Changes**

Dates can be amended free of charge up to 48 hours beforehand. Tickets are fully transferable; just email us the new guest's name.

**No-shows**

The bus leaves promptly. Guests who are not at their pick-up point on time forfeit their fare.

**Pick-ups**

We collect from city-centre hotels between 8:15 and 8:45 am and return you by about 5:30 pm.

**Ages**

This is an adults-only experience. Guests who look under 25 will be asked for proof of age.

**Lunch**

A two-course lunch is included. Vegetarian, dairy-free and halal meals can be arranged with 24 hours' notice.

**Non-drinkers**

Designated drivers and expectant mothers are welcome at a reduced fare of $120.

**Purchases**

There is room on the bus for any wine you buy, and wineries can ship overseas.

**Access**

Our vehicles have three steps and no ramp. Folding wheelchairs can be stowed if the guest can board unaided.

**Behaviour**

We may remove anyone who is intoxicated or abusive, without refund. A $200 fee applies for soiling the vehicle.

**Weather**

Tours operate in all weather, except on days of catastrophic fire danger.`,
    questions: `
can I pay on the day?|Full payment
are your prices in US dollars|Australian
something came up, can we do Sunday instead of Saturday?|amended
my friend can't make it, can someone else use her ticket|transferable
what if we're running a few minutes late|promptly
do you pick up from the Hilton|city-centre
what time do we get back|5:30
can we bring our 10 year old|adults-only
do I need to bring ID|proof of age
is food included|two-course
I'm lactose intolerant|dairy-free
I don't drink, is it cheaper for me?|$120
my wife's pregnant, can she still come|expectant
can I get bottles sent home to Canada|ship overseas
my dad uses a wheelchair, will he manage|Folding
what happens if someone throws up on the bus|soiling
does it still go ahead if it rains|all weather
有清真餐吗|halal
can I bring my dog|
is there wifi on the bus|
should I tip the driver|
do you sell gift cards|
how many people are on the tour|
can I leave my suitcase on the bus|
is there a student discount|
can we book a private tour|
what should I wear|
can I get a tax invoice|`,
  },
];
