import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { Step } from "@/lib/conversation/coordinator/step";
import type { Found } from "@/lib/travel/result";
import { HotelCard } from "../../components/cards/offers/hotel-card";
import { SearchContext } from "../../components/cards/offers/party";
import { SampleBadge } from "../../components/cards/sample-badge";
import { TimetableCard } from "../../components/cards/timetable/timetable-card";
import { Unpriced } from "../../components/cards/unpriced";
import { type CardMap, cardFor } from "../../components/chat/card-map";
import { SkillsProvider } from "../../components/skills";
import { Busy } from "../../components/ui/busy";
import { ErrorNotice } from "../../components/ui/error-notice";
import type { CardSkill, Outcome } from "./outcome";
import { HostedTrips } from "./trips";

const CARDS: CardMap<CardSkill> = {
  train: TimetableCard,
  flight: TimetableCard,
  hotel: HotelCard,
  itinerary: HostedTrips,
};

/** A tool's call: its input, and its outcome once the host has sent that. */
export interface Call {
  input: Record<string, unknown>;
  outcome?: Outcome;
}

const PANEL = "overflow-clip rounded-2xl border bg-card text-sm";
const LINE = "px-3.5 py-3 sm:px-4";

export function View({ input, outcome }: Call): ReactNode {
  const t = useTranslations("assistant");
  if (outcome?.state === "failed") return <ErrorNotice error={new Error(outcome.reason || t("unreadable"))} />;
  if (outcome?.state !== "found") {
    return (
      <div role="status" className={`${PANEL} ${LINE}`}>
        {outcome ? t(outcome.state) : <Busy>{t("searching")}</Busy>}
      </div>
    );
  }
  const { result } = outcome;
  if (result.items.length === 0) return <Nothing {...result} />;
  const { skill } = result;
  const title = t(`titles.${skill}`);
  // The server has checked the input, or there would be no result.
  const args = { count: input.number, children: input.children, rooms: input.rooms };
  const step: Step = { id: skill, skill, args, missing: [], after: [], state: "completed" };
  return (
    <SkillsProvider skills={[{ id: skill, title: { zh: title, en: title }, args: {}, picks: {}, fields: [] }]}>
      <SearchContext value={step}>{cardFor(CARDS, result)}</SearchContext>
      {result.notice && <p className={`${PANEL} ${LINE} text-muted text-xs`}>{result.notice}</p>}
    </SkillsProvider>
  );
}

/** Why there is nothing, and where else to look. */
function Nothing({ notice, sources, links = [], unpriced }: Found): ReactNode {
  const t = useTranslations("assistant");
  return (
    <div className={PANEL}>
      <div className={`${LINE} flex flex-wrap items-center gap-x-4 gap-y-1.5`}>
        <p role="status" className="basis-full">
          {notice ?? t("nothing")}
        </p>
        {sources.includes("sample") && <SampleBadge />}
        {links.map(({ title, url }) => (
          <a key={url} href={url} className="py-0.5 text-accent underline underline-offset-2">
            {title}
          </a>
        ))}
      </div>
      {unpriced && <Unpriced entries={unpriced} />}
    </div>
  );
}
