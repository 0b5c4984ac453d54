import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Brand } from "./brand";
import { Drawer, type DrawerProps } from "./drawer";

interface Props extends DrawerProps {
  /** A button for the end of the top bar, which only a narrow screen has. */
  action?: ReactNode;
  children: ReactNode;
}

/** A sidebar on a wide screen, a bar with a drawer on a narrow one. */
export function Frame({ sidebar: Sidebar, labels, action, children }: Props): ReactNode {
  const t = useTranslations("shell");
  return (
    <div className="flex h-dvh flex-col lg:flex-row print:block print:h-auto">
      <a
        href="#main"
        className="fixed -top-20 left-3 z-10 rounded-lg bg-card px-4 py-2 shadow-float focus:top-3 print:hidden"
      >
        {t("skip")}
      </a>
      <aside className="hidden w-68 shrink-0 border-r lg:block print:hidden">
        <Sidebar />
      </aside>
      <header className="flex h-13 shrink-0 items-center justify-between border-b px-1.5 lg:hidden print:hidden">
        <Drawer sidebar={Sidebar} labels={labels} />
        <Brand />
        {action ?? <span className="size-10 shrink-0" />}
      </header>
      <main id="main" className="flex min-h-0 min-w-0 flex-1 flex-col">
        {children}
      </main>
    </div>
  );
}
