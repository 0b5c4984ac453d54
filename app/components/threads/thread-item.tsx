import { Pencil } from "lucide-react";
import Link from "next/link";
import { useTranslations } from "next-intl";
import { type ReactNode, useRef, useState } from "react";
import { flushSync } from "react-dom";
import type { ThreadSummary } from "@/lib/conversation/chat/message";
import { IconButton } from "../ui/icon-button";
import { DeleteThread } from "./delete-thread";
import { RenameThread } from "./rename-thread";
import { threadPath, useOpenThreadId } from "./threads";

export function ThreadItem({ thread, onNavigate }: { thread: ThreadSummary; onNavigate?: () => void }): ReactNode {
  const t = useTranslations("threads");
  const isOpen = useOpenThreadId() === thread.id;
  const [renaming, setRenaming] = useState(false);
  const link = useRef<HTMLAnchorElement>(null);

  function endRenaming(): void {
    flushSync(() => setRenaming(false));
    // Removing the field drops the focus, so the link takes it, unless the user has already focused something else.
    if (document.activeElement === document.body) link.current?.focus();
  }

  if (renaming) {
    return (
      <li>
        <RenameThread thread={thread} onDone={endRenaming} />
      </li>
    );
  }
  return (
    <li className={`group flex items-center rounded-lg ${isOpen ? "bg-hover font-medium" : "hover:bg-hover/60"}`}>
      <Link
        ref={link}
        href={threadPath(thread.id)}
        prefetch={false}
        aria-current={isOpen ? "page" : undefined}
        onClick={onNavigate}
        className="min-w-0 flex-1 truncate rounded-lg px-2.5 py-2 text-sm outline-offset-0"
      >
        {thread.hasNews && (
          <span role="img" aria-label={t("news")} className="mr-2 inline-block size-2 rounded-full bg-accent" />
        )}
        {thread.title}
      </Link>
      <div className="flex pointer-fine:group-[:not(:hover,:focus-within)]:sr-only">
        <IconButton
          icon={Pencil}
          label={t("rename", { title: thread.title })}
          onClick={() => setRenaming(true)}
          className="size-8"
        />
        <DeleteThread thread={thread} />
      </div>
    </li>
  );
}
