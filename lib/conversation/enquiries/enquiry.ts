// Pages import only types from this file.
import { z } from "zod";
import { userText } from "@/lib/platform/text/user-text";

/** A thread that was passed on to the shop's staff, as its owner sees it. */
export const Enquiry = z.object({
  id: z.string(),
  state: z
    .enum(["waiting", "answered", "taken", "closed"])
    .describe("While it is `taken`, messages go to staff. In any other state the assistant answers"),
  wanted: z.string().describe("In the user's own words; empty if they only asked for a person"),
  contact: z.object({ phone: z.string().optional(), email: z.string().optional(), wechat: z.string().optional() }),
  hours: z.string().optional().describe("When the shop is open, in a sentence, if it has said"),
  isShopOpen: z.boolean().optional(),
});
export type Enquiry = z.infer<typeof Enquiry>;

declare module "../coordinator/items" {
  interface SkillItems {
    enquiry: Enquiry;
  }
}

export type EnquiryState = Enquiry["state"];

export const EnquiryQuery = z.object({
  after: userText(200)
    .optional()
    .describe("A message's id. While it is the last, the reply waits for up to 20 seconds"),
});

export const EnquiryNews = z.object({ enquiry: Enquiry.nullable(), lastMessageId: z.string().optional() });
export type EnquiryNews = z.infer<typeof EnquiryNews>;
