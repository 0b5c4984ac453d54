// An English reader is told where the shop's words are only in Chinese, and what the trade's stock phrases in them mean.
import { isOffer } from "@/lib/conversation/chat/screen";
import type { Graph } from "@/lib/conversation/coordinator/graph";
import type { Told } from "@/lib/conversation/coordinator/skill";
import { formatMoney } from "@/lib/platform/money";
import { escapeMarkdown } from "@/lib/platform/text/markdown";
import { roomInEnglish } from "@/lib/travel/catalogue/room-types";
import type { Turn } from "../situation/situation";

const CHINESE = /\p{Script=Han}[\p{Script=Han}\d]*|\d+\p{Script=Han}[\p{Script=Han}\d]*/gu;

/** Each is a whole item of what a tour's price does or does not include. */
const STOCK_PHRASES: [RegExp, string][] = [
  [/^往返机票$/, "return flights"],
  [/^机票$/, "flights"],
  [/^(?:往返)?大交通$/, "travel there and back"],
  [/^(?:酒店|住宿|酒店住宿)$/, "hotels"],
  [/^[三3]星级?(?:酒店|住宿)$/, "3-star hotels"],
  [/^[四4]星级?(?:酒店|住宿)$/, "4-star hotels"],
  [/^[五5]星级?(?:酒店|住宿)$/, "5-star hotels"],
  [/^(?:景点|景区)?门票$/, "admission tickets"],
  [/^(\d+)早(\d+)正餐?$/, "$1 breakfasts and $2 main meals"],
  [/^早餐$/, "breakfast"],
  [/^接送机$/, "airport pickup and drop-off"],
  [/^.{0,4}接机$/, "airport pickup"],
  [/^送机$/, "a ride to the airport"],
  [/^接送站$/, "station pickup and drop-off"],
  [/^(?:索道|缆车)$/, "cable cars"],
  [/^导游(?:服务)?$/, "a guide"],
  [/^(?:旅游)?(?:大巴|用车)$/, "the coach"],
  [/^(?:旅游)?(?:保险|意外险)$/, "insurance"],
  [/^签证费?$/, "the visa"],
  [/^小费$/, "tips"],
  [/^单房差$/, "the single supplement"],
  [/^个人消费$/, "personal spending"],
];

export function untranslated(graph: Graph, told: Told[], { locale, shop, screen, registry }: Turn): string[] {
  if (locale !== "en" || !shop) return [];
  const found = graph.results().flatMap(({ items }) => items.filter(isOffer));
  const ordered = screen.orders.flatMap(({ items }) => items.map(({ offer }) => offer));
  const known = [...found, ...ordered, ...screen.cards.flatMap(({ items }) => items.filter(isOffer))];
  const names = known.flatMap(({ title, seatName }) => [title, seatName]);
  const quotes = graph
    .results()
    .flatMap(({ skill, items }) => (registry.skill(skill).quotes && Object(items[0]).quote) || []);
  const answers = graph.steps().some(({ skill }) => skill === "inspect") ? told.flatMap(({ lines }) => lines) : [];
  const words = [...new Set([...quotes, ...answers].join("\n").match(CHINESE))].filter(
    (phrase) => !names.some((name) => name.includes(phrase)),
  );
  const meanings = words.flatMap((phrase) => {
    const [pattern, meaning = ""] = STOCK_PHRASES.find(([one]) => one.test(phrase)) ?? [];
    return pattern ? `${phrase} means ${phrase.replace(pattern, meaning)}` : [];
  });
  const rooms = found.flatMap((offer) => {
    const meaning = offer.kind === "hotel" && offer.title === found[0]?.title && roomInEnglish(offer.seatName);
    return meaning ? `${offer.seatName} is a ${meaning} (${formatMoney(offer.price, locale)} for the stay)` : [];
  });
  return [
    rooms.length > 0 && `The rooms are named only in Chinese: ${rooms.join("; ")}.`,
    words.length > 0 && `The shop wrote this only in Chinese${meanings.length > 0 ? `: ${meanings.join("; ")}` : ""}.`,
  ].flatMap((line) => (line ? escapeMarkdown(line) : []));
}
