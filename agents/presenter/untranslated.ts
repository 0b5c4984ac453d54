// An English reader is told where the shop's words are only in Chinese, and what the trade's stock phrases in them mean.

import { isOffer } from "@/lib/conversation/chat/screen";
import type { Graph } from "@/lib/conversation/coordinator/graph";
import { itemsFrom } from "@/lib/conversation/coordinator/items";
import type { ReplyLines } from "@/lib/conversation/coordinator/step";
import { formatMoney } from "@/lib/platform/money";
import { hasHan } from "@/lib/platform/text/is-han";
import { escapeMarkdown } from "@/lib/platform/text/markdown";
import { clausesInEnglish, phraseInEnglish } from "@/lib/travel/catalogue/glossary";
import { roomInEnglish } from "@/lib/travel/catalogue/room-types";
import type { Turn } from "../situation/situation";

const MAX_TITLES = 3;
const CHINESE = /\p{Script=Han}[\p{Script=Han}\d]*|\d+\p{Script=Han}[\p{Script=Han}\d]*/gu;

/** A passage with this many English words is in both languages. */
const HAS_ENGLISH = /(?:[a-z]+[ ,.]+){4}/i;

export function untranslated(graph: Graph, told: ReplyLines[], { locale, shop, screen }: Turn): string[] {
  if (locale !== "en" || !shop) return [];
  const found = graph.results().flatMap(({ items }) => items.filter(isOffer));
  const ordered = screen.orders.flatMap(({ items }) => items.map(({ offer }) => offer));
  const known = [...found, ...ordered, ...screen.cards.flatMap(({ items }) => items.filter(isOffer))];
  const names = known.flatMap(({ title, seatName }) => [title, seatName]);
  const quotes = graph.results().flatMap((result) => itemsFrom([result], "knowledge", "guide")[0]?.quote || []);
  const answers = graph.steps().some(({ skill }) => skill === "inspect") ? told.flatMap(({ lines }) => lines) : [];
  const words = [
    ...new Set([...quotes.filter((quote) => !HAS_ENGLISH.test(quote)), ...answers].join("\n").match(CHINESE)),
  ].filter((phrase) => !names.some((name) => name.includes(phrase)));
  const meanings = words
    .filter((phrase) => answers.some((line) => line.includes(phrase)))
    .flatMap((phrase) => {
      const meaning = phraseInEnglish(phrase);
      return meaning ? `${phrase} means ${meaning}` : [];
    });
  const stock = quotes.filter((quote) => !HAS_ENGLISH.test(quote)).flatMap(clausesInEnglish);
  const isNew = (title: string): boolean =>
    !screen.cards.some(({ items }) => items.some((item) => Object(item).title === title));
  const rooms = found.flatMap((offer) => {
    const meaning =
      offer.kind === "hotel" && offer.title === found[0]?.title && isNew(offer.title) && roomInEnglish(offer.seatName);
    return meaning ? `${offer.seatName} is a ${meaning} (${formatMoney(offer.price, locale)} for the stay)` : [];
  });
  const tours = [
    ...new Set(found.flatMap(({ kind, title }) => (kind === "tour" && isNew(title) ? title : []))),
  ].flatMap((title) => {
    const meaning = hasHan(title) && phraseInEnglish(title);
    return meaning ? `${title} is the ${meaning}` : [];
  });
  return [
    tours.length > 0 && `${tours.slice(0, MAX_TITLES).join("; ")}.`,
    rooms.length > 0 && `The rooms are named only in Chinese: ${rooms.join("; ")}.`,
    words.length > 0 && `The shop wrote this only in Chinese${meanings.length > 0 ? `: ${meanings.join("; ")}` : ""}.`,
    stock.length > 0 && `Among other things, it says: ${stock.join("; ")}.`,
  ].flatMap((line) => (line ? escapeMarkdown(line) : []));
}
