import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { type ChatMessage, textOf } from "@/lib/conversation/chat/message";
import { useSender } from "../sender";
import { Busy } from "../ui/busy";
import { Question } from "./question";
import { Reply } from "./reply";
import { enquiryIn, partsOf } from "./reply-parts";

export function Messages({ messages, failed }: { messages: ChatMessage[]; failed: boolean }): ReactNode {
  const t = useTranslations("chat");
  const { busy } = useSender();
  const last = messages.at(-1);
  // Metadata comes last, so a reply without it never reached its end.
  const stopped = !busy && !failed && !last?.metadata?.route;
  const question = messages.findLast(({ role }) => role === "user");
  // A long reply is read from its start, unless its end waits for the user.
  const endsInPrompt = failed || (last && partsOf(last, busy).steps.some(({ state }) => state === "input-required"));
  const passed = messages.findLast(enquiryIn);
  // What has come since, from staff or as news that no turn wrote, comes into view.
  const isOutdated = Boolean(last?.metadata?.from) || last?.metadata?.traceId === "";
  return (
    <>
      {messages.map((message) =>
        message.role === "user" ? (
          <Question
            key={message.id}
            text={textOf(message)}
            keepInView={message === question && !endsInPrompt && !isOutdated}
          />
        ) : (
          <Reply
            key={message.id}
            message={message}
            isLast={message === last}
            running={busy && message === last}
            enquiry={message === passed ? enquiryIn(message) : undefined}
          />
        ),
      )}
      {busy && (last === question || (last && !textOf(last))) && <Busy>{t("thinking")}</Busy>}
      {stopped && <p className="text-muted text-sm">{t("stopped")}</p>}
    </>
  );
}
