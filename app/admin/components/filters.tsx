import { Search } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Select } from "@/app/components/ui/select";
import type { Filters } from "./use-list";

/** A search box, and beside it the list's other filters. */
export function FilterBar({
  list,
  search,
  children,
}: {
  list: Filters;
  search: string;
  children: ReactNode;
}): ReactNode {
  return (
    <search className="flex flex-wrap items-center gap-2">
      <span className="relative flex grow basis-64 items-center">
        <Search className="pointer-events-none absolute left-2.5 text-muted" />
        <input
          type="search"
          aria-label={search}
          placeholder={search}
          maxLength={100}
          value={list.filters.q ?? ""}
          onChange={(event) => list.set("q", event.target.value)}
          className="field text-ellipsis pl-8"
        />
      </span>
      {children}
    </search>
  );
}

interface ChoiceProps<Value> {
  list: Filters;
  name: string;
  /** The filter's name, which it also shows while nothing is chosen. */
  label: string;
  values: readonly Value[];
  labelOf(value: Value): string;
}

export function Choice<Value extends string>({ list, name, label, values, labelOf }: ChoiceProps<Value>): ReactNode {
  const t = useTranslations("desk.list");
  const options = [
    { value: "", label: t("any", { label }) },
    ...values.map((value) => ({ value, label: labelOf(value) })),
  ];
  return (
    <Select
      label={label}
      options={options}
      value={list.filters[name] ?? ""}
      onChange={(value) => list.set(name, value)}
    />
  );
}

interface DaysProps {
  list: Filters;
  /** The names of the two filters in the query. */
  names?: [from: string, to: string];
  /** Which days these are, such as those of travel, where a list has more than one range. */
  label?: string;
}

export function Days({ list, names: [from, to] = ["from", "to"], label }: DaysProps): ReactNode {
  const t = useTranslations("desk.list");
  const day = (name: string, end: "from" | "to"): ReactNode => (
    <input
      type="date"
      aria-label={[label, t(end)].filter(Boolean).join(" ")}
      min="1970-01-01"
      max="9998-12-31"
      defaultValue={list.filters[name]}
      // A year that is half typed is out of range, and filters nothing yet.
      onChange={({ target }) => list.set(name, target.validity.valid ? target.value : "")}
      className="h-8 min-w-0 rounded-lg border bg-card px-2 text-xs hover:border-edge"
    />
  );
  return (
    <span className="flex min-w-0 items-center gap-1.5 text-muted">
      {label && <span className="whitespace-nowrap text-xs">{label}</span>}
      {day(from, "from")}–{day(to, "to")}
    </span>
  );
}
