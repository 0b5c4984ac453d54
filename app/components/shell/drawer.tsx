import { Menu, X } from "lucide-react";
import { Dialog } from "radix-ui";
import { type ComponentType, type ReactNode, useState } from "react";
import { IconButton } from "../ui/icon-button";

export interface DrawerProps {
  sidebar: ComponentType<{ onNavigate?: () => void }>;
  labels: { title: string; open: string; close: string };
}

/** The sidebar on a narrow screen. */
export function Drawer({ sidebar: Sidebar, labels }: DrawerProps): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <Dialog.Root open={open} onOpenChange={setOpen}>
      <Dialog.Trigger asChild>
        <IconButton icon={Menu} label={labels.open} />
      </Dialog.Trigger>
      <Dialog.Portal>
        <Dialog.Overlay className="fixed inset-0 bg-scrim" />
        <Dialog.Content
          aria-describedby={undefined}
          className="fixed inset-y-0 left-0 w-80 max-w-[85vw] animate-slide shadow-float"
        >
          <Dialog.Title className="sr-only">{labels.title}</Dialog.Title>
          <Dialog.Close asChild>
            <IconButton icon={X} label={labels.close} className="absolute top-3 right-2 size-10" />
          </Dialog.Close>
          <Sidebar onNavigate={() => setOpen(false)} />
        </Dialog.Content>
      </Dialog.Portal>
    </Dialog.Root>
  );
}
