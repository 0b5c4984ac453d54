import type { Text } from "@/lib/platform/locale";
import { HOLD_MINUTES } from "@/lib/travel/booking/order";
import type { OfferKind } from "@/lib/travel/catalogue/offer";

type Parts = (string | false | undefined)[];

const some = (parts: Parts, between: string): string => parts.filter(Boolean).join(between);
const list = new Intl.ListFormat("en");

export const SHOP_WORDING = {
  kinds: {
    tour: { zh: "跟团游", en: "tours" },
    hotel: { zh: "酒店", en: "hotels" },
    car: { zh: "租车", en: "rental cars" },
    concert: { zh: "演出票", en: "concerts" },
    train: { zh: "火车票", en: "trains" },
    flight: { zh: "机票", en: "flights" },
    insurance: { zh: "保险", en: "insurance plans" },
  } satisfies Record<OfferKind, Text>,
  taps: {
    tour: { zh: "有哪些线路", en: "What tours do you have?" },
    hotel: { zh: "有哪些酒店", en: "What hotels do you have?" },
    car: { zh: "我要租车", en: "Rent a car" },
    concert: { zh: "查演唱会", en: "Find a concert" },
    train: { zh: "查火车票", en: "Find a train" },
    flight: { zh: "查机票", en: "Find a flight" },
    insurance: { zh: "查旅行保险", en: "Travel insurance" },
  } satisfies Record<OfferKind, Text>,
  hello: (name: string): Text => ({
    zh: name ? `你好，这里是${name}。` : "你好，欢迎光临。",
    en: name ? `Hello, and welcome to ${name}.` : "Hello, and welcome.",
  }),
  intro: (name: string): Text => ({
    zh: `我是${name || "本店"}的助手。`,
    en: `I'm the assistant of ${name || "this shop"}.`,
  }),
  help: {
    zh: "日期、价格和各项规定都可以问我，看中了可以直接订。",
    en: "Ask me about dates, prices or our terms, or tell me what to book.",
  },
  able: (kinds: string[]): Text => ({
    zh: `我可以规划行程、查天气，找${kinds.join("、")}。`,
    en: `I can plan a trip, check the weather, and find ${list.format(kinds)}.`,
  }),
  cannot: { zh: "这个我答不上来。", en: "I have no answer to that." },
  unclear: {
    zh: "这句我没看明白。日期、价格和各项规定都可以问我，看中了就说“订它”。",
    en: "I didn't follow that. You can ask about dates, prices or our terms, or say “book it”.",
  },
  silent: { zh: "本店的资料里没有查到这一点。", en: "I can't find that in what the shop has written." },
  noMore: { zh: "更多的细节，本店的资料里没有写。", en: "The shop has written no more about that." },
  has: (tags: string[]): Text => ({ zh: `有${tags.join("、")}`, en: `with ${list.format(tags)}` }),
  askUs: (contacts: string): Text => ({
    zh: contacts ? `可以问我们的客服。${contacts}` : "可以问我们的客服。",
    en: contacts ? `Our staff can tell you. ${contacts}` : "Our staff can tell you.",
  }),
  silentOn: (question: string): Text => ({
    zh: `“${question}”这一点，本店的资料里没有写。`,
    en: `The shop has written nothing on “${question}”.`,
  }),
  howHoldsWork: {
    zh: `我可以先保留${HOLD_MINUTES}分钟；这期间不确认就自动释放，不收任何费用。想留更久，请找客服。`,
    en: `I can hold a place for ${HOLD_MINUTES} minutes. Unless you confirm in that time, it is let go, and costs nothing. To keep it longer, ask our staff.`,
  },
  noSuchWay: { zh: "能不能用这种方式付款，本店没有写。", en: "The shop does not say whether you can pay that way." },
  petApart: { zh: "上面的价格都不含宠物的费用。", en: "No price above includes a fee for a pet." },
  noNote: { zh: "我没法在订单上写备注，请告诉客服。", en: "I can't add a note to an order, so please tell our staff." },
  contact: {
    zh: "姓名和电话请填在订单卡片上，再点确认，聊天里发的我不会写进订单。想让客服联系你，就说“联系我”。",
    en: "Please enter the name and phone number on the order's card, and confirm it there: I don't take them from the chat. To have our staff get in touch instead, say “call me”.",
  },
  bookedBefore: {
    zh: "这里看不到你之前的订单，我没有做任何改动。如果是在本站订的，登录后我就能帮你改或退；其他渠道订的，请找客服办理。",
    en: "I can't see your earlier booking here, and have changed nothing. If you made it on this site, sign in and I can change or cancel it; otherwise our staff will.",
  },
  notSold: (kind: Text): Text => ({
    zh: kind.zh === "租车" ? "本店不提供租车。" : `本店不出售${kind.zh}。`,
    en: `This shop sells no ${kind.en}.`,
  }),
  offer: (kinds: string[]): Text => ({ zh: `本店有${kinds.join("；还有")}。`, en: `We have ${kinds.join("; and ")}.` }),
  nothingYet: { zh: "目前没有在售的产品。", en: "Nothing is on sale at the moment." },
  kindWith: (kind: string, names: string[], hasMore: boolean): Text => ({
    zh: names.length > 0 ? `${kind}：${names.join("、")}${hasMore ? "等" : ""}` : kind,
    en: names.length > 0 ? `${kind}${hasMore ? " such as" : ":"} ${list.format(names)}` : kind,
  }),
  named: (name: string, notes: Parts): Text => ({
    zh: notes.some(Boolean) ? `${name}（${some(notes, "，")}）` : name,
    en: notes.some(Boolean) ? `${name} (${some(notes, ", ")})` : name,
  }),
  ours: (shop: string, kind: string, hasMore: boolean): Text => ({
    zh: `${shop || "本店"}的${hasMore ? "部分" : ""}${kind}：`,
    en: `${hasMore ? "Some of the" : "The"} ${kind} of ${shop || "this shop"}:`,
  }),
  also: (kinds: string[]): Text => ({ zh: `本店还有${kinds.join("、")}。`, en: `We also sell ${list.format(kinds)}.` }),
  pick: {
    zh: "想了解哪个可以直接问，也可以告诉我日期和人数。",
    en: "Ask me about any of them, or tell me the day and who is coming.",
  },
  row: (title: string, parts: Parts): Text => ({
    zh: `${title}：${some(parts, "；")}`,
    en: `${title}: ${some(parts, "; ")}`,
  }),
  from: (price: string): Text => ({ zh: `${price}起`, en: `from ${price}` }),
  perAdult: (price: string): Text => ({ zh: `成人${price}`, en: `${price} an adult` }),
  perNight: (price: string): Text => ({ zh: `每晚${price}`, en: `${price} a night` }),
  season: (first: string | undefined, last: string): Text => ({
    zh: `${first ?? "即日起"}至${last}`,
    en: first ? `${first} to ${last}` : `until ${last}`,
  }),
  leaves: (days: string[], hasMore: boolean): Text => ({
    zh: `团期${days.join("、")}${hasMore ? "等" : ""}`,
    en: `leaves on ${days.join(" / ")}${hasMore ? " and later" : ""}`,
  }),
  noneIn: (city: string): Text => ({ zh: `本店在${city}没有酒店。`, en: `We have no hotel in ${city}.` }),
  sayWhere: {
    zh: "告诉我住哪里、哪天入住，我来查空房。",
    en: "Tell me where and for which nights, and I'll check for rooms.",
  },
  sayWhen: { zh: "告诉我哪天入住、住几晚，我来查空房。", en: "Tell me your nights, and I'll check for rooms." },
  hotelsIn: (city: string): Text => ({ zh: `${city}的酒店`, en: `Hotels in ${city}` }),
  nights: { zh: ["今天", "明天", "周六"], en: ["Tonight", "Tomorrow", "Saturday"] },
};
