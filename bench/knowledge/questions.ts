/**
 * Model-labelled. Each line is a question and words of the sample's passage that answers it; a question with none
 * should find nothing. Odd lines may be used for tuning, and even lines only for measuring.
 */
export const QUESTIONS = `
火车票退票要手续费吗|提前8天以上免费
高铁票能改签几次|改签
What is the fee for cancelling a train ticket?|5% until 48 hours
Can I change my train ticket?|change a train ticket
航班取消了能全额退款吗|航空公司取消
没赶上飞机能退钱吗|误机
What happens if I miss my flight?|miss the flight
How much does it cost to cancel an economy flight?|in every cabin
酒店可以免费取消吗|按房费
跟团游出发前两天取消扣多少|按团费
What is the hotel cancellation policy?|price of the stay
Are concert tickets refundable?|concert tickets
退款多久到账|7 个工作日
演唱会门票可以退吗|提前15天
How long does a refund take?|7 working days
When will I get my money back?|7 working days
经济舱能托运多少公斤行李|经济舱 20 公斤
登机箱尺寸有什么限制|55×40×20
How much luggage can I take on a flight?|20 kg in economy
How big can my carry-on be?|55×40×20
充电宝能带上飞机吗|100Wh
坐高铁能带水果刀吗|刀具
Can I bring my dog on the train?|Guide dogs
Can I take a bottle of shampoo on the plane?|100 ml
猫可以上飞机吗|猫狗
行李丢了保险赔吗|行李丢失
Does the insurance cover skiing?|Skiing
Am I covered if my flight is delayed?|4 hours late
理赔需要什么材料|理赔材料
保险可以退吗|可以退保
How do I make a claim?|Report what happened
Is pregnancy covered?|pregnancy
可以开发票吗|
租车取消要扣钱吗|按租金
Do you accept bitcoin?|
Do I need a visa for Japan?|
酒店几点可以退房|
儿童票的身高规定是什么|不看身高
Is smoking allowed in the hotel?|
Can I bring a bicycle on the train?|
会员积分的规则是什么|
你们的营业时间是什么|
What is the policy on late check-out?|
Is there a fee for choosing a seat?|
`;
