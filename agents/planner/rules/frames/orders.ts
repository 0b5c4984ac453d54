// Reads a message about the user's own orders: to see, cancel or change them.

import type { Reading, Situation } from "@/agents/situation/situation";
import type { Args } from "@/lib/conversation/coordinator/args";
import { normalise } from "@/lib/platform/text/normalise";
import { type ActionWords, blanked } from "../action-words";
import { oneStep } from "../bind/steps";
import { has, isFiller, skillsOf, type Term } from "../terms/term";
import { readTerms } from "../terms/terms";

const REFERENCE = /\bsv-?([b-df-hj-np-tv-xz]{6})\b/;

export function readOrders(text: string, words: ActionWords, situation: Situation): Reading | undefined {
  const { order: shown, waiting } = situation.memory;
  const named = REFERENCE.exec(normalise(text));
  const verbs = words.of("refund", "rebook", "cancel", "change", "confirm");
  const open = waiting?.skill === "orders" ? waiting.args : undefined;
  const isNamed = Boolean(named) || words.says("order");
  if (words.says("book") || (!isNamed && verbs.length === 0 && !open)) return undefined;

  const reference = named && { start: named.index, end: named.index + named[0].length };
  const spoken = [...verbs, ...words.of("order", "mine", "ask"), ...(reference ? [reference] : [])];
  const terms = readTerms(blanked(text, spoken), situation);
  const action = actionOf(words) ?? (open?.action as string | undefined) ?? "list";
  const { args, rest } = argsOf(terms, action);
  const isPointedAt = Boolean(args.kind ?? args.code);
  const isOfOrder =
    isNamed ||
    words.says("refund", "rebook") ||
    (open && verbs.length === 0 && !isPointedAt && Boolean(args.date ?? args.seat)) ||
    (words.says("cancel") && (isPointedAt || Boolean(shown))) ||
    (words.says("change") && words.says("mine") && isPointedAt && Boolean(shown)) ||
    (words.says("confirm") &&
      Object.keys(args).length === 0 &&
      situation.memory.steps.every(({ missing }) => missing.length === 0));
  const isQuestion = words.says("ask") && action !== "list";
  const sure = rest.length === 0 && !isQuestion;
  if (!isOfOrder || (!sure && !isNamed) || (!sure && terms.some((term) => has(term, "cue") && !term.used)))
    return undefined;

  // What is not sure only shows the orders, whose cards have the buttons.
  if (!sure) return { ...oneStep("orders", {}), sure: false };
  const isUnspecified = !isPointedAt && !args.city && !args.on && (action !== "list" || words.says("confirm"));
  const chosen = named ? `SV-${named[1]?.toUpperCase()}` : isUnspecified ? shown?.reference : undefined;
  return oneStep("orders", { ...(verbs.length === 0 && open), action, ...(chosen && { reference: chosen }), ...args });
}

function actionOf(words: ActionWords): string | undefined {
  if (words.says("rebook", "change")) return "change";
  if (words.says("refund", "cancel")) return "cancel";
  return words.says("confirm", "order") ? "list" : undefined;
}

/** In a change, the last date is the new one and a date before it is the old. */
function argsOf(terms: Term[], action: string): { args: Args; rest: Term[] } {
  const args: Args = {};
  const newDate = action === "change" ? terms.findLast(({ value }) => value?.type === "date") : undefined;
  const put = (name: string, value: unknown): boolean => {
    args[name] ??= value;
    return args[name] === value;
  };
  const take = (term: Term): boolean => {
    const { value, place } = term;
    if (term.refusedBy) return false;
    if (value?.type === "code") return put("code", value.code);
    if (value?.type === "date" && term === newDate)
      return put("date", value.first) && (!value.last || put("endDate", value.last));
    if (value?.type === "date") return !value.last && put("on", value.first);
    if (place?.id) return term.role === "origin" || put("city", place);
    const seat = term.senses.find((sense) => sense.kind === "choice" && sense.arg === "seat");
    if (seat && action === "change") return put("seat", term.said);
    const sold = skillsOf(term, "cue", "hint").find((skill) => skill.refer);
    return sold !== undefined && !isFiller(term) && put("kind", sold.id);
  };
  for (const term of terms) term.used = take(term);
  return { args, rest: terms.filter((term) => !term.used && !isFiller(term)) };
}
