import { Timer } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useEffect, useState } from "react";
import { serverNow } from "./orders";

const URGENT_SECONDS = 120;
const RECHECK_MS = 3000;

/**
 * The time left on a hold. Only the server can say that a hold is over, so at zero `onEnd` is called every few seconds
 * until the countdown is removed.
 */
export function Countdown({ until, onEnd }: { until: string; onEnd: () => void }): ReactNode {
  const t = useTranslations("order");
  const [now, setNow] = useState(serverNow);
  const seconds = Math.max(0, Math.floor((Date.parse(until) - now) / 1000));
  const isOver = seconds === 0;

  useEffect(() => {
    const timer = setInterval(() => setNow(serverNow()), 1000);
    return () => clearInterval(timer);
  }, []);

  useEffect(() => {
    if (!isOver) return;
    const timer = setInterval(() => onEnd(), RECHECK_MS);
    return () => clearInterval(timer);
  }, [isOver, onEnd]);

  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const parts = hours > 0 ? [hours, minutes, seconds % 60] : [minutes, seconds % 60];
  const time = parts.map((part, at) => String(part).padStart(at > 0 ? 2 : 1, "0")).join(":");
  return (
    <p
      role="timer"
      className={`flex items-center gap-1 text-xs ${seconds < URGENT_SECONDS ? "text-danger" : "text-muted"}`}
    >
      <Timer className="size-3.5" />
      {t("countdown", { time })}
    </p>
  );
}
