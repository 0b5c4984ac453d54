/** The terms of a made-up agency, in Markdown. They are no carrier's or insurer's real rules. */
export const DOCUMENTS = [
  {
    name: "refunds",
    zh: `# 退改规则
## 火车票
开车前 8 天以上退票不收手续费。48 小时以上收票价的 5%，24 至 48 小时收 10%，不足 24 小时收 20%。

每张火车票可以免费改签一次，差价多退少补。开车后不能退票。
## 机票
经济舱起飞前 7 天以上退票收票价的 10%，7 天以内收 30%，误机只退税费。公务舱和头等舱起飞前可免费退改。

航班被航空公司取消或延误 3 小时以上的，可以全额退款或免费改签。
## 酒店
入住前一天 18:00 前可以免费取消，之后取消或未入住收首晚房费。
## 跟团游
出发前 7 天以上取消全额退款，3 至 6 天扣团费的 30%，不足 3 天扣 70%。因人数不足未能成团的，全额退款。
## 演出票
演出票售出后不退不换。演出取消或延期的，全额退款。
## 退款到账
退款按原付款方式退回，一般 7 个工作日内到账。`,
    en: `# Refunds and changes
## Trains
A train ticket is refunded with no fee 8 or more days before departure. The fee is 5% of the fare until 48 hours before, 10% until 24 hours before, and 20% after that.

Each train ticket can be changed once for free, and you pay or get back the difference in fare. There is no refund once the train has left.
## Flights
Cancelling an economy ticket costs a fee of 10% of the fare until 7 days before departure, and 30% after that. If you miss the flight, only taxes are refunded. Business and first class can be changed or refunded for free before departure.

If the airline cancels the flight or delays it by 3 hours or more, you get a full refund or a free change.
## Hotels
You can cancel for free until 18:00 on the day before check-in. After that, or for a no-show, the first night is charged.
## Tours
Cancel 7 or more days before the start for a full refund. The fee is 30% of the price 3 to 6 days before, and 70% after that. A tour that is called off for lack of travellers is refunded in full.
## Concerts
Concert tickets cannot be refunded or exchanged. If the show is called off or postponed, you get a full refund.
## When the money arrives
A refund goes back the way you paid, and usually takes up to 7 working days to arrive.`,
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
保险生效前可以全额退保，生效后不退。`,
    en: `# Travel insurance terms
## What is covered
Medical bills for an accident or a sudden illness during the trip are covered, up to the limit of your plan.

A plan with delay cover pays once a flight or train is 4 hours late. A plan with baggage cover pays for checked luggage that is lost or damaged.
## What is not covered
Pre-existing conditions, pregnancy and accidents after drinking are not covered. Skiing, diving and other risky sports are covered only by a plan that names them.
## Making a claim
Report what happened within 48 hours. Within 30 days send the documents for your claim: your ID, itinerary, medical records and original receipts.
## Cancelling a policy
Insurance is refunded in full before its cover starts, and not after.`,
  },
];
