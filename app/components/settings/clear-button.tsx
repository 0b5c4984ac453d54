import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { Button } from "../ui/button";
import { ErrorNotice } from "../ui/error-notice";
import { useAction } from "../ui/use-action";

/** A button that deletes many things at once, and so asks first. */
export function ClearButton({ label, onClear }: { label: string; onClear(): Promise<void> }): ReactNode {
  const t = useTranslations();
  const [isAsking, setAsking] = useState(false);
  const { run, error } = useAction(onClear);
  return (
    <div className="space-y-2">
      <div className="flex gap-2">
        <Button onClick={() => setAsking(!isAsking)}>{isAsking ? t("app.cancel") : label}</Button>
        {isAsking && (
          <Button tone="danger" onClick={() => run()}>
            {t("settings.sure")}
          </Button>
        )}
      </div>
      {error && <ErrorNotice error={error} />}
    </div>
  );
}
