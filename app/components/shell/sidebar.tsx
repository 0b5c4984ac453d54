import { Luggage, Settings, SquarePen } from "lucide-react";
import Link from "next/link";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { ThreadList } from "../threads/thread-list";
import { buttonStyle } from "../ui/button";
import { Brand } from "./brand";
import { SidebarFoot } from "./sidebar-foot";

const ROW = "flex h-9 items-center gap-2 rounded-lg px-2.5 font-medium text-sm hover:bg-hover";

export function Sidebar({ onNavigate }: { onNavigate?: () => void }): ReactNode {
  const t = useTranslations("shell");
  return (
    <div className="flex h-full flex-col bg-panel">
      <div className="flex h-16 shrink-0 items-center px-4">
        <Brand />
      </div>
      <div className="grid gap-1.5 px-3">
        <Link href="/" onClick={onNavigate} className={buttonStyle("plain")}>
          <SquarePen className="text-accent" />
          {t("newChat")}
        </Link>
        <Link href="/trips" prefetch={false} onClick={onNavigate} className={ROW}>
          <Luggage className="text-accent" />
          {t("trips")}
        </Link>
        <Link href="/settings" prefetch={false} onClick={onNavigate} className={ROW}>
          <Settings className="text-accent" />
          {t("settings")}
        </Link>
      </div>
      <ThreadList onNavigate={onNavigate} />
      <SidebarFoot />
    </div>
  );
}
