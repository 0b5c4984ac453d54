// The product form's inputs, each of which shows the fault that the server found in it.
import { useLocale, useTranslations } from "next-intl";
import { type ComponentProps, createContext, type ReactNode, use } from "react";
import { Field, LongField } from "@/app/components/ui/form";
import type { Remark } from "@/lib/operator/products/form";
import type { Locale, Text } from "@/lib/platform/locale";

interface FormState {
  faults: Remark[];
  /** Whether names are given in both languages. */
  isBilingual: boolean;
}

export const FormContext = createContext<FormState>({ faults: [], isBilingual: false });

interface At {
  field: string;
  rate?: number;
}

function useFault({ field, rate }: At): string | undefined {
  return use(FormContext).faults.find((one) => one.field === field && one.rate === rate)?.cause;
}

/** Shows the fault of a part of the form that has no single input. It can take the focus, as a faulty field does. */
export function Fault(at: At): ReactNode {
  const fault = useFault(at);
  return (
    fault && (
      <p data-fault tabIndex={-1} className="text-danger text-xs first-letter:uppercase">
        {fault}
      </p>
    )
  );
}

type InputProps = At &
  Omit<ComponentProps<typeof Field>, "onChange" | "value"> & {
    value?: string;
    onChange(value: string): void;
    lines?: number;
  };

export function Input({ field, rate, value = "", onChange, hint, lines, ...input }: InputProps): ReactNode {
  const fault = useFault({ field, rate });
  const shared = {
    value,
    hint: fault ?? hint,
    "aria-invalid": Boolean(fault),
    onChange: ({ target }: { target: { value: string } }) => onChange(target.value),
  };
  const { label, placeholder, maxLength = 2000, className = "" } = input;
  return (
    <div
      className={`min-w-0 has-required:[&_label]:after:ml-0.5 has-required:[&_label]:after:content-['*'_/_''] ${className} ${fault ? "[&_.field]:border-danger [&_p]:text-danger [&_p]:first-letter:uppercase" : ""}`}
    >
      {lines ? (
        <LongField {...{ label, placeholder, maxLength }} rows={lines} {...shared} />
      ) : (
        <Field {...input} className="field read-only:bg-wash" maxLength={maxLength} {...shared} />
      )}
    </div>
  );
}

type NameProps = Omit<InputProps, "name" | "value" | "onChange"> & { name: Text; onChange(name: Text): void };

/** One input that stands for both languages, or one for each. */
export function NameInput({ name, onChange, label, ...input }: NameProps): ReactNode {
  const t = useTranslations("desk.products.form");
  const locale = useLocale();
  const other: Locale = locale === "zh" ? "en" : "zh";
  const { isBilingual } = use(FormContext);
  const set = (language: Locale) => (text: string) =>
    onChange(isBilingual ? { ...name, [language]: text } : { zh: text, en: text });
  return (
    <>
      <Input {...input} label={label} maxLength={200} value={name[locale]} onChange={set(locale)} />
      {isBilingual && (
        <Input
          field=""
          className={input.className}
          label={t("inOther", { label })}
          maxLength={200}
          value={name[other]}
          onChange={set(other)}
        />
      )}
    </>
  );
}
