import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { NewTraveller, type Traveller } from "@/lib/travel/booking/order";
import { Field } from "../ui/form";
import { isTyped, type Slot, slotFor } from "./slots";
import { validity } from "./validity";

interface Props {
  legend: string;
  needsDocument: boolean;
  /** The known people whom no other slot has. */
  choices: Traveller[];
  slot: Slot;
  onChange: (slot: Slot) => void;
}

export function TravellerFields({ legend, needsDocument, choices, slot, onChange }: Props): ReactNode {
  const t = useTranslations("order.form");
  const isValid = Boolean(NewTraveller.shape.document.safeParse(slot.document).data);
  const choose = (chosen: string): void =>
    onChange(
      slotFor(
        choices.find(({ id }) => id === chosen),
        needsDocument,
      ),
    );
  return (
    <fieldset className="grid @md:grid-cols-2 gap-x-3 gap-y-1">
      <legend className="mb-1.5 font-semibold text-accent">{legend}</legend>
      {choices.length > 0 && (
        <div className="col-span-full grid @md:grid-cols-2 gap-x-3">
          <select
            aria-label={t("choose")}
            value={slot.id ?? ""}
            onChange={({ target }) => choose(target.value)}
            className="field"
          >
            {choices.map(({ id, name, document }) => (
              <option key={id} value={id}>
                {document ? `${name} · ${document}` : name}
              </option>
            ))}
            <option value="">{t("someoneElse")}</option>
          </select>
        </div>
      )}
      {isTyped(slot) && (
        <Field
          label={t("name")}
          required
          maxLength={100}
          pattern=".*\S.*"
          autoComplete="off"
          value={slot.name}
          onChange={({ target }) => onChange({ ...slot, name: target.value })}
        />
      )}
      {isTyped(slot) && needsDocument && (
        <Field
          label={t("document")}
          hint={t("documentHint")}
          required
          autoComplete="off"
          autoCapitalize="characters"
          spellCheck={false}
          ref={validity(isValid ? "" : t("badDocument"))}
          value={slot.document}
          onChange={({ target }) => onChange({ ...slot, document: target.value })}
        />
      )}
    </fieldset>
  );
}
