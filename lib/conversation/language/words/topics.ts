// Topics that no search serves, each of which gets the shop's documents or a fixed reply.
import { phrases } from "@/lib/platform/text/phrases";

export const TOPICS = {
  staff:
    phrases(`real person, a human, human agent, live agent, an agent, customer service, customer support, talk to someone
    speak to someone, call me, contact me, your phone, your number, your email, contact you, complaint
    人工 转人工 人工客服 客服 真人 你们电话 你们的电话 你们微信 你们的微信 联系你们 联系我 投诉 包团 你们是哪家 你们地址 你们在哪`),
  payment: [
    ...["怎么", "如何", "咋", "在哪", "去哪", "在哪里"].flatMap((how) =>
      phrases("付 付款 支付 付钱 交钱 给钱 转账 交费").map((pay) => how + pay),
    ),
    ...["take", "accept"].flatMap((take) =>
      phrases("visa, mastercard, amex, card, credit card, cash, paypal, alipay, wechat, wechat pay, apple pay").map(
        (way) => `you ${take} ${way}`,
      ),
    ),
    ...phrases("微信 支付宝 信用卡 现金 银行卡 花呗").flatMap((way) => [
      `支持${way}`,
      `收${way}`,
      `${way}可以`,
      `${way}行`,
      `${way}付`,
      `${way}支付`,
      `能用${way}`,
      `可以用${way}`,
    ]),
    ...phrases(`how do i pay, how do we pay, how to pay, how can i pay, how can we pay, where do i pay, where do we pay
      payment method, payment option, pay by, pay with, pay at the, pay on arrival, pay cash, pay in cash, pay online
      send the money, bank transfer, bank details
      付款方式 支付方式 定金怎么交 尾款怎么交 钱怎么给 钱怎么交 钱打到哪 钱打到哪里 钱打给谁 钱转给谁 转到哪 刷卡 到店付 现场付 收款码 收款账号`),
  ],
  status:
    phrases(`flight status, is my flight on time, is my flight delayed, is my train on time, is it delayed, be delayed, running late, which gate, what gate
    which terminal, what terminal, which platform, 航班动态 准点率 晚点了吗 会晚点 会不会晚点 延误了吗 登机口 检票口 航站楼`),
  sale: phrases("go on sale, goes on sale, waitlist, waiting list, 开售 起售 放票 预售期 候补"),
  outside:
    phrases(`already booked, booked elsewhere, confirmation code, add this to my trip, save my booking, import my booking
    在别处订 别的平台 已经订好了 已经买好了`),
  discount:
    phrases(`student discount, student ticket, student fare, child fare, child ticket, child price, senior discount, half price, discount for
    kids free, 学生票 学生证 儿童票 半价 半票 老人票 老年票 学生优惠 老人优惠 小孩要买票 孩子要买票 小孩免票`),
  assistance: phrases(
    "wheelchair assistance, help with a wheelchair, special assistance, 轮椅服务 重点旅客 借轮椅 有轮椅",
  ),
  name: phrases(`name wrong, wrong name, spelled my name, spelt my name, misspelled, misspelt, change the name, change my name, passenger name on
    change the passenger, typo in my name, 名字写错 名字错 名字打错 名字填错 姓名写错 姓名填错 改名字 改姓名 改个名 换乘客 换乘机人 换乘车人 证件号错 证件号填错 证件号写错 身份证号填错 身份证号写错 转给别人`),
  hire: phrases("drop it off in, drop off in, return it in, one way rental, one way hire, 异地还车"),
  days: phrases(`either side, which day is cheapest, cheapest day, cheapest date, cheaper day, flexible dates, dates are flexible
    哪天便宜 哪天最便宜 哪天更便宜 哪天比较便宜 前后几天`),
  seat: phrases(
    `choose my seat, pick my seat, choose a seat, pick a seat, seat selection, sit together, seats together, 选座 坐一起 坐在一起 连座`,
  ),
  road: phrases(`taxi, metro, subway, bus, ferry, airport transfer, how far is it
    打车 出租车 坐地铁 公交 大巴 汽车票 船票 轮渡 多远`),
  /** Topics with no words of their own, which only a shop's reading gives. */
  charter: [],
  translation: [],
  unanswered: [],
} satisfies Record<string, readonly string[]>;

export type Topic = keyof typeof TOPICS;
