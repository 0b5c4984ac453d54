import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Select } from "../../ui/select";
import { type Filters, type Journey, PERIODS } from "./filters";

interface Props {
  items: Journey[];
  filters: Filters;
  onChange: (filters: Filters) => void;
}

export function FilterBar({ items, filters, onChange }: Props): ReactNode {
  const t = useTranslations("timetable");
  const periods = (["any", ...PERIODS] as const).map((value) => ({ value, label: t(`periods.${value}`) }));
  const seatNames = new Map(items.map(({ seat, seatName }) => [seat, seatName]));
  const seats = [{ value: "", label: t("anySeat") }, ...[...seatNames].map(([value, label]) => ({ value, label }))];
  return (
    <div className="flex gap-1.5">
      <Select
        label={t("period")}
        options={periods}
        value={filters.period}
        onChange={(period) => onChange({ ...filters, period })}
      />
      {seatNames.size > 1 && (
        <Select
          label={t("seat")}
          options={seats}
          value={filters.seat}
          onChange={(seat) => onChange({ ...filters, seat })}
        />
      )}
    </div>
  );
}
