import type { ReactNode } from "react";
import { AccountMenu } from "./account-menu";
import { LanguageSwitch } from "./language-switch";
import { ThemeSwitch } from "./theme-switch";

export function SidebarFoot(): ReactNode {
  return (
    <div className="space-y-2 border-t p-3 pt-2">
      <AccountMenu />
      <div className="flex justify-between gap-2">
        <LanguageSwitch />
        <ThemeSwitch />
      </div>
    </div>
  );
}
