import dynamic from "next/dynamic";
import { useTranslations } from "next-intl";
import { type ComponentType, type ReactNode, Suspense } from "react";
import type { Step } from "@/lib/conversation/coordinator/step";
import type { StepResult } from "@/lib/travel/result";
import { Busy } from "../ui/busy";
import { GenericCard } from "./generic/generic-card";
import { KnowledgeCard } from "./knowledge-card";
import { SearchContext } from "./offers/book-button";
import { CarCard } from "./offers/car-card";
import { ConcertCard } from "./offers/concert-card";
import { HotelCard } from "./offers/hotel-card";
import { InsuranceCard } from "./offers/insurance-card";
import { TourCard } from "./offers/tour-card";
import { TimetableCard } from "./timetable/timetable-card";
import { WeatherCard } from "./weather/weather-card";

/** Each card declares the items that its skill's tool gives, and the server has checked them against that tool. */
const CARDS: Record<string, ComponentType<{ result: StepResult<never> }>> = {
  weather: WeatherCard,
  train: TimetableCard,
  flight: TimetableCard,
  concert: ConcertCard,
  hotel: HotelCard,
  car: CarCard,
  tour: TourCard,
  insurance: InsuranceCard,
  knowledge: KnowledgeCard,
  sight: dynamic(() => import("./sight-card").then((module) => module.SightCard)),
  itinerary: dynamic(() => import("../itinerary/itinerary-card").then((module) => module.ItineraryCard)),
};

export function ResultCard({ result, step }: { result: StepResult; step?: Step }): ReactNode {
  const t = useTranslations("app");
  const Card = CARDS[result.skill] ?? GenericCard;
  return (
    <SearchContext value={step}>
      <Suspense fallback={<Busy>{t("loading")}</Busy>}>
        <Card result={result as StepResult<never>} />
      </Suspense>
    </SearchContext>
  );
}
