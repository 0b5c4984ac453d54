import {
  BedDouble,
  Bell,
  BookMarked,
  BookOpenText,
  CalendarDays,
  CarFront,
  CloudSun,
  Compass,
  Headset,
  Landmark,
  type LucideIcon,
  Mountain,
  Music,
  Plane,
  Route,
  ShieldCheck,
  Signpost,
  TrainFront,
} from "lucide-react";
import type { ReactNode } from "react";

const ICONS: Record<string, LucideIcon> = {
  watch: Bell,
  enquiry: Headset,
  weather: CloudSun,
  train: TrainFront,
  flight: Plane,
  route: Signpost,
  fares: CalendarDays,
  concert: Music,
  hotel: BedDouble,
  car: CarFront,
  tour: Mountain,
  insurance: ShieldCheck,
  knowledge: BookOpenText,
  itinerary: Route,
  sight: Landmark,
  guide: BookMarked,
};

export const iconOf = (skill: string): LucideIcon => ICONS[skill] ?? Compass;

export function SkillIcon({ skill }: { skill: string }): ReactNode {
  const Icon = iconOf(skill);
  return (
    <span className="grid size-9 shrink-0 place-items-center rounded-[10px] bg-accent-wash text-accent">
      <Icon className="size-[18px]" />
    </span>
  );
}
