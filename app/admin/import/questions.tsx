import { useTranslations } from "next-intl";
import { type ReactNode, useId } from "react";
import type { Question } from "@/lib/operator/import/api";

interface Props {
  questions: Question[];
  /** Whether each new name is the same product, keyed by that name. */
  answers: Record<string, boolean>;
  onAnswer(name: string, isSame: boolean): void;
}

/** Asks whether each new name is a product that is already on sale. The answers go with the next import. */
export function Questions({ questions, answers, onAnswer }: Props): ReactNode {
  const t = useTranslations("desk.import");
  const id = useId();
  return questions.map(({ row, name, other }) => (
    <fieldset key={row} className="min-w-0 space-y-2 rounded-xl bg-caution-wash p-3 text-sm">
      <legend className="float-left w-full font-medium">{t("question", { row, name, other })}</legend>
      {[true, false].map((isSame) => (
        <label key={String(isSame)} className="clear-left flex items-center gap-2">
          <input
            type="radio"
            name={`${id}${row}`}
            className="size-4 shrink-0 accent-accent"
            checked={answers[name] === isSame}
            onChange={() => onAnswer(name, isSame)}
          />
          {t(isSame ? "same" : "different")}
        </label>
      ))}
      <p className="text-xs">{t("questionHint")}</p>
    </fieldset>
  ));
}
