import { expect, it } from "vitest";
import { read } from "@/test/reading";

const asked = (conversation: string) =>
  read(conversation)
    .steps.filter(({ skill }) => skill === "guide")
    .map(({ args: { city, topic } }) => `${Object(city).name ?? "?"} ${topic}`)
    .join("; ");

it.each([
  ["北京有什么好吃的", "北京 food"],
  ["成都美食", "成都 food"],
  ["去成都的火车 | 北京有什么好吃的", "北京 food"],
  ["美国护照去中国要签证吗", "中国 entry"],
  ["日本和韩国要签证吗", "日本 entry; 韩国 entry"],
  ["日本可以用支付宝吗", "日本 money"],
  ["去西藏会不会高反", "西藏 health"],
  ["杭州地铁方便吗", "杭州 transport"],
  ["三亚几月份去合适", "三亚 climate"],
  ["下周带爸妈去北京，有什么要注意的", "北京 safety"],
  ["成都怎么样", "成都 overview"],
  ["Do I need a visa for China with a US passport?", "China entry"],
  ["do I need a visa if my flight connects in Beijing?", "Beijing entry"],
  ["visa and SIM card for China", "China entry; China internet"],
  ["is the tap water safe in Beijing", "Beijing health"],
  ["is Japan expensive?", "Japan money"],
  ["best restaurants in Paris", "Paris food"],
  ["is there a train from the airport in Shanghai", "Shanghai arrival"],
  ["how do I get from Narita airport to Tokyo?", "Narita International Airport arrival"],
  ["What is Tokyo like?", "Tokyo overview"],
  ["tell me about the Forbidden City", "Forbidden City overview"],
  ["visa for Beijing and Chengdu", "Beijing entry"],
  ["tell me a bit about Japan", "Japan overview"],
  ["成都住哪一带方便", "成都 stay"],
  ["西安玩几天合适", "西安 days"],
  ["is Singapore good for kids", "Singapore company"],
  ["what's Chengdu like in winter?", "Chengdu climate"],
  ["what to pack for 10 days in Japan", "Japan climate"],
  ["visa for China | is Canada on the visa free list?", "China entry"],
  ["food and safety in Beijing | and Xi'an?", "Xi'an food; Xi'an safety"],
  ["tell me about Beijing | tell me more", "Beijing overview"],
  ["do I need a VPN", "? internet"],
  ["do I need a visa? | Japan", "Japan entry"],
  ["visa for Japan | I'm British", "Japan entry"],
  ["北京有什么好吃的 | 成都呢 | 那边安全吗", "成都 safety"],
  ["北京有什么好吃的 | 有不辣的吗", "北京 food"],
  ["flights from Beijing to Tokyo tomorrow | is it easy to get around?", "Tokyo transport"],
  ["tell me about Beijing | visa for China | what should I eat?", "Beijing food"],
])("is sure that %s asks the guide", (conversation, steps) => {
  expect([asked(conversation), read(conversation).sure]).toEqual([steps, true]);
});

it.each([
  "hotel in Beijing with wifi",
  "plan a trip to Chengdu, I want to eat hot pot",
  "从上海去北京玩四天，不要打车",
  "insurance for a Schengen visa",
  "免签的跟团游",
  "你们能代办签证吗",
  "do you take visa",
  "where can I go from Shanghai without a visa?",
  "can I pay with Alipay?",
  "what's the weather like in Tokyo",
  "train from Shanghai to Pudong airport",
  "book me a taxi in Beijing",
  "is it safe to microwave foil",
  "明天北京天气 | 上海怎么样",
  "hotels in Beijing tomorrow | is there wifi?",
  "hotels in Beijing tomorrow | how far is it from the airport",
  "trains from Beijing to Shanghai tomorrow | do I need my passport?",
  "北京有什么好吃的 | 明天从上海去",
])("leaves %s to others", (conversation) => {
  expect(asked(conversation)).toBe("");
});

it("asks the guide beside a search, about where the search goes", () => {
  const conversation = "明天北京到成都的高铁，有什么好吃的";
  expect(read(conversation).steps.map(({ skill }) => skill)).toEqual(["train", "guide"]);
  expect(asked(conversation)).toBe("成都 food");
});
