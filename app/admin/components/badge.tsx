import type { ReactNode } from "react";

const TONES = {
  plain: "bg-hover text-muted",
  good: "bg-good-wash text-good",
  caution: "bg-caution-wash text-caution",
  danger: "bg-danger-wash text-danger",
};
export type BadgeTone = keyof typeof TONES;

export function Badge({ tone = "plain", children }: { tone?: BadgeTone; children: ReactNode }): ReactNode {
  return (
    <span className={`inline-block whitespace-nowrap rounded-md px-1.5 py-0.5 font-medium text-xs ${TONES[tone]}`}>
      {children}
    </span>
  );
}
