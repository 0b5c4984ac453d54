// The chat in a frame on the shop's own site never changes its address, since no other page may be framed.
// It keeps a path of its own, so components ask here where they are, and move through here.
import { usePathname, useRouter } from "next/navigation";
import { createContext, use } from "react";

export interface Framing {
  path: string;
  go: (path: string) => void;
  /** Opens a window, or gives null if the browser will not. */
  openWindow: (url: string) => Window | null;
}

export const FramingContext = createContext<Framing | null>(null);

export function usePath(): string {
  const path = usePathname();
  return use(FramingContext)?.path ?? path;
}

export function useNavigation(): Record<"push" | "replace", (path: string, options?: { scroll: boolean }) => void> {
  const router = useRouter();
  const framing = use(FramingContext);
  return framing ? { push: framing.go, replace: framing.go } : router;
}
