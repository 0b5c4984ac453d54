import type { LucideIcon } from "lucide-react";
import type { ComponentProps, ReactNode } from "react";

interface Props extends ComponentProps<"button"> {
  icon: LucideIcon;
  label: string;
}

export function IconButton({ icon: Icon, label, className = "size-10", ...props }: Props): ReactNode {
  return (
    <button
      type="button"
      aria-label={label}
      title={label}
      className={`grid shrink-0 place-items-center rounded-lg text-muted hover:bg-hover hover:text-ink ${className}`}
      {...props}
    >
      <Icon />
    </button>
  );
}
