import { formatMoney } from "@/lib/platform/money";
import { defineVote } from "../specialist/vote";

/** Someone who named a budget is ready to spend it, so a dearer trip within it loses less. */
const WITHIN_BUDGET = 0.5;

export const vote = defineVote("account", { zh: "预算评分", en: "Budget's vote" }, ({ total, wishes }, trips) => {
  const lowest = Math.min(...trips.map((trip) => trip.total.amount));
  const extra = { ...total, amount: total.amount - lowest };
  if (extra.amount === 0) return { score: 10, reason: { zh: "花费最少", en: "It costs least" } };
  return {
    score: 10 * (lowest / total.amount) ** (wishes.budget ? WITHIN_BUDGET : 1),
    reason: { zh: `比最省的多${formatMoney(extra, "zh")}`, en: `${formatMoney(extra, "en")} more than the cheapest` },
  };
});
