import { useLocale } from "next-intl";
import type { ReactNode } from "react";
import type { StepResult } from "@/lib/travel/result";
import { useSkill } from "../skills";
import { SkillIcon } from "../ui/skill-icon";
import { RateNote } from "./converted";
import { SampleBadge } from "./sample-badge";
import { Age, Source } from "./source";
import { Unpriced } from "./unpriced";

interface Props {
  result: StepResult;
  /** The skill's own title, unless given. */
  title?: string;
  /** Short facts under the title. Empty ones are left out. */
  facts: (string | undefined)[];
  /** Words for where the result is from, in place of the usual credits. */
  source?: string;
  children: ReactNode;
}

/** The frame of every result: what it is, where it came from and how old it is. */
export function Card({ result, title, facts, source, children }: Props): ReactNode {
  const kind = useSkill(result.skill).title[useLocale()];
  return (
    // biome-ignore lint/a11y/useSemanticElements: a landmark for each card would bury the page's own
    <div
      role="group"
      aria-label={title ? `${kind} · ${title}` : kind}
      className="@container animate-rise overflow-clip rounded-2xl border bg-card shadow-card"
    >
      <div className="flex items-center gap-3 px-3.5 py-3 sm:px-4">
        <SkillIcon skill={result.skill} />
        <div className="min-w-0 flex-1">
          <div className="flex items-start justify-between gap-2">
            <h3 className="min-w-0 font-semibold leading-snug">{title ?? kind}</h3>
            {result.sources.includes("sample") && <SampleBadge />}
          </div>
          <p className="text-muted text-xs">{facts.filter(Boolean).join(" · ")}</p>
        </div>
      </div>
      {children}
      {result.unpriced && <Unpriced entries={result.unpriced} />}
      <p className="flex flex-wrap gap-x-4 gap-y-0.5 border-t bg-wash/60 px-3.5 py-2 text-muted text-xs sm:px-4">
        {source ? <span>{source}</span> : result.sources.map((id) => <Source key={id} id={id} />)}
        <Age asOf={result.asOf} />
        <RateNote of={result.items} />
      </p>
    </div>
  );
}
