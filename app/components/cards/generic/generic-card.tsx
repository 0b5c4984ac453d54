import { useLocale, useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { StepResult } from "@/lib/travel/result";
import { useSkill } from "../../skills";
import { Card } from "../card";
import { ShortList } from "../short-list";
import { formatValue } from "./format-value";

/** For a skill with no card of its own: each item's fields, labelled from the tool's output schema. */
export function GenericCard({ result }: { result: StepResult }): ReactNode {
  const t = useTranslations("cards");
  const locale = useLocale();
  const { fields } = useSkill(result.skill);

  function linesOf(item: unknown): { name: string; label: string; text: string }[] {
    const values: Record<string, unknown> = item instanceof Object ? { ...item } : { "": item };
    const shown = fields.length > 0 ? fields : Object.keys(values).map((name) => ({ name, label: name }));
    return shown
      .map((field) => ({ ...field, text: formatValue(values[field.name], locale) }))
      .filter(({ text }) => text);
  }

  const rows = result.items.map((item, index) => ({ number: index + 1, lines: linesOf(item) }));
  return (
    <Card result={result} facts={[t("results", { count: rows.length })]}>
      <ShortList>
        {rows.map(({ number, lines }) => (
          <li key={number}>
            <dl className="grid grid-cols-[fit-content(40%)_minmax(0,1fr)] gap-x-5 gap-y-1 text-sm">
              {lines.map(({ name, label, text }) => (
                <div key={name} className="contents">
                  <dt className="text-muted empty:hidden">{label}</dt>
                  <dd className={`whitespace-pre-wrap ${label ? "" : "col-span-2"}`}>{text}</dd>
                </div>
              ))}
            </dl>
          </li>
        ))}
      </ShortList>
    </Card>
  );
}
