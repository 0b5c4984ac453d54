import { expect, it } from "vitest";
import { brief, read } from "@/test/reading";

const HOTELS = "hotels in Tokyo tomorrow";

it.each([
  ["convert 500 yuan to dollars", "sum=500CNY to=USD"],
  ["€50 in RMB", "sum=50EUR to=CNY"],
  ["what's ¥553 in $?", "sum=553CNY to=USD"],
  ["1欧元合多少人民币", "sum=1EUR to=CNY"],
  ["553是多少港币", "sum=553CNY to=HKD"],
  ["100美元等于多少人民币 | 那欧元呢", "sum=100USD to=EUR"],
  ["100 usd to gbp | what about 250", "sum=250USD to=GBP"],
  ["how many yen to the dollar?", "from=USD to=JPY"],
  ["去日本汇率怎么样", "from=JPY"],
  ["今天美元汇率是多少？", "from=USD"],
  ["what's the exchange rate in Thailand?", "from=THB"],
  ["show prices in Hong Kong dollars", "to=HKD lasting=yes"],
  ["don't show dollars, use euros", "to=EUR lasting=yes"],
  ["可以用美元付吗", "to=USD paying=yes"],
])("reads %s", (text, args) => {
  const reading = read(text);
  expect([brief(reading), reading.sure]).toEqual([`exchange ${args}`, true]);
});

it.each([
  [`${HOTELS} under ¥15000`, 15_000, "JPY"],
  [`${HOTELS} under ¥800`, 80_000, "CNY"],
  [`${HOTELS} under CN¥15000`, 1_500_000, "CNY"],
  [`${HOTELS} under ¥800 | I meant yen`, 800, "JPY"],
  ["hotels in Sanya tomorrow under ¥15000", 1_500_000, "CNY"],
  ["flights from Shanghai to Tokyo tomorrow under ¥5000", 500_000, "CNY"],
  ["东京明天的酒店，一晚15000円以内", 15_000, "JPY"],
  [`${HOTELS} under $100 | under 80`, 8000, "USD"],
  [`${HOTELS} under $100 | 500元以内`, 50_000, "CNY"],
  [`${HOTELS} under 9000 yen | under 600`, 60_000, "CNY"],
  [`${HOTELS} | under 100 in euros`, 10_000, "EUR"],
  [`show prices in AUD | ${HOTELS} under $100`, 10_000, "AUD"],
  [`what is 100 USD in euros | ${HOTELS} under 500`, 50_000, "CNY"],
])("finds the limit's currency in %s", (text, amount, currency) => {
  expect(read(text).steps[0].args.maxPrice).toEqual({ amount, currency });
});

it.each([
  ["我用美元，明天北京飞巴黎多少美金", "USD"],
  ["明天香港飞北京幾多港紙", "HKD"],
])("shows the prices of %s in %s", (text, to) => {
  expect(read(text).steps).toMatchObject([{ skill: "flight" }, { skill: "exchange", args: { to } }]);
});

it.each(["I won a trip to Sanya", "what's the baggage allowance in pounds?", `${HOTELS} | $80`, "去新加坡的机票"])(
  "leaves alone %s",
  (text) => expect(brief(read(text))).not.toContain("exchange"),
);

it.each(["Can I use Hong Kong dollars in Shenzhen?", "在日本能用人民币吗", "where can I exchange dollars in Beijing?"])(
  "asks the guide %s",
  (text) => expect(read(text).steps).toMatchObject([{ skill: "guide", args: { topic: "money" } }]),
);
