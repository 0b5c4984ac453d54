import dynamic from "next/dynamic";
import { useTranslations } from "next-intl";
import { type ReactNode, Suspense } from "react";
import type { SkillItems } from "@/lib/conversation/coordinator/items";
import type { Step } from "@/lib/conversation/coordinator/step";
import type { StepResult } from "@/lib/travel/result";
import { GenericCard } from "../cards/generic/generic-card";
import { KnowledgeCard } from "../cards/knowledge-card";
import { CarCard } from "../cards/offers/car-card";
import { ConcertCard } from "../cards/offers/concert-card";
import { HotelCard } from "../cards/offers/hotel-card";
import { InsuranceCard } from "../cards/offers/insurance-card";
import { SearchContext } from "../cards/offers/party";
import { TimetableCard } from "../cards/timetable/timetable-card";
import { WeatherCard } from "../cards/weather/weather-card";
import { Busy } from "../ui/busy";
import { type CardMap, cardFor } from "./card-map";

const CARDS = {
  weather: WeatherCard,
  train: TimetableCard,
  flight: TimetableCard,
  route: dynamic(() => import("../cards/route/route-card").then((module) => module.RouteCard)),
  fares: dynamic(() => import("../cards/fares/fares-card").then((module) => module.FaresCard)),
  concert: ConcertCard,
  hotel: HotelCard,
  car: CarCard,
  tour: dynamic(() => import("../cards/offers/tour-card").then((module) => module.TourCard)),
  insurance: InsuranceCard,
  knowledge: KnowledgeCard,
  watch: dynamic(() => import("../watches/watch-card").then((module) => module.WatchCard)),
  guide: dynamic(() => import("../cards/guide-card").then((module) => module.GuideCard)),
  sight: dynamic(() => import("../cards/sight-card").then((module) => module.SightCard)),
  explore: dynamic(() => import("../cards/explore-card").then((module) => module.ExploreCard)),
  itinerary: dynamic(() => import("../itinerary/itinerary-card").then((module) => module.ItineraryCard)),
} satisfies Partial<CardMap<keyof SkillItems>>;

export function ResultCard({ result, step }: { result: StepResult; step?: Step }): ReactNode {
  const t = useTranslations("app");
  return (
    <SearchContext value={step}>
      <Suspense fallback={<Busy>{t("loading")}</Busy>}>
        {cardFor(CARDS, result) ?? <GenericCard result={result} />}
      </Suspense>
    </SearchContext>
  );
}
