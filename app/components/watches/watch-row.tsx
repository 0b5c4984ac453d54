import { BellRing, Check } from "lucide-react";
import Link from "next/link";
import { useLocale, useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { Watch } from "@/lib/conversation/watches/watch";
import { formatDay } from "@/lib/platform/time";
import { isNotFound, request } from "../api";
import { today } from "../browser";
import { SampleBadge } from "../cards/sample-badge";
import { threadPath, useOpenThreadId } from "../threads/threads";
import { Button, buttonStyle } from "../ui/button";
import { ErrorNotice } from "../ui/error-notice";
import { SkillIcon } from "../ui/skill-icon";
import { useAction } from "../ui/use-action";
import { refreshWatches } from "./watches";

interface Props {
  watch: Watch;
  /** Whether the watch has been stopped, or its last day has passed, since it was shown. */
  isGone?: boolean;
}

export function WatchRow({ watch, isGone }: Props): ReactNode {
  const t = useTranslations("watch");
  const locale = useLocale();
  const { id, kind, title, waitsFor, lastDay, threadId, isSample } = watch;
  const isElsewhere = useOpenThreadId() !== threadId;
  const state = isGone ? "gone" : watch.state;
  const stop = useAction(async () => {
    await request(`/api/watches/${id}`, { method: "DELETE" }).catch((error: unknown) => {
      if (!isNotFound(error)) throw error;
    });
    await refreshWatches();
  });
  return (
    <li className="space-y-2 px-3.5 py-3 sm:px-4">
      <div className="flex items-center gap-3">
        <SkillIcon skill={kind} />
        <div className="min-w-0 flex-1 space-y-0.5">
          <p className={`font-medium text-[15px] leading-snug ${isGone ? "text-muted" : ""}`}>{title}</p>
          <p role="status" className={`flex gap-1.5 text-sm ${isGone ? "text-muted" : "text-accent"}`}>
            {state === "waiting" && <BellRing className="mt-0.5 size-3.5 shrink-0" />}
            {state === "told" && <Check className="mt-0.5 size-3.5 shrink-0" />}
            {t(`states.${state}`, { waitsFor })}
          </p>
          {!isGone && (
            <p className="flex flex-wrap items-center gap-x-2 gap-y-1 text-muted text-xs">
              {state === "waiting" && watch.until !== "sale" && t("ends", { day: formatDay(lastDay, locale, today()) })}
              {isSample && <SampleBadge />}
            </p>
          )}
        </div>
        {state === "waiting" && (
          <Button aria-label={t("stopOne", { title })} aria-disabled={stop.state === "busy"} onClick={() => stop.run()}>
            {t("stop")}
          </Button>
        )}
        {state === "told" && threadId && isElsewhere && (
          <Link href={threadPath(threadId)} prefetch={false} className={buttonStyle("plain")}>
            {t("open")}
          </Link>
        )}
      </div>
      {stop.error && <ErrorNotice error={stop.error} />}
    </li>
  );
}
