// The brief in words, and the requests that edit it.
import { useLocale, useTranslations } from "next-intl";
import type { StepRequest } from "@/lib/conversation/chat/message";
import type { Args } from "@/lib/conversation/coordinator/args";
import { BRIEF_ARGS, BRIEF_KEYS, type Brief, type BriefKey, EDIT_BRIEF } from "@/lib/conversation/coordinator/brief";
import { formatArg } from "@/lib/conversation/coordinator/format-arg";
import { today } from "../browser";
import type { Editable } from "../plan/editing";

/** The facts of each topic in order, each with what joins it to the one before. */
const TOPICS = {
  route: { from: "", to: " → ", onward: " → " },
  days: { date: "", endDate: " – ", days: " · " },
  party: { count: "", children: " · ", singles: " · " },
  budget: { budget: "" },
  wishes: { wishes: "" },
} satisfies Record<string, Partial<Record<BriefKey, string>>>;
export type Topic = keyof typeof TOPICS;

interface Clause {
  topic: Topic;
  facts: { key: BriefKey; joint: string; text: string }[];
}

export function useStatement(brief: Brief): Clause[] {
  const t = useTranslations("brief");
  const locale = useLocale();

  function inWords(key: BriefKey): string {
    const value = formatArg(BRIEF_ARGS, key, brief[key], locale, today());
    if (key === "from" && !brief.to) return t("from", { value });
    if (key === "endDate" && !brief.date) return t("until", { value });
    if (key === "onward") return brief.onward?.map(({ name }) => name).join(" → ") ?? value;
    if (key === "days" || key === "count") return t(key, { count: brief[key] ?? 0 });
    if (key === "singles") return `${BRIEF_ARGS[key].label[locale]} × ${value}`;
    if (key !== "children") return value;
    const { children = [] } = brief;
    const ages = children.filter((age) => age !== null);
    const who = t("children", { count: children.length });
    return ages.length > 0 ? t("aged", { who, ages: ages.join(locale === "zh" ? "、" : ", ") }) : who;
  }

  return (Object.keys(TOPICS) as Topic[]).flatMap((topic) => {
    const said = (Object.entries(TOPICS[topic]) as [BriefKey, string][]).filter(([key]) => brief[key] !== undefined);
    const facts = said.map(([key, joint], index) => ({ key, joint: index > 0 ? joint : "", text: inWords(key) }));
    return facts.length > 0 ? { topic, facts } : [];
  });
}

/** The request that edits the brief. It holds only what changes, and null clears a fact. */
function requestFor(edits: Args): StepRequest {
  const args = Object.fromEntries(Object.entries(edits).map(([key, value]) => [key, value ?? null]));
  // The count includes the children, so clearing it clears them too.
  return { skill: EDIT_BRIEF, args: args.count === null ? { ...args, children: null } : args };
}

export const editableBrief = (brief: Brief): Editable => ({ specs: BRIEF_ARGS, args: brief, requestFor });

export const START_OVER = requestFor(Object.fromEntries(BRIEF_KEYS.map((key) => [key, null])));
