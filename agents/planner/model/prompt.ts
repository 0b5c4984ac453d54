import type { Prompt } from "@/lib/conversation/model/complete";
import { quoted } from "@/lib/conversation/model/json";
import { formatDay } from "@/lib/platform/time";
import { aboutTheUser } from "../../situation/for-model";
import type { Turn } from "../../situation/situation";
import { EXAMPLES } from "./examples";
import { asWritten, describeSkills, planSchema } from "./format";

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
${EXAMPLES.map(({ message, plan }) => `${message} → ${JSON.stringify(plan)}`).join("\n")}`;

export function plannerPrompt({ registry, today, memory, preferences, text }: Turn, past: string[]): Prompt {
  // A remote agent may have gone since.
  const known = memory.steps.filter(({ skill }) => registry.skills.some(({ id }) => id === skill));
  const open = known.map((step) => ({
    ...asWritten(step, registry),
    missing: step.missing.length ? step.missing : undefined,
  }));
  const lines = [
    `Today: ${today}, ${formatDay(today, "en").slice(0, 3)}`,
    ...aboutTheUser({ preferences }),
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
