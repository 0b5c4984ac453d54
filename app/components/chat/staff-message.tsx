import { Headset } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { type ChatMessage, textOf } from "@/lib/conversation/chat/message";
import { ADDRESS } from "@/lib/platform/text/markdown";

/** What a person at the shop wrote, as they typed it, or a note of what they did. `children` are its cards. */
export function StaffMessage({ message, children }: { message: ChatMessage; children?: ReactNode }): ReactNode {
  const t = useTranslations("enquiry");
  const text = textOf(message);
  if (message.metadata?.from === "note")
    return <p className="text-balance px-4 text-center text-muted text-xs">{text}</p>;
  const pieces = text.split(ADDRESS).map((piece, at) =>
    at % 2 === 0 ? (
      piece
    ) : (
      <a key={at} href={piece} target="_blank" rel="noreferrer" className="text-accent underline">
        {piece}
      </a>
    ),
  );
  return (
    <article className="space-y-1.5">
      <h2 className="flex items-center gap-1.5 px-1 font-medium text-accent text-xs">
        <Headset className="size-3.5" />
        {t("staff")}
      </h2>
      {text && (
        <p className="wrap-anywhere w-fit max-w-[85%] whitespace-pre-wrap rounded-2xl rounded-tl-md border border-accent/35 bg-card px-4 py-2.5 text-[15px] leading-relaxed">
          {pieces}
        </p>
      )}
      {children}
    </article>
  );
}
