import { useTranslations } from "next-intl";
import { type ReactNode, type SubmitEvent, useState } from "react";
import { Button } from "../ui/button";
import { Stepper } from "../ui/stepper";
import { MOST } from "./editing";

export interface Party {
  /** Counting the children. */
  count: number;
  /** Their ages, with null for one that is not given. */
  children: (number | null)[];
}

const AGES = Array.from({ length: 18 }, (_, age) => age);

/** Edits the children of a party. It asks for the adults too, so that adding a child never turns an adult into one. */
export function PartyForm({
  initial,
  onSubmit,
}: {
  initial: Partial<Party>;
  onSubmit: (party: Party) => void;
}): ReactNode {
  const t = useTranslations("plan");
  const [adults, setAdults] = useState(Math.max(1, (initial.count ?? 1) - (initial.children?.length ?? 0)));
  const [children, setChildren] = useState(initial.children ?? [null]);

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    onSubmit({ count: adults + children.length, children });
  }

  return (
    <form onSubmit={submit} className="grid gap-2.5">
      <Stepper label={t("party.adults")} value={adults} max={MOST.person - children.length} onChange={setAdults} />
      <Stepper
        label={t("party.children")}
        value={children.length}
        min={0}
        max={MOST.person - adults}
        onChange={(length) => setChildren(Array.from({ length }, (_, index) => children[index] ?? null))}
      />
      <ChildAges ages={children} onChange={setChildren} />
      <Button type="submit" tone="primary">
        {t("apply")}
      </Button>
    </form>
  );
}

interface AgesProps {
  ages: Party["children"];
  isRequired?: boolean;
  onChange: (ages: Party["children"]) => void;
}

export function ChildAges({ ages, isRequired, onChange }: AgesProps): ReactNode {
  const t = useTranslations("plan.party");
  return (
    <div className="grid max-w-md grid-cols-2 gap-2 empty:hidden">
      {ages.map((age, index) => (
        <select
          key={index}
          aria-label={t("ageOf", { number: index + 1 })}
          required={isRequired}
          value={age ?? ""}
          onChange={({ target: { value } }) => onChange(ages.with(index, value === "" ? null : Number(value)))}
          className="field"
        >
          <option value="">{t("noAge")}</option>
          {AGES.map((one) => (
            <option key={one} value={one}>
              {t("age", { age: one })}
            </option>
          ))}
        </select>
      ))}
    </div>
  );
}
