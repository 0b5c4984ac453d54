import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Segmented } from "../../ui/segmented";
import type { Sort } from "./products";

interface Props {
  sorts: Sort[];
  value: Sort;
  onChange: (sort: Sort) => void;
}

export function SortSwitch({ sorts, value, onChange }: Props): ReactNode {
  const t = useTranslations("offers");
  const options = sorts.map((sort) => ({ value: sort, label: t(`sorts.${sort}`) }));
  return <Segmented label={t("sort")} options={options} value={value} onChange={onChange} />;
}
