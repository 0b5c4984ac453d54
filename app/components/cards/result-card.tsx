import type { ReactNode } from "react";
import type { StepResult } from "@/lib/coordinator/result";
import type { Step } from "@/lib/coordinator/step";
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
const CARDS: Record<string, (props: { result: StepResult<never> }) => ReactNode> = {
  weather: WeatherCard,
  train: TimetableCard,
  flight: TimetableCard,
  concert: ConcertCard,
  hotel: HotelCard,
  car: CarCard,
  tour: TourCard,
  insurance: InsuranceCard,
  knowledge: KnowledgeCard,
};

export function ResultCard({ result, step }: { result: StepResult; step?: Step }): ReactNode {
  const Card = CARDS[result.skill] ?? GenericCard;
  return (
    <SearchContext value={step}>
      <Card result={result as StepResult<never>} />
    </SearchContext>
  );
}
