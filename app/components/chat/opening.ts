// How another page opens a new chat with a message. The message is never in the URL, so no link can send one.
import { use, useEffect, useEffectEvent } from "react";
import type { Suggestion } from "@/lib/conversation/chat/message";
import { dropDraft, keepDraft, readDraft } from "../drafts";
import { FramingContext, useNavigation } from "../navigation";

const KEY = "opening";
/** How long a kept message is good for. If the chat failed to open, a later visit must not send it. */
const FRESH_MS = 60_000;

export interface Opening extends Suggestion {
  /** The offer that "it" means in the message after this. */
  focus?: string;
}

type Kept = Opening & { at: number };

/** The embedded chat keeps its message here, since a frame may have no storage, or may share the app's. */
let inFrame: Kept | undefined;

export function useOpenChat(): (opening: Opening) => void {
  const router = useNavigation();
  const framing = use(FramingContext);
  return (opening) => {
    const kept = { ...opening, at: Date.now() };
    if (framing) inFrame = kept;
    else keepDraft(KEY, kept);
    router.push("/");
  };
}

export function useOpening(onOpening: (opening: Opening) => void): void {
  const framing = use(FramingContext);
  const take = useEffectEvent(() => {
    const opening = framing ? inFrame : (readDraft(KEY) as Kept | undefined);
    if (framing) inFrame = undefined;
    else dropDraft(KEY);
    if (opening && Date.now() - opening.at < FRESH_MS) onOpening(opening);
  });
  useEffect(() => {
    // After the router's own effects, so that the router notices the chat's new URL.
    const timer = setTimeout(take);
    return () => clearTimeout(timer);
  }, []);
}
