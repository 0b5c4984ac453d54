import type { Locale } from "@/lib/platform/locale";
import { HOLD_MINUTES } from "@/lib/travel/booking/order";
import type { OfferKind } from "@/lib/travel/catalogue/offer";

type Parts = (string | false | undefined)[];

const some = (parts: Parts, between: string): string => parts.filter(Boolean).join(between);
const list = new Intl.ListFormat("en");

const en = {
  kinds: {
    tour: "tours",
    hotel: "hotels",
    car: "rental cars",
    concert: "concerts",
    train: "trains",
    flight: "flights",
    insurance: "insurance plans",
  } satisfies Record<OfferKind, string>,
  taps: {
    tour: "What tours do you have?",
    hotel: "What hotels do you have?",
    car: "Rent a car",
    concert: "Find a concert",
    train: "Find a train",
    flight: "Find a flight",
    insurance: "Travel insurance",
  } satisfies Record<OfferKind, string>,
  hello: (name: string) => (name ? `Hello, and welcome to ${name}.` : "Hello, and welcome."),
  intro: (name: string) => `I'm the assistant of ${name || "this shop"}.`,
  help: "Ask me about dates, prices or our terms, or tell me what to book.",
  able: (kinds: string[]) => `I can plan a trip, check the weather, and find ${list.format(kinds)}.`,
  cannot: "I have no answer to that.",
  unclear: "I didn't follow that. You can ask about dates, prices or our terms, or say “book it”.",
  silent: "I can't find that in what the shop has written.",
  noMore: "The shop has written no more about that.",
  has: (tags: string[]) => `with ${list.format(tags)}`,
  askUs: (contacts: string) => (contacts ? `Our staff can tell you. ${contacts}` : "Our staff can tell you."),
  silentOn: (question: string) => `The shop has written nothing on “${question}”.`,
  howHoldsWork: `I can hold a place for ${HOLD_MINUTES} minutes. Unless you confirm in that time, it is let go, and costs nothing. To keep it longer, ask our staff.`,
  noSuchWay: "The shop does not say whether you can pay that way.",
  petApart: "No price above includes a fee for a pet.",
  noNote: "I can't add a note to an order, so please tell our staff.",
  contact:
    "Please enter the name and phone number on the order's card, and confirm it there: I don't take them from the chat. To have our staff get in touch instead, say “call me”.",
  bookedBefore:
    "I can't see your earlier booking here, and have changed nothing. If you made it on this site, sign in and I can change or cancel it; otherwise our staff will.",
  notSold: (kind: string) => `This shop sells no ${kind}.`,
  offer: (kinds: string[]) => `We have ${kinds.join("; and ")}.`,
  nothingYet: "Nothing is on sale at the moment.",
  kindWith: (kind: string, names: string[], hasMore: boolean) =>
    names.length > 0 ? `${kind}${hasMore ? " such as" : ":"} ${list.format(names)}` : kind,
  named: (name: string, notes: Parts) => (notes.some(Boolean) ? `${name} (${some(notes, ", ")})` : name),
  ours: (shop: string, kind: string, hasMore: boolean) =>
    `${hasMore ? "Some of the" : "The"} ${kind} of ${shop || "this shop"}:`,
  also: (kinds: string[]) => `We also sell ${list.format(kinds)}.`,
  pick: "Ask me about any of them, or tell me the day and who is coming.",
  row: (title: string, parts: Parts) => `${title}: ${some(parts, "; ")}`,
  from: (price: string) => `from ${price}`,
  perAdult: (price: string) => `${price} an adult`,
  perNight: (price: string) => `${price} a night`,
  season: (first: string | undefined, last: string) => (first ? `${first} to ${last}` : `until ${last}`),
  leaves: (days: string[], hasMore: boolean) => `leaves on ${days.join(" / ")}${hasMore ? " and later" : ""}`,
  noneIn: (city: string) => `We have no hotel in ${city}.`,
  sayWhere: "Tell me where and for which nights, and I'll check for rooms.",
  sayWhen: "Tell me your nights, and I'll check for rooms.",
  hotelsIn: (city: string) => `Hotels in ${city}`,
  nights: ["Tonight", "Tomorrow", "Saturday"],
};

