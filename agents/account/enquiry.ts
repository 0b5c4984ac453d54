import { oneOf, optional, text } from "@/lib/conversation/coordinator/args";
import { defineSkill } from "@/lib/conversation/coordinator/skill";
import type { Enquiry } from "@/lib/conversation/enquiries/enquiry";
import { AppError } from "@/lib/platform/errors";
import type { Choices } from "@/lib/platform/text/choice";

const ACTIONS = {
  send: { label: { zh: "转给商家", en: "Pass on" } },
  /** Asks the user before the thread is passed on, unless it has been already. */
  offer: { label: { zh: "询问", en: "Ask first" } },
  resume: { label: { zh: "回到助手", en: "Back to the assistant" } },
  withdraw: { label: { zh: "撤回", en: "Withdraw" } },
} satisfies Choices;

export const ENQUIRY_ARGS = {
  action: { ...optional(oneOf(ACTIONS, { zh: "操作", en: "Action" })), unlisted: true, fleeting: true },
  wanted: { ...optional(text("request", { zh: "需求", en: "Wanted" })), unlisted: true, fleeting: true },
  /** Words with a phone number, an email address or a WeChat id in them. */
  contact: { ...optional(text("request", { zh: "联系方式", en: "Contact" })), unlisted: true, fleeting: true },
};

export const enquiry = defineSkill({
  id: "enquiry",
  title: { zh: "联系商家", en: "Enquiry" },
  description:
    "Reach the shop's staff: for a wish for a person or a call, a complaint, or a private, custom or large (over 20) group. The app takes the message and any contact from it.",
  args: ENQUIRY_ARGS,
  cues: { zh: [], en: [] },
  examples: ["转人工", "We are 30 people, please call me back"],
  tools: [],
  personal: true,
  hasCard: true,
  // A turn does the work itself, since it is that turn's thread that is passed on.
  call() {
    throw new AppError("not_found", {
      zh: "只能在对话里联系商家",
      en: "the shop can be reached only in a conversation",
    });
  },
  describe: ({ wanted }: Enquiry) => wanted,
  tell: () => ({ lines: [] }),
});
