import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { Suggestion } from "@/lib/conversation/chat/message";
import { useSender } from "../sender";

export function Suggestions({ suggestions }: { suggestions: Suggestion[] }): ReactNode {
  const t = useTranslations("chat");
  const { send } = useSender();
  return (
    <ul aria-label={t("suggestions")} className="flex flex-wrap gap-2">
      {suggestions.map((suggestion) => (
        <li key={suggestion.text}>
          <button
            type="button"
            onClick={() => send(suggestion)}
            className="rounded-[18px] border border-accent/35 px-3.5 py-1.5 text-left text-accent text-sm leading-5.5 transition-colors hover:bg-accent-wash"
          >
            {suggestion.text}
          </button>
        </li>
      ))}
    </ul>
  );
}
