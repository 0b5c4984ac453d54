import { Pencil, Plus, Trash2 } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { Button } from "@/app/components/ui/button";
import { ErrorNotice } from "@/app/components/ui/error-notice";
import { IconButton } from "@/app/components/ui/icon-button";
import { useAction } from "@/app/components/ui/use-action";
import type { DeskAnswer } from "@/lib/travel/knowledge/api";
import { AnswerForm } from "../components/answer-form";
import { Loaded } from "../components/loaded";
import { Panel } from "../components/panel";
import { useDesk, writeDesk } from "../components/use-desk";

export function Answers(): ReactNode {
  const t = useTranslations("desk.answers");
  const [isAdding, setAdding] = useState(false);
  return (
    <Panel title={t("title")} hint={t("hint")}>
      <div className="space-y-3">
        <Button aria-expanded={isAdding} onClick={() => setAdding(!isAdding)}>
          <Plus />
          {t("add")}
        </Button>
        {isAdding && <AnswerForm onSaved={() => setAdding(false)} />}
        <Loaded from={useDesk<{ answers: DeskAnswer[] }>("answers")}>
          {({ answers }) =>
            answers.length === 0 ? (
              <p className="text-muted text-sm">{t("none")}</p>
            ) : (
              <ul className="divide-y">
                {answers.map((answer) => (
                  <AnswerRow key={answer.id} {...answer} />
                ))}
              </ul>
            )
          }
        </Loaded>
      </div>
    </Panel>
  );
}

function AnswerRow(row: DeskAnswer): ReactNode {
  const { id, question, answer } = row;
  const t = useTranslations("desk.answers");
  const [open, setOpen] = useState<"edit" | "delete">();
  const remove = useAction(() => writeDesk(`answers/${id}`, {}, "DELETE"));
  const toggle = (name: "edit" | "delete") => ({
    label: t(name, { question }),
    "aria-expanded": open === name,
    onClick: () => setOpen(open === name ? undefined : name),
  });
  return (
    <li className="space-y-2 py-3 last:pb-0">
      <div className="flex items-start gap-1">
        <div className="wrap-anywhere min-w-0 flex-1 text-sm">
          <p className="font-medium">{question}</p>
          <p className="whitespace-pre-line text-muted">{answer}</p>
        </div>
        <IconButton icon={Pencil} {...toggle("edit")} />
        <IconButton icon={Trash2} {...toggle("delete")} />
      </div>
      {open === "edit" && <AnswerForm {...row} onSaved={() => setOpen(undefined)} />}
      {open === "delete" && (
        <div className="flex flex-wrap items-center justify-between gap-2 rounded-xl bg-wash p-3 text-sm">
          {t("deleteBody")}
          <Button tone="danger" onClick={() => remove.run()}>
            {t("deleteConfirm")}
          </Button>
        </div>
      )}
      {remove.error && <ErrorNotice error={remove.error} />}
    </li>
  );
}
