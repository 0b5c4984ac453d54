import { LoaderCircle } from "lucide-react";
import type { ReactNode } from "react";

export function Busy({ children }: { children: string }): ReactNode {
  return (
    <p className="flex items-center gap-2 text-muted text-sm">
      <LoaderCircle className="animate-spin text-accent" />
      {children}
    </p>
  );
}
