"use client";

import { type ComponentProps, createContext, type ReactNode, use } from "react";
import type { Suggestion } from "@/lib/conversation/chat/message";
import { useSender } from "../sender";

/** What a shop shows in place of the app's own welcome and the composer's hint. */
interface Home {
  page: ReactNode;
  /** The composer's placeholder for the first message, and for later ones. */
  placeholders: [string, string];
}

const HomeContext = createContext<Home | undefined>(undefined);

export function HomeProvider({ children, ...home }: Home & { children: ReactNode }): ReactNode {
  return <HomeContext value={home}>{children}</HomeContext>;
}

export const useHome = (): Home | undefined => use(HomeContext);

export function SendButton({ message, ...button }: ComponentProps<"button"> & { message: Suggestion }): ReactNode {
  const { send } = useSender();
  return <button type="button" onClick={() => send(message)} {...button} />;
}
