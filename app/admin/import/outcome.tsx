import { CircleAlert, CircleCheck, ListChecks } from "lucide-react";
import { useFormatter, useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { Fault, Report } from "@/lib/operator/import/api";
import { ScrollTable } from "./scroll-table";

const LOOKS = {
  loaded: { Icon: CircleCheck, wash: "bg-accent-wash", ink: "text-accent" },
  checked: { Icon: ListChecks, wash: "bg-wash", ink: "text-ink" },
  refused: { Icon: CircleAlert, wash: "bg-danger-wash", ink: "text-danger" },
};

/**
 * Moves the focus to the result, since the button that had it was disabled during the import. This also scrolls the
 * result into view.
 */
function takeFocus(element: HTMLElement | null): void {
  element?.focus();
}

export function Outcome({ report }: { report: Report }): ReactNode {
  const t = useTranslations("desk.import");
  const format = useFormatter();
  const { outcome, loaded, skipped, updated, faults, faultCount, warnings, warningCount, ignoredColumns } = report;
  const { Icon, wash, ink } = LOOKS[outcome];
  return (
    <div className="space-y-3 text-sm">
      <div role="status" ref={takeFocus} tabIndex={-1} className={`flex gap-2.5 rounded-xl p-3 outline-none ${wash}`}>
        <Icon className={`mt-0.5 ${ink}`} />
        <div className="min-w-0 space-y-0.5">
          <p className={`font-semibold ${ink}`}>{t(`outcomes.${outcome}`, { count: loaded })}</p>
          <p>
            {outcome === "refused"
              ? t(faultCount > report.questions.length ? "refusedHint" : "askedHint", { count: faultCount })
              : t("counts", { added: report.new, updated, skipped })}
          </p>
          {warningCount > 0 && <p>{t("warningHint", { count: warningCount })}</p>}
          {report.remembered.length > 0 && (
            <p className="text-muted">
              {t("remembered", { names: format.list(report.remembered.map(({ letter, header }) => header || letter)) })}
            </p>
          )}
          {ignoredColumns.length > 0 && (
            <p className="text-muted">{t("ignored", { names: format.list(ignoredColumns) })}</p>
          )}
        </div>
      </div>
      {faults.length > 0 && <Remarks kind="faults" remarks={faults} />}
      {faultCount > faults.length && (
        <p className="text-muted text-xs">{t("moreFaults", { shown: faults.length, count: faultCount })}</p>
      )}
      {warnings.length > 0 && <Remarks kind="warnings" remarks={warnings} />}
      {warningCount > warnings.length && (
        <p className="text-muted text-xs">{t("moreWarnings", { shown: warnings.length, count: warningCount })}</p>
      )}
    </div>
  );
}

function Remarks({ kind, remarks }: { kind: "faults" | "warnings"; remarks: Fault[] }): ReactNode {
  const t = useTranslations("desk.import");
  return (
    <ScrollTable label={t(kind)}>
      <thead>
        <tr>
          {(["row", "column", "value", kind === "faults" ? "cause" : "warning"] as const).map((name) => (
            <th key={name} scope="col">
              {t(name)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody className="align-top">
        {remarks.map(({ row, column, value, cause }) => (
          <tr key={`${row} ${column} ${cause}`}>
            <th scope="row">{row}</th>
            <td className="whitespace-nowrap">{column}</td>
            <td className="min-w-20 max-w-64">{value || <span className="text-muted">{t("empty")}</span>}</td>
            <td className="min-w-32">{cause}</td>
          </tr>
        ))}
      </tbody>
    </ScrollTable>
  );
}
