import { BedDouble, CalendarDays, Plane, Ticket, TrainFront } from "lucide-react";
import { useFormatter, useLocale, useTranslations } from "next-intl";
import { type ReactNode, use } from "react";
import type { Args } from "@/lib/conversation/coordinator/args";
import { planIdea } from "@/lib/conversation/coordinator/plan-idea";
import { formatMoney } from "@/lib/platform/money";
import { formatDay } from "@/lib/platform/time";
import { wayOf } from "@/lib/travel/explore/describe";
import { type Idea, MAX_SEEN, nameOf, tourOf } from "@/lib/travel/explore/idea";
import type { Place } from "@/lib/travel/places/place";
import type { StepResult } from "@/lib/travel/result";
import { SKIES } from "@/lib/travel/weather/forecast";
import type { MapProps } from "../map/open-map";
import { StopMap } from "../map/stop-map";
import { SenderContext } from "../sender";
import { Button } from "../ui/button";
import { AskChip } from "./ask-chip";
import { Card } from "./card";
import { Converted } from "./converted";
import { NumberedRow } from "./numbered-row";
import { Fact } from "./offers/fact";
import { SearchContext, usePeople } from "./offers/party";
import { ShortList } from "./short-list";
import { formatReading } from "./weather/reading";
import { SkyIcon } from "./weather/sky-icon";

const pinsOf = ({ stops }: Idea, number?: number): MapProps["stops"] =>
  stops.map(({ place, latitude, longitude }) => ({ name: place.name, point: { latitude, longitude }, number }));

/** Places to go, or routes through a country, each a tap away from its trip. */
export function ExploreCard({ result }: { result: StepResult<Idea> }): ReactNode {
  const t = useTranslations("cards");
  const words = useTranslations("itinerary.explore");
  const place = (use(SearchContext)?.args.from as Place | undefined)?.name;
  const { items } = result;
  const pins = items.flatMap((idea, at) => (idea.stops.length === 1 ? pinsOf(idea, at + 1) : []));
  return (
    <Card result={result} facts={[place && words("from", { place }), t("results", { count: items.length })]}>
      <ShortList>
        {items.map((idea, at) => (
          <NumberedRow
            key={idea.id}
            number={at + 1}
            lead={idea.id}
            aside={<Price idea={idea} />}
            below={
              idea.stops.length > 1 && (
                <StopMap title={nameOf(idea)} stops={pinsOf(idea)} joined className="@max-2xl:pl-8.5" />
              )
            }
          >
            <About idea={idea} />
          </NumberedRow>
        ))}
      </ShortList>
      <div className="space-y-2.5 border-t px-3.5 py-3 empty:hidden sm:px-4">
        <Refine ideas={items} />
        <StopMap title={t("results", { count: pins.length })} stops={pins} />
      </div>
    </Card>
  );
}

function About({ idea }: { idea: Idea }): ReactNode {
  const t = useTranslations("itinerary.explore");
  const [locale, format] = [useLocale(), useFormatter()];
  const { stops, parts, forecast, leftOut } = idea;
  const sumOf = (...kinds: string[]): string | undefined => {
    const costs = parts.flatMap(({ kind, cost }) => (kinds.includes(kind) ? cost : []));
    const sums = [...new Set(costs.map(({ currency }) => currency))].map((currency) => ({
      currency,
      amount: costs.reduce((sum, cost) => sum + (cost.currency === currency ? cost.amount : 0), 0),
    }));
    return sums.map((sum) => formatMoney(sum, locale)).join(" + ") || undefined;
  };
  const [journeys, hotel] = [sumOf("train", "flight"), sumOf("hotel")];
  const days = [...new Set([idea.date, idea.endDate])].map((day) => formatDay(day, locale));
  return (
    <>
      <div className="flex flex-wrap items-center gap-x-3 gap-y-0.5">
        <h4 className="font-semibold text-base leading-snug">
          {stops.map(({ place, days: length }, at) => (
            <span key={place.id}>
              {at > 0 && <span className="font-normal text-muted"> → </span>}
              <span className="whitespace-nowrap">
                {place.name}
                {stops.length > 1 && (
                  <span className="font-normal text-muted text-xs"> {t("days", { days: length })}</span>
                )}
              </span>
            </span>
          ))}
        </h4>
        {forecast && (
          <span className="flex items-center gap-1 whitespace-nowrap text-muted text-xs">
            <SkyIcon sky={forecast.sky} className="size-4.5" />
            {SKIES[forecast.sky][locale]} {formatReading(forecast.low, "°")} / {formatReading(forecast.high, "°")}
          </span>
        )}
      </div>
      <p className="mt-1 text-sm leading-relaxed">{idea.reason}</p>
      <div className="flex flex-wrap">
        <span>
          <Fact icon={parts[0]?.kind === "flight" ? Plane : TrainFront} text={wayOf(idea, locale)} />
          <Fact icon={CalendarDays} text={days.join(" – ")} />
        </span>
        <span>
          <Fact icon={Ticket} text={journeys && t("journeys", { sum: journeys })} />
          <Fact icon={BedDouble} text={hotel && t("hotel", { sum: hotel })} />
        </span>
      </div>
      {leftOut.length > 0 && (
        <p className="mt-1 text-muted text-xs">{t("leftOut", { things: format.list(leftOut) })}</p>
      )}
    </>
  );
}

function Price({ idea }: { idea: Idea }): ReactNode {
  const t = useTranslations("itinerary.explore");
  const locale = useLocale();
  const [step, sender] = [use(SearchContext), use(SenderContext)];
  const count = usePeople().count ?? 1;
  const isTour = tourOf(idea) !== undefined;
  const isConverted = idea.parts.some(({ cost }) => cost.currency !== idea.total.currency);
  const text = t(isTour ? "tourOf" : "planOf", { place: nameOf(idea) });
  return (
    <div className="flex @2xl:flex-col items-center @2xl:items-end justify-between gap-x-3 gap-y-1.5 @2xl:pl-0 pl-8.5">
      <p className="text-muted text-xs">
        <span className="font-semibold text-lg text-warm">
          {isConverted && "≈ "}
          {formatMoney(idea.total, locale)}
        </span>{" "}
        {t("forPeople", { count })}
        <Converted price={idea.total} className="@2xl:text-right" />
      </p>
      {step && sender && (
        <Button
          tone="primary"
          aria-label={text}
          disabled={sender.busy}
          onClick={() => sender.send({ text, request: planIdea(idea, step.args) })}
        >
          {t(isTour ? "tour" : "plan")}
        </Button>
      )}
    </div>
  );
}

function Refine({ ideas }: { ideas: Idea[] }): ReactNode {
  const t = useTranslations("itinerary.explore");
  const [step, sender] = [use(SearchContext), use(SenderContext)];
  if (!step || !sender) return null;
  const { besides = [], ...asked } = step.args as Args & { besides?: string[] };
  const changes = [
    { text: t("cheaper"), args: { sort: "cheapest" } },
    { text: t("nearer"), args: { sort: "nearest" } },
    { text: t("others"), args: { besides: [...besides, ...ideas.map(({ id }) => id)].slice(-MAX_SEEN) } },
  ].filter(({ args }) => !args.sort || args.sort !== asked.sort);
  return (
    <ul aria-label={t("refine")} className="flex flex-wrap gap-2">
      {changes.map(({ text, args }) => (
        <li key={text}>
          <AskChip text={text} request={{ skill: step.skill, args: { ...asked, ...args } }} />
        </li>
      ))}
    </ul>
  );
}
