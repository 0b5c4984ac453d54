import { useLocale, useTranslations } from "next-intl";
import { type ReactNode, useEffect, useRef } from "react";
import type { ArgView } from "@/lib/conversation/coordinator/args";
import { formatPlace } from "@/lib/conversation/coordinator/format-arg";
import type { Step } from "@/lib/conversation/coordinator/step";
import { formatDay } from "@/lib/platform/time";
import type { Place } from "@/lib/travel/places/place";
import { today } from "../browser";
import { useSender } from "../sender";
import { useSkill } from "../skills";
import { type Edit, editedRequest, inputFor, toInputValue } from "./editing";
import { type Option, Options } from "./options";
import { ValueForm } from "./value-form";

interface Props {
  step: Step;
  name: string;
  spec: ArgView;
  onDone: () => void;
}

/** Runs a step again with one argument changed. */
export function ArgEditor({ step, name, spec, onDone }: Props): ReactNode {
  const t = useTranslations("plan");
  const locale = useLocale();
  const { send } = useSender();
  const { args: specs } = useSkill(step.skill);
  const root = useRef<HTMLDivElement>(null);
  const label = spec.label[locale];
  const value = step.args[name];
  const others = spec.kind === "place" ? (value as Place | undefined)?.others : undefined;

  useEffect(() => root.current?.querySelector<HTMLElement>("input, button")?.focus(), []);

  function inWords(edit: string | Place): string {
    if (typeof edit !== "string") return formatPlace(edit, locale);
    if (spec.kind === "choice") return spec.choices[edit]?.label[locale] ?? edit;
    return spec.kind === "day" ? formatDay(edit, locale, today()) : edit;
  }

  function apply(edit: Edit): void {
    const text = edit === undefined ? t("removed", { label }) : t("changed", { label, value: inWords(edit) });
    onDone();
    send({ text, request: editedRequest(step, name, edit) });
  }

  const toOption = (edit: string | Place): Option<Edit> => ({ label: inWords(edit), value: edit });
  return (
    <div ref={root} className="space-y-3">
      {spec.kind === "choice" ? (
        <Options
          title={label}
          options={Object.keys(spec.choices).map(toOption)}
          current={value as string}
          onChoose={apply}
        />
      ) : (
        <ValueForm
          label={label}
          input={inputFor(spec)}
          initial={toInputValue(specs, name, value, locale)}
          onSubmit={apply}
        />
      )}
      {others?.length ? <Options title={t("others")} options={others.map(toOption)} onChoose={apply} /> : null}
      {!spec.required && value !== undefined && (
        <button type="button" onClick={() => apply(undefined)} className="rounded py-1 text-danger hover:underline">
          {t("remove")}
        </button>
      )}
    </div>
  );
}
