import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { MAX_MESSAGE_LENGTH as max } from "@/lib/conversation/chat/message";

const NEAR_LIMIT = max * 0.9;

export function ComposerHint({ id, length, note }: { id: string; length: number; note?: string }): ReactNode {
  const t = useTranslations("composer");
  return (
    <p id={id} className="text-center text-muted text-xs *:mt-2">
      {length < NEAR_LIMIT && (
        <span className={note ? "block text-balance" : "hidden sm:block"}>{note ?? t("hint")}</span>
      )}
      {length >= NEAR_LIMIT && length <= max && <span className="block">{t("near", { length, max })}</span>}
      {length > max && (
        <span role="alert" className="block text-danger">
          {t("over", { excess: length - max, max })}
        </span>
      )}
    </p>
  );
}
