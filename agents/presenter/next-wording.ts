import type { BriefKey } from "@/lib/conversation/coordinator/brief";
import type { Topic } from "@/lib/conversation/language/words/topics";
import type { Text, Words } from "@/lib/platform/locale";

type Said = Partial<Record<BriefKey, string>>;

export const NEXT_WORDING = {
  brief: ({ from, to, onward, date, endDate, days, count, children, singles, budget }: Said): Text => ({
    zh: [
      `${from ? `从${from}${to ? "" : "出发"}` : ""}${to ? `去${[to, onward].filter(Boolean).join("、")}` : ""}`,
      date && endDate ? `${date}至${endDate}` : (date ?? (days && `${days}天`)),
      count && `${count}人`,
      children && `其中儿童${children}`,
      singles && `单房差${singles}份`,
      budget && `预算${budget}`,
    ]
      .filter(Boolean)
      .join("，"),
    en: [
      [from && `from ${from}`, to && `to ${to}`, onward && `and on to ${onward}`].filter(Boolean).join(" "),
      date && endDate ? `${date} to ${endDate}` : (date ?? (days && `${days} days`)),
      count && `${count} ${count === "1" ? "person" : "people"}`,
      children && `children: ${children}`,
      singles && `single supplements: ${singles}`,
      budget && `budget ${budget}`,
    ]
      .filter(Boolean)
      .join("; "),
  }),
  noted: (brief: string): Text => ({ zh: `好的：${brief}。`, en: `Got it: ${brief}.` }),
  askTo: { zh: "想去哪里？", en: "Where would you like to go?" },
  askFrom: { zh: "从哪里出发？", en: "Where are you leaving from?" },
  askWhat: { zh: "先查哪一样？", en: "What shall I look for first?" },
  unclear: {
    zh: "这句我没太明白。想去哪里，哪天出发？",
    en: "I didn't quite follow. Where would you like to go, and when?",
  },
  unclearOf: (brief: string): Text => ({
    zh: `这句我没太明白。目前记下的是：${brief}。想先查什么？`,
    en: `I didn't quite follow. So far I have: ${brief}. What shall I look for?`,
  }),
  unclearOfScreen: {
    zh: "这句我没太明白。可以按序号问某个结果，改日期或人数，或者告诉我订哪一个。",
    en: "I didn't quite follow. You can ask about a result by its number, change the day or the party, or tell me which to book.",
  },
  cities: { zh: ["北京", "上海", "广州", "成都"], en: ["Beijing", "Shanghai", "Guangzhou", "Chengdu"] },
  ideas: {
    zh: ["北京", "西安", "成都", "三亚", "杭州", "上海"],
    en: ["Beijing", "Xi'an", "Chengdu", "Sanya", "Hangzhou", "Shanghai"],
  },
  suggest: { zh: "推荐几个地方", en: "Suggest somewhere" },
  goTo: (city: string): Text => ({ zh: `规划去${city}的行程`, en: `Plan a trip to ${city}` }),
  leaveFrom: (city: string): Text => ({ zh: `从${city}出发`, en: `From ${city}` }),
  examples: {
    zh: ["明天北京到上海的高铁", "周六杭州的酒店", "去成都玩三天"],
    en: ["Trains from Beijing to Shanghai tomorrow", "Hotels in Hangzhou on Saturday", "Plan 3 days in Chengdu"],
  },
  dayTaps: { zh: ["早一天", "晚一天"], en: ["A day earlier", "A day later"] },
  screenTaps: { zh: ["比较一下前两个"], en: ["Compare the first two"] },
  tapsFor: (city: string, hasStart: boolean): Words => ({
    zh: [
      `规划去${city}的行程`,
      ...(hasStart ? [`去${city}的火车和机票`] : []),
      `${city}的酒店`,
      `${city}的跟团游`,
      `${city}的天气`,
    ],
    en: [
      `Plan a trip to ${city}`,
      ...(hasStart ? [`Trains and flights to ${city}`] : []),
      `Hotels in ${city}`,
      `Tours in ${city}`,
      `Weather in ${city}`,
    ],
  }),
  topics: {
    staff: {
      zh: "我这里没有商家的联系方式。查询、占座、改签和退订，我都可以在这里办。",
      en: "I have no contact details for a shop here. I can search, hold, change and cancel for you here.",
    },
    payment: {
      zh: "这里不收款。确认订单后，订单卡片上会写明怎么向商家付款。",
      en: "No payment is taken in this chat. Once you confirm an order, its card shows how to pay the shop.",
    },
    status: {
      zh: "我只有时刻表，没有实时动态、登机口或检票口，请看航空公司或铁路12306的App。",
      en: "I have timetables, but no live status, gates or platforms. The airline's or the railway's own app has those.",
    },
    sale: {
      zh: "我只知道火车票的开售日期，也不能代为候补，候补要在铁路12306的App里提交。说“有票了提醒我”，我可以帮你盯着。",
      en: "I know when sales open only for China's trains, and can't join a waiting list; the railway's is in the 12306 app. Say “tell me when it's available”, and I'll watch for you.",
    },
    outside: {
      zh: "别处订的票我没法保存，但可以围绕它安排。告诉我哪天到哪里就行。",
      en: "I can't save a booking that was made elsewhere, but I can plan around it. Tell me where and when you arrive.",
    },
    discount: {
      zh: "告诉我孩子几岁，有儿童价的我会按儿童价算。学生和老人的优惠价我这里没有，请向承运方或商家确认。",
      en: "Tell me the children's ages, and I will price them wherever the seller lists a child's fare. I have no fares for students or seniors; the carrier or seller can tell you what discount applies.",
    },
    assistance: {
      zh: "我没法代约协助服务。提前联系12306或航空公司，可以申请轮椅和重点旅客服务。",
      en: "I can't arrange assistance. Railways and airlines provide it if you ask them ahead: in China, through 12306 or the airline's own line.",
    },
    name: {
      zh: "还没确认的订单，可以直接在卡片上改出行人。已确认的我改不了：请联系商家，或者让我先算退订费，退了重订。",
      en: "A hold's names can be corrected on its card. I can't change those of a confirmed order: ask the shop, or have me quote canceling it and book again.",
    },
    hire: {
      zh: "我只能订同城取还的车。异地还车请直接问租车公司。",
      en: "I can only book a car that goes back to the city where it is picked up. For a one-way hire, ask the rental company.",
    },
    days: {
      zh: "火车和机票可以比较各天的价格，告诉我从哪到哪就行。别的一次只能查一天：告诉我一个日期，或者说“晚一天”“早一天”，我来看那天的最低价。",
      en: "I compare days only for trains and flights, once I know from where to where. For anything else name a day, or say “a day later” or “a day earlier”, and I'll show its lowest price.",
    },
    charter: {
      zh: "本店没有在售的包车。能不能另外安排，可以问我们的客服。",
      en: "This shop has no car with a driver on sale. Our staff can tell you whether one can be arranged.",
    },
    translation: {
      zh: "这些内容商家只写了中文，我在这里没法翻译，可以问我们的客服。",
      en: "Sorry: the shop wrote that only in Chinese, and I cannot translate it here. I can give dates, prices and cancellation fees in English, and our staff can explain the rest.",
    },
    unanswered: {
      zh: "现有的结果和商家的文档里都没有这方面的信息，请向商家或承运方确认。",
      en: "Neither these results nor the shop's documents say. The seller or the carrier can tell you.",
    },
    seat: {
      zh: "我能订席别，但不能指定座位。出票后可以向铁路或航空公司选座。",
      en: "I can book a class, but not a particular seat. Seats are chosen with the railway or the airline after ticketing.",
    },
    road: {
      zh: "打车、地铁、大巴和轮渡我订不了，路线与用时请看地图App。我可以介绍当地交通，也可以查火车、机票和租车。",
      en: "I can't book or time taxis, metros, buses or ferries; a map app will. I can tell you how to get around a city, and find trains, flights and rental cars.",
    },
  } satisfies Record<Topic, Text>,
};
