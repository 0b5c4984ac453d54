import { useLocale, useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import type { ArgView } from "@/lib/conversation/coordinator/args";
import { formatArg } from "@/lib/conversation/coordinator/format-arg";
import type { Step } from "@/lib/conversation/coordinator/step";
import type { Place } from "@/lib/travel/places/place";
import { today } from "../browser";
import { useSender } from "../sender";
import { Popup } from "../ui/popup";
import { ArgEditor } from "./arg-editor";
import type { Editable } from "./editing";

interface Props {
  step: Step;
  target: Editable;
  name: string;
  spec: ArgView;
}

export function ArgChip({ step, target, name, spec }: Props): ReactNode {
  const t = useTranslations("plan");
  const locale = useLocale();
  const { busy } = useSender();
  const [open, setOpen] = useState(false);
  const value = target.args[name];
  const isUnknown = spec.kind === "place" && (value as Place | undefined)?.id === null;
  const isWanted = step.missing.includes(name) || isUnknown;

  const chip = (
    <button
      type="button"
      disabled={busy}
      className={`chip ${isWanted ? "border-caution border-dashed text-caution" : "bg-card text-muted enabled:hover:border-edge"}`}
    >
      {spec.label[locale]}{" "}
      <span className={`truncate font-medium ${isWanted ? "" : "text-ink"}`}>
        {value === undefined ? t("missing") : formatArg(target.specs, name, value, locale, today())}
      </span>
      {step.fromMemory?.includes(name) && ` · ${t("fromMemory")}`}
      {isUnknown && ` · ${t("unknown")}`}
    </button>
  );
  return (
    <Popup label={spec.label[locale]} trigger={chip} open={open} onOpenChange={setOpen}>
      <ArgEditor target={target} name={name} spec={spec} onDone={() => setOpen(false)} />
    </Popup>
  );
}
