import type { Locale, Text } from "@/lib/platform/locale";
import type { Outcome } from "./task";

const TOO_SLOW: Text = { zh: "等待超时", en: "it took too long" };

/** Gives an outcome by the deadline, or at Stop, even if the work takes no notice of its signal. */
export async function inTime(
  work: (signal: AbortSignal) => Promise<Outcome>,
  timeoutMs: number,
  stop: AbortSignal,
  locale: Locale,
): Promise<Outcome> {
  const controller = new AbortController();
  const cut = (): void => controller.abort();
  const interrupted = new Promise<Outcome>((resolve) => {
    controller.signal.addEventListener("abort", () =>
      resolve(stop.aborted ? { state: "canceled" } : { state: "failed", reason: TOO_SLOW[locale] }),
    );
  });
  const timer = setTimeout(cut, timeoutMs);
  stop.addEventListener("abort", cut);
  try {
    return await Promise.race([interrupted, work(controller.signal)]);
  } finally {
    clearTimeout(timer);
    stop.removeEventListener("abort", cut);
  }
}
