// What code says around a model's words: their label, and the true figures in place of a sentence that was dropped.
import { findShown, inFocus, isOffer } from "@/lib/conversation/chat/screen";
import { formatMoney } from "@/lib/platform/money";
import { escapeMarkdown } from "@/lib/platform/text/markdown";
import type { Checked } from "../../situation/plan";
import type { Situation } from "../../situation/situation";

const MAX_ROWS = 4;

export const PROSE_WORDING = {
  general: {
    zh: "（其中的常识性信息未经实时查询，出行前请再核实。）",
    en: "(Includes general knowledge, not looked up: check it before you go.)",
  },
  figures: { zh: "以查询结果为准：", en: "From the results:" },
  partial: {
    zh: "有一部分我无法核实，就没有写。需要的话，我可以再查。",
    en: "I left out a part that I couldn't check. I can look it up if you like.",
  },
  guessed: {
    zh: "我可能没有完全理解你的意思；如果不对，请换个说法。",
    en: "I may have missed part of what you meant. If so, please put it another way.",
  },
};

/**
 * Stands in for the sentences that the fact check dropped: the rows and orders that they were about, as the cards have
 * them.
 */
export function trueFigures({ lost, sentences }: Checked, focus: string[] | undefined, situation: Situation): string[] {
  const { registry, locale, screen } = situation;
  const ids = lost.length > 0 ? lost : (focus ?? []);
  const rows =
    ids.length > 0 || sentences.length > 0 ? ids.flatMap((id) => findShown(screen, id) ?? []) : inFocus(screen);
  const teller = registry.skills.find(({ givesOrders }) => givesOrders);
  const lines = [
    ...screen.orders.filter(({ id }) => ids.includes(id)).flatMap((order) => teller?.describe(order, locale) ?? []),
    ...rows.slice(0, MAX_ROWS).map(({ card, row, item }) => {
      const others = row.items.filter((other) => other !== item).filter(isOffer);
      const fares = others.map(({ seatName, price }) => `${seatName} ${formatMoney(price, locale)}`);
      return [registry.skill(card.skill).describe(item, locale), ...fares].join(locale === "zh" ? "；" : "; ");
    }),
  ];
  if (lines.length === 0) return [PROSE_WORDING.partial[locale]];
  return [PROSE_WORDING.figures[locale], ...[...new Set(lines)].map((line) => `- ${escapeMarkdown(line)}`)];
}
