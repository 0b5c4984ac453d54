import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { type ChatMessage, textOf } from "@/lib/chat/message";
import { Busy } from "../ui/busy";
import { Reply } from "./reply";
import { useSender } from "./sender";

export function Messages({ messages, failed }: { messages: ChatMessage[]; failed: boolean }): ReactNode {
  const t = useTranslations("chat");
  const { busy } = useSender();
  const last = messages.at(-1);
  // Metadata comes last, so a reply without it never reached its end.
  const stopped = !busy && !failed && !last?.metadata?.route;
  return (
    <>
      {messages.map((message) =>
        message.role === "user" ? (
          <div key={message.id} className="flex justify-end not-first:pt-3">
            <h2 className="sr-only">{t("you")}</h2>
            <p className="max-w-[85%] whitespace-pre-wrap rounded-2xl rounded-br-md bg-accent-wash px-4 py-2.5 text-[15px] leading-relaxed">
              {textOf(message)}
            </p>
          </div>
        ) : (
          <Reply key={message.id} message={message} isLast={message === last} running={busy && message === last} />
        ),
      )}
      {busy && (last?.role === "user" || (last && !textOf(last))) && <Busy>{t("thinking")}</Busy>}
      {stopped && <p className="text-muted text-sm">{t("stopped")}</p>}
    </>
  );
}
