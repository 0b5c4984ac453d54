import { useLocale, useTranslations } from "next-intl";
import { type ReactNode, use } from "react";
import { weighed } from "@/lib/platform/exchange";
import type { Money } from "@/lib/platform/money";
import { dayOf, formatDay } from "@/lib/platform/time";
import { formatDuration } from "@/lib/travel/catalogue/describe";
import { changesInWords, describeTrade, type Weighing } from "@/lib/travel/journeys/describe";
import { type Journey, type Leg, modeOf, totalFor } from "@/lib/travel/journeys/journey";
import type { StepResult } from "@/lib/travel/result";
import { today } from "../../browser";
import { SenderContext } from "../../sender";
import { AskChip } from "../ask-chip";
import { Card } from "../card";
import { NumberedRow } from "../numbered-row";
import { SearchContext, usePeople } from "../offers/party";
import { SampleBadge } from "../sample-badge";
import { ShortList } from "../short-list";
import { JourneyFare } from "./journey-fare";
import { Timeline } from "./timeline";

const MODES = ["train", "flight", "both"] as const;

const offsetOf = (instant: string): string => instant.slice(-"+08:00".length);
const fliesToAnotherZone = ({ kind, start, end }: Leg): boolean =>
  kind === "flight" && offsetOf(start) !== offsetOf(end);

export function RouteCard({ result }: { result: StepResult<Journey> }): ReactNode {
  const t = useTranslations("route");
  const priceIs = useTranslations("offers")("priceIs", { kind: result.skill });
  const locale = useLocale();
  const [step, people] = [use(SearchContext), usePeople()];
  const { items } = result;
  const [lead] = items;
  if (!lead) return null;
  const weighing: Weighing = { ...step?.args, ...people, rates: result.rates };

  function tagsOf(journey: Journey): ("best" | "cheapest" | "fastest")[] {
    const rivals = items.filter((other) => other !== journey);
    const cost = (one: Journey): Money => weighed(totalFor(one, people), result.rates);
    const own = cost(journey);
    const isCheapest = rivals
      .map(cost)
      .every(({ amount, currency }) => currency === own.currency && amount > own.amount);
    if (rivals.length === 0) return [];
    return [
      ...(journey === lead && !weighing.sort ? (["best"] as const) : []),
      ...(isCheapest ? (["cheapest"] as const) : []),
      ...(rivals.every(({ minutes }) => minutes > journey.minutes) ? (["fastest"] as const) : []),
    ];
  }

  const facts = [formatDay(dayOf(lead.start), locale, today()), t("count", { count: items.length }), priceIs];
  return (
    <Card result={result} title={`${lead.from.name} → ${lead.to.name}`} facts={facts}>
      <OtherModes journeys={items} />
      <ShortList>
        {items.map((journey, at) => (
          <NumberedRow
            key={journey.id}
            number={at + 1}
            lead={journey.id}
            aside={<JourneyFare number={at + 1} journey={journey} />}
          >
            <div className="flex flex-wrap items-center gap-x-2 gap-y-1">
              <h4 className="font-semibold leading-6">
                {t("doorToDoor", { time: formatDuration(journey.minutes, locale) })}
              </h4>
              <span className="text-muted text-xs">{changesInWords(journey, locale)}</span>
              {tagsOf(journey).map((tag) => (
                <span
                  key={tag}
                  className="rounded-md bg-accent-wash px-1.5 font-medium text-[11px] text-accent leading-5"
                >
                  {t(`tags.${tag}`)}
                </span>
              ))}
              {result.sources.length > 1 && journey.legs[0]?.source === "sample" && <SampleBadge />}
            </div>
            {journey !== lead && (
              <p className="text-[13px]">
                {t("against", { trade: describeTrade(journey, lead, locale, weighing), count: people.count ?? 1 })}
              </p>
            )}
            <Timeline journey={journey} />
          </NumberedRow>
        ))}
      </ShortList>
      <p className="flex flex-wrap gap-x-1 border-t px-3.5 py-2 text-muted text-xs sm:px-4">
        <span>{t("estimates")}</span>
        {items.some(({ legs }) => legs.length > 1) && <span>{t("separate")}</span>}
      </p>
    </Card>
  );
}

/**
 * Chips that search again for one mode of travel, since a mode is left off the card when others beat all its journeys.
 */
function OtherModes({ journeys }: { journeys: Journey[] }): ReactNode {
  const t = useTranslations("route.modes");
  const [step, sender] = [use(SearchContext), use(SenderContext)];
  if (!step || !sender) return null;
  const modes = journeys.map(({ legs }) => modeOf(legs));
  // There is seldom a train to be found where every journey flies to another time zone.
  const hasRail = !journeys.every(({ legs }) => legs.some(fliesToAnotherZone));
  const others = MODES.filter(
    (mode) => mode !== step.args.mode && modes.some((shown) => shown !== mode) && (hasRail || mode === "flight"),
  );
  return (
    <div className="flex flex-wrap gap-1.5 px-3.5 pb-3 empty:hidden sm:px-4">
      {others.map((mode) => (
        <AskChip key={mode} text={t(mode)} request={{ skill: step.skill, args: { ...step.args, mode } }} />
      ))}
    </div>
  );
}
