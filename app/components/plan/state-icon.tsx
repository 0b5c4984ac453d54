import {
  CircleAlert,
  CircleCheck,
  CircleDashed,
  CircleHelp,
  CircleSlash,
  LoaderCircle,
  type LucideIcon,
} from "lucide-react";
import type { ReactNode } from "react";
import type { StepState } from "@/lib/conversation/coordinator/step";

export const STATES: Record<StepState, { icon: LucideIcon; color: string }> = {
  submitted: { icon: CircleDashed, color: "text-muted" },
  working: { icon: LoaderCircle, color: "text-accent" },
  completed: { icon: CircleCheck, color: "text-accent" },
  "input-required": { icon: CircleHelp, color: "text-caution" },
  failed: { icon: CircleAlert, color: "text-danger" },
  canceled: { icon: CircleSlash, color: "text-muted" },
};

export function StateIcon({ state, className }: { state: StepState; className: string }): ReactNode {
  const { icon: Icon, color } = STATES[state];
  return <Icon className={`${className} ${color} ${state === "working" ? "animate-spin" : ""}`} />;
}
