import { Menu, X } from "lucide-react";
import { useTranslations } from "next-intl";
import { Dialog } from "radix-ui";
import { type ReactNode, useState } from "react";
import { IconButton } from "../ui/icon-button";
import { Sidebar } from "./sidebar";

/** The sidebar on a narrow screen. */
export function Drawer(): ReactNode {
  const t = useTranslations();
  const [open, setOpen] = useState(false);
  return (
    <Dialog.Root open={open} onOpenChange={setOpen}>
      <Dialog.Trigger asChild>
        <IconButton icon={Menu} label={t("shell.open")} />
      </Dialog.Trigger>
      <Dialog.Portal>
        <Dialog.Overlay className="fixed inset-0 bg-scrim" />
        <Dialog.Content
          aria-describedby={undefined}
          className="fixed inset-y-0 left-0 w-80 max-w-[85vw] animate-slide shadow-float"
        >
          <Dialog.Title className="sr-only">{t("threads.title")}</Dialog.Title>
          <Dialog.Close asChild>
            <IconButton icon={X} label={t("shell.close")} className="absolute top-3 right-2 size-10" />
          </Dialog.Close>
          <Sidebar onNavigate={() => setOpen(false)} />
        </Dialog.Content>
      </Dialog.Portal>
    </Dialog.Root>
  );
}
