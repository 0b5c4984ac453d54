import { Trash2 } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { ThreadSummary } from "@/lib/conversation/chat/message";
import { useNavigation } from "../navigation";
import { ConfirmDelete } from "../ui/confirm-delete";
import { IconButton } from "../ui/icon-button";
import { deleteThread, useOpenThreadId } from "./threads";

export function DeleteThread({ thread: { id, title } }: { thread: ThreadSummary }): ReactNode {
  const t = useTranslations("threads");
  const router = useNavigation();
  const isOpen = useOpenThreadId() === id;

  async function remove(): Promise<void> {
    await deleteThread(id);
    if (isOpen) router.replace("/");
  }

  const trigger = <IconButton icon={Trash2} label={t("delete", { title })} className="size-8" />;
  return (
    <ConfirmDelete title={t("deleteTitle")} body={t("deleteBody", { title })} trigger={trigger} onDelete={remove} />
  );
}
