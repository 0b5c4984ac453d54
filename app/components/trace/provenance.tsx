import { ChevronDown, RotateCw } from "lucide-react";
import dynamic from "next/dynamic";
import { useTranslations } from "next-intl";
import { type ReactNode, Suspense, useState } from "react";
import type { TurnMetadata } from "@/lib/conversation/chat/message";
import { useSender } from "../sender";
import { Busy } from "../ui/busy";

const Trace = dynamic(() => import("./trace").then((module) => module.Trace));

const QUIET_BUTTON = "flex h-7 items-center gap-0.5 rounded-md px-1.5 font-medium hover:bg-hover hover:text-ink";

/** The quiet line under a reply, which opens its trace. */
export function Provenance({ metadata, isLast }: { metadata: TurnMetadata; isLast: boolean }): ReactNode {
  const { route, modelCalls, traceId } = metadata;
  const { refresh } = useSender();
  const t = useTranslations();
  const [open, setOpen] = useState(false);
  return (
    <div aria-live="off" className="space-y-2">
      <p className="flex flex-wrap items-center gap-x-2 px-1 text-muted text-xs">
        {t(`trace.routes.${route}`)} · {t("trace.calls", { count: modelCalls })}
        {isLast && route.endsWith("cache") && (
          <button type="button" onClick={refresh} className={QUIET_BUTTON}>
            <RotateCw className="size-3.5" />
            {t("trace.refresh")}
          </button>
        )}
        <button type="button" aria-expanded={open} onClick={() => setOpen(!open)} className={QUIET_BUTTON}>
          {t("trace.open")}
          <ChevronDown className={`size-3.5 ${open ? "rotate-180" : ""}`} />
        </button>
      </p>
      {open && (
        <Suspense fallback={<Busy>{t("app.loading")}</Busy>}>
          <Trace id={traceId} />
        </Suspense>
      )}
    </div>
  );
}
