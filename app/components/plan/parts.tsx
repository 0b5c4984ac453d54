import { ChevronRight } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { PartView, StepState } from "@/lib/conversation/coordinator/step";
import { STATES, StateIcon } from "./state-icon";

/** The parts of a step such as planning a trip, as one line of ticks that opens into a list. */
export function Parts({ parts }: { parts: PartView[] }): ReactNode {
  const t = useTranslations("plan");
  const count = (state: StepState): number => parts.filter((part) => part.state === state).length;
  if (parts.length === 0) return null;
  return (
    <details className="group mt-1.5 text-muted text-xs">
      <summary className="flex min-h-6 w-fit list-none items-center gap-x-2 rounded hover:text-ink [&::-webkit-details-marker]:hidden">
        <span className="flex flex-wrap gap-0.5">
          {parts.map(({ id, state }) => (
            <span
              key={id}
              className={`h-2.5 w-1 rounded-full bg-current ${STATES[state].color} ${state === "working" ? "animate-pulse" : ""} ${state === "submitted" ? "opacity-25" : ""}`}
            />
          ))}
        </span>
        {t("parts", { done: count("completed"), total: parts.length })}
        {count("failed") > 0 && <span className="text-danger">{t("partsFailed", { count: count("failed") })}</span>}
        <ChevronRight className="-ml-1 size-3.5 group-open:rotate-90" />
      </summary>
      <div className="mt-1 flex flex-wrap gap-x-4 gap-y-0.5">
        {alike(parts).map(({ id, title, state, reason, times }) => (
          <p key={id} className={`flex gap-1 leading-5 ${reason ? "basis-full" : ""}`}>
            <StateIcon state={state} className="mt-0.75 size-3.5" />
            <span>
              {times > 1 ? `${title} × ${times}` : title} <span className="sr-only">{t(`states.${state}`)}</span>
              {reason && <span className={STATES[state].color}> {reason}</span>}
            </span>
          </p>
        ))}
      </div>
    </details>
  );
}

/** Parts that would read the same, such as the trains of each way, are listed once. */
function alike(parts: PartView[]): (PartView & { times: number })[] {
  const groups = new Map<string, PartView & { times: number }>();
  for (const part of parts) {
    const key = [part.title, part.state, part.reason].join();
    groups.set(key, { ...part, times: (groups.get(key)?.times ?? 0) + 1 });
  }
  return [...groups.values()];
}
