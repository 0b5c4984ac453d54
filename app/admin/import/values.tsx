import { useLocale, useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Field } from "@/app/components/ui/form";
import type { FieldInfo } from "@/lib/operator/import/api";

/** The longest value. Values are sent in the query string, whose length servers limit. */
const MAX_LENGTH = 200;

interface Props {
  /** The fields that no column of the file gives. */
  fields: FieldInfo[];
  values: Record<string, string>;
  onChange(values: Record<string, string>): void;
}

export function Values({ fields, values, onChange }: Props): ReactNode {
  const t = useTranslations("desk.import");
  const locale = useLocale();
  const inputs = (some: FieldInfo[]): ReactNode => (
    <div className="mt-3 grid grid-cols-2 gap-3 lg:grid-cols-4">
      {some.map(({ id, label, required }) => (
        <Field
          key={id}
          label={label[locale]}
          aria-required={required}
          maxLength={MAX_LENGTH}
          value={values[id] ?? ""}
          onChange={({ target }) => onChange({ ...values, [id]: target.value })}
        />
      ))}
    </div>
  );
  const needed = fields.filter(({ required }) => required);
  const optional = fields.filter(({ required }) => !required);
  return (
    <>
      {needed.length > 0 && (
        <div>
          <h3 className="font-semibold text-sm">{t("needed")}</h3>
          <p className="mt-0.5 text-muted text-xs">{t("neededHint")}</p>
          {inputs(needed)}
        </div>
      )}
      {optional.length > 0 && (
        <details>
          <summary className="text-muted text-sm">{t("optional", { count: optional.length })}</summary>
          {inputs(optional)}
        </details>
      )}
    </>
  );
}
