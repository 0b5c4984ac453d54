"use client";

import { type ReactNode, useState } from "react";
import { newUuid } from "../browser";
import { useOpenThreadId } from "../threads/threads";
import { Conversation } from "./conversation";
import { SavedConversation } from "./saved-conversation";
import { NEW_THREAD } from "./use-history";

export function ChatScreen(): ReactNode {
  const openId = useOpenThreadId();
  const [draftId, setDraftId] = useState(newUuid);
  const [lastOpenId, setLastOpenId] = useState(openId);

  // A new chat keeps its id when its first message gives it a URL. After any other navigation, a new chat needs a new id.
  if (openId !== lastOpenId) {
    setLastOpenId(openId);
    if (openId !== draftId) setDraftId(newUuid());
  }

  if (openId && openId !== draftId) return <SavedConversation key={openId} id={openId} />;
  return <Conversation key={draftId} id={draftId} opened={NEW_THREAD} />;
}
