import type { Metadata } from "next";
import type { ReactNode } from "react";
import { Messages } from "../i18n/provider";
import { AccountShell } from "./account-shell";

export const metadata: Metadata = { robots: { index: false } };

export default function AccountLayout({ children }: { children: ReactNode }): ReactNode {
  return (
    <Messages also="account">
      <AccountShell>{children}</AccountShell>
    </Messages>
  );
}
