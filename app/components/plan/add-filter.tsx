import { Plus } from "lucide-react";
import { useLocale, useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import type { ArgView } from "@/lib/conversation/coordinator/args";
import type { Step } from "@/lib/conversation/coordinator/step";
import { useSender } from "../sender";
import { Popup } from "../ui/popup";
import { ArgEditor } from "./arg-editor";
import { Options } from "./options";

type Filter = [name: string, spec: ArgView];

export function AddFilter({ step, filters }: { step: Step; filters: Filter[] }): ReactNode {
  const t = useTranslations("plan");
  const locale = useLocale();
  const { busy } = useSender();
  const [open, setOpen] = useState(false);
  const [chosen, setChosen] = useState<Filter>();

  const button = (
    <button
      type="button"
      aria-label={t("add")}
      title={t("add")}
      disabled={busy}
      onClick={() => setChosen(undefined)}
      className="grid size-7 place-items-center rounded-lg text-muted enabled:hover:bg-hover enabled:hover:text-ink"
    >
      <Plus />
    </button>
  );
  return (
    <Popup label={t("add")} trigger={button} open={open} onOpenChange={setOpen}>
      {chosen ? (
        <ArgEditor step={step} name={chosen[0]} spec={chosen[1]} onDone={() => setOpen(false)} />
      ) : (
        <Options
          title={t("add")}
          options={filters.map((filter) => ({ label: filter[1].label[locale], value: filter }))}
          onChoose={setChosen}
        />
      )}
    </Popup>
  );
}
