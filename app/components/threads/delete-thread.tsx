import { Trash2 } from "lucide-react";
import { useRouter } from "next/navigation";
import { useTranslations } from "next-intl";
import { AlertDialog } from "radix-ui";
import { type ReactNode, useState } from "react";
import type { ThreadSummary } from "@/lib/chat/message";
import { Button } from "../ui/button";
import { ErrorNotice } from "../ui/error-notice";
import { IconButton } from "../ui/icon-button";
import { deleteThread, useOpenThreadId } from "./threads";

export function DeleteThread({ thread: { id, title } }: { thread: ThreadSummary }): ReactNode {
  const t = useTranslations();
  const router = useRouter();
  const isOpen = useOpenThreadId() === id;
  const [error, setError] = useState<Error>();

  async function remove(): Promise<void> {
    await deleteThread(id);
    if (isOpen) router.replace("/");
  }

  return (
    <AlertDialog.Root onOpenChange={() => setError(undefined)}>
      <AlertDialog.Trigger asChild>
        <IconButton icon={Trash2} label={t("threads.delete", { title })} className="size-8" />
      </AlertDialog.Trigger>
      <AlertDialog.Portal>
        <AlertDialog.Overlay className="fixed inset-0 bg-scrim" />
        <AlertDialog.Content className="fixed inset-x-4 top-1/3 mx-auto max-w-sm animate-rise space-y-3 rounded-2xl border bg-card p-5 shadow-float">
          <AlertDialog.Title className="font-semibold text-lg">{t("threads.deleteTitle")}</AlertDialog.Title>
          <AlertDialog.Description className="text-muted text-sm">
            {t("threads.deleteBody", { title })}
          </AlertDialog.Description>
          {error && <ErrorNotice error={error} />}
          <div className="flex justify-end gap-2 pt-2">
            <AlertDialog.Cancel asChild>
              <Button>{t("app.cancel")}</Button>
            </AlertDialog.Cancel>
            <Button tone="danger" onClick={() => remove().catch(setError)}>
              {t("threads.deleteConfirm")}
            </Button>
          </div>
        </AlertDialog.Content>
      </AlertDialog.Portal>
    </AlertDialog.Root>
  );
}
