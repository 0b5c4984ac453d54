import type { ReactNode } from "react";
import { Messages } from "../i18n/provider";
import { DeskShell } from "./components/desk-shell";

export default function DeskLayout({ children }: { children: ReactNode }): ReactNode {
  return (
    <Messages also="desk">
      <DeskShell>{children}</DeskShell>
    </Messages>
  );
}
