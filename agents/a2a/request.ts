import { z } from "zod";
import { MAX_MESSAGE_LENGTH, StepRequest } from "@/lib/conversation/chat/message";
import type { Registry } from "@/lib/conversation/coordinator/registry";
import { parseInput } from "@/lib/platform/errors";
import { Locale } from "@/lib/platform/locale";
import { localeOf } from "@/lib/platform/text/locale-of";
import { userText } from "@/lib/platform/text/user-text";
import { DEFAULT_ZONE, Zone } from "@/lib/platform/time";
import type { Work } from "@/lib/protocols/a2a/executor";
import { dataIn, textIn } from "@/lib/protocols/a2a/parts";

const SkillCall = StepRequest.extend({
  args: StepRequest.shape.args.default({}),
  goal: userText(MAX_MESSAGE_LENGTH).optional(),
});
export type SkillCall = z.infer<typeof SkillCall>;

const Metadata = z.object({ timeZone: Zone.default(DEFAULT_ZONE), locale: Locale.default("en") });

/** What a message asks: in words, or as one skill's arguments. */
export interface Asked {
  text: string;
  call?: SkillCall;
  timeZone: string;
  locale: Locale;
  /** The data that went with the question that this message answers. */
  open?: object;
}

export function readAsked({ message, task }: Work, registry: Registry): Asked {
  // The time zone and locale in any message's metadata hold for the rest of the task.
  const said = task.history.map(({ metadata }) => metadata);
  const { timeZone, locale } = parseInput(Metadata, Object.assign({}, ...said));
  const open = task.history.length > 1 ? ((dataIn(task.history.at(-2)?.parts)[0] as object) ?? {}) : undefined;
  const [data] = dataIn(message.parts);
  const words = textIn(message.parts);
  const isCall =
    data !== undefined && (words.trim() === "" || (data instanceof Object && ("skill" in data || "args" in data)));
  if (isCall) {
    const call = withEarlier(data, SkillCall.safeParse(open).data);
    // A turn takes its language from its text, so the skill's title stands in for words.
    return { text: registry.offered(call.skill).title[locale], call, timeZone, locale, open };
  }
  const { text } = parseInput(z.object({ text: userText(MAX_MESSAGE_LENGTH) }), { text: words });
  return { text, timeZone, locale: localeOf(text, locale), open };
}

/** Merges a call with the one that it answers, so that an answer need give only the missing arguments. */
function withEarlier(data: unknown, earlier?: SkillCall): SkillCall {
  const call = parseInput(SkillCall, { skill: earlier?.skill, ...(data as object) });
  return call.skill === earlier?.skill ? { ...call, args: { ...earlier.args, ...call.args } } : call;
}
