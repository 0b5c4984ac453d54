import { useTranslations } from "next-intl";
import { AlertDialog } from "radix-ui";
import { type ReactElement, type ReactNode, useState } from "react";
import { Button } from "./button";
import { ErrorNotice } from "./error-notice";

interface Props {
  title: string;
  /** What will be lost. */
  body: string;
  /**
   * The button that opens the dialog. The dialog never closes itself on success: it is removed along with the deleted
   * thing.
   */
  trigger: ReactElement;
  onDelete: () => Promise<void>;
}

export function ConfirmDelete({ title, body, trigger, onDelete }: Props): ReactNode {
  const t = useTranslations("app");
  const [error, setError] = useState<Error>();
  return (
    <AlertDialog.Root onOpenChange={() => setError(undefined)}>
      <AlertDialog.Trigger asChild>{trigger}</AlertDialog.Trigger>
      <AlertDialog.Portal>
        <AlertDialog.Overlay className="fixed inset-0 bg-scrim" />
        <AlertDialog.Content className="fixed inset-x-4 top-1/3 mx-auto max-w-sm animate-rise space-y-3 rounded-2xl border bg-card p-5 shadow-float">
          <AlertDialog.Title className="font-semibold text-lg">{title}</AlertDialog.Title>
          <AlertDialog.Description className="text-muted text-sm">{body}</AlertDialog.Description>
          {error && <ErrorNotice error={error} />}
          <div className="flex justify-end gap-2 pt-2">
            <AlertDialog.Cancel asChild>
              <Button>{t("cancel")}</Button>
            </AlertDialog.Cancel>
            <Button tone="danger" onClick={() => onDelete().catch(setError)}>
              {t("delete")}
            </Button>
          </div>
        </AlertDialog.Content>
      </AlertDialog.Portal>
    </AlertDialog.Root>
  );
}
