import { LogIn, LogOut, Luggage, SquarePen } from "lucide-react";
import { useTranslations } from "next-intl";
import { createContext, type ReactNode, use } from "react";
import useSWR from "swr";
import type { Member } from "@/lib/identity/auth/operator";
import { getJson } from "../components/api";
import { Brand } from "../components/shell/brand";
import { ThreadList } from "../components/threads/thread-list";
import { Button, buttonStyle } from "../components/ui/button";
import { ErrorNotice } from "../components/ui/error-notice";
import { useAction } from "../components/ui/use-action";

const ROW = "flex h-9 items-center gap-2 rounded-lg px-2.5 font-medium text-sm hover:bg-hover";

export const SignOutContext = createContext<() => Promise<void>>(async () => {});

export function FrameSidebar({ onNavigate }: { onNavigate?: () => void }): ReactNode {
  const t = useTranslations("shell");
  const { data } = useSWR("/api/auth/session", getJson<{ member: Member | null }>);
  const signOut = useAction(use(SignOutContext));
  return (
    <div className="flex h-full flex-col bg-panel">
      <div className="flex h-16 shrink-0 items-center pr-12 pl-4">
        <Brand />
      </div>
      <div className="grid gap-1.5 px-3">
        <a href="/" onClick={onNavigate} className={buttonStyle("plain")}>
          <SquarePen className="text-accent" />
          {t("newChat")}
        </a>
        <a href="/trips" onClick={onNavigate} className={ROW}>
          <Luggage className="text-accent" />
          {t("trips")}
        </a>
      </div>
      <ThreadList onNavigate={onNavigate} />
      <div className="min-h-15 space-y-2 border-t p-3">
        {data?.member && (
          <div className="flex items-center justify-between gap-2 pl-2.5 text-sm">
            <span className="truncate">{data.member.email}</span>
            <Button onClick={() => signOut.run()}>
              <LogOut />
              {t("signOut")}
            </Button>
          </div>
        )}
        {data?.member === null && (
          <a href="/sign-in" onClick={onNavigate} className={ROW}>
            <LogIn className="text-accent" />
            {t("signIn")}
          </a>
        )}
        {signOut.error && <ErrorNotice error={signOut.error} />}
      </div>
    </div>
  );
}
