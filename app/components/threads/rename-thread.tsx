import { useTranslations } from "next-intl";
import { type KeyboardEvent, type ReactNode, useEffect, useRef, useState } from "react";
import type { ThreadSummary } from "@/lib/conversation/chat/message";
import { isComposing } from "../browser";
import { ErrorNotice } from "../ui/error-notice";
import { renameThread } from "./threads";

export function RenameThread({ thread, onDone }: { thread: ThreadSummary; onDone: () => void }): ReactNode {
  const t = useTranslations("threads");
  const field = useRef<HTMLInputElement>(null);
  const [error, setError] = useState<Error>();

  useEffect(() => {
    field.current?.focus();
    field.current?.select();
  }, []);

  function save(typed: string): void {
    const title = typed.trim();
    const saved = title && title !== thread.title ? renameThread(thread.id, title) : Promise.resolve();
    saved.then(onDone, setError);
  }

  // The title is saved on blur, so Enter and Escape both blur the field. Escape first puts the old title back.
  function onKeyDown(event: KeyboardEvent<HTMLInputElement>): void {
    if (isComposing(event) || !["Enter", "Escape"].includes(event.key)) return;
    event.preventDefault();
    if (event.key === "Escape") event.currentTarget.value = thread.title;
    event.currentTarget.blur();
  }

  return (
    <div className="space-y-1.5">
      <input
        ref={field}
        aria-label={t("name")}
        defaultValue={thread.title}
        maxLength={100}
        onKeyDown={onKeyDown}
        onBlur={(event) => save(event.target.value)}
        className="field"
      />
      {error && <ErrorNotice error={error} />}
    </div>
  );
}
