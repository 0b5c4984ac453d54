import { useLocale, useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { idOf, leadOf, rowsOf } from "@/lib/conversation/chat/screen";
import type { StepResult } from "@/lib/travel/result";
import { useSkill } from "../../skills";
import { Card } from "../card";
import { NumberedRow } from "../numbered-row";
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

  const fieldsOf = (item: unknown, key: number): ReactNode => (
    <dl key={key} className="grid grid-cols-[fit-content(40%)_minmax(0,1fr)] gap-x-5 gap-y-1 text-sm not-first:mt-2">
      {linesOf(item).map(({ name, label, text }) => (
        <div key={name} className="contents">
          <dt className="text-muted empty:hidden">{label}</dt>
          <dd className={`whitespace-pre-wrap ${label ? "" : "col-span-2"}`}>{text}</dd>
        </div>
      ))}
    </dl>
  );

  const rows = rowsOf(result.items);
  return (
    <Card result={result} facts={[t("results", { count: rows.length })]}>
      <ShortList>
        {rows.map((row) => {
          const { number, items } = row;
          const lead = idOf(leadOf(row));
          // An item with no id cannot be referred to, so its row has no number.
          if (typeof lead !== "string") return <li key={number}>{items.map(fieldsOf)}</li>;
          return (
            <NumberedRow key={number} number={number} lead={lead}>
              {items.map(fieldsOf)}
            </NumberedRow>
          );
        })}
      </ShortList>
    </Card>
  );
}
