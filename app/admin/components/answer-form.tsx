import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Field, Form, LongField } from "@/app/components/ui/form";
import { type DeskAnswer, MAX_ANSWER, MAX_QUESTION } from "@/lib/travel/knowledge/api";
import { writeDesk } from "./use-desk";

interface Props extends Partial<DeskAnswer> {
  /** The group of unanswered turns that a new answer is for. */
  gapKey?: string;
  onSaved?(): void;
}

/** Adds an answer or, given its id, edits it. */
export function AnswerForm({ id, question, answer, gapKey, onSaved }: Props): ReactNode {
  const t = useTranslations("desk.answers");
  return (
    <Form
      submit={t("save")}
      onSubmit={async (values) => {
        await (id ? writeDesk(`answers/${id}`, values, "PUT") : writeDesk("answers", { ...values, gapKey }));
        onSaved?.();
      }}
    >
      <Field
        name="question"
        label={t("question")}
        hint={t("questionHint")}
        defaultValue={question}
        maxLength={MAX_QUESTION}
        required
      />
      <LongField
        name="answer"
        label={t("answer")}
        hint={t("answerHint")}
        defaultValue={answer}
        maxLength={MAX_ANSWER}
        rows={3}
        required
        autoFocus={Boolean(question)}
      />
    </Form>
  );
}
