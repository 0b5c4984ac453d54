import {
  ages,
  briefed,
  day,
  facts,
  number,
  oneOf,
  optional,
  place,
  shown,
  text,
} from "@/lib/conversation/coordinator/args";
import { BRIEF_ARGS } from "@/lib/conversation/coordinator/brief";
import { type Agent, defineSkill } from "@/lib/conversation/coordinator/skill";
import type { ReplyLines } from "@/lib/conversation/coordinator/step";
import { AppError } from "@/lib/platform/errors";
import { SORTS } from "@/lib/travel/catalogue/sorts";
import { exchange } from "./exchange";
import { FACTS } from "./facts";

/**
 * The brief supplies none of these arguments: here a party asks for its total, and `day` is a day's number, not a
 * length.
 */
export const INSPECT_ARGS = {
  // A question that comes with a search is about what that finds.
  items: optional(shown()),
  facts: optional(facts(FACTS)),
  about: optional(text("topic", { zh: "关于", en: "Topic" })),
  day: optional({ ...briefed(undefined, number("day")), label: { zh: "第几天", en: "Day" } }),
  on: optional(briefed(undefined, day("start", { label: { zh: "取消日期", en: "Canceled on" } }))),
  count: optional(briefed(undefined, number("person"))),
  children: optional(briefed(undefined, ages())),
  door: optional({ ...briefed(undefined, place("location")), unlisted: true }),
  rooms: optional({ ...number("room"), unlisted: true }),
  singles: optional({ ...BRIEF_ARGS.singles, unlisted: true }),
  best: optional(oneOf(SORTS, { zh: "哪个", en: "Which is" })),
};

export const inspect = defineSkill({
  id: "inspect",
  title: { zh: "详情", en: "Details" },
  description:
    'Answer a question about items or orders on the screen, or compare them, with no new search. "about" is anything asked that is not a fact; "day" is day N of a trip or tour; "on" is the day on which an item or order might be canceled; "best" picks among the items.',
  args: INSPECT_ARGS,
  cues: { zh: [], en: [] },
  examples: [],
  tools: [],
  personal: true,
  // A turn answers it from its own screen, so a task that gets this far has none.
  call() {
    throw new AppError("not_found", { zh: "这里还没有可查看的结果", en: "there are no results here to look at" });
  },
  describe: ({ lines }: ReplyLines) => lines.join("\n"),
  tell: ([answer]) => answer ?? { lines: [] },
});

export const screen: Agent = {
  id: "screen",
  instructions: "You answer questions about what the traveller has been shown, from those results alone.",
  presenting: "",
  skills: [inspect, exchange],
};
