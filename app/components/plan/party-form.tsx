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

/** Asks for the adults too, so that one more child is never one adult fewer. */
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
      <div className="grid grid-cols-2 gap-2 empty:hidden">
        {children.map((age, index) => (
          <select
            key={index}
            aria-label={t("party.ageOf", { number: index + 1 })}
            value={age ?? ""}
            onChange={({ target: { value } }) => setChildren(children.with(index, value === "" ? null : Number(value)))}
            className="field"
          >
            <option value="">{t("party.noAge")}</option>
            {AGES.map((one) => (
              <option key={one} value={one}>
                {t("party.age", { age: one })}
              </option>
            ))}
          </select>
        ))}
      </div>
      <Button type="submit" tone="primary">
        {t("apply")}
      </Button>
    </form>
  );
}
