import { z } from "zod";
import { MAX_MESSAGE_LENGTH, StepRequest } from "@/lib/conversation/chat/message";
import { Locale } from "@/lib/platform/locale";
import { userText } from "@/lib/platform/text/user-text";
import { DEFAULT_ZONE, Zone } from "@/lib/platform/time";

const Part = z.looseObject({ type: z.string(), text: z.string().optional(), data: z.unknown().optional() });

const UiMessage = z
  .object({ id: z.string().optional(), role: z.literal("user").optional(), parts: z.array(Part) })
  .transform(({ id, parts }) => ({
    messageId: id || undefined,
    text: parts.flatMap((part) => (part.type === "text" ? part.text : [])).join("\n"),
    request: parts.find((part) => part.type === "data-request")?.data,
  }));

const Message = z
  .union([z.string().transform((text) => ({ text })), UiMessage], "must be a string or a user's UIMessage")
  .pipe(z.any())
  .pipe(
    z.object({
      messageId: userText(200).optional(),
      text: userText(MAX_MESSAGE_LENGTH),
      request: StepRequest.optional(),
    }),
  );

export const ChatRequest = z.object({
  id: z.guid("must be the thread's UUID; make a new one to start a thread"),
  message: Message,
  /** Answers the last message again without the cache that has just answered it. */
  refresh: z.boolean().optional(),
  /** The sender did not get the last reply whole, so this message cannot be a yes to it. */
  missedReply: z.boolean().optional(),
  /** The ids of the items that the user has tapped since the last reply, which "it" then means. */
  focus: z.array(userText(200)).max(10).optional(),
  timeZone: Zone.default(DEFAULT_ZONE),
  /** Used only when the message itself shows no language, or is a button's. A tag such as zh-CN will do. */
  locale: z
    .string()
    .transform((tag) => tag.toLowerCase().split(/[-_]/)[0])
    .pipe(Locale)
    .optional(),
});
