import type { LucideIcon } from "lucide-react";
import type { ReactNode } from "react";

interface Props {
  label: string;
  accept: string;
  multiple?: boolean;
  icon: LucideIcon;
  title: string;
  hint: string;
  onFiles(files: [File, ...File[]]): void;
}

/** A box that takes files, chosen or dropped. */
export function FileDrop({ label, icon: Icon, title, hint, onFiles, ...input }: Props): ReactNode {
  return (
    <div className="relative grid justify-items-center gap-1 rounded-xl border border-edge border-dashed bg-wash px-4 py-6 text-center outline-accent hover:border-accent has-focus-visible:outline-2">
      {/* The invisible input covers the box, and so takes a dropped file too. */}
      <input
        type="file"
        aria-label={label}
        {...input}
        onChange={({ target }) => {
          const [first, ...rest] = target.files ?? [];
          if (first) onFiles([first, ...rest]);
          // Clear the input, or the same file could not be chosen again once it is corrected.
          target.value = "";
        }}
        className="absolute inset-0 size-full cursor-pointer opacity-0"
      />
      <Icon className="size-6! text-accent" />
      <p className="wrap-anywhere font-medium text-sm">{title}</p>
      <p className="text-muted text-xs">{hint}</p>
    </div>
  );
}
