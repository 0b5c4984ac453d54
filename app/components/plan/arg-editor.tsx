import { useLocale, useTranslations } from "next-intl";
import { type ReactNode, useEffect, useRef } from "react";
import type { Args, ArgView } from "@/lib/conversation/coordinator/args";
import { formatArg, formatPlace } from "@/lib/conversation/coordinator/format-arg";
import { formatDay } from "@/lib/platform/time";
import type { Place } from "@/lib/travel/places/place";
import { today } from "../browser";
import { useSender } from "../sender";
import { type Editable, fromInputValue, inputFor, nameOf, toInputValue } from "./editing";
import { type Option, Options } from "./options";
import { type Party, PartyForm } from "./party-form";
import { ValueForm } from "./value-form";

interface Props {
  target: Editable;
  name: string;
  spec: ArgView;
  onDone: () => void;
}

/** Sends the message that changes one argument of a step, or one fact of the brief. */
export function ArgEditor({ target: { specs, args, requestFor }, name, spec, onDone }: Props): ReactNode {
  const t = useTranslations("plan");
  const locale = useLocale();
  const { send } = useSender();
  const root = useRef<HTMLDivElement>(null);
  const label = spec.label[locale];
  const value = args[name];
  const others = spec.kind === "place" ? (value as Place | undefined)?.others : undefined;
  const count = nameOf(specs, "count");
  const party = { count: count ? args[count] : undefined, children: value } as Partial<Party>;

  useEffect(() => root.current?.querySelector<HTMLElement>("input, button")?.focus(), []);

  function inWords(edit: string | Place): string {
    if (typeof edit !== "string") return formatPlace(edit, locale);
    if (spec.kind === "choice") return spec.choices[edit]?.label[locale] ?? edit;
    return spec.kind === "day" ? formatDay(edit, locale, today()) : edit;
  }

  function apply(text: string, edits: Args): void {
    onDone();
    send({ text, request: requestFor(edits) });
  }

  function change(edit: string | Place): void {
    const read = typeof edit === "string" ? fromInputValue(spec, edit, value) : edit;
    apply(t("changed", { label, value: inWords(edit) }), { [name]: read });
  }

  function changeParty({ count: people, children }: Party): void {
    const ages = children.length > 0 ? children : undefined;
    const said = [t("adults", { count: people - children.length })];
    if (ages) said.push(t("changed", { label, value: formatArg(specs, name, ages, locale) }));
    apply(said.join(" · "), { [name]: ages, ...(count && { [count]: people }) });
  }

  function remove(): void {
    // The count includes the children, who would otherwise stay on as adults.
    const adults = spec.kind === "ages" && (party.count ?? 0) - (party.children?.length ?? 0);
    apply(t("removed", { label }), { [name]: undefined, ...(count && adults && adults > 0 && { [count]: adults }) });
  }

  const toOption = (edit: string | Place): Option<string | Place> => ({ label: inWords(edit), value: edit });
  return (
    <div ref={root} className="space-y-3">
      {spec.kind === "choice" ? (
        <Options
          title={label}
          options={Object.keys(spec.choices).map(toOption)}
          current={value as string}
          onChoose={change}
        />
      ) : spec.kind === "ages" ? (
        <PartyForm initial={party} onSubmit={changeParty} />
      ) : (
        <ValueForm
          label={label}
          input={inputFor(spec)}
          initial={toInputValue(specs, name, value, locale)}
          onSubmit={change}
        />
      )}
      {others?.length ? <Options title={t("others")} options={others.map(toOption)} onChoose={change} /> : null}
      {!spec.required && value !== undefined && (
        <button type="button" onClick={remove} className="rounded py-1 text-danger hover:underline">
          {t("remove")}
        </button>
      )}
    </div>
  );
}
