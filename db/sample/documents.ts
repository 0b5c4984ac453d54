type Kind = "train" | "flight" | "concert" | "hotel" | "car" | "tour" | "insurance";
type Ages = { childFrom: number; adultFrom: number };

/** The fees and ages by which the sample is sold. They come from the code that charges them, so the documents agree. */
interface Rules {
  fees(kind: Kind): { zh: string; en: string };
  ages: Ages;
  railAges: Ages;
  balanceDays: number;
}

/** The terms of a made-up agency, in Markdown. They are no carrier's or insurer's real rules. */
export const sampleDocuments = ({ fees, ages, railAges, balanceDays }: Rules) => [
  {
    name: "refunds",
    zh: `# 退改规则
## 火车票
退票或改签的手续费按票价计。${fees("train").zh}

改签的差价多退少补。
## 机票
退票或改签的手续费按票价计，各舱位相同。${fees("flight").zh}误机不退款。

航班被航空公司取消或延误 3 小时以上的，请联系我们，可以全额退款或免费改签。
## 酒店
取消的手续费按房费计。${fees("hotel").zh}
## 租车
取消的手续费按租金计。${fees("car").zh}
## 跟团游
取消时扣的手续费按团费计。${fees("tour").zh}

因人数不足未能成团的，全额退款。较长的线路先收定金，尾款在出发前 ${balanceDays} 天付清。
## 演出票
退票的手续费按票价计。${fees("concert").zh}

演出取消或延期的，全额退款。
## 退款到账
退款按原付款方式退回，一般 7 个工作日内到账。`,
    en: `# Refunds and changes
## Trains
The fee for a train ticket is a share of the fare. ${fees("train").en}

When you change a train ticket, you pay or get back the difference in fare.
## Flights
The fee is a share of the fare, in every cabin. ${fees("flight").en} If you miss the flight, nothing is refunded.

If the airline cancels the flight or delays it by 3 hours or more, contact us for a full refund or a free change.
## Hotels
The fee is a share of the price of the stay. ${fees("hotel").en}
## Cars
The fee is a share of the rent. ${fees("car").en}
## Tours
The fee is a share of the price. ${fees("tour").en}

A tour that is called off for lack of travellers is refunded in full. A longer tour takes a deposit, and the rest is due ${balanceDays} days before the start.
## Concerts
The fee for concert tickets is a share of their price. ${fees("concert").en}

If the show is called off or postponed, you get a full refund.
## When the money arrives
A refund goes back the way you paid, and usually takes up to 7 working days to arrive.`,
  },
  {
    name: "children",
    zh: `# 儿童票
## 火车
儿童票按年龄计，不看身高。未满 ${railAges.childFrom} 岁的孩子免票，每位成人可带一名；满 ${railAges.childFrom} 岁、未满 ${railAges.adultFrom} 岁的小孩买半价儿童票；满 ${railAges.adultFrom} 岁按成人票价。
## 飞机
未满 ${ages.childFrom} 岁的孩子买婴儿票，每位成人可带一名；满 ${ages.childFrom} 岁、未满 ${ages.adultFrom} 岁的小孩买儿童票；满 ${ages.adultFrom} 岁按成人票价。每个航班的儿童票价和婴儿票价见查询结果。
## 跟团游
未满 ${ages.childFrom} 岁的孩子按婴幼儿价，满 ${ages.childFrom} 岁、未满 ${ages.adultFrom} 岁的小孩按儿童价，满 ${ages.adultFrom} 岁按成人价。每条线路的儿童价见查询结果。`,
    en: `# Child fares
## Trains
A child under ${railAges.childFrom} needs no ticket, one for each adult. Children from ${railAges.childFrom} pay half price, and from ${railAges.adultFrom} the adult fare.
## Flights
A child under ${ages.childFrom} flies on an infant fare, one for each adult. Children from ${ages.childFrom} pay the child fare, and from ${ages.adultFrom} the adult fare. Each flight shows its own.
## Tours
A child under ${ages.childFrom} pays the infant price. Children from ${ages.childFrom} pay the child price, and from ${ages.adultFrom} the adult price. Each tour shows its own.`,
  },
  {
    name: "luggage",
    zh: `# 行李与携带物品
## 飞机
免费托运行李额：经济舱 20 公斤，公务舱 30 公斤，头等舱 40 公斤。超重部分每公斤收经济舱全价的 1.5%。

每人可随身携带一件手提行李登机，不超过 5 公斤，尺寸不超过 55×40×20 厘米。

充电宝和锂电池只能随身携带，不能托运，额定能量不得超过 100Wh。

随身携带的液体每瓶不超过 100 毫升，更大的请托运。
## 火车
成人可免费携带 20 公斤行李，儿童 10 公斤。刀具和易燃物品不能带上车。
## 宠物
猫狗等宠物不能进入客舱或车厢，须提前 48 小时申请托运并出示检疫证明。导盲犬可以随行。`,
    en: `# Luggage and what you may carry
## Flights
The free checked baggage allowance is 20 kg in economy, 30 kg in business and 40 kg in first class. Each kilogram of excess weight costs 1.5% of the full economy fare.

You may take one carry-on bag into the cabin, of up to 5 kg and 55×40×20 cm in size.

Power banks and lithium batteries must go in your carry-on and never in the hold, and may be rated at up to 100 Wh.

Liquids in a carry-on must be in bottles of up to 100 ml. Check in anything larger.
## Trains
An adult may carry 20 kg of luggage for free, and a child 10 kg. Knives and flammable goods are not allowed on board.
## Pets
Cats, dogs and other pets may not travel in the cabin or the carriage. Apply 48 hours ahead to send them as cargo, with a health certificate. Guide dogs may stay with you.`,
  },
  {
    name: "insurance",
    zh: `# 旅行保险须知
## 保障范围
旅行期间的意外伤害和突发疾病的医疗费用可以赔付，以所购方案的保额为限。

含延误保障的方案，航班或火车延误满 4 小时即可赔付。含行李保障的方案，托运行李丢失或损坏可以赔付。
## 不赔的情形
投保前已有的疾病、怀孕分娩和酒后发生的事故不赔。滑雪、潜水等高风险运动只有写明承保的方案才赔。
## 如何理赔
出险后 48 小时内报案，30 天内提交理赔材料：身份证件、行程单、病历和发票原件。
## 退保
保险生效前可以退保。${fees("insurance").zh}`,
    en: `# Travel insurance terms
## What is covered
Medical bills for an accident or a sudden illness during the trip are covered, up to the limit of your plan.

A plan with delay cover pays once a flight or train is 4 hours late. A plan with baggage cover pays for checked luggage that is lost or damaged.
## What is not covered
Pre-existing conditions, pregnancy and accidents after drinking are not covered. Skiing, diving and other risky sports are covered only by a plan that names them.
## Making a claim
Report what happened within 48 hours. Within 30 days send the documents for your claim: your ID, itinerary, medical records and original receipts.
## Cancelling a policy
Insurance can be refunded before its cover starts. ${fees("insurance").en}`,
  },
];
