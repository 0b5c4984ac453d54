import { Link2 } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Button } from "../ui/button";
import { CopyField } from "../ui/copy-field";
import { ErrorNotice } from "../ui/error-notice";
import { useAction } from "../ui/use-action";
import { changeTrip, tripUrl } from "./saved";

/** Makes or revokes a trip's share link, and says first what the link will show. */
export function ShareForm({ id, path }: { id: string; path: string | undefined }): ReactNode {
  const t = useTranslations("itinerary.share");
  const { run, state, error } = useAction(() => changeTrip(path ? "DELETE" : "PUT", tripUrl(id, "share")));
  return (
    <div className="grid gap-3">
      <p className="font-medium">{t("title")}</p>
      <p className="-mt-1.5 text-muted text-xs leading-relaxed">{t("hint")}</p>
      {path && <CopyField label={t("link")} value={location.origin + path} />}
      {error && <ErrorNotice error={error} />}
      <Button tone={path ? "plain" : "primary"} aria-disabled={state === "busy"} onClick={() => run()}>
        {!path && <Link2 />}
        {t(path ? "revoke" : "create")}
      </Button>
    </div>
  );
}
