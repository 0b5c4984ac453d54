import { createContext, use } from "react";
import type { Suggestion } from "@/lib/conversation/chat/message";

/** How anything in a conversation sends the user's next message. */
export interface Sender {
  send: (message: Suggestion) => void;
  /** Asks the last question again, past the caches. */
  refresh: () => void;
  /** True while a reply is on its way, when nothing can be sent. */
  busy: boolean;
}

export const SenderContext = createContext<Sender | null>(null);

export function useSender(): Sender {
  const sender = use(SenderContext);
  if (!sender) throw new Error("useSender needs a Conversation above it");
  return sender;
}

/** The item that was last tapped on a card, which "it" means in the next message. */
export interface Focus {
  id: string | undefined;
  /** Absent where a tap would have no effect. */
  tap?: (id: string) => void;
}

export const FocusContext = createContext<Focus>({ id: undefined, tap: () => {} });
