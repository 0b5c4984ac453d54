import { Popover } from "radix-ui";
import type { ReactElement, ReactNode } from "react";

interface Props {
  label: string;
  /** The button that opens it. */
  trigger: ReactElement;
  /** The side on which the popup opens, if there is room. */
  side?: "top" | "bottom";
  open: boolean;
  onOpenChange: (open: boolean) => void;
  children: ReactNode;
}

export function Popup({ label, trigger, side, open, onOpenChange, children }: Props): ReactNode {
  return (
    <Popover.Root open={open} onOpenChange={onOpenChange}>
      <Popover.Trigger asChild>{trigger}</Popover.Trigger>
      <Popover.Portal>
        <Popover.Content
          aria-label={label}
          side={side}
          align="start"
          sideOffset={6}
          collisionPadding={12}
          className="z-20 max-h-(--radix-popover-content-available-height) w-72 animate-rise overflow-y-auto rounded-xl border border-edge bg-card p-3 text-sm shadow-float"
        >
          {children}
        </Popover.Content>
      </Popover.Portal>
    </Popover.Root>
  );
}