const zh: typeof en = {
  kinds: {
    tour: "跟团游",
    hotel: "酒店",
    car: "租车",
    concert: "演出票",
    train: "火车票",
    flight: "机票",
    insurance: "保险",
  },
  taps: {
    tour: "有哪些线路",
    hotel: "有哪些酒店",
    car: "我要租车",
    concert: "查演唱会",
    train: "查火车票",
    flight: "查机票",
    insurance: "查旅行保险",
  },
  hello: (name) => (name ? `你好，这里是${name}。` : "你好，欢迎光临。"),
  intro: (name) => `我是${name || "本店"}的助手。`,
  help: "日期、价格和各项规定都可以问我，看中了可以直接订。",
  able: (kinds) => `我可以规划行程、查天气，找${kinds.join("、")}。`,
  cannot: "这个我答不上来。",
  unclear: "这句我没看明白。日期、价格和各项规定都可以问我，看中了就说“订它”。",
  silent: "本店的资料里没有查到这一点。",
  noMore: "更多的细节，本店的资料里没有写。",
  has: (tags) => `有${tags.join("、")}`,
  askUs: (contacts) => (contacts ? `可以问我们的客服。${contacts}` : "可以问我们的客服。"),
  silentOn: (question) => `“${question}”这一点，本店的资料里没有写。`,
  howHoldsWork: `我可以先保留${HOLD_MINUTES}分钟；这期间不确认就自动释放，不收任何费用。想留更久，请找客服。`,
  noSuchWay: "能不能用这种方式付款，本店没有写。",
  petApart: "上面的价格都不含宠物的费用。",
  noNote: "我没法在订单上写备注，请告诉客服。",
  contact: "姓名和电话请填在订单卡片上，再点确认，聊天里发的我不会写进订单。想让客服联系你，就说“联系我”。",
  bookedBefore:
    "这里看不到你之前的订单，我没有做任何改动。如果是在本站订的，登录后我就能帮你改或退；其他渠道订的，请找客服办理。",
  notSold: (kind) => (kind === "租车" ? "本店不提供租车。" : `本店不出售${kind}。`),
  offer: (kinds) => `本店有${kinds.join("；还有")}。`,
  nothingYet: "目前没有在售的产品。",
  kindWith: (kind, names, hasMore) => (names.length > 0 ? `${kind}：${names.join("、")}${hasMore ? "等" : ""}` : kind),
  named: (name, notes) => (notes.some(Boolean) ? `${name}（${some(notes, "，")}）` : name),
  ours: (shop, kind, hasMore) => `${shop || "本店"}的${hasMore ? "部分" : ""}${kind}：`,
  also: (kinds) => `本店还有${kinds.join("、")}。`,
  pick: "想了解哪个可以直接问，也可以告诉我日期和人数。",
  row: (title, parts) => `${title}：${some(parts, "；")}`,
  from: (price) => `${price}起`,
  perAdult: (price) => `成人${price}`,
  perNight: (price) => `每晚${price}`,
  season: (first, last) => `${first ?? "即日起"}至${last}`,
  leaves: (days, hasMore) => `团期${days.join("、")}${hasMore ? "等" : ""}`,
  noneIn: (city) => `本店在${city}没有酒店。`,
  sayWhere: "告诉我住哪里、哪天入住，我来查空房。",
  sayWhen: "告诉我哪天入住、住几晚，我来查空房。",
  hotelsIn: (city) => `${city}的酒店`,
  nights: ["今天", "明天", "周六"],
};

export const SHOP_WORDING: Record<Locale, typeof en> = { zh, en };
