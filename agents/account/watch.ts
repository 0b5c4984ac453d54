import {
  briefed,
  day,
  number,
  oneOf,
  optional,
  place,
  price,
  searches,
  shown,
  text,
} from "@/lib/conversation/coordinator/args";
import { defineSkill } from "@/lib/conversation/coordinator/skill";
import type { Until, Watch, WatchKind } from "@/lib/conversation/watches/watch";
import { AppError } from "@/lib/platform/errors";
import type { Text } from "@/lib/platform/locale";
import type { Choices } from "@/lib/platform/text/choice";
import { SALE_DAYS } from "@/lib/travel/catalogue/rail-sales";

const ACTIONS = {
  start: { label: { zh: "设置", en: "Set" } },
  list: { label: { zh: "查看", en: "Show" } },
  change: { label: { zh: "修改", en: "Change" } },
  stop: { label: { zh: "取消", en: "Stop" } },
  stop_all: { label: { zh: "全部取消", en: "Stop all" } },
  ask: { label: { zh: "询问", en: "Ask" } },
} satisfies Choices;

const UNTIL: Choices<Until> = {
  price: { label: { zh: "降价", en: "A lower price" } },
  seat: { label: { zh: "有余位", en: "Availability" } },
  sale: { label: { zh: "开售", en: "Sales opening" } },
};

const KINDS: Choices<WatchKind> = {
  train: { label: { zh: "火车", en: "Train" } },
  flight: { label: { zh: "机票", en: "Flight" } },
  hotel: { label: { zh: "酒店", en: "Hotel" } },
  concert: { label: { zh: "演唱会", en: "Concert" } },
  tour: { label: { zh: "跟团游", en: "Tour" } },
};

const DAY_QUESTION = {
  zh: `中国的火车票提前${SALE_DAYS}天开售（含当天）。你哪天出发？`,
  en: `China's train tickets go on sale ${SALE_DAYS} days ahead, counting the day itself. Which day do you travel?`,
};

const flag = (label: Text) => ({ ...optional(oneOf({ yes: { label } }, label)), unlisted: true, fleeting: true });

export const WATCH_ARGS = {
  action: { ...optional(oneOf(ACTIONS, { zh: "操作", en: "Action" })), fleeting: true },
  until: optional(oneOf(UNTIL, { zh: "等待", en: "Waiting for" })),
  below: optional(price("max", { question: { zh: "降到多少提醒你？", en: "At what price shall I tell you?" } })),
  percent: {
    ...optional(number("person")),
    brief: undefined,
    label: { zh: "降幅（%）", en: "Drop (%)" },
    unlisted: true,
  },
  drop: { ...optional(price("max", { label: { zh: "降幅", en: "Drop" } })), unlisted: true },
  eachWay: flag({ zh: "每程", en: "Each way" }),
  replaces: flag({ zh: "替换上一条", en: "In place of the last" }),
  items: optional(shown()),
  searches: searches({
    zh: "要盯哪一程？火车、机票、酒店、演唱会和跟团游都可以，告诉我地点和日期。",
    en: "What shall I watch? Name a train, flight, hotel, concert or tour, with its place and day.",
  }),
  kind: optional(oneOf(KINDS, { zh: "类别", en: "Kind" })),
  city: optional(briefed(undefined, place("location"))),
  date: optional(briefed(undefined, day("start", { question: DAY_QUESTION, answers: { zh: [], en: [] } }))),
  number: { ...optional(number("room")), label: { zh: "序号", en: "Number" }, fleeting: true },
  watchId: { ...optional(text("value", { zh: "提醒", en: "Alert" })), unlisted: true, fleeting: true },
};

export const watch = defineSkill({
  id: "watch",
  title: { zh: "提醒", en: "Alerts" },
  description:
    'Tell the user later, once, of a price "below" a sum (or else today\'s), a sold-out seat or room that returns, or the day China\'s rail sales open for "date" (action=ask only says which day). It watches "items", or "after" a search, or else the open search, and never books. To stop one or change its sum, give its kind, city, date or number.',
  args: WATCH_ARGS,
  cues: { zh: [], en: [] },
  examples: ["降价了提醒我", "Alert me when it goes under 500"],
  tools: [],
  personal: true,
  hasCard: true,
  // The turn does the work itself (`watching.ts`), since a watch sends its news to that turn's thread.
  call() {
    throw new AppError("not_found", { zh: "提醒只能在对话里设置", en: "an alert can be set only in a conversation" });
  },
  describe: ({ title, waitsFor }: Watch) => `${title}: ${waitsFor}`,
  tell: () => ({ lines: [] }),
});
