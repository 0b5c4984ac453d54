import type { Agent } from "@/lib/conversation/coordinator/skill";
import { formatMoney } from "@/lib/platform/money";
import { defineVote } from "../specialist/vote";
import { book } from "./book";
import { enquiry } from "./enquiry";
import { history } from "./history";
import { orders } from "./orders";
import { remember } from "./remember";
import { watch } from "./watch";

/** Softens the penalty for a dearer trip when there is a budget, since someone who named one is ready to spend it. */
const WITHIN_BUDGET = 0.5;

const vote = defineVote("account", { zh: "预算评分", en: "Budget's vote" }, ({ total, wishes }, trips) => {
  const lowest = Math.min(...trips.map((trip) => trip.total.amount));
  const extra = { ...total, amount: total.amount - lowest };
  if (extra.amount === 0) return { score: 10, reason: { zh: "花费最少", en: "It costs least" } };
  return {
    score: 10 * (lowest / total.amount) ** (wishes.budget ? WITHIN_BUDGET : 1),
    reason: { zh: `比最省的多${formatMoney(extra, "zh")}`, en: `${formatMoney(extra, "en")} more than the cheapest` },
  };
});

export const account: Agent = {
  id: "account",
  instructions: "You look after the traveller's own orders, preferences and history. You can hold, and never confirm.",
  presenting: "",
  skills: [book, orders, remember, history, watch, enquiry],
  internalSkills: [vote],
};
