"use client";

import { type LucideIcon, MessageCircle } from "lucide-react";
import Link from "next/link";
import { usePathname } from "next/navigation";
import { useTranslations } from "next-intl";
import type { ComponentProps, ReactNode } from "react";
import { Brand } from "@/app/components/shell/brand";
import { Frame } from "@/app/components/shell/frame";
import { SidebarFoot } from "@/app/components/shell/sidebar-foot";
import { pathOf, SECTIONS } from "../sections";
import { AskProvider } from "./ask";
import { Badge } from "./badge";
import { InboxLink, WaitingCount } from "./waiting";

export function DeskShell({ children }: { children: ReactNode }): ReactNode {
  const t = useTranslations("desk.shell");
  return (
    <Frame
      sidebar={DeskSidebar}
      labels={{ title: t("name"), open: t("open"), close: t("close") }}
      action={<InboxLink />}
    >
      <AskProvider>{children}</AskProvider>
    </Frame>
  );
}

function DeskSidebar({ onNavigate }: { onNavigate?: () => void }): ReactNode {
  const t = useTranslations("desk");
  return (
    <div className="flex h-full flex-col bg-panel">
      <div className="flex h-16 shrink-0 items-center gap-2 px-4">
        <Brand />
        <Badge>{t("shell.name")}</Badge>
      </div>
      <nav
        aria-label={t("shell.name")}
        className="flex flex-1 flex-col justify-between gap-4 overflow-y-auto px-3 py-1"
      >
        <ul className="space-y-0.5">
          {SECTIONS.map(({ id, icon }) => (
            <li key={id}>
              <NavLink href={pathOf(id)} icon={icon} onClick={onNavigate}>
                {t(`${id}.title`)}
                {id === "inbox" && <WaitingCount />}
              </NavLink>
            </li>
          ))}
        </ul>
        <NavLink href="/" icon={MessageCircle}>
          {t("shell.chat")}
        </NavLink>
      </nav>
      <SidebarFoot />
    </div>
  );
}

function NavLink({ icon: Icon, children, ...link }: ComponentProps<typeof Link> & { icon: LucideIcon }): ReactNode {
  const path = usePathname();
  const isOpen = path === link.href || (link.href !== "/admin" && path.startsWith(`${link.href}/`));
  return (
    <Link
      {...link}
      prefetch={false}
      aria-current={isOpen ? "page" : undefined}
      className={`flex h-9 shrink-0 items-center gap-2.5 rounded-lg px-2.5 text-sm outline-offset-0 ${isOpen ? "bg-hover font-medium" : "hover:bg-hover/60"}`}
    >
      <Icon className={isOpen ? "text-accent" : "text-muted"} />
      {children}
    </Link>
  );
}
