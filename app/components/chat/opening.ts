// How another page opens a new chat with a message. It is never in the address, so no link can send one.
import { useRouter } from "next/navigation";
import { useEffect, useEffectEvent } from "react";
import type { Suggestion } from "@/lib/conversation/chat/message";
import { dropDraft, keepDraft, readDraft } from "../drafts";

const KEY = "opening";
/** If the chat did not open then, a later visit must not send it. */
const FRESH_MS = 60_000;

export interface Opening extends Suggestion {
  /** The offer that "it" means in the message after this. */
  focus?: string;
}

export function useOpenChat(): (opening: Opening) => void {
  const router = useRouter();
  return (opening) => {
    keepDraft(KEY, { ...opening, at: Date.now() });
    router.push("/");
  };
}

export function useOpening(onOpening: (opening: Opening) => void): void {
  const take = useEffectEvent(() => {
    const opening = readDraft(KEY) as (Opening & { at: number }) | undefined;
    dropDraft(KEY);
    if (opening && Date.now() - opening.at < FRESH_MS) onOpening(opening);
  });
  useEffect(() => {
    // After the router's own effects, so that it hears of the chat's new address.
    const timer = setTimeout(take);
    return () => clearTimeout(timer);
  }, []);
}
