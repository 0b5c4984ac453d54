import { Plus } from "lucide-react";
import { useLocale } from "next-intl";
import { type ReactNode, useState } from "react";
import type { ArgView } from "@/lib/conversation/coordinator/args";
import { useSender } from "../sender";
import { Popup } from "../ui/popup";
import { ArgEditor } from "./arg-editor";
import type { Editable } from "./editing";
import { Options } from "./options";

type Filter = [name: string, spec: ArgView];

interface Props {
  label: string;
  target: Editable;
  filters: Filter[];
  side?: "top";
}

export function AddFilter({ label, target, filters, side }: Props): ReactNode {
  const locale = useLocale();
  const { busy } = useSender();
  const [open, setOpen] = useState(false);
  const [chosen, setChosen] = useState<Filter>();

  const button = (
    <button
      type="button"
      aria-label={label}
      title={label}
      disabled={busy}
      onClick={() => setChosen(undefined)}
      className="grid size-7 place-items-center rounded-lg text-muted enabled:hover:bg-hover enabled:hover:text-ink"
    >
      <Plus />
    </button>
  );
  return (
    <Popup label={label} trigger={button} side={side} open={open} onOpenChange={setOpen}>
      {chosen ? (
        <ArgEditor target={target} name={chosen[0]} spec={chosen[1]} onDone={() => setOpen(false)} />
      ) : (
        <Options
          title={label}
          options={filters.map((filter) => ({ label: filter[1].label[locale], value: filter }))}
          onChoose={setChosen}
        />
      )}
    </Popup>
  );
}
