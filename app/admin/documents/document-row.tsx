import { Trash2 } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { Button } from "@/app/components/ui/button";
import { ErrorNotice } from "@/app/components/ui/error-notice";
import { IconButton } from "@/app/components/ui/icon-button";
import { SkillIcon } from "@/app/components/ui/skill-icon";
import { useAction } from "@/app/components/ui/use-action";
import type { DeskDocument } from "@/lib/travel/knowledge/api";
import { Badge } from "../components/badge";
import { writeDesk } from "../components/use-desk";
import { When } from "../components/when";

export function DocumentRow({ id, source, title, fileName, savedAt, passages }: DeskDocument): ReactNode {
  const t = useTranslations();
  const [isAsking, setAsking] = useState(false);
  const remove = useAction(() => writeDesk(`documents/${id}`, {}, "DELETE"));
  return (
    <li className="space-y-2 py-3 last:pb-0">
      <div className="flex items-center gap-3">
        <SkillIcon skill="knowledge" />
        <div className="wrap-anywhere min-w-0 flex-1">
          <p className="font-medium text-sm">{title}</p>
          <p className="text-muted text-xs">
            {t("cards.passages", { count: passages })}
            {source === "operator" && (
              <>
                {` · ${fileName} · `}
                <When at={savedAt} />
              </>
            )}
          </p>
        </div>
        {source === "sample" ? (
          <Badge tone="caution">{t("desk.common.sample")}</Badge>
        ) : (
          <IconButton
            icon={Trash2}
            label={t("desk.documents.delete", { title })}
            aria-expanded={isAsking}
            onClick={() => setAsking(!isAsking)}
          />
        )}
      </div>
      {isAsking && (
        <div className="flex flex-wrap items-center justify-between gap-2 rounded-xl bg-wash p-3 text-sm">
          {t("desk.documents.deleteBody")}
          <Button tone="danger" onClick={() => remove.run()}>
            {t("desk.documents.deleteConfirm")}
          </Button>
        </div>
      )}
      {remove.error && <ErrorNotice error={remove.error} />}
    </li>
  );
}
