"use client";

import Link from "next/link";
import type { ReactNode } from "react";
import { Brand } from "../components/shell/brand";
import { LanguageSwitch } from "../components/shell/language-switch";

export function AccountShell({ children }: { children: ReactNode }): ReactNode {
  return (
    <div className="flex min-h-dvh flex-col">
      <header className="flex h-16 items-center justify-between px-4">
        <Link href="/" className="rounded-lg">
          <Brand />
        </Link>
        <LanguageSwitch />
      </header>
      <main className="mx-auto w-full max-w-md px-3 pt-[4vh] pb-10">{children}</main>
    </div>
  );
}
