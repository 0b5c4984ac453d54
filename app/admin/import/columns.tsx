import { useLocale, useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Select } from "@/app/components/ui/select";
import type { FieldInfo, Preview, ReadOptions } from "@/lib/operator/import/api";
import { ScrollTable } from "./scroll-table";

/**
 * Two choices that are not fields. They differ because the importer trusts a column that the operator left out more
 * than one whose header it does not know.
 */
const [UNKNOWN, LEFT_OUT] = ["?", "-"];

interface Props {
  preview: Preview;
  fields: FieldInfo[];
  mapping: NonNullable<ReadOptions["mapping"]>;
  onMap(letter: string, field: string | null): void;
}

/** The first rows, under a choice of field for each column. */
export function Columns({ preview: { columns, rows }, fields, mapping, onMap }: Props): ReactNode {
  const t = useTranslations("desk.import");
  const locale = useLocale();
  const choices = [
    { value: LEFT_OUT, label: t("leaveOut") },
    ...fields.map(({ id, label }) => ({ value: id, label: label[locale] })),
  ];
  return (
    <ScrollTable label={t("firstRows")}>
      <thead>
        <tr>
          <th scope="col" className="w-0 align-top text-muted">
            {t("row")}
          </th>
          {columns.map(({ letter, header, field }) => {
            const value = letter in mapping ? (mapping[letter] ?? LEFT_OUT) : (field ?? UNKNOWN);
            const isUnknown = value === UNKNOWN;
            return (
              <th key={letter} scope="col" className={isUnknown ? "bg-caution-wash" : undefined}>
                <p className="mb-1 max-w-48 truncate">
                  <span className="mr-1.5 text-muted">{letter}</span>
                  {header}
                </p>
                <Select
                  label={t("fieldOf", { letter, header })}
                  options={isUnknown ? [{ value, label: t("unknown") }, ...choices] : choices}
                  value={value}
                  onChange={(chosen) => onMap(letter, chosen === LEFT_OUT ? null : chosen)}
                />
              </th>
            );
          })}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ row, cells }) => (
          <tr key={row}>
            <th scope="row" className="text-muted">
              {row}
            </th>
            {columns.map(({ letter, field }, at) => (
              <td key={letter} className={`max-w-56 truncate ${field ? "" : "text-muted"}`}>
                {cells[at]}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </ScrollTable>
  );
}
