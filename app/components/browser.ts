import type { KeyboardEvent } from "react";
import { type Day, dayIn, Zone } from "@/lib/platform/time";

const YEAR_SECONDS = 365 * 24 * 60 * 60;
const IME_KEY_CODE = 229;

export const ZONE_COOKIE = "zone";

export function deviceZone(): string {
  return Intl.DateTimeFormat().resolvedOptions().timeZone;
}

/** The zone that was chosen in this browser's settings, if one was. */
export function chosenZone(): string | undefined {
  // A sandboxed frame has no origin, and asking for its cookies throws.
  if (globalThis.origin === "null") return undefined;
  const cookie = globalThis.document?.cookie.split("; ").find((one) => one.startsWith(`${ZONE_COOKIE}=`));
  const zone = cookie?.slice(ZONE_COOKIE.length + 1);
  return zone ? Zone.safeParse(zone).data : undefined;
}

export function browserZone(): string {
  return chosenZone() ?? deviceZone();
}

export function today(): Day {
  return dayIn(new Date(), browserZone());
}

export function saveCookie(name: string, value: string): void {
  // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API needs HTTPS
  document.cookie = `${name}=${value}; path=/; max-age=${YEAR_SECONDS}; samesite=lax`;
}

/**
 * Whether a key press belongs to an input method, as in typing Chinese. Safari ends the composition before its Enter
 * arrives, so there only the key code tells.
 */
export function isComposing({ nativeEvent }: KeyboardEvent): boolean {
  return nativeEvent.isComposing || nativeEvent.keyCode === IME_KEY_CODE;
}

/** A version 4 UUID. `crypto.randomUUID` is missing when the app is served over plain HTTP. */
export function newUuid(): string {
  const digit = (base: number, range: number): string => {
    const [byte = 0] = crypto.getRandomValues(new Uint8Array(1));
    return (base + (byte % range)).toString(16);
  };
  return "xxxxxxxx-xxxx-4xxx-yxxx-xxxxxxxxxxxx".replace(/[xy]/g, (slot) => (slot === "x" ? digit(0, 16) : digit(8, 4)));
}

/**
 * Waits until the page can be seen. A frame that its site has hidden still counts as visible to the browser, so its
 * intersection is checked too.
 */
export async function inSight(signal: AbortSignal): Promise<void> {
  if (document.visibilityState !== "visible")
    await new Promise((resume) => document.addEventListener("visibilitychange", resume, { once: true, signal }));
  await new Promise<void>((resume) => {
    const observer = new IntersectionObserver((entries) => {
      if (!entries.some(({ isIntersecting }) => isIntersecting)) return;
      observer.disconnect();
      resume();
    });
    observer.observe(document.body);
    signal.addEventListener("abort", () => observer.disconnect());
  });
}
