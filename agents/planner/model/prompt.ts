import type { PastMessage } from "@/lib/chat/turns";
import type { Prompt } from "@/lib/model/complete";
import { quoted } from "@/lib/model/json";
import { formatDay } from "@/lib/time";
import type { Turn } from "../../turn";
import { asWritten, describeSkills, planSchema } from "./format";

const PAST_MESSAGE_CHARS = 300;

// Nothing here changes from turn to turn, so that a provider can reuse its work on it.
const instructions = (
  skills: string,
): string => `You plan for a travel assistant. Turn the user's message into JSON, and write nothing else:
{"steps":[{"skill":"…","<argument>":"…"}],"wishes":[…],"reply":"…"}

Skills:
${skills}

Steps:
- One step for each thing asked; a round trip is two. A wish to book no particular offer is a search.
- Give only arguments that the user stated, now or in the open request. Leave out the rest: the user will be asked.
- Copy places and dates in the user's words ("杭州", "this weekend"). Times are HH:mm. Prices are yuan, or like "$200".
- An argument may be "$N.pick": it is taken from the item that the pick chooses in step N's result.
- Only if arguments cannot express a step, add "goal":"<what to find>", and "after":[N] if it needs step N's result.
"wishes": what the user wants that no argument holds. Omit if none.
"reply": omit for a plain look-up; "prose" if results must be weighed or compared; "advice" for a travel question that no skill answers; "greeting"; "off-topic" for anything else. The last three have no steps.

Examples:
周五南京飞厦门，两个人，要靠窗 → {"steps":[{"skill":"flight","from":"南京","to":"厦门","date":"周五","count":2}],"wishes":["靠窗"],"reply":"prose"}
A car in Guilin on next week's warmest day → {"steps":[{"skill":"weather","city":"Guilin","date":"next week"},{"skill":"car","city":"Guilin","date":"$1.warmest"}]}
Write me a poem → {"steps":[],"reply":"off-topic"}`;

export function plannerPrompt({ registry, today, memory, text }: Turn, history: PastMessage[]): Prompt {
  const past = history.map(({ role, text: said }) => `${role}: ${said.slice(0, PAST_MESSAGE_CHARS)}`);
  const open = memory.steps.map((step) => ({
    ...asWritten(step, registry),
    missing: step.missing.length ? step.missing : undefined,
  }));
  const lines = [
    `Today: ${today}, ${formatDay(today, "en").slice(0, 3)}`,
    past.length > 0 && quoted("Conversation so far", past),
    open.length > 0 && quoted("Open request", open),
    quoted("Message", text),
  ];
  return {
    system: instructions(describeSkills(registry)),
    messages: [{ role: "user", content: lines.filter(Boolean).join("\n") }],
    json: planSchema(registry),
    maxTokens: 600,
  };
}
