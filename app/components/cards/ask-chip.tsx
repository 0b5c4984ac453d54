import type { ReactNode } from "react";
import type { Suggestion } from "@/lib/conversation/chat/message";
import { useSender } from "../sender";

/** A small button on a card that sends another search. It shows its message, unless given a shorter label. */
export function AskChip({ label, ...message }: Suggestion & { label?: string }): ReactNode {
  const { send, busy } = useSender();
  return (
    <button
      type="button"
      disabled={busy}
      onClick={() => send(message)}
      className="h-8 rounded-full border px-3 text-[13px] transition-colors enabled:hover:border-accent enabled:hover:text-accent disabled:opacity-50"
    >
      {label ?? message.text}
    </button>
  );
}
